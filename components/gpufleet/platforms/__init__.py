"""Where nodes come from. Each platform is one folder, and one line here."""

import importlib
from types import ModuleType
from typing import Any

from gpufleet.platforms.base import Platform

NAMES = ("aks", "gke", "gce", "vsphere", "existing")


def get(name: str) -> Platform[Any]:
    platform: Platform[Any] = part(name, "planner").PLATFORM
    return platform


def part(name: str, module: str) -> ModuleType:
    """A platform's `planner` or `components` module. The latter imports SDKs, which take seconds."""
    return importlib.import_module(f"{__name__}.{name}.{module}")
