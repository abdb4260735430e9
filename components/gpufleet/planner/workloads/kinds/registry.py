"""The kinds of workload, by the name that a stack gives them."""

import importlib
from collections.abc import Mapping
from functools import cache

from gpufleet.planner.workloads.kind import WorkloadKind
from gpufleet.spec.workload import Kind

_CLASSES: Mapping[Kind, tuple[str, str]] = {
    "job": ("job", "Job"),
    "service": ("service", "Service"),
    "smoke-test": ("smoke_test", "SmokeTest"),
    "training": ("training", "Training"),
    "network-test": ("network_test", "NetworkTest"),
    "notebook": ("notebook.kind", "Notebook"),
    "model": ("model.kind", "ModelServer"),
}
KIND_NAMES = tuple(_CLASSES)


@cache
def kind_named(name: Kind) -> WorkloadKind:
    """A kind of workload. Its module is imported only when asked for, since most stacks use few of the kinds."""
    module, class_name = _CLASSES[name]
    kind: WorkloadKind = getattr(importlib.import_module(f"{__package__}.{module}"), class_name)()
    return kind
