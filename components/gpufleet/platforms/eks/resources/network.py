"""A cluster's VPC, which gets its subnets in a zone when something first needs them."""

from dataclasses import dataclass

import pulumi
import pulumi_aws as aws

from gpufleet.platforms.eks.plan import EksClusterPlan
from gpufleet.platforms.eks.resources.place import Place
from gpufleet.resources.shared.component import Component

_ANYWHERE = "0.0.0.0/0"


@dataclass(frozen=True)
class Subnet:
    id: pulumi.Input[str]
    routes: tuple[pulumi.Resource, ...] = ()
    """A node can join the cluster, and leave it, only while these exist."""


class Vpc:
    """Nodes are always private, because EC2 gives a machine with several interfaces no public address."""

    def __init__(self, owner: Component, plan: EksClusterPlan, place: Place) -> None:
        self._owner, self._network, self._name, self._place = owner, plan.network, plan.name, place
        self._gateways: dict[str, pulumi.Output[str]] = {}
        self.vpc = aws.ec2.Vpc(
            owner.name_of("vpc"),
            cidr_block=plan.network.cidr,
            enable_dns_support=True,
            enable_dns_hostnames=True,
            **place.named(plan.name),
            opts=owner.child(),
        )
        inside = {"vpc_id": self.vpc.id, **place.named(plan.name)}
        # Taking it over removes its rules.
        aws.ec2.DefaultSecurityGroup(owner.name_of("vpc", "default-group"), **inside, opts=owner.child())
        internet = aws.ec2.InternetGateway(owner.name_of("vpc", "internet"), **inside, opts=owner.child())
        self._public_routes = aws.ec2.RouteTable(owner.name_of("vpc", "public"), **inside, opts=owner.child())
        self._internet_route = self._route("public", self._public_routes, gateway_id=internet.id)
        # Image layers and buckets then bypass the NAT, which charges for each GB.
        self._s3 = aws.ec2.VpcEndpoint(
            owner.name_of("vpc", "s3"), service_name=f"com.amazonaws.{place.region}.s3", **inside, opts=owner.child()
        )

    def add_zone(self, zone: str) -> Subnet:
        """Returns the zone's private subnet. The first zone has the NAT gateway, unless each has one."""
        owner, region = self._owner, self._place.region
        public = self._subnet(zone, "public", "elb")
        opened = self._associate(f"{zone}.public", public, self._public_routes)
        if self._network.nat_per_zone or not self._gateways:
            self._gateways[zone] = self._nat_gateway(zone, public, opened)
        private = self._subnet(zone, "private", "internal-elb")
        named = self._place.named(f"{self._name}-{zone}")
        table = aws.ec2.RouteTable(owner.name_of("vpc", zone), vpc_id=self.vpc.id, **named, opts=owner.child())
        gateway = self._gateways[zone if self._network.nat_per_zone else next(iter(self._gateways))]
        to_s3 = aws.ec2.VpcEndpointRouteTableAssociation(
            owner.name_of("vpc", zone, "s3"),
            route_table_id=table.id,
            vpc_endpoint_id=self._s3.id,
            region=region,
            opts=owner.child(),
        )
        routes = self._route(zone, table, nat_gateway_id=gateway), self._associate(f"{zone}.private", private, table)
        return Subnet(private.id, (*routes, to_s3))

    def _subnet(self, zone: str, kind: str, balancers: str) -> "aws.ec2.Subnet":
        addresses = self._network.public_range(zone) if kind == "public" else self._network.private_range(zone)
        return aws.ec2.Subnet(
            self._owner.name_of("vpc", zone, kind),
            vpc_id=self.vpc.id,
            availability_zone_id=zone,
            cidr_block=str(addresses),
            **self._place.named(f"{self._name}-{zone}-{kind}", {f"kubernetes.io/role/{balancers}": "1"}),
            opts=self._owner.child(),
        )

    def _nat_gateway(self, zone: str, subnet: "aws.ec2.Subnet", opened: pulumi.Resource) -> pulumi.Output[str]:
        owner, named = self._owner, self._place.named(f"{self._name}-{zone}")
        address = aws.ec2.Eip(owner.name_of("vpc", zone, "address"), domain="vpc", **named, opts=owner.child())
        return aws.ec2.NatGateway(
            owner.name_of("vpc", zone, "nat"),
            allocation_id=address.id,
            subnet_id=subnet.id,
            **named,
            opts=owner.child([self._internet_route, opened]),
        ).id

    def _route(
        self,
        name: str,
        table: "aws.ec2.RouteTable",
        gateway_id: pulumi.Input[str] | None = None,
        nat_gateway_id: pulumi.Input[str] | None = None,
    ) -> pulumi.Resource:
        return aws.ec2.Route(
            self._owner.name_of("vpc", name, "default-route"),
            route_table_id=table.id,
            destination_cidr_block=_ANYWHERE,
            gateway_id=gateway_id,
            nat_gateway_id=nat_gateway_id,
            region=self._place.region,
            opts=self._owner.child(),
        )

    def _associate(self, name: str, subnet: "aws.ec2.Subnet", table: "aws.ec2.RouteTable") -> pulumi.Resource:
        return aws.ec2.RouteTableAssociation(
            self._owner.name_of("vpc", name, "routes"),
            subnet_id=subnet.id,
            route_table_id=table.id,
            region=self._place.region,
            opts=self._owner.child(),
        )
