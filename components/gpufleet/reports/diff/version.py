"""A stack before an edit, or after it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gpufleet.plan.stack import Plan, Verdict
from gpufleet.planner.stack import plan_parsed
from gpufleet.reports.diff.keys import Edit, with_edit
from gpufleet.rules.findings import Findings
from gpufleet.spec.stack import Stack


@dataclass(frozen=True)
class Version:
    stack: Stack
    plan: Plan
    default_name: str

    @classmethod
    def of(cls, verdict: Verdict) -> "Version | None":
        """None unless all of the stack was planned. It may have errors even so."""
        if not ((plan := verdict.draft) and (stack := verdict.stack)):
            return None
        workloads = sum(len(each.members) or 1 for each in plan.workloads.plans)
        is_whole = (len(plan.pools), workloads) == (len(stack.pools), len(stack.workloads))
        return cls(stack, plan, verdict.default_name) if is_whole else None

    @cached_property
    def pools_of_workloads(self) -> dict[str, Sequence[str]]:
        only = [pool.name for pool in self.plan.pools[:1]]
        return {name.strip().lower(): spec.pools or only for name, spec in self.stack.workloads.items() if spec}

    def with_only(self, edit: Edit, new: "Version") -> "Version | None":
        """This version after one of the edits that lead to `new`. None if it would be refused without the others."""
        stack = with_edit(self.stack, new.stack, edit)
        verdict = plan_parsed(stack, self.default_name, Findings(), deploying=False)
        return self.of(verdict) if verdict.plan else None
