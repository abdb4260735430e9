// A GKE cluster with one pool of MIG slices, the GPU Operator and a smoke test. See docs/other-languages.md.

import * as gpufleet from "@pulumi/gpufleet";

const location = "us-central1";
const cluster = new gpufleet.GkeCluster("gpus", { location });

const pool = new gpufleet.GkeGpuPool("slices", {
  cluster: cluster.name,
  serviceAccount: cluster.nodeServiceAccount,
  location,
  gpu: "a100-80gb",
  mig: "all-1g.10gb",
  minNodes: 1,
});

// The operator sees only the pools that it is given, and warns that others may run another system. Here there are none.
const operator = new gpufleet.GpuOperator("nvidia", { cluster, pools: [pool], ignore: ["mixed-drivers/possible"] });

new gpufleet.GpuWorkload("proof", { cluster, pool, kind: "smoke-test" }, { dependsOn: [operator] });

export const kubeconfig = cluster.kubeconfig;
export const nodeSelector = pool.nodeSelector;
