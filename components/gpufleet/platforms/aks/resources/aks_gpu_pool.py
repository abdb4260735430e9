"""The AksGpuPool component."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, cast

import pulumi
import pulumi_azure_native as azure

from gpufleet.plan.disruption import replace_on
from gpufleet.plan.placeholders import is_known
from gpufleet.platforms.aks.inheritance import with_own_keys
from gpufleet.platforms.aks.keys import Aks, AksNodeKeys
from gpufleet.platforms.aks.plan import MINUTES_TO_REBUILD_A_NODE, AksPoolPlan
from gpufleet.platforms.aks.platform import PLATFORM
from gpufleet.platforms.aks.pool_inputs import pool_inputs
from gpufleet.platforms.aks.resources import updates
from gpufleet.platforms.aks.resources.aks_cluster import AksCluster
from gpufleet.platforms.aks.resources.cloud_needs import ClusterHandle
from gpufleet.platforms.aks.resources.pool_roles import grant_for_pool
from gpufleet.platforms.shared.resources.timeouts import time_to_rebuild
from gpufleet.resources.shared.args import ArgsDict, InputText, as_args
from gpufleet.resources.shared.inputs import Inputs
from gpufleet.resources.shared.overrides import TypedOverrides, overriding
from gpufleet.resources.shared.pool_component import (
    CloudPoolArgs,
    PoolComponent,
    component_or_name,
    plan_pool_in,
    plan_pool_on_named,
)
from gpufleet.spec.cluster import Cluster
from gpufleet.spec.outputs import PassedOn, defaults_to
from gpufleet.spec.pool import Pool
from gpufleet.spec.values import Text


class AksGpuPoolArgs(AksNodeKeys, CloudPoolArgs):
    """The arguments of AksGpuPool."""

    cluster: Annotated[AksCluster | InputText, component_or_name(AksCluster)]
    """The AksCluster, from which the pool inherits its settings and providers. For any other cluster, its name."""
    resource_group: PassedOn[Text] = defaults_to(None)
    """The cluster's resource group. It is needed only if `cluster` is a name."""


@dataclass(frozen=True)
class ClusterRef:
    """The cluster that a pool joins."""

    name: pulumi.Input[str]
    resource_group: pulumi.Input[str]
    component: AksCluster | None = None
    """None if the pool was given only the cluster's name."""


