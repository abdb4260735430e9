"""The EksGpuPool component."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, cast

import pulumi
import pulumi_aws as aws

from gpufleet.plan.trees import Json
from gpufleet.platforms.eks.inheritance import with_own_keys
from gpufleet.platforms.eks.keys import AwsKeys, Eks, EksNodeKeys
from gpufleet.platforms.eks.node_group import efa_interfaces, pool_inputs, reservation_inputs, template_inputs
from gpufleet.platforms.eks.plan import EksPoolPlan
from gpufleet.platforms.eks.platform import PLATFORM
from gpufleet.platforms.eks.resources import node_group, roles
from gpufleet.platforms.eks.resources.cloud_needs import ClusterHandle
from gpufleet.platforms.eks.resources.eks_cluster import EksCluster
from gpufleet.platforms.eks.resources.network import Subnet
from gpufleet.platforms.eks.resources.node_group import ClusterRef
from gpufleet.platforms.eks.resources.place import Place
from gpufleet.resources.shared.args import ArgsDict, InputText, as_args
from gpufleet.resources.shared.inputs import Inputs
from gpufleet.resources.shared.overrides import TypedOverrides
from gpufleet.resources.shared.pool_component import (
    CloudPoolArgs,
    PoolComponent,
    component_or_name,
    plan_pool_in,
    plan_pool_on_named,
)
from gpufleet.spec.cluster import Cluster
from gpufleet.spec.pool import Pool


class EksGpuPoolArgs(AwsKeys, EksNodeKeys, CloudPoolArgs):
    """The arguments of EksGpuPool."""

    cluster: Annotated[EksCluster | InputText, component_or_name(EksCluster)]
    """The EksCluster, from which the pool inherits its settings and providers. For any other cluster, its name."""


@dataclass(frozen=True)
class Joining:
    """What a cluster's component provides for one pool. It is made before the pool, which waits for it."""

    component: EksCluster
    role: roles.Role
    subnets: Sequence[Subnet]


def joining(cluster: EksCluster, plan: EksPoolPlan) -> Joining:
    return Joining(cluster, cluster.node_role, cluster.subnets_in(plan.machine.zones))


