"""What an edit does on GKE. Google's provider confirms each replacement in the tests."""

from ipaddress import IPv4Network
from operator import attrgetter

from gpufleet.plan.disruption import (
    MOVE_CLUSTER,
    MOVE_POOL,
    SKIPPED_VERSION,
    Disruption,
    differs,
    is_upgrade,
    newly_stated,
)
from gpufleet.plan.fixed_settings import fixed_overrides
from gpufleet.plan.trees import Json
from gpufleet.planner.passed_through import of_overrides
from gpufleet.platforms.gke.plan import GkeClusterPlan, GkePoolPlan

_KEEP_THE_NETWORK = (
    "To keep the cluster, set ownNetwork and dataplaneV2 in cluster.gke as the old profile had them: "
    "false for basic, and true for production."
)
_CLUSTER_GOES = "That needs a new cluster, so the update stops."
_SYSTEM_POOL_GOES = "The system pool is deleted and created again. Meanwhile DNS and the controllers are down."
_HARMLESS_ON_A_POOL = ("autoscaling", "management", "upgradeSettings", "nodeConfig.tags")
_FIXED_ON_A_POOL = (
    "maxPodsPerNode",
    *(
        f"nodeConfig.{name}"
        for name in (
            "bootDiskKmsKey",
            "guestAccelerators",
            "localSsdCount",
            "metadata",
            "oauthScopes",
            "preemptible",
            "serviceAccount",
            "spot",
        )
    ),
)
_HARMLESS_ON_THE_CLUSTER = (
    *("authenticatorGroupsConfig", "binaryAuthorization", "costManagementConfig", "loggingConfig", "maintenancePolicy"),
    *("monitoringConfig", "notificationConfig", "resourceLabels", "resourceUsageExportConfig", "securityPostureConfig"),
    "verticalPodAutoscaling",
)
_FIXED_ON_THE_CLUSTER = (
    "defaultMaxPodsPerNode",
    "description",
    "enableKubernetesAlpha",
    "location",
    "name",
    "network",
    "subnetwork",
)
_KEPT_WHEN_UNSAID = (
    *("endpoint", "private_nodes", "secure_boot"),
    *(f"network.{part}" for part in ("subnetwork", "pod_range", "service_range", "intranode_visibility")),
)
NODE_RANGE = "gke.nodeRange"


def fixed_settings(plan: GkeClusterPlan) -> Json | None:
    """What `replaces-cluster` compares below, for the update to compare too."""
    network = plan.network
    own = {
        "name": plan.name,
        "location": plan.location,
        "gke.ownNetwork": bool(network.node_range),
        "gke.network": network.name or "default",
        "gke.subnetwork": network.subnetwork,
        NODE_RANGE: network.node_range,
        "gke.podRange": network.pod_range,
        "gke.serviceRange": network.service_range,
        "gke.dataplaneV2": network.dataplane_v2 or None,
    }
    return own | fixed_overrides(plan.overrides, _FIXED_ON_THE_CLUSTER) if plan.traits.owned else None


def _moves_network(old: GkeClusterPlan, new: GkeClusterPlan) -> bool:
    before, after = old.network, new.network
    if bool(before.node_range) != bool(after.node_range):
        return True
    if (
        before.node_range
        and after.node_range
        and not IPv4Network(before.node_range).subnet_of(IPv4Network(after.node_range))
    ):
        return True
    stated = (newly_stated(f"network.{part}")(old, new) for part in ("subnetwork", "pod_range", "service_range"))
    return (before.name or "default") != (after.name or "default") or any(stated)


def _devices_of_gke(pool: GkePoolPlan) -> object:
    by_gke = pool.software.plugin == "platform"
    return pool.driver_version, pool.partition_size, by_gke and (pool.devices.sharing, pool.devices.replicas)


