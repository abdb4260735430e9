# Stacks, and their edits by the effect that each should have. An edit gives dotted keys their new values.
# Every key of every platform is here or in integration/google/edits.yaml, which has those of GKE and Compute Engine.
aks:
  stack:
    cluster: {platform: aks, location: westus2, kubernetesVersion: "1.34"}
    pools: {p: {gpu: a100-80gb, maxNodes: 2}}
  none:
    - {pools.p.gpu: NVIDIA A100 80GB PCIe, cluster.location: West US 2}
    - {pools.p.machineType: standard_nc24ads_a100_v4, pools.p.minNodes: 0, software.installer: operator}
    - {checks.ignore: [gpu-retiring], checks.maxHourlyUsd: 100}
  in-place:
    - {cluster.adminCidrs: [8.8.8.0/24]}
    - {cluster.protect: true}
    - {cluster.tags: {team: a}}
    - {cluster.maintenance: {days: [sat]}}
    - {cluster.releaseChannel: patch}
    - {cluster.registries: [/subscriptions/s/resourceGroups/g/providers/Microsoft.ContainerRegistry/registries/team]}
    - {cluster.addons: [prometheus]}
    - {cluster.overrides: {autoScalerProfile: {expander: priority}}}
    - {cluster.systemPool.machineType: Standard_D8s_v5}
    - {cluster.systemPool.minNodes: 3}
    - {cluster.systemPool.maxNodes: 5}
    - {cluster.systemPool.zones: [1, 2]}
    - {cluster.systemPool.dedicated: true}
    - {cluster.poolOrder: [q, p], pools.q: {gpu: none, machineType: Standard_D8s_v5}}
    - {cluster.systemPool.overrides: {osSKU: AzureLinux}}
    - {cluster.aks.tier: standard}
    - {cluster.aks.entra: true, cluster.aks.login: spn, cluster.aks.adminGroups: [00000000-0000-0000-0000-000000000001]}
    - {cluster.aks.userAssignedIdentity: true}
    - {cluster.aks.workloadIdentity: true}
    - {pools.p.minNodes: 1}
    - {pools.p.maxNodes: 4}
    - {pools.p.maxSurge: 1}
    - {pools.p.labels: {team: a}}
    - {pools.p.timeSlicing: 2}
    - {pools.p.overrides: {scaleDownMode: Deallocate}}
    - {pools.q: {gpu: t4}}
    - {software.metrics.managed: true}
  stops-pods:
    - {pools.p.mig: all-1g.10gb}
    - {pools.p.mps: 2}
    - {pools.p.taints: ["team=a:NoSchedule"]}
  recreates-nodes:
    - {cluster.kubernetesVersion: "1.35"}
  replaces-pool:
    - {pools.p.gpu: t4}
    - {pools.p.gpusPerNode: 2}
    - {pools.p.machineType: Standard_NC48ads_A100_v4}
    - {pools.p.zones: [1]}
    - {pools.p.spot: true}
    - {pools.p.diskType: managed}
    - {pools.p.diskSizeGb: 256}
    - {pools.p.os: azurelinux}
    - {pools.p.reservation: /subscriptions/s/resourceGroups/g/providers/Microsoft.Compute/capacityReservationGroups/r, cluster.aks.userAssignedIdentity: true}
    - {pools.p.overrides: {vmSize: Standard_NC48ads_A100_v4}}
    - {pools.p: null, pools.renamed: {gpu: a100-80gb, maxNodes: 2}}
    - {cluster.aks.hostEncryption: true}
    - {software.installer: managed}
    - {software.preinstalledDriver: true}
  replaces-cluster:
    - {cluster.name: other}
    - {cluster.location: eastus}
    - {cluster.profile: production}
    - {cluster.attachTo: theirs, cluster.aks.resourceGroup: theirs}
    - {cluster.aks.resourceGroup: ours}
    - {cluster.aks.podCidr: 10.128.0.0/12}
    - {cluster.aks.cilium: true}
    - {cluster.aks.outbound: managedNATGateway}
    - {cluster.aks.private: true}
    - {cluster.aks.subnetId: /subscriptions/s/resourceGroups/g/providers/Microsoft.Network/virtualNetworks/v/subnets/n}
    - {cluster.overrides: {dnsPrefix: other}}
    - {cluster.platform: gke, cluster.location: us-central1}
