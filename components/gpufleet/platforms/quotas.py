"""The quota that pools need, and whether an account has it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace

from gpufleet.findings import Findings
from gpufleet.plans import PoolPlan, Quota
from gpufleet.text import plural

TIMEOUT_SECONDS = 20.0


@dataclass(frozen=True)
class Allowance:
    limit: int
    used: int


class CloudUnreachableError(Exception):
    """The cloud gave no answer. The message says why, in one line."""


@contextmanager
def unknown_on_failure(what: str, findings: Findings) -> Iterator[None]:
    """No answer is never a pass."""
    try:
        yield
    except CloudUnreachableError as error:
        message = f"{what} could not be asked, so availability or quota is unknown: {error}"
        findings.warning("live-unknown", "cluster", message, "Log in as you would for pulumi up, and try again.")


def quotas_of(pools: Iterable[PoolPlan]) -> list[Quota]:
    """What the pools draw at their largest. Upgrades take no spare node, so they add nothing."""
    totals: dict[Quota, int] = {}
    for pool in pools:
        for quota in pool.machine.quotas:
            key = replace(quota, amount=0)
            totals[key] = totals.get(key, 0) + quota.amount * (pool.max_nodes or 0)
    return [replace(quota, amount=amount) for quota, amount in totals.items()]


def check_quotas(
    pools: Iterable[PoolPlan], allowances: Mapping[str, Allowance], where: str, findings: Findings
) -> None:
    """Clouds spell a quota's name erratically, so names are compared without case or spaces."""
    spelt = {_squeezed(name): name for name in allowances}

    def drawn_on(quota: Quota) -> Quota:
        own = spelt.get(_squeezed(quota.name))
        name = quota.fallback if quota.fallback and own and not allowances[own].limit else quota.name
        return Quota(spelt.get(_squeezed(name), name), quota.amount, quota.unit)

    pools = [replace(p, machine=replace(p.machine, quotas=tuple(map(drawn_on, p.machine.quotas)))) for p in pools]
    for need in quotas_of(pools):
        path = next(pool.path for pool in pools if need.name in (quota.name for quota in pool.machine.quotas))
        needs = f"At their largest the pools need {plural(need.amount, need.unit)} of {need.name}"
        if not (allowance := allowances.get(need.name)):
            message = f"{needs}, and the cloud does not report that quota for {where}."
            findings.warning("live-unknown", path, message, "Look it up in the cloud's console.")
        elif need.amount > allowance.limit:
            message = f"{needs}. The limit for {where} is {allowance.limit}: {need.amount - allowance.limit} short."
            fix = f"Request a limit of {need.amount + allowance.used} for {need.name}, or lower maxNodes."
            findings.error("quota-too-low", path, message, fix)
        elif need.amount > (free := allowance.limit - allowance.used):
            message = f"{needs}. Only {free} of {allowance.limit} are free in {where}: {need.amount - free} short."
            fix = f"Unless this stack's own nodes hold the rest, request a limit of {need.amount + allowance.used}."
            findings.warning("quota-too-low", path, message, fix)


def _squeezed(name: str) -> str:
    return name.lower().replace(" ", "")
