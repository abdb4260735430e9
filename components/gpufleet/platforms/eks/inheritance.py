"""A cluster as a pool component sees it: what the pool inherits, with what it sets for its own nodes."""

from collections.abc import Mapping
from dataclasses import replace

from gpufleet.platforms.eks.cluster import check_release
from gpufleet.platforms.eks.keys import Eks
from gpufleet.platforms.eks.plan import EksClusterPlan
from gpufleet.platforms.eks.tags import aws_tags
from gpufleet.rules.findings import Findings


def with_own_keys(own: Eks, tags: Mapping[str, str], cluster: EksClusterPlan, findings: Findings) -> EksClusterPlan:
    own.refuse(["subnets"], "on a pool that has its cluster's component. Give them to the cluster", findings)
    check_release(own.node_release, cluster.traits.kubernetes_version, findings)
    nodes = cluster.nodes
    groups = tuple(dict.fromkeys((*nodes.security_groups, *own.security_groups)))
    return replace(
        cluster,
        traits=replace(cluster.traits, tags=aws_tags({**cluster.traits.tags, **tags}, findings)),
        nodes=replace(nodes, security_groups=groups, release=own.node_release or nodes.release),
    )
