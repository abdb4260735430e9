"""What an EKS cluster costs beside its machines. These are the prices of a region in the US."""

from collections.abc import Sequence
from dataclasses import replace

from gpufleet.catalog.storage import volume_prices
from gpufleet.plan.machine import Quota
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
from gpufleet.platforms.eks.catalog import AWS
from gpufleet.platforms.eks.plan import EksClusterPlan, EksPoolPlan
from gpufleet.platforms.shared.clouds import fee

ELASTIC_IPS = "EC2-VPC Elastic IPs"
"""The name of their quota."""


def cluster_prices(support: str, *, owned: bool) -> ClusterPrices:
    return ClusterPrices(
        fees=(fee(AWS, f"{support}-support", CONTROL_PLANE),) if owned else (),
        balancer=fee(AWS, "load-balancer", BALANCERS),
        volumes=volume_prices(AWS.table("storage-classes")),
    )


def with_nat_gateways(cluster: EksClusterPlan, pools: Sequence[EksPoolPlan]) -> EksClusterPlan:
    """The cluster with the fees and addresses of its NAT gateways, whose number can depend on its pools' zones."""
    network = cluster.network
    if not (network.cidr and cluster.prices):
        return cluster
    machines = (cluster.system_pool.machine, *(pool.machine for pool in pools))
    zones = {*network.control_zones, *(zone for machine in machines for zone in machine.zones)}
    count = len(zones) if network.nat_per_zone else 1
    fees = (*cluster.prices.fees, fee(AWS, "nat-gateway", NAT, count), fee(AWS, "address", ADDRESSES, count))
    return replace(cluster, prices=replace(cluster.prices, fees=fees), quotas=(Quota(ELASTIC_IPS, count, "IP"),))


def boot_disk_fee(disk_type: str, size_gb: int) -> Fee:
    monthly = volume_prices(AWS.table("storage-classes")).get(disk_type)
    return Fee(BOOT_DISKS, monthly and monthly * size_gb / HOURS_IN_A_MONTH, is_estimate=True)
