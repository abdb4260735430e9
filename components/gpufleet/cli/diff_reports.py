"""What an edit disrupts, for a terminal, as JSON and as a pull request's comment."""

import operator
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import takewhile

from gpufleet.cli import machine_reports
from gpufleet.cli.stacks import Checked
from gpufleet.cli.terminal import dollars, paragraph, printable, styled
from gpufleet.cli.text_report import diagrams
from gpufleet.plan.disruption import EFFECTS, Effect, worst
from gpufleet.plan.stack import Plan
from gpufleet.plan.trees import Json
from gpufleet.reports.diff import totals
from gpufleet.reports.diff.changes import ADDITION, Change, changes_between, removal_of
from gpufleet.reports.diff.target import target_changes
from gpufleet.reports.diff.version import Version
from gpufleet.rules.wording import listing, shown

_STYLES = {"none": "good", "in-place": "good", "stops-pods": "warning", "recreates-nodes": "warning"}
_MARKS = {"good": "\N{LARGE GREEN CIRCLE}", "warning": "\N{LARGE ORANGE CIRCLE}", "error": "\N{LARGE RED CIRCLE}"}
_COSTS = {
    "cost.minHourlyUsd": "an hour at least",
    "cost.maxHourlyUsd": "an hour at most",
    "cost.minMonthlyUsd": "a month at least",
    "cost.maxMonthlyUsd": "a month at most",
}
_MOST_NAMES = 8
_CONTEXT_CHARACTERS = 30


@dataclass(frozen=True)
class StackDiff:
    old: Checked | None
    new: Checked | None
    changes: Sequence[Change] = ()
    refused: Checked | None = None
    """The version whose errors keep the two from being compared."""

    @property
    def name(self) -> str:
        return next(each.name for each in (self.new, self.old) if each)

    @property
    def effect(self) -> Effect:
        return worst(change.effect for change in self.changes)

    @property
    def plans(self) -> tuple[Plan | None, Plan | None]:
        old, new = (each.verdict.draft if each and not self.refused else None for each in (self.old, self.new))
        return old, new

    def place_of(self, change: Change) -> tuple[str, int | None]:
        """The file in which the edited key now stands, and its line if it is one of gpufleet's."""
        is_ours = ":" not in change.path.partition(".")[0] and not change.path.startswith(("(", "environment"))
        return self.new.file_and_line_of(change.path) if self.new and self.new.file and is_ours else (self.name, None)


def compare(old: Checked | None, new: Checked | None, of_the_project: Sequence[Change] = ()) -> StackDiff:
    """The old version may have errors, as long as all of it can be planned: the edit may be their fix."""
    before, after = (Version.of(each.verdict) if each else None for each in (old, new))
    if new and not new.verdict.plan:
        return StackDiff(old, new, refused=new)
    if old and not before:
        return StackDiff(old, new, refused=old)
    if not (old and new and before and after):
        return StackDiff(old, new, [removal_of(before) if before else ADDITION])
    around = target_changes(old.file, new.file, after.plan) if old.file and new.file else ()
    changes = [*of_the_project, *around, *changes_between(before, after)]
    return StackDiff(old, new, sorted(changes, key=lambda change: -EFFECTS.index(change.effect)))


def as_json(diff: StackDiff) -> Json:
    report: Json = {
        "file": diff.name,
        "effect": diff.effect,
        "changes": [
            asdict(change) | dict(zip(("file", "line"), diff.place_of(change), strict=True)) for change in diff.changes
        ],
        "capacity": [asdict(shift) for shift in totals.capacity_shifts(*diff.plans)],
        "cost": [asdict(shift) for shift in totals.cost_shifts(*diff.plans)],
        "quotas": [asdict(shift) for shift in totals.quota_shifts(*diff.plans)],
    }
    # Nothing is known of a refused stack, and a reader must not take that for no change.
    return report | ({"effect": None, "refused": machine_reports.as_json(diff.refused)} if diff.refused else {})


def all_as_json(diffs: Sequence[StackDiff]) -> Json:
    effect = None if any(diff.refused for diff in diffs) else worst(diff.effect for diff in diffs)
    return {"effect": effect, "stacks": [as_json(diff) for diff in diffs]}


def as_text(diffs: Sequence[StackDiff]) -> Iterator[str]:
    for diff in _worst_first(diffs):
        name = printable(diff.name)
        for change in diff.changes:
            file, line = diff.place_of(change)
            place = printable(f"{file}:{line}" if line else file)
            edit = styled(printable(change.path), "strong") + printable(_values(change))
            yield f"{place}: {_effect(change.effect)}: {edit}"
            yield paragraph(change.message)
            yield from (paragraph(text, f"  {label}: ") for label, text in _details(change))
            yield ""
        if lines := list(_totals(diff)):
            yield from (f"{styled(label.ljust(11), 'strong')}{text}" for label, text in lines)
            yield ""
        yield from (paragraph(line, "") for line in _errors(diff))
        yield f"{name}: {styled('not compared', 'error') if diff.refused else _effect(diff.effect)}"


