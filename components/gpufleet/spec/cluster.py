"""The `cluster` section."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator

from gpufleet.platforms.aks.keys import Aks
from gpufleet.platforms.eks.keys import Eks
from gpufleet.platforms.gke.keys import Gke
from gpufleet.platforms.vsphere.keys import Vsphere
from gpufleet.rules.keys import INVALID_NAME
from gpufleet.spec.key_group import KeyGroup
from gpufleet.spec.outputs import Accepts, Nested, defaults_to
from gpufleet.spec.times import Day, TimeOfDay
from gpufleet.spec.values import (
    AnyTree,
    Choice,
    Cidr,
    CommaList,
    Count,
    Flag,
    LowercaseText,
    NfsExport,
    PoolNames,
    ShortList,
    Text,
    Verbatim,
    count_between,
    shaped,
)

Distribution = Choice[Literal["kubernetes", "openshift", "k3s", "rke2", "microk8s", "minikube", "k0s", "talos", "eks"]]

_no_v = AfterValidator(lambda text: text.removeprefix("v"))
KubernetesVersion = Annotated[
    LowercaseText,
    _no_v,
    shaped(r"1\.\d{1,3}(\.\d{1,3}([-+][\w.-]{1,40})?)?", "a Kubernetes version", 'Write one such as "1.35".'),
]
OpenshiftVersion = Annotated[
    LowercaseText, _no_v, shaped(r"[4-9]\.\d{1,3}(\.\d{1,3})?", "an OpenShift version", 'Write one such as "4.20".')
]
ClusterName = Annotated[
    LowercaseText,
    shaped(
        r"[a-z0-9]([-_a-z0-9]{0,61}[a-z0-9])?",
        "a valid cluster name",
        "Use lower-case letters, digits and hyphens, starting with a letter.",
        INVALID_NAME,
    ),
]


class SystemPool(KeyGroup):
    """The node pool without GPUs, where controllers run."""

    machine_type: Text | None = None
    """The VM size or machine type of the system pool. Default: `Standard_D4s_v5` on AKS, `e2-standard-4` on GKE and
    `m6i.xlarge` on EKS, or a similar machine in a location that does not sell the default."""
    min_nodes: Annotated[Count, count_between(1, 1000)] | None = None
    """The minimum number of nodes in the system pool. Default: 2 on AKS and EKS, and 1 on GKE."""
    max_nodes: Annotated[Count, count_between(1, 1000)] | None = None
    """The maximum number of nodes in the system pool. Default: 3, or `minNodes` if that is larger."""
    zones: Accepts[Sequence[str | int], CommaList[LowercaseText]] = defaults_to([])
    """The zones to spread the system pool over, with at least one node for each unless `minNodes` is set. By default it
    has no zone on AKS, one on GKE, and the control plane's on EKS."""
    dedicated: Flag = False
    """Taint the system pool, so that only the cloud's own add-ons and those that gpufleet installs run there. Your
    other pods without a GPU then need a pool with `gpu: none`."""
    overrides: AnyTree = defaults_to({})
    """Extra inputs for the cloud provider's system pool, named as in the Pulumi registry. They are merged last, over
    the inputs that gpufleet sets."""


class Maintenance(KeyGroup):
    """The window in which the cloud may upgrade the cluster and its nodes."""

    days: Accepts[Sequence[str] | str, CommaList[Day]]
    """The days on which the maintenance window starts, such as `[sat, sun]`."""
    start: TimeOfDay = "00:00"
    """The time at which the maintenance window starts, in UTC, such as `"02:00"`."""
    hours: Annotated[Count, count_between(1, 168)] = 6
    """The length of the maintenance window in hours. AKS and GKE both need 4 or more."""


class HomeStorage(KeyGroup):
    """Where a kubeadm cluster keeps its notebook users' home folders. Set either `nfs` or `diskSizeGb`."""

    nfs: NfsExport | None = None
    """An NFS export for the home folders, such as `files.example.com:/export/homes`. User id 1000 must be able to write
    to it."""
    disk_size_gb: Annotated[Count, count_between(10, 65536)] | None = None
    """The size in GB of a disk for the home folders, on `gce` only. The disk is kept when the VM or the stack is
    deleted."""


class LocationKeys(KeyGroup):
    location: LowercaseText | None = None
    """Where the cluster runs: an Azure or AWS region, or a Google Cloud region or zone."""


class VersionKeys(KeyGroup):
    kubernetes_version: KubernetesVersion | None = None
    """The Kubernetes version, in quotes. The default for a new cluster is `"1.35"`. For an existing cluster, this tells
    gpufleet which version the cluster runs."""


