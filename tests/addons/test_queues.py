"""Queues: their quotas, Kueue's objects, and which jobs they can admit."""

import json
import random

import pulumi
import pulumi_kubernetes as k8s
import pytest

import gpufleet
from gpufleet.resources.shared.simulation import simulate
from tests.support.stacks import GKE, found, objects, only, plan, rules, values, verdict

POOLS = {
    "whole": {"gpu": "l4", "gpusPerNode": 4, "maxNodes": 4},
    "even": {"gpu": "a100-80gb", "mig": "all-1g.10gb", "minNodes": 1, "maxNodes": 2},
    "mixed": {"gpu": "a100-80gb", "mig": {"1g.10gb": 3, "3g.40gb": 1}, "minNodes": 1, "maxNodes": 4},
}
RUN = {"kind": "training", "image": "a", "command": "torchrun a.py", "pool": "whole", "gpus": 4, "namespace": "team"}


def queue(cohort=None, **quota):
    return {"namespaces": ["team"], "quota": quota, "cohort": cohort}


def planned(queues, software=None, **workloads):
    return verdict(GKE, POOLS, queues=queues, software=software, workloads=workloads)


def quotas(result, name):
    (made,) = (each for each in objects(result.plan, "ClusterQueue") if each["metadata"]["name"] == name)
    flavors = made["spec"]["resourceGroups"][0]["flavors"]
    return {f["name"]: {r["name"]: r["nominalQuota"] for r in f["resources"] if r["nominalQuota"]} for f in flavors}


def test_nothing_is_installed_without_a_queue():
    assert "kueue" not in str(planned({}).plan.bundles)


def test_a_quota_counts_what_pods_ask_for():
    result = planned({"a": queue(whole=8, even=7, mixed=2), "b": queue(mixed={"3G.40gb": 1})})
    small, large = "nvidia.com/mig-1g.10gb", "nvidia.com/mig-3g.40gb"
    assert quotas(result, "a") == {
        "whole": {"nvidia.com/gpu": 8},
        "even": {"nvidia.com/gpu": 7},
        "mixed": {small: 6, large: 2},
    }
    assert quotas(result, "b") == {"mixed": {large: 1}}


@pytest.mark.parametrize("seed", range(20))
def test_the_objects_keep_the_rules_of_kueues_webhooks(seed):
    choose = random.Random(seed)
    queues = {
        f"q{n}": queue(
            choose.choice([None, "x", "y"]), **dict.fromkeys(choose.sample(list(POOLS), choose.randint(1, 3)), 1)
        )
        for n in range(4)
    }
    plan = planned(queues, {"existingKueue": choose.random() < 0.5}).plan
    flavors = {each["metadata"]["name"] for each in objects(plan, "ResourceFlavor")}
    for spec in (each["spec"] for each in objects(plan, "ClusterQueue")):
        (group,) = spec["resourceGroups"]
        names, covered = [flavor["name"] for flavor in group["flavors"]], group["coveredResources"]
        assert (len(set(names)), len(set(covered)), set(names) <= flavors) == (len(names), len(covered), True)
        assert all([each["name"] for each in flavor["resources"]] == covered for flavor in group["flavors"])
        assert {name for pool in plan.pools for name in pool.allocatable} <= set(covered)
        assert spec["namespaceSelector"]


def test_kueue_sees_no_pod_and_no_namespace_but_the_queues():
    config = json.loads(
        values(planned({"a": queue(whole=8)}).plan, "kueue")["managerConfig"]["controllerManagerConfigYaml"]
    )
    assert not {"pod", "deployment", "statefulset"} & set(config["integrations"]["frameworks"])
    assert config["managedJobsNamespaceSelector"]["matchExpressions"][0]["values"] == ["team"]


@pytest.mark.parametrize(
    ("queues", "keys", "expected"),
    [
        ({"a": queue(whole=8)}, {"nodes": 2}, []),
        ({"a": queue(whole=8)}, {"nodes": 3}, ["never-admitted"]),
        ({"a": queue("c", whole=8), "b": queue("c", whole=4)}, {"nodes": 3}, []),
        ({"a": queue("c", whole=8), "b": queue("d", whole=4)}, {"nodes": 3}, ["never-admitted"]),
        ({"a": queue("c", even=1), "b": queue("c", whole=4)}, {}, []),
        ({"a": queue(even=1)}, {}, ["never-admitted"]),
        ({"a": queue(whole=8)}, {"namespace": "other"}, ["never-admitted"]),
        ({"a": queue(whole=8)}, {"kind": "service"}, ["key-has-no-effect"]),
        ({"a": queue(whole=9), "b": queue(whole=8)}, {}, ["quota-over-pool"]),
        ({"a": queue(whole=4, none=1)}, {}, ["unknown-pool"]),
        ({"a": queue(whole=4, mixed={"2g.20gb": 1})}, {}, ["profile-not-in-pool"]),
        ({"a": queue(whole=4), "default": queue(whole=4)}, {}, ["invalid-name"]),
        ({}, {}, ["unknown-queue"]),
    ],
)
def test_admission(queues, keys, expected):
    assert found(planned(queues, w=RUN | {"queue": "a"} | keys)) == expected


