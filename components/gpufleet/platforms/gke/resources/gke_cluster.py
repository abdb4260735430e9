"""The GkeCluster component."""

import math
import shutil
from collections.abc import Mapping, Sequence
from typing import Any

import pulumi
import pulumi_gcp as gcp

from gpufleet.plan.trees import present
from gpufleet.platforms.gke.disruptions import NODE_RANGE, fixed_settings
from gpufleet.platforms.gke.keys import Gke
from gpufleet.platforms.gke.plan import FIRST_NODE_DISK_GB, MINUTES_TO_REBUILD_A_NODE, SYSTEM_POOL, GkeClusterPlan
from gpufleet.platforms.gke.platform import PLATFORM
from gpufleet.platforms.gke.pool_inputs import OAUTH_SCOPES, node_settings
from gpufleet.platforms.gke.resources.cluster_settings import network_config, optional_inputs
from gpufleet.platforms.gke.resources.identity import NodeAccount
from gpufleet.platforms.gke.resources.leftovers import leftovers
from gpufleet.platforms.gke.resources.login import AUTH_PLUGIN, kubeconfig, sign_in_for_people, sign_in_for_pulumi
from gpufleet.platforms.gke.resources.network import ClusterNetwork
from gpufleet.platforms.gke.resources.upgrades import Pin
from gpufleet.platforms.shared.resources.timeouts import time_to_rebuild
from gpufleet.resources.shared.args import ArgsDict, as_args
from gpufleet.resources.shared.cluster_component import CloudClusterArgs, ClusterComponent, plan_cluster_from
from gpufleet.resources.shared.inputs import Inputs
from gpufleet.resources.shared.overrides import TypedOverrides, overriding
from gpufleet.resources.shared.same_cluster import require_same_cluster
from gpufleet.spec.cluster import AutoUpgradeKeys, Cluster, RegistryKeys


class GkeClusterArgs(Gke, RegistryKeys, AutoUpgradeKeys, CloudClusterArgs):
    """The arguments of GkeCluster."""


