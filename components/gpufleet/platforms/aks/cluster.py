"""Planning an AKS cluster."""

import re
from dataclasses import replace

from gpufleet.catalog.balancers import internal_balancer
from gpufleet.catalog.storage import storage_classes
from gpufleet.catalog.tables import date_of
from gpufleet.catalog.versions import minor
from gpufleet.plan.bundles import Bundle, bundle
from gpufleet.plan.cluster import ClusterTraits, PoolOrder, SystemPoolPlan
from gpufleet.plan.order import POOL_ORDER
from gpufleet.plan.placeholders import is_known
from gpufleet.plan.storage import ClusterStorage
from gpufleet.plan.tolerations import CRITICAL_ADDONS_TAINT
from gpufleet.planner.platform import keys_in
from gpufleet.planner.requests import DEFAULT_KUBERNETES, ClusterRequest
from gpufleet.platforms.aks import access
from gpufleet.platforms.aks.buckets import BlobContainers
from gpufleet.platforms.aks.catalog import AZURE
from gpufleet.platforms.aks.general_sizes import check_system_size, size_without_gpu
from gpufleet.platforms.aks.keys import Aks, AksNodeKeys
from gpufleet.platforms.aks.machine import machine_of, plan_zones
from gpufleet.platforms.aks.plan import SYSTEM_POOL, AksClusterPlan
from gpufleet.platforms.aks.prices import cluster_prices
from gpufleet.platforms.aks.prometheus import AzureMonitor
from gpufleet.platforms.aks.rules import CHANNEL_MOVES_VERSION
from gpufleet.platforms.aks.tags import azure_tags
from gpufleet.platforms.shared import clouds
from gpufleet.platforms.shared.cloud_settings import check_offered, plan_maintenance
from gpufleet.platforms.shared.priority_expander import priorities
from gpufleet.platforms.shared.rules.availability import RESTRICTED_LOCATION, UNKNOWN_LOCATION
from gpufleet.platforms.shared.rules.clusters import (
    INVALID_VALUE_FOR_CLOUD,
    MAINTENANCE_WINDOW_DOUBTFUL,
)
from gpufleet.rules.findings import Findings
from gpufleet.rules.keys import MISSING_KEY
from gpufleet.rules.marks import key_name, setting
from gpufleet.rules.nodes import INVALID_NAME_FOR_CLOUD, KUBERNETES_VERSION, KUBERNETES_VERSION_OLD
from gpufleet.rules.wording import choose_from, listing, shown
from gpufleet.spec.cluster import Maintenance
from gpufleet.spec.machine import CloudKeys
from gpufleet.spec.taints import Taint
from gpufleet.spec.times import DAYS

SPOT_TAINT = Taint("kubernetes.azure.com/scalesetpriority", "spot")

# Large enough for the largest cluster, and outside the private ranges of most companies' networks.
_WIDE_POD_RANGE = "100.64.0.0/11"
_CHANNELS_OF_MINORS = ("stable", "rapid")
_SUBNET_ID = (
    r"/subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+"
)


