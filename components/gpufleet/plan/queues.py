"""What planning decides about a queue."""

from collections.abc import Mapping

from gpufleet.record import Record

Quotas = Mapping[str, Mapping[str, int]]
"""By pool, and then by resource."""


class QueuePlan(Record, kw_only=True):
    name: str
    path: str
    namespaces: tuple[str, ...]
    cohort: str | None
    reclaims: bool
    quota: Quotas
    most: Quotas
    """With all that its cohort can lend."""
