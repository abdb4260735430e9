"""What workloads need from AWS: roles for their pods, and the address of their metrics."""

from dataclasses import dataclass, field

import pulumi
import pulumi_aws as aws

from gpufleet.plan.cloud_needs import CLUSTER_NAME, PROMETHEUS_URL, MetricsReader, PodIdentity
from gpufleet.plan.placeholders import is_known
from gpufleet.plan.trees import Json
from gpufleet.platforms.eks.resources import roles
from gpufleet.platforms.eks.resources.place import Place
from gpufleet.resources.shared.component import Component
from gpufleet.resources.shared.platforms import Fulfilment
from gpufleet.rules.keys import SETTINGS_CONFLICT
from gpufleet.rules.marks import key_name

_READING, _WRITING = ["s3:GetObject"], ["s3:PutObject", "s3:AbortMultipartUpload", "s3:DeleteObject"]


@dataclass(frozen=True, kw_only=True)
class ClusterHandle:
    owner: Component
    """What holds the roles that several workloads share."""
    name: pulumi.Input[str]
    place: Place
    workspace: "aws.amp.Workspace | None" = None
    keda_namespace: str | None = None
    shared_roles: dict[str, tuple[roles.Role, pulumi.Resource]] = field(default_factory=dict)


def fulfil(owner: Component, need: PodIdentity | MetricsReader, cluster: ClusterHandle) -> Fulfilment:
    """What this makes stays Pulumi's after a handover to GitOps."""
    return (
        _grant_buckets(owner, need, cluster) if isinstance(need, PodIdentity) else _find_metrics(owner, need, cluster)
    )


def _grant_buckets(owner: Component, need: PodIdentity, cluster: ClusterHandle) -> Fulfilment:
    role, association = _role_of(owner, need, cluster)
    scopes = owner.plan_inputs.resolve([[grant.bucket, grant.folder, grant.writes] for grant in need.grants])
    statements = pulumi.Output.from_input(scopes).apply(
        lambda known: [each for scope in known for each in _statements_for(*scope)]
    )
    granted = roles.allow(owner, f"access.{need.workload}", role, statements, retain_on_delete=False)
    return Fulfilment([association, *granted.policies])


def _role_of(owner: Component, need: PodIdentity, cluster: ClusterHandle) -> tuple[roles.Role, pulumi.Resource]:
    """A ServiceAccount can have only one role, so that of a shared account belongs to none of its workloads."""

    def create(holder: Component, name: str) -> tuple[roles.Role, pulumi.Resource]:
        account = owner.plan_inputs.resolve(need.namespace), owner.plan_inputs.resolve(need.service_account)
        role = roles.create_role(holder, name, cluster.place, roles.PODS, retain_on_delete=False)
        trust = roles.associate(
            holder, f"{name}.trust", cluster.place, cluster.name, account, role, retain_on_delete=False
        )
        return role, trust

    if not (need.is_shared and is_known([need.namespace, need.service_account])):
        return create(owner, f"identity.{need.workload}")
    if (name := f"identity.{need.namespace}.{need.service_account}") not in cluster.shared_roles:
        cluster.shared_roles[name] = create(cluster.owner, name)
    return cluster.shared_roles[name]


def _statements_for(bucket: str, folder: str, writes: bool) -> list[Json]:
    arn, files = f"arn:aws:s3:::{bucket}", f"{folder}/*" if folder else "*"
    return [
        roles.statement(["s3:ListBucket"], arn, {"StringLike": {"s3:prefix": files}} if folder else None),
        roles.statement(_READING + _WRITING * writes, f"{arn}/{files}"),
    ]


def _find_metrics(owner: Component, need: MetricsReader, cluster: ClusterHandle) -> Fulfilment:
    if not cluster.workspace or need.namespace != cluster.keda_namespace:
        message = f"Only a KEDA in the namespace {cluster.keda_namespace} may query this cluster's metrics."
        raise owner.refusal(SETTINGS_CONFLICT, "kedaNamespace", message, f"Remove {key_name('kedaNamespace')}.")
    url = cluster.workspace.prometheus_endpoint.apply(lambda address: address.rstrip("/"))
    return Fulfilment([], answers={PROMETHEUS_URL: url, CLUSTER_NAME: cluster.name})
