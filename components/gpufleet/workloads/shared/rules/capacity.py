"""Rules: Room for workloads."""

from gpufleet.rules.rule import Rule

TOO_LARGE_FOR_NODE = Rule(
    "too-large-for-node",
    "error",
    why=(
        "The pod requests more than one node can give, so it would stay pending for ever. A node reserves some CPU and "
        "memory for itself, so a pod cannot request the machine's full size."
    ),
    source=(
        "https://cloud.google.com/kubernetes-engine/docs/concepts/plan-node-sizes; Azure/AKS documentation "
        "(MicrosoftDocs/azure-aks-docs): node-resource-reservations."
    ),
    example="""
        cluster: {platform: gke, location: us-central1}
        pools: {p: {gpu: l4}}
        workloads: {w: {image: example.com/app, memory: 16Gi}}
    """,
    fix="workloads: {w: {memory: 12Gi}}",
)


TIGHT_FOR_NODE = Rule(
    "too-large-for-node/tight",
    "warning",
    why="The pod requests so much of a node that it will rarely fit beside the node's DaemonSet pods.",
    source=(
        "https://cloud.google.com/kubernetes-engine/docs/concepts/plan-node-sizes; Azure/AKS documentation "
        "(MicrosoftDocs/azure-aks-docs): node-resource-reservations."
    ),
    example="""
        cluster: {platform: gke, location: us-central1}
        pools: {p: {gpu: l4}}
        workloads: {w: {image: example.com/app, cpu: "3.8"}}
    """,
    fix='workloads: {w: {cpu: "3.5"}}',
)


TOO_LARGE_FOR_POOL = Rule(
    "too-large-for-pool",
    "error",
    why=(
        "The pool cannot run all of the workload's pods, even at its maximum size. In a training run, the pods that do "
        "start would hold GPUs while they wait for the rest."
    ),
    source="Kubeflow Trainer documentation: job scheduling.",
    example="""
        cluster: {platform: gke, location: us-central1}
        pools: {p: {gpu: l4}}
        workloads: {w: {image: example.com/app, kind: service, replicas: 3}}
    """,
    fix="pools: {p: {maxNodes: 3}}",
)


PODS_TAKE_TURNS = Rule(
    "too-large-for-pool/pods-take-turns",
    "warning",
    why="The pool cannot run all of the job's pods at once, so they run one after another.",
    source="Kubernetes documentation: Jobs.",
    example="""
        cluster: {platform: gke, location: us-central1}
        pools: {p: {gpu: l4}}
        workloads: {w: {image: example.com/app, replicas: 3}}
    """,
    fix="pools: {p: {maxNodes: 3}}",
)


POOL_OVERSUBSCRIBED = Rule(
    "pool-oversubscribed",
    "warning",
    why=(
        "Each workload fits in the pool alone, but together they need more GPUs, CPUs, memory or pod slots than the "
        "pool has. A service never finishes and frees its resources, and two training runs can each hold part of the "
        "pool while they wait for the rest."
    ),
    source="Kubeflow Trainer documentation: job scheduling.",
    example="""
        cluster: {platform: gke, location: us-central1}
        pools: {p: {gpu: l4}}
        workloads: {a: {kind: service, image: example.com/app}, b: {kind: service, image: example.com/app}}
    """,
    fix="pools: {p: {maxNodes: 2}}",
)


SEVERAL_SLICES = Rule(
    "several-slices",
    "error",
    why=(
        "With MPS or GKE's own device plugin, a container can have only one MIG instance or GPU share. A request for "
        "more is refused."
    ),
    source="https://github.com/NVIDIA/k8s-device-plugin/issues/446",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4, mps: 4}}
        workloads: {w: {image: example.com/app, gpus: 2}}
    """,
    fix="workloads: {w: {gpus: 1}}",
)


SEVERAL_SLICES_WASTED = Rule(
    "several-slices/wasted",
    "warning",
    why="Several MIG instances or time-sliced shares in one container rarely add up to a larger GPU.",
    source="https://github.com/NVIDIA/k8s-device-plugin/issues/446",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4, timeSlicing: 4}}
        workloads: {w: {image: example.com/app, gpus: 2}}
    """,
    fix="workloads: {w: {gpus: 1}}",
)

FAST_NETWORK_IDLE = Rule(
    "fast-network-idle",
    "warning",
    why=(
        "The training run does not use its machines' fast network, so NCCL silently falls back to TCP. Published runs "
        "then reach about 4 GB/s instead of 180 to 340 GB/s."
    ),
    source="NVIDIA/aicr; Azure/AKS issue 3507.",
    example="""
        cluster: {platform: aks, location: eastus2}
        pools: {p: {machineType: Standard_ND96isr_H100_v5, minNodes: 2, maxNodes: 2, fastNetwork: false}}
        workloads: {w: {kind: training, nodes: 2, gpus: 8, image: "nvcr.io/nvidia/pytorch:25.06-py3",
          command: torchrun a.py}}
    """,
    fix="pools: {p: {fastNetwork: true}}",
)


