"""Rules: GKE."""

from gpufleet.rules.rule import Rule

SUBNETWORK_WITHOUT_NETWORK = Rule(
    "missing-key/network",
    "warning",
    why="gke.subnetwork is set without gke.network, so GKE looks for the subnetwork in the default network.",
    example="""
        cluster: {platform: gke, location: us-central1, gke: {subnetwork: gpus}}
        pools: {p: {gpu: l4}}
    """,
    fix="cluster: {gke: {network: research}}",
)


SYSTEM_POOL_TIGHT = Rule(
    "system-pool-size/tight",
    "warning",
    why=(
        "The system pool's machine type is so small that GKE's own pods take most of a node. The controllers of NFD "
        "and the GPU Operator would wait for room."
    ),
    source="https://cloud.google.com/kubernetes-engine/docs/concepts/plan-node-sizes",
    example="""
        cluster: {platform: gke, location: us-central1, systemPool: {machineType: e2-micro}}
        pools: {p: {gpu: l4}}
    """,
    fix="cluster: {systemPool: null}",
)


SYSTEM_POOL_NOT_IN_ZONE = Rule(
    "system-pool-not-in-zone",
    "warning",
    why=(
        "The zone may not offer the system pool's machine series. This is only a warning, because Google's "
        "documentation and its API differ slightly on which zones offer a series."
    ),
    source="https://docs.cloud.google.com/compute/docs/regions-zones",
    example="""
        cluster: {platform: gke, location: us-east4, systemPool: {machineType: t2a-standard-4}}
        pools: {p: {gpu: l4}}
    """,
    fix="cluster: {systemPool: null}",
)

MPS_WITH_MIG_UNDOCUMENTED = Rule(
    "mps-with-mig/undocumented",
    "warning",
    why="GKE does not document whether its own device plugin can run MPS on MIG instances.",
    source="NVIDIA/k8s-device-plugin v0.20.0, internal/plugin/mps.go.",
    example="""
        cluster: {platform: gke, location: us-central1}
        pools: {p: {gpu: a100-80gb, mig: all-1g.10gb, mps: 2}}
        software: {installer: managed}
    """,
    fix="pools: {p: {mps: null, timeSlicing: 2}}",
)

STARTING_SIZE = Rule(
    "starting-size",
    "warning",
    why=(
        "The pool will not start with exactly minNodes nodes. GKE starts a pool with the same number of nodes in each "
        "zone, and adds flex-start nodes only for waiting pods. Its autoscaler does not grow a pool to its minimum "
        "unless pods are waiting."
    ),
    source="https://docs.cloud.google.com/kubernetes-engine/docs/concepts/cluster-autoscaler",
    example="""
        cluster: {platform: gke, location: us-central1}
        pools: {p: {gpu: l4, zones: [us-central1-a, us-central1-b], minNodes: 1, maxNodes: 4}}
    """,
    fix="pools: {p: {minNodes: 2}}",
)


INVALID_LABEL_TOTAL_LENGTH = Rule(
    "invalid-label/total-length",
    "error",
    why="GKE allows 1,024 characters in total for a pool's labels, including the labels that gpufleet adds.",
    source="GKE's API reference: NodeConfig.",
)

ADDRESS_RANGE = Rule(
    "address-range",
    "error",
    why="The address range overlaps another range of the cluster, or has a size that GKE refuses.",
    source="GKE documentation: VPC-native clusters.",
    example="""
        cluster: {platform: gke, location: us-central1, profile: production, gke: {podRange: 10.16.0.0/14}}
        pools: {p: {gpu: l4}}
    """,
    fix="cluster: {gke: {podRange: 10.32.0.0/14}}",
)


ADDRESS_RANGE_LIKELY = Rule(
    "address-range/likely",
    "warning",
    why=(
        "The cluster's address ranges will probably not work. The pools can outgrow the pod range that GKE chooses by "
        "default, or a range lies among the default network's subnets, or the stack uses a Shared VPC without naming "
        "the secondary ranges that the VPC's owner must create."
    ),
    source="GKE documentation: VPC-native clusters; Setting up clusters with Shared VPC.",
    example="""
        cluster: {platform: gke, location: us-central1, gke: {network: projects/host/global/networks/ml,
          subnetwork: projects/host/regions/us-central1/subnetworks/ml}}
        pools: {p: {gpu: l4}}
    """,
    fix="cluster: {gke: {podRange: pods, serviceRange: services}}",
)


UNKNOWN_MACHINE_TYPE = Rule(
    "unknown-machine/not-in-series",
    "error",
    why="The catalog knows this series, and the series has no machine type of this name.",
    source="https://docs.cloud.google.com/compute/docs/general-purpose-machines",
    example="""
        cluster: {platform: gke, location: us-central1}
        pools: {p: {gpu: none, machineType: n2-standard-6}}
    """,
    fix="pools: {p: {machineType: n2-standard-8}}",
)
