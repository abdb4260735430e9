"""Where a model's weights come from, and the disk that they are downloaded to."""

import math
from pathlib import PurePosixPath

from gpufleet.catalog.models import Model
from gpufleet.plan.trees import Json, present
from gpufleet.rules.keys import INVALID_VOLUME
from gpufleet.rules.marks import key_name, setting
from gpufleet.rules.wording import shown
from gpufleet.spec.quantity import GIB, parse_quantity
from gpufleet.spec.workload import Volume
from gpufleet.workloads.model.rules import IMAGE_TOO_LARGE, MODEL_DISK, MODEL_PATH
from gpufleet.workloads.shared.room import pods_per_node
from gpufleet.workloads.shared.rules.storage import INVALID_BUCKET
from gpufleet.workloads.shared.storage import claim_of, class_name
from gpufleet.workloads.shared.workload import NamedWorkload, WorkloadRequest

CACHE = "cache"
"""The volume that downloads and compiled kernels go to."""
_BUCKET_PATH = "/model"
_UNPACKED_IMAGE_GB, _PACKED_IMAGE_GB, _SYSTEM_GB = 36, 10, 15
# A kubelet evicts pods once less than 15% of its disk is free.
_USABLE_PART = 0.85
_FOR_KERNELS_GIB = 10


def source_of(request: NamedWorkload) -> str:
    """The model's name or path, as vLLM is given it."""
    return _BUCKET_PATH if is_bucket(request) else str(request.spec.model)


def is_downloaded(request: NamedWorkload) -> bool:
    return not source_of(request).startswith("/")


def volumes_of(request: WorkloadRequest) -> dict[str, Volume]:
    spec = request.spec
    volumes = {CACHE: Volume.model_validate({"mountPath": "/cache", "scratch": True}), **spec.volumes}
    if is_bucket(request):
        buckets = request.pool.traits.storage.buckets
        if not (buckets and buckets.serves_models):
            fix = "Mount the model's storage in volumes, and set model to the path there."
            raise request.findings.abandon(INVALID_BUCKET, "model", "Only GKE mounts a gs:// bucket.", fix)
        bucket = Volume.model_validate({"mountPath": _BUCKET_PATH, "bucket": spec.model, "readOnly": True})
        if "model" in volumes:
            message = "The model's bucket is mounted as the volume called model."
            raise request.findings.abandon(INVALID_VOLUME, "volumes.model", message, "Give this volume another name.")
        return {"model": bucket, **volumes}
    filled = (each for each in volumes.values() if each.size or each.claim or each.bucket or each.nfs)
    is_mounted = any(PurePosixPath(str(spec.model)).is_relative_to(each.mount_path) for each in filled)
    if not (is_downloaded(request) or is_mounted or spec.image or spec.overrides):
        message = f"The path {shown(spec.model)} is on none of the workload's disks or buckets."
        request.findings.add(MODEL_PATH, "model", message, "Add a volume with a claim, a bucket or nfs at that path.")
    return volumes


def with_room(pod: Json, request: WorkloadRequest, resource: str, model: Model | None) -> Json:
    """Checks that the weights have room. If they would fill the boot disk, gives the pod an ephemeral disk."""
    disk_gb = min(filter(None, (pool.machine.boot_disk_gb for pool in request.pools)), default=None)
    cache = request.spec.volumes[CACHE]
    _check_boot_disk(request)
    if not (model and is_downloaded(request)):
        return pod
    needed = math.ceil(model.weights_gib * 1.1) + _FOR_KERNELS_GIB
    if cache.size and parse_quantity(cache.size) / GIB < model.weights_gib * 1.02:
        message = f"The weights take about {model.weights_gib:.0f} GiB, and the volume has {cache.size}."
        request.findings.add(MODEL_DISK, f"volumes.{CACHE}.size", message, f"Set {setting('size', f'{needed}Gi')}.")
    copies = min(max(pods_per_node(request.preferring(pool), resource) for pool in request.pools), request.pods)
    if cache.size or cache.claim or cache.bucket or cache.nfs:
        return pod
    if not disk_gb or copies * model.weights_gib <= _room_gb(disk_gb):
        return pod
    traits = request.pool.traits
    if not traits.has_storage_class:
        message = (
            f"Each node downloads {copies * model.weights_gib:.0f} GiB of weights, "
            f"too much for its boot disk of {disk_gb} GB."
        )
        request.findings.add(
            MODEL_DISK, "model", message, f"Raise the pool's {key_name('diskSizeGb')}, or add a volume called {CACHE}."
        )
        return pod
    claim = {
        "accessModes": ["ReadWriteOnce"],
        "storageClassName": class_name(claim_of(request, cache), traits),
        "resources": {"requests": {"storage": f"{needed}Gi"}},
    }
    own = {"name": CACHE, "ephemeral": {"volumeClaimTemplate": {"spec": present(claim)}}}
    return pod | {"volumes": [own if each["name"] == CACHE else each for each in pod["volumes"]]}


def is_bucket(request: NamedWorkload) -> bool:
    return str(request.spec.model).startswith("gs://")


def _room_gb(disk_gb: int) -> float:
    """The room for weights on a boot disk. GKE reserves up to half of the disk."""
    return min(disk_gb / 2, disk_gb * _USABLE_PART - _SYSTEM_GB - _UNPACKED_IMAGE_GB - _PACKED_IMAGE_GB)


def _check_boot_disk(request: WorkloadRequest) -> None:
    disk_gb = request.pool.machine.boot_disk_gb
    if disk_gb and _room_gb(disk_gb) < 0:
        is_certain = disk_gb <= _UNPACKED_IMAGE_GB + _PACKED_IMAGE_GB and not request.spec.image
        message = (
            f"vLLM's image takes {_UNPACKED_IMAGE_GB} GB, and {_PACKED_IMAGE_GB} GB more while it is pulled. A node "
            f"of the pool {request.pool.name} has a disk of only {disk_gb} GB for that and its operating system."
        )
        fix = f"Remove the pool's {key_name('diskSizeGb')}, or set {setting('diskSizeGb', 128)} or more."
        request.findings.add(IMAGE_TOO_LARGE if is_certain else MODEL_DISK, "", message, fix)