class EksGpuPool(PoolComponent[EksPoolPlan, Joining | InputText]):
    """A managed node group with GPUs on any EKS cluster, or with `gpu="none"` of ordinary machines.

    It chooses the instance type for the GPU and a zone that sells it, and stops the program if AWS does not sell that
    type there. Its tags tell Cluster Autoscaler what a node offers, so that it grows from zero with MIG or sharing too.

    ```python
    from gpufleet import EksCluster, EksClusterArgs, EksGpuPool, EksGpuPoolArgs

    cluster = EksCluster("ml", EksClusterArgs(location="us-east-2"))
    pool = EksGpuPool("serve", EksGpuPoolArgs(cluster=cluster, gpu="l40s", max_nodes=4))
    ```
    """

    _kind = "EksGpuPool"

    plan: EksPoolPlan
    node_group: "aws.eks.NodeGroup"
    """The provider's resource."""

    def __init__(self, name: str, args: EksGpuPoolArgs | ArgsDict, opts: pulumi.ResourceOptions | None = None) -> None:
        args = as_args(EksGpuPoolArgs, args, name)
        cluster = args.cluster
        inputs = Inputs(beside=cluster.plan_inputs if isinstance(cluster, EksCluster) else None)
        pool, own = inputs.with_placeholders(args.part(Pool)), inputs.with_placeholders(args.part(Eks))
        if isinstance(cluster, EksCluster):
            own_keys = partial(with_own_keys, own, args.tags)
            plan = cast("EksPoolPlan", plan_pool_in(cluster, name, args, PLATFORM, pool, own_keys))
            super().__init__(name, inputs, self._options_in(cluster, PLATFORM, opts), plan, joining(cluster, plan))
        else:
            plan = cast("EksPoolPlan", plan_pool_on_named(name, args, PLATFORM, args.part(Cluster, eks=own), pool))
            super().__init__(name, inputs, opts, plan, cluster)

    @staticmethod
    def _overrides_in(plan: EksPoolPlan, *_: object) -> TypedOverrides:
        return [(plan.overrides, aws.eks.NodeGroupArgs)]

    def cluster_handle(self) -> ClusterHandle:
        return self._handle

    def _create(self, plan: EksPoolPlan, cluster: Joining | InputText) -> Mapping[str, Any]:
        self.plan, self._place = plan, Place(plan.nodes.region, plan.traits.tags)
        if isinstance(cluster, Joining):
            ref, role, subnets, self._handle = (
                cluster.component.ref,
                cluster.role,
                cluster.subnets,
                cluster.component.handle,
            )
            cluster.component.pool_plans.append(plan)
        else:
            ref = node_group.ref_of(cluster, node_group.look_up(self, cluster, plan.nodes.region))
            role = roles.node_role(self, self._place)
            subnets = [Subnet(self.plan_inputs.resolve(subnet)) for subnet in plan.subnets.values()]
            self._handle = ClusterHandle(owner=self, name=cluster, place=self._place)
        template, rules = self._template(ref)
        self.node_group = node_group.create_group(
            self,
            "nodes",
            pool_inputs(plan),
            cluster=ref,
            nodes=plan.nodes,
            role=role,
            template=template,
            subnets=subnets,
            overrides=plan.overrides,
            after=rules,
        )
        return self._pool_outputs(self.node_group)

    def _template(self, cluster: ClusterRef) -> "tuple[aws.ec2.LaunchTemplate, list[pulumi.Resource]]":
        """The launch template, and the security rules that its machines need."""
        plan, rules = self.plan, list[pulumi.Resource]()
        label = pulumi.Output.concat(cluster.name, "-", plan.name)
        inputs = template_inputs(plan.machine, plan.disk_type, {"Name": label, **plan.traits.tags})
        inputs |= self.plan_inputs.resolve(reservation_inputs(plan))
        groups = node_group.security_groups(self, cluster, plan.nodes)
        if plan.fabric:
            group, rules = self._efa_group(cluster)
            inputs |= {"network_interfaces": efa_interfaces(plan.efa_cards, [*groups, group]), **self._placement(label)}
        else:
            inputs["vpc_security_group_ids"] = groups
        # EKS may refuse a new version with other interfaces or another type, and another template replaces the group.
        name = ".".join(["template", *["efa"] * bool(plan.fabric), *[str(plan.machine.type)] * plan.capacity_block])
        return node_group.create_template(self, name, self._place, inputs), rules

    def _efa_group(self, cluster: ClusterRef) -> tuple[pulumi.Output[str], list[pulumi.Resource]]:
        """EFA's packets have no addresses, so only rules that name the group itself let them out and in."""
        about, place = "EFA between the nodes of one pool", self._place.inputs
        group = aws.ec2.SecurityGroup(
            self.name_of("efa"),
            name_prefix="gpufleet-",
            description=about,
            vpc_id=cluster.vpc_id,
            **place,
            opts=self.child(),
        )
        rule: Json = {"security_group_id": group.id, "referenced_security_group_id": group.id, "ip_protocol": "-1"}
        kinds = {"in": aws.vpc.SecurityGroupIngressRule, "out": aws.vpc.SecurityGroupEgressRule}
        return group.id, [
            kind(self.name_of("efa", way), description=about, **rule, **place, opts=self.child())
            for way, kind in kinds.items()
        ]

    def _placement(self, name: pulumi.Input[str]) -> Json:
        """A reservation's machines are placed already, and a group of our own may not get them all."""
        if self.plan.reservation:
            return {}
        group = aws.ec2.PlacementGroup(
            self.name_of("placement"), name=name, strategy="cluster", **self._place.inputs, opts=self.child()
        )
        return {"placement": {"group_name": group.name}}
