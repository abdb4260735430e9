"""EKS's own add-ons, and the autoscaler's permissions."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

import pulumi
import pulumi_aws as aws

from gpufleet.plan.trees import Json, present
from gpufleet.platforms.eks import autoscaler
from gpufleet.platforms.eks.plan import EksClusterPlan
from gpufleet.platforms.eks.resources import roles
from gpufleet.platforms.eks.resources.place import Place
from gpufleet.resources.shared.component import Component
from gpufleet.resources.shared.stored_values import remember

_AUTOSCALER_READS = (
    "autoscaling:DescribeAutoScalingGroups",
    "autoscaling:DescribeAutoScalingInstances",
    "autoscaling:DescribeLaunchConfigurations",
    "autoscaling:DescribeScalingActivities",
    "autoscaling:DescribeTags",
    "ec2:DescribeImages",
    "ec2:DescribeInstanceTypes",
    "ec2:DescribeLaunchTemplateVersions",
    "ec2:GetInstanceTypesFromInstanceRequirements",
    "eks:DescribeNodegroup",
)
_AUTOSCALER_WRITES = ("autoscaling:SetDesiredCapacity", "autoscaling:TerminateInstanceInAutoScalingGroup")


@dataclass(frozen=True)
class Addons:
    owner: Component
    plan: EksClusterPlan
    place: Place
    cluster: "aws.eks.Cluster"

    def before_nodes(self) -> list[pulumi.Resource]:
        """The DaemonSets without which no node becomes ready, and no pod gets a role."""
        # By default the CNI keeps whole spare interfaces, which hold hundreds of addresses on a large node.
        network = {
            "env": {"WARM_IP_TARGET": "4", "MINIMUM_IP_TARGET": "16"},
            "enableNetworkPolicy": json.dumps(self.plan.network_policy),
        }
        return [self._add("vpc-cni", (), network), self._add("kube-proxy", ()), self._add("eks-pod-identity-agent", ())]

    def on_system_nodes(self, nodes: pulumi.Resource, *, has_files: bool) -> list[pulumi.Resource]:
        """An add-on with a Deployment fails unless there is a node for it."""
        # Even without tags, as EKS keeps the settings that it is not sent.
        tags = {"controller": {"extraVolumeTags": dict(self.place.tags)}}
        made = [self._add("coredns", [nodes]), self._storage_driver("ebs", nodes, tags)]
        if has_files:
            made.append(self._storage_driver("efs", nodes))
        if "s3" in self.plan.addons:
            made.append(self._add("aws-mountpoint-s3-csi-driver", [nodes], {"node": {"tolerateAllTaints": True}}))
        return made

    def _storage_driver(self, service: str, nodes: pulumi.Resource, values: Json | None = None) -> pulumi.Resource:
        policy = f"service-role/Amazon{service.upper()}CSIDriverPolicy"
        role = roles.create_role(self.owner, f"{service}-role", self.place, roles.PODS, policy)
        identity = {"service_account": f"{service}-csi-controller-sa", "role_arn": role.arn}
        return self._add(f"aws-{service}-csi-driver", [nodes, *role.policies], values, identity)

    def _add(
        self, name: str, after: Sequence[pulumi.Resource], values: Json | None = None, identity: Json | None = None
    ) -> pulumi.Resource:
        asking = pulumi.InvokeOptions(parent=self.owner)
        usual = aws.eks.get_addon_version_output(name, self.cluster.version, region=self.place.region, opts=asking)
        # AWS moves its default, and an update for any other reason should not upgrade the cluster's network or DNS.
        kubernetes = str(self.plan.traits.kubernetes_version)
        version = remember(self.owner, self.owner.name_of("addon", name, "version"), usual.version, kubernetes)
        settings = {
            "configuration_values": values and json.dumps(values),
            "pod_identity_associations": identity and [identity],
        }
        return aws.eks.Addon(
            self.owner.name_of("addon", name),
            cluster_name=self.cluster.name,
            addon_name=name,
            addon_version=version,
            resolve_conflicts_on_create="OVERWRITE",
            resolve_conflicts_on_update="OVERWRITE",
            **present(settings),
            **self.place.inputs,
            opts=self.owner.child(after),
        )


def grant_autoscaler(owner: Component, plan: EksClusterPlan, place: Place, name: pulumi.Input[str]) -> pulumi.Resource:
    """It may resize only this cluster's groups, which EKS tags itself."""
    its_own = {"StringEquals": {f"aws:ResourceTag/k8s.io/cluster-autoscaler/{plan.name}": "owned"}}
    statements = [roles.statement(_AUTOSCALER_READS, "*"), roles.statement(_AUTOSCALER_WRITES, "*", its_own)]
    role = roles.allow(
        owner, "autoscaler-policy", roles.create_role(owner, "autoscaler-role", place, roles.PODS), statements
    )
    account = autoscaler.NAMESPACE, autoscaler.SERVICE_ACCOUNT
    return roles.associate(owner, "autoscaler-identity", place, name, account, role)