CLUSTER: tuple[Disruption[GkeClusterPlan], ...] = (
    Disruption(
        "replaces-cluster",
        "cluster.name cluster.location cluster.attachTo",
        differs("attach_to", "location", lambda plan: plan.attach_to or plan.name),
        "The stack now points to another cluster. "
        "If the stack created the old one, the update stops, because that would be deleted.",
        MOVE_CLUSTER,
    ),
    Disruption(
        "replaces-cluster",
        "cluster.gke.network cluster.gke.subnetwork cluster.gke.ownNetwork cluster.gke.nodeRange "
        "cluster.gke.podRange cluster.gke.serviceRange",
        _moves_network,
        f"GKE cannot change a cluster's network or ranges. {_CLUSTER_GOES}",
        MOVE_CLUSTER,
        follows="cluster.profile",
        advice_when_following=_KEEP_THE_NETWORK,
    ),
    Disruption(
        "replaces-cluster",
        "cluster.gke.dataplaneV2",
        lambda old, new: new.traits.owned and new.network.dataplane_v2 > old.network.dataplane_v2,
        f"GKE cannot switch on Dataplane V2 in an existing cluster. {_CLUSTER_GOES}",
        MOVE_CLUSTER,
        follows="cluster.profile",
        advice_when_following=_KEEP_THE_NETWORK,
    ),
    *of_overrides(
        "cluster.overrides",
        "overrides",
        harmless=_HARMLESS_ON_THE_CLUSTER,
        fixed=_FIXED_ON_THE_CLUSTER,
        replacing=("replaces-cluster", f"GKE cannot change this input. {_CLUSTER_GOES}"),
    ),
    SKIPPED_VERSION,
    Disruption(
        "replaces-pool",
        "cluster.name",
        lambda old, new: bool(new.attach_to) and old.name != new.name,
        "With attachTo, cluster.name names the nodes' service account, so every pool is deleted and created again.",
    ),
    Disruption(
        "replaces-pool",
        "cluster.gke.secureBoot",
        lambda old, new: new.traits.owned and newly_stated("secure_boot")(old, new),
        _SYSTEM_POOL_GOES,
        follows="cluster.profile",
    ),
    *of_overrides(
        "cluster.systemPool.overrides",
        "system_pool.overrides",
        harmless=_HARMLESS_ON_A_POOL,
        fixed=_FIXED_ON_A_POOL,
        replacing=("replaces-pool", _SYSTEM_POOL_GOES),
    ),
    Disruption(
        "recreates-nodes",
        "cluster.kubernetesVersion",
        lambda old, new: is_upgrade(old, new) and new.holds_minor_version,
        "GKE upgrades the control plane, and then rebuilds the nodes of every pool during the update.",
        "Upgrade one minor version at a time, while no job runs. "
        "Set maxSurge to keep a pool at full size during the upgrade.",
    ),
    Disruption(
        "in-place",
        "cluster.kubernetesVersion",
        differs("holds_minor_version"),
        "The release channel upgrades the minor version only while the stack pins none.",
    ),
    Disruption(
        "recreates-nodes",
        "cluster.kubernetesVersion",
        lambda old, new: is_upgrade(old, new) and not new.holds_minor_version,
        "GKE upgrades the control plane now, and rebuilds every node later.",
        "Set maxSurge to keep a pool at full size during the upgrade.",
        detail=lambda old, new: (
            "That is in the maintenance window."
            if new.maintenance
            else "Without cluster.maintenance, that may be at any time."
        ),
    ),
    Disruption(
        "recreates-nodes",
        "cluster.tags cluster.gke.privateNodes cluster.gke.intranodeVisibility",
        lambda old, new: (
            old.traits.tags != new.traits.tags
            or any(newly_stated(part)(old, new) for part in ("private_nodes", "network.intranode_visibility"))
        ),
        "GKE rebuilds every node, one after another. When tags change, it does not wait for the maintenance window.",
        "Update while no job runs. Set maxSurge to keep a pool at full size during the rebuild.",
        follows="cluster.profile",
    ),
    Disruption(
        "recreates-nodes",
        "cluster.systemPool.machineType cluster.systemPool.zones",
        differs("system_pool.machine_type", "system_pool.machine.zones"),
        "GKE rebuilds the system nodes, so controllers and notebook hubs restart.",
    ),
    Disruption(
        "in-place",
        "cluster.kubernetesVersion",
        lambda old, new: is_upgrade(new, old),
        "The cluster keeps its version, because GKE cannot go back to a lower one.",
        "Keep the current version in the stack, so that the checks are made for it.",
    ),
    Disruption(
        "in-place",
        "cluster.adminCidrs",
        lambda old, new: bool(old.admin_cidrs and not (new.admin_cidrs or new.endpoint)),
        "GKE keeps the ranges that it has when you remove the key.",
        "To open the API to everyone again, set adminCidrs: [0.0.0.0/0].",
    ),
    Disruption(
        "in-place",
        "cluster.gke.dataplaneV2",
        lambda old, new: old.network.dataplane_v2 > new.network.dataplane_v2,
        "Dataplane V2 stays on, because GKE cannot switch it off.",
        "Keep dataplaneV2: true, so that the checks are made for the cluster as it is.",
        follows="cluster.profile",
    ),
    Disruption(
        "in-place",
        "cluster.gke",
        lambda old, new: any(attrgetter(part)(old) and not attrgetter(part)(new) for part in _KEPT_WHEN_UNSAID),
        "The cluster may not change: GKE keeps its current value when you remove a setting.",
        "Write the value that you want, instead of removing the key.",
        follows="cluster.profile",
    ),
    Disruption(
        "in-place",
        "cluster.adminCidrs cluster.protect cluster.maintenance cluster.releaseChannel cluster.registries "
        "cluster.poolOrder cluster.addons cluster.systemPool cluster.overrides cluster.gke cluster.profile "
        "software.metrics.managed",
        differs(
            *("admin_cidrs", "protect", "maintenance", "release_channel", "repositories", "addons", "system_pool"),
            *("overrides", "network", "endpoint", "login", "private_nodes", "secure_boot", "is_production"),
            *("exports_gpu_metrics", "security_group", "ordered_pools"),
        ),
        "The cluster changes in place.",
        follows="workload.pool queue.fallback",
    ),
)

