"""The quota that a stack needs."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from gpufleet.plan.cluster import ClusterPlan
from gpufleet.plan.machine import Quota
from gpufleet.plan.pool import PoolPlan


def quotas_of(cluster: ClusterPlan, pools: Iterable[PoolPlan]) -> list[Quota]:
    """The quota that is used with every pool at its largest, including spare nodes for upgrades."""
    return totals(quota for _, quota in draws_of(cluster, pools))


def draws_of(cluster: ClusterPlan, pools: Iterable[PoolPlan]) -> Iterator[tuple[str, Quota]]:
    """Each use of a quota, with the path of what uses it."""
    for pool in pools:
        for quota in pool.machine.quotas:
            yield pool.path, replace(quota, amount=quota.amount * pool.peak_nodes)
    for quota in cluster.own_system_pool.quotas if cluster.own_system_pool else ():
        yield "cluster.systemPool", quota
    yield from (("cluster", quota) for quota in cluster.quotas)


def totals(quotas: Iterable[Quota]) -> list[Quota]:
    totals: Counter[Quota] = Counter()
    for quota in quotas:
        totals[replace(quota, amount=0)] += quota.amount
    return [replace(quota, amount=amount) for quota, amount in totals.items()]
