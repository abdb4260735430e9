"""Asking an Azure subscription about sizes and quota. Every call only reads."""

import logging
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from azure import identity
from azure.core.exceptions import AzureError
from azure.core.rest import HttpRequest
from azure.mgmt.compute import ComputeManagementClient

from gpufleet.plan.machine import Machine, Quota
from gpufleet.plan.pool import PoolPlan
from gpufleet.plan.trees import Json
from gpufleet.platforms.aks.plan import AksClusterPlan
from gpufleet.platforms.aks.preflight import Preflight
from gpufleet.platforms.shared.rules.availability import NOT_AVAILABLE
from gpufleet.reports.live.asking import TIMEOUT_SECONDS, CloudUnreachableError, unknown_on_failure, unreachable_on
from gpufleet.reports.live.quotas import Allowance, check_quotas
from gpufleet.rules.findings import Findings
from gpufleet.rules.wording import listing

_SDK_ERRORS = (AzureError, ValueError)


@dataclass(frozen=True)
class Sku:
    name: str
    family: str
    capabilities: Mapping[str, str]
    zones: frozenset[str]
    blocked_zones: frozenset[str]
    blocked_because: str | None
    """Why the subscription cannot use this size anywhere in the region."""


def check(cluster: AksClusterPlan, pools: Sequence[PoolPlan], settings: Mapping[str, str], findings: Findings) -> None:
    with unknown_on_failure("Azure", findings):
        client = connect(settings)
        Preflight(partial(_ask, client), cluster, pools, findings).run()
        with unknown_on_failure("Azure's list of sizes", findings):
            offered = skus(client, cluster.region)
            for pool in pools:
                _check_size(pool, offered.get((pool.machine.type or "").lower()), cluster.region, findings)
            pools = [
                pool if pool.has_gpus else replace(pool, machine=_as_sold(pool.machine, offered)) for pool in pools
            ]
            if system := cluster.own_system_pool:
                _check_system_size(system.machine, offered.get(system.machine_type.lower()), findings)
                cluster = replace(cluster, system_pool=replace(system, machine=_as_sold(system.machine, offered)))
        check_quotas(cluster, pools, allowances(client, cluster.region), cluster.region, findings)


def _as_sold(machine: Machine, offered: Mapping[str, Sku]) -> Machine:
    """A machine without a GPU, with Azure's own name for the quota of its family."""
    if not (sku := offered.get(str(machine.type).lower())) or machine.provisioning == "spot":
        return machine
    vcpus = int(sku.capabilities.get("vCPUs", 0))
    return replace(machine, quotas=tuple(Quota(name, vcpus, "vCPU") for name in (sku.family, "cores")))


def _check_system_size(machine: Machine, sku: Sku | None, findings: Findings) -> None:
    size, region = machine.type, machine.region
    if not sku or sku.blocked_because:
        why = f" ({sku.blocked_because})" if sku else ""
        message = f"This subscription cannot use {size} in {region}{why}, so the system pool cannot be made."
        fix = f"Set systemPool.machineType to a size that az vm list-skus --location {region} shows."
        findings.add(NOT_AVAILABLE, "cluster.systemPool.machineType", message, fix)
    else:
        _check_zones(machine, sku, findings.at("cluster.systemPool"))


def _check_zones(machine: Machine, sku: Sku, findings: Findings) -> None:
    if closed := sorted(set(machine.zones) - (usable := sku.zones - sku.blocked_zones)):
        message = f"This subscription cannot use {machine.type} in zone {listing(closed, 'and')} of {machine.region}."
        fix = f"Use zone {listing(sorted(usable))}, or remove zones." if usable else "Remove zones."
        findings.add(NOT_AVAILABLE, "zones", message, fix)


