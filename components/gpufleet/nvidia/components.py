"""The components of the NVIDIA layer."""

from collections.abc import Sequence

import pulumi

from gpufleet.deploy.args import checking
from gpufleet.deploy.bundles import Secrets, install
from gpufleet.deploy.component import Component
from gpufleet.deploy.nodes import label_named_nodes
from gpufleet.kube.objects import Bundle
from gpufleet.nvidia.args import DevicePluginArgs, GpuOperatorArgs, MigConfigArgs, NodeFeatureDiscoveryArgs
from gpufleet.nvidia.gpu_operator import LICENCE_TOKEN
from gpufleet.nvidia.layer import Layer
from gpufleet.nvidia.nfd import plan_nfd
from gpufleet.plans import PoolPlan
from gpufleet.spec.software import ExistingOperator


class _Installer(Component):
    resources: dict[str, pulumi.CustomResource]
    """The children, by keys such as `namespace` and `release`."""
    nfd: "NodeFeatureDiscovery | None" = None
    """Used alone, a component brings NFD with it."""

    def _install(
        self, bundle: Bundle, alone: Layer | None, pools: Sequence[PoolPlan], secrets: Secrets | None = None
    ) -> None:
        if alone:
            args = NodeFeatureDiscoveryArgs(pools=pools)
            self.nfd = NodeFeatureDiscovery(self.name_of("nfd"), args, self.child(), plan=alone.nfd)
        self.resources = install(self, bundle, secrets, after=[self.nfd] if self.nfd else [])
        self.register_outputs({})


class NodeFeatureDiscovery(_Installer):
    """Node Feature Discovery, set up for NVIDIA's software, and the labels of pools whose nodes exist already."""

    def __init__(
        self,
        name: str,
        args: NodeFeatureDiscoveryArgs,
        opts: pulumi.ResourceOptions | None = None,
        *,
        plan: Bundle | None = None,
    ) -> None:
        if plan is None:
            with checking(name, args) as findings:
                plan = plan_nfd(args.request(name, findings))
        super().__init__("NodeFeatureDiscovery", name, opts)
        label_named_nodes(self, args.pools)
        self._install(plan, None, ())


class GpuOperator(_Installer):
    """The NVIDIA GPU Operator with each pool's MIG layout and sharing: by Helm, or on OpenShift through OLM."""

    def __init__(
        self,
        name: str,
        args: GpuOperatorArgs,
        opts: pulumi.ResourceOptions | None = None,
        *,
        plan: Bundle | None = None,
    ) -> None:
        secrets = {} if args.vgpu_license_token is None else {LICENCE_TOKEN: args.vgpu_license_token}
        alone = None
        if plan is None:
            alone = args.plan_layer(name, "operator", secrets)
            plan = alone.gpus
        super().__init__("GpuOperator", name, opts)
        self._install(plan, alone, args.pools, secrets)


class DevicePlugin(_Installer):
    """NVIDIA's device plugin and GPU Feature Discovery, for nodes that have a driver and the container toolkit."""

    def __init__(
        self,
        name: str,
        args: DevicePluginArgs,
        opts: pulumi.ResourceOptions | None = None,
        *,
        plan: Bundle | None = None,
    ) -> None:
        alone = None
        if plan is None:
            alone = args.plan_layer(name, "device-plugin")
            plan = alone.gpus
        super().__init__("DevicePlugin", name, opts)
        self._install(plan, alone, args.pools)


class MigConfig(_Installer):
    """The pools' MIG layouts and sharing, for a GPU Operator that was installed by someone else."""

    def __init__(
        self, name: str, args: MigConfigArgs, opts: pulumi.ResourceOptions | None = None, *, plan: Bundle | None = None
    ) -> None:
        alone = None
        if plan is None:
            alone = args.plan_layer(name, "operator", existing_operator=args.part(ExistingOperator))
            plan = alone.gpus
        super().__init__("MigConfig", name, opts)
        self._install(plan, alone, args.pools)
