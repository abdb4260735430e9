"""Planning pools on a cluster that exists."""

from dataclasses import replace

from gpufleet.plan.devices import NO_GPU
from gpufleet.plan.labels import NO_MIG, POOL_LABEL
from gpufleet.plan.machine import Machine
from gpufleet.plan.pool import PoolPlan
from gpufleet.planner import pools as common
from gpufleet.planner.gpu.model import resolve_gpu
from gpufleet.planner.platform import Platform, keys_in
from gpufleet.planner.pools import check_node_claims
from gpufleet.planner.requests import ClusterRequest, PoolRequest
from gpufleet.platforms.existing import disruptions
from gpufleet.platforms.existing.distributions import check_own_plugin, owners_of, traits_of
from gpufleet.platforms.existing.plan import ExistingClusterPlan
from gpufleet.platforms.existing.rules import LABELS_NOT_SET, NODE_COUNT_MISMATCH, POOL_CANNOT_GROW, TAINTS_NOT_SET
from gpufleet.platforms.shared.fast_network import site_fabric
from gpufleet.rules.findings import Findings
from gpufleet.rules.keys import MISSING_KEY, PREREQUISITES
from gpufleet.rules.marks import how_to_set_secret, key_name, literal, setting
from gpufleet.rules.nodes import CLUSTER_NOT_NAMED
from gpufleet.rules.software import INSTALLER_UNAVAILABLE
from gpufleet.rules.wording import listing, plural
from gpufleet.spec.pool import GpuKeys, NetworkKeys, NodeKeys, ScalingKeys
from gpufleet.spec.taints import Taint


def plan_cluster(request: ClusterRequest) -> ExistingClusterPlan:
    spec, findings = request.spec, request.findings
    if not (spec.context or "kubeconfig" in request.secrets or request.has_provider or request.pools_only):
        findings.add(
            CLUSTER_NOT_NAMED,
            "context",
            "The stack does not say which cluster to use, "
            "so pulumi up changes whichever one the current kubeconfig context points at.",
            f"Set {key_name('cluster.context')}, or the secret kubeconfig. {how_to_set_secret('kubeconfig', 'file')}",
        )
    if spec.distribution != "openshift":
        request.refuse_keys(["openshift_version"], f"without {setting('distribution', 'openshift')}")
    elif request.software.installer == "device-plugin":
        message = "On OpenShift only the operator can put a driver and toolkit on the nodes."
        findings.top.add(
            INSTALLER_UNAVAILABLE, "software.installer", message, f"Set {setting('installer', 'operator')}."
        )
    if spec.distribution == "minikube":
        message = "minikube's add-on nvidia-device-plugin would be a second plugin for the same GPUs."
        findings.add(PREREQUISITES, "distribution", message, "Run: minikube addons disable nvidia-device-plugin")
    return ExistingClusterPlan(
        name=request.name,
        traits=traits_of(request),
        protect=spec.protect,
        context=spec.context,
        distribution=spec.distribution,
    )