POOL: tuple[Disruption[GkePoolPlan], ...] = (
    Disruption(
        "replaces-pool",
        "pool.gpu pool.gpusPerNode pool.spot pool.flexStart pool.reservation pool.fastNetwork",
        differs(
            *("placement.type.accelerator", "devices.count", "placement.type.local_ssds"),
            *("placement.provisioning", "placement.reservation", "fabric"),
        ),
        "GKE cannot change this in place. The pool is deleted and created again.",
        MOVE_POOL,
        follows="pool.machineType pool.zones cluster.name",
    ),
    Disruption(
        "replaces-pool",
        "pool.minCpuPlatform",
        lambda old, new: (
            differs("placement.min_cpu_platform")(old, new)
            and bool(new.placement.min_cpu_platform or new.has_choice_of_cpus)
        ),
        "GKE cannot change this in place. The pool is deleted and created again.",
        MOVE_POOL,
    ),
    Disruption(
        "replaces-pool",
        "software.installer pool.mig pool.timeSlicing pool.mps",
        differs(_devices_of_gke),
        "Where GKE installs the driver, a pool's driver, MIG layout and sharing cannot change in place. "
        "The pool is deleted and created again.",
        MOVE_POOL,
        follows="pool.os pool.gpu pool.machineType",
    ),
    Disruption(
        "replaces-pool",
        "cluster.gke.secureBoot",
        newly_stated("secure_boot"),
        "GKE cannot switch Secure Boot on or off in place. The pool is deleted and created again.",
        follows="cluster.profile pool.os software.preinstalledDriver software.installer",
    ),
    *of_overrides(
        "pool.overrides",
        "overrides",
        harmless=_HARMLESS_ON_A_POOL,
        fixed=_FIXED_ON_A_POOL,
        replacing=("replaces-pool", "GKE cannot change this in place. The pool is deleted and created again."),
    ),
    Disruption(
        "recreates-nodes",
        "pool.machineType pool.zones pool.diskType pool.diskSizeGb pool.os software.preinstalledDriver",
        differs(
            *("placement.type.name", "placement.zones", "placement.disk_type", "placement.disk_size_gb"),
            *("image_type", "software.driver", "hides_node_account"),
        ),
        "The pool stays, and GKE rebuilds its nodes one after another.",
        MOVE_POOL,
        follows="pool.gpu pool.gpusPerNode software.installer cluster.profile",
    ),
)
