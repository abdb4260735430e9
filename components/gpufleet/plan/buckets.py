"""What a platform tells workloads about its cloud's buckets."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from gpufleet.plan.bundles import Manifest
from gpufleet.plan.cloud_needs import PodIdentity
from gpufleet.plan.manifests import body
from gpufleet.plan.trees import Json


@dataclass(frozen=True, kw_only=True)
class BucketMount:
    """A volume that is a bucket."""

    volume: str
    bucket: str
    """As the user wrote it."""
    read_only: bool
    workload: str
    namespace: str
    service_account: str | None
    """The user's own, if the workload names one."""


@dataclass(frozen=True)
class Buckets(ABC):
    """How a pod reaches a cloud's buckets without a key."""

    driver: ClassVar[str]
    """The cloud's add-on that mounts them."""
    switching_on: ClassVar[str]
    """How to get that add-on and workload identity on a cluster that exists."""
    pattern: ClassVar[str]
    spelling: ClassVar[str]
    """How to write a bucket so that it matches `pattern`."""
    serves_models: ClassVar[bool] = False
    """Whether a workload's `model` may be the address of a bucket."""
    needs_metadata_server: ClassVar[bool] = False
    """Whether a pod gets its identity from there."""

    obstacle: tuple[str, str] | None = None
    """Why the driver cannot run in this cluster, and the fix."""

    @abstractmethod
    def scope_of(self, bucket: str) -> tuple[str, str]:
        """What a role is granted on: a bucket, and the only folder that it covers, if any."""

    @abstractmethod
    def pod_metadata(self, identity: PodIdentity) -> Json:
        """The annotation or label that makes the cloud's webhook prepare the pod."""

    @abstractmethod
    def volume_source(self, mount: BucketMount) -> Json: ...

    @abstractmethod
    def objects(self, identity: PodIdentity, mounts: Sequence[BucketMount]) -> list[Manifest]:
        """The objects that the mounts need, apart from `cloud_objects`."""

    def cloud_objects(self, identity: PodIdentity, mounts: Sequence[BucketMount]) -> list[Manifest]:
        """The objects that hold what the cloud answers for `identity`."""
        return []


def own_service_account(identity: PodIdentity, annotations: Mapping[str, str] | None = None) -> list[Manifest]:
    """Nothing if the workload names a ServiceAccount of the user's."""
    account = body("v1", "ServiceAccount", identity.service_account, identity.namespace, annotations=annotations)
    return [] if identity.is_shared else [Manifest("service-account", account)]
