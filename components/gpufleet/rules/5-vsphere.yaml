mmio-window:
  why: >-
    A VM maps its GPUs' memory into a 64-bit window, 32 GB by default. The window must be a power of two and larger than
    their BARs together, or the VM is created and does not boot.
  source: https://knowledge.broadcom.com/external/article/323402
  example:
    cluster: {platform: vsphere, vsphere: {datacenter: dc, computeCluster: gpu, datastore: ds, network: vm, template: os}}
    pools: {p: {gpu: a100-80gb, mmioSizeGb: 128, hosts: [{name: esx1, pciDevices: ["0000:3b:00.0"]}]}}
  fix:
    pools: {p: {mmioSizeGb: null}}

firmware:
  why: >-
    BIOS has no 64-bit window, so it serves only GPUs with a small BAR, such as the T4.
  source: https://knowledge.broadcom.com/external/article/323402
  example:
    cluster: {platform: vsphere, vsphere: {datacenter: dc, computeCluster: gpu, datastore: ds, network: vm, template: os}}
    pools: {p: {gpu: a100-80gb, firmware: bios, hosts: [{name: esx1, pciDevices: ["0000:3b:00.0"]}]}}
  fix:
    pools: {p: {firmware: efi}}

secure-boot:
  why: >-
    The operator builds unsigned kernel modules on the node, and secure boot rejects them.
  source: https://github.com/NVIDIA/gpu-operator/issues/266
  example:
    cluster: {platform: vsphere, vsphere: {datacenter: dc, computeCluster: gpu, datastore: ds, network: vm, template: os}}
    pools: {p: {gpu: l40s, secureBoot: true, hosts: [{name: esx1, pciDevices: ["0000:3b:00.0"]}]}}
  fix:
    pools: {p: {secureBoot: null}}

pci-devices:
  why: >-
    A passthrough VM needs the address of each GPU, because vCenter's look-up finds only the first of several alike. A
    vGPU VM takes none.
  source: https://github.com/vmware/terraform-provider-vsphere/issues/1572
  example:
    cluster: {platform: vsphere, vsphere: {datacenter: dc, computeCluster: gpu, datastore: ds, network: vm, template: os}}
    pools: {p: {gpu: l40s, gpusPerNode: 2, hosts: [{name: esx1, pciDevices: ["0000:3b:00.0"]}]}}
  fix:
    pools: {p: {gpusPerNode: 1}}

device-claimed-twice:
  why: >-
    A PCI device serves one running VM. An address listed twice for one VM gives it a GPU less, in silence.
  source: vmware/terraform-provider-vsphere, pci_device_id.
  example:
    cluster: {platform: vsphere, vsphere: {datacenter: dc, computeCluster: gpu, datastore: ds, network: vm, template: os}}
    pools: {a: {gpu: l40s, hosts: [{name: esx1, pciDevices: ["0000:3b:00.0"]}]}, b: {gpu: l40s, hosts: [{name: esx1, pciDevices: ["0000:3b:00.0"]}]}}
  fix:
    pools: {b: {hosts: [{name: esx2, pciDevices: ["0000:3b:00.0"]}]}}

vm-too-small:
  why: >-
    kubeadm asks for two CPUs and two gigabytes on each node.
  source: >-
    Kubernetes documentation: Installing kubeadm.
  example:
    cluster: {platform: vsphere, vsphere: {datacenter: dc, computeCluster: gpu, datastore: ds, network: vm, template: os}}
    pools: {p: {gpu: l40s, cpus: 1, hosts: [{name: esx1, pciDevices: ["0000:3b:00.0"]}]}}
  fix:
    pools: {p: {cpus: 8}}

static-address:
  why: >-
    The address is taken, cannot reach the gateway, or overlaps the ranges that the cluster uses for pods and services.
  source: >-
    Kubernetes documentation: kubeadm configuration.
  example:
    cluster: {platform: vsphere, vsphere: {datacenter: dc, computeCluster: gpu, datastore: ds, network: vm, template: os,
      gateway: 192.0.2.1, dnsServers: [192.0.2.2], controlPlane: {address: 10.244.0.9/24}}}
    pools: {p: {gpu: l40s, hosts: [{name: esx1, pciDevices: ["0000:3b:00.0"]}]}}
  fix:
    cluster: {vsphere: {controlPlane: {address: 192.0.2.9/24}}}

vgpu-profile:
  why: >-
    The profile is not one of this GPU's. Board codes differ from model names: A100 is the 40 GB card, and A100D the 80
    GB one.
  source: NVIDIA/gpu-operator, assets/state-vgpu-device-manager.
  example:
    cluster: {platform: vsphere, vsphere: {datacenter: dc, computeCluster: gpu, datastore: ds, network: vm, template: os}}
    pools: {p: {gpu: a100-80gb, vgpuProfile: grid_a100-40c, template: vgpu, hosts: [{name: esx1}]}}
    software: {driverRepository: example.com/nvidia, driverVersion: 580.95.05, vgpuLicenseSecret: license}
  fix:
    pools: {p: {vgpuProfile: grid_a100d-40c}}

vgpu-template:
  why: >-
    The provider cannot attach a vGPU, so it has to come with a template that only this pool uses. Nothing can check
    that the template holds it.
  source: https://github.com/vmware/terraform-provider-vsphere/issues/2135
  example:
    cluster: {platform: vsphere, vsphere: {datacenter: dc, computeCluster: gpu, datastore: ds, network: vm, template: os}}
    pools: {p: {gpu: a100-80gb, vgpuProfile: grid_a100d-40c, hosts: [{name: esx1}]}}
    software: {driverRepository: example.com/nvidia, driverVersion: 580.95.05, vgpuLicenseSecret: license}
  fix:
    pools: {p: {template: ubuntu-vgpu}}

vgpu-driver:
  why: >-
    A vGPU needs NVIDIA's guest driver, whose image you build yourself. The operator installs one driver, so vGPU and
    passthrough pools share a cluster only with preinstalled drivers.
  source: https://github.com/NVIDIA/gpu-operator/issues/1371
  example:
    cluster: {platform: vsphere, vsphere: {datacenter: dc, computeCluster: gpu, datastore: ds, network: vm, template: os}}
    pools: {p: {gpu: a100-80gb, vgpuProfile: grid_a100d-40c, template: vgpu, hosts: [{name: esx1}]}}
  fix:
    software: {driverRepository: example.com/nvidia, driverVersion: 580.95.05, vgpuLicenseSecret: license}

vgpu-license:
  why: >-
    The guest driver needs a licence, in a Secret that only operators from v25.10 read.
  source: >-
    NVIDIA GPU Operator documentation: Using NVIDIA vGPU.
  example:
    cluster: {platform: vsphere, vsphere: {datacenter: dc, computeCluster: gpu, datastore: ds, network: vm, template: os}}
    pools: {p: {gpu: a100-80gb, vgpuProfile: grid_a100d-40c, template: vgpu, hosts: [{name: esx1}]}}
    software: {driverRepository: example.com/nvidia, driverVersion: 580.95.05}
  fix:
    vgpuLicenseToken: {secure: ciphertext}

approve-csrs:
  why: >-
    OpenShift approves a node's certificates by itself only if it has a Machine object, which these VMs lack. Each
    worker waits for two approvals.
  source: openshift/cluster-machine-approver, README.
