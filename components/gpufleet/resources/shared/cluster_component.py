"""What the components that make a cloud's cluster share."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

import pulumi

from gpufleet.plan.bundles import Bundle
from gpufleet.plan.cluster import ClusterPlan
from gpufleet.plan.pool import PoolPlan
from gpufleet.planner.machines import plan_machines
from gpufleet.planner.platform import C, Platform
from gpufleet.planner.requests import ClusterRequest
from gpufleet.resources.shared.args import ComponentArgs, checking, default_name
from gpufleet.resources.shared.bundles import install
from gpufleet.resources.shared.component import Dependencies, Planned, PlannedComponent
from gpufleet.resources.shared.installed_addons import keep_records
from gpufleet.resources.shared.providers import ClusterProvider, provider_for
from gpufleet.spec.cluster import CloudClusterKeys, Cluster
from gpufleet.spec.software import Software
from gpufleet.spec.values import LowercaseText


class CloudClusterArgs(CloudClusterKeys, ComponentArgs):
    """The arguments of a cluster on any cloud."""

    location: LowercaseText


def plan_cluster_from(name: str, args: CloudClusterArgs, platform: Platform[C], cluster: Cluster) -> C:
    """`cluster` is the component's arguments, as the section that they belong to."""
    with checking(name, args) as findings:
        request = ClusterRequest(args.name or default_name(name), cluster, Software(), frozenset(), findings)
        machines = plan_machines(platform, request, [])
    return machines.cluster


class ClusterComponent(PlannedComponent[*Planned]):
    """A cloud's cluster. A pool that is given it inherits its settings and its providers."""

    plan: ClusterPlan
    name: pulumi.Output[str]
    """The cluster's name in the cloud."""
    kubeconfig: pulumi.Output[str]
    """A kubeconfig for the cluster. It is a secret."""
    provider: ClusterProvider
    """The Kubernetes provider, for resources of your own."""

    @cached_property
    def pool_plans(self) -> list[PoolPlan]:
        # The pools that have joined it so far. A docstring would make this a public attribute.
        return []

    @property
    def settled_keys(self) -> Mapping[str, str | None]:
        """The keys that no pool can choose for itself, in snake case, with the cluster's values."""
        raise NotImplementedError

    def _connect(
        self,
        kubeconfig: pulumi.Input[str],
        identity: pulumi.Input[str],
        after: Dependencies,
        made: pulumi.Resource | None,
    ) -> None:
        """Makes `provider`. `made` is the cloud's cluster, unless the component only attaches to one."""
        self.provider = provider_for(self, kubeconfig, identity, after, made)
        self.provider.contents.plan = self.plan if made else None
        keep_records(self.provider)

    def _install(self, bundles: Iterable[Bundle], after: Sequence[pulumi.Resource] = ()) -> None:
        """Installs what the platform needs in the cluster. The pools wait for it."""
        for content in bundles:
            install(self, content, after=after, prefix=(content.name,), provider=self.provider)
