"""`doctor` tells a pod that starts, restarts or stops from one that is stuck."""

import pytest

from tests.support.fake_cluster import GPU, ago, deleted, event, node, pod, since

DRIVER, PLUGIN, ONE = "nvidia-driver-daemonset-a", "nvidia-device-plugin-daemonset-a", {GPU: 1}
NO_RUNTIME, NO_SECRET = 'no runtime for "nvidia" is configured', 'secret "a" not found'
REBOOT = {"exitCode": 255, "reason": "Unknown"}


def old(name, state, asks=None, phase="Running", **others):
    """A pod of last week that is not ready."""
    containers = [{"name": "main", "ready": False, "state": state, **others}]
    status = {"phase": phase, "conditions": [{"type": "Ready", "status": "False"}], "containerStatuses": containers}
    return pod(name, asks=asks, age=10_000, status=status)


def mounting(event_age, waiting="ContainerCreating"):
    events = [event("w", "FailedMount", NO_SECRET, age=event_age)]
    return {"pods": [pod("w", asks=ONE, waiting=waiting, age=20)], "events": events}


def without_a_runtime(age):
    events = [event(PLUGIN, "FailedCreatePodSandBox", NO_RUNTIME)]
    return {"nodes": [node(offers={})], "pods": [pod(PLUGIN, waiting="PodInitializing", age=age)], "events": events}


def rebooted(minutes, end=REBOOT):
    return {"pods": [since(minutes, pod(DRIVER, waiting="PodInitializing", ended=end, age=10_000))]}


LOADING = {"running": {"startedAt": ago(1)}}
REFUSED = {
    "phase": "Failed",
    "reason": "Evicted",
    "message": "Pod was rejected: The node had condition: [DiskPressure].",
}
CASES = {
    "refused by a node under pressure": ({"pods": [pod("w", asks=ONE, status=REFUSED)]}, "evicted"),
    "a runtime that is not there yet": (without_a_runtime(4), "starting"),
    "a runtime that never came": (without_a_runtime(20), "no-nvidia-runtime"),
    "a Secret that was missing": (mounting(10), "starting"),
    "a Secret that is missing": (mounting(1), "missing-secret"),
    "a later step that fails": (mounting(1, "RunContainerError"), "pod-failed"),
    "a driver after a crash of its node": (rebooted(1), "starting"),
    "a driver after an orderly reboot": (rebooted(1, {"exitCode": 143, "reason": "Error"}), "starting"),
    "a driver long after a reboot": (rebooted(20), "pod-not-ready"),
    "a model that loads again": (
        {"pods": [since(1, old("w", LOADING, ONE, lastState={"terminated": REBOOT}))]},
        "starting",
    ),
    "a container that is yet to restart": ({"pods": [since(1, old("w", {"terminated": REBOOT}, ONE))]}, "starting"),
    "one that will not": ({"pods": [since(1, old("w", {"terminated": REBOOT}, ONE, "Failed"))]}, "container-failed"),
    "a plugin that stops": ({"pods": [deleted(0, old(PLUGIN, {"terminated": {"exitCode": 143}}))]}, "starting"),
    "a plugin that never goes": (
        {"pods": [deleted(60, old(PLUGIN, {"terminated": {"exitCode": 143}}))]},
        "device-plugin-failed",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_a_pod_is_given_time_and_no_more(name, verdicts):
    answers, expected = CASES[name]
    assert verdicts(answers) == [expected]
