"""The hours in which a service or model runs, as triggers of KEDA."""

from typing import NamedTuple

from gpufleet.plan.trees import Json
from gpufleet.rules.marks import key_name, setting
from gpufleet.spec.times import DAYS, Schedule
from gpufleet.workloads.shared.rules.pods import INVALID_SCHEDULE
from gpufleet.workloads.shared.workload import NamedWorkload

_MINUTES_IN_A_DAY = 24 * 60
MINUTES_IN_A_WEEK = len(DAYS) * _MINUTES_IN_A_DAY
_MINUTES_TO_START = 20
"""For a new node, its driver, the image and the weights."""


class Window(NamedTuple):
    start: int
    """In minutes from Monday at midnight."""
    minutes: int

    @property
    def edges(self) -> tuple[int, int]:
        return self.start, (self.start + self.minutes) % MINUTES_IN_A_WEEK

    def holds(self, minute: int) -> bool:
        return (minute - self.start) % MINUTES_IN_A_WEEK < self.minutes


def windows_of(schedule: Schedule) -> list[Window]:
    """The times in which the pods run, with those that overlap as one. Empty if they would never stop."""
    hour, minute = map(int, schedule.start.split(":"))
    starts = (
        DAYS.index(day) * _MINUTES_IN_A_DAY + 60 * hour + minute - _MINUTES_TO_START for day in set(schedule.days)
    )
    daily = [Window(start % MINUTES_IN_A_WEEK, 60 * schedule.hours + _MINUTES_TO_START) for start in starts]

    def runs_at(minute: int) -> bool:
        return any(window.holds(minute) for window in daily)

    ends = [window.edges[1] for window in daily if not runs_at(window.edges[1])]
    first = sorted(window.start for window in daily if not runs_at(window.start - 1))
    return [Window(start, min((end - start) % MINUTES_IN_A_WEEK for end in ends)) for start in first]


def covers(new: Schedule, old: Schedule) -> bool:
    """Whether the pods run under the new schedule whenever they did under the old."""
    wider = windows_of(new)
    return new.time_zone == old.time_zone and all(
        any((window.start - each.start) % MINUTES_IN_A_WEEK + window.minutes <= each.minutes for each in wider)
        for window in windows_of(old)
    )


def check_schedule(workload: NamedWorkload) -> None:
    spec, findings = workload.spec, workload.findings
    if not spec.schedule:
        return
    if not (spec.schedule.days and spec.replicas):
        fix = f"List a day, and have one replica or more. To stop it for good, keep only {setting('replicas', 0)}."
        findings.add(INVALID_SCHEDULE, "schedule", "With this schedule the workload never runs.", fix)
    elif not windows_of(spec.schedule):
        fix = f"Lower {key_name('hours')}, or remove {key_name('schedule')}."
        findings.add(INVALID_SCHEDULE, "schedule", "With this schedule the workload never stops.", fix)


def cron_triggers(schedule: Schedule, replicas: int) -> list[Json]:
    """KEDA counts a trigger as active while its next end comes before its next start, so windows must not overlap."""
    by_length: dict[int, list[Window]] = {}
    for window in windows_of(schedule):
        by_length.setdefault(window.minutes, []).append(window)
    return [
        {
            "type": "cron",
            "metadata": {
                "timezone": schedule.time_zone,
                "start": _as_cron([window.edges[0] for window in windows]),
                "end": _as_cron([window.edges[1] for window in windows]),
                "desiredReplicas": str(replicas),
            },
        }
        for windows in by_length.values()
    ]


def _as_cron(moments: list[int]) -> str:
    """They are at one time of day. To cron, Sunday is day 0."""
    hour, minute = divmod(moments[0] % _MINUTES_IN_A_DAY, 60)
    days = sorted((moment // _MINUTES_IN_A_DAY + 1) % len(DAYS) for moment in moments)
    return f"{minute} {hour} * * {','.join(map(str, days))}"