class GkeCluster(ClusterComponent[GkeClusterPlan]):
    """A GKE cluster with its system pool, or with `attach_to` a handle on one that exists.

    ```python
    from gpufleet import GkeCluster, GkeClusterArgs

    cluster = GkeCluster("ml", GkeClusterArgs(location="us-central1", profile="production"))
    ```
    """

    _kind = "GkeCluster"

    plan: GkeClusterPlan
    node_service_account: pulumi.Output[str]
    """The email of the service account that the cluster's nodes use."""
    cluster: "gcp.container.Cluster | None" = None
    """The provider's resource. None with `attach_to`."""
    system_pool: "gcp.container.NodePool | None" = None
    left_after_destroy: pulumi.Output[dict[str, str]] | None = None
    """What may stay in the project after the cluster is destroyed, each with the commands that delete it."""

    nic_networks: Sequence[Any] = ()

    def __init__(self, name: str, args: GkeClusterArgs | ArgsDict, opts: pulumi.ResourceOptions | None = None) -> None:
        args, inputs = as_args(GkeClusterArgs, args, name), Inputs()
        cluster = inputs.with_placeholders(args.part(Cluster, gke=args.part(Gke)))
        super().__init__(name, inputs, opts, plan_cluster_from(name, args, PLATFORM, cluster))

    @property
    def settled_keys(self) -> Mapping[str, str | None]:
        return {
            "location": self.plan.location,
            "profile": "production" if self.plan.is_production else "basic",
            "kubernetes_version": self.plan.traits.kubernetes_version,
        }

    @staticmethod
    def _overrides_in(plan: GkeClusterPlan) -> TypedOverrides:
        return [(plan.overrides, gcp.container.ClusterArgs), (plan.system_pool.overrides, gcp.container.NodePoolArgs)]

    def _create(self, plan: GkeClusterPlan) -> Mapping[str, Any]:
        require_same_cluster(self, "gke", fixed_settings(plan), growing=[NODE_RANGE])
        if not shutil.which(AUTH_PLUGIN):
            advice = f"nothing can be installed in the cluster without it: gcloud components install {AUTH_PLUGIN}"
            pulumi.log.warn(f"{AUTH_PLUGIN} is not on the PATH, and {advice}", self)
        self.plan = plan
        self.pin: Pin | None = None
        account = NodeAccount(self, plan.name, plan.repositories)
        self.node_service_account = account.email
        if plan.attach_to:
            found = gcp.container.get_cluster_output(
                plan.attach_to, plan.location, opts=pulumi.InvokeOptions(parent=self)
            )
            self.name, identity, endpoint = pulumi.Output.from_input(plan.attach_to), found.id, found.endpoint
            if plan.endpoint == "dns":
                endpoint = found.control_plane_endpoints_configs.apply(
                    lambda each: each[0].dns_endpoint_configs[0].endpoint
                )
            elif plan.endpoint == "private":
                endpoint = found.private_cluster_configs.apply(lambda each: each[0].private_endpoint)
            authority = found.master_auths.apply(lambda auths: auths[0].cluster_ca_certificate)
        else:
            self.cluster = cluster = self._cluster(account)
            self.pin = Pin(self, plan, cluster)
            self.system_pool = self._system_pool(cluster, account, self.pin)
            self.name, identity, endpoint = cluster.name, cluster.id, cluster.endpoint
            if plan.endpoint == "dns":
                # A preview may echo this block without the name in it.
                dns_name = cluster.control_plane_endpoints_config.dns_endpoint_config.endpoint
                endpoint = dns_name.apply(lambda name: name or cluster.endpoint)
            authority = cluster.master_auth.apply(lambda auth: auth.cluster_ca_certificate if auth else None)
            self.left_after_destroy = account.project.apply(lambda project: leftovers(plan, project))
        parts = pulumi.Output.all(self.name, endpoint, authority)
        for_people, for_pulumi = sign_in_for_people(plan.login), sign_in_for_pulumi(plan.login)
        self.kubeconfig = pulumi.Output.secret(parts.apply(lambda values: kubeconfig(for_people, *values)))
        own: pulumi.Output[str] = pulumi.Output.secret(parts.apply(lambda values: kubeconfig(for_pulumi, *values)))
        self._connect(own, identity, [self.system_pool] if self.system_pool else [], self.cluster)
        self._install(PLATFORM.node_bundles(plan))
        return {"name": self.name, "kubeconfig": self.kubeconfig, "leftAfterDestroy": self.left_after_destroy}

    def _cluster(self, account: NodeAccount) -> "gcp.container.Cluster":
        plan = self.plan
        network = ClusterNetwork(self, plan)
        if "filestore" in plan.addons:
            # Other things in the project may come to use the API, and so it stays on.
            gcp.projects.Service(
                self.name_of("filestore-api"),
                service="file.googleapis.com",
                disable_on_destroy=False,
                opts=self.child(),
            )
        return gcp.container.Cluster(
            self.name_of("gke"),
            name=plan.name,
            location=plan.location,
            min_master_version=plan.traits.kubernetes_version,
            release_channel={"channel": plan.release_channel.upper()},
            network=network.network,
            subnetwork=network.subnetwork,
            networking_mode="VPC_NATIVE",
            ip_allocation_policy=network.ip_allocation_policy,
            workload_identity_config={"workload_pool": pulumi.Output.concat(account.project, ".svc.id.goog")},
            remove_default_node_pool=True,
            initial_node_count=1,
            # That pool would have a node of 100 GB in each of three zones, as Compute Engine's default account.
            node_locations=list(plan.first_node_zones) or None,
            node_config=self._node_config(account, disk_size_gb=FIRST_NODE_DISK_GB),
            # The provider's default is true, which would make every destroy fail.
            deletion_protection=plan.protect,
            **optional_inputs(plan),
            opts=self.child(
                [*account.grants, *network.ready],
                transformations=overriding(plan.overrides, gcp.container.ClusterArgs, self.plan_inputs),
                # Later on, a change of the first would replace the cluster, and of the second move every pool.
                ignore_changes=["nodeConfig", "nodeLocations"],
                protect=plan.protect or None,
                delete_before_replace=True,
            ),
        )

    def _system_pool(
        self, cluster: "gcp.container.Cluster", account: NodeAccount, pin: Pin
    ) -> "gcp.container.NodePool":
        plan, system = self.plan, self.plan.system_pool
        zones, taints = system.machine.zones, [taint.as_cloud_input() for taint in system.taints]
        return gcp.container.NodePool(
            self.name_of("system-pool"),
            name=SYSTEM_POOL,
            cluster=cluster.name,
            location=self.plan.location,
            version=pin.version_of(SYSTEM_POOL),
            node_locations=list(zones),
            initial_node_count=min(math.ceil(system.min_nodes / len(zones)), system.max_nodes // len(zones)),
            autoscaling={"total_min_node_count": system.min_nodes, "total_max_node_count": system.max_nodes},
            management={"auto_repair": True, "auto_upgrade": True},
            network_config=network_config(plan.private_nodes),
            node_config=self._node_config(account, **present({"taints": taints})),
            opts=self.child(
                account.grants,
                ignore_changes=["initialNodeCount"],
                custom_timeouts=time_to_rebuild(MINUTES_TO_REBUILD_A_NODE, system.max_nodes),
                deleted_with=cluster,
                delete_before_replace=True,
                transformations=overriding(system.overrides, gcp.container.NodePoolArgs, self.plan_inputs),
            ),
        )

    def _node_config(self, account: NodeAccount, **others: object) -> Any:
        """For the system pool, and for the node that the cluster starts with."""
        plan = self.plan
        return {
            "machine_type": plan.system_pool.machine_type,
            "service_account": account.email,
            "oauth_scopes": OAUTH_SCOPES,
            **node_settings(plan.traits.tags, secure_boot=plan.secure_boot, hides_node_account=plan.is_production),
            **others,
        }
