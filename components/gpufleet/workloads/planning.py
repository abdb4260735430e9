"""Planning workloads, with the namespaces and add-ons that they share."""

from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from gpufleet.addons.kueue.addon import KUEUE_ADDON
from gpufleet.addons.kueue.queues import check_queue_namespaces
from gpufleet.addons.registry import ADDONS
from gpufleet.addons.shared import helm
from gpufleet.addons.shared.request import AddonRequest
from gpufleet.addons.trainer.addon import TRAINER_ADDON
from gpufleet.plan import order
from gpufleet.plan.bundles import Bundle, Manifest, Release, Secret, bundle
from gpufleet.plan.cloud_needs import NFS_CLIENT, WORKLOAD_IDENTITY, MetricsReader, PodIdentity
from gpufleet.plan.manifests import shared_namespace
from gpufleet.plan.placeholders import is_known
from gpufleet.plan.queues import QueuePlan
from gpufleet.plan.storage import ClusterStorage
from gpufleet.plan.trees import texts_at
from gpufleet.plan.workloads import WorkloadPlan, WorkloadsPlan
from gpufleet.rules.findings import Findings, Unplannable
from gpufleet.workloads.model.flag_checks import check_flags
from gpufleet.workloads.registry import KINDS
from gpufleet.workloads.shared import capacity
from gpufleet.workloads.shared.buckets import check_buckets, cloud_objects, identity_of_pod
from gpufleet.workloads.shared.fabric import check_fabric
from gpufleet.workloads.shared.fallback import check_disks_can_follow, check_has_gpus, check_order, check_same_pod
from gpufleet.workloads.shared.held_nodes import nodes_held
from gpufleet.workloads.shared.image_checks import check_image_runs
from gpufleet.workloads.shared.image_needs import check_image_needs
from gpufleet.workloads.shared.pod_overrides import as_overridden, check_pod_overrides
from gpufleet.workloads.shared.queue_checks import check_queued
from gpufleet.workloads.shared.room import check_together
from gpufleet.workloads.shared.servers import check_server
from gpufleet.workloads.shared.volumes import check_claims_named
from gpufleet.workloads.shared.workload import WorkloadRequest
from gpufleet.workloads.training.teams import plan_teams

_ALWAYS_THERE = ("default", "kube-system", "kube-public")


def plan_workloads(
    requests: Sequence[WorkloadRequest],
    cluster: AddonRequest,
    earlier: Sequence[Bundle] = (),
    shared: Sequence[Bundle] = (),
    queues: Sequence[QueuePlan] = (),
) -> WorkloadsPlan:
    """Plans all workloads.

    `earlier` bundles are installed before any workload, and only some wait for `shared` ones.
    """
    if shared:
        check_queue_namespaces(cluster, queues, ADDONS)
    by_queue = {queue.name: queue for queue in queues}
    placed = _place([_in_its_queue(request, by_queue) for request in requests])
    # Only a stack has shared bundles, and only a stack sees all of a cluster's queues.
    check_queued(placed, queues, knows_all=bool(shared) and not cluster.software.existing_kueue)
    by_name = {request.name: request for request, _ in placed}
    plans = [
        _with_needs_of_pods(plan, [by_name[name] for name in plan.members or (plan.name,)])
        for kind in KINDS
        if (of_this_kind := [pair for pair in placed if pair[0].spec.kind == kind])
        for plan in KINDS[kind].plan_all(of_this_kind, cluster.name)
    ]
    wanted = {name for request in requests for name in request.kind.addons(request)} | cluster.installed.keys()
    wanted |= {TRAINER_ADDON.name for queue in queues if queue.has_members}
    serving = replace(cluster, pools=[pool for request in requests for pool in request.pools] or cluster.pools)
    addons = tuple(_on_demand(serving, wanted))
    addons += tuple(filter(None, [*shared, plan_teams(cluster, queues) if shared else None]))
    plans = [_after_kueue(plan, queues) for plan in plans]
    storage = cluster.traits.storage
    named = [_classes_in(plan.bundle) for plan in plans]
    classes = set[str]().union(*named)
    plans = [_with_own_classes(plan, names, storage) for plan, names in zip(plans, named, strict=True)]
    own_classes = tuple(_class_bundle(name, storage) for name in sorted(classes & storage.own_classes.keys()))
    drivers = {each.addon for each in storage.classes if each.addon and each.name in classes}
    if storage.buckets and any(isinstance(need, PodIdentity) for plan in plans for need in plan.cloud_needs):
        drivers |= {storage.buckets.driver, WORKLOAD_IDENTITY}
    if any(isinstance(need, MetricsReader) for plan in plans for need in plan.cloud_needs):
        drivers |= {"prometheus", WORKLOAD_IDENTITY}
    if storage.lacks_nfs_client and any(each.nfs for request in requests for each in request.spec.volumes.values()):
        drivers.add(NFS_CLIENT)
    # A namespace that is an output is the program's own.
    in_use = {request.namespace for request in requests if is_known(request.namespace)}
    in_use |= {item.namespace for addon in addons for item in addon if item.namespace}
    return WorkloadsPlan(
        _namespaces(in_use, cluster, earlier, addons),
        (*addons, *own_classes),
        tuple(sorted(plans, key=lambda plan: (plan.is_hub, plan.name))),
        cloud_addons=tuple(sorted(drivers)),
        default_images=tuple(sorted({request.upstream_image for request in requests if not request.spec.image})),
        queues=tuple(queues),
        held_nodes=nodes_held(placed),
    )


