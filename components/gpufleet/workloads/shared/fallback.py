"""Whether a workload's pools can serve it: its kind, one and the same pod on each, and in the order of its list."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from gpufleet.plan.pool import PoolPlan
from gpufleet.rules.keys import PREREQUISITES
from gpufleet.rules.marks import key_name, setting
from gpufleet.spec.workload import WorkloadKeys
from gpufleet.workloads.shared.rules.capacity import (
    DISK_HOLDS_ZONE,
    FALLBACK_POOLS_DIFFER,
    POOL_HAS_NO_GPU,
    POOL_ORDER_NOT_KEPT,
)
from gpufleet.workloads.shared.workload import WorkloadRequest

K = TypeVar("K", bound=WorkloadKeys)


def with_gpus_of(pools: Sequence[PoolPlan], spec: K) -> K:
    """A workload asks for no GPU by default if its first pool has none."""
    return spec.model_copy(update={"gpus": 0}) if pools and not (pools[0].has_gpus or spec.given("gpus")) else spec


def check_has_gpus(request: WorkloadRequest) -> None:
    spec, findings = request.spec, request.findings
    if (spec.gpus or request.kind.needs_gpus) and (plain := [pool.name for pool in request.pools if not pool.has_gpus]):
        needs = f"A {spec.kind} needs a GPU" if request.kind.needs_gpus else "The workload asks for a GPU"
        otherwise = "" if request.kind.needs_gpus else f", or set {setting('gpus', 0)}"
        message = f"{needs}, and the pool {plain[0]} has none."
        raise findings.abandon(POOL_HAS_NO_GPU, "pool", message, f"Use a pool with GPUs{otherwise}.")


def check_same_pod(first: tuple[WorkloadRequest, str], other: tuple[WorkloadRequest, str]) -> None:
    """Each is the workload as planned for one pool, with the GPU resource that it asks for there."""
    if difference := next(_differences(*first, *other), None):
        request = first[0]
        message = f"One pod cannot serve both {request.pool.name} and {other[0].pool.name}: {difference}."
        fix = "List pools that are set up alike, or give each pool a workload of its own."
        raise request.findings.abandon(FALLBACK_POOLS_DIFFER, "pool", message, fix)


def _differences(first: WorkloadRequest, asked: str, other: WorkloadRequest, others: str) -> Iterator[str]:
    if first.fabric or other.fabric:
        yield "a fast network joins only the nodes of one pool"
    if not first.spec.gpus:
        return
    if asked != others:
        yield f"it would ask for {asked} on one, and for {others} on the other"
    if (first.pool.devices.sharing == "mps") != (other.pool.devices.sharing == "mps"):
        yield "only one of them shares its GPUs through MPS"
    if replace(first.pool.pods, one_device_only=False) != replace(other.pool.pods, one_device_only=False):
        yield "different software hands out their GPUs"
    if (first.spec.args, first.spec.env) != (other.spec.args, other.spec.env):
        yield "their drivers or their shares of a GPU need different settings"


def check_order(request: WorkloadRequest) -> None:
    names, traits = [pool.name for pool in request.pools], request.pool.traits
    if len(names) == 1 or all(pool.min_nodes == pool.max_nodes for pool in request.pools):
        return
    if not traits.pool_order:
        message = "The pods prefer free nodes in this order, but the cluster's own autoscaler decides which pool grows."
        fix = "Give Cluster Autoscaler the same order, through its priority expander. Karpenter needs nothing."
        request.findings.add(PREREQUISITES, "pool", message, fix)
    elif not traits.pool_order.keeps(names):
        message = "The cluster's autoscaler has not been told this order, and may grow any of the pools first."
        fix = f"In the component that creates the cluster, set {setting('poolOrder', names)}."
        request.findings.add(POOL_ORDER_NOT_KEPT, "pool", message, fix)


def check_disks_can_follow(request: WorkloadRequest) -> None:
    """A disk is made in the zone of the first pod that uses it, and stays there."""
    zones = [set(pool.machine.zones) for pool in request.pools]
    disks = [name for name, volume in sorted(request.spec.volumes.items()) if volume.size and not volume.shared]
    if disks and request.pool.machine.provisioning and any(each != zones[0] for each in zones):
        message = "The disk stays in one zone, and the pools differ in their zones, so the pods may not fall back."
        fix = f"Give the pools the same {key_name('zones')}, or add {setting('shared', True)}."
        request.findings.add(DISK_HOLDS_ZONE, f"volumes.{disks[0]}", message, fix)
