"""Planning all the workloads of a stack."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from gpufleet.findings import Unplannable
from gpufleet.kube import names
from gpufleet.kube.objects import Bundle, bundle, shared_namespace
from gpufleet.text import shown
from gpufleet.workloads import capacity, jobs, training
from gpufleet.workloads.image_checks import check_image
from gpufleet.workloads.notebook.hub import plan_hub
from gpufleet.workloads.notebook.publishing import IapAccess
from gpufleet.workloads.request import WorkloadRequest

_PLANNERS = {
    "job": jobs.plan_job,
    "smoke-test": jobs.plan_job,
    "service": jobs.plan_service,
    "training": training.plan_training,
}
_KEYS_OF_KINDS = {
    "replicas": ("job", "service"),
    "port": ("service",),
    "nodes": ("training",),
    "framework": ("training",),
    "command": ("job", "service", "smoke-test", "training"),
    **dict.fromkeys(("domain", "auth", "tls", "storage_class"), ("notebook",)),
}
_ALWAYS_THERE = ("default", "kube-system", "kube-public")


@dataclass(frozen=True)
class WorkloadPlan:
    """One workload, or one hub with all the notebooks of its namespace."""

    path: str
    bundle: Bundle
    needs_trainer: bool = False
    """It needs the controller, or the namespace that comes with it."""
    iap: IapAccess | None = None


@dataclass(frozen=True)
class Workloads:
    namespaces: Bundle
    trainer: Bundle
    plans: tuple[WorkloadPlan, ...]
    default_images: frozenset[str]
    """The images that gpufleet chose, under their own names rather than the mirror's."""


def plan_workloads(
    requests: Sequence[WorkloadRequest], cluster_name: str, existing: frozenset[str] = frozenset()
) -> Workloads:
    """`existing` has the namespaces that other parts of the stack create."""
    placed = []
    for request in requests:
        with suppress(Unplannable):
            placed.append((request, _place(request)))
    capacity.check_together(placed)
    plans, hubs = [], dict[str, list[tuple[WorkloadRequest, str]]]()
    for request, resource in placed:
        if request.spec.kind == "notebook":
            hubs.setdefault(request.namespace, []).append((request, resource))
        else:
            after_trainer = training.needs_trainer(request) or request.namespace == training.NAMESPACE
            content = _PLANNERS[request.spec.kind](request, resource)
            plans.append(WorkloadPlan(request.findings.path, content, after_trainer))
    for namespace, notebooks in hubs.items():
        with suppress(Unplannable):
            content, iap = plan_hub(notebooks, cluster_name)
            plans.append(WorkloadPlan(notebooks[0][0].findings.path, content, namespace == training.NAMESPACE, iap))
    trainer = training.plan_trainer([request for request, _ in placed])
    made = {*_ALWAYS_THERE, *existing, *([training.NAMESPACE] if trainer else [])}
    wanted = {request.namespace: request.pool.cluster.owned for request, _ in placed if request.namespace not in made}
    namespaces = bundle("namespaces", (shared_namespace(name, owned=wanted[name]) for name in sorted(wanted)))
    defaults = frozenset(request.upstream_image for request, _ in placed if not request.spec.image)
    return Workloads(namespaces, trainer, tuple(plans), defaults)


def _place(request: WorkloadRequest) -> str:
    """Checks what all kinds have in common, and returns the GPU resource to ask for."""
    spec, findings = request.spec, request.findings
    for key, kinds in _KEYS_OF_KINDS.items():
        if spec.kind not in kinds:
            spec.refuse([key], f"on a {spec.kind}; it is for kind: {' or '.join(kinds)}", findings)
    _check_name(request)
    _check_variables(request)
    if not request.upstream_image:
        findings.fatal("missing-key", "image", "image is missing.", "Add image, such as pytorch/pytorch:<tag>.")
    if spec.kind == "smoke-test" and not spec.gpus:
        findings.error("invalid-value", "gpus", "A smoke test with gpus: 0 proves nothing.", "Remove gpus.")
    check_image(request)
    resource = capacity.choose_resource(request)
    capacity.check_fit(request, resource)
    return resource


def _check_name(request: WorkloadRequest) -> None:
    name, for_trainer = request.name, training.needs_trainer(request)
    limit = training.longest_name(request) if for_trainer else 63
    letter_first = for_trainer or request.spec.port is not None
    if not names.is_dns_label(name) or len(name) > limit or (letter_first and not name[0].isalpha()):
        rule = f"at most {limit} lower-case letters, digits and hyphens{', a letter first' if letter_first else ''}"
        message = f"{shown(name)} cannot name a {request.spec.kind}, which takes {rule}."
        request.findings.fatal("invalid-name", "", message, f"Call it {names.suggest_name(name, limit)}.")


def _check_variables(request: WorkloadRequest) -> None:
    spec = request.spec
    reserved = training.RESERVED_VARIABLES[spec.framework] if training.needs_trainer(request) else ()
    for name in spec.env:
        if name in reserved or (spec.kind == "notebook" and name.startswith(("JUPYTERHUB_API", "JUPYTERHUB_USER"))):
            message = f"{name} is set for each pod by what starts it, which does not take a value of yours."
            request.findings.error("reserved-variable", f"env.{name}", message, "Remove it.")
        elif name == "NVIDIA_VISIBLE_DEVICES":
            message = f"{name} overrides the scheduler's choice of GPUs, and can take those of other pods."
            request.findings.warning("reserved-variable", f"env.{name}", message, "Remove it, and ask with gpus.")