def as_markdown(diffs: Sequence[StackDiff]) -> Iterator[str]:
    effect, text = worst(diff.effect for diff in diffs), machine_reports.plain_text
    title = f"{_MARKS['error']} a stack was not compared" if any(diff.refused for diff in diffs) else _badge(effect)
    yield f"### gpufleet diff: {title}"
    for diff in _worst_first(diffs):
        if diff.changes or diff.refused:
            yield f"\n**{text(diff.name)}**\n"
        yield from (f"- {text(line)}" for line in _errors(diff))
        if diff.changes:
            yield "| Effect | Edit | What happens |\n|---|---|---|"
        for change in diff.changes:
            has_line = diff.place_of(change)[1]
            line = text(f" ({machine_reports.line_in_words(diff.new, change.path)})") if diff.new and has_line else ""
            details = "".join(f"<br>**{label.capitalize()}:** {text(each)}" for label, each in _details(change))
            edit = f"<code>{text(change.path)}</code>{text(_values(change))}{line}"
            yield f"| {_badge(change.effect)} | {edit} | {text(change.message)}{details} |"
        if lines := list(_totals(diff)):
            yield "\n" + "\n".join(f"    {label:<11}{printable(each)}" for label, each in lines)
    if unchanged := [diff.name for diff in diffs if not (diff.changes or diff.refused)]:
        yield f"\nNothing changes in {text(_some(unchanged))}."


def _worst_first(diffs: Sequence[StackDiff]) -> list[StackDiff]:
    return sorted(diffs, key=lambda diff: (not diff.refused, -EFFECTS.index(diff.effect)))


def _effect(effect: Effect) -> str:
    return styled(effect, _STYLES.get(effect, "error"))


def _badge(effect: Effect) -> str:
    return f"{_MARKS[_STYLES.get(effect, 'error')]} {effect}"


def _values(change: Change) -> str:
    if change.old is None and change.new is None:
        return ""
    old, new = ("(none)" if value is None else shown(value) for value in (change.old, change.new))
    if old == new and isinstance(change.old, str) and isinstance(change.new, str):
        # Both were cut short before the place where they differ.
        alike = len(list(takewhile(bool, map(operator.eq, change.old, change.new))))
        if (start := alike - _CONTEXT_CHARACTERS) > 0:
            old, new = (shown(f"...{value[start:]}") for value in (change.old, change.new))
    return f": {old} -> {new}"


def _details(change: Change) -> Iterator[tuple[str, str]]:
    groups = (("pool", change.pools), ("workload", change.workloads))
    if reached := [f"the {noun}{'s' * (len(names) > 1)} {_some(names)}" for noun, names in groups if names]:
        yield "affects", "; ".join(reached)
    if change.advice:
        yield "safer", change.advice


def _some(names: Sequence[str]) -> str:
    return listing(
        names if len(names) <= _MOST_NAMES else [*names[:_MOST_NAMES], f"{len(names) - _MOST_NAMES} more"], "and"
    )


def _errors(diff: StackDiff) -> Iterator[str]:
    for finding in diff.refused.verdict.findings if diff.refused else ():
        if diff.refused and (finding.severity == "error" or not diff.refused.status):
            yield f"{diff.refused.place_of(finding.path)}: {finding.severity}: {finding.message} Fix: {finding.fix}"


def _totals(diff: StackDiff) -> Iterator[tuple[str, str]]:
    def count(amount: float | None) -> str:
        return "unknown" if amount is None else f"{amount:g}"

    groups = {
        "Capacity": [
            f"{count(each.old)} -> {count(each.new)} {each.what}" for each in totals.capacity_shifts(*diff.plans)
        ],
        "Cost": [
            f"{dollars(each.old)} -> {dollars(each.new)} {_COSTS[each.what]}"
            for each in totals.cost_shifts(*diff.plans)
            if each.what in _COSTS
        ],
        "Quota": [f"{count(each.old)} -> {count(each.new)} {each.what}" for each in totals.quota_shifts(*diff.plans)],
        "MIG": [
            f"{name} {when:<7}{bar}"
            for name, layouts in totals.layout_shifts(*diff.plans).items()
            for when, devices in zip(("before", "after"), layouts, strict=True)
            for bar in diagrams(devices) or ["whole GPUs"]
        ],
    }
    for label, lines in groups.items():
        yield from (("" if position else label, line) for position, line in enumerate(lines))