aks-managed:
  stack:
    cluster: {platform: aks, location: westus2}
    pools: {p: {gpu: a100-80gb, mig: all-1g.10gb}}
    software: {installer: managed, metrics: {managed: true}}
  replaces-pool:
    - {pools.p.mig: all-2g.20gb}
  in-place:
    - {software.metrics: null}
gke:
  stack:
    cluster: {platform: gke, location: us-central1}
    pools: {p: {gpu: l4}}
  in-place:
    - {cluster.gke.login: gcloud}
    - {cluster.systemPool.overrides: {nodeConfig: {tags: [a]}}}
    - {cluster.kubernetesVersion: "1.34"}
    - {cluster.gke.network: default}
  recreates-nodes:
    - {cluster.kubernetesVersion: "1.36"}
    - {cluster.tags: {team: a}}
    - {cluster.gke.privateNodes: true}
    - {cluster.systemPool.machineType: e2-standard-8}
    - {pools.p.diskSizeGb: 300}
    - {pools.p.zones: [b]}
    - {pools.p.os: cos}
    - {cluster.profile: production, cluster.gke: {ownNetwork: false, dataplaneV2: false, secureBoot: false}}
  replaces-pool:
    - {pools.p.spot: true}
  replaces-cluster:
    - {cluster.profile: production}
    - {cluster.attachTo: theirs}
gke-attached:
  stack:
    cluster: {platform: gke, location: us-central1, attachTo: theirs}
    pools: {p: {gpu: l4}}
  replaces-pool:
    - {cluster.name: other}
gce:
  stack:
    cluster: {platform: gce, location: us-central1-a, adminCidrs: [8.8.8.0/24]}
    pools: {p: {gpu: l4}}
  in-place:
    - {cluster.kubernetesVersion: "1.36"}
    - {pools.p.diskSizeGb: 300}
  stops-pods:
    - {pools.p.machineType: g2-standard-8}
    - {pools.p: null, pools.renamed: {gpu: l4}}
  replaces-cluster:
    - {pools.p.gpu: a100-40gb}
    - {pools.p.spot: true}
