"""`gpufleet doctor`, and `verify`'s use of it. The texts are those that the programs print."""

import json
import re

import pytest

from gpufleet.catalog.tables import table
from gpufleet.reports.doctor.credentials import masked
from tests.support.fake_cluster import GPU, crashing, event, fake_cluster, node, pending, pod
from tests.support.stacks import GKE, write_stack

DRIVER, PLUGIN, EXPORTER = "nvidia-driver-daemonset-a", "nvidia-device-plugin-daemonset-a", "nvidia-dcgm-exporter-a"
ONE = {GPU: 1}
SOLD_OUT = "Node scale up in zones us-central1-a associated with this pod failed: GCE out of resources."
BACKOFF = """
nodeGroups:
- name: aks-gpu-vmss
  scaleUp: {status: Backoff, backoffInfo: {errorMessage: exceeding approved Cores quota}}
"""
TAINT = {"key": "team", "value": "ml", "effect": "NoSchedule"}
EVICTED = {"phase": "Failed", "reason": "Evicted", "message": "The node was low on resource: ephemeral-storage."}


def metric(name, value):
    return {"pods": [pod(EXPORTER)], f"{EXPORTER}:9400/proxy/metrics": f'DCGM_FI_DEV_{name}{{gpu="0"}} {value}\n'}


@pytest.fixture
def run(tmp_path, gpufleet):
    def ask(answers, *command):
        with fake_cluster(tmp_path, {"nodes": [node()], "pods": [], **answers}) as (kubeconfig, ask.requests):
            return gpufleet(*command, "--kubeconfig", kubeconfig)

    return ask


@pytest.fixture
def doctor(run):
    return lambda answers, *options: json.loads(run(answers, "doctor", "--json", *options).out)


BROKEN = {
    "gpu-sold-out": {"nodes": [], "pods": [pending()], "events": [event("p", "FailedScaleUp", SOLD_OUT)]},
    "gpu-quota": {"pods": [pending()], "cluster-autoscaler-status": {"data": {"status": BACKOFF}}},
    "no-free-gpu": {"pods": [pending(), pod("busy", asks=ONE)]},
    "untolerated-taint": {"nodes": [node(taints=[TAINT])], "pods": [pending()]},
    "gpu-not-on-any-node": {"nodes": [node(offers={"nvidia.com/mig-1g.10gb": 7})], "pods": [pending()]},
    "driver-secure-boot": {
        "nodes": [node(offers={})],
        "pods": [pod(PLUGIN, waiting="PodInitializing", age=60), crashing(DRIVER), pending()],
        f"{DRIVER}/log": "Unable to determine if Secure Boot is enabled\nmodprobe: Key was rejected by service",
    },
    "driver-failed": {"pods": [crashing(DRIVER)], f"{DRIVER}/log": "starting\nERROR: something new\nbye"},
    "mig-layout-unknown": {
        "nodes": [node(labels={"nvidia.com/mig.config.state": "failed"})],
        "pods": [pod("nvidia-mig-manager-a")],
        "nvidia-mig-manager-a/log": "level=fatal msg=selected mig-config not present: all-9g",
    },
    "xid": {
        "nodes": [node(offers=ONE, has={GPU: 2})],
        "pods": [pod(PLUGIN)],
        f"{PLUGIN}/log": "XidCriticalError: Xid=79 on Device=GPU-1",
    },
    "gpu-withdrawn": {"nodes": [node(offers=ONE, has={GPU: 2})]},
    "gpu-lost": {"nodes": [node(labels={"nvidia.com/gpu.count": "2"})]},
    "row-remap-failed": metric("ROW_REMAP_FAILURE", 1),
    "vgpu-unlicensed": {
        "nodes": [node(labels={"nvidia.com/vgpu.present": "true"})],
        **metric("VGPU_LICENSE_STATUS", 0),
    },
    "gpu-fault": {"nodes": [node(conditions=[{"type": "AcceleratedHardwareReady", "status": "False"}])]},
    "node-not-ready": {"nodes": [node(ready="Unknown")]},
    "no-device-plugin": {"nodes": [node(offers={})]},
    "taint-blocks-nvidia": {"nodes": [node(offers={}, taints=[TAINT])], "daemonsets": [{"metadata": {"name": PLUGIN}}]},
    "critical-pods-need-quota": {
        "daemonsets": [{"metadata": {"name": PLUGIN, "namespace": "default"}}],
        "events": [event(PLUGIN, "FailedCreate", "insufficient quota to match these scopes", "DaemonSet")],
    },
    "operator-not-ready": {"clusterpolicies": [{"metadata": {"name": "p"}, "status": {"state": "notReady"}}]},
    "evicted": {"pods": [pod("e", asks=ONE, status=EVICTED)]},
    "cuda-out-of-memory": {"pods": [crashing("w", asks=ONE)], "w/log": "torch.OutOfMemoryError: CUDA out of memory."},
    "image-not-found": {
        "pods": [pod("w", asks=ONE, waiting="ImagePullBackOff")],
        "events": [event("w", "Failed", 'Failed to pull image "a:1": not found')],
    },
    "pod-not-ready": {"pods": [pod("w", asks=ONE, waiting="ContainerCreating", age=60)]},
}
SOUND = {
    "running": {"pods": [pod(DRIVER), pod(PLUGIN), pod("w", asks=ONE), crashing("no-gpu")]},
    "a program's XID": metric("XID_ERRORS", 31),
    "no vGPU": metric("VGPU_LICENSE_STATUS", 0),
    "a driver that builds": {
        "nodes": [node(offers={})],
        "pods": [pod(DRIVER, waiting="PodInitializing"), crashing(PLUGIN), pending()],
    },
    "a pool that grows": {
        "nodes": [],
        "pods": [pending()],
        "events": [event("p", "TriggeredScaleUp", "0->1", type_="Normal")],
    },
    "last week's eviction": {"pods": [pod("e", asks=ONE, status=EVICTED, age=10_000)]},
    "a plugin on a node without a GPU": {"pods": [crashing(PLUGIN, "cpu")]},
    "a node that leaves": {"nodes": [node(ready="False", taints=[TAINT | {"key": "ToBeDeletedByClusterAutoscaler"}])]},
}


