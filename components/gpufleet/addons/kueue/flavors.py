"""The flavors of queues.

Kueue moves on to the next flavor only when a quota is used up, and never because a cloud has no machines. So pools that
a job falls back between are one flavor, and the autoscaler chooses among them.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import permutations

from gpufleet.plan.pool import PoolPlan
from gpufleet.plan.queues import Flavor, QueuePlan


def with_flavors(
    queues: Sequence[QueuePlan], pools: Mapping[str, PoolPlan], lists: Mapping[str, Sequence[Sequence[str]]]
) -> tuple[QueuePlan, ...]:
    """`lists` has, by queue, the lists of pools that its workloads fall back between."""
    # Queues borrow from each other by flavor, so those of a cohort have the same ones.
    of_cohort: dict[object, list[Sequence[str]]] = {}
    for queue in queues:
        of_cohort.setdefault(_cohort_of(queue), []).extend([queue.fallback, *lists.get(queue.name, ())])
    flavors = {queue.name: _flavors_of(queue, pools, of_cohort[_cohort_of(queue)]) for queue in queues}
    pairs = (pair for own in flavors.values() for pair in permutations(own, 2))
    guarded = {one.name for one, other in pairs if any(_also_takes(one, pools[name]) for name in other.pools)}
    return tuple(
        replace(queue, flavors=tuple(replace(each, is_guarded=each.name in guarded) for each in flavors[queue.name]))
        for queue in queues
    )


def _cohort_of(queue: QueuePlan) -> object:
    """A queue without a cohort is one of its own."""
    return queue.cohort or (queue.name,)


def _flavors_of(queue: QueuePlan, pools: Mapping[str, PoolPlan], lists: Iterable[Sequence[str]]) -> list[Flavor]:
    together = {name: frozenset([name]) for name in queue.most}
    for names in lists:
        joined = frozenset[str]().union(*(together[name] for name in names if name in together))
        together |= dict.fromkeys(joined, joined)
    groups = (tuple(sorted(group)) for group in dict.fromkeys(together.values()))
    return [Flavor(group, pools[group[0]].node_selector if len(group) == 1 else {}) for group in groups]


def _also_takes(flavor: Flavor, pool: PoolPlan) -> bool:
    """Whether Kueue may give this flavor to a pod of another pool. It compares only the labels that both name."""
    return all(pool.node_selector.get(key, value) == value for key, value in flavor.node_labels.items())
