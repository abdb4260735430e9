"""The AksCluster component."""

import shutil
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import pulumi
import pulumi_azure_native as azure

from gpufleet.plan.disruption import replace_on
from gpufleet.plan.naming import slug
from gpufleet.plan.trees import Json, dig
from gpufleet.platforms.aks.disruptions import fixed_settings
from gpufleet.platforms.aks.keys import Aks
from gpufleet.platforms.aks.plan import MINUTES_TO_REBUILD_A_NODE, AksClusterPlan
from gpufleet.platforms.aks.platform import PLATFORM
from gpufleet.platforms.aks.resources import roles, subnet, system_pool_upgrade, updates
from gpufleet.platforms.aks.resources.cluster_settings import settings_of, system_pool_profile, windows
from gpufleet.platforms.aks.resources.deployer import grant_first_deployer
from gpufleet.platforms.aks.resources.login import login_of, unattended
from gpufleet.platforms.aks.resources.monitoring import collect_metrics, workspace_of
from gpufleet.platforms.shared.resources.timeouts import time_to_rebuild
from gpufleet.resources.shared.args import ArgsDict, as_args
from gpufleet.resources.shared.cluster_component import CloudClusterArgs, ClusterComponent, plan_cluster_from
from gpufleet.resources.shared.component import Dependencies
from gpufleet.resources.shared.earlier_state import deployed_below
from gpufleet.resources.shared.inputs import Inputs
from gpufleet.resources.shared.overrides import TypedOverrides, overridden, overriding
from gpufleet.resources.shared.same_cluster import require_same_cluster
from gpufleet.spec.cluster import AutoUpgradeKeys, Cluster, RegistryKeys


class AksClusterArgs(Aks, RegistryKeys, AutoUpgradeKeys, CloudClusterArgs):
    """The arguments of AksCluster."""


