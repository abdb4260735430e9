"""Two clusters in one program: training on Azure, and inference on Google."""

import pulumi

from gpufleet import ClusterArgs, GpuCluster, GpuClusterArgs, PoolArgs, WorkloadArgs

training = GpuCluster(
    "training",
    GpuClusterArgs(
        cluster=ClusterArgs(platform="aks", location="westus2"),
        pools={"train": PoolArgs(gpu="a100-80gb", gpus_per_node=4, spot=True, max_nodes=2)},
    ),
)
inference = GpuCluster(
    "inference",
    GpuClusterArgs(
        cluster=ClusterArgs(platform="gke", location="europe-west4"),
        pools={"infer": PoolArgs(gpu="l4", max_nodes=4)},
        workloads={"proof": WorkloadArgs(kind="smoke-test")},
    ),
)

pulumi.export("trainingKubeconfig", training.kubeconfig)
pulumi.export("inferenceKubeconfig", inference.kubeconfig)
