"""What an edit does to a workload's pods and data, on every platform."""

from gpufleet.plan.bundles import Identity, Manifest, Release, identity_of
from gpufleet.plan.disruption import Disruption, differs
from gpufleet.plan.trees import dig
from gpufleet.plan.workloads import WorkloadPlan
from gpufleet.planner.passed_through import UNKNOWN_LABEL, effects_of_labels
from gpufleet.spec.quantity import parse_quantity
from gpufleet.workloads.shared.schedule import covers

_PROGRAM_KEYS = (
    "workload.kind workload.pool workload.namespace workload.image workload.command workload.args workload.env "
    "workload.gpus workload.migProfile workload.cpu workload.memory workload.serviceAccount workload.hardened "
    "workload.overrides workload.volumes.*.mountPath workload.volumes.*.readOnly workload.volumes.*.claim "
    "workload.volumes.*.configMap workload.volumes.*.bucket workload.volumes.*.scratch workload.volumes.*.nfs"
)
_RUN_KEYS = f"{_PROGRAM_KEYS} workload.replicas workload.nodes workload.framework workload.queue"
_SERVER_KEYS = (
    f"{_PROGRAM_KEYS} workload.waitForMig workload.port workload.healthPath workload.labels workload.annotations "
    "cluster.hardenedPods workload.model workload.contextLength workload.apiKey workload.hfToken"
)
_ALSO_IN_A_POD = (
    "workload.volumes pool.taints pool.mig pool.mps pool.timeSlicing pool.spot pool.machineType pool.gpu "
    "cluster.profile cluster.distribution software.installer software.migStrategy "
    "software.imagePullSecrets software.registry software.driverVersion software.operatorVersion "
    "software.metrics pool.fastNetwork pool.nodeSelector cluster.poolOrder"
)


def _manifests(plan: WorkloadPlan, *kinds: str) -> dict[Identity, Manifest]:
    items = (*plan.bundle, *plan.cloud_objects)
    return {identity_of(item): item for item in items if isinstance(item, Manifest) and item.kind in kinds}


def _runs(plan: WorkloadPlan) -> object:
    return {(item.kind, item.namespace): item.run and item.run.digest for item in plan.bundle.run_objects}


def _pods_of_runs(plan: WorkloadPlan) -> object:
    return [item.body["spec"] for item in plan.bundle.run_objects]


def _servers(plan: WorkloadPlan) -> object:
    return {name: item.body["spec"]["template"] for name, item in _manifests(plan, "Deployment").items()}


def _replicas(plan: WorkloadPlan) -> int:
    """The workload's number of replicas, or its maximum under an autoscaler."""
    specs = (item.body["spec"] for item in _manifests(plan, "Deployment", "ScaledObject").values())
    return sum(spec.get("replicas", spec.get("maxReplicaCount", 0)) for spec in specs)


def _loses_replicas(old: WorkloadPlan, new: WorkloadPlan) -> bool:
    """Whether replicas stop. A Deployment that gains an autoscaler falls to one replica until that has started."""
    starts_scaling = not _manifests(old, "ScaledObject") and _manifests(new, "ScaledObject")
    return (1 if starts_scaling else _replicas(new)) < _replicas(old)


def _loses_hours(old: WorkloadPlan, new: WorkloadPlan) -> bool:
    return bool(_servers(old) and new.schedule and not (old.schedule and covers(new.schedule, old.schedule)))


def _disks(plan: WorkloadPlan) -> dict[Identity, Manifest]:
    """The claims that hold data. A claim that names its volume is a bucket's, and is left out."""
    claims = _manifests(plan, "PersistentVolumeClaim")
    return {name: claim for name, claim in claims.items() if "volumeName" not in claim.body["spec"]}


def _gone(old: WorkloadPlan, new: WorkloadPlan) -> list[Manifest]:
    return [claim for name, claim in _disks(old).items() if name not in _disks(new)]


def _outgrown(old: WorkloadPlan, new: WorkloadPlan) -> list[Manifest]:
    """The claims that cannot become what the new plan asks for."""

    def fixed(claim: Manifest) -> object:
        return claim.body["spec"]["accessModes"], claim.body["spec"].get("storageClassName")

    def size(claim: Manifest) -> float:
        return parse_quantity(dig(claim.body, "spec", "resources", "requests", "storage"))

    pairs = [(before, after) for name, before in _disks(old).items() if (after := _disks(new).get(name))]
    return [before for before, after in pairs if fixed(before) != fixed(after) or size(after) < size(before)]


def _hub_storage(plan: WorkloadPlan) -> list[object]:
    """Where a hub keeps its data. Empty if it keeps nothing."""
    claims = (dig(item.values, "hub", "db", "pvc") for item in plan.bundle if isinstance(item, Release))
    sources = [item.body["spec"] for item in _manifests(plan, "PersistentVolume").values() if item.retain]
    return [*(claim.get("storageClassName") for claim in claims if claim), *sources]


