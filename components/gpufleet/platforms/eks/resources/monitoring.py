"""A cluster's logs in CloudWatch, and its metrics in Amazon's managed Prometheus."""

from collections.abc import Sequence

import pulumi
import pulumi_aws as aws
import yaml

from gpufleet.addons.keda.addon import SERVICE_ACCOUNT
from gpufleet.platforms.eks.plan import EksClusterPlan
from gpufleet.platforms.eks.prometheus import scrape_configuration
from gpufleet.platforms.eks.resources import roles
from gpufleet.platforms.eks.resources.place import Place
from gpufleet.resources.shared.component import Component

LOG_TYPES = ("api", "audit", "authenticator", "controllerManager", "scheduler")
_DAYS_KEPT = 365
_WRITING_LOGS = ("logs:CreateLogStream", "logs:PutLogEvents", "logs:DescribeLogGroups", "logs:DescribeLogStreams")
_QUERYING = ("aps:QueryMetrics", "aps:GetSeries", "aps:GetLabels", "aps:GetMetricMetadata")


def log_group(owner: Component, plan: EksClusterPlan, place: Place) -> "aws.cloudwatch.LogGroup":
    """EKS writes to the group of this name, and would create one that never forgets."""
    return aws.cloudwatch.LogGroup(
        owner.name_of("logs"),
        name=f"/aws/eks/{plan.name}/cluster",
        retention_in_days=_DAYS_KEPT,
        **place.inputs,
        opts=owner.child(),
    )


def log_flows(owner: Component, place: Place, vpc: "aws.ec2.Vpc", group: "aws.cloudwatch.LogGroup") -> None:
    role = roles.create_role(owner, "flow-logs-role", place, "vpc-flow-logs.amazonaws.com")
    streams = pulumi.Output.concat(group.arn, ":*")
    role = roles.allow(owner, "flow-logs-policy", role, [roles.statement(_WRITING_LOGS, streams)])
    aws.ec2.FlowLog(
        owner.name_of("flow-logs"),
        vpc_id=vpc.id,
        traffic_type="ALL",
        log_destination=group.arn,
        iam_role_arn=role.arn,
        **place.inputs,
        opts=owner.child(role.policies),
    )


def workspace_of(owner: Component, plan: EksClusterPlan, place: Place) -> "aws.amp.Workspace":
    # A scraper would add this tag, and the next update remove it again.
    tags = {**place.tags, "AMPAgentlessScraper": ""}
    return aws.amp.Workspace(
        owner.name_of("metrics"), alias=plan.name, region=place.region, tags=tags, opts=owner.child()
    )


def collect_metrics(
    owner: Component,
    plan: EksClusterPlan,
    place: Place,
    cluster: "aws.eks.Cluster",
    workspace: "aws.amp.Workspace",
    subnet_ids: Sequence[pulumi.Input[str]],
) -> None:
    """Also lets KEDA query them. It has one role for all models, which must exist before its pod does."""
    groups = [cluster.vpc_config.apply(lambda network: str(network.cluster_security_group_id))]
    aws.amp.Scraper(
        owner.name_of("metrics", "scraper"),
        source={"eks": {"cluster_arn": cluster.arn, "subnet_ids": subnet_ids, "security_group_ids": groups}},
        destination={"amp": {"workspace_arn": workspace.arn}},
        scrape_configuration=yaml.safe_dump(scrape_configuration(plan.name)),
        **place.inputs,
        opts=owner.child(),
    )
    role = roles.create_role(owner, "keda-role", place, roles.PODS)
    role = roles.allow(owner, "keda-policy", role, [roles.statement(_QUERYING, workspace.arn)])
    roles.associate(owner, "keda-identity", place, cluster.name, (plan.keda_namespace, SERVICE_ACCOUNT), role)
