"""Who reaches an AKS cluster's API, how its nodes get out, and what they may pull."""

import re
from collections.abc import Sequence

from gpufleet.plan.cluster import PeopleAccess, PullAccess
from gpufleet.planner.requests import ClusterRequest
from gpufleet.platforms.shared.admin_ranges import check_admin_ranges
from gpufleet.platforms.shared.cloud_settings import note_private_endpoint, warn_of_public_endpoint
from gpufleet.platforms.shared.rules.clusters import INVALID_VALUE_FOR_CLOUD, LOCKED_OUT, NO_WAY_OUT
from gpufleet.rules.keys import SETTINGS_CONFLICT
from gpufleet.rules.marks import how_to_ignore, key_name, setting
from gpufleet.rules.wording import shown

_REGISTRY_ID = r"/subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ContainerRegistry/registries/[a-z0-9]+"
_NEED_A_SUBNET = ("userAssignedNATGateway", "userDefinedRouting")


def check_endpoint(request: ClusterRequest) -> None:
    ranges, findings = request.spec.admin_cidrs, request.findings
    if request.spec.aks.private and request.is_new:
        note_private_endpoint(request, "aks.private")
        if ranges:
            message = (
                f"A private cluster has no public endpoint for {key_name('adminCidrs')} to guard, "
                "and AKS refuses the two together."
            )
            findings.add(
                SETTINGS_CONFLICT,
                "adminCidrs",
                message,
                f"Remove {key_name('adminCidrs')}, or {key_name('aks.private')}.",
            )
    elif "0.0.0.0/32" in ranges and len(ranges) > 1:
        message = (
            "To AKS, 0.0.0.0/32 means that only the cluster itself has access, and AKS accepts no other range with it."
        )
        findings.add(LOCKED_OUT, "adminCidrs", message, "Remove 0.0.0.0/32: AKS admits its own nodes.")
    else:
        check_admin_ranges(request, most=200)
        warn_of_public_endpoint(request, setting("aks.private", True))


def check_sign_in(request: ClusterRequest) -> None:
    aks, findings = request.spec.aks, request.findings.at("aks")
    if not request.spec.is_on(aks.entra):
        aks.refuse(("login", "admin_groups"), "on a new cluster without entra", findings)
    elif aks.login == "admin":
        message = "With entra on, the cluster has no local accounts, and so no admin login."
        findings.add(
            SETTINGS_CONFLICT,
            "login",
            message,
            f"Set {setting('login', 'azurecli')}, or use spn, workloadidentity or msi.",
        )


def check_outbound(request: ClusterRequest) -> None:
    aks, findings = request.spec.aks, request.findings.at("aks")
    if aks.outbound in _NEED_A_SUBNET and not aks.subnet_id:
        message = f"{aks.outbound} needs a subnet of your own that already has outbound access."
        findings.add(
            SETTINGS_CONFLICT,
            "outbound",
            message,
            f"Add {key_name('aks.subnetId')}, or set {setting('outbound', 'managedNATGateway')}.",
        )
    elif aks.outbound == "managedNATGateway" and aks.subnet_id:
        message = (
            "managedNATGateway works only in a network that AKS creates, "
            f"and {key_name('aks.subnetId')} names one of your own."
        )
        findings.add(
            SETTINGS_CONFLICT,
            "outbound",
            message,
            f"Attach a NAT gateway to the subnet, and set {setting('outbound', 'userAssignedNATGateway')}.",
        )
    elif aks.outbound not in (None, "loadBalancer") and request.spec.admin_cidrs:
        message = (
            f"With {aks.outbound}, nodes reach the API server from the address of their NAT gateway or firewall, "
            f"so {key_name('adminCidrs')} must allow that address."
        )
        findings.add(
            NO_WAY_OUT,
            "outbound",
            message,
            f"Check that {key_name('adminCidrs')} has that address, then {how_to_ignore(NO_WAY_OUT)}.",
        )


def plan_registries(request: ClusterRequest) -> tuple[str, ...]:
    ids: dict[str, str] = {}
    for position, written in enumerate(request.spec.registries):
        if re.fullmatch(_REGISTRY_ID, written, re.IGNORECASE):
            ids.setdefault(written.rpartition("/")[2].lower(), written)
        else:
            message = f"{shown(written)} is not the id of a container registry."
            fix = "Give the id that `az acr show --query id` prints: /subscriptions/.../registries/<name>."
            request.findings.add(INVALID_VALUE_FOR_CLOUD, f"registries[{position}]", message, fix)
    return tuple(ids[name] for name in sorted(ids))


def pull_access(registries: Sequence[str]) -> PullAccess:
    """The registries that nodes may pull from. A registry's host may have a hash after its name."""
    hosts = (f"{each.rpartition('/')[2].lower()}{after}" for each in registries for after in ".-")
    return PullAccess(host_ending=".azurecr.io", granted=tuple(hosts))


def people_access(request: ClusterRequest) -> PeopleAccess:
    lacks_entra = request.is_new and not request.spec.is_on(request.spec.aks.entra)
    return PeopleAccess(
        advice="Give each member the role Azure Kubernetes Service Cluster User Role on the cluster.",
        needed_for_groups=("cluster.aks.entra", True) if lacks_entra else None,
        group_pattern=r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}",
        group_spelling="Give the object id that `az ad group show` prints, in lower case.",
    )
