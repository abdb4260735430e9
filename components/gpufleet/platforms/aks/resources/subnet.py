"""Refusing a subnet in which pools cannot be made, before an update deletes them for it."""

from collections.abc import Mapping, Sequence
from typing import Any

import pulumi

from gpufleet.platforms.aks.inheritance import network_of
from gpufleet.platforms.aks.plan import SYSTEM_POOL
from gpufleet.rules.reader import Reader

Subnets = Mapping[str, str | None]


def subnets_by_pool(profiles: Sequence[Any] | None) -> Subnets:
    return {profile.name: profile.vnet_subnet_id for profile in profiles or ()}


def require_same_subnet(reader: Reader, wanted: str | None, subnets: Subnets) -> None:
    """For our own cluster, whose system pool stays where it was made, and needs its role on that subnet."""
    actual = subnets.get(SYSTEM_POOL, wanted)
    if (actual or "").lower() != (wanted or "").lower():
        raise _refusal(reader, actual)


def require_same_network(reader: Reader, wanted: str | None, subnets: Subnets) -> None:
    """For someone else's cluster, where a pool may have any subnet of the cluster's network."""
    if subnets and network_of(wanted) not in map(network_of, subnets.values()):
        raise _refusal(reader, next(iter(subnets.values())))


def _refusal(reader: Reader, actual: str | None) -> pulumi.RunError:
    where, undo = (actual, "Set it to that subnet") if actual else ("a network of AKS's own", "Remove it")
    return pulumi.RunError(
        f"{reader.path('cluster.aks.subnetId')}: The cluster runs in {where}, and AKS cannot move it. "
        f"No pool was changed.\n  fix: {undo}. For another network, make a new cluster and move the workloads over."
    )
