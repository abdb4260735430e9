"""Comparing two plans, for the disruptions that happen between them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from gpufleet.plan.bundles import Bundle
from gpufleet.plan.disruption import MOVE_CLUSTER, Disruption, Effect
from gpufleet.plan.stack import Plan
from gpufleet.planner.platform import Platform
from gpufleet.platforms import registry
from gpufleet.reports.diff import in_cluster
from gpufleet.reports.diff.helm_values import of_values
from gpufleet.reports.diff.version import Version
from gpufleet.reports.diff.workloads import WORKLOAD

_ADDED: Disruption[Any] = Disruption("in-place", "", lambda old, new: True, "This is added, and nothing else stops.")
_MACHINES_GO: Disruption[Any] = Disruption(
    "replaces-pool",
    "pool.hosts",
    lambda old, new: True,
    "The machines are deleted. If this edit is a rename, new ones are created under the new name.",
    "Move the workloads first, in an update of their own.",
    follows="cluster.name",
)
_POOL_GOES: Disruption[Any] = Disruption(
    "stops-pods",
    "pool",
    lambda old, new: True,
    "The pool's nodes lose its labels, so its pods cannot start on them again.",
)
_OTHER_PLATFORM: Disruption[Any] = Disruption(
    "replaces-cluster",
    "cluster.platform",
    lambda old, new: True,
    "Everything that the stack created is deleted, and created again on the other platform.",
    MOVE_CLUSTER,
)
_NOT_HANDED_OVER: Disruption[Any] = Disruption(
    "stops-pods",
    "software.managedBy",
    lambda old, new: True,
    "Pulumi uninstalls NVIDIA's software and the workloads.",
    "First run pulumi up once with managedBy: handover.",
)
OF_THE_WHOLE = (_OTHER_PLATFORM, _NOT_HANDED_OVER, _MACHINES_GO, _POOL_GOES)


@dataclass(frozen=True)
class Hit:
    """A disruption that happens, and what it happens to."""

    disruption: Disruption[Any]
    path: str
    """What to blame if no edited key explains it."""
    pools: tuple[str, ...] | None = None
    workloads: tuple[str, ...] | None = None
    """The workloads whose keys may be to blame, with those of `pools`. None means all of them."""

    @property
    def identity(self) -> tuple[str, str, Effect]:
        """The same wherever the same happens to the same thing, whatever the message's details."""
        return self.path, self.disruption.keys, self.disruption.effect


def hits_between(old: Version, new: Version) -> Iterator[Hit]:
    before, after = old.plan, new.plan
    if before.platform != after.platform:
        yield Hit(_OTHER_PLATFORM, "cluster.platform")
        return
    platform = registry.get(after.platform)
    yield from (
        Hit(each, "cluster") for each in _happening(platform.cluster_disruptions, before.cluster, after.cluster)
    )
    yield from (Hit(each, path) for path, each in of_values(before, after))
    yield from _of_machines(before, after, platform)
    yield from _of_pools(before, after)
    if (before.software.managed_by, after.software.managed_by) == ("pulumi", "gitops"):
        yield Hit(_NOT_HANDED_OVER, "software.managedBy")
        new = replace(new, plan=after.for_pulumi)
    yield from (Hit(each, "software") for each in _happening(in_cluster.SOFTWARE, before, new.plan))
    yield from _of_workloads(old, new)


def _of_machines(old: Plan, new: Plan, platform: Platform[Any]) -> Iterator[Hit]:
    before, after = (
        {name: (pool.name, machine) for pool in plan.pools for name, machine in platform.machines_of(pool).items()}
        for plan in (old, new)
    )
    for name, (pool, machine) in before.items():
        if name not in after:
            yield Hit(_MACHINES_GO, f"pools.{pool}", (pool,), ())
            continue
        new_pool, new_machine = after[name]
        for each in _happening(platform.machine_disruptions, machine, new_machine):
            yield Hit(each, f"pools.{new_pool}", tuple({pool, new_pool}), ())


def _of_pools(old: Plan, new: Plan) -> Iterator[Hit]:
    before, after = ({pool.name: pool for pool in plan.pools} for plan in (old, new))
    for name in sorted(before | after):
        if name in before and name in after:
            found = _happening(in_cluster.POOL, before[name], after[name])
        else:
            found = [_ADDED if name in after else _POOL_GOES]
        yield from (Hit(each, f"pools.{name}", (name,), ()) for each in found)


def _of_workloads(old: Version, new: Version) -> Iterator[Hit]:
    before, after = ({plan.bundle.name: plan for plan in each.plan.workloads.plans} for each in (old, new))
    pools = [old.pools_of_workloads, new.pools_of_workloads]
    for name in sorted(before | after):
        plans = [each[name] for each in (before, after) if name in each]
        members = tuple(dict.fromkeys(member for plan in plans for member in plan.members or (plan.name,)))
        if name in before:
            gone = replace(before[name], bundle=Bundle(name), cloud_needs=(), cloud_objects=())
            found = _happening(WORKLOAD, before[name], after.get(name, gone))
        else:
            found = [_ADDED]
        on = tuple({pool for each in pools for member in members for pool in each.get(member, ())})
        yield from (Hit(each, f"workloads.{members[0]}", on, members) for each in found)


def _happening(disruptions: Iterable[Disruption[Any]], old: object, new: object) -> list[Disruption[Any]]:
    return [
        replace(each, message=f"{each.message} {each.detail(old, new)}".rstrip()) if each.detail else each
        for each in disruptions
        if each.happens(old, new)
    ]