def plan_cluster(request: ClusterRequest) -> AksClusterPlan:
    spec, findings = request.spec, request.findings
    region = _region(request.location("westus2"), findings)
    production = spec.profile == "production"
    channel = spec.release_channel or ("patch" if production else None)
    has_default = request.is_new and channel not in _CHANNELS_OF_MINORS
    version = spec.kubernetes_version or (DEFAULT_KUBERNETES if has_default else None)
    if spec.attach_to:
        request.refuse_keys((*clouds.KEYS_OF_A_NEW_CLUSTER, "name", "pool_order"), clouds.ONLY_FOR_NEW_CLUSTERS)
        spec.aks.refuse(
            sorted(keys_in(Aks) - keys_in(AksNodeKeys) - {"login"}), clouds.ONLY_FOR_NEW_CLUSTERS, findings.at("aks")
        )
        if not spec.aks.resource_group:
            message = f"{key_name('attachTo')} names the cluster {shown(spec.attach_to)}, but not its resource group."
            findings.add(MISSING_KEY, "aks.resourceGroup", message, f"Add {key_name('aks.resourceGroup')}.")
    else:
        access.check_sign_in(request)
        access.check_outbound(request)
        _check_channel(channel, spec.kubernetes_version, findings)
    if request.pools_only and not spec.aks.resource_group:
        message = "The pool names its cluster, but not the cluster's resource group."
        findings.add(MISSING_KEY, "aks.resourceGroup", message, f"Add {key_name('aks.resourceGroup')}.")
    if version:
        _check_version(version, findings, new=request.is_new)
    clouds.warn_of_own_resource(request, "attachTo", spec.attach_to, "cluster")
    if request.is_new:
        clouds.warn_of_own_resource(request, "aks.resourceGroup", spec.aks.resource_group, "resource group")
    check_azure_names(spec.aks, findings)
    access.check_endpoint(request)
    check_offered(request, "release_channel", ("none", "patch", "stable", "rapid"))
    check_offered(request, "addons", ("blob", "prometheus"))
    registries = access.plan_registries(request)
    system_pool, tier = _system_pool(request, region), spec.aks.tier or ("standard" if production else None)
    return AksClusterPlan(
        name=spec.attach_to or request.name,
        traits=ClusterTraits(
            owned=request.is_new,
            kubernetes_version=version,
            # Otherwise the toolkit's drop-in has a newer config version than AKS's file, and containerd exits.
            toolkit_env={"RUNTIME_CONFIG_SOURCE": "file"},
            rival_system="Azure Linux",
            storage=ClusterStorage(classes=storage_classes(AZURE.table("storage-classes")), buckets=BlobContainers()),
            tags=azure_tags(request.spec.tags, request.findings),
            pull_access=access.pull_access(registries) if request.is_new else None,
            prometheus=AzureMonitor(),
            internal_balancer=internal_balancer("aks"),
            system_taints=system_pool.taints,
            pool_order=PoolOrder(request.pool_order) if request.is_new else None,
            people=access.people_access(request),
            possible_taints=(SPOT_TAINT,),
        ),
        protect=spec.protect,
        prices=cluster_prices(tier, spec.aks.outbound, owned=request.is_new),
        pool_names=(SYSTEM_POOL,) if request.is_new else (),
        region=region,
        resource_group=spec.aks.resource_group,
        subnet_id=spec.aks.subnet_id,
        pod_cidr=spec.aks.pod_cidr or (_WIDE_POD_RANGE if production else None),
        tier=tier,
        admin_cidrs=tuple(spec.admin_cidrs),
        system_pool=system_pool,
        login=spec.aks.login,
        is_production=production,
        cilium=spec.is_on(spec.aks.cilium),
        outbound=spec.aks.outbound,
        private=spec.aks.private,
        entra=spec.is_on(spec.aks.entra),
        admin_groups=tuple(sorted(set(spec.aks.admin_groups))),
        user_assigned_identity=spec.is_on(spec.aks.user_assigned_identity),
        workload_identity=spec.is_on(spec.aks.workload_identity),
        host_encryption=spec.aks.host_encryption,
        release_channel=channel,
        maintenance=_window(request),
        registries=registries,
    )


def node_bundles(cluster: AksClusterPlan) -> tuple[Bundle, ...]:
    if not cluster.ordered_pools:
        return ()
    return (bundle(POOL_ORDER, [priorities([f"^aks-{name}-[0-9]+-vmss$" for name in cluster.ordered_pools])]),)


def _region(location: str, findings: Findings) -> str:
    region = re.sub(r"^\(.*\)|[\s_-]", "", location)
    if not (place := AZURE.row("regions", region=region)):
        fix = choose_from(region, (entry["region"] for entry in AZURE.table("regions")))
        message = f"Azure has no region {shown(location)}."
        findings.dated(UNKNOWN_LOCATION, "location", message, fix, AZURE.date_of("availability"))
    elif place["restricted_access"] == "yes":
        message = f"{region} is open only to subscriptions that have asked for it."
        findings.add(RESTRICTED_LOCATION, "location", message, "Request access, or use another region.")
    return region


