"""Planning a GKE cluster."""

import re

from gpufleet.catalog.balancers import internal_balancer
from gpufleet.catalog.tables import date_of, floor
from gpufleet.catalog.versions import minor
from gpufleet.plan.cluster import ClusterTraits
from gpufleet.plan.prices import BALANCERS, CONTROL_PLANE, NAT, ClusterPrices
from gpufleet.planner.requests import DEFAULT_KUBERNETES, ClusterRequest
from gpufleet.platforms.gke.access import people_access, plan_endpoint, plan_repositories, pull_access
from gpufleet.platforms.gke.catalog import GKE_TABLES
from gpufleet.platforms.gke.compute_class import plan_pool_order
from gpufleet.platforms.gke.general_machines import place_system_pool, taints_of
from gpufleet.platforms.gke.iap import GkeIapIngress
from gpufleet.platforms.gke.machine import machine_of
from gpufleet.platforms.gke.network import NETWORK_KEYS, plan_network
from gpufleet.platforms.gke.plan import MULTI_NETWORKING, SYSTEM_POOL, GkeClusterPlan
from gpufleet.platforms.gke.prometheus import GooglePrometheus
from gpufleet.platforms.gke.storage import plan_storage
from gpufleet.platforms.shared import clouds
from gpufleet.platforms.shared.cloud_settings import check_offered, plan_maintenance
from gpufleet.platforms.shared.google import catalog as google
from gpufleet.platforms.shared.google.catalog import GOOGLE
from gpufleet.platforms.shared.google.labels import google_labels
from gpufleet.platforms.shared.google.prices import disk_usd_per_gib_month
from gpufleet.platforms.shared.google.zones import check_location
from gpufleet.platforms.shared.rules.clusters import MAINTENANCE_WINDOW_DOUBTFUL
from gpufleet.rules.findings import Findings
from gpufleet.rules.marks import setting
from gpufleet.rules.nodes import INVALID_NAME_FOR_CLOUD, KUBERNETES_VERSION, KUBERNETES_VERSION_OLD, MIN_ABOVE_MAX
from gpufleet.rules.wording import listing, shown
from gpufleet.spec.cluster import Maintenance
from gpufleet.spec.taints import Taint

_MANAGED_COMPONENTS_TAINT = Taint("components.gke.io/gke-managed-components", "true")
_SAFE_WEEKLY_HOURS = 12
NAME = r"[a-z]([-a-z0-9]{0,38}[a-z0-9])?"

# The extended channel supports a version for ten more months.
_MORE_MINORS_WHEN_EXTENDED = 3


