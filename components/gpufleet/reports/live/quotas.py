"""Whether an account has the quota that a stack needs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from gpufleet.plan.cluster import ClusterPlan
from gpufleet.plan.machine import Quota
from gpufleet.plan.pool import PoolPlan
from gpufleet.reports.live.rules import QUOTA_IN_USE, QUOTA_TOO_LOW
from gpufleet.reports.quotas import draws_of, totals
from gpufleet.rules.findings import Findings
from gpufleet.rules.nodes import LIVE_UNKNOWN


@dataclass(frozen=True)
class Allowance:
    limit: int
    used: int


def check_quotas(
    cluster: ClusterPlan, pools: Iterable[PoolPlan], allowances: Mapping[str, Allowance], where: str, findings: Findings
) -> None:
    # Where a quota is reported under two names, the one in use has the higher limit.
    spelt = {_plain(name): name for name in sorted(allowances, key=lambda name: allowances[name].limit)}

    def drawn_on(quota: Quota) -> Quota:
        own = spelt.get(_plain(quota.name))
        name = quota.fallback if quota.fallback and own and not allowances[own].limit else quota.name
        return Quota(spelt.get(_plain(name), name), quota.amount, quota.unit)

    draws = [(path, drawn_on(quota)) for path, quota in draws_of(cluster, pools)]
    for need in totals(quota for _, quota in draws):
        path = next(path for path, quota in draws if quota.name == need.name)
        needs = f"At its largest the stack needs {need.quantity} of {need.name}"
        if not (allowance := allowances.get(need.name)):
            message = f"{needs}, and the cloud does not report that quota for {where}."
            findings.add(LIVE_UNKNOWN, path, message, "Look it up in the cloud's console.")
        elif need.amount > allowance.limit:
            message = f"{needs}. The limit for {where} is {allowance.limit}: {need.amount - allowance.limit} short."
            less = "use fewer zones" if path == "cluster" else "lower maxNodes"
            fix = f"Request a limit of {need.amount + allowance.used} for {need.name}, or {less}."
            findings.add(QUOTA_TOO_LOW, path, message, fix)
        elif need.amount > (free := allowance.limit - allowance.used):
            message = f"{needs}. Only {free} of {allowance.limit} are free in {where}: {need.amount - free} short."
            fix = (
                "If this stack itself uses the rest, there is nothing to do. "
                f"Otherwise request a limit of {need.amount + allowance.used}."
            )
            findings.add(QUOTA_IN_USE, path, message, fix)


def _plain(name: str) -> str:
    """A quota's name, normalised. Azure varies case and spaces; Google has GPU_FAMILY:NVIDIA_L4 and NVIDIA_L4_GPUS."""
    return name.lower().replace(" ", "").removeprefix("gpu_family:").removesuffix("_gpus")