FAST_NETWORK_IMAGE = Rule(
    "fast-network-image",
    "warning",
    why=(
        "The image may lack what NCCL needs to use the fast network. For InfiniBand, NCCL needs libibverbs. On GKE it "
        "loads Google's plugin from the node, which needs glibc 2.32 and the plugin's folder in LD_LIBRARY_PATH. "
        "For EFA it needs libfabric and aws-ofi-nccl."
    ),
    source="The images' Dockerfiles; AI-Hypercomputer/gpu-recipes issue 5.",
    example="""
        cluster: {platform: aks, location: eastus2}
        pools: {p: {machineType: Standard_ND96isr_H100_v5, minNodes: 2, maxNodes: 2, fastNetwork: true}}
        workloads: {w: {kind: training, nodes: 2, gpus: 8, image: "pytorch/pytorch:2.7.1-cuda12.6-cudnn9-runtime",
          command: torchrun a.py}}
    """,
    fix="""
        workloads: {w: {image: "nvcr.io/nvidia/pytorch:25.06-py3"}}
    """,
)

UNKNOWN_QUEUE = Rule(
    "unknown-queue",
    "error",
    why="A job in a queue that does not exist waits for ever.",
    source="kubernetes-sigs/kueue 0.19.2",
    example="""
        cluster: {platform: gke, location: us-central1}
        pools: {p: {gpu: l4, maxNodes: 4}}
        queues: {a: {namespaces: [team], quota: {p: 2}}}
        workloads: {w: {image: example.com/app, namespace: team, queue: b}}
    """,
    fix="workloads: {w: {queue: a}}",
)


NEVER_ADMITTED = Rule(
    "never-admitted",
    "error",
    why=(
        "The queue could never admit this job. A queue admits all of a job's pods or none. The job must be in one of "
        "the queue's namespaces, and must fit within the queue's quota plus what its cohort can lend."
    ),
    source="kubernetes-sigs/kueue 0.19.2: pkg/scheduler/flavorassigner.",
    example="""
        cluster: {platform: gke, location: us-central1}
        pools: {p: {gpu: l4, maxNodes: 4}}
        queues: {a: {namespaces: [team], quota: {p: 2}}}
        workloads: {w: {image: example.com/app, namespace: team, queue: a, replicas: 3}}
    """,
    fix="queues: {a: {quota: {p: 3}}}",
)


OUTSIDE_THE_QUEUES = Rule(
    "outside-the-queues",
    "warning",
    why=(
        "A workload uses a pool's GPUs without going through a queue. Kueue does not see services, notebooks, or jobs "
        "that name no queue, so it may promise the same GPUs to a queued job."
    ),
    source="kubernetes-sigs/kueue 0.19.2",
    example="""
        cluster: {platform: gke, location: us-central1}
        pools: {p: {gpu: l4, maxNodes: 4}}
        queues: {a: {namespaces: [team], quota: {p: 2}}}
        workloads: {w: {image: example.com/app, namespace: team}}
    """,
    fix="workloads: {w: {queue: a}}",
)


POOL_HAS_NO_GPU = Rule(
    "pool-has-no-gpu",
    "error",
    ignorable=False,
    why="The workload needs a GPU, and its pool has ordinary machines.",
    example="""
        cluster: {platform: gke, location: us-central1}
        pools: {p: {gpu: none, machineType: n2-standard-8}}
        workloads: {w: {image: example.com/app, gpus: 1}}
    """,
    fix="workloads: {w: {gpus: null}}",
)

FALLBACK_POOLS_DIFFER = Rule(
    "fallback-pools-differ",
    "error",
    ignorable=False,
    why=(
        "A pod is written before the scheduler chooses its node. So every pool of a workload's list must take the same "
        "pod, which asks for one GPU resource by name."
    ),
    example="""
        cluster: {platform: gke, location: us-central1}
        pools: {a: {gpu: l4, mps: 2, minNodes: 1}, b: {gpu: l4}}
        workloads: {w: {image: example.com/app, pool: [a, b]}}
    """,
    fix="pools: {a: {mps: null}}",
)

POOL_ORDER_NOT_KEPT = Rule(
    "pool-order-not-kept",
    "warning",
    why=(
        "A component cannot change the cluster, the pools or the queues that were made before it. So a workload that "
        "is a component of its own falls back in order only if those were told of its list."
    ),
)

DISK_HOLDS_ZONE = Rule(
    "disk-holds-zone",
    "warning",
    why="An ordinary disk attaches only to nodes in its own zone, so its pod cannot move to a pool in other zones.",
    source="Kubernetes documentation: Storage Classes, volume binding mode.",
    example="""
        cluster: {platform: gke, location: us-central1}
        pools: {a: {gpu: l4, zones: [a]}, b: {gpu: l4, zones: [b]}}
        workloads: {w: {image: example.com/app, pool: [a, b], volumes: {data: {mountPath: /data, size: 10Gi}}}}
    """,
    fix="pools: {b: {zones: [a]}}",
)
