"""What is decided for EKS, beyond the cases. Expected values are from AWS's documents and EC2's data."""

import json
import re

import pytest
import yaml

from gpufleet.cli.new_project import cheapest_offers
from gpufleet.reports.images import inventory
from tests.support.stacks import EKS, found, objects, of_type, only, plan, pool, resources, rules, values, verdict

JOB = {"image": "example.com/app"}
TAG = "k8s.io/cluster-autoscaler/node-template/resources/"
IN_VIRGINIA = EKS | {"location": "us-east-1"}


def named(registered, ending):
    return next(each.inputs for each in registered if each.name.endswith(ending))


@pytest.mark.parametrize(
    ("cluster", "keys", "rule"),
    [
        ({"location": "us-east-9"}, {"gpu": "t4"}, "unknown-location"),
        ({"location": "mx-central-1"}, {"gpu": "t4"}, "missing-key"),
        ({"location": "af-south-1"}, {"gpu": "l40s"}, "gpu-not-in-region"),
        ({"kubernetesVersion": "1.35.2"}, {"gpu": "t4"}, "invalid-value/for-cloud"),
        ({"adminCidrs": ["203.0.113.0/24"]}, {"gpu": "t4"}, "invalid-value/for-cloud"),
        ({"tags": {"aws:team": "a"}}, {"gpu": "t4"}, "invalid-tag"),
        ({"systemPool": {"machineType": "t3.small"}}, {"gpu": "t4"}, "system-pool-size"),
        ({"eks": {"nodeRelease": "1.34.1-20261201"}}, {"gpu": "t4"}, "settings-conflict"),
        ({"location": "us-gov-west-1"}, {"gpu": "t4"}, "invalid-value"),
        ({"eks": {"kmsKey": "arn:aws:kms:us-west-2:111122223333:key/a"}}, {"gpu": "t4"}, "invalid-value/for-cloud"),
        ({"eks": {"vpcCidr": "127.0.0.0/16"}}, {"gpu": "t4"}, "invalid-value/for-cloud"),
        ({"systemPool": {"dedicated": True}, "addons": ["s3"]}, {"gpu": "t4"}, "settings-conflict"),
        ({}, {"gpu": "a10"}, "gpu-not-sold"),
        ({}, {"gpu": "v100"}, "gpu-retired"),
        ({}, {"machineType": "inf2.xlarge"}, "not-nvidia"),
        ({}, {"machineType": "m6i.xlarge"}, "machine-mismatch"),
        ({}, {"gpu": "none", "machineType": "g6.xlarge"}, "machine-mismatch"),
        ({}, {"gpu": "t4", "zones": ["use1-az4"]}, "unknown-zone"),
        ({}, {"gpu": "t4", "labels": {"team": ""}}, "invalid-label"),
        ({}, {"gpu": "t4", "os": "bottlerocket"}, "node-os/not-offered"),
        ({}, {"gpu": "t4", "fastNetwork": True}, "no-fast-network"),
        ({}, {"gpu": "t4", "reservation": "cr-01"}, "missing-key"),
        ({}, {"gpu": "t4", "overrides": {"diskSize": 100}}, "invalid-override/conflict"),
    ],
)
def test_what_is_refused(cluster, keys, rule):
    assert [each.rule for each in verdict(EKS | cluster, {"p": keys}).findings if each.severity == "error"] == [rule]


def test_a_type_or_version_that_is_newer_than_the_catalog_is_planned():
    result = verdict(EKS | {"kubernetesVersion": "1.37"}, {"p": {"gpu": "l4", "machineType": "g9.xlarge"}})
    assert found(result) == []
    assert values(result.plan, "cluster-autoscaler")["image"]["tag"] == "v1.36.1"


@pytest.mark.parametrize(("driver", "expected"), [("580", "driver-owner/partial"), ("595", "driver-owner")])
def test_only_a_driver_of_another_branch_is_refused(driver, expected):
    assert expected in rules(verdict(EKS, {"p": {"gpu": "l4"}}, software={"driverVersion": driver}))


def test_a_node_keeps_what_amazons_image_reserves():
    """An m5.xlarge with 58 pods shows 3920m of CPU, and reserves 893 MiB beside the eviction threshold."""
    machine = pool(EKS, {"gpu": "none", "machineType": "m5.xlarge"}).machine
    assert (machine.allocatable_cpus, machine.max_pods) == (3.92, 58)
    assert machine.allocatable_memory_gib == pytest.approx(16 - (893 + 100) / 1024, abs=0.01)


