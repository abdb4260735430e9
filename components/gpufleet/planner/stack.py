"""From a stack's config to its plan, with every finding. Nothing here touches Pulumi, a network or a clock."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from gpufleet.addons.kueue.addon import plan_kueue
from gpufleet.addons.kueue.queues import plan_queues
from gpufleet.addons.nvidia import plan_nvidia
from gpufleet.addons.shared.request import AddonRequest
from gpufleet.addons.trainer.addon import TRAINER_ADDON
from gpufleet.plan.manifests import keeping_namespaces
from gpufleet.plan.nvidia import NvidiaPlan
from gpufleet.plan.pool import PoolPlan
from gpufleet.plan.stack import Plan, Verdict
from gpufleet.planner.fast_network import plan_fast_network
from gpufleet.planner.machines import plan_machines
from gpufleet.planner.pool_order import plan_pool_order
from gpufleet.planner.requests import ClusterRequest
from gpufleet.planner.stack_checks import (
    check_budget,
    check_ignored_codes,
    check_platform_keys,
    check_secrets,
    check_software_keys,
    check_unique,
    check_values_in_use,
    keys_of_other_platforms,
)
from gpufleet.platforms import registry
from gpufleet.rules.findings import Findings, Unplannable
from gpufleet.rules.keys import DUPLICATE_NAME, INVALID_VALUE, MISSING_KEY, UNKNOWN_POOL
from gpufleet.rules.marks import key_name, setting
from gpufleet.rules.reader import Reader
from gpufleet.rules.wording import choose_from, near, shown
from gpufleet.spec.config import Config
from gpufleet.spec.parse import parse_stack
from gpufleet.spec.pool import Pool
from gpufleet.spec.queue import Queue
from gpufleet.spec.software import Software
from gpufleet.spec.stack import Stack
from gpufleet.workloads.key_checks import check_keys
from gpufleet.workloads.planning import plan_workloads
from gpufleet.workloads.registry import KINDS
from gpufleet.workloads.shared.fallback import with_gpus_of
from gpufleet.workloads.shared.workload import NamedWorkload, WorkloadRequest


def plan_stack(
    config: Config,
    name: str,
    *,
    deploying: bool = False,
    findings: Findings | None = None,
    installed: Mapping[str, str] | None = None,
) -> Verdict:
    """Plans a stack's config.

    `name` is the cluster's default name. Only `deploying` makes a missing secret an error.
    """
    findings = findings or Findings(reader=Reader(config.project))
    return plan_parsed(
        parse_stack(config, findings, keys_of_other_platforms), name, findings, deploying=deploying, installed=installed
    )


def plan_parsed(
    stack: Stack,
    name: str,
    findings: Findings,
    *,
    deploying: bool,
    has_provider: bool = False,
    installed: Mapping[str, str] | None = None,
) -> Verdict:
    """Plans a parsed stack.

    `has_provider` says that the program has its own Kubernetes provider for the cluster. `installed` has the namespace
    of each add-on that an earlier update installed.
    """
    check_ignored_codes(stack.checks, findings.at("checks"))
    draft = None
    with suppress(Unplannable):
        draft = _plan(stack, name, findings, installed or {}, has_provider=has_provider)
        check_secrets(draft.for_pulumi.bundles, stack.secrets, findings, deploying=deploying)
    return Verdict(findings.all, draft, stack, name)


def _plan(
    stack: Stack, default_name: str, findings: Findings, installed: Mapping[str, str], *, has_provider: bool
) -> Plan:
    if not (spec := stack.cluster) or stack.is_partial:
        raise Unplannable
    if spec.platform not in registry.NAMES:
        message = f"{shown(spec.platform)} is not a platform."
        fix = f"{choose_from(spec.platform, registry.NAMES)} For any cluster that already exists, use existing."
        raise findings.abandon(INVALID_VALUE, "cluster.platform", message, fix)
    platform = registry.get(spec.platform)
    check_platform_keys(stack, spec.platform, findings)
    name, here = spec.name or default_name, findings.at("cluster")
    order = plan_pool_order(stack, findings, is_binding="pool_order" in platform.cluster_keys)
    request = ClusterRequest(
        name, spec, stack.software, stack.secrets, here, has_provider=has_provider, order_of_workloads=order
    )
    machines = plan_machines(platform, request, list(_pools(stack, findings.at("pools"))))
    cluster, pools, software = machines.cluster, machines.pools, machines.software
    addons = AddonRequest(cluster.name, cluster.traits, pools, software, stack.secrets, findings, installed)
    layer, node_bundles = plan_nvidia(addons), platform.node_bundles(cluster)
    requests = list(_workloads(stack, pools, software, layer, findings))
    lists: dict[str, list[Sequence[str]]] = {}
    for each in requests:
        lists.setdefault(each.spec.queue or "", []).append([pool.name for pool in each.pools])
    queues = plan_queues(_queues(stack.queues, findings.at("queues")), pools, list(map(_name, stack.pools)), lists)
    with_trainer = TRAINER_ADDON.name in installed or any(
        TRAINER_ADDON.name in each.kind.addons(each) for each in requests
    )
    shared = [plan_fast_network(addons), plan_kueue(addons, queues, with_trainer=with_trainer)]
    workloads = plan_workloads(requests, addons, [*node_bundles, layer.nfd, layer.gpus], shared, queues)
    in_use = {item.namespace for workload in workloads.plans for item in workload.bundle}
    layer = replace(layer, nfd=keeping_namespaces(layer.nfd, in_use), gpus=keeping_namespaces(layer.gpus, in_use))
    cluster = cluster.with_addons(*workloads.cloud_addons)
    plan = Plan(spec.platform, cluster, pools, software, layer, workloads, node_bundles)
    check_budget(pools, stack.checks.max_hourly_usd, findings)
    check_unique(workloads.plans, findings)
    check_values_in_use(software, [*plan.bundles, *plan.node_bundles], findings)
    check_software_keys(software, cluster, findings)
    return plan


def _pools(stack: Stack, findings: Findings) -> Iterator[tuple[str, Pool, Findings]]:
    for key in _distinct(stack.pools, findings):
        if not (spec := stack.pools[key]):
            continue
        # Under `extends`, a misspelt name makes a new pool of what was meant as an edit.
        names_a_gpu = spec.gpu or spec.machine_type or spec.vgpu_profile
        if not names_a_gpu and (meant := near(key, stack.pools.keys() - {key}, 1)):
            fix = f"If you mean the pool {meant[0]}, correct the name. Otherwise add {key_name('gpu')}."
            findings.add(MISSING_KEY, key, "The pool names no GPU.", fix)
        else:
            yield key, spec, findings.at(key)


def _queues(queues: Mapping[str, Queue | None], findings: Findings) -> list[tuple[str, Queue, Findings]]:
    return [(_name(key), spec, findings.at(key)) for key in _distinct(queues, findings) if (spec := queues[key])]


def _workloads(
    stack: Stack, pools: Sequence[PoolPlan], software: Software, layer: NvidiaPlan, findings: Findings
) -> Iterator[WorkloadRequest]:
    written, planned = [_name(key) for key in stack.pools], {pool.name: pool for pool in pools}
    refused_queues = {_name(key) for key, queue in stack.queues.items() if not queue}

    def driver_of(pool: PoolPlan) -> str | None:
        return None if pool.software.driver == "platform" else layer.driver

    for key in _distinct(stack.workloads, findings.at("workloads")):
        if not (spec := stack.workloads[key]):
            continue
        here, wanted = findings.at(f"workloads.{key}"), spec.pools or (written if len(written) == 1 else [])
        own = [planned[name] for name in wanted if name in planned]
        spec = with_gpus_of(own, spec)
        check_keys(NamedWorkload(_name(key), spec, KINDS[spec.kind], here))
        if spec.queue in refused_queues:
            here.mark_unreadable("queue")
        if own and len(own) == len(wanted):
            offers = registry.get(own[0].platform).offers
            yield WorkloadRequest(_name(key), spec, KINDS[spec.kind], here, own, software, driver_of, offers)
        elif written and not wanted:
            message = "The stack has several pools, and this workload does not say which to use."
            here.add(MISSING_KEY, "pool", message, f"Add {setting('pool', *written[:8])}.")
        for name in (name for name in wanted if written and name not in written):
            here.add(UNKNOWN_POOL, "pool", f"There is no pool {shown(name)}.", choose_from(name, written))


def _name(key: str) -> str:
    return key.strip().lower()


def _distinct(keys: Iterable[str], findings: Findings) -> list[str]:
    """The keys in the order of their names. Letter case and stray spaces make no difference."""
    by_name: dict[str, str] = {}
    for key in keys:
        if (first := by_name.setdefault(_name(key), key)) != key:
            findings.add(
                DUPLICATE_NAME,
                key,
                f"{shown(key)} and {shown(first)} are the same name, because case and surrounding spaces are ignored.",
                "Rename one of them.",
            )
    return [by_name[name] for name in sorted(by_name)]