WORKLOAD: tuple[Disruption[WorkloadPlan], ...] = (
    Disruption(
        "deletes-data",
        "workload.volumes workload.namespace",
        lambda old, new: any(not claim.retain for claim in _gone(old, new)),
        "A volume that was deployed as disposable is deleted, with its data.",
        "To keep the volume, first deploy it without disposable.",
        follows="workload software.managedBy",
    ),
    Disruption(
        "deletes-data",
        "workload.volumes.*.storageClass workload.volumes.*.shared workload.volumes.*.size",
        lambda old, new: any(not claim.retain for claim in _outgrown(old, new)),
        "A claim cannot shrink or change its class in place, so the disposable volume is deleted with its data.",
        "Add a volume with another name, and copy the data.",
        follows="workload.pool pool.gpu pool.machineType cluster",
    ),
    Disruption(
        "fails",
        "workload.volumes.*.storageClass workload.volumes.*.shared workload.volumes.*.size",
        lambda old, new: any(claim.retain for claim in _outgrown(old, new)),
        "A claim cannot shrink or change its class in place. The claim stays, and the update fails.",
        "Add a volume with another name, and copy the data.",
        follows="workload.pool pool.gpu pool.machineType cluster",
    ),
    Disruption(
        "unknown",
        "workload.labels workload.annotations",
        lambda old, new: (
            bool(new.bundle) and "unknown" in effects_of_labels(old.written_metadata, new.written_metadata)
        ),
        UNKNOWN_LABEL,
    ),
    Disruption(
        "deletes-data",
        "workload.storageClass cluster.homeStorage",
        lambda old, new: bool(_hub_storage(old) and new.bundle and not _hub_storage(new)),
        "Notebooks no longer get their home folders, and lose what they write when they stop.",
        "Keep the storage.",
    ),
    Disruption(
        "fails",
        "workload.storageClass cluster.homeStorage",
        lambda old, new: all(hubs := [_hub_storage(old), _hub_storage(new)]) and hubs[0] != hubs[1],
        "The hub's database cannot move to other storage, so the update fails until you delete its claim. "
        "Home folders are not moved either.",
        "Create a hub in another namespace, and copy the files.",
    ),
    Disruption(
        "stops-pods",
        _RUN_KEYS,
        lambda old, new: bool(_runs(old)) and _runs(old) != _runs(new),
        "A run in progress is stopped. "
        "If the workload is still in the stack, it runs again from the start, even if it had finished.",
        "Wait for the run to finish, and give each new run a new name.",
        follows=_ALSO_IN_A_POD,
    ),
    Disruption(
        "in-place",
        "workload.waitForMig workload.maxRestarts workload.labels workload.annotations",
        lambda old, new: _runs(old) == _runs(new) and _pods_of_runs(old) != _pods_of_runs(new),
        "A run that is deployed does not start again, and keeps the pod settings that it began with. "
        "If it has not finished, it may need the new ones to get a node or an image.",
        "To start it again with the new settings, change what it runs, for example by a new variable in env.",
        follows=f"{_ALSO_IN_A_POD} cluster.hardenedPods",
    ),
    Disruption(
        "stops-pods",
        _SERVER_KEYS,
        lambda old, new: bool(_servers(old)) and _servers(old) != _servers(new),
        "The workload's pods stop. If it is still in the stack, they are replaced one at a time.",
        follows=f"{_ALSO_IN_A_POD} workload.domain workload.tls",
    ),
    Disruption(
        "stops-pods",
        "workload.replicas workload.maxReplicas",
        _loses_replicas,
        "Some pods stop.",
        follows="workload.schedule",
    ),
    Disruption(
        "stops-pods",
        "workload.schedule",
        _loses_hours,
        "If the update comes outside the new hours, the workload's pods stop.",
    ),
    Disruption(
        "stops-pods",
        "workload.namespace workload.kind",
        lambda old, new: old.is_hub and not new.bundle,
        "The hub is removed. Its users' files stay, but notebooks that are running must be deleted by hand.",
        "Have the users stop their servers first.",
        follows="workload software.managedBy",
    ),
    Disruption(
        "in-place",
        "workload.volumes workload.namespace",
        lambda old, new: any(claim.retain for claim in _gone(old, new)),
        "The old volume's claim stays in the cluster, and keeps costing money. "
        "A volume with a new name or namespace starts empty.",
        follows="workload",
    ),
    Disruption(
        "in-place",
        "workload.replicas workload.maxReplicas workload.expose workload.volumes workload.domain workload.auth "
        "workload.tls workload.hfConfig workload.scaleTarget software.jupyterhubVersion workload.schedule "
        "workload.displayName workload.idleTimeout workload.allowedGroups",
        differs("bundle.stages", "cloud_needs", "cloud_objects"),
        "The workload's objects change in place.",
        follows="workload",
        detail=lambda old, new: "The hub restarts, but running notebooks continue." if new.is_hub else "",
    ),
)
