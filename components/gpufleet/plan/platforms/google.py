"""What the plans of GKE and Compute Engine share."""

from gpufleet.catalog.google import MachineType
from gpufleet.catalog.gpus import Gpu
from gpufleet.plan.pool import PoolPlan
from gpufleet.record import Record

RESERVATION_KEY = "compute.googleapis.com/reservation-name"


class Placement(Record):
    type: MachineType
    gpu: Gpu
    zones: tuple[str, ...]
    provisioning: str
    reservation: str | None
    disk_type: str
    disk_size_gb: int
    min_cpu_platform: str | None


class GooglePoolPlan(PoolPlan, kw_only=True):
    placement: Placement