def _check_version(version: str, findings: Findings, *, new: bool) -> None:
    date = date_of("lifecycles")
    living = [entry["version"] for entry in AZURE.table("versions") if entry["end_of_life"] >= date[:7]]
    if minor(version) >= minor(living[0]):
        return
    ended = AZURE.row("versions", version=".".join(map(str, minor(version))))
    message = f"Kubernetes {version} left support on AKS{' in ' + ended['end_of_life'] if ended else ' long ago'}."
    fix = (
        f"Use {listing(map(shown, living))}. "
        "A cluster that already runs keeps working, and must be upgraded one minor version at a time."
    )
    # Only warn about the last version to leave support: its end date was still a plan when the table was made.
    if new and minor(version)[1] < minor(living[0])[1] - 1:
        findings.dated(KUBERNETES_VERSION, "kubernetesVersion", message, fix, date)
    else:
        findings.add(KUBERNETES_VERSION_OLD, "kubernetesVersion", message, fix)


def _check_channel(channel: str | None, version: str | None, findings: Findings) -> None:
    if version and (channel in _CHANNELS_OF_MINORS or (channel == "patch" and version.count(".") > 1)):
        message = f"The {channel} release channel upgrades the cluster past {version}, for which the stack was checked."
        fix = (
            f"Write only the minor version in {key_name('kubernetesVersion')}."
            if channel == "patch"
            else f"Remove {key_name('kubernetesVersion')}, and let the channel choose."
        )
        findings.add(
            CHANNEL_MOVES_VERSION, "kubernetesVersion", message, f"{fix} Or set {setting('releaseChannel', 'none')}."
        )


def _window(request: ClusterRequest) -> Maintenance | None:
    window = plan_maintenance(request, most_hours=24)
    if window and 2 < len(days := window.days) < len(DAYS):
        message = (
            "AKS uses only two of these days: "
            f"{days[0]} for Kubernetes upgrades and {days[-1]} for the nodes' operating system."
        )
        request.findings.add(
            MAINTENANCE_WINDOW_DOUBTFUL, "maintenance.days", message, "List one day, two days or all seven."
        )
    return window


def check_azure_names(aks: Aks, findings: Findings) -> None:
    if aks.subnet_id and is_known(aks.subnet_id) and not re.fullmatch(_SUBNET_ID, aks.subnet_id, re.IGNORECASE):
        fix = (
            "Give its full id, which `az network vnet subnet show --query id` prints: "
            "/subscriptions/.../subnets/<name>."
        )
        findings.add(INVALID_VALUE_FOR_CLOUD, "aks.subnetId", f"{shown(aks.subnet_id)} is not the id of a subnet.", fix)
    if (group := aks.resource_group) and is_known(group) and not re.fullmatch(r"[-\w.()]{0,89}[-\w()]", group):
        fix = "Give the group's name, not its id: at most 90 letters, digits, '-', '_', '.' and brackets."
        findings.add(
            INVALID_NAME_FOR_CLOUD,
            "aks.resourceGroup",
            f"{shown(aks.resource_group)} is not the name of a resource group.",
            fix,
        )


def _system_pool(request: ClusterRequest, region: str) -> SystemPoolPlan:
    keys, findings = request.spec.system_pool, request.findings.at("systemPool")
    name = keys.machine_type or ("Standard_D4s_v4" if region == "westindia" else "Standard_D4s_v5")
    if keys.machine_type:
        check_system_size(name, region, findings)
    # A deployed cluster has the name as it was written.
    size = replace(size_without_gpu(name), name=name)
    machine = machine_of(size, CloudKeys(), region, plan_zones(keys.zones, region, findings), None)
    return clouds.plan_system_pool(request, machine, 2, CRITICAL_ADDONS_TAINT)