def test_no_two_subnets_overlap_and_none_is_too_small_in_the_smallest_vpc():
    cluster = IN_VIRGINIA | {"eks": {"vpcCidr": "10.0.0.0/22"}}
    zones = [f"use1-az{number}" for number in range(1, 7)]
    network = plan(cluster, {"p": {"gpu": "t4"}}).cluster.network
    ranges = [*map(network.private_range, zones), *map(network.public_range, zones)]
    assert sum(one.overlaps(other) for one in ranges for other in ranges) == len(ranges)
    assert max(each.prefixlen for each in ranges) == 28


@pytest.mark.parametrize(("keys", "gateways"), [({}, 1), ({"natPerZone": True}, 4)])
def test_each_zone_has_a_default_route(keys, gateways):
    registered = resources(IN_VIRGINIA | {"eks": keys}, {"p": {"gpu": "t4", "zones": ["use1-az1"]}})
    routes = [each.inputs["natGatewayId"] for each in of_type(registered, "Route") if "natGatewayId" in each.inputs]
    assert (len(routes), len(set(routes)), len(of_type(registered, "NatGateway"))) == (4, gateways, gateways)


def test_the_autoscaler_is_told_of_a_part_of_a_gpu_which_ec2_counts_as_none():
    tags = named(resources(EKS, {"p": {"machineType": "g6f.large"}}), "p.nodes")["tags"]
    assert (tags[f"{TAG}nvidia.com/gpu"], tags[f"{TAG}pods"]) == ("1", "20")


def test_the_autoscaler_tries_the_pools_in_order():
    pools = {"spot": {"gpu": "l4", "spot": True}, "spot-2": {"gpu": "l4"}, "sure": {"gpu": "l4"}}
    planned = plan(EKS, pools, workloads={"w": JOB | {"pool": ["spot", "sure"]}})
    priorities = yaml.safe_load(objects(planned, "ConfigMap")[0]["data"]["priorities"])

    def priority(name):
        group = f"eks-{name}-1ac7e3f2-9b1d-4c2e-8f00-5d6e7a8b9c0d"
        return max(rank for rank, patterns in priorities.items() if any(re.search(p, group) for p in patterns))

    assert priority("spot") > priority("sure") > priority("spot-2")
    assert values(planned, "cluster-autoscaler")["extraArgs"]["expander"].startswith("priority")


@pytest.mark.parametrize(("kind", "is_kept"), [("job", True), ("service", False)])
def test_the_autoscaler_evicts_no_job(kind, is_kept):
    planned = plan(EKS, {"p": {"gpu": "l4"}}, workloads={"w": JOB | {"kind": kind}})
    (made,) = objects(planned, "Job") + objects(planned, "Deployment")
    assert ("safe-to-evict" in json.dumps(made["spec"]["template"]["metadata"])) is is_kept


@pytest.mark.parametrize(
    ("kind", "efa"),
    [("p4d.24xlarge", [(0, 1), (1, 0), (2, 0), (3, 0)]), ("p6-b300.48xlarge", [(n, 0) for n in range(1, 17)])],
)
def test_efa_is_on_each_card_that_takes_it(kind, efa):
    registered = resources(EKS | {"location": "us-west-2"}, {"p": {"machineType": kind, "fastNetwork": True}})
    first, *others = named(registered, "template.efa")["networkInterfaces"]
    assert (first["interfaceType"], first["networkCardIndex"], first["deviceIndex"]) == ("interface", 0, 0)
    assert [(each["networkCardIndex"], each["deviceIndex"]) for each in others] == efa
    rule = only(registered, "SecurityGroupEgressRule").inputs
    assert rule["referencedSecurityGroupId"] == rule["securityGroupId"] == others[0]["securityGroups"][-1]


def test_a_bucket_is_opened_only_as_far_as_it_is_mounted():
    volumes = {
        "sets": {"mountPath": "/s", "bucket": "s3://data/sets/", "readOnly": True},
        "out": {"mountPath": "/o", "bucket": "s3://results"},
    }
    registered = resources(EKS, {"p": {"gpu": "l4"}}, workloads={"w": JOB | {"volumes": volumes}})
    statements = json.loads(named(registered, "access.w")["policy"])["Statement"]
    assert {each["Resource"]: len(each["Action"]) for each in statements} == {
        "arn:aws:s3:::data": 1,
        "arn:aws:s3:::data/sets/*": 1,
        "arn:aws:s3:::results": 1,
        "arn:aws:s3:::results/*": 4,
    }
    assert statements[0]["Condition"] == {"StringLike": {"s3:prefix": "sets/*"}}
    options = [named(registered, f"bucket-volume.{name}")["spec"]["mountOptions"] for name in volumes]
    assert [[word for word in each if "prefix" in word] for each in options] == [["prefix=sets/"], []]