@pytest.mark.parametrize("code", BROKEN)
def test_only_the_earliest_cause_is_reported(code, doctor):
    (problem,) = doctor(BROKEN[code])["problems"]
    assert (problem["code"], bool(problem["cause"] and problem["fix"])) == (code, True)


@pytest.mark.parametrize("name", SOUND)
def test_a_healthy_cluster_has_no_problem(name, run):
    result = run(SOUND[name], "doctor")
    assert (result.status, result.out.splitlines()[-1].startswith("No problem found")) == (0, True)


def test_evidence_says_what_an_xid_means_and_shows_an_unknown_failures_errors(doctor):
    assert "fallen off the bus" in doctor(metric("XID_ERRORS", 79))["problems"][0]["cause"]
    assert doctor(BROKEN["driver-failed"])["problems"][0]["evidence"] == ["ERROR: something new"]
    assert doctor(BROKEN["driver-secure-boot"])["problems"][0]["others"] == ["pod/default/p"]


def test_one_cause_on_many_nodes_is_one_problem_and_few_requests(doctor, run):
    names = [f"n{number}" for number in range(200)]
    answers = {
        "nodes": [node(name, offers={}) for name in names],
        "pods": [crashing(f"{DRIVER}{name}", name) for name in names],
        "log": "Could not resolve Linux kernel version",
    }
    report = doctor(answers)
    (problem,) = report["problems"]
    assert (problem["code"], len(problem["others"]), len(run.requests) < 40) == ("driver-no-kernel-headers", 199, True)
    assert "189 others" in " ".join(report["notChecked"])


def test_only_the_pods_of_the_namespace_are_counted(run):
    elsewhere = pod("b", asks=ONE)
    elsewhere["metadata"]["namespace"] = "other"
    answers = {"pods": [pod("a", asks=ONE), elsewhere]}
    assert "2 GPU pods" in run(answers, "doctor").out
    assert "1 GPU pod." in run(answers, "doctor", "--namespace", "other").out


def test_a_namespace_without_pods_can_be_looked_at(run):
    assert run({"nodes": 403, "v1/pods": 403, "default/pods": []}, "doctor", "--namespace", "default").status == 0


def test_what_may_not_be_read_is_said(doctor, run):
    answers = {"nodes": 403, "v1/pods": 403, "default/pods": [crashing("w", asks=ONE)], "log": 403}
    assert run(answers, "doctor").status == 2
    report = doctor(answers, "--namespace", "default")
    assert [each["code"] for each in report["problems"]] == ["container-failed"]
    assert [re.match(r"Could not read (nodes|pods|a log)", each)[1] for each in report["notChecked"]] == [
        "nodes",
        "pods",
        "a log",
    ]
    assert "in what could be checked" in run({"events": 403}, "doctor").out


@pytest.mark.parametrize("path", ["version", "scaledobjects", "cluster-autoscaler-status"])
@pytest.mark.parametrize("answer", ["<html>Sign in</html>", "[]"])
def test_an_answer_that_is_not_the_apis_is_refused_in_one_line(path, answer, run):
    result = run({path: answer}, "doctor")
    assert (result.status, "not a Kubernetes API server's" in result.err) == (2, True)


