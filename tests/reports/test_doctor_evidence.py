"""What `doctor` takes as evidence of a GPU, of a device plugin and of health."""

import pytest

from gpufleet.reports.cluster.objects import gpu_resources, gpus_asked_by
from gpufleet.reports.cluster.snapshot import Snapshot
from tests.support.fake_cluster import GPU, crashing, event, node, pending, pod, taint

NIC, PLUGIN, EXPORTER = "nvidia.com/mlnxnics", "nvidia-device-plugin-a", "nvidia-dcgm-exporter-a"
OF_A_POOL = {"nvidia.com/gpu.present": "", "gpufleet/pool": "p"}


def container(gpus, **others):
    return {"resources": {"limits": {GPU: gpus}}, **others}


def devices(driver):
    return {"spec": {"driver": driver, "nodeName": "n", "devices": [{"name": "a"}]}}


def job(suspended):
    template = {"spec": {"containers": [container(1)]}}
    status = {"conditions": [{"type": "Suspended", "status": suspended}]}
    return {
        "jobs": [{"metadata": {"name": "j", "namespace": "default"}, "spec": {"template": template}, "status": status}],
        "events": [event("j", "FailedCreate", "exceeded quota: q", "Job")],
    }


def test_only_gpus_are_counted():
    gpus = ["gpu", "gpu.shared", "mig-1g.10gb", "mig-1g.10gb.shared", "GRID_T4-1Q", "NVIDIA_A10-12Q"]
    others = ["mlnxnics", "hostdev", "rdma_shared_device_a", "gpumem", "GH100_H100_NVSwitch"]
    counted = gpu_resources({f"nvidia.com/{name}": 1 for name in gpus + others})
    assert [name.removeprefix("nvidia.com/") for name in counted] == gpus


@pytest.mark.parametrize(
    ("first", "count"),
    [
        ([container(1), container(2)], 2),
        ([container(3)], 3),
        ([container(1, restartPolicy="Always")], 3),
        ([container(1, restartPolicy="Always"), container(4)], 5),
        ([container(4), container(1, restartPolicy="Always")], 4),
    ],
)
def test_init_containers_take_turns_and_sidecars_stay(first, count):
    assert gpus_asked_by({"spec": {"initContainers": first, "containers": [container(2)]}}) == {GPU: count}


CASES = {
    "NICs and no GPU": ({"nodes": [node(offers={NIC: 8})]}, ["no-device-plugin"]),
    "NICs and withdrawn GPUs": ({"nodes": [node(offers={GPU: 0, NIC: 8}, has={GPU: 8, NIC: 8})]}, ["gpu-withdrawn"]),
    "NICs through DRA": ({"nodes": [node(offers={})], "resourceslices": [devices("dra.net")]}, ["no-device-plugin"]),
    "GPUs through DRA": ({"nodes": [node(offers={})], "resourceslices": [devices("gpu.nvidia.com")]}, []),
    "a CPU pool": ({"nodes": [node(offers={}, labels=OF_A_POOL)]}, []),
    "a GPU pool": ({"nodes": [node(offers={}, labels=OF_A_POOL, taints=[taint(GPU)])]}, ["no-device-plugin"]),
    "NFD from the plugin's chart": (
        {"pods": [crashing(PLUGIN), pod("nvidia-device-plugin-node-feature-discovery-gc-a")]},
        ["device-plugin-failed"],
    ),
    "a resumed Job": (job("False"), ["over-resource-quota"]),
    "a suspended Job": (job("True"), []),
}


@pytest.mark.parametrize("name", CASES)
def test_one_thing_is_not_taken_for_another(name, verdicts):
    answers, expected = CASES[name]
    assert verdicts(answers) == expected


def test_gpus_are_not_counted_as_nics():
    assert Snapshot(resource_slices=[devices("dra.net"), devices("gpu.nvidia.com")]).dra_nics_by_node == {"n": 1}


@pytest.mark.parametrize(
    ("answers", "gaps"),
    [
        ({}, []),
        ({"metrics": '# HELP DCGM_FI_DEV_XID_ERRORS\nDCGM_FI_DEV_GPU_UTIL{gpu="0"} 0'}, ["XID_ERRORS: node/n"]),
        ({"nodes": [node(labels={"nvidia.com/vgpu.present": "true"})]}, ["LICENSE_STATUS: node/n"]),
        ({"pods": [pod(EXPORTER), pending(asks={"cpu": 1}, resourceClaims=[{"name": "a"}])]}, ["DRA: pod/default/p"]),
        ({"nodes": [node(offers={}, labels=OF_A_POOL)]}, ["has a GPU: node/n"]),
        ({"nodes": [node(offers={}, labels=OF_A_POOL | {"cloud.google.com/gke-nodepool": "p"})]}, []),
    ],
)
def test_what_is_unknown_is_not_passed_as_sound(answers, gaps, diagnosed):
    report = diagnosed({"pods": [pod(EXPORTER)], "metrics": 'DCGM_FI_DEV_XID_ERRORS{gpu="0"} 0', **answers})
    assert report["problems"] == []
    assert all(line.endswith(gap) for line, gap in zip(report["notChecked"], gaps, strict=True))
