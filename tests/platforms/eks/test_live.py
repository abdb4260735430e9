"""`check --live` and the catalog's refresh. botocore holds each request and each stubbed reply against AWS's models."""

import shutil

import boto3
import pytest
from botocore.stub import Stubber

from gpufleet.catalog.tables import Tables
from gpufleet.platforms.eks import account, live
from gpufleet.platforms.eks.catalog import AWS
from gpufleet.rules.findings import Findings
from tests.support.stacks import EKS, plan
from tools.refresh_catalog import refresh_aws

ZONES = ("use2-az1", "use2-az2", "use2-az3")
ROLE = {
    "Path": "/",
    "RoleName": "ci",
    "RoleId": "A" * 20,
    "Arn": "arn:aws:iam::111122223333:role/ci",
    "CreateDate": "2026",
}


def offered(**zones):
    listed = [{"InstanceType": f"{name}.xlarge", "Location": zone} for name in zones for zone in zones[name]]
    return {"InstanceTypeOfferings": listed}


REPLIES = {
    "get_caller_identity": {"Arn": "arn:aws:sts::111122223333:assumed-role/ci/run-1"},
    "get_role": {"Role": ROLE},
    "simulate_principal_policy": {"EvaluationResults": []},
    "describe_instance_type_offerings": offered(g6=ZONES, m6i=ZONES),
    "describe_instances": {"Reservations": []},
    "describe_addresses": {"Addresses": [{}] * 15},
    "get_service_quota": {"Quota": {"Value": 16.0}},
    "describe_cluster_versions": {"clusterVersions": [{"clusterVersion": "1.35"}]},
}


class Session:
    """Its clients have fake keys and send nothing. An operation without a reply is denied."""

    def __init__(self, replies):
        self.replies = replies
        self.real = boto3.Session("testing", "testing", region_name="us-east-2")

    def client(self, service, config):
        client = self.real.client(service, config=config, endpoint_url="http://127.0.0.1:1")
        stubber = Stubber(client)

        def prepare(model, **_):
            operation = next(name for name, api in client.meta.method_to_api_mapping.items() if api == model.name)
            if self.replies.get(operation):
                stubber.add_response(operation, self.replies[operation])
            else:
                stubber.add_client_error(operation, "AccessDenied")

        client.meta.events.register("provide-client-params", prepare)
        stubber.activate()
        return client


RUNNING = {"InstanceType": "g5.4xlarge", "CpuOptions": {"CoreCount": 8, "ThreadsPerCore": 2}}
DENIED = {"EvalActionName": "iam:CreateRole", "EvalDecision": "implicitDeny"}
SUBNETS = {"eks": {"subnets": {"use2-az1": "subnet-01", "use2-az2": "subnet-02"}}}
IN_ONE_ZONE = [{"SubnetId": f"subnet-0{n}", "AvailabilityZoneId": "use2-az1", "VpcId": "vpc-1"} for n in (1, 2)]
RESERVED = {"reservation": "cr-01", "zones": ["use2-az1"]}
RESERVATION = {"CapacityReservationId": "cr-01", "State": "active", "InstanceType": "g6.xlarge"}


def reservation(zone):
    return {"describe_capacity_reservations": {"CapacityReservations": [RESERVATION | {"AvailabilityZoneId": zone}]}}


@pytest.mark.parametrize(
    ("cluster", "keys", "replies", "expected"),
    [
        ({}, {}, {}, []),
        ({}, {"maxNodes": 5}, {}, ["quota-too-low"]),
        ({}, {}, {"describe_instances": {"Reservations": [{"Instances": [RUNNING]}]}}, ["quota-too-low/in-use"]),
        ({"eks": {"natPerZone": True}}, {}, {}, ["quota-too-low/in-use"]),
        ({}, {}, {"describe_instance_type_offerings": offered(g6=ZONES[1:], m6i=ZONES)}, ["not-available"]),
        ({"kubernetesVersion": "1.36"}, {}, {}, ["not-available/version"]),
        ({}, {}, {"simulate_principal_policy": {"EvaluationResults": [DENIED]}}, ["missing-permission"]),
        (SUBNETS, {}, {"describe_subnets": {"Subnets": IN_ONE_ZONE}}, ["invalid-value/for-cloud"]),
        ({}, RESERVED, reservation("use2-az1"), []),
        ({}, RESERVED, reservation("use2-az2"), ["not-available"]),
        ({}, {}, {"get_service_quota": None}, ["live-unknown"]),
        ({}, {}, {"get_caller_identity": None}, ["live-unknown"]),
    ],
)
def test_what_the_account_says(cluster, keys, replies, expected, monkeypatch):
    monkeypatch.setattr(live, "connect", lambda *_: account.Account(Session(REPLIES | replies)))
    planned, findings = plan(EKS | cluster, {"p": {"gpu": "l4"} | keys}), Findings()
    live.check(planned.cluster, planned.pools, {}, findings)
    assert [each.rule for each in findings.all if each.severity != "note"] == expected


@pytest.mark.parametrize(("settings", "asks"), [({}, False), ({"aws:skipMetadataApiCheck": "false"}, True)])
def test_the_machines_own_role_is_tried_only_when_the_provider_would(settings, asks):
    chain = account.connect(settings, "us-east-2").session._session.get_component("credential_provider")
    assert ("iam-role" in [each.METHOD for each in chain.providers]) is asks


def test_a_refresh_adds_zones_and_moves_no_default(tmp_path):
    data = shutil.copytree(AWS.folder, tmp_path / "data")
    before = AWS.row("availability", instance_type="g6.xlarge", region="us-east-1")["zone_ids"]
    replies = {"describe_instance_type_offerings": offered(g6=["use1-az3", "use1-az1"])}
    refresh_aws({"us-east-1": account.Account(Session(replies))}, data, "2027-01-01")
    assert (
        Tables(data).row("availability", instance_type="g6.xlarge", region="us-east-1")["zone_ids"]
        == f"{before} use1-az3"
    )
