"""Planning a managed node group."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from gpufleet.plan.devices import NO_GPU, Devices
from gpufleet.plan.placeholders import is_known
from gpufleet.plan.pool import DEFAULT_DISK_GB, NodeSoftware
from gpufleet.planner import pools
from gpufleet.planner.requests import PoolRequest
from gpufleet.platforms.eks import autoscaler
from gpufleet.platforms.eks.catalog import AWS, InstanceType, region_named
from gpufleet.platforms.eks.efa import Efa
from gpufleet.platforms.eks.instance_types import DAEMON_PODS, choose_cpu_type, choose_gpu_type
from gpufleet.platforms.eks.machine import DEFAULT_DISK_TYPE, machine_of
from gpufleet.platforms.eks.plan import EksClusterPlan, EksPoolPlan
from gpufleet.platforms.eks.rules import BLOCK_NOT_STARTED, NO_AUTOSCALER, SURPLUS_NODE, TOO_FEW_ADDRESSES
from gpufleet.platforms.eks.zones import place_pool
from gpufleet.platforms.shared.fast_network import cloud_fabric
from gpufleet.platforms.shared.rules.availability import PROVISIONING_CONFLICT
from gpufleet.platforms.shared.rules.clusters import INVALID_VALUE_FOR_CLOUD
from gpufleet.platforms.shared.rules.machines import (
    DISK_SIZE,
    DISK_TYPE,
    MIG_NEEDS_OPERATOR,
    NODE_OS_NOT_OFFERED,
    TOO_MANY_NODES,
)
from gpufleet.rules.findings import Findings
from gpufleet.rules.keys import MISSING_KEY, PREREQUISITES
from gpufleet.rules.marks import key_name, setting
from gpufleet.rules.nodes import INVALID_LABEL, INVALID_TAINT, RESERVED_LABEL_POSSIBLE
from gpufleet.rules.wording import shown
from gpufleet.spec import names
from gpufleet.spec.taints import Taint

_OS = "al2023"
_LONGEST_KEY = 63
_ADDRESSES_OF_A_NODE, _KEPT_IN_A_SUBNET = 18, 5


def plan_pool(request: PoolRequest, cluster: EksClusterPlan) -> EksPoolPlan:
    spec = request.spec
    _check_labels_and_taints(request)
    _check_limits(request)
    kind, gpu = choose_gpu_type(request) if spec.has_gpus else (choose_cpu_type(request), NO_GPU)
    zones, other_zones = place_pool(request, kind, region_named(cluster.region), cluster.network)
    owners = _owners(request, kind)
    devices = request.devices(gpu, kind.gpu_count, owners)
    _check_devices(request, kind, devices, owners)
    _check_provisioning(request, kind)
    disk_type = spec.disk_type or DEFAULT_DISK_TYPE
    provisioning = "spot" if spec.spot else "capacity block" if spec.capacity_block else "on-demand"
    machine = machine_of(kind, cluster.region, zones, spec.disk_size_gb or DEFAULT_DISK_GB, disk_type, provisioning)
    plan = request.plan(
        EksPoolPlan,
        devices,
        machine if spec.fast_network or spec.reservation else replace(machine, other_zones=other_zones),
        owners,
        labels=autoscaler.labels_for(devices),
        taints=request.gpu_taints,
        nodes=cluster.nodes,
        subnets={zone: subnet for zone, subnet in cluster.network.subnets.items() if zone in zones},
        disk_type=disk_type,
        reservation=spec.reservation,
        capacity_block=spec.capacity_block,
        efa_cards=kind.efa_cards if spec.fast_network else (),
        fabric=cloud_fabric(request, kind.name, devices, AWS, Efa),
        fast_network_machine=kind.name if len(kind.efa_cards) > 1 else None,
    )
    _check_scaling(plan, cluster, request.findings)
    return plan


def check_addresses(planned: Sequence[EksPoolPlan], cluster: EksClusterPlan, findings: Findings) -> None:
    """Warns if the pools at their largest outgrow a subnet of the VPC that the stack creates."""
    if not cluster.network.cidr:
        return
    needed: Counter[str] = Counter()
    for pool in planned:
        of_a_node = _ADDRESSES_OF_A_NODE + sum(pool.allocatable.values())
        needed.update(dict.fromkeys(pool.machine.zones, pool.peak_nodes * of_a_node // len(pool.machine.zones)))
    for zone, count in sorted(needed.items()):
        if count > (has := cluster.network.private_range(zone).num_addresses - _KEPT_IN_A_SUBNET):
            largest = max((pool for pool in planned if zone in pool.machine.zones), key=lambda pool: pool.peak_nodes)
            message = f"At their largest, the pools in {zone} need about {count} addresses, and its subnet has {has}."
            fix = f"Use more zones or fewer nodes, or give a new cluster a wider {key_name('cluster.eks.vpcCidr')}."
            findings.add(TOO_FEW_ADDRESSES, f"{largest.path}.maxNodes", message, fix)


def _check_labels_and_taints(request: PoolRequest) -> None:
    findings = request.findings
    for key, value in request.spec.labels.items():
        if names.is_under(key, "node.kubernetes.io"):
            message = f"EKS may reject the label {key}."
            findings.add(RESERVED_LABEL_POSSIBLE, f"labels.{key}", message, "Use a key such as example.com/role.")
        elif names.is_under(key, "kubernetes.io", "k8s.io", "eks.amazonaws.com"):
            pools.refuse_label(key, f"EKS rejects the label {key}, or its nodes never join the cluster.", findings)
        elif len(key) > _LONGEST_KEY or not value:
            message = f"On EKS, a label's value and its whole key each have 1 to {_LONGEST_KEY} characters."
            findings.add(INVALID_LABEL, f"labels.{key}", message, "Shorten the key, or give it a value.")
    for position, taint in enumerate(request.spec.taints):
        if isinstance(taint, Taint) and len(taint.key) > _LONGEST_KEY:
            message = f"On EKS, a taint's whole key has at most {_LONGEST_KEY} characters."
            findings.add(INVALID_TAINT, f"taints[{position}]", message, "Shorten the key.")


def _check_limits(request: PoolRequest) -> None:
    spec, findings = request.spec, request.findings
    if spec.disk_type not in (None, "gp3", "gp2"):
        message = f"gpufleet cannot boot an EKS node from {shown(spec.disk_type)}."
        findings.add(DISK_TYPE, "diskType", message, f"Set {setting('diskType', 'gp3', 'gp2')}.")
    if spec.disk_size_gb and not 30 <= spec.disk_size_gb <= 16384:
        message = f"An EKS node's disk has 30 to 16384 GB, not {spec.disk_size_gb}."
        findings.add(DISK_SIZE, "diskSizeGb", message, f"Set {setting('diskSizeGb', DEFAULT_DISK_GB)}.")
    if not request.max_nodes:
        message = "A node group must be allowed at least one node."
        findings.add(TOO_MANY_NODES, "maxNodes", message, f"Set {setting('maxNodes', 1)}, or remove the pool.")
    if spec.max_surge > 100:
        message = "EKS rebuilds at most 100 nodes at once."
        findings.add(INVALID_VALUE_FOR_CLOUD, "maxSurge", message, f"Set {setting('maxSurge', 100)} or less.")


def _owners(request: PoolRequest, kind: InstanceType) -> NodeSoftware:
    if re.sub(r"[\s_-]", "", request.spec.os or _OS) not in (_OS, "amazonlinux2023", "amzn2023"):
        message = f"On EKS, gpufleet runs only Amazon Linux 2023, and not {shown(request.spec.os)}."
        request.findings.add(NODE_OS_NOT_OFFERED, "os", message, f"Remove {key_name('os')}.")
    if not request.spec.has_gpus:
        return request.owners(os=_OS)
    branch = f", of branch {kind.driver_branch}" if kind.driver_branch else ""
    note = f"Amazon's node image brings its own driver{branch}"
    return request.owners(provided_by="platform", os=_OS, driver_note=note, driver_is_fixed=True)


def _check_devices(request: PoolRequest, kind: InstanceType, devices: Devices, owners: NodeSoftware) -> None:
    if devices.layout and owners.mig != "operator":
        message = "On EKS, only the GPU Operator partitions GPUs."
        request.findings.add(MIG_NEEDS_OPERATOR, "mig", message, f"Set {setting('software.installer', 'operator')}.")
    offered = sum(devices.allocatable.values())
    if kind.max_pods and offered > (room := kind.max_pods - DAEMON_PODS):
        message = (
            f"Each node offers {offered} GPUs or parts of them, "
            f"but {kind.name} has addresses for {kind.max_pods} pods, "
            f"of which DaemonSets take about {DAEMON_PODS}."
        )
        fix = f"Offer at most {room} on a node, or use a larger {key_name('machineType')}."
        request.findings.add(TOO_FEW_ADDRESSES, devices.sharing or "mig", message, fix)


def _check_provisioning(request: PoolRequest, kind: InstanceType) -> None:
    spec, findings = request.spec, request.findings
    if not spec.reservation:
        if spec.capacity_block:
            message = "A Capacity Block is a reservation, and the pool names none."
            findings.add(MISSING_KEY, "reservation", message, f"Add {setting('reservation', 'cr-0a1b2c3d4e5f60001')}.")
        elif kind.has_capacity_blocks and kind.gpu_count == 8 and not spec.spot:
            message = f"{kind.name} is seldom free on demand."
            fix = (
                "If no node comes, buy a Capacity Block, "
                f"and set {key_name('reservation')} and {key_name('capacityBlock')}."
            )
            findings.add(PREREQUISITES, "", message, fix)
        return
    if is_known(spec.reservation) and not re.fullmatch(r"cr-[0-9a-f]+", spec.reservation):
        message = f"{shown(spec.reservation)} is not the id of a capacity reservation."
        findings.add(INVALID_VALUE_FOR_CLOUD, "reservation", message, "Write one such as cr-0a1b2c3d4e5f60001.")
    if spec.spot:
        message = "A pool cannot be both spot and reserved."
        findings.add(PROVISIONING_CONFLICT, "reservation", message, f"Remove {key_name('spot')} or reservation.")
    if len(set(spec.zones)) != 1:
        message = "A reservation is for one zone, which gpufleet cannot look up."
        findings.add(MISSING_KEY, "zones", message, f"List exactly that zone's id in {key_name('zones')}.")
    if spec.capacity_block and not kind.has_capacity_blocks:
        message = f"EC2 sells no Capacity Blocks of {kind.name}."
        findings.add(INVALID_VALUE_FOR_CLOUD, "capacityBlock", message, f"Remove {key_name('capacityBlock')}.")
    elif spec.capacity_block and spec.min_nodes:
        message = "Until the Capacity Block starts, no node can be launched, and the update fails."
        findings.add(BLOCK_NOT_STARTED, "minNodes", message, f"Set {setting('minNodes', 0)} until then.")


def _check_scaling(plan: EksPoolPlan, cluster: EksClusterPlan, findings: Findings) -> None:
    if plan.min_nodes == plan.max_nodes:
        return
    if cluster.may_lack_autoscaler:
        message = "The pool grows only if the cluster runs Cluster Autoscaler."
        fix = f"Set {setting('cluster.eks.autoscaler', True)} to install it, or false if the cluster has it."
        findings.add(NO_AUTOSCALER, "maxNodes", message, fix)
    if plan.has_gpus and plan.max_nodes > plan.min_nodes + 1 and not plan.allocatable.get(autoscaler.WHOLE_GPU):
        message = "While a new node is being partitioned, the autoscaler may add another for the same pod."
        findings.add(SURPLUS_NODE, "mig", message, "Nothing to do. It removes the idle node after ten minutes.")