def test_kubectl_is_pointed_at_the_same_kubeconfig(run, tmp_path):
    assert f"export KUBECONFIG={tmp_path / 'kubeconfig'}" in run(BROKEN["driver-failed"], "doctor").out


def test_a_log_stays_text_and_keeps_its_secrets(run):
    log = "\x1b[2Jerror: 401 with hf_abcdefghijklmnopqrstuvwxyz at https://ada:hunter2@example.com"
    out = run({"pods": [crashing("w", asks=ONE)], "log": log}, "doctor").out
    assert ("\x1b" in out, "hunter2" in out, "abcdefgh" in out, "example.com" in out) == (False, False, False, True)


@pytest.mark.parametrize(
    "line",
    [
        "HF_TOKEN=hunter2",
        '{"api_key": "hunter2 two"}',
        "Authorization: Bearer hunter2hunter2",
        "--password hunter2",
        "https://a/b?sv=1&sig=hunter2",
        "\x1b[31mtoken\x1b[0m=hunter2",
        "\x1b[1mhf_hunter2hunter2hunter2",
        "Command '['vllm', '--api-key', 'hunter2']' returned 1",
        r'"args": "[\"--password\",\"a hunter2\"]"',
        "--password 'a hunter2'",
        "Authorization: Token hunter2",
        "{'authorization': 'Token hunter2'}",
        '{"auth":"hunter2"}',
        "Server=a;Pwd=hunter2",
        "WANDB_KEY=hunter2",
        "postgres://ada:p@hunter2@db/x",
        "s3://ada:ab/hunter2@bucket",
    ],
)
def test_credentials_are_masked(line):
    assert "hunter2" not in masked(line)


@pytest.mark.parametrize(
    "line",
    [
        "unauthorized: authentication required",
        "author=ada num_key_value_heads=8 KeyError: 'a'",
        "https://example.com:5000/app@sha256:abc",
        "https://example.com/@ada",
    ],
)
def test_what_is_no_credential_stays(line):
    assert masked(line) == line


def test_every_signal_has_a_pattern_that_matches_no_empty_line_and_a_source():
    assert [each["code"] for each in table("signals") if re.search(each["pattern"], "") or not each["source"]] == []


def thing(name, condition=None, **status):
    conditions = [{"type": condition, "status": "True"}] if condition else []
    return {
        "metadata": {"name": name, "namespace": "default"},
        "spec": {},
        "status": {"conditions": conditions, **status},
    }


OWN = {"app.kubernetes.io/name": "w", "app.kubernetes.io/part-of": "gpufleet"}
JOB, SERVICE, RUN = ({"kind": kind, "image": "a"} for kind in ("job", "service", "training"))


@pytest.mark.parametrize(
    ("workload", "answers", "state", "codes"),
    [
        (JOB, {"jobs": []}, "broken", ["workload-missing"]),
        (JOB, {"jobs": 403}, "not-checked", []),
        (JOB, {"jobs": [thing("w", "Complete")]}, "finished", []),
        (
            JOB,
            {"jobs": [thing("w", "Failed")], "pods": [pod("w-1", asks=ONE, labels=OWN, status=EVICTED)]},
            "broken",
            ["evicted", "run-failed"],
        ),
        (JOB, {"jobs": [thing("w")], "pods": [pod("w-1", labels=OWN), pending(labels=OWN)]}, "ok", []),
        (
            JOB,
            {"jobs": [thing("w")], "pods": [pending(labels=OWN)], "events": [event("p", "FailedScaleUp", SOLD_OUT)]},
            "broken",
            ["gpu-sold-out"],
        ),
        ({"kind": "smoke-test"}, {"jobs": [thing("w")], "pods": [pod("w-1", labels=OWN)]}, "starting", []),
        (SERVICE, {"deployments": [thing("w", readyReplicas=1)]}, "ok", []),
        (SERVICE, {"deployments": [thing("w")]}, "broken", ["replicas-missing"]),
        (
            RUN,
            {"trainjobs": [thing("w")], "pods": [crashing("r", labels={"jobset.sigs.k8s.io/jobset-name": "w"})]},
            "broken",
            ["container-failed"],
        ),
        (
            {"kind": "notebook", "namespace": "default"},
            {"deployments": [thing("hub", readyReplicas=1)]},
            "broken",
            ["workload-missing"],
        ),
    ],
)
def test_verify_covers_every_kind_of_workload(workload, answers, state, codes, run, tmp_path):
    stack = write_stack(tmp_path, {"cluster": GKE, "pools": {"p": {"gpu": "l4"}}, "workloads": {"w": workload}})
    result = run({"nodes": [], **answers}, "verify", stack, "--json")
    report = json.loads(result.out)
    assert (list(report["workloads"].values()), [each["code"] for each in report["problems"]]) == (
        [{"status": state}],
        codes,
    )
    assert result.status == bool(codes)
