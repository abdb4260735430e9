"""The changes that `diff` reports: each edited key, with the worst that it does."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from gpufleet.plan.disruption import EFFECTS, Effect, worst
from gpufleet.platforms import registry
from gpufleet.reports.diff.blame import Blame
from gpufleet.reports.diff.hits import Hit, hits_between
from gpufleet.reports.diff.keys import Edit, matching
from gpufleet.reports.diff.version import Version
from gpufleet.rules.findings import is_within


@dataclass(frozen=True)
class Change:
    path: str
    old: Any
    new: Any
    effect: Effect
    message: str
    advice: str
    pools: tuple[str, ...]
    workloads: tuple[str, ...]
    """The workloads that the edit affects, as `pools` has the pools."""


ADDITION = Change("(the stack)", None, None, "in-place", "The stack is new, and nothing else stops.", "", (), ())


def changes_between(old: Version, new: Version) -> list[Change]:
    """One change for each edit that has an effect, worst first."""
    blame = Blame(old, new)
    blamed: dict[str, tuple[Edit, list[Hit]]] = {}
    side_effects = []
    for hit in hits_between(old, new):
        if not (causes := blame.causes_of(hit)):
            side_effects.append(hit)
        for edit in causes:
            blamed.setdefault(edit.path, (edit, []))[1].append(hit)
    for hit in side_effects:
        near = blame.suspects_of(hit)
        # Adding or removing a secret changes a plan without editing any key.
        suspects = [edit for edit in near if edit.path in blamed] or near or [Edit(hit.path, None, None)]
        edit = max(suspects, key=lambda each: _rank(blamed.get(each.path, (each, []))[1]))
        blamed.setdefault(edit.path, (edit, []))[1].append(hit)
    changes = (_change(edit, hits, old) for edit, hits in blamed.values())
    return sorted(changes, key=lambda change: (-EFFECTS.index(change.effect), change.path))


def removal_of(old: Version) -> Change:
    """The change for a stack whose file has been deleted."""
    plan = old.plan
    has_machines = any(registry.get(plan.platform).machines_of(pool) for pool in plan.pools)
    effects: dict[Effect, bool] = {
        "replaces-cluster": plan.cluster.traits.owned,
        "deletes-data": any(not claim.retain for claim in plan.claims),
        "replaces-pool": has_machines,
        "stops-pods": True,
    }
    return Change(
        "(the stack)",
        None,
        None,
        worst(effect for effect, applies in effects.items() if applies),
        "The stack's file is removed. Destroying the stack deletes everything that it created.",
        "Run pulumi destroy before you remove the file. Otherwise the stack's machines keep costing money.",
        tuple(pool.name for pool in plan.pools),
        tuple(old.pools_of_workloads),
    )


def _change(edit: Edit, hits: Sequence[Hit], old: Version) -> Change:
    effect = worst(hit.disruption.effect for hit in hits)
    decisive = [hit for hit in hits if hit.disruption.effect == effect]
    disruptive = [hit for hit in hits if hit.disruption.effect != "in-place"]
    pools = {name for hit in disruptive or hits if not hit.workloads for name in hit.pools or ()}
    if any(hit.pools is None for hit in disruptive):
        pools = {pool.name for pool in old.plan.pools}
    workloads = {name for hit in disruptive or hits for name in hit.workloads or ()}
    workloads |= {name for name, own in old.pools_of_workloads.items() if disruptive and pools.intersection(own)}
    # What happens to the edited pool or workload itself says more than what follows for the cluster.
    section = edit.path.partition(".")[0]
    first = next((hit for hit in decisive if is_within(hit.path, section)), decisive[0]).disruption
    advice = first.advice_when_following if matching([edit], first.follows) else ""
    return Change(
        edit.path,
        edit.old,
        edit.new,
        effect,
        first.message,
        advice or first.advice,
        tuple(sorted(pools)),
        tuple(sorted(workloads)),
    )


def _rank(hits: Sequence[Hit]) -> int:
    return EFFECTS.index(worst(hit.disruption.effect for hit in hits))
