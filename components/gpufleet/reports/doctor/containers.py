"""Why a pod that has a node does not run."""

from gpufleet.plan.trees import Json, dig
from gpufleet.reports.cluster.lifecycle import deleted_at, started_at
from gpufleet.reports.cluster.objects import condition_of, is_ready, name_of, namespace_of
from gpufleet.reports.doctor.components import COMPONENTS
from gpufleet.reports.doctor.examination import Examination
from gpufleet.reports.doctor.trouble import STARTING, Trouble, Where, last_errors, lines_of, recognised

# A driver takes minutes to build, and a large model longer to download.
_MINUTES_TO_START = {True: 15, False: 45}
_ON_THEIR_WAY = (None, "ContainerCreating", "PodInitializing")
# A container ends in these ways when its node restarts.
_WITH_ITS_NODE = ("Unknown", "ContainerStatusUnknown")
_ABOUT_THE_SANDBOX = ("FailedCreatePodSandBox", "FailedMount", "FailedAttachVolume", "NetworkNotReady")
# The kubelet tries again at least every two minutes, and so repeats an event whose cause lasts.
_MINUTES_TO_REPEAT = 3


def trouble_of_pod(pod: Json, examination: Examination, component: str | None = None) -> Trouble | None:
    """`component` is given for one of NVIDIA's pods."""
    minutes, has_failed = _MINUTES_TO_START[bool(component)], dig(pod, "status", "phase") == "Failed"
    # It was told to stop, and its successor follows.
    if examination.is_within(minutes, deleted_at(pod)):
        return STARTING
    if is_ready(pod) and not has_failed:
        return None
    who = f"The {component}" if component else "The pod"
    statuses = _statuses_of(pod)
    stuck = [
        waiting
        for each in statuses
        if (waiting := dig(each, "state", "waiting") or {}).get("reason") not in _ON_THEIR_WAY
    ]
    crashed = next(((each, end) for each in statuses if (end := _bad_end(each, is_final=has_failed))), None)
    # The events of a pod whose container has crashed may be about a pull that has since succeeded.
    events = [] if crashed else _warnings_of(pod, examination, is_stuck=bool(stuck))
    is_started = bool(statuses) and not any(dig(each, "state", "waiting") for each in statuses)
    if not (crashed or stuck or has_failed) and examination.is_within(minutes, started_at(pod)):
        current = (each for each in events if not is_started and examination.is_younger_than(_MINUTES_TO_REPEAT, each))
        known = recognised(lines_of([pod.get("status", {}), *current]), "pod")
        # NVIDIA's pods are refused a sandbox until the toolkit has set up their runtime.
        return known if known and not (component and known.code == "no-nvidia-runtime") else STARTING
    said = lines_of([pod.get("status", {}), *(crashed[1:] if crashed else ()), *(() if is_started else events), *stuck])
    if known := recognised(said, "pod"):
        return known
    if crashed:
        return _of_a_crash(pod, *crashed, examination, component)
    if stuck or has_failed:
        return Trouble("pod-failed", f"{who} cannot run.", _look_at(pod, "describe pod")).shown_by(*said[:5])
    waiting = Trouble("pod-not-ready", f"{who} has not become ready.", _look_at(pod, "describe pod"))
    return recognised(lines_of(events), "probe") or waiting.shown_by(*lines_of(events)[:3])


def _statuses_of(pod: Json) -> list[Json]:
    return [*(dig(pod, "status", "initContainerStatuses") or []), *(dig(pod, "status", "containerStatuses") or [])]


def _warnings_of(pod: Json, examination: Examination, *, is_stuck: bool) -> list[Json]:
    """Without those about a step that the pod has since passed."""
    has_a_sandbox = (
        is_stuck
        or condition_of(pod, "PodReadyToStartContainers").get("status") == "True"
        or any(dig(each, "state", "running") for each in _statuses_of(pod))
    )
    passed = ("FailedScheduling", "FailedScaleUp", *(_ABOUT_THE_SANDBOX if has_a_sandbox else ()))
    events = examination.cluster.events_of("Pod", pod)
    return [each for each in events if each["type"] == "Warning" and each.get("reason") not in passed]


def _bad_end(status: Json, *, is_final: bool) -> Json | None:
    """How a container that is not ready last failed. `is_final` says that it will not be started again."""
    end = dig(status, "state", "terminated") or dig(status, "lastState", "terminated")
    if not end or status.get("ready"):
        return None
    waits_for = dig(status, "state", "waiting", "reason")
    # A container that has run waits for init containers again only in a new sandbox, as after a reboot.
    is_restarting = not is_final and (end.get("reason") in _WITH_ITS_NODE or waits_for == "PodInitializing")
    is_harmless = end.get("exitCode") == 0 or is_restarting
    return None if is_harmless and waits_for != "CrashLoopBackOff" else dict(end)


def _of_a_crash(pod: Json, status: Json, end: Json, examination: Examination, component: str | None) -> Trouble:
    container, is_over = status["name"], bool(dig(status, "state", "terminated"))
    kind = f"{component or status.get('image')} {container} {end.get('exitCode')}"
    log = examination.log(pod, container, kind, previous=not is_over) or end.get("message", "").splitlines()
    places: tuple[Where, ...] = ("nvidia-log", "workload-log", "pod") if component else ("workload-log",)
    cause = (
        f"{f'The {component}' if component else f'The container {container}'} fails, with status {end.get('exitCode')}."
    )
    fix = _look_at(pod, "logs") + f" --container {container}" + ("" if is_over else " --previous")
    code = COMPONENTS[component].failure_code if component else "container-failed"
    return recognised(log, *places) or Trouble(code, cause, fix).shown_by(*last_errors(log) or lines_of([end]))


def _look_at(pod: Json, verb: str) -> str:
    return f"Run: kubectl --namespace {namespace_of(pod)} {verb} {name_of(pod)}"
