"""What a user adds to a resource for which gpufleet has no key."""

from dataclasses import field

from gpufleet.plan.trees import Json
from gpufleet.record import Record


class Overrides(Record):
    path: str = ""
    """Where the user wrote them."""
    values: Json = field(default_factory=dict)
