"""The diagnosis of a cluster: each node's and each stuck pod's earliest cause, with equal causes folded."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from gpufleet.plan.trees import Json, dig
from gpufleet.reports.cluster.lifecycle import is_leaving
from gpufleet.reports.cluster.objects import (
    condition_of,
    gpus_asked_by,
    has_a_gpu,
    is_ready,
    may_hide_a_gpu,
    name_of,
    namespace_of,
    reference_to,
    time_of,
)
from gpufleet.reports.doctor.components import CONTROLLERS, component_of
from gpufleet.reports.doctor.containers import trouble_of_pod
from gpufleet.reports.doctor.controllers import troubles_of_controllers
from gpufleet.reports.doctor.examination import Examination
from gpufleet.reports.doctor.metrics import series_lacking
from gpufleet.reports.doctor.nodes import trouble_of_node
from gpufleet.reports.doctor.policies import blind_policies, unready_policies
from gpufleet.reports.doctor.scheduling import Scheduling
from gpufleet.reports.doctor.trouble import STARTING, Trouble

# On a broken node, these say no more than that the node is broken.
_FOLLOW_FROM_THE_NODE = {
    *("starting", "pod-not-ready", "pod-failed", "no-nvidia-runtime", "admission-no-healthy-device"),
    *("cuda-no-device", "cuda-no-library", "cuda-device-unavailable", "nccl-timeout"),
}


@dataclass(frozen=True)
class Problem:
    trouble: Trouble
    objects: tuple[str, ...]
    """All that have this trouble. The evidence is the first one's."""

    def as_json(self) -> Json:
        trouble = self.trouble
        about = {"code": trouble.code, "object": self.objects[0], "others": list(self.objects[1:])}
        return about | {"cause": trouble.cause, "evidence": list(trouble.evidence), "fix": trouble.fix}


class Diagnosis:
    """It asks the cluster for logs and metrics as it goes, so use it while connected."""

    def __init__(self, examination: Examination, nodes: Iterable[Json] | None = None) -> None:
        """`nodes` are those that should have GPUs. Default: every node that shows one."""
        self.examination, self.cluster = examination, examination.cluster
        with_gpus = filter(has_a_gpu, self.cluster.nodes) if nodes is None else nodes
        self.nodes = [node for node in with_gpus if not is_leaving(node)]

    def problems(self, namespace: str | None = None) -> list[Problem]:
        """`namespace` limits the workloads that count."""
        self._leave_out_what_may_have_gpus(namespace)
        pods = (pod for pod in (*self.cluster.pods, *self.recent_failures) if self._counts(pod, namespace))
        early = [*troubles_of_controllers(self.cluster, namespace), *blind_policies(self.examination), *self.of_nodes()]
        return self.folded([*early, *(() if early else unready_policies(self.examination)), *self.of_pods(pods)])

    def of_nodes(self) -> Iterator[tuple[str, Trouble]]:
        return ((f"node/{name}", trouble) for name, trouble in self._broken_nodes.items())

    def of_pods(self, pods: Iterable[Json]) -> Iterator[tuple[str, Trouble]]:
        for pod in pods:
            if not pod["metadata"].get("deletionTimestamp") and (trouble := self._trouble_of(pod)):
                yield reference_to("pod", pod), trouble

    def folded(self, troubles: Iterable[tuple[str, Trouble]]) -> list[Problem]:
        """What is still starting is no problem, and is listed as not checked."""
        alike: dict[tuple[str, str], tuple[Trouble, list[str]]] = {}
        for reference, trouble in troubles:
            if trouble is STARTING:
                self.examination.leave_out("Still starting", reference)
            else:
                alike.setdefault((trouble.code, trouble.cause), (trouble, []))[1].append(reference)
        return [Problem(trouble, tuple(dict.fromkeys(objects))) for trouble, objects in alike.values()]

    @cached_property
    def recent_failures(self) -> list[Json]:
        """A failed pod stays until it is deleted. It counts for a day, or an hour if another does its work."""
        done = {
            each["metadata"].get("uid")
            for each in self.cluster.jobs
            if condition_of(each, "Complete").get("status") == "True"
        }
        served = {_owner_of(pod) for pod in self.cluster.pods if is_ready(pod)}
        return [
            pod
            for pod in self.cluster.failed_pods
            if not ((owner := _owner_of(pod)) and owner in done)
            and self.cluster.now - _end_of(pod) < timedelta(hours=1 if owner and owner in served else 24)
        ]

    @cached_property
    def _broken_nodes(self) -> dict[str, Trouble]:
        pods = (pod for node in self.nodes for pod in self.cluster.pods_by_node.get(name_of(node), ()))
        exporters = {
            pod["spec"]["nodeName"]: pod for pod in pods if component_of(pod) == "DCGM exporter" and is_ready(pod)
        }
        metrics = self.examination.metrics(list(exporters.values()))
        troubles = {}
        for node in self.nodes:
            if (name := name_of(node)) not in exporters:
                self.examination.leave_out(
                    "Without a DCGM exporter, could not look for XIDs or licences", f"node/{name}"
                )
            for series in series_lacking(metrics[name], node) if name in metrics else ():
                self.examination.leave_out(f"DCGM's metrics lack {series}", f"node/{name}")
            troubles[name] = trouble_of_node(node, metrics.get(name, ()), self.examination)
        return {name: trouble for name, trouble in troubles.items() if trouble}

    @cached_property
    def _scheduling(self) -> Scheduling:
        return Scheduling(self.examination, self._broken_nodes)

    def _leave_out_what_may_have_gpus(self, namespace: str | None) -> None:
        for node in filter(may_hide_a_gpu, self.cluster.nodes):
            self.examination.leave_out(
                "Without NFD's labels, could not tell if it has a GPU", reference_to("node", node)
            )
        for pod in self.cluster.pods:
            is_by_dra = pod["spec"].get("resourceClaims") and not gpus_asked_by(pod)
            if is_by_dra and not is_ready(pod) and namespace in (None, namespace_of(pod)):
                self.examination.leave_out("Not ready, and asks for devices through DRA", reference_to("pod", pod))

    def _trouble_of(self, pod: Json) -> Trouble | None:
        if not (node := pod["spec"].get("nodeName")) and dig(pod, "status", "phase") != "Failed":
            return self._scheduling.trouble_of(pod)
        own = trouble_of_pod(pod, self.examination, component_of(pod))
        return self._broken_nodes.get(node, own) if own and own.code in _FOLLOW_FROM_THE_NODE else own

    def _counts(self, pod: Json, namespace: str | None) -> bool:
        component = component_of(pod)
        return component in CONTROLLERS or (
            not component and namespace in (None, namespace_of(pod)) and bool(gpus_asked_by(pod))
        )


def _owner_of(pod: Json) -> str | None:
    return next((each["uid"] for each in pod["metadata"].get("ownerReferences", ())), None)


def _end_of(pod: Json) -> datetime:
    changes = (each.get("lastTransitionTime") for each in dig(pod, "status", "conditions") or ())
    return max([time_of(pod), *map(datetime.fromisoformat, filter(None, changes))])
