"""`doctor` tells a node that arrives, changes or leaves from one that is broken."""

import pytest

from tests.support.fake_cluster import GPU, ago, crashing, node, pending, pod, since, taint

DRIVER, PLUGIN, EXPORTER = "nvidia-driver-daemonset-a", "nvidia-device-plugin-daemonset-a", "nvidia-dcgm-exporter-a"
STATE, DEPLOY, SLICE = "nvidia.com/mig.config.state", "nvidia.com/gpu.deploy.device-plugin", "nvidia.com/mig-3g.40gb"
CILIUM, LEAVING = taint("node.cilium.io/agent-not-ready"), taint("ToBeDeletedByClusterAutoscaler")
NONE_LEFT = {"offers": {GPU: 0}, "has": {GPU: 8}}
ONLY_SLICES = {"offers": {GPU: 0, SLICE: 2}, "has": {GPU: 7, SLICE: 2}}
NOT_READY = {"metadata": {"name": "p"}, "status": {"state": "notReady"}}
BLIND = {
    "metadata": {"name": "p"},
    "status": {"state": "ready", "conditions": [{"type": "Ready", "reason": "NoGPUNodes", "status": "True"}]},
}


def on(a_node, *pods, **others):
    return {"nodes": [a_node], "pods": list(pods), **others}


def changing(label, value, minutes):
    changed = node(**NONE_LEFT, labels={label: value})
    fields = {"f:metadata": {"f:labels": {f"f:{label}": {}}}}
    changed["metadata"]["managedFields"] = [{"time": ago(0)}, {"time": ago(minutes), "fieldsV1": fields}]
    return changed


def discovered(replicas):
    labels = {"gpu.product": "A100", "gpu.count": "8", "gpu.replicas": replicas, "mig-3g.40gb.count": "2"}
    return {f"nvidia.com/{key}": value for key, value in labels.items()}


CASES = {
    "new and not Ready": (on(node(offers={}, ready="False", age=1), pending()), ["starting"]),
    "new without a plugin": (on(node(offers={}, age=14)), ["starting"]),
    "no longer new": (on(node(offers={}, age=16)), ["no-device-plugin"]),
    "new with a startup taint": (on(node(taints=[CILIUM], age=1), pending()), ["starting"]),
    "a startup taint that stays": (on(node(taints=[CILIUM]), pending()), ["untolerated-taint"]),
    "new with a driver that crashes": (on(node(offers={}, age=5), crashing(DRIVER)), ["driver-failed"]),
    "new and short of a GPU": (on(node(offers={GPU: 3}, has={GPU: 4}, age=5)), ["gpu-withdrawn"]),
    "back from a reboot": (on(since(1, node(**NONE_LEFT))), ["starting"]),
    "just lost": (on(since(1, node(ready="Unknown"))), ["node-not-ready"]),
    "rebooting for MIG": (on(since(1, node(ready="Unknown", labels={STATE: "rebooting"}))), ["starting"]),
    "a MIG change": (on(node(**NONE_LEFT, labels={STATE: "pending"})), ["starting"]),
    "a MIG change that never ends": (on(changing(STATE, "pending", 60)), ["change-stuck"]),
    "a driver upgrade": (on(changing(DEPLOY, "paused-for-driver-upgrade", 5)), ["starting"]),
    "one that fails": (on(changing(DEPLOY, "paused-for-driver-upgrade", 5), crashing(DRIVER)), ["driver-failed"]),
    "a plugin that starts": (on(node(**NONE_LEFT), pod(PLUGIN, waiting="PodInitializing")), ["starting"]),
    "an exporter that starts": (on(node(**NONE_LEFT), pod(EXPORTER, waiting="PodInitializing")), ["gpu-withdrawn"]),
    "whole GPUs lost beside slices": (on(node(**ONLY_SLICES), pod(PLUGIN)), ["gpu-withdrawn"]),
    "whole GPUs lost, and still labelled": (on(node(**ONLY_SLICES, labels=discovered("1"))), ["gpu-withdrawn"]),
    "whole GPUs that were partitioned": (on(node(**ONLY_SLICES, labels=discovered("0"))), []),
    "whole GPUs of the last plugin": (on(node(**ONLY_SLICES), since(2, pod(PLUGIN))), ["starting"]),
    "GPUs that sharing renamed": (on(node(offers={f"{GPU}.shared": 4}, has={GPU: 1, f"{GPU}.shared": 4})), []),
    "a policy and a new node": (on(node(age=1), clusterpolicies=[NOT_READY]), ["starting"]),
    "a policy and a node that leaves": (on(node(taints=[LEAVING]), clusterpolicies=[NOT_READY]), ["starting"]),
    "a policy and a pod that starts": (
        on(node(), pod(EXPORTER, waiting="ContainerCreating"), clusterpolicies=[NOT_READY]),
        ["starting"],
    ),
    "a policy that is yet to see a node": (on(node(age=1), clusterpolicies=[BLIND]), ["starting"]),
    "a policy that never saw it": (on(node(), clusterpolicies=[BLIND]), ["operator-sees-no-gpu"]),
}


@pytest.mark.parametrize("name", CASES)
def test_a_node_is_given_time_and_no_more(name, verdicts):
    answers, expected = CASES[name]
    assert verdicts(answers) == expected
