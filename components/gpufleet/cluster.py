"""The GpuCluster component: a whole stack, from the machines to the workloads."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, cast

import pulumi

from gpufleet import platforms
from gpufleet.deploy.args import Args, announce, require
from gpufleet.deploy.bundles import install
from gpufleet.deploy.component import Component, Nodes
from gpufleet.findings import Finding
from gpufleet.kube.objects import bundle
from gpufleet.nvidia.args import DevicePluginArgs, GpuOperatorArgs, MigConfigArgs, NodeFeatureDiscoveryArgs
from gpufleet.nvidia.components import DevicePlugin, GpuOperator, MigConfig, NodeFeatureDiscovery
from gpufleet.nvidia.gpu_operator import LICENCE_TOKEN
from gpufleet.planning import Plan, plan_stack
from gpufleet.spec.cluster import Cluster
from gpufleet.spec.pool import Pool
from gpufleet.spec.software import Software
from gpufleet.spec.stack import SECTIONS, Checks
from gpufleet.spec.values import Config
from gpufleet.spec.workload import Workload
from gpufleet.workloads.component import GpuWorkload, GpuWorkloadArgs

Section = Mapping[str, Any]


class ClusterArgs(Cluster, Args):
    """The `cluster` section."""


class PoolArgs(Pool, Args):
    """One entry of `pools`."""


class SoftwareArgs(Software, Args):
    """The `software` section."""


class WorkloadArgs(Workload, Args):
    """One entry of `workloads`."""


class ChecksArgs(Checks, Args):
    """The `checks` section."""


@dataclass(frozen=True, kw_only=True)
class GpuClusterArgs:
    """The sections of a stack file: each either typed, or a dict in the file's own spelling."""

    cluster: ClusterArgs | Section
    pools: Mapping[str, PoolArgs | Section]
    software: SoftwareArgs | Section | None = None
    workloads: Mapping[str, WorkloadArgs | Section] | None = None
    checks: ChecksArgs | Section | None = None
    secrets: Mapping[str, pulumi.Input[str]] = field(default_factory=dict)
    """What a stack file has as top-level secrets, such as `kubeconfig`."""

    @property
    def config(self) -> Config:
        return Config(
            {name: getattr(self, name) for name in SECTIONS} | dict.fromkeys(self.secrets), frozenset(self.secrets)
        )


@dataclass(frozen=True)
class StackConfig:
    """The sections as Pulumi's config has them, where nothing is known to be right yet."""

    config: Config
    secrets: Mapping[str, pulumi.Input[str]]


