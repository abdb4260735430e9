"""Cloning one VM from a template."""

from collections.abc import Mapping, Sequence
from typing import Any

import pulumi
import pulumi_vsphere as vsphere

from gpufleet.deploy.component import Component
from gpufleet.platforms.vsphere import guestinfo
from gpufleet.platforms.vsphere.cluster_plan import VmPlan
from gpufleet.spec.cluster import Vsphere


def clone_vm(
    owner: Component, name: str, vm: VmPlan, site: Vsphere, settings: Mapping[str, pulumi.Input[str]], **options: Any
) -> vsphere.VirtualMachine:
    opts = pulumi.InvokeOptions(parent=owner)
    datacenter = vsphere.get_datacenter_output(name=site.datacenter, opts=opts).id
    template = vsphere.get_virtual_machine_output(name=vm.template, datacenter_id=datacenter, opts=opts)
    compute = vsphere.get_compute_cluster_output(name=site.compute_cluster, datacenter_id=datacenter, opts=opts)
    # A rebuilt template has a new id, which would replace every VM. All of clone is ignored, because the engine
    # would carry an ignored nested key, the old id, over to a VM that is replaced for another reason.
    ignored = ["clone", *(f'extraConfig["{key}"]' for key in guestinfo.FIRST_BOOT_ONLY)]
    return vsphere.VirtualMachine(
        name,
        name=vm.name,
        folder=site.folder,
        # Another vGPU takes another template, and so a new VM. This is what tells Pulumi.
        annotation=f"vGPU: {vm.vgpu_profile}" if vm.vgpu_profile else None,
        resource_pool_id=compute.resource_pool_id,
        datastore_id=vsphere.get_datastore_output(name=site.datastore, datacenter_id=datacenter, opts=opts).id,
        host_system_id=vsphere.get_host_output(name=vm.host, datacenter_id=datacenter, opts=opts).id
        if vm.host
        else None,
        network_interfaces=[
            {"network_id": vsphere.get_network_output(name=site.network, datacenter_id=datacenter, opts=opts).id}
        ],
        clone={"template_uuid": template.id},
        guest_id=template.guest_id,
        scsi_type=template.scsi_type,
        disks=template.disks.apply(lambda disks: _disks(disks or [], vm.disk_size_gb)),
        # A template whose vApp options travel by ISO cannot be cloned without a drive.
        cdroms=[{"client_device": True}],
        firmware=vm.firmware,
        efi_secure_boot_enabled=vm.secure_boot,
        enable_disk_uuid=True,
        num_cpus=vm.cpus,
        memory=vm.memory_gb * 1024,
        # The lock alone does nothing: the provider sets it only if the reservation equals the memory.
        memory_reservation=vm.memory_gb * 1024 if vm.host else None,
        memory_reservation_locked_to_max=True if vm.host else None,
        pci_device_ids=list(vm.pci_devices) or None,
        extra_config={**_passthrough_settings(vm), **settings},
        wait_for_guest_net_timeout=20,
        opts=owner.child(
            # The new VM cannot start while the old one holds the device and the name.
            delete_before_replace=True,
            # A VM with a passthrough device cannot migrate. Any other may be moved by DRS.
            replace_on_changes=["hostSystemId"] if vm.pci_devices else ["annotation"] if vm.vgpu_profile else None,
            ignore_changes=ignored if vm.pci_devices else [*ignored, "hostSystemId"],
            **options,
        ),
    )


def _passthrough_settings(vm: VmPlan) -> dict[str, str]:
    settings: dict[str, str] = {}
    if vm.mmio_size_gb:
        settings |= {"pciPassthru.use64bitMMIO": "TRUE", "pciPassthru.64bitMMIOSizeGB": str(vm.mmio_size_gb)}
    if vm.peer_to_peer:
        settings |= {"pciPassthru.allowP2P": "true", "pciPassthru.RelaxACSforP2P": "true"}
    return settings


def _disks(theirs: Sequence[Any], boot_size_gb: int) -> list[vsphere.VirtualMachineDiskArgsDict]:
    """A clone has each of the template's disks, none of them smaller."""
    return [
        {
            "label": f"disk{position}",
            "unit_number": position,
            "size": max(disk.size, 0 if position else boot_size_gb),
            "thin_provisioned": disk.thin_provisioned,
            "eagerly_scrub": disk.eagerly_scrub,
        }
        for position, disk in enumerate(theirs)
    ]
