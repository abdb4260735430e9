"""The plan of a cluster that exists."""

from gpufleet.plan.cluster import ClusterPlan


class ExistingClusterPlan(ClusterPlan, kw_only=True):
    distribution: str
