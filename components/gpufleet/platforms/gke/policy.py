"""Translating GKE's clusters and node pools for the policy pack."""

import re
from collections.abc import Iterator

from gpufleet.platforms.gke.catalog import GKE_TABLES
from gpufleet.platforms.gke.fast_network import DRANET_LABEL
from gpufleet.platforms.gke.pool import NO_DEFAULT_PLUGIN
from gpufleet.platforms.shared.google import catalog as google
from gpufleet.platforms.shared.google.policy import location_of, take_provisioning, translate_machine
from gpufleet.platforms.shared.rules.availability import GPU_NOT_IN_INHERITED_ZONE, GPU_NOT_IN_ZONE
from gpufleet.reports.policy.conflicts import conflicts_in
from gpufleet.reports.policy.labels import take_labels
from gpufleet.reports.policy.raw import Input, RawResource, Translation

_GKE_DEFAULT_MACHINE = "e2-medium"


def node_pool(resource: RawResource) -> Iterator[Translation]:
    pool = resource.inputs
    in_id = re.search(r"/(?:locations|zones)/([^/]+)/clusters/", str(pool["cluster"].value))
    if in_id:
        location = Input(in_id[1], "cluster")
    else:
        # A cluster that is not known yet may turn out to be an id, which has a place of its own.
        location = pool["location"] if pool["cluster"].is_unknown else location_of(resource, "location")
    clusters = [each.inputs["nodeLocations"].raw for each in resource.needs if each.kind == "gcp:Cluster"]
    if pool["nodeLocations"].raw or len(clusters) != 1 or not clusters[0]:
        yield from _gke_pool(pool, location, pool["nodeLocations"])
        return
    for found in _gke_pool(pool, location, Input(clusters[0], "nodeLocations")):
        found.renamed[GPU_NOT_IN_ZONE] = GPU_NOT_IN_INHERITED_ZONE
        yield found


def cluster(resource: RawResource) -> Iterator[Translation]:
    """A cluster holds its default pool, and may hold more."""
    inputs = resource.inputs
    for pool in (inputs, *inputs["nodePools"].items):
        zones = (pool if pool["nodeLocations"].raw else inputs)["nodeLocations"]
        yield from _gke_pool(pool, location_of(resource, "location"), zones)


def _gke_pool(pool: Input, location: Input, zones: Input) -> Iterator[Translation]:
    config = pool["nodeConfig"]
    if not (found := translate_machine("gke", config, location, _GKE_DEFAULT_MACHINE)):
        return
    found.take("pool.zones", zones)
    if zones.value and not location.value:
        found.cluster["location"] = google.region_of(zones.value[0])
        found.unknown.discard("place")
    elif zones.is_unknown and not zones.value:
        found.unknown.add("place")
    spot = bool(config["spot"].value or config["preemptible"].value)
    ways = Input([config[key].raw for key in ("spot", "preemptible", "flexStart")] + [pool["queuedProvisioning"].raw])
    waits = bool(config["flexStart"].value or pool["queuedProvisioning"]["enabled"].value)
    take_provisioning(found, ways, config["reservationAffinity"], spot=spot, flex_start=waits)
    for key in ("diskType", "diskSizeGb"):
        found.take(f"pool.{key}", config[key], config[key].value or "")
    found.take("pool.taints", config["taints"], [each.value for each in config["taints"].items if not each.is_unknown])
    scaling = pool["autoscaling"]
    least, most = ("totalMinNodeCount", "totalMaxNodeCount")
    if not scaling[most].raw:
        least, most = ("minNodeCount", "maxNodeCount")
    if scaling[most].value:
        found.take("pool.minNodes", scaling[least])
        found.take("pool.maxNodes", scaling[most])
    accelerator = config["guestAccelerators"][0]
    found.lacks_driver = accelerator["gpuDriverInstallationConfig"]["gpuDriverVersion"].value == "INSTALLATION_DISABLED"
    take_labels(found, config["labels"], NO_DEFAULT_PLUGIN, DRANET_LABEL)
    _take_gkes_own_sharing(found, accelerator)
    found.findings += conflicts_in(pool, GKE_TABLES.table("input-conflicts"))
    yield found


def _take_gkes_own_sharing(found: Translation, accelerator: Input) -> None:
    size, sharing = accelerator["gpuPartitionSize"], accelerator["gpuSharingConfig"]
    if size.value:
        found.take("pool.mig", size, f"all-{size.value}")
        found.values["mig"] = lambda layout: str(layout).removeprefix("all-")
    if key := {"TIME_SHARING": "timeSlicing", "MPS": "mps"}.get(sharing["gpuSharingStrategy"].value):
        found.take(f"pool.{key}", sharing["maxSharedClientsPerGpu"])
    if size.value or key:
        found.software["installer"] = "managed"


TRANSLATORS = {"gcp:container:NodePool": node_pool, "gcp:container:Cluster": cluster}
