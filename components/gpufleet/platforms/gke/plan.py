"""The plans of a GKE cluster and its pools."""

from dataclasses import dataclass
from ipaddress import IPv4Network

from gpufleet.plan.cloud_needs import WORKLOAD_IDENTITY
from gpufleet.plan.cluster import EVERYONE, OWN_NETWORK, ClusterPlan, SystemPoolPlan
from gpufleet.platforms.gke.keys import GkeEndpoint, GkeLogin
from gpufleet.platforms.shared.google.plan import GooglePoolPlan
from gpufleet.spec.cluster import Maintenance

SYSTEM_POOL = "system"
MULTI_NETWORKING = "multi-networking"
NIC_RANGE = IPv4Network("192.168.0.0/17")
"""Each VPC of a GPU's NIC has an eighth of this."""


# Of the node that GKE starts a cluster with, and that goes before the system pool comes.
FIRST_NODE_DISK_GB = 30


@dataclass(frozen=True, kw_only=True)
class GkeNetwork:
    """What is None is left to GKE."""

    name: str | None
    subnetwork: str | None
    node_range: str | None
    """Given if the stack makes the network."""
    pod_range: str | None
    service_range: str | None
    """This and `pod_range` are both ranges, or both names."""
    has_nat: bool
    dataplane_v2: bool
    intranode_visibility: bool | None


@dataclass(frozen=True)
class Repository:
    """A repository of Artifact Registry."""

    location: str
    project: str
    name: str


@dataclass(frozen=True, kw_only=True)
class GkeClusterPlan(ClusterPlan):
    attach_to: str | None
    location: str
    is_production: bool
    network: GkeNetwork
    endpoint: GkeEndpoint | None
    private_nodes: bool | None
    """None leaves the nodes as the cluster has them."""
    secure_boot: bool | None
    release_channel: str
    maintenance: Maintenance | None
    repositories: tuple[Repository, ...]
    exports_gpu_metrics: bool
    """GKE's own DCGM exporter is to run, which goes with GKE's own driver."""
    login: GkeLogin | None
    security_group: str | None
    admin_cidrs: tuple[str, ...]
    holds_minor_version: bool
    """The release channel is kept from upgrading it past the version that the stack pins."""
    system_pool: SystemPoolPlan
    first_node_zones: tuple[str, ...]
    """Empty for a zonal cluster, whose own zone may not be named again."""

    @property
    def api_open_to(self) -> tuple[str, ...]:
        if self.endpoint == "dns":
            return (f"{EVERYONE}, through a DNS endpoint that IAM guards", *self.admin_cidrs)
        return self.admin_cidrs or (OWN_NETWORK if self.endpoint == "private" else EVERYONE,)

    @property
    def addons_in_force(self) -> frozenset[str]:
        """Google switches managed Prometheus on by default."""
        return frozenset({*self.addons, WORKLOAD_IDENTITY, "prometheus"})


@dataclass(frozen=True, kw_only=True)
class GkePoolPlan(GooglePoolPlan):
    max_nodes: int
    location: str
    image_type: str
    driver_version: str
    partition_size: str | None
    initial_nodes_per_zone: int
    private_nodes: bool | None
    secure_boot: bool | None
    is_compact: bool = False
    """Its machines are to stand close to each other."""
    hides_node_account: bool
    """Whether to say outright that pods get their own identities, and not the node's."""

    @property
    def has_choice_of_cpus(self) -> bool:
        """Every other machine with a GPU comes with one CPU platform."""
        return self.placement.type.has_attached_gpus or not self.has_gpus


MINUTES_TO_REBUILD_A_NODE = 70
"""GKE waits an hour for a node to drain, and then a new GPU node must start."""
