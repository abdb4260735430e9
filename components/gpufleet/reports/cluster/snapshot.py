"""All that is read of a cluster at one time, and what could not be read."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property

from gpufleet.plan.trees import Json, dig
from gpufleet.reports.cluster.api import ClusterApi, ClusterUnreachableError, RefusedError
from gpufleet.reports.cluster.objects import name_of, namespace_of, time_of

Progress = Callable[[str], None]
AUTOSCALER_STATUS = "cluster-autoscaler-status"
_GPU_DRIVER = "gpu.nvidia.com"
_MOST_EVENTS = 20_000
# The autoscaler's and Karpenter's events on a pod are of the type Normal.
_EVENTS = ("type=Warning", "reason=NotTriggerScaleUp", "reason=TriggeredScaleUp", "reason=Nominated")


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    """A list is empty if the cluster lacks the kind, or if the kind is in `unread`."""

    nodes: list[Json] = field(default_factory=list)
    pods: list[Json] = field(default_factory=list)
    """Those that have not ended."""
    failed_pods: list[Json] = field(default_factory=list)
    events: list[Json] = field(default_factory=list)
    daemon_sets: list[Json] = field(default_factory=list)
    deployments: list[Json] = field(default_factory=list)
    jobs: list[Json] = field(default_factory=list)
    train_jobs: list[Json] = field(default_factory=list)
    claims: list[Json] = field(default_factory=list)
    cluster_policies: list[Json] = field(default_factory=list)
    scalers: list[Json] = field(default_factory=list)
    resource_slices: list[Json] = field(default_factory=list)
    queued: list[Json] = field(default_factory=list)
    """Kueue's Workloads."""
    autoscaler_status: str = ""
    version: str = ""
    """The API server's."""
    unread: dict[str, str] = field(default_factory=dict)
    """What could not be read in full, such as `nodes`, with the reason."""
    read_in_part: frozenset[str] = frozenset()
    """Those of `unread` that could be read in the one namespace that was asked for."""
    now: datetime = field(default_factory=lambda: datetime.now(UTC))

    @cached_property
    def pods_by_node(self) -> dict[str, list[Json]]:
        pods: dict[str, list[Json]] = {}
        for pod in self.pods:
            pods.setdefault(pod["spec"].get("nodeName", ""), []).append(pod)
        return pods

    @cached_property
    def dra_gpus_by_node(self) -> Counter[str]:
        return self._devices_by_node(lambda driver: driver == _GPU_DRIVER)

    @cached_property
    def dra_nics_by_node(self) -> Counter[str]:
        return self._devices_by_node(lambda driver: driver not in (_GPU_DRIVER, "compute-domain.nvidia.com"))

    def _devices_by_node(self, counts: Callable[[str], bool]) -> Counter[str]:
        devices = Counter[str]()
        for spec in (each["spec"] for each in self.resource_slices):
            if counts(spec.get("driver", "")):
                devices[spec.get("nodeName", "")] += len(spec.get("devices") or ())
        return devices

    def events_of(self, kind: str, thing: Json) -> list[Json]:
        """The newest first. An earlier object of the same name has events of its own."""
        about = self._events_by_object.get((kind, namespace_of(thing), name_of(thing)), ())
        uids = (None, thing["metadata"].get("uid"))
        return [event for event in about if not uids[1] or event["involvedObject"].get("uid") in uids]

    @cached_property
    def _events_by_object(self) -> dict[tuple[str, str, str], list[Json]]:
        events = defaultdict(list)
        for event in sorted(self.events, key=time_of, reverse=True):
            about = event["involvedObject"]
            events[about.get("kind"), about.get("namespace", ""), about.get("name")].append(event)
        return events


def read_cluster(api: ClusterApi, namespace: str | None = None, progress: Progress = lambda _: None) -> Snapshot:
    """`namespace` is the one to read, for an account that may not read them all."""
    lists = _Lists(api, namespace, progress)
    try:
        version = api.version()
    except RefusedError as error:
        raise ClusterUnreachableError(f"the cluster answered {error}; check --kubeconfig and --context") from None
    nodes, pods = lists.of("nodes", "node", is_namespaced=False), lists.of("pods", "pod", "status.phase!=Succeeded")
    return Snapshot(
        nodes=nodes,
        pods=[pod for pod in pods if dig(pod, "status", "phase") != "Failed"],
        failed_pods=[pod for pod in pods if dig(pod, "status", "phase") == "Failed"],
        events=[event for fields in _EVENTS for event in lists.of("events", "event", fields, most=_MOST_EVENTS)],
        daemon_sets=lists.of("DaemonSets", "apps/v1/daemonsets"),
        deployments=lists.of("Deployments", "apps/v1/deployments"),
        jobs=lists.of("Jobs", "batch/v1/jobs"),
        train_jobs=lists.of("TrainJobs", "trainer.kubeflow.org/v1alpha1/trainjobs"),
        claims=lists.of("volume claims", "persistent_volume_claim"),
        cluster_policies=lists.of("ClusterPolicies", "nvidia.com/v1/clusterpolicies", is_namespaced=False),
        scalers=lists.of("KEDA's ScaledObjects", "keda.sh/v1alpha1/scaledobjects"),
        resource_slices=lists.of("ResourceSlices", "resource.k8s.io/v1/resourceslices", is_namespaced=False),
        queued=lists.of("Kueue's Workloads", "kueue.x-k8s.io/v1beta2/workloads"),
        autoscaler_status=lists.autoscaler_status(),
        version=version,
        unread=lists.unread,
        read_in_part=frozenset(lists.read_in_part),
    )


@dataclass(frozen=True)
class _Lists:
    api: ClusterApi
    namespace: str | None
    progress: Progress
    unread: dict[str, str] = field(default_factory=dict)
    read_in_part: set[str] = field(default_factory=set)

    def of(self, what: str, kind: str, fields: str = "", *, is_namespaced: bool = True, most: int = 0) -> list[Json]:
        for namespace in (None, *([self.namespace] if self.namespace and is_namespaced else [])):
            items: list[Json] = []
            try:
                for page in self.api.pages(kind, namespace, fields):
                    items += page
                    self.progress(f"Read {len(items):,} {what}")
                    if most and len(items) >= most:
                        self.unread[what] = f"all but the first {len(items):,}"
                        break
            except RefusedError as error:
                if not error.is_absent:
                    self.unread[what] = str(error)
                continue
            if namespace and what in self.unread:
                self.unread[what] += f", outside the namespace {namespace}"
                self.read_in_part.add(what)
            return items
        return []

    def autoscaler_status(self) -> str:
        try:
            return self.api.config_map("kube-system", AUTOSCALER_STATUS).get("status", "")
        except RefusedError as error:
            if not error.is_absent:
                self.unread["the autoscaler's status"] = str(error)
            return ""