class GpuCluster(Component):
    """GPU pools on a new or existing cluster, the NVIDIA layer, and workloads."""

    plan: Plan
    provider: pulumi.ProviderResource
    """The Kubernetes provider, for resources of your own."""
    kubeconfig: pulumi.Output[str] | None
    """A secret. None for a cluster that the stack reaches by a kubeconfig of yours."""
    cluster: pulumi.Resource | None
    pools: Mapping[str, list[pulumi.Resource]]
    """The resources that make up each pool."""
    nfd: NodeFeatureDiscovery | None = None
    nvidia: GpuOperator | DevicePlugin | MigConfig | None = None
    workloads: dict[str, GpuWorkload]
    hubs: dict[str, GpuWorkload]
    """The notebook hubs, by namespace."""
    outputs: dict[str, Any]

    def __init__(
        self, name: str, args: GpuClusterArgs | StackConfig, opts: pulumi.ResourceOptions | None = None
    ) -> None:
        self.plan = plan = _checked_plan(name, args)
        super().__init__("GpuCluster", name, opts)
        secrets = {key: pulumi.Output.secret(value) for key, value in args.secrets.items()}
        nodes: Nodes = platforms.part(plan.platform, "components").deploy(self, plan.cluster, plan.pools, secrets)
        self.provider, self.kubeconfig, self.cluster, self.pools = (
            nodes.provider,
            nodes.kubeconfig,
            nodes.cluster,
            nodes.pools,
        )
        self.workloads, self.hubs = {}, {}
        ready = nodes.ready
        if plan.software.managed_by == "pulumi":
            ready += self._add_nvidia(ready, secrets)
        self._add_workloads(ready, secrets)
        self.outputs = self._outputs()
        self.register_outputs(self.outputs)

    def _in_cluster(self, after: list[pulumi.Resource], **options: Any) -> pulumi.ResourceOptions:
        return self.child(
            after, providers=[self.provider], retain_on_delete=self.plan.software.retain_on_delete or None, **options
        )

    def _add_nvidia(
        self, ready: list[pulumi.Resource], secrets: Mapping[str, pulumi.Input[str]]
    ) -> list[pulumi.Resource]:
        layer, software, protect = self.plan.layer, self.plan.software, self.plan.cluster.protects_additions
        if layer.nfd:
            opts = self._in_cluster(ready, protect=protect)
            self.nfd = NodeFeatureDiscovery(self.name_of("nfd"), NodeFeatureDiscoveryArgs(), opts, plan=layer.nfd)
        name, opts = (
            self.name_of(layer.gpus.name),
            self._in_cluster([*ready, *filter(None, [self.nfd])], protect=protect),
        )
        if layer.gpus and software.existing_operator:
            self.nvidia = MigConfig(
                name, MigConfigArgs(namespace=software.existing_operator.namespace), opts, plan=layer.gpus
            )
        elif layer.gpus and layer.operator:
            self.nvidia = GpuOperator(
                name, GpuOperatorArgs(vgpu_license_token=secrets.get(LICENCE_TOKEN)), opts, plan=layer.gpus
            )
        elif layer.gpus:
            self.nvidia = DevicePlugin(name, DevicePluginArgs(), opts, plan=layer.gpus)
        return [part for part in (self.nfd, self.nvidia) if part]

    def _add_workloads(self, ready: list[pulumi.Resource], secrets: Mapping[str, pulumi.Input[str]]) -> None:
        workloads, software = self.plan.workloads, self.plan.software
        trainer: list[pulumi.Resource] = []
        if software.managed_by == "pulumi":
            options: dict[str, Any] = {"provider": self.provider, "retain_on_delete": software.retain_on_delete or None}
            trainer += install(self, workloads.trainer, after=ready, prefix=("trainer",), **options).values()
            ready = [*ready, *install(self, workloads.namespaces, after=ready, **options).values()]
        args = GpuWorkloadArgs(secrets=dict(secrets))
        for plan in workloads.plans:
            if software.managed_by == "gitops" and not plan.iap:
                continue
            # Under GitOps, IAP's address and access are still Pulumi's: they are not in the cluster.
            ours = plan if software.managed_by == "pulumi" else replace(plan, bundle=bundle(plan.bundle.name))
            opts = self._in_cluster([*ready, *(trainer if plan.needs_trainer else [])])
            kind, _, key = plan.bundle.name.partition(".")
            (self.hubs if kind == "hub" else self.workloads)[key] = GpuWorkload(
                self.name_of(kind, key), args, opts, plan=ours
            )

    def _outputs(self) -> dict[str, Any]:
        pools = {
            pool.name: {
                "nodeSelector": pool.node_selector,
                "tolerations": pool.tolerations,
                "allocatable": pool.allocatable,
            }
            for pool in self.plan.pools
        }
        notebooks = {
            namespace: {
                key: value for key, value in (("password", hub.password), ("address", hub.address)) if value is not None
            }
            for namespace, hub in self.hubs.items()
        }
        outputs = {"kubeconfig": self.kubeconfig, "pools": pools, "notebooks": notebooks or None}
        return {key: value for key, value in outputs.items() if value is not None}


def _checked_plan(name: str, args: GpuClusterArgs | StackConfig) -> Plan:
    verdict = plan_stack(args.config, pulumi.get_stack(), component=name)
    findings = [finding for finding in verdict.findings if finding.code != "secret-missing"]
    for secret in verdict.draft.secrets if verdict.draft else ():
        if secret not in args.secrets:
            fix = f"Run: pulumi config set --secret {secret}"
            findings.append(Finding("secret-missing", "error", secret, f"The secret {secret} is not set.", fix))
    announce(findings)
    plan = cast("Plan", verdict.plan)
    require(*platforms.get(plan.platform).sdks)
    return plan