def connect(settings: Mapping[str, str]) -> ComputeManagementClient:
    """A client with the settings of Pulumi's provider. Like that, it tries a managed identity only when told to."""
    env = os.environ
    subscription = (
        settings.get("azure-native:subscriptionId")
        or env.get("ARM_SUBSCRIPTION_ID")
        or env.get("AZURE_SUBSCRIPTION_ID")
    )
    if not subscription:
        raise CloudUnreachableError("no subscription is named in azure-native:subscriptionId or ARM_SUBSCRIPTION_ID")
    logging.getLogger("azure").setLevel(logging.CRITICAL)
    principal = [env.get(f"ARM_{part}", "") for part in ("TENANT_ID", "CLIENT_ID", "CLIENT_SECRET")]
    credential: Any = identity.ChainedTokenCredential(identity.EnvironmentCredential(), identity.AzureCliCredential())
    if all(principal):
        credential = identity.ClientSecretCredential(*principal)
    elif env.get("ARM_USE_MSI") == "true":
        credential = identity.ManagedIdentityCredential(client_id=env.get("ARM_CLIENT_ID"))
    return client_for(credential, subscription)


def client_for(credential: Any, subscription: str, **options: Any) -> ComputeManagementClient:
    limits: dict[str, Any] = {"connection_timeout": TIMEOUT_SECONDS, "read_timeout": TIMEOUT_SECONDS, "retry_total": 1}
    return ComputeManagementClient(credential, subscription, **limits | options)


def skus(client: ComputeManagementClient, region: str) -> dict[str, Sku]:
    """The VM sizes of a region, by name in lower case."""
    with unreachable_on(_SDK_ERRORS):
        listed = list(client.resource_skus.list(filter=f"location eq '{region}'"))
    return {sku.name.lower(): _sku(sku) for sku in listed if sku.resource_type == "virtualMachines" and sku.name}


def allowances(client: ComputeManagementClient, region: str) -> dict[str, Allowance]:
    with unreachable_on(_SDK_ERRORS):
        return {
            usage.name.value or "": Allowance(usage.limit, usage.current_value) for usage in client.usage.list(region)
        }


def _ask(client: ComputeManagementClient, path: str, body: Json | None) -> Json:
    """A call of another API than Compute's, with the same login."""
    address = path if "://" in path else f"/subscriptions/{client._config.subscription_id}{path}"
    with unreachable_on(_SDK_ERRORS):
        reply = client.send_request(HttpRequest("GET" if body is None else "POST", address, json=body))
        reply.raise_for_status()
        return dict(reply.json())


def _sku(sku: Any) -> Sku:
    # Only a restriction of type Location blocks the region, though both types name it.
    restrictions = sku.restrictions or []
    reasons = (
        getattr(r.reason_code, "value", r.reason_code) or "restricted" for r in restrictions if r.type == "Location"
    )
    return Sku(
        name=sku.name,
        family=sku.family or "",
        capabilities={capability.name: capability.value for capability in sku.capabilities or []},
        zones=frozenset(zone for place in sku.location_info or [] for zone in place.zones or []),
        blocked_zones=frozenset(
            zone for r in restrictions if r.type == "Zone" for zone in r.restriction_info.zones or []
        ),
        blocked_because=next(reasons, None),
    )


def _check_size(pool: PoolPlan, sku: Sku | None, region: str, findings: Findings) -> None:
    size, elsewhere = pool.machine.type, f"See where it is sold with: gpufleet find --gpu {pool.devices.gpu.name}"
    elsewhere = elsewhere if pool.has_gpus else f"Use a size that az vm list-skus --location {region} shows."
    if not sku:
        findings.add(
            NOT_AVAILABLE, pool.path, f"Azure does not offer {size} to this subscription in {region}.", elsewhere
        )
    elif sku.blocked_because:
        message = f"Azure restricts {size} for this subscription in {region} ({sku.blocked_because})."
        findings.add(NOT_AVAILABLE, pool.path, message, f"Ask Azure support to lift the restriction. {elsewhere}")
    elif pool.machine.provisioning == "spot" and sku.capabilities.get("LowPriorityCapable") == "False":
        findings.add(NOT_AVAILABLE, f"{pool.path}.spot", f"{size} is not offered as spot in {region}.", "Remove spot.")
    else:
        _check_zones(pool.machine, sku, findings.at(pool.path))
