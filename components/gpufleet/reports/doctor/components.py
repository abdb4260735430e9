"""Recognising NVIDIA's pods, whoever installed them."""

import re
from typing import NamedTuple

from gpufleet.plan.trees import Json
from gpufleet.reports.cluster.objects import labels_of, name_of


class _Component(NamedTuple):
    failure_code: str
    """The problem's code for a crash that the catalog does not explain."""
    pattern: str


# In the order in which they start on a node. The plugin's chart also names other pods after itself.
COMPONENTS = {
    "NFD worker": _Component("nfd-worker-failed", r"nfd-worker|node-feature-discovery-worker"),
    "driver": _Component(
        "driver-failed", r"nvidia-driver-(daemonset|installer)|nvidia-v?gpu-driver-|^driver-installer-"
    ),
    "toolkit": _Component("toolkit-failed", r"nvidia-container-toolkit"),
    "MIG manager": _Component("mig-manager-failed", r"nvidia-mig-manager"),
    "device plugin": _Component(
        "device-plugin-failed", r"nvidia-(gpu-)?device-plugin(?!.*(feature-discovery|nfd-|mps-control|validator))"
    ),
    "validator": _Component("validator-failed", r"nvidia-(operator|cuda|device-plugin)-validator"),
    "MPS daemon": _Component("mps-daemon-failed", r"nvidia-device-plugin.*mps-control"),
    "GPU Feature Discovery pod": _Component("gpu-feature-discovery-failed", r"gpu-feature-discovery"),
    "DCGM exporter": _Component("dcgm-exporter-failed", r"dcgm-exporter"),
    "NFD master": _Component("nfd-master-failed", r"nfd-master|node-feature-discovery-master"),
    "GPU Operator": _Component("gpu-operator-failed", r"^gpu-operator-(?!.*node-feature-discovery)"),
}
CONTROLLERS = ("NFD master", "GPU Operator")
ON_A_NODE = tuple(name for name in COMPONENTS if name not in CONTROLLERS)
_ANY = re.compile("|".join(f"(?:{each.pattern})" for each in COMPONENTS.values()))


def component_of(thing: Json) -> str | None:
    """Of a pod, or of what makes pods."""
    names = f"{name_of(thing)}- {labels_of(thing).get('app', '')}"
    if not _ANY.search(names):
        return None
    return next(name for name, each in COMPONENTS.items() if re.search(each.pattern, names))
