"""What planning decides about a cluster."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from gpufleet.catalog import operators
from gpufleet.plan.cloud_needs import IapIngress
from gpufleet.plan.machine import Machine, Quota
from gpufleet.plan.metrics import ManagedPrometheus
from gpufleet.plan.overrides import Overrides
from gpufleet.plan.prices import ClusterPrices
from gpufleet.plan.storage import ClusterStorage
from gpufleet.spec.taints import Taint

EVERYONE, OWN_NETWORK = "any address on the internet", "the cluster's own network"


@dataclass(frozen=True, kw_only=True)
class Entry:
    """A node with a lasting address, whose ports 80 and 443 a hub may take."""

    node_selector: Mapping[str, str]
    has_firewall: bool = False


@dataclass(frozen=True, kw_only=True)
class PullAccess:
    """Which of the cloud's own registries the nodes may pull from."""

    host_ending: str
    granted: tuple[str, ...]
    """How the images in each of them start."""


@dataclass(frozen=True)
class PoolOrder:
    """The order in which the cluster's autoscaler tries pools."""

    pools: tuple[str, ...]
    selector: Mapping[str, str] = field(default_factory=dict)
    """What a pod that falls back selects."""

    def keeps(self, names: Sequence[str]) -> bool:
        return [name for name in self.pools if name in names] == list(names)


@dataclass(frozen=True, kw_only=True)
class PeopleAccess:
    """How people are known to the cluster's API server."""

    advice: str
    """What someone needs in the cloud to reach it at all."""
    needed_for_groups: tuple[str, object] | None = None
    """If it does not learn of people's groups: the key and the value that change that."""
    group_pattern: str = ".+"
    group_spelling: str = ""
    """How to write a group so that it matches the pattern."""


@dataclass(frozen=True, kw_only=True)
class ClusterTraits:
    """What a platform tells the NVIDIA layer and the workloads about a cluster, in place of its name."""

    owned: bool
    """The stack creates the cluster, so nothing in it belongs to anyone else."""
    kubernetes_version: str | None = None
    pins_kubernetes: bool = False
    """The stack names that version, so it is not gpufleet's default."""
    openshift: bool = False
    openshift_version: str | None = None
    toolkit_env: Mapping[str, str] = field(default_factory=dict)
    """What the container toolkit must know to configure this container runtime."""
    oldest_operator: str | None = None
    """The first GPU Operator release that works here."""
    broken_operators: tuple[str, ...] = ()
    needs_critical_pod_quota: bool = False
    has_precompiled_kernel: bool = True
    """NVIDIA builds its precompiled drivers for the nodes' kernel."""
    rival_system: str | None = None
    """A system that the platform offers for GPU nodes, and for which NVIDIA publishes no driver image."""
    passes_cdi_devices: bool = True
    """The container runtime hands a container the devices that a plugin names by CDI."""
    needs_runtime_class: bool = False
    """NVIDIA's runtime is there, but is not the default."""
    has_system_nodes: bool = True
    """There is certain to be an untainted node for controllers."""
    system_taints: tuple[Taint, ...] = ()
    """What the platform puts on the nodes where controllers run."""
    has_storage_class: bool | None = True
    """There is a default StorageClass. None if that cannot be known."""
    storage: ClusterStorage = field(default_factory=ClusterStorage)
    has_load_balancer: bool | None = True
    internal_balancer: Mapping[str, str] = field(default_factory=dict)
    """The annotations that keep a Service's load balancer private, where they are known."""
    possible_taints: tuple[Taint, ...] = ()
    """What the platform puts on some pools. They are always tolerated, so a new pool restarts no pod elsewhere."""
    iap: IapIngress | None = None
    entry: Entry | None = None
    """The way in, where there is no load balancer."""
    hardens_pods: bool = False
    run_annotations: Mapping[str, str] = field(default_factory=dict)
    """What keeps the autoscaler from evicting a pod whose work would be lost."""
    tags: Mapping[str, str] = field(default_factory=dict)
    pull_access: PullAccess | None = None
    prometheus: ManagedPrometheus | None = None
    """The managed Prometheus that it can have."""
    pool_order: PoolOrder | None = None
    """None if gpufleet cannot tell this cluster's autoscaler an order."""
    people: PeopleAccess | None = None
    addons: frozenset[str] | None = None
    """The add-ons that are on, if another component of the program has created the cluster."""

    @property
    def is_created_by_program(self) -> bool:
        """Whether this stack creates the cluster, or another component of the same program does."""
        return self.owned or self.addons is not None

    def has_addon(self, name: str) -> bool | None:
        """Whether one of the cloud's add-ons is on, or None if that is unknown. A stack switches on what it needs."""
        return (self.owned or None) if self.addons is None else name in self.addons

    def operator_release(self, pinned: str | None) -> operators.OperatorRelease:
        return operators.select(pinned, self.kubernetes_version, self.openshift_version)


@dataclass(frozen=True, kw_only=True)
class SystemPoolPlan:
    machine: Machine
    min_nodes: int
    max_nodes: int
    taints: tuple[Taint, ...]
    overrides: Overrides

    @property
    def machine_type(self) -> str:
        return str(self.machine.type)

    @property
    def quotas(self) -> tuple[Quota, ...]:
        """What it draws at its largest, with the spare node of an upgrade."""
        return tuple(replace(quota, amount=quota.amount * (self.max_nodes + 1)) for quota in self.machine.quotas)


@dataclass(frozen=True, kw_only=True)
class ClusterPlan:
    """Each platform extends this with what its components need."""

    name: str
    traits: ClusterTraits
    protect: bool = False
    context: str | None = None
    """The kubeconfig context of a cluster that exists, if the stack names one."""
    addons: tuple[str, ...] = ()
    """The cloud's add-ons to switch on."""
    overrides: Overrides = field(default_factory=Overrides)
    pool_names: tuple[str, ...] = ()
    """The pools that it has apart from those being planned, such as its system pool."""
    system_pool: SystemPoolPlan | None = None
    prices: ClusterPrices | None = None
    """None where the machines are not rented."""
    quotas: tuple[Quota, ...] = ()
    """What it uses beside its machines."""

    @property
    def ordered_pools(self) -> tuple[str, ...]:
        return self.traits.pool_order.pools if self.traits.pool_order else ()

    @property
    def own_system_pool(self) -> SystemPoolPlan | None:
        """The system pool, if the stack creates one."""
        return self.system_pool if self.traits.owned else None

    def with_addons(self, *more: str) -> Self:
        return replace(self, addons=tuple(sorted({*self.addons, *more}))) if more else self

    @property
    def addons_in_force(self) -> frozenset[str]:
        """Those that it switches on, and those that a new cluster has anyway."""
        return frozenset(self.addons)

    @property
    def api_open_to(self) -> tuple[str, ...]:
        """Who can reach the API server of a cluster that the stack creates, in words."""
        return ()

    @property
    def protects_additions(self) -> bool | None:
        """On a cluster made elsewhere, `protect` covers what the stack adds. None leaves it to the parent."""
        return (self.protect and not self.traits.owned) or None
