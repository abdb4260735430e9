"""Planning an EKS cluster."""

from gpufleet.catalog.balancers import internal_balancer
from gpufleet.catalog.versions import minor
from gpufleet.catalog.versions import version as parts_of
from gpufleet.plan.bundles import Bundle, bundle
from gpufleet.plan.cluster import ClusterTraits, PeopleAccess, PoolOrder, SystemPoolPlan
from gpufleet.plan.placeholders import is_known
from gpufleet.plan.tolerations import CRITICAL_ADDONS_TAINT
from gpufleet.planner.platform import keys_in
from gpufleet.planner.requests import DEFAULT_KUBERNETES, ClusterRequest
from gpufleet.platforms.eks import autoscaler, storage
from gpufleet.platforms.eks.catalog import AWS, Region, region_named
from gpufleet.platforms.eks.instance_types import system_type
from gpufleet.platforms.eks.keys import Eks, EksNodeKeys
from gpufleet.platforms.eks.machine import machine_of
from gpufleet.platforms.eks.plan import SYSTEM_POOL, EksClusterPlan, Network, NodeSettings
from gpufleet.platforms.eks.prices import cluster_prices
from gpufleet.platforms.eks.prometheus import AmazonPrometheus
from gpufleet.platforms.eks.tags import aws_tags
from gpufleet.platforms.eks.zones import plan_network, written_zones
from gpufleet.platforms.shared import clouds
from gpufleet.platforms.shared.admin_ranges import check_admin_ranges, not_public
from gpufleet.platforms.shared.cloud_settings import check_offered, note_private_endpoint, warn_of_public_endpoint
from gpufleet.platforms.shared.rules.availability import UNKNOWN_LOCATION
from gpufleet.platforms.shared.rules.clusters import INVALID_VALUE_FOR_CLOUD, SYSTEM_POOL_SIZE
from gpufleet.rules.findings import Findings, Unplannable
from gpufleet.rules.keys import INVALID_VALUE, SETTINGS_CONFLICT
from gpufleet.rules.marks import key_name, setting
from gpufleet.rules.nodes import KUBERNETES_VERSION, KUBERNETES_VERSION_OLD
from gpufleet.rules.wording import choose_from, listing, shown

_SYSTEM_DISK_GB = 50
# A Classic load balancer cuts a request that is silent for a minute.
_NETWORK_BALANCER = {"service.beta.kubernetes.io/aws-load-balancer-type": "nlb"}
_PEOPLE = PeopleAccess(
    advice="Put each member's IAM role into the group, with `aws eks create-access-entry --kubernetes-groups`."
)


def plan_cluster(request: ClusterRequest) -> EksClusterPlan:
    spec, keys, findings = request.spec, request.spec.eks, request.findings
    region = _region(request.location("us-east-2"), findings)
    version = spec.kubernetes_version or (DEFAULT_KUBERNETES if request.is_new else None)
    if spec.attach_to:
        request.refuse_keys(("admin_cidrs", "system_pool", "addons", "overrides", "name"), clouds.ONLY_FOR_NEW_CLUSTERS)
        only_new = sorted(keys_in(Eks) - keys_in(EksNodeKeys) - {"autoscaler"})
        keys.refuse(only_new, clouds.ONLY_FOR_NEW_CLUSTERS, findings.at("eks"))
    else:
        _check_endpoint(request)
        _check_arns(keys, region.name, findings.at("eks"))
    clouds.warn_of_own_resource(request, "attachTo", spec.attach_to, "cluster")
    check_offered(request, "addons", ("efs", "s3", "prometheus"))
    check_release(keys.node_release, version, findings)
    support = _support_of(version, findings, new=request.is_new) if version else "standard"
    network, name = plan_network(request, region), spec.attach_to or request.name
    system_pool = _system_pool(request, region, network)
    scaler = autoscaler.plan_release(request, name, region.name, version)
    return EksClusterPlan(
        name=name,
        traits=ClusterTraits(
            owned=request.is_new,
            kubernetes_version=version,
            has_storage_class=request.is_new or None,
            storage=storage.cluster_storage(request, region.name),
            tags=aws_tags(spec.tags, findings),
            prometheus=AmazonPrometheus(region.name) if request.is_new else None,
            internal_balancer=internal_balancer("eks") | _NETWORK_BALANCER,
            system_taints=system_pool.taints,
            pool_order=PoolOrder(request.pool_order) if scaler else None,
            people=_PEOPLE,
            run_annotations=autoscaler.NOT_SAFE_TO_EVICT,
        ),
        protect=spec.protect,
        prices=cluster_prices(support, owned=request.is_new),
        pool_names=(SYSTEM_POOL,) if request.is_new else (),
        nodes=NodeSettings(region=region.name, security_groups=tuple(keys.security_groups), release=keys.node_release),
        network=network,
        system_pool=system_pool,
        admin_cidrs=tuple(spec.admin_cidrs),
        admins=tuple(sorted(set(keys.admins))),
        is_production=spec.profile == "production",
        private=keys.private,
        kms_key=keys.kms_key,
        logs=spec.is_on(keys.logs),
        network_policy=spec.is_on(keys.network_policy),
        autoscaler=scaler,
        may_lack_autoscaler=bool(spec.attach_to) and keys.autoscaler is None,
        keda_namespace=request.software.keda_namespace,
    )


