"""What a platform provides to the planner."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from gpufleet.addons.shared.request import AddonRequest
from gpufleet.plan.bundles import Bundle
from gpufleet.plan.cluster import ClusterPlan
from gpufleet.plan.disruption import Disruption
from gpufleet.plan.offers import Offer
from gpufleet.plan.pool import PoolPlan
from gpufleet.plan.trees import Json
from gpufleet.planner.requests import ClusterRequest, PoolRequest
from gpufleet.rules.findings import Findings
from gpufleet.spec.key_group import KeyGroup

C = TypeVar("C", bound=ClusterPlan)

LATER, FAKE_ADDRESS = "(known after up)", "192.0.2.10"
"""For `fake_outputs`."""


@dataclass(frozen=True, kw_only=True)
class CloudProvider:
    """The Pulumi provider of a platform's machines."""

    package: str
    extra: str
    """The extra of gpufleet that installs `modules`."""
    modules: tuple[str, ...]
    account_setting: str | None = None
    """The setting that names the account, in which everything is made."""
    harmless_settings: str = ""
    """How it signs in, how it talks to its API, and defaults that gpufleet never relies on. Spaces separate them."""
    fake_outputs: Json = field(default_factory=dict)
    """What `gpufleet plan` pretends that its resources and functions return, as far as the components read that."""


@dataclass(frozen=True, kw_only=True)
class Platform(Generic[C]):
    name: str
    cluster_keys: frozenset[str]
    """The keys that have an effect here, beside those that every platform takes, such as `name` and `profile`."""
    pool_keys: frozenset[str]
    longest_name: int
    """The longest name of a cluster, leaving room for the names that are derived from it."""
    takes_any_name: bool = False
    """Whether a cluster's name may start with a digit and hold underscores."""
    secrets: frozenset[str] = frozenset()
    refused_installers: Mapping[str, str] = field(default_factory=dict)
    """The installers that cannot work here, each with the reason."""
    provider: CloudProvider | None = None
    is_managed: bool = False
    """Whether its cluster is a resource of a cloud, which no edit may replace."""
    has_cpu_pools: bool = False
    """Whether `plan_pool` takes a pool with `gpu: none`."""
    plan_cluster: Callable[[ClusterRequest], C]
    plan_pool: Callable[[PoolRequest, C], PoolPlan]
    check_pools: Callable[[Sequence[Any], C, Findings], None] = lambda pools, cluster, findings: None
    """The rules that concern several pools."""
    with_pools: Callable[[C, Sequence[Any]], C] = lambda cluster, pools: cluster
    """The cluster with what it must add for its pools, such as a gateway in each of their zones."""
    check_cluster_overrides: Callable[[C, Findings], None] = lambda cluster, findings: None
    check_pool_overrides: Callable[[Any, C, Findings], None] = lambda pool, cluster, findings: None
    """It is called only for a pool that has `overrides`."""
    node_bundles: Callable[[C], tuple[Bundle, ...]] = lambda cluster: ()
    """What its components install to make the nodes work. This stays with Pulumi under GitOps."""
    cluster_disruptions: Sequence[Disruption[C]]
    machine_disruptions: Sequence[Disruption[Any]] = ()
    machines_of: Callable[[Any], Mapping[str, object]] = lambda pool: {pool.name: pool}
    """A pool's machines, each under the name that identifies it. `machine_disruptions` compares these."""
    offers: Callable[[], Iterable[Offer]] = tuple
    locations: Callable[[], Iterable[str]] = tuple
    kubernetes_versions: Callable[[], Iterable[str]] | None = None
    """The minor versions that it offers, if it does not take any."""
    install_fast_network: Callable[[AddonRequest], Bundle] | None = None
    """What pools with `fastNetwork` need on their nodes. The request has only those pools."""


def keys_in(*groups: type[KeyGroup]) -> frozenset[str]:
    return frozenset(key for group in groups for key in group.model_fields)