vsphere:
  stack:
    cluster:
      platform: vsphere
      vsphere:
        {datacenter: dc, computeCluster: c, datastore: ds, network: net, template: ubuntu, gateway: 192.0.2.1,
         dnsServers: [192.0.2.2], controlPlane: {address: 192.0.2.10/24}}
    pools: {p: {gpu: a100-80gb, hosts: [&vm {name: esx1, vmName: a, pciDevices: ["0000:3b:00.0"]}]}}
  none:
    - {pools.p.minNodes: 1, pools.p.maxNodes: 1, pools.p.os: ubuntu24.04, pools.p.firmware: efi}
  in-place:
    - {cluster.name: other}
    - {cluster.protect: true}
    - {cluster.kubernetesVersion: "1.36"}
    - {cluster.homeStorage.nfs: "files:/homes"}
    - {cluster.vsphere.folder: gpus}
    - {cluster.vsphere.template: newer}
    - {cluster.vsphere.gateway: 192.0.2.254}
    - {cluster.vsphere.dnsServers: [192.0.2.3]}
    - {cluster.vsphere.controlPlane.address: 192.0.2.11/24}
    - {cluster.vsphere.controlPlane.vmName: brain}
    - {pools.p.hosts: [*vm, {name: esx2, pciDevices: ["0000:3b:00.0"]}]}
    - {pools.p.diskSizeGb: 300}
    - {pools.p.template: newer}
    - {pools.p.labels: {team: a}}
    - {pools.p.timeSlicing: 2}
    - {pools.p.overrides: {tags: [a]}}
  stops-pods:
    - {cluster.vsphere.controlPlane.cpus: 8}
    - {cluster.vsphere.controlPlane.memoryGb: 32}
    - {pools.p.cpus: 16}
    - {pools.p.memoryGb: 128}
    - {pools.p.secureBoot: true, software.preinstalledDriver: true}
    - {pools.p.mig: all-1g.10gb}
    - {pools.p.mps: 2}
    - {pools.p.taints: ["team=a:NoExecute"]}
    - {pools.p: null, pools.renamed: {gpu: a100-80gb, hosts: [*vm]}}
  recreates-nodes:
    - {cluster.vsphere.datacenter: other}
    - {cluster.vsphere.computeCluster: other}
    - {cluster.vsphere.datastore: other}
    - {cluster.vsphere.network: other}
  replaces-pool:
    - {pools.p.hosts: [{<<: *vm, name: esx2}]}
    - {pools.p.hosts: [{<<: *vm, vmName: b}]}
    - {pools.p.hosts: [{<<: *vm, address: 192.0.2.21/24}]}
    - {pools.p.gpusPerNode: 2, pools.p.hosts: [{<<: *vm, pciDevices: ["0000:3b:00.0", "0000:af:00.0"]}]}
    - {pools.p.gpu: l4}
    - {pools.p.mmioSizeGb: 512}
    - {pools.p.peerToPeer: true}
    - {pools.p.vgpuProfile: grid_a100d-40c, pools.p.template: vgpu, pools.p.hosts: [{name: esx1, vmName: a}], software.preinstalledDriver: true}
  replaces-cluster:
    - {cluster.distribution: openshift, cluster.openshiftVersion: "4.20", cluster.context: c, cluster.vsphere: {datacenter: dc, computeCluster: c, datastore: ds, network: net, template: rhcos}}
existing:
  stack:
    cluster: {platform: existing, context: lab}
    pools: {p: {gpu: a100-80gb, nodeNames: [a, b]}}
  none:
    - {pools.p.minNodes: 2, pools.p.maxNodes: 2, pools.p.nodeNames: "b, a"}
    - {cluster.name: other, cluster.kubernetesVersion: "1.35", pools.p.os: ubuntu24.04}
  in-place:
    - {cluster.protect: true}
    - {cluster.distribution: k3s}
    - {pools.p.nodeNames: [a, b, c]}
    - {pools.p.gpusPerNode: 2}
    - {pools.p.gpu: h100-80gb}
    - {pools.p.labels: {team: a}}
    - {pools.p.timeSlicing: 2}
    - {software.migStrategy: mixed}
    - {software.metrics.enabled: false}
    - {software.metrics.serviceMonitor: true, software.metrics.labels: {a: b}}
    - {software.driverUpgrade.waitForJobs: true, software.driverUpgrade.maxWaitHours: 2}
    - {software.chartRepository: "oci://example.com/charts"}
    - {software.existingNamespaces: true}
    - {software.preinstalledToolkit: true}
    - {software.values: {gpu-operator: {gfd: {enabled: false}}}}
    - {software.managedBy: handover}
    - {workloads.w: {image: a}}
  stops-pods:
    - {pools.p.nodeNames: [a]}
    - {pools.p.nodeNames: null, pools.p.nodeSelector: {karpenter.sh/nodepool: gpu}}
    - {pools.p.mig: all-1g.10gb}
    - {pools.p.mps: 2}
    - {pools.p.taints: ["team=a:NoSchedule"]}
    - {cluster.distribution: openshift, cluster.openshiftVersion: "4.20"}
    - {software.driverVersion: 595}
    - {software.operatorVersion: v26.3.2}
    - {software.driverRepository: example.com/nvidia}
    - {software.kernelModuleType: proprietary}
    - {software.proxy: "http://proxy.example.com"}
    - {software.registry: example.com/mirror}
    - {software.imagePullSecrets: [pull]}
    - {software.preinstalledDriver: true}
    - {software.installer: device-plugin}
    - {software.existingNfd: true}
    - {software.existingOperator: {namespace: theirs, configure: true, clusterPolicy: theirs}}
    - {software.values: {gpu-operator: {driver: {rdma: {enabled: true}}}}}
    - {software.managedBy: gitops}
  replaces-cluster:
    - {cluster.context: other}