def test_runs_that_wait_their_turn_are_no_oversubscription():
    def warnings(queues, **keys):
        return [
            each for each in rules(planned(queues, **dict.fromkeys("xy", RUN | {"nodes": 4} | keys))) if "pool" in each
        ]

    assert (warnings({}), warnings({"a": queue(whole=16)}, queue="a")) == (["pool-oversubscribed"], [])


@pytest.mark.parametrize("kind", ["service", "notebook"])
def test_a_server_on_gpus_that_are_promised_to_a_queue(kind):
    server = {"kind": kind, "image": "a", "pool": "whole"}
    assert ["outside-the-queues" in rules(planned({"a": queue(whole=n)}, s=server)) for n in (15, 16)] == [False, True]


def test_a_service_is_not_said_to_hold_more_than_it_asks_for():
    result = planned({"a": queue(whole=20)}, s={"kind": "service", "image": "a", "pool": "whole"})
    assert any("permanently holds 1 of" in each.message for each in result.findings)


def test_a_job_in_no_queue_and_another_namespace_on_gpus_that_are_promised():
    job = {"image": "a", "pool": "whole", "gpus": 4}
    fixed = job | {"queue": "a", "namespace": "team"}
    verdicts = (planned({"a": queue(whole=n)}, j=each) for n, each in ((12, job), (13, job), (13, fixed)))
    assert ["outside-the-queues" in rules(each) for each in verdicts] == [False, True, False]


def test_a_queue_that_is_refused_is_not_also_called_missing():
    queues = {"a": {"namespaces": ["team"], "quota": 16}}
    assert found(planned(queues, w=RUN | {"queue": "a"})) == ["invalid-value"]


def test_replicas_of_a_training_run_are_its_nodes():
    (finding,) = (each for each in planned({}, w=RUN | {"replicas": 2}).findings if each.severity == "error")
    assert finding.fix == "Write nodes: 2 instead."


def test_another_queue_is_another_run():
    queues = {name: queue(whole=8) for name in "ab"}
    first, second = (objects(planned(queues, w=RUN | {"queue": name}).plan, "TrainJob")[0] for name in "ab")
    assert (first["metadata"]["labels"]["kueue.x-k8s.io/queue-name"], first["spec"] == second["spec"]) == ("a", False)


def test_as_components_a_workload_waits_for_its_queue_and_is_held_against_it():
    def program(nodes):
        opts = pulumi.ResourceOptions(providers=[k8s.Provider("lab", context="lab")])
        network = gpufleet.SiteNetwork(resource="rdma/ib")
        pool = gpufleet.existing_pool(
            "whole", gpufleet.ExistingPoolArgs(gpu="l4", gpus_per_node=4, fast_network=network)
        )
        queues = {"a": gpufleet.QueueArgs(namespaces=["team"], quota={"whole": 8})}
        gpufleet.Queues("queues", gpufleet.QueuesArgs(pools=[pool], queues=queues), opts)
        gpufleet.GpuWorkload("fit", RUN | {"pool": pool, "queue": "a", "nodes": nodes}, opts)

    made = simulate(lambda: program(2))
    assert "queues.queue.a.team" in next(each for each in made if each.name == "fit").depends_on
    assert "rdma/ib" in str(only(made, "TrainingRuntime").inputs)
    with pytest.raises(Exception, match="never-admitted"):
        simulate(lambda: program(3))


def test_a_quota_on_a_mixed_pool_counts_gpus_and_not_nodes():
    pools = {"p": {"gpu": "a100-80gb", "gpusPerNode": 4, "mig": {"3g.40gb": 1, "1g.10gb": 4}}}
    (queue,) = objects(plan(GKE, pools, queues={"a": {"namespaces": ["a"], "quota": {"p": 2}}}), "ClusterQueue")
    (flavor,) = queue["spec"]["resourceGroups"][0]["flavors"]
    quotas = {each["name"]: int(each["nominalQuota"]) for each in flavor["resources"] if "mig" in each["name"]}
    assert quotas == {"nvidia.com/mig-3g.40gb": 2, "nvidia.com/mig-1g.10gb": 8}
