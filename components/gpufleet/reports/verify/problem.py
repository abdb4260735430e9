"""One broken link in the chain from a machine to a working GPU or workload."""

from gpufleet.record import Record


class Problem(Record):
    link: str
    node: str | None
    message: str
    fix: str