existing-training:
  stack:
    cluster: {platform: existing, context: lab}
    pools: {p: {gpu: a100-80gb, nodeNames: [a, b]}}
    workloads: {w: {kind: training, image: a, command: torchrun a.py, nodes: 2}}
  in-place:
    # Trainer stays installed on a cluster that the stack did not create.
    - {software.existingTrainer: true}
vgpu:
  stack:
    cluster: {platform: vsphere, vsphere: {datacenter: dc, computeCluster: c, datastore: ds, network: net, template: os}}
    pools: {p: {vgpuProfile: grid_a100d-40c, template: vgpu, hosts: [{name: esx1, vmName: a}]}}
    software: {driverRepository: example.com/n, driverVersion: 580.65.06, vgpuLicenseSecret: licence}
  in-place:
    - {pools.p.hosts: [{name: esx2, vmName: a}]}
  stops-pods:
    - {software.vgpuLicenseSecret: other}
job:
  stack:
    cluster: &gke {platform: gke, location: us-central1}
    pools: {p: {gpu: a100-80gb, gpusPerNode: 2, maxNodes: 4, mig: all-1g.10gb}, q: {gpu: l4}}
    workloads:
      w:
        pool: p
        image: a
        volumes: {kept: {mountPath: /k, size: 10Gi}, temp: {mountPath: /t, size: 10Gi, disposable: true}}
  in-place:
    - {workloads.w.waitForMig: false}
    - {workloads.w.maxRestarts: 1}
    - {workloads.w.labels: {team: a}}
    - {cluster.hardenedPods: true}
    - {workloads.w.volumes.kept.size: 20Gi}
    - {workloads.w.volumes.kept.disposable: true}
  stops-pods:
    - {workloads.w.image: b}
    - {workloads.w.command: [a]}
    - {workloads.w.env: {A: b}}
    - {workloads.w.gpus: 2}
    - {workloads.w.cpu: 1}
    - {workloads.w.memory: 1Gi}
    - {workloads.w.replicas: 2}
    - {workloads.w.migProfile: 1g.10gb}
    - {workloads.w.pool: q}
    - {workloads.w.kind: service}
    - {workloads.w.serviceAccount: team}
    - {workloads.w.hardened: true}
    - {workloads.w.overrides: {spec: {priorityClassName: high}}}
    - {workloads.w.volumes.kept: null}
    - {workloads.w.volumes.kept.mountPath: /other}
    - {workloads.w.volumes.kept.readOnly: true}
    - {workloads.w.volumes.kept.size: null, workloads.w.volumes.kept.scratch: true}
    - {workloads.w.volumes.kept.size: null, workloads.w.volumes.kept.claim: theirs}
    - {workloads.w.volumes.kept.size: null, workloads.w.volumes.kept.configMap: theirs}
    - {workloads.w.volumes.kept.size: null, workloads.w.volumes.kept.bucket: "gs://sets"}
    - {workloads.w.volumes.kept.size: null, workloads.w.volumes.kept.nfs: "files:/sets"}
  deletes-data:
    - {workloads.w: null}
    - {workloads.w.namespace: team}
    - {workloads.w.volumes.temp: null}
    - {workloads.w.volumes.temp.storageClass: premium-rwo}
    - {software.managedBy: gitops}
  fails:
    - {workloads.w.volumes.kept.shared: true}
    - {workloads.w.volumes.kept.size: 5Gi}
