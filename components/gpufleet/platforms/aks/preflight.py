"""Asking Azure about what else fails a first `pulumi up`. No call creates anything."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import partial

from gpufleet.plan.pool import PoolPlan
from gpufleet.plan.trees import Json, dig
from gpufleet.platforms.aks.plan import AksClusterPlan
from gpufleet.reports.live.asking import CloudUnreachableError, ask_each
from gpufleet.reports.live.rules import (
    MISSING_PERMISSION,
    POLICY_MAY_DENY,
    SERVICE_OFF,
    SPOT_SCARCE,
    VERSION_NOT_OFFERED,
)
from gpufleet.rules.findings import Findings
from gpufleet.rules.wording import listing

Ask = Callable[[str, Json | None], Json]
"""Takes a path below the subscription, or a next page's address, and the body if it is a POST."""
_CLUSTERS = "Microsoft.ContainerService/managedClusters"
_SUBSCRIPTION = ""
_GRANT = "Microsoft.Authorization/roleAssignments/write"


@dataclass
class Preflight:
    ask: Ask
    cluster: AksClusterPlan
    pools: Sequence[PoolPlan]
    findings: Findings
    _by_scope: dict[str, list[Json]] = field(default_factory=dict)

    def run(self) -> None:
        questions: dict[str, Callable[[], None]] = {"Azure's list of your permissions": self._check_permissions}
        if self.cluster.traits.owned:
            questions["Azure's list of providers"] = self._check_providers
            questions["AKS's list of versions"] = self._check_version
            questions["Azure Policy"] = self._check_policies
        for feature in self._features():
            questions[f"Azure's feature {feature[1]}"] = partial(self._check_feature, *feature)
        for pool in (each for each in self.pools if each.machine.provisioning == "spot"):
            questions[f"Azure's spot score for {pool.name}"] = partial(self._check_spot, pool)
        ask_each(questions, self.findings)

    @property
    def _scope(self) -> str:
        return f"/resourceGroups/{self.cluster.resource_group}" if self.cluster.resource_group else ""

    def _permissions(self, scope: str) -> list[Json]:
        if scope not in self._by_scope:
            reply = self.ask(f"{scope}/providers/Microsoft.Authorization/permissions?api-version=2022-04-01", None)
            entries = list(reply["value"])
            while next_page := reply.get("nextLink"):
                reply = self.ask(next_page, None)
                entries += reply["value"]
            self._by_scope[scope] = entries
        return self._by_scope[scope]

    def _may(self, action: str, scope: str) -> bool:
        def matches(patterns: Sequence[str] | None) -> bool:
            return any(fnmatchcase(action.lower(), pattern.lower()) for pattern in patterns or ())

        return any(
            matches(each.get("actions")) and not matches(each.get("notActions")) for each in self._permissions(scope)
        )

    def _check_permissions(self) -> None:
        cluster = self.cluster
        needed = {
            f"{_CLUSTERS}/agentPools/write": True,
            f"{_CLUSTERS}/write": cluster.traits.owned,
            "Microsoft.Resources/subscriptions/resourceGroups/write": not cluster.resource_group,
            "Microsoft.ManagedIdentity/userAssignedIdentities/write": cluster.traits.owned
            and cluster.user_assigned_identity,
            _GRANT: cluster.traits.owned and cluster.entra,
        }
        if lacking := [
            action for action, is_needed in needed.items() if is_needed and not self._may(action, self._scope)
        ]:
            where = f"the resource group {cluster.resource_group}" if cluster.resource_group else "the subscription"
            fix = "Ask for the role Contributor there" + (
                ", and Role Based Access Control Administrator." if _GRANT in lacking else "."
            )
            self.findings.add(
                MISSING_PERMISSION, "cluster", f"On {where}, your account lacks {listing(lacking, 'and')}.", fix
            )

    def _check_providers(self) -> None:
        """Pulumi registers a provider by itself, if the account may do that on the subscription."""
        names = [
            "ContainerService",
            "Compute",
            "Network",
            *(["Monitor", "Insights"] if "prometheus" in self.cluster.addons else []),
        ]
        for name in (f"Microsoft.{each}" for each in names):
            state = self.ask(f"/providers/{name}?api-version=2021-04-01", None)["registrationState"]
            if state in ("Registered", "Registering"):
                continue
            try:
                may_register = self._may(f"{name}/register/action", _SUBSCRIPTION)
            except CloudUnreachableError as error:
                raise CloudUnreachableError(
                    f"{name} is not registered, and you may lack the permission to: {error}"
                ) from None
            if not may_register:
                message = f"The subscription has not registered the provider {name}."
                self.findings.add(SERVICE_OFF, "cluster", message, f"Run: az provider register --namespace {name}")

    def _features(self) -> Iterator[tuple[str, str]]:
        if self.cluster.host_encryption:
            yield "Microsoft.Compute", "EncryptionAtHost"
        if any(pool.fabric for pool in self.pools):
            yield "Microsoft.ContainerService", "AKSInfinibandSupport"

    def _check_feature(self, provider: str, name: str) -> None:
        reply = self.ask(
            f"/providers/Microsoft.Features/providers/{provider}/features/{name}?api-version=2021-07-01", None
        )
        if (state := reply["properties"]["state"]) != "Registered":
            fix = f"Run: az feature register --namespace {provider} --name {name}"
            self.findings.add(SERVICE_OFF, "cluster", f"The subscription's feature {name} is {state}.", fix)

    def _check_version(self) -> None:
        if not (wanted := self.cluster.traits.kubernetes_version):
            return
        path = f"/providers/Microsoft.ContainerService/locations/{self.cluster.region}/kubernetesVersions"
        listed = self.ask(f"{path}?api-version=2025-05-01", None)["values"]
        if not (
            offered := [
                each for each in listed if "KubernetesOfficial" in (dig(each, "capabilities", "supportPlan") or ())
            ]
        ):
            raise CloudUnreachableError("the reply names no version")
        if not any(wanted in (each["version"], *(each.get("patchVersions") or ())) for each in offered):
            message = f"AKS creates no cluster of Kubernetes {wanted} in {self.cluster.region}."
            fix = f"For a new cluster, set kubernetesVersion to {listing(each['version'] for each in offered)}."
            self.findings.add(VERSION_NOT_OFFERED, "cluster.kubernetesVersion", message, fix)

    def _check_policies(self) -> None:
        cluster = self.cluster
        sizes = [cluster.system_pool.machine_type, *(pool.machine.type for pool in self.pools)]
        properties = {
            "agentPoolProfiles": [{"vmSize": size} for size in sizes],
            "apiServerAccessProfile": {
                "enablePrivateCluster": cluster.private,
                "authorizedIPRanges": list(cluster.admin_cidrs),
            },
        }
        content = {
            "type": _CLUSTERS,
            "name": cluster.name,
            "location": cluster.region,
            "tags": dict(cluster.traits.tags),
            "properties": properties,
        }
        path = f"{self._scope}/providers/Microsoft.PolicyInsights/checkPolicyRestrictions?api-version=2024-10-01"
        reply = self.ask(path, {"resourceDetails": {"resourceContent": content, "apiVersion": "2025-05-01"}})
        for each in reply["contentEvaluationResult"].get("policyEvaluations") or ():
            if each.get("evaluationResult") == "NonCompliant":
                policy = str(dig(each, "policyInfo", "policyAssignmentId")).rpartition("/")[2]
                message = (
                    f"The policy assignment {policy} may deny the cluster, "
                    "judged by its region, tags, sizes and API access."
                )
                self.findings.add(
                    POLICY_MAY_DENY,
                    "cluster",
                    message,
                    "Read the assignment. Change the stack, or ask for an exemption.",
                )

    def _check_spot(self, pool: PoolPlan) -> None:
        region = self.cluster.region
        wish = {
            "desiredLocations": [region],
            "desiredSizes": [{"sku": pool.machine.type}],
            "desiredCount": pool.max_nodes or 1,
        }
        path = f"/providers/Microsoft.Compute/locations/{region}/placementScores/spot/generate?api-version=2025-06-05"
        scores = {each["score"] for each in self.ask(path, wish)["placementScores"]} & {"High", "Medium", "Low"}
        if not scores:
            raise CloudUnreachableError("the reply has no score")
        if scores == {"Low"}:
            message = f"Azure rates the chance of getting {pool.machine.type} as spot in {region} as low."
            self.findings.add(
                SPOT_SCARCE, f"{pool.path}.spot", message, "Add a pool of another size, or one without spot."
            )
