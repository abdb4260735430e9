"""The EksCluster component."""

import shutil
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pulumi
import pulumi_aws as aws

from gpufleet.plan.bundles import bundle
from gpufleet.plan.trees import dig
from gpufleet.platforms.eks import storage
from gpufleet.platforms.eks.disruptions import fixed_settings
from gpufleet.platforms.eks.keys import Eks
from gpufleet.platforms.eks.machine import DEFAULT_DISK_TYPE
from gpufleet.platforms.eks.node_group import system_inputs, template_inputs
from gpufleet.platforms.eks.plan import SYSTEM_POOL, EksClusterPlan
from gpufleet.platforms.eks.platform import PLATFORM
from gpufleet.platforms.eks.resources import access, monitoring, node_group, roles
from gpufleet.platforms.eks.resources.addons import Addons, grant_autoscaler
from gpufleet.platforms.eks.resources.cloud_needs import ClusterHandle
from gpufleet.platforms.eks.resources.file_system import FileSystem
from gpufleet.platforms.eks.resources.leftovers import leftovers
from gpufleet.platforms.eks.resources.network import Subnet, Vpc
from gpufleet.platforms.eks.resources.node_group import ClusterRef
from gpufleet.platforms.eks.resources.place import Place
from gpufleet.resources.shared.args import ArgsDict, as_args
from gpufleet.resources.shared.cluster_component import CloudClusterArgs, ClusterComponent, plan_cluster_from
from gpufleet.resources.shared.earlier_state import deployed_below
from gpufleet.resources.shared.inputs import Inputs
from gpufleet.resources.shared.overrides import TypedOverrides, overriding
from gpufleet.resources.shared.pulumi_internals import is_mocked
from gpufleet.resources.shared.same_cluster import require_same_cluster
from gpufleet.spec.cluster import Cluster


class EksClusterArgs(Eks, CloudClusterArgs):
    """The arguments of EksCluster."""