service:
  stack:
    cluster: *gke
    pools: &l4 {p: {gpu: l4, maxNodes: 4}}
    workloads: {w: {kind: service, image: a, port: 8000, replicas: 2}}
  in-place:
    - {workloads.w.replicas: 3}
    - {workloads.w.expose: internal}
  stops-pods:
    - {workloads.w.replicas: 1}
    - {workloads.w.port: 9000}
    - {workloads.w.schedule: &office {days: [mon], start: "08:00", hours: 10}, software.existingKeda: true}
    - {workloads.w.args: [a]}
    - {workloads.w.labels: {team: a}}
    - {workloads.w.annotations: {owner: a}}
    - {workloads.w.healthPath: /health}
    - {workloads.w.image: b}
    - {workloads.w: null}
training:
  stack:
    cluster: *gke
    pools: *l4
    workloads: {w: {kind: training, image: a, command: torchrun a.py, nodes: 2}}
  stops-pods:
    - {workloads.w.nodes: 3}
    - {workloads.w.framework: mpi}
    - {workloads.w.env: {A: b}}
  in-place:
    - {software.existingTrainer: true}
notebook:
  stack:
    cluster: *gke
    pools: *l4
    workloads:
      w: {kind: notebook, domain: a.example.com, tls: {email: a@example.com}, auth: {type: entra, tenantId: t, clientId: c, allowedUsers: [a]}}
    oauthClientSecret: value
  in-place:
    - {workloads.w.memory: 4Gi}
    - {workloads.w.displayName: One GPU}
    - {workloads.w.idleTimeout: 8h}
    - {workloads.w.allowedGroups: [staff]}
    - {workloads.w.auth.adminUsers: [a]}
    - {workloads.w.domain: b.example.com}
    - {workloads.w.auth.allowedUsers: [b]}
    - {workloads.w.tls: {secretName: s}}
    - {workloads.second: {kind: notebook}}
    - {software.jupyterhubVersion: 4.4.1}
  stops-pods:
    - {workloads.w.namespace: other}
    - {workloads.w: null}
  fails:
    - {workloads.w.storageClass: premium-rwo}
model:
  stack:
    cluster: *gke
    pools: *l4
    workloads: {w: {kind: model, model: Qwen/Qwen3-8B, maxReplicas: 3}}
  none:
    - {workloads.w.hfConfig: {hidden_size: 4096}}
  in-place:
    - {workloads.w.maxReplicas: 4}
    - {workloads.w.scaleTarget: 16}
    - {software.existingKeda: true}
  fails:
    - {software.kedaNamespace: other}
  stops-pods:
    - {workloads.w.model: Qwen/Qwen3-0.6B}
    - {workloads.w.contextLength: 4096}
    - {workloads.w.maxReplicas: 2}
    - {workloads.w.apiKey: {secretName: s, key: k}}
    - {workloads.w.hfToken: {secretName: s, key: k}}
    - {software.metrics.prometheusUrl: "http://prometheus:9090"}
attached-model:
  stack:
    cluster: {platform: aks, location: westus2, attachTo: theirs, aks: {resourceGroup: theirs}}
    pools: {p: {gpu: a100-80gb, maxNodes: 2}}
    software: {metrics: {azureWorkspace: /subscriptions/s/resourceGroups/g/providers/Microsoft.Monitor/accounts/a}}
    workloads: {w: {kind: model, model: Qwen/Qwen3-8B, maxReplicas: 2}}
  in-place:
    - {software.metrics.azureWorkspace: /subscriptions/s/resourceGroups/g/providers/Microsoft.Monitor/accounts/b}
rdma:
  stack:
    cluster: {platform: gke, location: us-central1-b, gke: {dataplaneV2: true}}
    pools: {p: {machineType: a3-ultragpu-8g, spot: true, maxNodes: 2}}
  replaces-pool:
    - {pools.p.fastNetwork: true}
