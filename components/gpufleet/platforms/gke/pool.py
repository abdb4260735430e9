"""Planning a node pool on GKE."""

import math
import re
from dataclasses import replace

from gpufleet.catalog.tables import floor
from gpufleet.catalog.versions import below, minor
from gpufleet.plan.devices import Devices
from gpufleet.plan.pool import NodeSoftware, PodNeeds
from gpufleet.planner import pools
from gpufleet.planner.gpu.devices import check_sharing_limit
from gpufleet.planner.gpu.layout import describe
from gpufleet.planner.requests import PoolRequest
from gpufleet.platforms.gke import driver_installer, fast_network
from gpufleet.platforms.gke.catalog import GKE_TABLES
from gpufleet.platforms.gke.cluster import NAME
from gpufleet.platforms.gke.compute_class import class_label
from gpufleet.platforms.gke.general_machines import place_cpu_pool, taints_of
from gpufleet.platforms.gke.machine import machine_of
from gpufleet.platforms.gke.plan import MULTI_NETWORKING, GkeClusterPlan, GkePoolPlan
from gpufleet.platforms.gke.rules import INVALID_LABEL_TOTAL_LENGTH, MPS_WITH_MIG_UNDOCUMENTED, STARTING_SIZE
from gpufleet.platforms.shared import clouds
from gpufleet.platforms.shared.fast_network import machine_for_fast_network
from gpufleet.platforms.shared.google.catalog import GOOGLE
from gpufleet.platforms.shared.google.placement import place
from gpufleet.platforms.shared.google.plan import Placement
from gpufleet.platforms.shared.rules.clusters import INVALID_VALUE_FOR_CLOUD
from gpufleet.platforms.shared.rules.machines import MIG_NEEDS_OPERATOR, NODE_OS_NOT_OFFERED
from gpufleet.rules.keys import INVALID_NAME
from gpufleet.rules.marks import key_name, setting
from gpufleet.rules.nodes import (
    KUBERNETES_VERSION,
    MIG_NOT_SUPPORTED,
    MIG_STRATEGY_UNAVAILABLE,
    RESERVED_LABEL_POSSIBLE,
)
from gpufleet.rules.software import DRIVER_OWNER
from gpufleet.rules.wording import listing, shown
from gpufleet.spec import names
from gpufleet.spec.taints import Taint

NO_DEFAULT_PLUGIN = "gke-no-default-nvidia-gpu-device-plugin"
_LABEL_CHARACTERS = 1024


def plan_pool(request: PoolRequest, cluster: GkeClusterPlan) -> GkePoolPlan:
    _check_name(request)
    _check_labels(request)
    if request.max_nodes == 0:
        request.findings.add(
            INVALID_VALUE_FOR_CLOUD,
            "maxNodes",
            f"A GKE pool cannot have {setting('maxNodes', 0)}.",
            f"Set {setting('maxNodes', 1)}.",
        )
    placement = (place if request.spec.has_gpus else place_cpu_pool)(request, cluster.location)
    machine, zones = placement.type, placement.zones
    clouds.check_node_limit(request, 1000 * len(zones), "At 1000 nodes for each of its zones, this pool")
    owners = _owners(request, placement)
    devices = request.devices(placement.gpu, machine.gpu_count, owners)
    by_gke = owners.plugin == "platform" and request.spec.has_gpus
    _check_version(request, machine.min_gke_version, machine.name, "")
    _check_version(request, floor("gke-flex-start") if request.spec.flex_start else "", "Flex-start", "flexStart")
    if fabric := fast_network.plan_fabric(request, cluster, machine.name, devices):
        least = GKE_TABLES.rows("fast-networks", machine_type=machine.name)[0]["min_version"]
        _check_version(request, least, "The fast network", "fastNetwork")
    transport = fabric.transport if fabric else None
    accelerator = GOOGLE.row("accelerators", accelerator=machine.accelerator)
    newest = owners.os == "cos" and (fabric or not accelerator or accelerator["gke_driver"] == "LATEST")
    node = machine_of(placement, is_private=bool(cluster.private_nodes))
    of_its_class = class_label(cluster, request.name)
    plan = request.plan(
        GkePoolPlan,
        devices,
        replace(node, other_zones=()) if fabric else node,
        owners,
        labels=_own_labels(request, by_gke=by_gke)
        | of_its_class
        | ({fast_network.DRANET_LABEL: "true"} if transport == "rdma" else {}),
        taints=(*request.gpu_taints, *(Taint(key, value) for key, value in of_its_class.items())),
        platform_taints=taints_of(machine.name),
        pods=_pods_under_gke_plugin(devices) if by_gke else None,
        location=cluster.location,
        placement=placement,
        image_type=f"{owners.os}_containerd".upper(),
        driver_version=("LATEST" if newest else "DEFAULT") if by_gke else "INSTALLATION_DISABLED",
        partition_size=_partition_size(request, placement, devices) if by_gke else None,
        initial_nodes_per_zone=_initial_nodes(request, len(zones)),
        private_nodes=cluster.private_nodes,
        fabric=fabric,
        fast_network_machine=machine_for_fast_network(machine.name, GKE_TABLES),
        cloud_addons=(MULTI_NETWORKING,) if transport == "tcpxo" else (),
        # A reservation has a placement of its own, and flex-start takes none.
        is_compact=transport == "tcpxo" and placement.provisioning in ("on-demand", "spot"),
        # Google signs the driver only for Container-Optimized OS.
        secure_boot=cluster.secure_boot and owners.os == "cos",
        hides_node_account=cluster.is_production and cluster.traits.owned,
    )
    if request.spec.flex_start:
        request.spec.refuse(
            ["max_surge"], f"with {key_name('flexStart')}, where GKE chooses how to upgrade", request.findings
        )
    if (length := sum(len(key) + len(value) for key, value in plan.labels.items())) > _LABEL_CHARACTERS:
        message = (
            f"Together with gpufleet's own, the pool's labels have {length} characters, "
            f"and GKE allows at most {_LABEL_CHARACTERS}."
        )
        request.findings.add(INVALID_LABEL_TOTAL_LENGTH, "labels", message, "Use fewer or shorter labels.")
    pools.check_scaling_from_zero(plan, request.findings)
    return plan


