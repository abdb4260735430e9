"""The read-only calls to an AWS account."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import boto3
import botocore.session
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from gpufleet.plan.trees import Json
from gpufleet.reports.live.asking import TIMEOUT_SECONDS, CloudUnreachableError, unreachable_on

_SDK_ERRORS = (BotoCoreError, ClientError)
_LIMITS = Config(connect_timeout=TIMEOUT_SECONDS, read_timeout=TIMEOUT_SECONDS, retries={"max_attempts": 1})


@dataclass(frozen=True)
class Account:
    session: Any

    def caller(self) -> str:
        return str(self._call("sts", "get_caller_identity")["Arn"])

    def zones_by_type(self, types: Iterable[str]) -> dict[str, set[str]]:
        which = _where("instance-type", types) | {"LocationType": "availability-zone-id"}
        zones = defaultdict(set)
        for each in self._list("ec2", "describe_instance_type_offerings", "InstanceTypeOfferings", **which):
            zones[each["InstanceType"]].add(each["Location"])
        return dict(zones)

    def running_machines(self) -> list[Json]:
        which = _where("instance-state-name", ["pending", "running"])
        launches = self._list("ec2", "describe_instances", "Reservations", **which)
        return [machine for launch in launches for machine in launch["Instances"]]

    def count_of_elastic_ips(self) -> int:
        return len(self._call("ec2", "describe_addresses")["Addresses"])

    def quota(self, code: str) -> int:
        return int(
            self._call("service-quotas", "get_service_quota", ServiceCode="ec2", QuotaCode=code)["Quota"]["Value"]
        )

    def subnets(self, ids: Iterable[str]) -> dict[str, Json]:
        listed = self._list("ec2", "describe_subnets", "Subnets", **_where("subnet-id", ids))
        return {each["SubnetId"]: each for each in listed}

    def reservation(self, name: str) -> Json | None:
        listed = self._list("ec2", "describe_capacity_reservations", "CapacityReservations")
        return next((each for each in listed if each["CapacityReservationId"] == name), None)

    def kubernetes_versions(self) -> list[str]:
        listed = self._list("eks", "describe_cluster_versions", "clusterVersions")
        return [each["clusterVersion"] for each in listed if each.get("versionStatus") != "UNSUPPORTED"]

    def denied(self, caller: str, actions: Sequence[str]) -> list[str]:
        """IAM judges roles and users, and neither a session nor the account's root."""
        if caller.endswith(":root"):
            return []
        if ":assumed-role/" in caller:
            caller = self._call("iam", "get_role", RoleName=caller.split("/")[1])["Role"]["Arn"]
        asked = {"PolicySourceArn": caller, "ActionNames": list(actions)}
        results = self._list("iam", "simulate_principal_policy", "EvaluationResults", **asked)
        return [each["EvalActionName"] for each in results if each["EvalDecision"] != "allowed"]

    def _call(self, service: str, operation: str, **arguments: object) -> Json:
        with unreachable_on(_SDK_ERRORS):
            return dict(getattr(self.session.client(service, config=_LIMITS), operation)(**arguments))

    def _list(self, service: str, operation: str, field: str, **arguments: object) -> list[Json]:
        with unreachable_on(_SDK_ERRORS):
            pages = self.session.client(service, config=_LIMITS).get_paginator(operation).paginate(**arguments)
            return [item for page in pages for item in page.get(field, ())]


def connect(settings: Mapping[str, str], region: str) -> Account:
    """Signs in as Pulumi's provider does. Like that, it tries the machine's own role only when told to."""
    if "aws:assumeRoles" in settings:
        raise CloudUnreachableError("the stack assumes a role through aws:assumeRoles; assume it in a profile instead")
    with unreachable_on(_SDK_ERRORS):
        core = botocore.session.Session(profile=settings.get("aws:profile"))
        if settings.get("aws:skipMetadataApiCheck") != "false":
            core.get_component("credential_provider").remove("iam-role")
        return Account(boto3.Session(botocore_session=core, region_name=region))


def _where(name: str, values: Iterable[str]) -> Json:
    return {"Filters": [{"Name": name, "Values": sorted(values)}]}