infiniband:
  stack:
    cluster: {platform: aks, location: eastus2}
    pools: {p: {machineType: Standard_ND96isr_H100_v5, minNodes: 2, fastNetwork: true}}
  stops-pods:
    - {pools.p.fastNetwork: false}
site-network:
  stack:
    cluster: {platform: existing, context: lab}
    pools: {p: {gpu: h100-80gb}}
    workloads: {w: &run {kind: training, image: a, command: torchrun a.py, nodes: 2}}
  in-place:
    - {pools.p.fastNetwork: {resource: rdma/ib}}
vsphere-network:
  stack:
    cluster: {platform: vsphere, vsphere: {datacenter: dc, computeCluster: c, datastore: ds, network: net, template: os}}
    pools: {p: {gpu: a100-80gb, hosts: [*vm, {name: esx2, pciDevices: ["0000:3b:00.0"]}]}}
    workloads: {w: *run}
  in-place:
    - {pools.p.fastNetwork: {resource: rdma/ib}}
queues:
  stack:
    cluster: *gke
    pools: *l4
    queues: {a: {namespaces: [default], quota: {p: 2}, cohort: c}, b: {namespaces: [default], quota: {p: 2}}}
    workloads: {w: {<<: *run, queue: a}}
  in-place:
    - {queues.a.namespaces: [default, team]}
    - {queues.b.quota.p: 1}
    - {queues.b.cohort: c}
    - {queues.a.reclaim: true}
    - {queues.a.members.users: [ada@example.com]}
    - {queues.a.members.groups: [vision@example.com]}
    - {queues.b: null}
    - {software.kueueVersion: 0.21.2}
    - {software.existingKueue: true}
  stops-pods:
    - {workloads.w.queue: b}
scheduled:
  stack:
    cluster: *gke
    pools: {p: {gpu: none, machineType: n2-standard-8}}
    workloads: {w: {kind: service, image: a, schedule: *office}}
  in-place:
    - {workloads.w.schedule.days: [mon, tue]}
    - {workloads.w.schedule.start: "07:00", workloads.w.schedule.hours: 11}
    - {workloads.w.schedule.days: [sun], workloads.w.schedule.hours: 34}
  stops-pods:
    - {workloads.w.schedule.days: [sun], workloads.w.schedule.hours: 33}
    - {workloads.w.schedule.days: [tue]}
    - {workloads.w.schedule.start: "09:00"}
    - {workloads.w.schedule.hours: 8}
    - {workloads.w.schedule.timeZone: Europe/Oslo}
fallback:
  stack:
    cluster: {platform: aks, location: westus2}
    pools: {p: {gpu: t4, spot: true, maxNodes: 2}, q: {gpu: t4, maxNodes: 2}}
    queues: {a: {namespaces: [team], quota: {p: 1, q: 1}}}
    workloads: {w: {kind: service, image: a, pool: p}}
  in-place:
    - {queues.a.fallback: [p, q]}
  stops-pods:
    - {workloads.w.pool: [p, q]}
