"""The bill, against sums by hand from the clouds' price lists."""

import json

import pytest

from tests.support.stacks import AKS, EXISTING, GKE, of_type, plan, resources, write_stack

L4_NODE = 0.7068
SERVICE = {"kind": "service", "image": "a"}


@pytest.fixture
def cost(tmp_path, gpufleet):
    def of(cluster, pool, **workloads):
        file = write_stack(tmp_path, {"cluster": cluster, "pools": {"p": pool}, "workloads": workloads})
        return json.loads(gpufleet("check", file, "--json").out)["stacks"][0]["cost"]

    return of


def part(bill, name):
    return next(each for each in bill["parts"] if each["name"] == name)


def test_an_idle_cluster_is_not_free(cost):
    control_plane, address = 0.10, 0.005
    gke = control_plane + 0.134 + address + 100 * 0.10 / 730
    aks = 2 * (0.192 + 19.71 / 730) + 0.025 + address
    assert cost(GKE, {"gpu": "l4"})["minHourlyUsd"] == pytest.approx(gke, abs=0.002)
    assert cost(AKS, {"gpu": "t4"})["minMonthlyUsd"] == pytest.approx(730 * aks, abs=1)


@pytest.mark.parametrize(("workload", "nodes"), [(SERVICE | {"replicas": 3}, 3), ({"image": "a", "replicas": 3}, 0)])
def test_replicas_that_always_run_hold_their_nodes_and_jobs_do_not(cost, workload, nodes):
    held = part(cost(GKE, {"gpu": "l4", "maxNodes": 4}, w=workload), "p nodes")
    assert (held["minHourlyUsd"], held["maxHourlyUsd"]) == pytest.approx((nodes * L4_NODE, 4 * L4_NODE), abs=0.01)


def test_a_replica_takes_a_node_that_is_there_before_its_first_pool_grows(tmp_path, gpufleet):
    pools = {"spot": {"gpu": "l4", "spot": True, "maxNodes": 2}, "sure": {"gpu": "l4", "minNodes": 1, "maxNodes": 2}}
    workloads = {"w": SERVICE | {"pool": list(pools), "replicas": 2}}
    file = write_stack(tmp_path, {"cluster": GKE, "pools": pools, "workloads": workloads})
    bill = json.loads(gpufleet("check", file, "--json").out)["stacks"][0]["cost"]
    held = [part(bill, f"{name} nodes") for name in pools]
    assert [each["minHourlyUsd"] / each["maxHourlyUsd"] for each in held] == pytest.approx([0.5, 0.5], abs=0.01)


def test_a_scheduled_replica_counts_for_its_hours(cost):
    schedule = {"days": ["mon", "tue"], "start": "08:00", "hours": 10}
    held = part(cost(GKE, {"gpu": "l4"}, w=SERVICE | {"schedule": schedule}), "p nodes")
    assert held["minHourlyUsd"] == 0
    assert held["minMonthlyUsd"] == pytest.approx(730 * L4_NODE * 2 * (10 + 1 / 3) / 168, rel=0.01)


@pytest.mark.parametrize("spot", [False, True])
def test_a_spot_price_is_an_estimate(cost, spot):
    assert part(cost(GKE, {"gpu": "l4", "spot": spot}), "p nodes")["estimate"] is spot


def test_a_price_that_the_catalog_lacks_leaves_the_total_unknown(cost):
    bill = cost(GKE, {"gpu": "none", "machineType": "c2-standard-8"})
    assert bill["minHourlyUsd"] > 0
    assert bill["maxHourlyUsd"] is None


def test_what_is_not_the_stacks_is_left_out(cost):
    attached = cost(GKE | {"attachTo": "theirs"}, {"gpu": "l4"})
    assert (attached["minHourlyUsd"], attached["leftOut"][0]) == (0, "the rest of the cluster")
    assert not (cost(EXISTING, {"gpu": "l4"}) or {}).get("parts")


@pytest.mark.parametrize(("keys", "zones"), [({}, ["use1-az1"]), ({"natPerZone": True}, ["use1-az1", "use1-az5"])])
def test_each_nat_gateway_that_is_created_is_billed_and_needs_an_address(keys, zones, cost):
    cluster, pool = {"platform": "eks", "location": "us-east-1", "eks": keys}, {"gpu": "t4", "zones": zones}
    created = len(of_type(resources(cluster, {"p": pool}), "NatGateway"))
    assert part(cost(cluster, pool), "NAT")["minHourlyUsd"] == pytest.approx(0.045 * created)
    assert [quota.amount for quota in plan(cluster, {"p": pool}).cluster.quotas] == [created]
