"""What an AKS cluster costs beside its machines. These are the prices of a region in the US."""

from gpufleet.catalog.storage import volume_prices
from gpufleet.plan.prices import (
    ADDRESSES,
    BALANCERS,
    BOOT_DISKS,
    CONTROL_PLANE,
    HOURS_IN_A_MONTH,
    NAT,
    ClusterPrices,
    Fee,
)
from gpufleet.platforms.aks.catalog import AZURE
from gpufleet.platforms.shared.clouds import fee


def cluster_prices(tier: str | None, outbound: str | None, *, owned: bool) -> ClusterPrices:
    address, balancer = fee(AZURE, "address", ADDRESSES), fee(AZURE, "load-balancer", BALANCERS)
    outbound_fees = {
        "loadBalancer": (balancer, address),
        "managedNATGateway": (fee(AZURE, "nat-gateway", NAT), address),
    }
    fees = (fee(AZURE, f"{tier or 'free'}-tier", CONTROL_PLANE), *outbound_fees.get(outbound or "loadBalancer", ()))
    return ClusterPrices(
        fees=fees if owned else (), balancer=balancer, volumes=volume_prices(AZURE.table("storage-classes"))
    )


def boot_disk_fee(size_gb: int) -> Fee:
    """A managed disk is billed as the smallest tier that holds it."""
    tier = next((each for each in AZURE.table("disk-prices") if size_gb <= int(each["gib"])), None)
    return Fee(BOOT_DISKS, float(tier["usd_per_month"]) / HOURS_IN_A_MONTH if tier else None, is_estimate=True)