def plan_cluster(request: ClusterRequest) -> GkeClusterPlan:
    spec, findings = request.spec, request.findings
    location = request.location("us-central1")
    check_location(location, findings)
    version = spec.kubernetes_version or (DEFAULT_KUBERNETES if request.is_new else None)
    if spec.attach_to:
        request.refuse_keys(clouds.KEYS_OF_A_NEW_CLUSTER, clouds.ONLY_FOR_NEW_CLUSTERS)
        spec.gke.refuse((*NETWORK_KEYS, "security_group"), clouds.ONLY_FOR_NEW_CLUSTERS, findings.at("gke"))
        if not re.fullmatch(NAME, spec.attach_to):
            message, fix = (
                f"{shown(spec.attach_to)} is not the name of a GKE cluster.",
                "Give its short name, such as prod.",
            )
            findings.add(INVALID_NAME_FOR_CLOUD, "attachTo", message, fix)
    if version:
        _check_version(version, findings, new=request.is_new, extended=spec.release_channel == "extended")
    clouds.warn_of_own_resource(request, "attachTo", spec.attach_to, "cluster")
    check_offered(request, "release_channel", ("rapid", "regular", "stable", "extended"))
    check_offered(request, "addons", ("filestore", "gcsfuse", "prometheus", MULTI_NETWORKING))
    network, repositories = plan_network(request), plan_repositories(request)
    private_nodes = spec.stated(spec.gke.private_nodes)
    machine = machine_of(place_system_pool(request, location), is_private=bool(private_nodes))
    system_pool = clouds.plan_system_pool(request, machine, 1, _MANAGED_COMPONENTS_TAINT)
    if system_pool.max_nodes < len(machine.zones):
        message = (
            f"GKE starts a node in each of the {len(machine.zones)} zones, "
            f"and the pool may have {system_pool.max_nodes}."
        )
        findings.add(MIN_ABOVE_MAX, "systemPool.maxNodes", message, f"Set {setting('maxNodes', len(machine.zones))}.")
    system_machine = system_pool.machine_type if request.is_new else None
    return GkeClusterPlan(
        name=request.name,
        traits=ClusterTraits(
            owned=request.is_new,
            kubernetes_version=version,
            # Otherwise the toolkit breaks containerd's config, and new pods on the node get no network.
            toolkit_env={"RUNTIME_CONFIG_SOURCE": "file"},
            oldest_operator=floor("gke-gpu-operator"),
            needs_critical_pod_quota=True,
            has_precompiled_kernel=False,
            rival_system="Container-Optimized OS",
            iap=GkeIapIngress(),
            system_taints=(*taints_of(system_machine or ""), *system_pool.taints),
            storage=plan_storage(network.name, system_machine, location),
            tags=google_labels(request.spec.tags, request.findings),
            pull_access=pull_access(repositories),
            prometheus=GooglePrometheus(),
            internal_balancer=internal_balancer("gke"),
            pool_order=None if request.pools_only else plan_pool_order(request),
            people=people_access(request),
        ),
        protect=spec.protect,
        attach_to=spec.attach_to,
        pool_names=(SYSTEM_POOL, "default-pool") if request.is_new else (),
        location=location,
        is_production=spec.profile == "production",
        network=network,
        endpoint=plan_endpoint(request),
        private_nodes=private_nodes,
        secure_boot=spec.stated(spec.gke.secure_boot),
        release_channel=spec.release_channel or "regular",
        maintenance=_window(request),
        repositories=repositories,
        exports_gpu_metrics=request.software.metrics.managed and request.software.installer == "managed",
        login=spec.gke.login,
        security_group=spec.gke.security_group,
        admin_cidrs=tuple(spec.admin_cidrs),
        # A policy or channel in the overrides may not go with ours.
        holds_minor_version=request.is_new
        and bool(spec.kubernetes_version)
        and not spec.overrides.keys() & {"maintenancePolicy", "releaseChannel"},
        prices=_prices(location, owned=request.is_new, has_nat=network.has_nat),
        system_pool=system_pool,
        first_node_zones=machine.zones[:1] if location == google.region_of(location) else (),
    )


def _prices(location: str, *, owned: bool, has_nat: bool) -> ClusterPrices:
    fees = (clouds.fee(GOOGLE, "control-plane", CONTROL_PLANE), *[clouds.fee(GOOGLE, "address", NAT)] * has_nat)
    classes = plan_storage(None, None, location).classes
    return ClusterPrices(
        fees=fees if owned else (),
        balancer=clouds.fee(GOOGLE, "load-balancer", BALANCERS),
        volumes={
            each.name: disk_usd_per_gib_month(each.disk_types[0], google.region_of(location))
            for each in classes
            if each.disk_types
        },
    )


def _window(request: ClusterRequest) -> Maintenance | None:
    window = plan_maintenance(request, most_hours=168)
    if window and (weekly := len(window.days) * window.hours) < _SAFE_WEEKLY_HOURS and weekly >= 4:
        message = (
            f"The maintenance window is open for {weekly} hours a week, "
            f"and GKE may refuse fewer than {_SAFE_WEEKLY_HOURS}."
        )
        request.findings.add(MAINTENANCE_WINDOW_DOUBTFUL, "maintenance", message, "Add a day, or raise hours.")
    return window


def _check_version(version: str, findings: Findings, *, new: bool, extended: bool) -> None:
    entry = GKE_TABLES.row("versions", version=".".join(map(str, minor(version))))
    oldest = GKE_TABLES.table("versions")[0]["version"]
    status = entry["status"] if entry else "gone" if minor(version) < minor(oldest) else "current"
    current = listing(shown(entry["version"]) for entry in GKE_TABLES.table("versions") if entry["status"] == "current")
    if extended and minor(version) >= (1, minor(oldest)[1] - _MORE_MINORS_WHEN_EXTENDED):
        return
    if status == "gone" and new:
        message = f"GKE no longer creates clusters with Kubernetes {version}."
        findings.dated(KUBERNETES_VERSION, "kubernetesVersion", message, f"Use {current}.", date_of("lifecycles"))
    elif status != "current":
        message = f"Kubernetes {version} is past standard support on GKE, so its regular channel may not offer it."
        findings.add(KUBERNETES_VERSION_OLD, "kubernetesVersion", message, f"Use {current}.")