class EksCluster(ClusterComponent[EksClusterPlan]):
    """An EKS cluster with its VPC, system pool, add-ons and autoscaler, or with `attach_to` one that exists.

    ```python
    from gpufleet import EksCluster, EksClusterArgs

    cluster = EksCluster("ml", EksClusterArgs(location="us-east-2", profile="production", private=True))
    ```
    """

    _kind = "EksCluster"

    plan: EksClusterPlan
    vpc_id: pulumi.Output[str]
    """The id of the cluster's VPC."""
    cluster: "aws.eks.Cluster | None"
    """The provider's resource. None with `attach_to`."""
    left_after_destroy: pulumi.Output[dict[str, str]] | None = None
    """What may stay in the account after the cluster is destroyed, each with the commands that delete it."""
    # Pulumi evaluates a resource's annotations, and these are none of its outputs.
    if TYPE_CHECKING:
        ref: ClusterRef
        handle: ClusterHandle
        files: FileSystem | None

    def __init__(self, name: str, args: EksClusterArgs | ArgsDict, opts: pulumi.ResourceOptions | None = None) -> None:
        args, inputs = as_args(EksClusterArgs, args, name), Inputs()
        cluster = inputs.with_placeholders(args.part(Cluster, eks=args.part(Eks)))
        super().__init__(name, inputs, opts, plan_cluster_from(name, args, PLATFORM, cluster))

    @property
    def settled_keys(self) -> Mapping[str, str | None]:
        return {
            "location": self.plan.region,
            "profile": "production" if self.plan.is_production else "basic",
            "kubernetes_version": self.plan.traits.kubernetes_version,
        }

    @cached_property
    def node_role(self) -> roles.Role:
        return roles.node_role(self, self._place)

    def subnets_in(self, zones: Iterable[str]) -> list[Subnet]:
        # The subnets for nodes in these zones. What a zone lacks is created now, and belongs to the cluster.
        for zone in (zone for zone in zones if zone not in self._subnets):
            existing = self.plan_inputs.resolve(self.plan.network.subnets.get(zone))
            self._subnets[zone] = self._vpc.add_zone(zone) if self._vpc else Subnet(existing)
        if self.files:
            self.files.reach_from(self._subnets)
        return [self._subnets[zone] for zone in zones]

    @staticmethod
    def _overrides_in(plan: EksClusterPlan) -> TypedOverrides:
        return [(plan.overrides, aws.eks.ClusterArgs), (plan.system_pool.overrides, aws.eks.NodeGroupArgs)]

    def _create(self, plan: EksClusterPlan) -> Mapping[str, Any]:
        self.plan, self._place, self._earlier = plan, Place(plan.region, plan.traits.tags), deployed_below(self)
        deployer = access.deployer_of(self) if plan.traits.owned else None
        self._require_same_cluster(deployer)
        if not (is_mocked() or shutil.which("aws")):
            pulumi.log.warn(
                "The AWS CLI is not on the PATH, and nothing can be installed in the cluster without it.", self
            )
        self._vpc = Vpc(self, plan, self._place) if plan.network.cidr else None
        self._subnets: dict[str, Subnet] = {}
        self.cluster = self.files = None
        ready = self._create_cluster(deployer) if plan.traits.owned else self._attach()
        self.vpc_id = pulumi.Output.from_input(self.ref.vpc_id)
        identity = [grant_autoscaler(self, plan, self._place, self.name)] if plan.autoscaler else []
        self._install(PLATFORM.node_bundles(plan), [*ready, *identity])
        if self.files:
            self.plan_inputs = self.plan_inputs.with_secrets({storage.FILE_SYSTEM_ID: self.files.id})
            self._install([bundle("storage", [storage.SHARED_CLASS])])
        if plan.traits.owned:
            self.left_after_destroy = leftovers(plan, self.files)
        return {
            "name": self.name,
            "vpcId": self.vpc_id,
            "kubeconfig": self.kubeconfig,
            "leftAfterDestroy": self.left_after_destroy,
        }

    def _require_same_cluster(self, deployer: str | None) -> None:
        has_key = "eks" in self._earlier and bool(dig(self._earlier["eks"].outputs, "encryptionConfig"))
        fixed = fixed_settings(self.plan, has_key=has_key)
        # No setting of the provider names the account, but the deployer's ARN does.
        account = {"account": deployer.split(":")[4]} if deployer and deployer.startswith("arn:") else {}
        require_same_cluster(self, "eks", fixed and fixed | account)

    def _is_kept(self, name: str, *, wanted: bool) -> bool:
        """What holds logs, metrics or files stays for as long as the cluster does."""
        return wanted or name in self._earlier

    def _attach(self) -> list[pulumi.Resource]:
        found = node_group.look_up(self, self.plan.name, self.plan.region)
        self.name, self.ref = pulumi.Output.from_input(self.plan.name), node_group.ref_of(self.plan.name, found)
        self.handle = ClusterHandle(owner=self, name=self.name, place=self._place)
        self._sign_in(found.endpoint, found.certificate_authorities[0].data, found.arn, [])
        return []

    def _create_cluster(self, deployer: str | None) -> list[pulumi.Resource]:
        """Returns what must be there before anything is installed in the cluster."""
        plan, place = self.plan, self._place
        subnet_ids = [subnet.id for subnet in self.subnets_in(plan.network.control_zones)]
        logs = monitoring.log_group(self, plan, place) if self._is_kept("logs", wanted=plan.logs) else None
        if logs and plan.logs and self._vpc:
            monitoring.log_flows(self, place, self._vpc.vpc, logs)
        self.cluster = cluster = self._control_plane(subnet_ids, logs)
        self.name, network = cluster.name, cluster.vpc_config
        self.ref = ClusterRef(
            name=cluster.name,
            version=cluster.version,
            security_group=network.apply(lambda given: str(given.cluster_security_group_id)),
            vpc_id=self._vpc.vpc.id if self._vpc else network.apply(lambda given: str(given.vpc_id)),
        )
        if self._is_kept("files", wanted="efs" in plan.addons):
            self.files = FileSystem(self, plan.name, place, self.ref.security_group)
        addons = Addons(self, plan, place, cluster)
        system_nodes = self._system_nodes(addons.before_nodes())
        ready = [
            *access.grant_admins(self, plan, cluster, deployer),
            *addons.on_system_nodes(system_nodes, has_files=bool(self.files)),
        ]
        has_metrics = "prometheus" in plan.addons
        workspace = monitoring.workspace_of(self, plan, place) if self._is_kept("metrics", wanted=has_metrics) else None
        if workspace and has_metrics:
            monitoring.collect_metrics(self, plan, place, cluster, workspace, subnet_ids)
        self.handle = ClusterHandle(
            owner=self, name=self.name, place=place, workspace=workspace, keda_namespace=plan.keda_namespace
        )
        self._sign_in(cluster.endpoint, cluster.certificate_authority.apply(lambda ca: str(ca.data)), cluster.id, ready)
        return ready

    def _control_plane(self, subnet_ids: list[pulumi.Input[str]], logs: pulumi.Resource | None) -> "aws.eks.Cluster":
        plan = self.plan
        role = roles.create_role(self, "role", self._place, "eks.amazonaws.com", "AmazonEKSClusterPolicy")
        key = self.plan_inputs.resolve(plan.kms_key)
        return aws.eks.Cluster(
            self.name_of("eks"),
            name=plan.name,
            version=plan.traits.kubernetes_version,
            role_arn=role.arn,
            vpc_config={
                "subnet_ids": subnet_ids,
                # Without the private endpoint, a list of ranges would lock out the nodes too.
                "endpoint_private_access": True,
                "endpoint_public_access": not plan.private,
                "public_access_cidrs": None if plan.private else list(plan.admin_cidrs or ["0.0.0.0/0"]),
            },
            access_config={"authentication_mode": "API", "bootstrap_cluster_creator_admin_permissions": False},
            bootstrap_self_managed_addons=False,
            encryption_config={"provider": {"key_arn": key}, "resources": ["secrets"]} if plan.kms_key else None,
            enabled_cluster_log_types=list(monitoring.LOG_TYPES) if plan.logs else None,
            deletion_protection=plan.protect,
            **self._place.inputs,
            opts=self.child(
                [*role.policies, *filter(None, [logs])],
                # The control plane can never change its zones, so a subnet that is added later is only for nodes.
                ignore_changes=["vpcConfig.subnetIds"],
                protect=plan.protect or None,
                transformations=overriding(plan.overrides, aws.eks.ClusterArgs, self.plan_inputs),
            ),
        )

    def _system_nodes(self, after: list[pulumi.Resource]) -> pulumi.Resource:
        plan, system = self.plan, self.plan.system_pool
        tags = {"Name": f"{plan.name}-{SYSTEM_POOL}", **plan.traits.tags}
        groups = {"vpc_security_group_ids": node_group.security_groups(self, self.ref, plan.nodes)}
        template = template_inputs(system.machine, DEFAULT_DISK_TYPE, tags) | groups
        return node_group.create_group(
            self,
            "system-pool",
            system_inputs(plan),
            cluster=self.ref,
            nodes=plan.nodes,
            role=self.node_role,
            template=node_group.create_template(self, "system-template", self._place, template),
            subnets=self.subnets_in(system.machine.zones),
            overrides=system.overrides,
            after=after,
        )

    def _sign_in(
        self,
        endpoint: pulumi.Input[str],
        authority: pulumi.Input[str],
        identity: pulumi.Input[str],
        after: list[pulumi.Resource],
    ) -> None:
        parts = pulumi.Output.all(self.plan.name, self.plan.region, endpoint, authority)
        self.kubeconfig = pulumi.Output.secret(parts.apply(lambda values: access.kubeconfig(*values)))
        self._connect(self.kubeconfig, identity, after, self.cluster)
