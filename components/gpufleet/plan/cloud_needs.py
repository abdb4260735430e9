"""What a workload needs from its cloud, outside the cluster. The platform's resources fulfil it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from gpufleet.plan.bundles import Manifest, SecretValue
from gpufleet.plan.trees import Json

WORKLOAD_IDENTITY = "workload-identity"
"""The add-on that a `PodIdentity` needs."""
NFS_CLIENT = "nfs"
"""The add-on that a volume with `nfs` needs, on nodes that lack a client."""
PROJECT_NUMBER = SecretValue("the number of the Google project", generated=True)


@dataclass(frozen=True, kw_only=True)
class IapAccess:
    """A public address, at which some users may pass Identity-Aware Proxy. It yields `PROJECT_NUMBER`."""

    address_name: str
    domain: str
    users: tuple[str, ...]
    groups: tuple[str, ...]
    tags: Mapping[str, str]


@dataclass(frozen=True)
class IapIngress(ABC):
    """How a cluster's load balancer puts Identity-Aware Proxy in front of a notebook hub."""

    @abstractmethod
    def objects(self, access: IapAccess, namespace: str) -> tuple[Manifest, ...]: ...

    @abstractmethod
    def chart_values(self, access: IapAccess) -> Json:
        """The values of JupyterHub's chart that send its traffic through those objects."""


@dataclass(frozen=True, kw_only=True)
class Grant:
    """Permission to read one bucket, or to write to it too."""

    bucket: str
    """Its name, or on Azure its resource id."""
    folder: str = ""
    """The only folder that it covers, if any."""
    writes: bool
    volume: str
    """The first volume that mounts it, which names the role if `bucket` is an output."""


@dataclass(frozen=True, kw_only=True)
class PodIdentity:
    """A cloud identity for a ServiceAccount, with its permissions. Where that has an id, it yields `client_id`."""

    workload: str
    namespace: str
    service_account: str
    is_shared: bool
    """Other workloads may use the same ServiceAccount."""
    grants: tuple[Grant, ...]

    @property
    def client_id(self) -> str:
        """The name of that answer."""
        return f"client id of {self.workload}"


@dataclass(frozen=True, kw_only=True)
class MetricsReader:
    """Permission for a ServiceAccount to query the cloud's Prometheus. It yields what the constants below name."""

    workload: str
    workload_namespace: str
    namespace: str
    service_account: str
    workspace: str | None
    """On Azure, the id of a workspace that is not the stack's own."""


PROMETHEUS_URL = "address of Prometheus"
CLUSTER_NAME = "name of the cluster"
"""A cloud's Prometheus may hold the metrics of several clusters."""


@dataclass(frozen=True)
class WebPorts:
    """Ports 80 and 443 of the cluster's entry, open to everyone."""


CloudNeed = IapAccess | PodIdentity | MetricsReader | WebPorts