@pytest.mark.parametrize(("region", "is_named"), [("us-east-2", False), ("eu-south-2", True)])
def test_mountpoint_is_told_only_a_region_that_it_cannot_find(region, is_named):
    job = JOB | {"volumes": {"d": {"mountPath": "/d", "bucket": "s3://data"}}}
    (volume,) = objects(
        plan(EKS | {"location": region}, {"p": {"gpu": "l4"}}, workloads={"w": job}), "PersistentVolume"
    )
    assert (f"region={region}" in volume["spec"]["mountOptions"]) is is_named
    dedicated = EKS | {"location": region, "systemPool": {"dedicated": True}}
    assert found(verdict(dedicated, {"p": {"gpu": "l4"}}, workloads={"w": job})) == ["settings-conflict"]


def test_workloads_that_share_an_account_share_its_one_role():
    job = JOB | {"serviceAccount": "team", "volumes": {"d": {"mountPath": "/d", "bucket": "s3://data"}}}
    registered = resources(EKS, {"p": {"gpu": "l4"}}, workloads={"a": job, "b": job})
    accounts = [each.inputs["serviceAccount"] for each in of_type(registered, "PodIdentityAssociation")]
    assert sorted(accounts) == ["cluster-autoscaler", "team"]
    assert named(registered, "access.a")["role"] == named(registered, "access.b")["role"]


def test_keda_gets_its_role_before_its_pod_and_signs_for_the_region():
    model = {"kind": "model", "model": "Qwen/Qwen3-8B", "maxReplicas": 2}
    registered = resources(EKS, {"p": {"gpu": "l4", "maxNodes": 2}}, workloads={"m": model})
    keda = next(each for each in of_type(registered, "Release") if each.inputs["chart"] == "keda")
    assert "gpufleet.cluster.keda-identity" in keda.depends_on
    assert {each["metadata"]["awsRegion"] for each in named(registered, "m.scaler")["spec"]["triggers"]} == {
        "us-east-2"
    }
    assert only(registered, "Deployment").inputs["spec"]["template"]["metadata"]["annotations"]["prometheus.io/scrape"]


@pytest.mark.parametrize(
    ("zones", "expected"), [(["use2-az1"], []), (["use2-az1", "use2-az2"], ["storage-class/likely"])]
)
def test_a_disk_on_a_pool_of_several_zones_is_warned_of(zones, expected):
    job = JOB | {"volumes": {"d": {"mountPath": "/d", "size": "10Gi"}}}
    assert rules(verdict(EKS, {"p": {"gpu": "l4", "zones": zones}}, workloads={"w": job})) == expected


def test_a_shared_volume_on_someone_elses_cluster_must_name_its_class():
    attached = EKS | {"attachTo": "prod", "eks": {"subnets": {"use2-az1": "subnet-01"}, "autoscaler": False}}
    for keys, expected in (({}, ["storage-class/likely"]), ({"storageClass": "theirs"}, [])):
        job = JOB | {"volumes": {"d": {"mountPath": "/d", "size": "10Gi", "shared": True, **keys}}}
        assert rules(verdict(attached, {"p": {"gpu": "l4"}}, workloads={"w": job})) == expected


def test_init_takes_the_cheapest_region():
    assert cheapest_offers("eks", "a100-40gb")[0].location == "us-east-1"


def test_the_autoscalers_image_is_mirrored():
    images = inventory(plan(EKS, {"p": {"gpu": "l4"}}, software={"registry": "example.com/m"})).images
    assert images["registry.k8s.io/autoscaling/cluster-autoscaler:v1.35.2"].startswith("example.com/m/autoscaling/")


@pytest.mark.parametrize(("surge", "warned"), [(0, False), (1, True)])
def test_a_spare_node_needs_addresses_too(surge, warned):
    """An eighth of a /22 has 123 free addresses, which are enough for six nodes of 19."""
    result = verdict(EKS | {"eks": {"vpcCidr": "10.0.0.0/22"}}, {"p": {"gpu": "l4", "maxNodes": 6, "maxSurge": surge}})
    assert ("too-few-addresses" in [each.code for each in result.findings]) is warned
