"""Whether each workload that a stack declares is there and runs, with the diagnosis of its pods."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from gpufleet.plan.bundles import Manifest, Release
from gpufleet.plan.pool import PoolPlan
from gpufleet.plan.trees import Json, dig
from gpufleet.plan.workloads import OURS, WorkloadPlan
from gpufleet.reports.cluster.objects import condition_of, is_ready, labels_of, name_of, namespace_of, reference_to
from gpufleet.reports.cluster.snapshot import Snapshot
from gpufleet.reports.doctor.controllers import trouble_making_pods
from gpufleet.reports.doctor.diagnosis import Diagnosis
from gpufleet.reports.doctor.trouble import STARTING, Trouble, lines_of

Status = Literal["ok", "finished", "waiting", "starting", "not-checked", "broken"]
_OF_A_HUB = ("hub", "proxy")
# The later pods of a job wait like this by design, while its first ones run.
_THEIR_TURN = ("no-free-gpu", "pool-at-maximum")


@dataclass(frozen=True)
class WorkloadState:
    status: Status
    troubles: Sequence[tuple[str, Trouble]] = ()
    """Each with the object that has it."""


def verify_workload(plan: WorkloadPlan, diagnosis: Diagnosis) -> WorkloadState:
    cluster, (kind, namespace, names) = diagnosis.cluster, _declared_by(plan)
    what, listed = {
        "Deployment": ("Deployments", cluster.deployments),
        "Job": ("Jobs", cluster.jobs),
        "TrainJob": ("TrainJobs", cluster.train_jobs),
    }[kind]
    live = [each for each in listed if namespace_of(each) == namespace and name_of(each) in names]
    pods = [pod for pod in cluster.pods if _is_its_own(pod, plan, namespace)]
    if len(live) < len(names) and what in cluster.unread:
        return WorkloadState("not-checked")
    if missing := [name for name in names if name not in map(name_of, live)]:
        absent = Trouble(
            "workload-missing", f"The stack declares this {kind}, and the cluster lacks it.", "Run pulumi up --refresh."
        )
        return WorkloadState("broken", [(f"{kind.lower()}/{namespace}/{missing[0]}", absent), *diagnosis.of_pods(pods)])
    refused = [
        (reference_to(kind.lower(), each), trouble)
        for each in live
        if (trouble := trouble_making_pods(kind, each, cluster))
    ]
    if kind == "Deployment":
        return _of_servers(live, [*refused, *diagnosis.of_pods(pods)])
    if ended := _of_an_ended_run(
        kind, live[0], [pod for pod in cluster.failed_pods if _is_its_own(pod, plan, namespace)], diagnosis
    ):
        return ended
    if dig(live[0], "spec", "suspend"):
        return WorkloadState("waiting")
    takes_turns = kind == "Job" and any(map(is_ready, pods))
    troubles = [
        each for each in (*refused, *diagnosis.of_pods(pods)) if not (takes_turns and each[1].code in _THEIR_TURN)
    ]
    if any(trouble is not STARTING for _, trouble in troubles):
        return WorkloadState("broken", troubles)
    # A test has proved nothing until it ends.
    return WorkloadState("starting" if troubles or not pods or plan.is_a_test else "ok")


def _declared_by(plan: WorkloadPlan) -> tuple[str, str, Sequence[str]]:
    """The kind, the namespace and the names of the objects that make its pods."""
    if plan.is_hub:
        return "Deployment", next(each.namespace for each in plan.bundle if isinstance(each, Release)), _OF_A_HUB
    item = next(
        each
        for each in plan.bundle
        if isinstance(each, Manifest) and each.kind in ("Deployment", "Job", "TrainJob") and not each.patch
    )
    return item.kind, item.namespace, [item.name]


def _is_its_own(pod: Json, plan: WorkloadPlan, namespace: str) -> bool:
    if namespace_of(pod) != namespace:
        return False
    labels = labels_of(pod)
    if plan.is_hub:
        return labels.get("app") == "jupyterhub" and labels.get("component") in _OF_A_HUB
    is_labelled = {"app.kubernetes.io/name": plan.name, **OURS}.items() <= labels.items()
    return is_labelled or labels.get("jobset.sigs.k8s.io/jobset-name") == plan.name


def _of_servers(deployments: Sequence[Json], troubles: Sequence[tuple[str, Trouble]]) -> WorkloadState:
    if any(trouble is not STARTING for _, trouble in troubles):
        return WorkloadState("broken", troubles)
    for each in deployments:
        if (ready := dig(each, "status", "readyReplicas") or 0) < (wanted := each["spec"].get("replicas", 1)):
            short = Trouble("replicas-missing", "Not all of its replicas are ready.", "Run verify with --wait.")
            return WorkloadState(
                "broken", [(reference_to("deployment", each), short.shown_by(f"{ready} of {wanted} are ready"))]
            )
    return WorkloadState("ok")


def _of_an_ended_run(kind: str, run: Json, failed_pods: Sequence[Json], diagnosis: Diagnosis) -> WorkloadState | None:
    if condition_of(run, "Complete").get("status") == "True":
        return WorkloadState("finished")
    if (failure := condition_of(run, "Failed")).get("status") != "True":
        return None
    failed = Trouble(
        "run-failed",
        "The run has failed.",
        "Cure the cause. Then edit the run, or delete it and run pulumi up --refresh.",
    )
    return WorkloadState(
        "broken",
        [*diagnosis.of_pods(failed_pods), (reference_to(kind.lower(), run), failed.shown_by(*lines_of([failure])))],
    )


def waiting_for(pools: Sequence[PoolPlan], cluster: Snapshot) -> list[Json]:
    """Anyone's pods that have no node yet, and that select one of these pools."""
    waiting = cluster.pods_by_node.get("", ())
    return [
        pod for pod in waiting if any(pool.is_selected_by(dig(pod, "spec", "nodeSelector") or {}) for pool in pools)
    ]
