"""The GkeGpuPool component."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, cast

import pulumi
import pulumi_gcp as gcp

from gpufleet.plan.trees import merged
from gpufleet.platforms.gke.inheritance import with_own_keys
from gpufleet.platforms.gke.keys import Gke, GkeNodeKeys
from gpufleet.platforms.gke.plan import MINUTES_TO_REBUILD_A_NODE, GkePoolPlan
from gpufleet.platforms.gke.platform import PLATFORM
from gpufleet.platforms.gke.pool_inputs import pool_inputs
from gpufleet.platforms.gke.resources.cluster_settings import network_config
from gpufleet.platforms.gke.resources.gke_cluster import GkeCluster
from gpufleet.platforms.gke.resources.identity import NodeAccount
from gpufleet.platforms.gke.resources.nic_networks import NicNetworks, nic_networks
from gpufleet.platforms.shared.google.keys import GoogleKeys
from gpufleet.platforms.shared.resources.timeouts import time_to_rebuild
from gpufleet.resources.shared.args import ArgsDict, InputText, as_args, default_name
from gpufleet.resources.shared.inputs import Inputs
from gpufleet.resources.shared.overrides import TypedOverrides, overriding
from gpufleet.resources.shared.pool_component import (
    CloudPoolArgs,
    PoolComponent,
    component_or_name,
    plan_pool_in,
    plan_pool_on_named,
)
from gpufleet.resources.shared.replacement import replaced_on
from gpufleet.spec.cluster import Cluster
from gpufleet.spec.pool import Pool


class GkeGpuPoolArgs(GkeNodeKeys, GoogleKeys, CloudPoolArgs):
    """The arguments of GkeGpuPool."""

    cluster: Annotated[GkeCluster | InputText, component_or_name(GkeCluster)]
    """The GkeCluster, from which the pool inherits its settings and providers. For any other cluster, its name."""
    service_account: InputText | None = None
    """The email of the nodes' service account. Default: that of the GkeCluster, or else a new account with the least
    privileges."""


@dataclass(frozen=True)
class ClusterRef:
    """The cluster that a pool joins."""

    name: pulumi.Input[str]
    service_account: pulumi.Input[str] | None
    component: GkeCluster | None = None
    """None if the pool was given only the cluster's name."""


class GkeGpuPool(PoolComponent[GkePoolPlan, ClusterRef]):
    """An autoscaled pool of GPU nodes on any GKE Standard cluster, or with `gpu="none"` of ordinary machines.

    It chooses the machine type and a zone for the GPU, and stops the program if Google does not sell them together.
    Those checks are in `platforms/shared/google/`, and the rest of the planning is in `platforms/gke/pool.py`.

    ```python
    from gpufleet import GkeCluster, GkeClusterArgs, GkeGpuPool, GkeGpuPoolArgs

    cluster = GkeCluster("ml", GkeClusterArgs(location="us-central1"))
    pool = GkeGpuPool("infer", GkeGpuPoolArgs(cluster=cluster, gpu="l4", spot=True, max_nodes=4))
    ```
    """

    _kind = "GkeGpuPool"

    plan: GkePoolPlan
    node_pool: "gcp.container.NodePool"
    """The provider's resource."""

    def __init__(self, name: str, args: GkeGpuPoolArgs | ArgsDict, opts: pulumi.ResourceOptions | None = None) -> None:
        args = as_args(GkeGpuPoolArgs, args, name)
        cluster, account = args.cluster, args.service_account
        inputs = Inputs(beside=cluster.plan_inputs if isinstance(cluster, GkeCluster) else None)
        pool = inputs.with_placeholders(args.part(Pool))
        if isinstance(cluster, GkeCluster):
            plan = plan_pool_in(cluster, name, args, PLATFORM, pool, partial(with_own_keys, args.part(Gke), args.tags))
            ref = ClusterRef(cluster.name, cluster.node_service_account if account is None else account, cluster)
            opts = self._options_in(cluster, PLATFORM, opts)
        else:
            plan = plan_pool_on_named(name, args, PLATFORM, args.part(Cluster, gke=args.part(Gke)), pool)
            ref = ClusterRef(cluster, account)
        super().__init__(name, inputs, opts, cast("GkePoolPlan", plan), ref)

    @staticmethod
    def _overrides_in(plan: GkePoolPlan, *_: object) -> TypedOverrides:
        return [(plan.overrides, gcp.container.NodePoolArgs)]

    def _create(self, plan: GkePoolPlan, ref: ClusterRef) -> Mapping[str, Any]:
        self.plan, self._ref, cluster = plan, ref, ref.component
        if cluster:
            cluster.pool_plans.append(plan)
        account = NodeAccount(self, default_name(self.name_of())) if ref.service_account is None else None
        networks = self._nic_networks(plan, ref) if plan.fabric and plan.fabric.networks else ()
        email = account.email if account else ref.service_account
        self.node_pool = gcp.container.NodePool(
            self.name_of("nodes"),
            name=self._pool_name(),
            cluster=ref.name,
            version=cluster.pin.version_of(plan.name) if cluster and cluster.pin else None,
            network_config=_network_config(plan, networks),
            **merged(self.plan_inputs.resolve(pool_inputs(plan)), {"node_config": {"service_account": email}}),
            opts=self.child(
                account.grants if account else (),
                ignore_changes=_ignored(plan),
                delete_before_replace=True,
                # Otherwise destroy drains its nodes first, which anyone's disruption budget can hold up.
                # But the networks of its NICs must outlast them.
                deleted_with=cluster.cluster if cluster and not networks else None,
                custom_timeouts=time_to_rebuild(MINUTES_TO_REBUILD_A_NODE, plan.max_nodes, plan.max_surge),
                transformations=overriding(plan.overrides, gcp.container.NodePoolArgs, self.plan_inputs),
            ),
        )
        return self._pool_outputs(self.node_pool)

    def cluster_handle(self) -> pulumi.Input[str]:
        return self._ref.name

    def _nic_networks(self, plan: GkePoolPlan, ref: ClusterRef) -> NicNetworks:
        """A cluster's pools share these."""
        if not (cluster := ref.component):
            return nic_networks(self, [plan])
        cluster.nic_networks = cluster.nic_networks or nic_networks(cluster, [plan], former_owner=self)
        return cluster.nic_networks

    def _pool_name(self) -> pulumi.Input[str]:
        """The pool's name, tied to a setting whose removal the provider would overlook."""
        plan = self.plan
        if plan.has_choice_of_cpus:
            return replaced_on(self, plan.placement.min_cpu_platform or "Automatic", plan.name)
        if plan.fast_network_machine == plan.machine.type:
            return replaced_on(self, plan.fabric.transport if plan.fabric else "no fast network", plan.name)
        return plan.name


def _network_config(plan: GkePoolPlan, networks: NicNetworks) -> "gcp.container.NodePoolNetworkConfigArgsDict | None":
    config = network_config(plan.private_nodes)
    if not plan.fabric:
        return config
    if plan.fabric.networks:
        return {**(config or {}), "additional_node_network_configs": list(networks)}
    return {**(config or {}), "accelerator_network_profile": "auto"}


def _ignored(plan: GkePoolPlan) -> list[str]:
    # The starting size follows minNodes and manual resizing, and a change of it would replace the pool.
    ignored = ["initialNodeCount"]
    if plan.placement.provisioning == "flex-start":
        # GKE sets an upgrade strategy that the provider cannot name. To drop its run time would replace the pool.
        ignored += ["upgradeSettings", "nodeConfig.maxRunDuration"]
    return ignored
