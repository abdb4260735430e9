"""`check --live` on GKE."""

from collections.abc import Mapping, Sequence

from gpufleet.platforms.gke.plan import GkeClusterPlan, GkePoolPlan
from gpufleet.platforms.shared.google.live import check_project
from gpufleet.platforms.shared.google.preflight import NETWORK_PERMISSIONS, Needs
from gpufleet.rules.findings import Findings


def check(
    cluster: GkeClusterPlan, pools: Sequence[GkePoolPlan], settings: Mapping[str, str], findings: Findings
) -> None:
    is_new, version = cluster.traits.owned, cluster.traits.kubernetes_version
    permissions = [
        "container.clusters.create" if is_new else "container.clusters.update",
        "container.clusterRoles.create",
        "iam.serviceAccounts.create",
        "iam.serviceAccounts.actAs",
        "resourcemanager.projects.setIamPolicy",
        *(NETWORK_PERMISSIONS if is_new and cluster.network.node_range else ()),
        *(["compute.routers.create"] if is_new and cluster.network.has_nat else []),
    ]
    constraints = {
        "iam.disableServiceAccountCreation": "Ask for an exception, since the nodes get an account of their own."
    }
    if not all(pool.secure_boot for pool in pools):
        constraints["compute.requireShieldedVm"] = (
            "Set gke.secureBoot and installer: managed, since only Google's driver is signed."
        )
    if is_new and not cluster.private_nodes:
        constraints["compute.vmExternalIpAccess"] = "Set gke.privateNodes, or profile: production."
    needs = Needs(
        apis=[
            "container",
            "compute",
            "iam",
            "cloudresourcemanager",
            *["artifactregistry"] * bool(cluster.repositories),
        ],
        permissions=permissions,
        constraints=constraints,
        version=(cluster.location, cluster.release_channel, version)
        if is_new and version and cluster.traits.pins_kubernetes
        else None,
    )
    check_project(cluster, pools, needs, settings, findings)
