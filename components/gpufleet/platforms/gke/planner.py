"""GKE, as the rest of gpufleet sees it."""

from gpufleet.platforms.base import Platform, keys_in
from gpufleet.platforms.gke.cluster_plan import plan_cluster
from gpufleet.platforms.gke.pool_plan import plan_pool
from gpufleet.platforms.google.placement import locations, offers
from gpufleet.spec.pool import CloudKeys, GoogleKeys, GpuKeys, ScalingKeys

PLATFORM = Platform(
    cluster_keys=frozenset({"location", "attach_to", "admin_cidrs", "system_pool", "gke"}),
    pool_keys=keys_in(GpuKeys, ScalingKeys, CloudKeys, GoogleKeys),
    refused_installers={
        "device-plugin": "NVIDIA's device plugin needs the container toolkit, which GKE's nodes lack. "
        "GKE has a plugin of its own, which installer: managed uses."
    },
    sdks=("pulumi_gcp",),
    plan_cluster=plan_cluster,
    plan_pool=plan_pool,
    offers=lambda: offers("gke"),
    locations=locations,
    live="gpufleet.platforms.google.live",
)
