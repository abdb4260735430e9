"""A cluster as a pool component sees it: what the pool inherits, with what it sets for its own nodes."""

from collections.abc import Mapping
from dataclasses import replace

from gpufleet.platforms.gke.keys import Gke
from gpufleet.platforms.gke.plan import GkeClusterPlan
from gpufleet.platforms.shared.google.labels import google_labels
from gpufleet.rules.findings import Findings


def with_own_keys(own: Gke, tags: Mapping[str, str], cluster: GkeClusterPlan, findings: Findings) -> GkeClusterPlan:
    return replace(
        cluster,
        traits=replace(cluster.traits, tags=google_labels({**cluster.traits.tags, **tags}, findings)),
        private_nodes=cluster.private_nodes if own.private_nodes is None else own.private_nodes,
        secure_boot=cluster.secure_boot if own.secure_boot is None else own.secure_boot,
    )