eks:
  stack:
    cluster: {platform: eks, location: us-east-2}
    pools: {p: {machineType: p4d.24xlarge, maxNodes: 2}}
  none:
    - {pools.p.gpu: a100-40gb, pools.p.gpusPerNode: 8, pools.p.zones: [use2-az1], pools.p.os: al2023}
  in-place:
    - {cluster.adminCidrs: [8.8.8.0/24]}
    - {cluster.protect: true}
    - {cluster.profile: production}
    - {cluster.addons: [efs, s3]}
    - {cluster.overrides: {upgradePolicy: {supportType: STANDARD}}}
    - {cluster.poolOrder: [q, p], pools.q: {gpu: none, machineType: m6i.2xlarge}}
    - {cluster.systemPool.minNodes: 1, cluster.systemPool.maxNodes: 5}
    - {cluster.systemPool.dedicated: true}
    - {cluster.systemPool.overrides: {nodeRepairConfig: {enabled: true}}}
    - {cluster.eks.admins: ["arn:aws:iam::111122223333:role/admins"]}
    - {cluster.eks.private: true}
    - {cluster.eks.kmsKey: &key "arn:aws:kms:us-east-2:111122223333:key/a"}
    - {cluster.eks.natPerZone: true}
    - {cluster.eks.logs: true}
    - {cluster.eks.networkPolicy: true}
    - {cluster.eks.autoscaler: false}
    - {software.metrics.managed: true}
    - {pools.p.minNodes: 1, pools.p.maxNodes: 4}
    - {pools.p.maxSurge: 2}
    - {pools.p.labels: {team: a}}
    - {pools.p.timeSlicing: 2}
    - {pools.p.overrides: {nodeRepairConfig: {enabled: true}}}
  stops-pods:
    - {pools.p.mig: all-1g.5gb}
    - {pools.p.mps: 2}
    - {pools.p.taints: ["team=a:NoExecute"]}
  recreates-nodes:
    - {cluster.kubernetesVersion: "1.36"}
    - {cluster.tags: {team: a}}
    - {cluster.systemPool.machineType: m7g.xlarge}
    - {cluster.systemPool.zones: [use2-az1]}
    - {cluster.eks.securityGroups: [sg-01]}
    - {cluster.eks.nodeRelease: 1.35.2-20261201}
    - {pools.p.diskSizeGb: 300}
    - {pools.p.diskType: gp2}
    - {pools.p.reservation: cr-01, pools.p.zones: [use2-az1]}
  replaces-pool:
    - {pools.p.machineType: g5.xlarge}
    - {pools.p.zones: [use2-az2]}
    - {pools.p.spot: true}
    - {pools.p.fastNetwork: true}
    - {pools.p.overrides: {amiType: BOTTLEROCKET_x86_64_NVIDIA}}
    - {pools.p: null, pools.renamed: {machineType: p4d.24xlarge, maxNodes: 2}}
  fails:
    - {cluster.kubernetesVersion: "1.34"}
    - {cluster.kubernetesVersion: "1.37"}
  replaces-cluster:
    - {cluster.name: other}
    - {cluster.location: us-west-2}
    - {cluster.eks.vpcCidr: 10.20.0.0/16}
    - {cluster.overrides: {kubernetesNetworkConfig: {serviceIpv4Cidr: 172.21.0.0/16}}}
    - {cluster.attachTo: theirs, cluster.eks.subnets: {use2-az1: subnet-01}}
eks-block:
  stack:
    cluster: {platform: eks, location: us-east-2, eks: {kmsKey: *key}}
    pools: {p: {machineType: p5.48xlarge, zones: [use2-az1], reservation: cr-01, capacityBlock: true}}
  recreates-nodes:
    - {pools.p.reservation: cr-02}
  replaces-pool:
    - {pools.p.capacityBlock: false}
    - {pools.p.machineType: p5en.48xlarge}
  replaces-cluster:
    - {cluster.eks.kmsKey: null}
eks-pinned:
  stack:
    cluster: {platform: eks, location: us-east-2, eks: {nodeRelease: 1.35.2-20261201, networkPolicy: true}}
    pools: {p: {gpu: t4}}
  in-place:
    - {cluster.eks.nodeRelease: 1.35.2-20261101}
    - {cluster.eks.nodeRelease: null}
  recreates-nodes:
    - {cluster.eks.nodeRelease: 1.35.10-20261215}
  unknown:
    - {cluster.eks.networkPolicy: false}
eks-subnets:
  stack:
    cluster: {platform: eks, location: us-east-1, eks: {subnets: {use1-az2: subnet-02, use1-az4: subnet-04}}}
    pools: {p: {gpu: t4}}
  recreates-nodes:
    - {cluster.eks.subnets.use1-az6: subnet-06}
  replaces-cluster:
    - {cluster.eks.subnets.use1-az4: subnet-14}
    - {cluster.eks.subnets: null}
