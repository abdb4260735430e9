"""AKS, as the rest of gpufleet sees it."""

from collections.abc import Sequence

from gpufleet.catalog.tables import table
from gpufleet.findings import Findings
from gpufleet.platforms.aks.cluster_plan import AksClusterPlan, plan_cluster
from gpufleet.platforms.aks.pool_plan import AksPoolPlan, plan_pool
from gpufleet.platforms.aks.sizes import offers
from gpufleet.platforms.base import Platform, keys_in
from gpufleet.spec.pool import CloudKeys, GpuKeys, ScalingKeys

_MOST_NODES = 5000


def _check_pools(pools: Sequence[AksPoolPlan], cluster: AksClusterPlan, findings: Findings) -> None:
    sizes = [pool.max_nodes or 0 for pool in pools]
    if sum(sizes) > _MOST_NODES and max(sizes) <= 1000:
        message = f"The pools can grow to {sum(sizes)} nodes, and an AKS cluster holds {_MOST_NODES}."
        findings.error("too-many-nodes", "pools", message, "Lower maxNodes, or use a second cluster.")


PLATFORM = Platform(
    cluster_keys=frozenset({"location", "attach_to", "admin_cidrs", "system_pool", "aks"}),
    pool_keys=keys_in(GpuKeys, ScalingKeys, CloudKeys),
    sdks=("pulumi_azure_native",),
    plan_cluster=plan_cluster,
    plan_pool=plan_pool,
    check_pools=_check_pools,
    offers=offers,
    locations=lambda: [entry["region"] for entry in table("azure-regions")],
    live="gpufleet.platforms.aks.live",
)