def _on_demand(request: AddonRequest, wanted: Container[str]) -> Iterator[Bundle]:
    """The add-ons that workloads can ask for. One that is not installed keeps its place with an empty bundle."""
    for addon in ADDONS:
        if addon.plan_on_demand:
            is_ours = addon.name in wanted and not addon.is_in_cluster(request.software)
            yield addon.plan_on_demand(request) if is_ours else addon.bundle()


def _in_its_queue(request: WorkloadRequest, queues: Mapping[str, QueuePlan]) -> WorkloadRequest:
    queue = queues.get(request.spec.queue or "")
    return replace(request, flavor=queue.flavor_of(request.pool.name)) if queue else request


def _place(requests: Sequence[WorkloadRequest]) -> list[tuple[WorkloadRequest, str]]:
    """Each workload that its pool can serve, with the GPU resource that it asks for."""
    placed = []
    for written in requests:
        with suppress(Unplannable):
            check_has_gpus(written)
            first = _checked(written)
            for pool in written.pools[1:]:
                other = _checked(written.preferring(pool))
                check_same_pod(first, other)
                written.kind.check_on_fallback(*other)
            check_order(written)
            check_disks_can_follow(written)
            placed.append(first)
    check_together(placed)
    check_claims_named(requests)
    return placed


def _checked(written: WorkloadRequest) -> tuple[WorkloadRequest, str]:
    request = written.kind.completed(written)
    check_pod_overrides(request)
    check_buckets(request)
    resource = _check_container(request)
    if sent := as_overridden(request, resource):
        _check_overridden(sent, request.findings)
    return request, resource


def _check_container(request: WorkloadRequest) -> str:
    """Whether its container can run on its pool. Returns the GPU resource that it asks for."""
    check_image_runs(request)
    check_image_needs(request)
    check_server(request)
    check_flags(request)
    check_fabric(request)
    resource = capacity.choose_resource(request)
    capacity.check_fit(request, resource)
    return resource


def _check_overridden(sent: WorkloadRequest, findings: Findings) -> None:
    """Reports what only the overrides make wrong, as a finding about them."""
    trial = findings.apart()
    with suppress(Unplannable):
        _check_container(replace(sent, findings=trial))
    findings.adopt(trial, "overrides")


def _with_needs_of_pods(plan: WorkloadPlan, members: Sequence[WorkloadRequest]) -> WorkloadPlan:
    """Adds what is the same for every kind: the pods' identities in the cloud, and their pools."""
    prefixes = {request.name: f"{request.name}." if plan.members else "" for request in members}
    return replace(
        plan,
        cloud_needs=(*plan.cloud_needs, *filter(None, map(identity_of_pod, members))),
        cloud_objects=(
            *plan.cloud_objects,
            *(item for each in members for item in cloud_objects(each, prefixes[each.name])),
        ),
        addons=tuple(name for each in members for name in each.kind.addons(each)),
        schedule=members[0].spec.schedule,
        written_metadata={
            key: value
            for spec in (each.written or each.spec for each in members)
            for key, value in (spec.labels | spec.annotations).items()
        },
        pools=tuple(dict.fromkeys(pool.name for each in members for pool in each.pools)),
    )


def _after_kueue(plan: WorkloadPlan, queues: Sequence[QueuePlan]) -> WorkloadPlan:
    """Makes a workload in a queue's namespace wait for Kueue, whose webhook blocks every job there while it starts."""
    namespaces = {item.namespace for item in plan.bundle}
    if not any(namespaces.intersection(queue.namespaces) or not is_known([*namespaces]) for queue in queues):
        return plan
    return replace(plan, bundle=replace(plan.bundle, needs=(*plan.bundle.needs, KUEUE_ADDON.name)))


def _classes_in(content: Bundle) -> set[str]:
    """The storage classes that a bundle's claims and charts name."""
    trees = [
        item.values if isinstance(item, Release) else item.body for item in content if not isinstance(item, Secret)
    ]
    return set(texts_at(("storageClass", "storageClassName"), trees))


def _class_bundle(name: str, storage: ClusterStorage) -> Bundle:
    return bundle(f"storage.{name}", [storage.own_classes[name]], needs=[order.NAMESPACES])


def _with_own_classes(plan: WorkloadPlan, classes: set[str], storage: ClusterStorage) -> WorkloadPlan:
    needs = (_class_bundle(name, storage).name for name in sorted(classes & storage.own_classes.keys()))
    return replace(plan, bundle=replace(plan.bundle, needs=(*plan.bundle.needs, *needs)))


def _namespaces(in_use: set[str], cluster: AddonRequest, earlier: Sequence[Bundle], addons: Sequence[Bundle]) -> Bundle:
    """One bundle for all workloads' namespaces, so that no namespace comes or goes with a single workload."""
    items = (item for content in (*earlier, *addons) for item in content)
    wanted = sorted(in_use - {item.name for item in items if isinstance(item, Manifest) and item.kind == "Namespace"})
    return bundle(
        order.NAMESPACES,
        [shared_namespace(name, owned=cluster.traits.owned) for name in wanted if name not in _ALWAYS_THERE],
        [secret for name in wanted for secret in helm.pull_secret(name, cluster.software, cluster.secrets)],
        needs=[content.name for content in earlier],
    )
