"""EKS, as the rest of gpufleet sees it."""

from gpufleet.planner.platform import LATER, CloudProvider, Platform, keys_in
from gpufleet.platforms.eks import disruptions
from gpufleet.platforms.eks.catalog import AWS
from gpufleet.platforms.eks.cluster import node_bundles, plan_cluster
from gpufleet.platforms.eks.efa import plan_device_plugin
from gpufleet.platforms.eks.instance_types import offers
from gpufleet.platforms.eks.keys import AwsKeys
from gpufleet.platforms.eks.overrides import check_cluster_overrides, check_pool_overrides
from gpufleet.platforms.eks.pool import check_addresses, plan_pool
from gpufleet.platforms.eks.prices import with_nat_gateways
from gpufleet.platforms.shared.clouds import CLUSTER_KEYS
from gpufleet.spec.machine import CloudKeys
from gpufleet.spec.pool import GpuKeys, NetworkKeys, ScalingKeys, UpgradeKeys

PROVIDER = CloudProvider(
    package="aws",
    fake_outputs={
        **dict.fromkeys(("arn", "issuerArn", "accountId", "endpoint", "prometheusEndpoint", "version"), LATER),
        "latestVersion": 1,
        "certificateAuthority": {"data": LATER},
        "certificateAuthorities": [{"data": LATER}],
        "vpcConfig": {"clusterSecurityGroupId": LATER, "vpcId": LATER},
    },
    extra="aws",
    modules=("pulumi_aws", "boto3", "botocore"),
    harmless_settings="httpProxy httpsProxy maxRetries noProxy retryMode skipCredentialsValidation "
    "skipMetadataApiCheck skipRegionValidation stsRegion",
)

PLATFORM = Platform(
    name="eks",
    cluster_keys=CLUSTER_KEYS - {"maintenance", "release_channel", "registries"} | {"eks"},
    pool_keys=keys_in(GpuKeys, ScalingKeys, UpgradeKeys, NetworkKeys, CloudKeys, AwsKeys),
    provider=PROVIDER,
    is_managed=True,
    has_cpu_pools=True,
    longest_name=100,
    takes_any_name=True,
    plan_cluster=plan_cluster,
    plan_pool=plan_pool,
    check_cluster_overrides=check_cluster_overrides,
    check_pool_overrides=check_pool_overrides,
    check_pools=check_addresses,
    with_pools=with_nat_gateways,
    node_bundles=node_bundles,
    offers=offers,
    locations=lambda: [entry["region"] for entry in AWS.table("regions")],
    kubernetes_versions=lambda: [entry["version"] for entry in AWS.table("versions") if entry["autoscaler"]],
    install_fast_network=plan_device_plugin,
    cluster_disruptions=disruptions.CLUSTER,
    machine_disruptions=disruptions.POOL,
)