def _plan_pool(request: PoolRequest, cluster: ExistingClusterPlan) -> PoolPlan:
    spec, findings = request.spec, request.findings
    if not spec.gpu:
        raise findings.abandon(
            MISSING_KEY, "", "The pool names no GPU.", "Add gpu, with the name that `nvidia-smi -L` prints on a node."
        )
    nodes = tuple(sorted(set(spec.node_names)))
    is_by_model = not (nodes or spec.node_selector)
    gpu = resolve_gpu(spec.gpu, findings, lacking="nodeNames" if is_by_model else None) if spec.has_gpus else NO_GPU
    if is_by_model:
        _check_found_by_model(request)
    elif spec.node_selector:
        spec.refuse(["node_names"], f"with {key_name('nodeSelector')}", findings)
    elif spec.min_nodes > len(nodes):
        message = (
            f"{key_name('minNodes')} is {spec.min_nodes}, and {key_name('nodeNames')} has {plural(len(nodes), 'node')}."
        )
        findings.add(
            NODE_COUNT_MISMATCH,
            "minNodes",
            message,
            f"Remove {key_name('minNodes')}, or add the other nodes to {key_name('nodeNames')}.",
        )
    elif spec.max_nodes is not None and spec.max_nodes < len(nodes):
        message = (
            f"{key_name('maxNodes')} is {spec.max_nodes}, and {key_name('nodeNames')} has {plural(len(nodes), 'node')}."
        )
        findings.add(NODE_COUNT_MISMATCH, "maxNodes", message, f"Remove {key_name('maxNodes')}.")
    if taints := [str(taint) for taint in spec.taints if isinstance(taint, Taint)]:
        message = (
            "gpufleet's pods tolerate these taints, but gpufleet does not put them on the nodes, "
            "because that would erase the nodes' other taints."
        )
        fix = f"If the nodes lack them, run: kubectl taint node {' '.join(nodes) or '<name>'} {' '.join(taints)}"
        findings.add(TAINTS_NOT_SET, "taints", message, fix)
    owners = owners_of(request, cluster.distribution)
    devices = request.devices(gpu, spec.gpus_per_node, owners)
    if owners.has_own_plugin:
        check_own_plugin(request, devices)
    plan = request.plan(
        PoolPlan,
        devices,
        Machine(arch=gpu.cpu_arch or None),
        owners,
        min_nodes=len(nodes) or spec.min_nodes,
        max_nodes=len(nodes) or spec.max_nodes,
        node_names=nodes,
        found_by=dict(sorted(spec.node_selector.items())),
        fabric=site_fabric(request),
        labelled_by="rule" if is_by_model else "owner" if spec.node_selector else "patch",
    )
    return _labelled_by_its_owner(plan, findings) if plan.found_by else plan


def _check_found_by_model(request: PoolRequest) -> None:
    spec = request.spec
    how = f"Set {key_name('nodeSelector')} to labels that the nodes are created with"
    if not spec.has_gpus:
        message = "The pool has no GPU by which to find its nodes."
        raise request.findings.abandon(MISSING_KEY, "", message, f"{how}, or list {key_name('nodeNames')}.")
    common.check_labels_by_rule(request, f"List the pool's {key_name('nodeNames')}, or use")
    if spec.given("min_nodes") and spec.min_nodes != spec.max_nodes:
        message = (
            "The pool's pods select a label that NFD gives to a node only once it runs. "
            "An autoscaler does not know that label, and so starts no node for them."
        )
        fix = f"{how}, such as {literal({'karpenter.sh/nodepool': request.name})}."
        request.findings.add(POOL_CANNOT_GROW, "", message, fix)


def _labelled_by_its_owner(plan: PoolPlan, findings: Findings) -> PoolPlan:
    """Keeps only the labels that the nodes need. Whoever creates the nodes has to set those."""
    needed = {key: value for key, value in plan.labels.items() if key != POOL_LABEL and value not in (NO_MIG, "")}
    if lacking := [f"{key}={value}" for key, value in needed.items() if plan.found_by.get(key) != value]:
        message = (
            f"gpufleet does not label nodes that it finds by {key_name('nodeSelector')}, "
            f"and the pool's nodes need {listing(lacking, 'and')}."
        )
        fix = f"Have the nodes created with that, and then add it to {key_name('nodeSelector')}."
        findings.add(LABELS_NOT_SET, "nodeSelector", message, fix)
    return replace(plan, labels=needed)


PLATFORM = Platform(
    name="existing",
    cluster_keys=frozenset({"distribution", "openshift_version", "context"}),
    pool_keys=keys_in(GpuKeys, ScalingKeys, NodeKeys, NetworkKeys),
    secrets=frozenset({"kubeconfig"}),
    refused_installers={
        "managed": (
            "Only AKS, GKE and EKS bring GPU drivers themselves. "
            f"To use such a cluster, set its platform and {key_name('attachTo')}."
        )
    },
    longest_name=63,
    has_cpu_pools=True,
    plan_cluster=plan_cluster,
    plan_pool=_plan_pool,
    check_pools=lambda pools, cluster, findings: check_node_claims(pools, findings),
    cluster_disruptions=disruptions.CLUSTER,
    machines_of=lambda pool: {},
)
