"""A pool's fast network: what is the same on every platform."""

from typing import cast

from gpufleet.catalog.gpus import Gpu, gpu_named
from gpufleet.catalog.tables import Row, row, rows
from gpufleet.plan.devices import Devices
from gpufleet.plan.fabric import Fabric, Route
from gpufleet.planner.platforms.requests import PoolRequest
from gpufleet.rules.networks import FAST_NETWORK_CONFLICT, NO_FAST_NETWORK
from gpufleet.rules.stack_files import INVALID_VALUE, PREREQUISITES
from gpufleet.spec.pool import SiteNetwork

_INFINIBAND_RESOURCE = "rdma/ib"


def cloud_fabric(request: PoolRequest, machine_type: str, devices: Devices) -> Fabric | None:
    wanted, findings = request.spec.fast_network, request.findings
    if not wanted:
        return None
    if isinstance(wanted, SiteNetwork):
        message = "On a cloud, fastNetwork takes no settings, because gpufleet derives them from the machine type."
        raise findings.abandon(INVALID_VALUE, "fastNetwork", message, "Set fastNetwork: true.")
    entry = row("fast-networks", machine_type=machine_type)
    if not (entry and entry["route"]):
        lacks = "a fast network that gpufleet cannot set up" if entry else "no fast network"
        nearest = entry["instead"] if entry else _nearest(request, devices.gpu)
        fix = f"Remove fastNetwork, or set machineType: {nearest}, the nearest machine that supports it."
        raise findings.abandon(NO_FAST_NETWORK, "fastNetwork", f"{machine_type} has {lacks}.", fix)
    if devices.layout or devices.sharing:
        key = devices.sharing or "mig"
        message = f"{key} cannot be combined with fastNetwork, where a pod takes all of a node's GPUs and NICs."
        findings.add(FAST_NETWORK_CONFLICT, key, message, f"Remove {key} or fastNetwork.")
    if len(request.spec.zones) > 1:
        findings.add(
            FAST_NETWORK_CONFLICT,
            "zones",
            f"A fast network cannot span zones, and the pool lists {len(request.spec.zones)}.",
            "List one zone.",
        )
    return Fabric(
        route=cast("Route", entry["route"]),
        nics=int(entry["nics"]),
        resource=_INFINIBAND_RESOURCE if entry["route"] == "infiniband" else None,
        gbit=int(entry["gbit"]),
        mark_gb_s=int(entry["mark_gb_s"]),
        profile=entry["profile"],
    )


def site_fabric(request: PoolRequest) -> Fabric | None:
    wanted, findings = request.spec.fast_network, request.findings
    if not wanted:
        return None
    if not isinstance(wanted, SiteNetwork):
        message = (
            "On this platform gpufleet installs no fast network, "
            "so fastNetwork must say which NICs the nodes already offer."
        )
        fix = (
            "Write fastNetwork: {resource: rdma/ib, count: 8}, with the resource name that kubectl describe node shows."
        )
        raise findings.abandon(INVALID_VALUE, "fastNetwork", message, fix)
    message = f"The nodes must offer {wanted.resource}, and the pods that use it get the capability IPC_LOCK."
    allow = (
        "an SCC that allows IPC_LOCK and, for MPI, the user root"
        if request.traits.openshift
        else "the pod security level privileged"
    )
    findings.add(PREREQUISITES, "fastNetwork", message, f"Give the pods' namespace {allow}.")
    return Fabric(route="site", nics=wanted.count, resource=wanted.resource)


def _nearest(request: PoolRequest, gpu: Gpu) -> str:
    """The machine with a fast network whose GPU is closest in generation, and then in memory."""

    def distance(entry: Row) -> tuple[int, int]:
        other = gpu_named(entry["gpu"])
        generations = abs(other.compute_capability[0] - (gpu.compute_capability or (0,))[0])
        return generations, abs(other.memory_gb - gpu.memory_gb)

    working = (entry for entry in rows("fast-networks", platform=request.platform) if entry["route"])
    return min(working, key=distance)["machine_type"]
