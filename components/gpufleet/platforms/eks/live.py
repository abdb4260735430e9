"""Asking an AWS account about its zones, quota, subnets, reservations and permissions. Every call only reads."""

import shutil
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from gpufleet.plan.machine import Machine
from gpufleet.platforms.eks.account import Account, connect
from gpufleet.platforms.eks.catalog import AWS
from gpufleet.platforms.eks.plan import EksClusterPlan, EksPoolPlan
from gpufleet.platforms.eks.prices import ELASTIC_IPS
from gpufleet.platforms.shared.rules.availability import NOT_AVAILABLE
from gpufleet.platforms.shared.rules.clusters import INVALID_VALUE_FOR_CLOUD
from gpufleet.reports.live.asking import ask_each, unknown_on_failure
from gpufleet.reports.live.quotas import Allowance, check_quotas
from gpufleet.reports.live.rules import MISSING_PERMISSION, VERSION_NOT_OFFERED
from gpufleet.reports.quotas import draws_of
from gpufleet.rules.findings import Findings
from gpufleet.rules.keys import PREREQUISITES
from gpufleet.rules.wording import listing

_ACTIONS_FOR_POOLS = ("eks:CreateNodegroup", "ec2:CreateLaunchTemplate", "ec2:RunInstances", "iam:CreateRole")
_ACTIONS_FOR_A_CLUSTER = ("eks:CreateCluster", "eks:CreateAccessEntry", "eks:CreateAddon")
_ACTIONS_FOR_A_VPC = ("ec2:CreateVpc", "ec2:CreateNatGateway")
_QUOTA_FAMILIES = {"g": "g", "v": "g", "p": "p", **dict.fromkeys("acdhimrtz", "standard")}


def check(
    cluster: EksClusterPlan, pools: Sequence[EksPoolPlan], settings: Mapping[str, str], findings: Findings
) -> None:
    if not shutil.which("aws"):
        message = "The AWS CLI is not on the PATH, and Pulumi signs in to the cluster with it."
        findings.add(PREREQUISITES, "cluster", message, "Install it wherever pulumi up runs.")
    with unknown_on_failure("AWS", findings):
        account = connect(settings, cluster.region)
        asking = _Questions(account, cluster, pools, findings)
        questions: dict[str, Callable[[], None]] = {
            "IAM's policy simulator": partial(asking.permissions, account.caller()),
            "EC2's list of instance types": asking.offerings,
            "Service Quotas": asking.quotas,
            "EC2's list of subnets": asking.subnets,
            "EC2's list of reservations": asking.reservations,
            "EKS's list of versions": asking.version,
        }
        ask_each(questions, findings)


@dataclass(frozen=True)
class _Questions:
    account: Account
    cluster: EksClusterPlan
    pools: Sequence[EksPoolPlan]
    findings: Findings

    def offerings(self) -> None:
        machines: dict[str, Machine] = {pool.path: pool.machine for pool in self.pools}
        if system := self.cluster.own_system_pool:
            machines["cluster.systemPool"] = system.machine
        offered = self.account.zones_by_type({str(machine.type) for machine in machines.values()})
        for path, machine in machines.items():
            selling = offered.get(str(machine.type), set())
            if lacking := sorted(set(machine.zones) - selling):
                message = f"This account is not offered {machine.type} in {listing(lacking, 'and')}."
                fix = f"Set zones to {listing(sorted(selling))}." if selling else "Use another type or region."
                self.findings.add(NOT_AVAILABLE, path, message, fix)

    def quotas(self) -> None:
        used: Counter[tuple[str | None, str]] = Counter()
        for machine in self.account.running_machines():
            market = machine.get("InstanceLifecycle", "on-demand")
            cpus = machine["CpuOptions"]["CoreCount"] * machine["CpuOptions"]["ThreadsPerCore"]
            used[_QUOTA_FAMILIES.get(machine["InstanceType"][0]), market] += cpus
        drawn = {quota.name for _, quota in draws_of(self.cluster, self.pools)}
        if ELASTIC_IPS in drawn:
            used["elastic-ip", ""] = self.account.count_of_elastic_ips()
        allowances = {
            each["name"]: Allowance(self.account.quota(each["code"]), used[each["quota_family"], each["market"]])
            for each in AWS.table("quotas")
            if each["name"] in drawn
        }
        check_quotas(self.cluster, self.pools, allowances, self.cluster.region, self.findings)

    def subnets(self) -> None:
        written = self.cluster.network.subnets
        found = self.account.subnets(written.values()) if written else {}
        for zone, name in written.items():
            if name not in found or found[name]["AvailabilityZoneId"] != zone:
                where = f"is in {found[name]['AvailabilityZoneId']}" if name in found else "does not exist"
                fix = f"Name a private subnet in {zone}."
                self.findings.add(INVALID_VALUE_FOR_CLOUD, f"cluster.eks.subnets.{zone}", f"{name} {where}.", fix)
        if len(networks := sorted({each["VpcId"] for each in found.values()})) > 1:
            message = f"The subnets are in {listing(networks, 'and')}."
            self.findings.add(INVALID_VALUE_FOR_CLOUD, "cluster.eks.subnets", message, "Use subnets of one VPC.")

    def reservations(self) -> None:
        for pool in (pool for pool in self.pools if pool.reservation):
            path, found = f"{pool.path}.reservation", self.account.reservation(str(pool.reservation))
            if not found or found["State"] in ("expired", "cancelled", "failed"):
                message = f"{self.cluster.region} has no reservation {pool.reservation} that can still be used."
                self.findings.add(NOT_AVAILABLE, path, message, "Name another, or remove the key.")
            elif (found["InstanceType"], found["AvailabilityZoneId"]) != (pool.machine.type, *pool.machine.zones):
                message = f"The reservation is for {found['InstanceType']} in {found['AvailabilityZoneId']}."
                self.findings.add(NOT_AVAILABLE, path, message, "Give the pool that machineType and that zone.")

    def version(self) -> None:
        wanted = self.cluster.traits.kubernetes_version
        if self.cluster.traits.owned and wanted not in (offered := self.account.kubernetes_versions()):
            message = f"EKS does not offer Kubernetes {wanted} in {self.cluster.region}."
            self.findings.add(VERSION_NOT_OFFERED, "cluster.kubernetesVersion", message, f"Use {listing(offered)}.")

    def permissions(self, caller: str) -> None:
        needed = [*_ACTIONS_FOR_POOLS, "iam:PassRole"]
        needed += _ACTIONS_FOR_A_CLUSTER if self.cluster.traits.owned else ()
        needed += _ACTIONS_FOR_A_VPC if self.cluster.network.cidr else ()
        if lacking := self.account.denied(caller, needed):
            message = f"{caller} may not do {listing(lacking, 'and')} on every resource."
            self.findings.add(MISSING_PERMISSION, "cluster", message, "Have an administrator allow that.")
