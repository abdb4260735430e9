# One spot L4 on Compute Engine as a single-node cluster: the cheap way to try things.
config:
  gcp:project: my-project
  gpufleet:cluster:
    platform: gce
    location: us-central1-a
    kubernetesVersion: "1.35"
    adminCidrs: [203.0.113.7/32] # the address that you run Pulumi from
  gpufleet:pools:
    node: {gpu: l4, machineType: g2-standard-8, spot: true}
  gpufleet:software: {operatorVersion: v26.7.0, driverVersion: 580.173.02}
  gpufleet:workloads:
    proof: {kind: smoke-test}