class DistributionKeys(KeyGroup):
    distribution: Distribution = "kubernetes"
    """The cluster's Kubernetes distribution, which decides the container runtime's settings."""
    openshift_version: OpenshiftVersion | None = None
    """The cluster's OpenShift version, in quotes. gpufleet selects a GPU Operator release that is offered for this
    version."""


class ProtectionKeys(KeyGroup):
    protect: Flag = False
    """Make Pulumi refuse to delete or replace the cluster. If the stack did not create the cluster, this protects the
    resources that the stack adds to it."""
    admin_cidrs: CommaList[Cidr] = []
    """The address ranges that may reach the API server. On `gce` this key is required, and also limits SSH."""


class ProfileKeys(KeyGroup):
    profile: Choice[Literal["basic", "production"]] = "basic"
    """The set of defaults for other keys. `production` chooses the settings that a security review asks for. Set it
    when you create the cluster, because some of those settings cannot change later."""
    hardened_pods: Flag | None = None
    """Run workloads with the default seccomp profile, few Linux capabilities and no Kubernetes API token. On by default
    with `profile: production`."""

    def is_on(self, part: bool | None) -> bool:
        """Whether a part of `production` is on: by its own key if that is given, or else by the profile."""
        return self.profile == "production" if part is None else part

    def stated(self, part: bool | None) -> bool | None:
        """The same, but None where nothing asks for either, so that the cloud is not told."""
        return self.is_on(part) or part


class TagKeys(KeyGroup):
    tags: dict[Text, Verbatim] = {}
    """Tags for the resources that the cloud bills for. Google Cloud calls them labels."""


class HomeKeys(KeyGroup):
    home_storage: Nested[HomeStorage | None] = defaults_to(None)
    """Where to keep notebook users' files on a new kubeadm cluster, which has no storage class."""


class AutoUpgradeKeys(KeyGroup):
    maintenance: Nested[Maintenance | None] = defaults_to(None)
    """The window in which the cloud may upgrade the cluster and its nodes. By default, upgrades may happen at any
    time."""
    release_channel: Choice[Literal["rapid", "regular", "stable", "extended", "patch", "none"]] | None = None
    """The channel from which the cloud upgrades Kubernetes. The default on GKE is `regular`. On AKS it is `none`, or
    `patch` with `profile: production`."""


class RegistryKeys(KeyGroup):
    registries: ShortList[Text] = []
    """The container registries that nodes may pull from. On GKE, give Artifact Registry repositories as
    `<host>/<project>/<repository>`. On AKS, give the registries' resource ids."""


class CloudClusterKeys(TagKeys, ProfileKeys, ProtectionKeys, VersionKeys, LocationKeys):
    name: ClusterName | None = None
    """The cluster's name in the cloud or in vCenter. Default: `gpufleet-<stack>`, or `<component>-<stack>` for a
    component."""
    attach_to: Text | None = None
    """The name of an existing AKS, GKE or EKS cluster. gpufleet adds the pools to it instead of creating one."""
    system_pool: Nested[SystemPool] = defaults_to(SystemPool.model_construct())
    """The node pool without GPUs of a new cluster on a cloud. On AKS, changes to these settings have no effect once the
    cluster exists."""
    addons: CommaList[
        Choice[Literal["filestore", "gcsfuse", "blob", "efs", "s3", "prometheus", "multi-networking"]]
    ] = []
    """Extra add-ons of the cloud to turn on. A stack file or a `GpuCluster` already turns on those that its own
    workloads and metrics need. List here those that a separate component needs."""
    pool_order: PoolNames = []
    """The order in which the autoscaler tries these pools, for a pod that may run on several. A stack file or a
    `GpuCluster` already takes it from its workloads' lists of pools. Give it for separate components."""
    overrides: AnyTree = defaults_to({})
    """Extra inputs for the cloud provider's cluster resource, named as in the Pulumi registry. They are merged last,
    over the inputs that gpufleet sets."""


class Cluster(HomeKeys, DistributionKeys, RegistryKeys, AutoUpgradeKeys, CloudClusterKeys):
    platform: LowercaseText
    """Where the nodes come from: `aks`, `gke`, `eks`, `gce`, `vsphere` or `existing`."""
    context: Text | None = None
    """The kubeconfig context of the existing cluster to deploy to."""
    aks: Nested[Aks] = defaults_to(Aks.model_construct())
    """Settings for AKS."""
    gke: Nested[Gke] = defaults_to(Gke.model_construct())
    """Settings for GKE."""
    eks: Nested[Eks] = defaults_to(Eks.model_construct())
    """Settings for EKS."""
    vsphere: Nested[Vsphere | None] = defaults_to(None)
    """Settings for vSphere: where in vCenter to create the VMs, and from which template."""