def node_bundles(cluster: EksClusterPlan) -> tuple[Bundle, ...]:
    classes = [bundle("storage", [storage.DEFAULT_CLASS])] if cluster.traits.owned else []
    return (*classes, *autoscaler.bundles_of(cluster))


def check_release(release: str | None, version: str | None, findings: Findings) -> None:
    if release and version and minor(release) != minor(version):
        message = f"The node image {release} is not for Kubernetes {version}."
        fix = f"Name a release for {version}, or remove {key_name('eks.nodeRelease')}."
        findings.add(SETTINGS_CONFLICT, "eks.nodeRelease", message, fix)


def _region(name: str, findings: Findings) -> Region:
    if name.startswith(("us-gov-", "cn-", "eusc-")):
        message = "gpufleet knows only AWS's commercial regions, and not GovCloud, China or the sovereign cloud."
        raise findings.abandon(
            INVALID_VALUE, "location", message, "Create the cluster yourself, and use platform existing."
        )
    if not AWS.row("regions", region=name):
        fix = choose_from(name, (entry["region"] for entry in AWS.table("regions")))
        message = f"AWS has no region {shown(name)}."
        if findings.dated(UNKNOWN_LOCATION, "location", message, fix, AWS.date_of("availability")):
            raise Unplannable
    return region_named(name)


def _support_of(version: str, findings: Findings, *, new: bool) -> str:
    """The kind of support that the version has, which sets the control plane's price."""
    today, key = AWS.date_of("versions"), "kubernetesVersion"
    standard = [entry["version"] for entry in AWS.table("versions") if entry["end_of_standard"] > today]
    if minor(version) != parts_of(version):
        fix = f"Write the minor version, such as {setting(key, standard[0])}."
        findings.add(INVALID_VALUE_FOR_CLOUD, key, "EKS chooses the patch release itself.", fix)
    if minor(version) >= minor(standard[0]):
        return "standard"
    entry, fix = AWS.row("versions", version=version), f"Set {setting(key, *standard)}."
    if new and not (entry and entry["end_of_extended"] > today):
        findings.dated(KUBERNETES_VERSION, key, f"EKS no longer creates clusters of version {version}.", fix, today)
    elif new:
        message = f"Kubernetes {version} is in extended support, for which the control plane costs six times as much."
        findings.add(KUBERNETES_VERSION_OLD, key, message, f"{fix} Upgrade a running cluster one version at a time.")
    return "extended"


def _check_endpoint(request: ClusterRequest) -> None:
    if request.spec.eks.private:
        request.refuse_keys(["admin_cidrs"], f"with {key_name('eks.private')}, which leaves no public endpoint")
        note_private_endpoint(request, "eks.private")
    elif refused := not_public(request.spec.admin_cidrs):
        message = f"EKS takes only public ranges for its public endpoint, and not {listing(refused)}."
        fix = "List the public addresses from which Pulumi and your administrators come. The VPC is always let in."
        request.findings.add(INVALID_VALUE_FOR_CLOUD, "adminCidrs", message, fix)
    else:
        check_admin_ranges(request, most=40)
        warn_of_public_endpoint(request, setting("eks.private", True))


def _check_arns(keys: Eks, region: str, findings: Findings) -> None:
    if keys.kms_key and is_known(keys.kms_key) and keys.kms_key.split(":")[3] != region:
        findings.add(INVALID_VALUE_FOR_CLOUD, "kmsKey", "The key is in another region.", f"Use a key in {region}.")
    if any(":role/aws-service-role/" in admin for admin in keys.admins):
        message = "EKS gives no access entry to a service-linked role."
        findings.add(INVALID_VALUE_FOR_CLOUD, "admins", message, "Name a role of your own.")


def _system_pool(request: ClusterRequest, region: Region, network: Network) -> SystemPoolPlan:
    keys, findings = request.spec.system_pool, request.findings.at("systemPool")
    kind = system_type((keys.machine_type or region.system_type).lower(), findings)
    zones = written_zones(keys.zones, region, network, network.control_zones, findings) or network.control_zones
    if keys.min_nodes == 0:
        message = "Without a system node, EKS's add-ons never become ready."
        findings.add(SYSTEM_POOL_SIZE, "minNodes", message, f"Set {setting('minNodes', 1)} or more.")
    machine = machine_of(kind, region.name, zones, _SYSTEM_DISK_GB)
    return clouds.plan_system_pool(request, machine, 2, CRITICAL_ADDONS_TAINT)
