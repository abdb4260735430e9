"""A cluster as a pool component sees it: what the pool inherits, with what it sets for its own nodes."""

from collections.abc import Mapping
from dataclasses import replace

from gpufleet.plan.placeholders import is_known
from gpufleet.platforms.aks.cluster import check_azure_names
from gpufleet.platforms.aks.keys import Aks
from gpufleet.platforms.aks.plan import AksClusterPlan
from gpufleet.platforms.aks.tags import azure_tags
from gpufleet.rules.findings import Findings
from gpufleet.rules.keys import SETTINGS_CONFLICT
from gpufleet.rules.marks import key_name


def with_own_keys(own: Aks, tags: Mapping[str, str], cluster: AksClusterPlan, findings: Findings) -> AksClusterPlan:
    check_azure_names(own, findings)
    if own.subnet_id and cluster.traits.owned:
        _check_in_clusters_network(own.subnet_id, cluster.subnet_id, findings)
    return replace(
        cluster,
        traits=replace(cluster.traits, tags=azure_tags({**cluster.traits.tags, **tags}, findings)),
        subnet_id=own.subnet_id or cluster.subnet_id,
        host_encryption=own.host_encryption if own.given("host_encryption") else cluster.host_encryption,
    )


def _check_in_clusters_network(pools: str, clusters: str | None, findings: Findings) -> None:
    """For a pool that names a subnet of its own."""
    if clusters is None or (is_known([pools, clusters]) and network_of(pools) != network_of(clusters)):
        message = "A pool's subnet must be in the same virtual network as its cluster's, and this one is not."
        fix = f"Give the cluster a {key_name('subnetId')} in that network, or remove this one."
        findings.add(SETTINGS_CONFLICT, "subnetId", message, fix)


def network_of(subnet: str | None) -> str:
    """The id of a subnet's virtual network, in lower case."""
    return (subnet or "").lower().partition("/subnets/")[0]