class AksGpuPool(PoolComponent[AksPoolPlan, ClusterRef]):
    """An autoscaled pool of GPU nodes on any AKS cluster, or with `gpu="none"` of ordinary machines.

    It chooses the VM size for the GPU, and stops the program if Azure does not sell that size in the region, or if the
    region has no such zone. Azure numbers zones anew for each subscription, so only `check --live` can tell whether a
    zone has the size. `platforms/aks/sizes.py` checks the size, and `platforms/aks/pool.py` the zones and the rest.

    ```python
    from gpufleet import AksCluster, AksClusterArgs, AksGpuPool, AksGpuPoolArgs

    cluster = AksCluster("ml", AksClusterArgs(location="westus2"))
    pool = AksGpuPool("train", AksGpuPoolArgs(cluster=cluster, gpu="a100-80gb", zones=["1"], max_nodes=4))
    ```
    """

    _kind = "AksGpuPool"

    plan: AksPoolPlan
    agent_pool: "azure.containerservice.AgentPool"
    """The provider's resource."""

    def __init__(self, name: str, args: AksGpuPoolArgs | ArgsDict, opts: pulumi.ResourceOptions | None = None) -> None:
        args = as_args(AksGpuPoolArgs, args, name)
        cluster = args.cluster
        inputs = Inputs(beside=cluster.plan_inputs if isinstance(cluster, AksCluster) else None)
        pool, own = inputs.with_placeholders(args.part(Pool)), inputs.with_placeholders(args.part(Aks))
        if isinstance(cluster, AksCluster):
            plan = plan_pool_in(cluster, name, args, PLATFORM, pool, partial(with_own_keys, own, args.tags))
            ref = ClusterRef(cluster.name, cluster.resource_group, cluster)
            opts = self._options_in(
                cluster, PLATFORM, opts, grant_for_pool(cluster, cluster, cast("AksPoolPlan", plan))
            )
        else:
            plan = plan_pool_on_named(name, args, PLATFORM, args.part(Cluster, aks=own), pool)
            ref = ClusterRef(cluster, inputs.resolve(own.resource_group))
        super().__init__(name, inputs, opts, cast("AksPoolPlan", plan), ref)

    @staticmethod
    def _overrides_in(plan: AksPoolPlan, *_: object) -> TypedOverrides:
        return [(plan.overrides, azure.containerservice.AgentPoolArgs)]

    def _create(self, plan: AksPoolPlan, ref: ClusterRef) -> Mapping[str, Any]:
        self.plan, self._ref = plan, ref
        self.agent_pool = self._agent_pool(plan, ref)
        if ref.component:
            ref.component.pool_plans.append(plan)
            ref.component.last_pool = self.agent_pool
        return self._pool_outputs(self.agent_pool)

    def cluster_handle(self) -> ClusterHandle:
        return ClusterHandle(
            name=self._ref.name,
            resource_group=self._ref.resource_group,
            region=self.plan.region,
            tags=self.plan.traits.tags,
            made=self._ref.component.cluster if self._ref.component else None,
            after=[self.agent_pool],
        )

    def _agent_pool(self, plan: AksPoolPlan, ref: ClusterRef) -> "azure.containerservice.AgentPool":
        settings, subnet_id = pool_inputs(plan), self.plan_inputs.resolve(plan.subnet_id)
        cluster = ref.component.in_azure if ref.component else updates.look_up(self, ref.resource_group, ref.name)
        in_place = [settings, plan.traits.kubernetes_version, plan.overrides.values]
        update = updates.Update(self, updates.pool_in(cluster, plan.name), in_place)
        return azure.containerservice.AgentPool(
            self.name_of("nodes"),
            agent_pool_name=plan.name,
            resource_name_=ref.name,
            resource_group_name=ref.resource_group,
            vnet_subnet_id=subnet_id,
            orchestrator_version=_version(plan, update),
            count=_node_count(plan, update),
            **self.plan_inputs.resolve(settings) | {"tags": {**plan.traits.tags, **update.tag}},
            opts=self.child(
                _pool_before(plan, ref.component),
                ignore_changes=update.ignoring("count", "orchestratorVersion"),
                custom_timeouts=time_to_rebuild(MINUTES_TO_REBUILD_A_NODE, plan.max_nodes, plan.max_surge),
                # Otherwise destroy drains its nodes first, which anyone's disruption budget can hold up.
                # But a subnet that the program makes must outlast them.
                deleted_with=ref.component.cluster if ref.component and is_known(plan.subnet_id) else None,
                replace_on_changes=replace_on(PLATFORM.machine_disruptions),
                delete_before_replace=True,
                transformations=overriding(plan.overrides, azure.containerservice.AgentPoolArgs, self.plan_inputs),
            ),
        )


def _version(plan: AksPoolPlan, update: updates.Update) -> str | None:
    """On someone else's cluster the pool follows their upgrades."""
    return update.version(plan.traits.kubernetes_version, "orchestratorVersion") if plan.traits.owned else None


def _node_count(plan: AksPoolPlan, update: updates.Update) -> int:
    """An update keeps the nodes that the autoscaler has added. A pool of another size is a new pool."""
    if update.is_needed and update.live.get("vmSize") == plan.machine.type:
        return min(max(int(update.live["count"]), plan.min_nodes), plan.max_nodes)
    return plan.min_nodes


def _pool_before(plan: AksPoolPlan, cluster: AksCluster | None) -> list[pulumi.Resource]:
    """Pools take turns. An upgrade would drain them all at once, and new ones would fight over their subnet."""
    takes_turns = plan.traits.owned or plan.subnet_id is not None
    return [cluster.last_pool] if takes_turns and cluster and cluster.last_pool else []