def _check_name(request: PoolRequest) -> None:
    name = request.name
    if names.is_dns_label(name) and not re.fullmatch(NAME, name):
        message = f"GKE cannot name a pool {shown(name)}: it takes at most 40 characters, a letter first."
        request.findings.add(INVALID_NAME, "", message, f"Rename the pool to {names.suggest_name(name, 40)}.")


def _check_labels(request: PoolRequest) -> None:
    pools.refuse_kubernetes_labels(request, "GKE rejects the pool, after the cluster is built.")
    for key in request.spec.labels:
        if key == NO_DEFAULT_PLUGIN and request.software.installer == "managed":
            message = f"The label {key} also turns off GKE's driver installer, so the nodes would have no driver."
            request.findings.add(
                DRIVER_OWNER, f"labels.{key}", message, f"Remove the label, or set {setting('installer', 'operator')}."
            )
        elif names.is_under(key, "cloud.google.com", "node.kubernetes.io", "kubelet.kubernetes.io"):
            message = f"GKE reserves some labels like {key}, and may reject the pool."
            request.findings.add(
                RESERVED_LABEL_POSSIBLE, f"labels.{key}", message, "Use a key such as example.com/role."
            )


def _own_labels(request: PoolRequest, *, by_gke: bool) -> dict[str, str]:
    if not request.spec.has_gpus:
        return {}
    if not by_gke:
        return {NO_DEFAULT_PLUGIN: "true"}
    return {"nvidia.com/gpu.deploy.operands": "false"} if request.software.installer == "operator" else {}


def _owners(request: PoolRequest, placement: Placement) -> NodeSoftware:
    software, machine = request.software, placement.type
    fractional = machine.gpu_fraction != 1
    needs_cos = fractional or bool(request.spec.fast_network)
    by_gke = software.installer == "managed" or needs_cos or not request.spec.has_gpus
    written = request.spec.os or ("cos" if by_gke or software.preinstalled_driver else "ubuntu")
    os = "cos" if written.startswith("cos") else "ubuntu"
    if not written.startswith("cos" if needs_cos else os):
        what = "the fast network" if request.spec.fast_network else machine.name
        message = f"GKE cannot run {what} with {shown(request.spec.os)}."
        request.findings.add(
            NODE_OS_NOT_OFFERED,
            "os",
            message,
            f"Set {setting('os', 'cos')}."
            if needs_cos
            else f"Set {setting('os', 'ubuntu')} or {setting('os', 'cos')}.",
        )
    if not request.spec.has_gpus:
        return request.owners(os=os)
    if software.preinstalled_toolkit:
        message = "GKE's nodes do not have the NVIDIA Container Toolkit."
        request.findings.top.add(
            DRIVER_OWNER, "software.preinstalledToolkit", message, f"Remove {key_name('preinstalledToolkit')}."
        )
    if by_gke:
        note = (
            f"{machine.name} has part of a GPU, for which only GKE has a driver"
            if fractional
            else "GKE installs its own driver"
        )
        return NodeSoftware(
            driver="platform", toolkit="platform", plugin="platform", mig="platform", os=os, driver_note=note
        )
    if os == "ubuntu" and not software.preinstalled_driver:
        return request.owners(os=os)
    return replace(
        request.owners(os=os),
        driver="platform",
        driver_note="Google's installer installs the driver that comes with the node image",
        driver_root=driver_installer.DRIVER_ROOT,
        driver_installer=driver_installer.daemon_set(request.name, os),
    )


