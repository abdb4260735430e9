"""Planning a cluster and its pools, for a whole stack and for a component alike."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic

from gpufleet.plan.overrides import Overrides
from gpufleet.plan.pool import PoolPlan
from gpufleet.planner.platform import C, Platform
from gpufleet.planner.pools import check_installer, plan_pool
from gpufleet.planner.requests import ClusterRequest
from gpufleet.rules.findings import Findings, Unplannable
from gpufleet.rules.keys import INVALID_NAME
from gpufleet.rules.marks import setting
from gpufleet.spec.names import suggest_name
from gpufleet.spec.pool import Pool
from gpufleet.spec.software import Software


@dataclass(frozen=True)
class Machines(Generic[C]):
    cluster: C
    pools: tuple[PoolPlan, ...]
    """The pools that could be planned."""
    software: Software
    """The software settings that the pools were planned with."""


def plan_machines(
    platform: Platform[C],
    request: ClusterRequest,
    pools: Iterable[tuple[str, Pool, Findings]],
) -> Machines[C]:
    """Plans the cluster and each pool. `pools` has each pool's name, keys and findings."""
    _check_name(platform, request)
    software = check_installer(platform, request.software, request.findings)
    cluster = platform.plan_cluster(replace(request, software=software))
    spec = request.spec
    cluster = replace(
        cluster,
        traits=replace(
            cluster.traits, hardens_pods=spec.is_on(spec.hardened_pods), pins_kubernetes=bool(spec.kubernetes_version)
        ),
        overrides=Overrides(request.findings.at("overrides").path, spec.overrides),
    ).with_addons(*spec.addons, *["prometheus"] * software.metrics.managed)
    if cluster.traits.owned:
        platform.check_cluster_overrides(cluster, request.findings)
    planned = []
    for name, pool, findings in pools:
        with suppress(Unplannable):
            planned.append(plan_pool(platform, cluster, name, pool, software, findings))
    platform.check_pools(planned, cluster, request.findings.top)
    cluster = platform.with_pools(cluster, planned).with_addons(
        *(name for pool in planned for name in pool.cloud_addons)
    )
    return Machines(cluster, tuple(planned), software)


def _check_name(platform: Platform[C], request: ClusterRequest) -> None:
    name, most = request.name, platform.longest_name
    if len(name) > most or not (platform.takes_any_name or (name[0].isalpha() and "_" not in name)):
        message = (
            f"{name!r} cannot name a cluster on {platform.name}, where a name has at most {most} letters, "
            "digits and hyphens, and starts with a letter."
        )
        request.findings.add(INVALID_NAME, "name", message, f"Set {setting('name', suggest_name(name, most))}.")
