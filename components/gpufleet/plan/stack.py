"""The plan of a whole stack."""

from dataclasses import dataclass, replace

from gpufleet.plan.bundles import Bundle, Manifest, bundle, secrets_in
from gpufleet.plan.cluster import ClusterPlan
from gpufleet.plan.models import ServedModel
from gpufleet.plan.nvidia import NvidiaPlan
from gpufleet.plan.order import NAMESPACES
from gpufleet.plan.pool import PoolPlan
from gpufleet.plan.workloads import WorkloadsPlan
from gpufleet.rules.findings import Finding, errors_in
from gpufleet.spec.software import Software
from gpufleet.spec.stack import Stack


@dataclass(frozen=True)
class Plan:
    platform: str
    cluster: ClusterPlan
    pools: tuple[PoolPlan, ...]
    software: Software
    layer: NvidiaPlan
    workloads: WorkloadsPlan
    node_bundles: tuple[Bundle, ...]
    """What the platform installs to make the nodes work. This stays with Pulumi under GitOps."""

    @property
    def bundles(self) -> list[Bundle]:
        """The in-cluster layer, each bundle after those that it needs. Some may be empty."""
        return [self.layer.nfd, self.layer.gpus, *self.workloads.bundles]

    @property
    def api_open_to(self) -> tuple[str, ...]:
        """Who can reach the API server. Empty where the stack does not decide that."""
        return self.cluster.api_open_to if self.cluster.traits.owned else ()

    @property
    def hourly_usd(self) -> tuple[float | None, float | None]:
        """The GPU nodes' cost with every pool at its smallest, and at its largest. None if a price is unknown."""

        def total(costs: list[float | None]) -> float | None:
            return None if None in costs else round(sum(filter(None, costs)), 4)

        pools = [pool for pool in self.pools if pool.has_gpus]
        return total([p.hourly_usd(p.min_nodes) for p in pools]), total([p.hourly_usd(p.max_nodes) for p in pools])

    @property
    def for_pulumi(self) -> "Plan":
        """The part that Pulumi deploys. Under GitOps that is the nodes, and what workloads need from the cloud."""
        if self.software.managed_by != "gitops":
            return self
        addons = self.workloads.addons_of_cloud_objects
        outside = [
            replace(plan, bundle=replace(plan.bundle, stages=(), needs=tuple(each.name for each in addons)))
            for plan in self.workloads.plans
            if plan.cloud_needs
        ]
        ours = (*(item for plan in outside for item in plan.cloud_objects), *(item for each in addons for item in each))
        in_use = {item.namespace for item in ours}
        needed = (item for item in self.workloads.namespaces if isinstance(item, Manifest) and item.name in in_use)
        return replace(
            self, layer=NvidiaPlan(), workloads=WorkloadsPlan(bundle(NAMESPACES, needed), addons, tuple(outside))
        )

    @property
    def for_gitops(self) -> list[Bundle]:
        """The bundles that Flux or Argo CD applies."""
        kept = {addon.name for addon in self.workloads.addons_of_cloud_objects}
        return [replace(each, stages=()) if each.name in kept else each for each in self.bundles]

    @property
    def models(self) -> dict[str, ServedModel]:
        return {plan.name: plan.model for plan in self.workloads.plans if plan.model}

    @property
    def claims(self) -> list[Manifest]:
        """The PersistentVolumeClaims of the workloads' volumes."""
        items = (item for workload in self.workloads.plans for item in workload.bundle)
        return [item for item in items if isinstance(item, Manifest) and item.kind == "PersistentVolumeClaim"]

    @property
    def secrets(self) -> list[str]:
        """The stack's secrets that Pulumi needs."""
        wanted = secrets_in(item for part in self.for_pulumi.bundles for item in part)
        return [secret.name for secret in wanted if not secret.generated]


@dataclass(frozen=True)
class Verdict:
    findings: tuple[Finding, ...]
    draft: Plan | None
    """As much as could be planned. With errors it is only for showing."""
    stack: Stack | None = None
    """What it was planned from."""
    default_name: str = ""
    """The cluster's name, unless the stack gives one."""

    @property
    def plan(self) -> Plan | None:
        return None if errors_in(self.findings) else self.draft
