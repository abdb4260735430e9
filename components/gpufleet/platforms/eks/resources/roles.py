"""IAM roles, and the associations by which pods take them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

import pulumi
import pulumi_aws as aws

from gpufleet.plan.naming import slug
from gpufleet.plan.trees import Json
from gpufleet.platforms.eks.resources.place import Place
from gpufleet.resources.shared.component import Component

PODS = "pods.eks.amazonaws.com"
_NODE_POLICIES = ("AmazonEKSWorkerNodePolicy", "AmazonEKS_CNI_Policy", "AmazonEC2ContainerRegistryPullOnly")
_VERSION = "2012-10-17"


@dataclass(frozen=True)
class Role:
    role: "aws.iam.Role"
    policies: Sequence[pulumi.Resource]
    """Whatever uses the role depends on these, so that it has its permissions until it is deleted."""

    @property
    def arn(self) -> pulumi.Output[str]:
        return self.role.arn


def create_role(owner: Component, name: str, place: Place, service: str, *policies: str, **options: bool) -> Role:
    """A role that one of AWS's services may take, with some of AWS's own policies."""
    actions = ["sts:AssumeRole", *["sts:TagSession"] * (service == PODS)]
    trust = {"Effect": "Allow", "Principal": {"Service": service}, "Action": actions}
    role = aws.iam.Role(
        owner.name_of(name),
        name_prefix=slug(owner.name_of(name).replace(".", "-"), 36) + "-",
        assume_role_policy=json.dumps({"Version": _VERSION, "Statement": [trust]}),
        tags=dict(place.tags) or None,
        opts=owner.child((), **options),
    )
    attached = [
        aws.iam.RolePolicyAttachment(
            owner.name_of(name, policy.rpartition("/")[2]),
            role=role.id,
            policy_arn=f"arn:aws:iam::aws:policy/{policy}",
            opts=owner.child((), **options),
        )
        for policy in policies
    ]
    return Role(role, attached)


def node_role(owner: Component, place: Place) -> Role:
    return create_role(owner, "node-role", place, "ec2.amazonaws.com", *_NODE_POLICIES)


def allow(owner: Component, name: str, role: Role, statements: pulumi.Input[list[Json]], **options: bool) -> Role:
    """The role, with a policy of its own that has these statements."""
    policy = aws.iam.RolePolicy(
        owner.name_of(name),
        name_prefix=slug(name.replace(".", "-"), 64) + "-",
        role=role.role.id,
        policy=pulumi.Output.json_dumps({"Version": _VERSION, "Statement": statements}),
        opts=owner.child((), **options),
    )
    return Role(role.role, [*role.policies, policy])


def statement(actions: Sequence[str], resource: pulumi.Input[str], condition: Json | None = None) -> Json:
    return {"Effect": "Allow", "Action": list(actions), "Resource": resource} | (
        {"Condition": condition} if condition else {}
    )


def associate(
    owner: Component,
    name: str,
    place: Place,
    cluster: pulumi.Input[str],
    account: tuple[pulumi.Input[str], pulumi.Input[str]],
    role: Role,
    **options: bool,
) -> pulumi.Resource:
    """Gives the role to a namespace's ServiceAccount. Only a pod that starts afterwards gets it."""
    return aws.eks.PodIdentityAssociation(
        owner.name_of(name),
        cluster_name=cluster,
        namespace=account[0],
        service_account=account[1],
        role_arn=role.arn,
        **place.inputs,
        opts=owner.child(role.policies, **options),
    )
