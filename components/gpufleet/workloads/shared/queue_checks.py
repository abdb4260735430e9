"""Whether a workload's queue can ever admit it."""

from collections import Counter
from collections.abc import Sequence

from gpufleet.plan.placeholders import is_known
from gpufleet.plan.queues import QueuePlan, amount_in
from gpufleet.rules.marks import key_name, setting
from gpufleet.rules.wording import choose_from, listing, shown
from gpufleet.workloads.shared.rules.capacity import (
    NEVER_ADMITTED,
    OUTSIDE_THE_QUEUES,
    POOL_ORDER_NOT_KEPT,
    UNKNOWN_QUEUE,
)
from gpufleet.workloads.shared.workload import WorkloadRequest


def check_queued(
    placed: Sequence[tuple[WorkloadRequest, str]], queues: Sequence[QueuePlan], *, knows_all: bool
) -> None:
    """Checks each workload's queue. Without `knows_all`, an unknown queue is assumed to be defined elsewhere."""
    by_name = {queue.name: queue for queue in queues}
    by_place = {(namespace, pool): queue for queue in queues for namespace in queue.namespaces for pool in queue.most}
    by_pool = {pool: queue for queue in reversed(queues) for pool in queue.quota}
    promised = Counter[tuple[str, str]]()
    for queue in queues:
        promised.update({(pool, key): count for pool, quota in queue.quota.items() for key, count in quota.items()})
    for request, resource in placed:
        name, findings = request.spec.queue, request.findings
        if name in by_name:
            _check_admission(request, resource, by_name[name])
        elif name and knows_all:
            fix = choose_from(name, by_name) if by_name else "Define it in the stack's queues section."
            findings.add(UNKNOWN_QUEUE, "queue", f"There is no queue {shown(name)}.", fix)
        elif request.kind.runs_for_good:
            _check_beside_quotas(request, resource, promised)
        elif not name and "queue" in request.kind.own_keys:
            pool = request.pool.name
            if own := by_place.get((request.namespace, pool)):
                _bypasses(request, f"Add {setting('queue', own.name)}.")
            elif (other := by_pool.get(pool)) and _shortfall(request, resource, promised) > 0:
                _bypasses(
                    request, f"Add {setting('queue', other.name)} and {setting('namespace', *other.namespaces[:1])}."
                )
        elif not request.kind.is_run and _shortfall(request, resource, promised) > 0:
            _bypasses(request, "Lower the quotas, or give this workload a pool that no queue uses.")


def _bypasses(request: WorkloadRequest, fix: str) -> None:
    message = (
        f"This workload is in no queue, so it takes GPUs of the pool {request.pool.name} that Kueue counts as free."
    )
    request.findings.add(OUTSIDE_THE_QUEUES, "", message, fix)


def _check_admission(request: WorkloadRequest, resource: str, queue: QueuePlan) -> None:
    names, findings = [pool.name for pool in request.pools], request.findings
    flavor, asked = request.flavor, request.pods * request.spec.gpus
    most = amount_in(queue.most, flavor, resource) if flavor else 0
    if is_known(request.namespace) and request.namespace not in queue.namespaces:
        message = f"The queue {queue.name} does not serve the namespace {request.namespace}."
        fix = f"Set {setting('namespace', *queue.namespaces)}, or add {request.namespace} to the queue's namespaces."
        findings.add(NEVER_ADMITTED, "queue", message, fix)
    elif len(names) > 1 and (lacking := [name for name in names if name not in queue.most]):
        message = f"The queue {queue.name} has no quota in the pool {lacking[0]}."
        fix = f"Add the pool to the queue's {key_name('quota')}, or take it off the workload's list."
        findings.add(NEVER_ADMITTED, "queue", message, fix)
    elif not flavor or asked > most:
        pools = flavor.pools if flavor else names
        message = (
            f"The workload needs {asked} of {resource} at once, but the queue {queue.name}"
            f"{', with all that it can borrow,' * bool(queue.cohort)} has {most} in "
            f"the pool{'s' * (len(pools) > 1)} {listing(pools, 'and')}."
        )
        fix = f"Raise the queue's {key_name('quota')} for {listing(pools)}, or ask for fewer GPUs."
        findings.add(NEVER_ADMITTED, "queue", message, fix)
    elif not set(names) <= set(flavor.pools):
        message = f"The queue {queue.name} holds a job to the pool that it admits it to, even if that is sold out."
        findings.add(POOL_ORDER_NOT_KEPT, "queue", message, f"Give the queue {setting('fallback', names)}.")


def _shortfall(request: WorkloadRequest, resource: str, promised: Counter[tuple[str, str]]) -> int:
    """How many of the promised GPUs the pool lacks while the workload runs."""
    pool, asked = request.pool, request.pods * request.spec.gpus
    if not (promised[pool.name, resource] and pool.max_nodes and asked):
        return 0
    return min(asked, promised[pool.name, resource] + asked - pool.allocatable[resource] * pool.max_nodes)


def _check_beside_quotas(request: WorkloadRequest, resource: str, promised: Counter[tuple[str, str]]) -> None:
    over = _shortfall(request, resource, promised)
    if promised[request.pool.name, resource]:
        promised[request.pool.name, resource] += request.pods * request.spec.gpus
    if over > 0:
        message = (
            f"This workload permanently holds {over} of {resource} that the queues' quotas count on, "
            "so a queued job may start only some of its pods."
        )
        request.findings.add(
            OUTSIDE_THE_QUEUES, "", message, f"Lower the quotas, or raise the pool's {key_name('maxNodes')}."
        )
