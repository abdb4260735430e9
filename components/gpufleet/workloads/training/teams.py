"""What lets a queue's members serve themselves: their roles, and a Trainer runtime for each of its pools."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from gpufleet.addons.kueue.addon import KUEUE_ADDON
from gpufleet.addons.kueue.members import member_objects
from gpufleet.addons.shared.request import AddonRequest
from gpufleet.addons.trainer.addon import TRAINER_ADDON
from gpufleet.catalog.tables import default
from gpufleet.plan import order
from gpufleet.plan.bundles import Bundle, Item, Manifest, bundle
from gpufleet.plan.pool import PoolPlan
from gpufleet.plan.queues import QueuePlan
from gpufleet.rules.findings import Unplannable
from gpufleet.spec.workload import WorkloadKeys
from gpufleet.workloads.shared import pods
from gpufleet.workloads.shared.capacity import choose_resource
from gpufleet.workloads.shared.fallback import check_same_pod
from gpufleet.workloads.shared.workload import WorkloadRequest
from gpufleet.workloads.training.kind import Training, runtime_object

TEAMS = "teams"


class _AnyRun(Training):
    """Stands for the runs that members will submit, which bring their own image and command."""

    default_image = default("network-test-image")
    takes_any_profile = True
    is_run = False


def plan_teams(cluster: AddonRequest, queues: Sequence[QueuePlan]) -> Bundle:
    by_namespace: dict[str, list[QueuePlan]] = {}
    for queue in queues:
        for namespace in queue.namespaces if queue.has_members else ():
            by_namespace.setdefault(namespace, []).append(queue)
    first: list[Item] = []
    then: list[Item] = []
    for namespace, own in sorted(by_namespace.items()):
        limits, roles = member_objects(namespace, own)
        first += [*limits, *_runtimes(cluster, namespace, own)]
        then += roles
    networks = [order.FAST_NETWORK] if any(pool.fabric for pool in cluster.pools) else []
    return bundle(TEAMS, first, then, needs=(order.NAMESPACES, TRAINER_ADDON.name, KUEUE_ADDON.name, *networks))


def runtimes_of(queue: QueuePlan) -> dict[str, Sequence[str]]:
    """The pools of each runtime, by its name. One that falls back is named after all its pools."""
    lists = [*([pool] for pool in queue.most), *([queue.fallback] if len(queue.fallback) > 1 else [])]
    return {"-or-".join(pools): pools for pools in lists}


def _runtimes(cluster: AddonRequest, namespace: str, queues: Sequence[QueuePlan]) -> Iterator[Item]:
    planned = {pool.name: pool for pool in cluster.pools}
    runtimes = {name: (queue, pools) for queue in queues for name, pools in runtimes_of(queue).items()}
    for name, (queue, names) in sorted(runtimes.items()):
        with suppress(Unplannable):
            if pools := [planned[each] for each in names if each in queue.most]:
                items = _runtime(name, _request(name, namespace, pools, queue, cluster))
                yield from (replace(item, key=f"{item.key}.{name}.{namespace}") for item in items)


def _request(
    name: str, namespace: str, pools: Sequence[PoolPlan], queue: QueuePlan, cluster: AddonRequest
) -> WorkloadRequest:
    """Each pod takes a whole node, or one share or instance where the GPUs are divided."""
    gpus = min(1 if pool.devices.layout or pool.devices.sharing else pool.devices.count for pool in pools)
    spec = WorkloadKeys.model_validate({"kind": "training", "namespace": namespace, "nodes": 2, "gpus": gpus})
    findings = cluster.findings.top.at(queue.path).apart()
    flavor = queue.flavor_of(pools[0].name)
    request = WorkloadRequest(
        f"runtime.{name}", spec, _AnyRun(), findings, pools, cluster.software, lambda pool: None, flavor=flavor
    )
    request = request.kind.completed(request)
    try:
        for other in map(request.preferring, pools[1:]):
            check_same_pod((request, choose_resource(request)), (other, choose_resource(other)))
    finally:
        cluster.findings.top.at(queue.path).adopt(findings, "fallback")
    return request


def _runtime(name: str, request: WorkloadRequest) -> list[Item]:
    return [
        *pods.prerequisites(request),
        Manifest("runtime", runtime_object(name, request, choose_resource(request)), needs_crd=True),
    ]
