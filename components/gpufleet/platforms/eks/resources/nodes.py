"""The machines of a whole EKS stack."""

from collections.abc import Sequence

from gpufleet.platforms.eks.plan import EksClusterPlan, EksPoolPlan
from gpufleet.platforms.eks.resources.eks_cluster import EksCluster
from gpufleet.platforms.eks.resources.eks_gpu_pool import EksGpuPool, joining
from gpufleet.resources.shared.component import Component
from gpufleet.resources.shared.overrides import TypedOverrides
from gpufleet.resources.shared.platforms import Nodes


def deploy(owner: Component, plan: EksClusterPlan, pools: Sequence[EksPoolPlan]) -> Nodes:
    inputs, opts = owner.plan_inputs, owner.child(protect=plan.protects_additions)
    cluster = EksCluster._from_plan(owner.name_of("cluster"), inputs, opts, plan)
    opts = owner.child([cluster], protect=plan.protects_additions)
    joined = [joining(cluster, pool) for pool in pools]
    made = {
        pool.name: [EksGpuPool._from_plan(owner.name_of("pool", pool.name), inputs, opts, pool, parts)]
        for pool, parts in zip(pools, joined, strict=True)
    }
    return Nodes(
        cluster.provider, cluster.kubeconfig, cluster, made, cloud=cluster.handle, leftovers=cluster.left_after_destroy
    )


def overrides_in(plan: EksClusterPlan, pools: Sequence[EksPoolPlan]) -> TypedOverrides:
    return [*EksCluster._overrides_in(plan), *(each for pool in pools for each in EksGpuPool._overrides_in(pool))]
