"""One test for each setting that keeps a stranger out of a cluster in a cloud."""

import pytest

from gpufleet.plan.trees import dig
from gpufleet.resources.shared import simulation
from tests.support.guarded import RANGES, SUBNET, aks, gce, gke, inputs, refusals
from tests.support.notebooks import POOLS
from tests.support.stacks import (
    AKS,
    GCE,
    GKE,
    found,
    of_type,
    only,
    resources,
    verdict,
)


@pytest.mark.parametrize("cluster", [GKE, AKS, GCE], ids=["gke", "aks", "gce"])
def test_an_admin_range_of_the_whole_internet_is_warned_of(cluster):
    assert "open-to-everyone" in found(verdict(cluster | {"adminCidrs": ["0.0.0.0/0"]}, POOLS), "warning")


class TestGke:
    @pytest.fixture
    def nodes(self):
        system, gpus = of_type(gke(), "NodePool")
        return [system.inputs["nodeConfig"], gpus.inputs["nodeConfig"]]

    def test_the_api_server_admits_only_the_admin_ranges(self):
        blocks = inputs(gke(), "Cluster")["masterAuthorizedNetworksConfig"]["cidrBlocks"]
        assert [block["cidrBlock"] for block in blocks] == RANGES

    def test_workload_identity_is_on(self):
        assert inputs(gke(), "Cluster")["workloadIdentityConfig"]["workloadPool"].endswith(".svc.id.goog")

    def test_pods_do_not_see_the_nodes_metadata(self, nodes):
        # Left out, it follows workload identity.
        assert {dig(node, "workloadMetadataConfig", "mode") for node in nodes} <= {None, "GKE_METADATA"}

    def test_shielded_nodes_stay_on(self):
        assert inputs(gke(), "Cluster").get("enableShieldedNodes", True)

    def test_legacy_authorization_stays_off(self):
        assert not inputs(gke(), "Cluster").get("enableLegacyAbac")

    def test_nodes_do_not_run_as_the_default_account(self, nodes):
        assert all(node.get("serviceAccount") for node in nodes)

    def test_the_default_pool_with_its_default_account_is_removed(self):
        assert inputs(gke(), "Cluster")["removeDefaultNodePool"]

    def test_the_nodes_account_has_only_two_narrow_roles(self):
        roles = sorted(grant.inputs["role"] for grant in of_type(gke(), "IAMMember"))
        assert roles == ["roles/artifactregistry.reader", "roles/container.defaultNodeServiceAccount"]

    def test_the_control_plane_gets_patches(self):
        assert inputs(gke(), "Cluster")["releaseChannel"] == {"channel": "REGULAR"}

    def test_nodes_get_patches(self):
        assert [pool.inputs["management"]["autoUpgrade"] for pool in of_type(gke(), "NodePool")] == [True, True]


class TestAks:
    def test_the_api_server_admits_only_the_admin_ranges(self):
        assert inputs(aks(), "ManagedCluster")["apiServerAccessProfile"]["authorizedIPRanges"] == RANGES

    def test_rbac_is_on(self):
        assert inputs(aks(), "ManagedCluster")["enableRBAC"] is True

    def test_the_cluster_has_a_managed_identity(self):
        assert inputs(aks(), "ManagedCluster")["identity"] == {"type": "SystemAssigned"}

    def test_its_grant_covers_only_the_subnet(self):
        assert inputs(aks(), "RoleAssignment")["scope"] == SUBNET

    def test_its_role_is_network_contributor(self):
        assert inputs(aks(), "RoleAssignment")["roleDefinitionId"].endswith("/4d97b98b-1d4f-4787-a291-c67834d212e7")

    def test_gpu_nodes_have_no_public_address(self):
        assert not inputs(aks(), "AgentPool").get("enableNodePublicIP")

    @pytest.mark.parametrize(("keys", "kind"), [({}, "User"), ({"login": "admin"}, "Admin")])
    def test_admin_credentials_are_read_only_when_asked_for(self, keys, kind, monkeypatch):
        calls, answer = [], simulation.CloudMocks.call
        monkeypatch.setattr(simulation.CloudMocks, "call", lambda s, args: calls.append(args.token) or answer(s, args))
        resources(AKS | {"attachTo": "prod", "aks": {"resourceGroup": "g"} | keys}, POOLS)
        assert [call for call in calls if "Credentials" in call] == [
            f"azure-native:containerservice:listManagedCluster{kind}Credentials"
        ]


class TestGce:
    def test_admin_ranges_are_required(self):
        assert refusals({"platform": "gce", "location": "us-central1-a"}) == ["missing-key"]

    def test_the_firewall_admits_only_the_admin_ranges(self):
        assert inputs(gce(), "Firewall")["sourceRanges"] == RANGES

    def test_the_firewall_opens_only_ssh_and_the_api_server(self):
        assert inputs(gce(), "Firewall")["allows"] == [{"protocol": "tcp", "ports": ["22", "6443"]}]

    def test_the_firewall_opens_only_our_vm(self):
        assert inputs(gce(), "Firewall")["targetTags"] == inputs(gce(), "Instance")["tags"] != []

    def test_the_vm_is_not_in_the_default_network(self):
        (interface,) = inputs(gce(), "Instance")["networkInterfaces"]
        assert interface["subnetwork"] == f"(id of {only(gce(), 'Subnetwork').name})"
        assert inputs(gce(), "Subnetwork")["network"] == f"(id of {only(gce(), 'Network').name})"

    def test_the_vm_has_no_service_account(self):
        assert "serviceAccount" not in inputs(gce(), "Instance")

    def test_the_projects_ssh_keys_are_blocked(self):
        assert inputs(gce(), "Instance")["metadata"]["block-project-ssh-keys"] == "true"
