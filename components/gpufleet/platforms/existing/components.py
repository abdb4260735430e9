"""Reaching a cluster that exists, and labelling its nodes."""

from collections.abc import Sequence

import pulumi
import pulumi_kubernetes as k8s

from gpufleet.deploy.bundles import Secrets
from gpufleet.deploy.component import Component, Nodes
from gpufleet.deploy.nodes import label_named_nodes
from gpufleet.plans import PoolPlan
from gpufleet.platforms.existing.planner import ExistingClusterPlan


def deploy(owner: Component, plan: ExistingClusterPlan, pools: Sequence[PoolPlan], secrets: Secrets) -> Nodes:
    provider = connect(owner, plan.context, secrets)
    return Nodes(provider, pools=label_named_nodes(owner, pools, provider=provider))


def connect(owner: Component, context: str | None, secrets: Secrets) -> pulumi.ProviderResource:
    """The cluster that the stack names; failing that, the caller's provider or the Kubernetes provider's settings."""
    kubeconfig = secrets.get("kubeconfig")
    if kubeconfig is None and not context and (theirs := owner.get_provider("kubernetes:core/v1:Node")):
        return theirs
    settings = pulumi.Config("kubernetes")
    return k8s.Provider(
        owner.name_of("provider"),
        kubeconfig=settings.get_secret("kubeconfig") if kubeconfig is None else pulumi.Output.secret(kubeconfig),
        context=context or settings.get("context"),
        # Another context is another cluster, and new credentials under the same one are not.
        cluster_identifier=context,
        opts=owner.child(),
    )