class AksCluster(ClusterComponent[AksClusterPlan]):
    """An AKS cluster with its system pool, or with `attach_to` a handle on one that exists.

    ```python
    from gpufleet import AksCluster, AksClusterArgs

    cluster = AksCluster("ml", AksClusterArgs(location="westus2", profile="production", private=True))
    ```
    """

    _kind = "AksCluster"

    plan: AksClusterPlan
    resource_group: pulumi.Output[str]
    """The name of the cluster's resource group."""
    metrics_workspace_id: pulumi.Output[str] | None = None
    """The resource id of the cluster's Azure Monitor workspace, if it has the `prometheus` add-on."""
    cluster: "azure.containerservice.ManagedCluster | None"
    """The provider's resource. None with `attach_to`."""
    # The cluster as Azure has it before this update, and the pool that joined last.
    in_azure: Json
    last_pool: pulumi.Resource | None = None
    # Pulumi evaluates a resource's annotations, and these would import parts of the SDK that few stacks use.
    if TYPE_CHECKING:
        metrics_workspace: azure.monitor.AzureMonitorWorkspace | None
        _identity: azure.managedidentity.UserAssignedIdentity | None

    def __init__(self, name: str, args: AksClusterArgs | ArgsDict, opts: pulumi.ResourceOptions | None = None) -> None:
        args, inputs = as_args(AksClusterArgs, args, name), Inputs()
        cluster = inputs.with_placeholders(args.part(Cluster, aks=args.part(Aks)))
        super().__init__(name, inputs, opts, plan_cluster_from(name, args, PLATFORM, cluster))

    @property
    def settled_keys(self) -> Mapping[str, str | None]:
        plan = self.plan
        return {
            "location": plan.region,
            "resource_group": plan.resource_group or plan.name,
            "profile": "production" if plan.is_production else "basic",
            "kubernetes_version": plan.traits.kubernetes_version,
        }

    @staticmethod
    def _overrides_in(plan: AksClusterPlan) -> TypedOverrides:
        services = azure.containerservice
        return [
            (plan.overrides, services.ManagedClusterArgs),
            (plan.system_pool.overrides, services.ManagedClusterAgentPoolProfileArgs),
        ]

    def _create(self, plan: AksClusterPlan) -> Mapping[str, Any]:
        require_same_cluster(self, "aks", fixed_settings(plan))
        self.metrics_workspace = self._identity = None
        self.pool_roles: dict[tuple[str, str], pulumi.Resource] = {}
        self.plan, subnet_id = plan, self.plan_inputs.resolve(plan.subnet_id)
        if plan.entra and plan.traits.owned and not shutil.which("kubelogin"):
            pulumi.log.warn(
                "kubelogin is not on the PATH, and nothing can be installed in the cluster without it.", self
            )
        self.in_azure = updates.look_up(self, self.plan_inputs.resolve(plan.resource_group or plan.name), plan.name)
        group = None if plan.resource_group else self._resource_group()
        self.resource_group = (
            group.name if group else pulumi.Output.from_input(self.plan_inputs.resolve(plan.resource_group))
        )
        if plan.traits.owned:
            self.cluster, admin = self._own_cluster(group, subnet_id)
        else:
            self.cluster, admin = None, []
        self.name = self.cluster.name if self.cluster else pulumi.Output.from_input(plan.name)
        self.kubeconfig = self._kubeconfig()
        identity = self.cluster.id if self.cluster else pulumi.Output.concat(self.resource_group, "/", self.name)
        # Pools wait for all of this component, and so for the provider.
        checked = self._subnet_checked(subnet_id)
        self._connect(self.kubeconfig, identity, checked.apply(lambda _: admin) if admin else checked, self.cluster)
        if self.cluster:
            self._look_after(self.cluster, subnet_id, checked)
        self._grant_registries()
        self._install(PLATFORM.node_bundles(plan))
        return {"name": self.name, "resourceGroup": self.resource_group, "kubeconfig": self.kubeconfig}

    def _resource_group(self) -> "azure.resources.ResourceGroup":
        return azure.resources.ResourceGroup(
            self.name_of("group"),
            resource_group_name=self.plan.name,
            location=self.plan.region,
            tags=dict(self.plan.traits.tags) or None,
            opts=self.child(protect=self.plan.protect or None),
        )

    def _own_cluster(
        self, group: "azure.resources.ResourceGroup | None", subnet_id: pulumi.Input[str] | None
    ) -> "tuple[azure.containerservice.ManagedCluster, list[pulumi.Resource]]":
        """The cluster, and the role without which the deployer could install nothing in it."""
        self._identity = self._user_assigned_identity() if self.plan.user_assigned_identity else None
        before = [self._grant_subnet(self._identity.principal_id, subnet_id)] if self._identity and subnet_id else []
        if not self.plan.entra:
            return self._managed_cluster(subnet_id, before), []
        if group:
            # A role takes minutes to count. On the group, which holds no other cluster, it has them while this is made.
            admin = grant_first_deployer(self, group.id, self.plan)
            return self._managed_cluster(subnet_id, [*before, admin]), [admin]
        cluster = self._managed_cluster(subnet_id, before)
        return cluster, [grant_first_deployer(self, cluster.id, self.plan)]

    def _user_assigned_identity(self) -> "azure.managedidentity.UserAssignedIdentity":
        return azure.managedidentity.UserAssignedIdentity(
            self.name_of("identity"),
            resource_name_=f"{self.plan.name}-cluster",
            resource_group_name=self.resource_group,
            location=self.plan.region,
            tags=dict(self.plan.traits.tags) or None,
            opts=self.child(),
        )

    def _managed_cluster(
        self, subnet_id: pulumi.Input[str] | None, after: Dependencies
    ) -> "azure.containerservice.ManagedCluster":
        plan, services = self.plan, azure.containerservice
        system_pool = overridden(
            system_pool_profile(plan, subnet_id),
            plan.system_pool.overrides,
            services.ManagedClusterAgentPoolProfileArgs,
            self.plan_inputs,
        )
        settings = settings_of(plan)
        in_place = [settings, plan.traits.kubernetes_version, plan.user_assigned_identity, plan.overrides.values]
        update = updates.Update(self, self.in_azure, in_place)
        planned = plan.traits.kubernetes_version
        version = update.version(planned, "kubernetesVersion")
        if version != planned and plan.traits.pins_kubernetes:
            message = f"The cluster already runs Kubernetes {version}, and AKS cannot take it back to {planned}."
            fix = f"Raise {self.reader.key('kubernetesVersion')} to the minor version that it runs."
            pulumi.log.warn(f"{message} {fix}", self)
        first: Json = {"orchestrator_version": version} | system_pool
        pools: list[Any] = [services.ManagedClusterAgentPoolProfileArgs(**first)]
        tagged: Json = settings | {"tags": {**plan.traits.tags, **update.tag}}
        timeouts = None
        if update.is_needed:
            # Without a list, AKS leaves the pools alone.
            pools = updates.pools_to_upgrade_with(self.in_azure, version, plan.release_channel)
            timeouts = time_to_rebuild(
                MINUTES_TO_REBUILD_A_NODE, sum(int(pool.get("maxCount") or pool["count"]) for pool in pools)
            )
        return services.ManagedCluster(
            self.name_of("aks"),
            resource_name_=plan.name,
            resource_group_name=self.resource_group,
            location=plan.region,
            dns_prefix=slug(plan.name, 54),
            # The default, MC_<group>_<cluster>_<region>, can pass Azure's limit on length.
            node_resource_group=f"{plan.name}-nodes",
            kubernetes_version=version,
            identity={
                "type": services.ResourceIdentityType.USER_ASSIGNED,
                "user_assigned_identities": [self._identity.id],
            }
            if self._identity
            else {"type": services.ResourceIdentityType.SYSTEM_ASSIGNED},
            enable_rbac=True,
            agent_pool_profiles=pools or None,
            **tagged,
            opts=self.child(
                after,
                ignore_changes=update.ignoring("agentPoolProfiles", "kubernetesVersion"),
                custom_timeouts=timeouts,
                replace_on_changes=replace_on(PLATFORM.cluster_disruptions),
                delete_before_replace=True,
                protect=plan.protect or None,
                transformations=overriding(plan.overrides, services.ManagedClusterArgs, self.plan_inputs),
            ),
        )

    def principal_of(self, cluster: "azure.containerservice.ManagedCluster") -> pulumi.Input[str]:
        if self._identity:
            return self._identity.principal_id
        assigned = cluster.identity.apply(lambda identity: identity.principal_id if identity else "")
        # A preview of any update does not know the identity, and would show its roles as replaced.
        return dig(self.in_azure, "identity", "principalId") or assigned

    def _look_after(
        self,
        cluster: "azure.containerservice.ManagedCluster",
        subnet_id: pulumi.Input[str] | None,
        checked: Dependencies,
    ) -> None:
        plan = self.plan
        if subnet_id is not None and not self._identity:
            self._grant_subnet(self.principal_of(cluster), subnet_id, checked)
        if plan.traits.kubernetes_version:
            self._upgrade_system_pool(cluster, plan.traits.kubernetes_version)
        if "prometheus" in plan.addons:
            self.metrics_workspace = collect_metrics(self, plan, self.resource_group, cluster.id)
            self.metrics_workspace_id = self.metrics_workspace.id
        elif "metrics" in deployed_below(self):
            # It holds the metrics of the past, so it stays for as long as the cluster does.
            workspace_of(self, plan, self.resource_group)
        for name, window in windows(plan.maintenance).items() if plan.maintenance else ():
            azure.containerservice.MaintenanceConfiguration(
                self.name_of("window", name),
                config_name=name,
                resource_name_=cluster.name,
                resource_group_name=self.resource_group,
                maintenance_window=window,
                opts=self.child(),
            )

    def _subnet_checked(self, subnet_id: pulumi.Input[str] | None) -> pulumi.Output[list[pulumi.Resource]]:
        """No resources to wait for, but whatever waits for this is not touched if the subnet is wrong."""
        if self.cluster:
            profiles, check = self.cluster.agent_pool_profiles, subnet.require_same_subnet
        elif subnet_id is not None:
            profiles, check = self._looked_up().agent_pool_profiles, subnet.require_same_network
        else:
            return pulumi.Output.from_input([])
        subnets = profiles.apply(subnet.subnets_by_pool)
        return pulumi.Output.all(subnet_id, subnets).apply(lambda both: check(self.reader, *both)).apply(lambda _: [])

    def _grant_subnet(
        self, principal: pulumi.Input[str], subnet_id: pulumi.Input[str], after: Dependencies = ()
    ) -> pulumi.Resource:
        return roles.grant(
            self.name_of("subnet-access"), roles.NETWORK_CONTRIBUTOR, principal, subnet_id, self.child(after)
        )

    def _grant_registries(self) -> None:
        for registry in self.plan.registries:
            identities = (self.cluster or self._looked_up()).identity_profile
            kubelet = identities.apply(lambda each: str(each["kubeletidentity"].object_id) if each else "")
            name = self.name_of("registry-access", registry.rpartition("/")[2].lower())
            known = dig(self.in_azure, "identityProfile", "kubeletidentity", "objectId")
            roles.grant(name, roles.ACR_PULL, known or kubelet, registry, self.child())

    def _looked_up(self) -> "pulumi.Output[azure.containerservice.GetManagedClusterResult]":
        opts = pulumi.InvokeOptions(parent=self)
        return azure.containerservice.get_managed_cluster_output(self.resource_group, self.name, opts)

    def _upgrade_system_pool(self, cluster: pulumi.Resource, version: str) -> None:
        azure.resources.Deployment(
            self.name_of("system-pool-version"),
            deployment_name=slug(f"{self.plan.name}-system-pool", 64),
            resource_group_name=self.resource_group,
            properties={
                "mode": azure.resources.DeploymentMode.INCREMENTAL,
                "template": system_pool_upgrade.template(self.plan.name, version),
            },
            opts=self.child(
                [cluster], custom_timeouts=time_to_rebuild(MINUTES_TO_REBUILD_A_NODE, self.plan.system_pool.max_nodes)
            ),
        )

    def _kubeconfig(self) -> pulumi.Output[str]:
        services, login = azure.containerservice, login_of(self.plan.login)
        read = (
            services.list_managed_cluster_admin_credentials_output
            if login.method == "admin"
            else services.list_managed_cluster_user_credentials_output
        )
        # A fixed name is known in a preview. The id is not, so the call waits until the cluster exists.
        name = pulumi.Output.all(self.name, self.cluster.id).apply(lambda both: both[0]) if self.cluster else self.name
        credentials = read(
            resource_group_name=self.resource_group, resource_name=name, opts=pulumi.InvokeOptions(parent=self)
        )
        return pulumi.Output.secret(credentials.kubeconfigs.apply(lambda found: unattended(found[0].value, login)))