def _partition_size(request: PoolRequest, placement: Placement, devices: Devices) -> str | None:
    """The MIG partition size for GKE's own plugin. Also checks that the plugin can do what the pool asks."""
    findings, machine = request.findings, placement.type
    if machine.gpu_fraction != 1 and (devices.layout or devices.sharing):
        message = f"{machine.name} has part of a GPU, which GKE can neither partition nor share."
        findings.add(
            MIG_NOT_SUPPORTED,
            devices.sharing or "mig",
            message,
            f"Set {setting('machineType', 'g4-standard-48')}, which has a whole GPU.",
        )
        return None
    before_volta = devices.gpu.architecture in ("kepler", "maxwell", "pascal")
    check_sharing_limit(devices, 16 if devices.sharing == "mps" and before_volta else 48, "GKE", findings)
    if not devices.layout:
        return None
    if request.software.mig_strategy in ("mixed", "none"):
        message = (
            "GKE advertises every MIG instance as nvidia.com/gpu, "
            f"so it does not support the strategy {request.software.mig_strategy}."
        )
        findings.top.add(
            MIG_STRATEGY_UNAVAILABLE,
            "software.migStrategy",
            message,
            f"Remove {key_name('migStrategy')}, or set {setting('installer', 'operator')}.",
        )
    if devices.sharing == "mps":
        findings.add(
            MPS_WITH_MIG_UNDOCUMENTED,
            "mps",
            "GKE does not document MPS on MIG.",
            f"Use {key_name('timeSlicing')} instead.",
        )
    sizes = {entry["gpu_partition_size"]: entry for entry in GKE_TABLES.rows("mig", accelerator=machine.accelerator)}
    for profile in devices.instances:
        if set(devices.layout) == {((profile, profile.max_instances),)} and (size := sizes.get(profile.dotted_name)):
            _check_version(request, size["min_gke_version"], f"The partition size {profile.dotted_name}", "mig")
            return profile.dotted_name
    message = (
        "GKE fills every GPU of a pool with one MIG profile from its own list, "
        f"and cannot create the layout {describe(devices.layout)}."
    )
    choices = f", or use {listing(f'all-{size}' for size in sizes)}" if sizes else ""
    findings.add(MIG_NEEDS_OPERATOR, "mig", message, f"Set {setting('software.installer', 'operator')}{choices}.")
    return None


def _pods_under_gke_plugin(devices: Devices) -> PodNeeds:
    mps = devices.sharing == "mps"
    return PodNeeds(
        # GKE only mounts the driver, in a place where newer CUDA images do not look.
        env={"LD_LIBRARY_PATH": "/usr/local/nvidia/lib64:/usr/local/cuda/lib64"},
        host_ipc=mps,
        one_device_only=devices.count > 1 if mps and not devices.layout else bool(devices.layout or devices.sharing),
        tools_dir="/usr/local/nvidia/bin",
    )


def _check_version(request: PoolRequest, floors: str, what: str, key: str) -> None:
    """Checks the cluster's version against `floors`: one minimum version, or one for each minor version."""
    version = request.traits.kubernetes_version
    if not version or not floors:
        return
    least = next((least for least in floors.split() if minor(least) == minor(version)), floors.split()[0])
    if below(version, least):
        message = f"{what} needs GKE {least} or later, and {key_name('cluster.kubernetesVersion')} is {version}."
        request.findings.add(KUBERNETES_VERSION, key, message, f"Set {setting('kubernetesVersion', least)} or later.")


def _initial_nodes(request: PoolRequest, zones: int) -> int:
    least = request.spec.min_nodes
    if request.spec.flex_start:
        if least:
            message = (
                "Flex-start nodes are created only when pods wait for them, "
                f"so the pool does not keep {setting('minNodes', least)}."
            )
            request.findings.add(STARTING_SIZE, "minNodes", message, f"Set {setting('minNodes', 0)}.")
        return 0
    each = math.ceil(least / zones)
    if each * zones > request.max_nodes:
        each -= 1
    if each * zones != least and least <= request.max_nodes:
        message = (
            "GKE starts a pool with the same number of nodes in each zone, "
            f"so this pool starts with {each * zones}, not {least}."
        )
        request.findings.add(
            STARTING_SIZE, "minNodes", message, f"Make {key_name('minNodes')} a multiple of {zones}, or name one zone."
        )
    return max(each, 0)
