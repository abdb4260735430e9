"""What planning decides about workloads."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gpufleet.plan.bundles import Bundle, Manifest, Release, SecretValue
from gpufleet.plan.cloud_needs import CloudNeed, IapAccess
from gpufleet.plan.labels import QUEUE_LABEL
from gpufleet.plan.models import ServedModel
from gpufleet.plan.queues import QueuePlan
from gpufleet.plan.trees import dig
from gpufleet.spec.times import Schedule


@dataclass(frozen=True)
class WorkloadPlan:
    """One workload, or one hub with all the notebooks of its namespace."""

    name: str
    path: str
    platform: str
    bundle: Bundle
    members: tuple[str, ...] = ()
    """A hub's notebooks."""
    cloud_needs: tuple[CloudNeed, ...] = ()
    cloud_objects: tuple[Manifest, ...] = ()
    """The objects that hold what the cloud answers, such as an identity's id. They stay with Pulumi under GitOps."""
    addons: tuple[str, ...] = ()
    """The add-ons that its kind asks for."""
    pools: tuple[str, ...] = ()
    model: ServedModel | None = None
    schedule: Schedule | None = None
    written_metadata: Mapping[str, str] = field(default_factory=dict)
    """The user's own labels and annotations."""

    @property
    def service(self) -> Manifest | None:
        """The Service of its port."""
        return next((item for item in self.bundle if isinstance(item, Manifest) and item.key == "service"), None)

    @property
    def has_load_balancer(self) -> bool:
        """Whether the cloud makes one for it: for its Service, or for a hub's proxy or Ingress."""
        values = [item.values for item in self.bundle if isinstance(item, Release)]
        of_a_hub = any(dig(each, "proxy", "service", "type") == "LoadBalancer" for each in values)
        behind_iap = any(isinstance(need, IapAccess) for need in self.cloud_needs)
        return of_a_hub or behind_iap or bool(self.service and "type" in self.service.body["spec"])

    @property
    def has_disk_of_its_pod(self) -> bool:
        pods = (dig(item.body, "spec", "template", "spec") for item in self.bundle if isinstance(item, Manifest))
        return any("ephemeral" in volume for pod in pods for volume in dig(pod, "volumes") or ())

    @property
    def queued_run(self) -> Manifest | None:
        """Its Job or TrainJob, if that waits in a queue."""
        manifests = (item for item in self.bundle if isinstance(item, Manifest))
        return next((item for item in manifests if dig(item.body, "metadata", "labels", QUEUE_LABEL)), None)

    @property
    def is_a_test(self) -> bool:
        """Whether it is a run that `pulumi up` waits for."""
        return any("pulumi.com/timeoutSeconds" in (each.pulumi_annotations or {}) for each in self.bundle.run_objects)

    @property
    def is_hub(self) -> bool:
        return bool(self.members)


@dataclass(frozen=True)
class HeldNodes:
    """How many of a pool's nodes cannot go, because of its `minNodes` or the replicas of services and models."""

    always: int
    on_average: float
    """Over a week, in which some replicas run only by their schedule."""


@dataclass(frozen=True)
class WorkloadsPlan:
    namespaces: Bundle
    addons: tuple[Bundle, ...]
    """What several workloads may need, such as Kubeflow Trainer."""
    plans: tuple[WorkloadPlan, ...]
    cloud_addons: tuple[str, ...] = ()
    """What the cluster must have switched on."""
    default_images: tuple[str, ...] = ()
    """The images that gpufleet chose, under their own names rather than the mirror's."""
    queues: tuple[QueuePlan, ...] = ()
    held_nodes: Mapping[str, HeldNodes] = field(default_factory=dict)
    """By pool."""

    @property
    def addons_of_cloud_objects(self) -> tuple[Bundle, ...]:
        """Those that define the kinds of such objects, and so stay with Pulumi as the objects do."""
        users = (plan for plan in self.plans if any(item.needs_crd for item in plan.cloud_objects))
        needed = {name for plan in users for name in plan.addons}
        return tuple(addon for addon in self.addons if addon.name in needed)

    @property
    def bundles(self) -> list[Bundle]:
        return [self.namespaces, *self.addons, *(plan.bundle for plan in self.plans)]


PASSWORD = SecretValue("the password, of 8 characters or more", generated=True)

SCALER = "scaler"
"""The key of a workload's ScaledObject."""
OURS = {"app.kubernetes.io/part-of": "gpufleet"}


def deletion_of(namespace: str, claim: str) -> str:
    """The command that deletes a claim, and with it the data."""
    return f"kubectl --namespace {namespace} delete pvc {claim}"
