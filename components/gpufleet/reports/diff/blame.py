"""Which of a stack's edits cause each disruption."""

from collections.abc import Sequence

from gpufleet.reports.diff.hits import Hit, hits_between
from gpufleet.reports.diff.keys import Edit, edits_between, matching
from gpufleet.reports.diff.version import Version
from gpufleet.rules.findings import is_within

_MOST_TRIALS = 25
"""Trying an edit plans the whole stack again. With more edits than this, the disruptions' own lists of keys decide."""


class Blame:
    def __init__(self, old: Version, new: Version) -> None:
        self._old, self._new = old, new
        self._edits = edits_between(old.stack, new.stack)
        self._by_owner: dict[str, list[Edit]] = {}
        for edit in self._edits:
            self._by_owner.setdefault(".".join(edit.path.split(".")[:2]), []).append(edit)
        self._shared = [edit for edit in self._edits if edit.path.startswith(("cluster", "software"))]
        if old.plan.cluster.ordered_pools != new.plan.cluster.ordered_pools:
            # One workload's list can give a pool a taint, which the pool's other workloads then tolerate.
            self._shared += matching(self._edits, "workload.pool queue.fallback")
        self._trials: dict[str, list[Hit] | None] = {}

    def suspects_of(self, hit: Hit) -> Sequence[Edit]:
        """The edits that can reach what was hit."""
        if hit.pools is None:
            return self._edits
        owners = [f"pools.{name}" for name in hit.pools] + [f"workloads.{name}" for name in hit.workloads or ()]
        return [*self._shared, *(edit for name in owners for edit in self._by_owner.get(name, ()))]

    def causes_of(self, hit: Hit) -> list[Edit]:
        """The edits that would cause it alone. If none would, those of the keys that are declared to cause it."""
        suspects = self.suspects_of(hit)
        if whole := [edit for edit in suspects if is_within(hit.path, edit.path)]:
            return whole
        declared = matching(suspects, hit.disruption.keys) or matching(suspects, hit.disruption.follows)
        if len(suspects) < 2 or len(self._edits) > _MOST_TRIALS:
            return declared
        proven = [edit for edit in suspects if any(hit.identity == each.identity for each in self._alone(edit) or ())]
        # Once the cluster is another one, what a key would have done to the old one says nothing.
        is_another_cluster = hit.disruption.effect == "replaces-cluster"
        uncleared = (edit for edit in declared if is_another_cluster or self._alone(edit) is None)
        return [*proven, *(edit for edit in uncleared if edit not in proven)] if proven else declared

    def _alone(self, edit: Edit) -> list[Hit] | None:
        """What an edit would do without the others. None if it needs them."""
        if edit.path not in self._trials:
            trial = self._old.with_only(edit, self._new)
            self._trials[edit.path] = list(hits_between(self._old, trial)) if trial else None
        return self._trials[edit.path]
