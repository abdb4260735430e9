"""`check --live` with the real SDK clients, against a server on loopback that replies as the APIs do."""

import datetime
import ipaddress
import json
import shutil
import ssl
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from azure.core.credentials import AccessToken
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from google.oauth2.credentials import Credentials

from gpufleet.platforms.aks import live as azure_live
from gpufleet.platforms.aks.catalog import AZURE
from gpufleet.platforms.shared.google import live as google_live
from gpufleet.platforms.shared.google.catalog import GOOGLE
from tests.support.stacks import AKS, GKE, write_stack
from tools import refresh_catalog

EAST = AKS | {"location": "eastus2"}


def certificate(folder):
    key, name = (
        ec.generate_private_key(ec.SECP256R1()),
        x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "test")]),
    )
    now = datetime.datetime.now(datetime.UTC)
    builder = x509.CertificateBuilder(
        name, name, key.public_key(), 1, now - datetime.timedelta(1), now + datetime.timedelta(1)
    )
    builder = builder.add_extension(
        x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]), False
    )
    private = key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    (folder / "server.pem").write_bytes(
        builder.sign(key, hashes.SHA256()).public_bytes(serialization.Encoding.PEM) + private
    )
    return str(folder / "server.pem")


@pytest.fixture
def cloud(tmp_path, monkeypatch):
    """`replies` maps a part of the request's address to a body, a status, or seconds to stall."""
    replies, posted = {}, {}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            reply = next((reply for part, reply in replies.items() if part in self.path), 404)
            if isinstance(reply, float):
                return time.sleep(reply)
            body = json.dumps(
                {"error": {"code": reply, "message": "denied"}} if isinstance(reply, int) else reply
            ).encode()
            self.send_response(reply if isinstance(reply, int) else 200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            return self.wfile.write(body)

        def do_POST(self):
            posted[self.path] = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.do_GET()

        def log_message(self, *_):
            pass

    pem, tls = certificate(tmp_path), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.socket = tls.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    url = f"https://127.0.0.1:{server.server_port}"
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", pem)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    token = SimpleNamespace(get_token=lambda *_, **__: AccessToken("fake", 2**33))
    azure = azure_live.client_for(token, "sub", base_url=url, read_timeout=1, retry_total=0)
    google = google_live.Project("project", Credentials("fake"), {"api_endpoint": url}, timeout=1)
    monkeypatch.setattr(azure_live, "connect", lambda _: azure)
    monkeypatch.setattr(google_live, "connect", lambda _: google)
    yield SimpleNamespace(replies=replies, posted=posted, url=url)
    server.shutdown()
    server.server_close()


def azure_size(name, family, vcpus, memory, zones):
    capabilities = {"vCPUs": str(vcpus), "MemoryGB": str(memory), "GPUs": "1", "LowPriorityCapable": "True"}
    return {
        "resourceType": "virtualMachines",
        "name": name,
        "family": family,
        "locations": ["eastus2"],
        "locationInfo": [{"location": "eastus2", "zones": zones}],
        "capabilities": [{"name": key, "value": value} for key, value in capabilities.items()],
        "restrictions": [],
    }


@pytest.fixture
def azure(cloud):
    a100 = azure_size("Standard_NC24ads_A100_v4", "StandardNCADSA100v4Family", 24, 220, ["2", "1"])
    h100 = azure_size("Standard_NC40ads_H100_v5", "StandardNCadsH100v5Family", 40, 320, ["1", "2"])
    # Azure does spell this family with spaces.
    t4 = azure_size("Standard_NC4as_T4_v3", "Standard NCASv3_T4 Family", 4, 28, ["2", "1", "3"])
    system = azure_size("Standard_D4s_v5", "standardDSv5Family", 4, 16, ["1", "2", "3"])
    official = {"capabilities": {"supportPlan": ["KubernetesOfficial"]}}
    cloud.replies.update(
        {
            "more-rights": {"value": [{"actions": ["Microsoft.Authorization/roleAssignments/*"]}]},
            "/permissions": {
                "value": [{"actions": ["*"], "notActions": ["Microsoft.Authorization/*/Write"]}],
                "nextLink": f"{cloud.url}/more-rights",
            },
            "/features/": {"properties": {"state": "Registered"}},
            "/kubernetesVersions": {"values": [{"version": name, **official} for name in ("1.35", "1.36")]},
            "/checkPolicyRestrictions": {"contentEvaluationResult": {"policyEvaluations": []}},
            "/placementScores": {"placementScores": [{"score": "High"}]},
            "?api-version=2021-04-01": {"registrationState": "Registered"},
        }
    )
    cloud.replies["page-2"] = {"value": [h100, t4, system]}
    cloud.replies["/skus"] = {"value": [a100], "nextLink": f"{cloud.url}/page-2"}
    quotas = {"cores": (100, 9), "lowPriorityCores": (100, 0), "Standard NCASv3_T4 Family": (0, 0)}
    quotas |= {"standardDSv5Family": (100, 0)}
    cloud.replies["/usages"] = {
        "value": [
            {"name": {"value": name}, "unit": "Count", "limit": limit, "currentValue": used}
            for name, (limit, used) in quotas.items()
        ]
    }
    return cloud.replies


@pytest.fixture
def google(cloud):
    def zone(*names):
        return {"acceleratorTypes": [{"name": name, "maximumCardsPerInstance": 8} for name in names]}

    machine = {
        "name": "a2-highgpu-1g",
        "guestCpus": 12,
        "accelerators": [{"guestAcceleratorType": "nvidia-tesla-a100", "guestAcceleratorCount": 1}],
    }
    newer = machine | {"name": "a2-highgpu-3g", "guestCpus": 36, "memoryMb": 261120}
    apis = ("container", "compute", "iam", "cloudresourcemanager")
    rights = "clusters.create clusters.update clusterRoles.create"
    cloud.replies.update(
        {
            ":batchGet": {
                "services": [{"name": f"projects/1/services/{api}.googleapis.com", "state": "ENABLED"} for api in apis]
            },
            "/billingInfo": {"name": "projects/project/billingInfo", "billingEnabled": True},
            ":testIamPermissions": {
                "permissions": [
                    *(f"container.{right}" for right in rights.split()),
                    *(
                        "iam.serviceAccounts.create",
                        "iam.serviceAccounts.actAs",
                        "resourcemanager.projects.setIamPolicy",
                    ),
                ]
            },
            "/serverConfig": {"channels": [{"channel": "REGULAR", "validVersions": ["1.35.3-gke.100"]}]},
            ":getEffectivePolicy": {"name": "a", "spec": {"rules": [{"enforce": False}]}},
            "/advice/capacity": {"recommendations": [{"scores": {"obtainability": 0.9}}]},
        }
    )
    cloud.replies["pageToken=2"] = {"items": {"zones/us-central1-b": zone("nvidia-tesla-a100", "nvidia-l4")}}
    cloud.replies["/acceleratorTypes"] = {
        "items": {
            "zones/us-central1-a": {"warning": {"code": "NO_RESULTS_ON_PAGE"}},
            "zones/us-west3-a": zone("nvidia-tesla-a100"),
        },
        "unreachables": ["zones/us-central1-c"],
        "nextPageToken": "2",
    }
    cloud.replies["/machineTypes"] = {"items": [machine, newer, {"name": "g2-standard-4"}]}
    quotas = {"NVIDIA_A100_GPUS": (4, 1), "PREEMPTIBLE_NVIDIA_A100_GPUS": (0, 0), "SSD_TOTAL_GB": (2000, 0)}
    quotas |= {"CPUS": (24, 0)}
    cloud.replies["/regions/"] = {
        "quotas": [{"metric": name, "limit": limit, "usage": used} for name, (limit, used) in quotas.items()]
    }
    cloud.replies["/projects/project"] = {"quotas": [{"metric": "GPUS_ALL_REGIONS", "limit": -1, "usage": 0}]}
    return cloud.replies


@pytest.fixture
def live(tmp_path, gpufleet):
    def run(cluster, **keys):
        result = gpufleet(
            "check", write_stack(tmp_path, {"cluster": cluster, "pools": {"p": keys}}), "--live", "--json"
        )
        codes = (
            "not-available",
            "quota-too-low",
            "live-unknown",
            "service-off",
            "missing-permission",
            "policy-denies",
            "spot-scarce",
        )
        return [
            (f["severity"], f["code"], f["message"])
            for f in json.loads(result.out)["stacks"][0]["findings"]
            if f["code"] in codes and f["path"] != "software"
        ]

    return run


def test_azure_reports_the_shortfall_under_the_quotas_own_name(azure, live):
    ((severity, code, message),) = live(EAST, gpu="t4", maxNodes=3)
    assert (severity, code) == ("error", "quota-too-low")
    assert "12 vCPUs of Standard NCASv3_T4 Family" in message
    assert live(EAST, gpu="t4", spot=True) == []


def test_azure_follows_pages_and_takes_an_absent_quota_for_unknown(azure, live):
    assert [(severity, code) for severity, code, _ in live(EAST, gpu="h100-nvl")] == [("warning", "live-unknown")]
    assert live(EAST, gpu="h200", gpusPerNode=8)[0][1] == "not-available"


@pytest.mark.parametrize(
    ("kind", "zones", "blocked"),
    [("Location", [], True), ("Zone", [], False), ("Zone", ["1"], False), ("Zone", ["2"], True)],
)
def test_an_azure_restriction_blocks_the_region_or_only_its_zones(kind, zones, blocked, azure, live):
    restriction = {
        "type": kind,
        "values": ["eastus2"],
        "restrictionInfo": {"zones": ["2"]},
        "reasonCode": "NotAvailableForSubscription",
    }
    azure["/skus"]["value"][0]["restrictions"] = [restriction]
    assert ("not-available" in [code for _, code, _ in live(EAST, gpu="a100-80gb", zones=zones)]) == blocked


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"maxNodes": 3}, []),
        ({"maxNodes": 3, "spot": True}, []),
        ({"maxNodes": 4}, [("warning", "quota-too-low")]),
        ({"maxNodes": 5, "spot": True}, [("error", "quota-too-low")]),
        ({"zones": ["a"]}, [("error", "not-available")]),
        ({"zones": ["c"]}, [("warning", "live-unknown")]),
        ({"gpu": "l4"}, [("warning", "live-unknown")]),
    ],
)
def test_google(keys, expected, google, live):
    assert [finding[:2] for finding in live(GKE, **{"gpu": "a100-40gb", "zones": ["b"]} | keys)] == expected


@pytest.mark.parametrize("name", ["NVIDIA_L4_GPUS", "GPU_FAMILY:NVIDIA_L4"])
def test_google_knows_the_l4s_quota_by_either_name(name, google, live):
    google["/regions/"]["quotas"].append({"metric": name, "limit": 1, "usage": 0})
    assert live(GKE, gpu="l4", zones=["b"]) == []
    assert f"2 GPUs of {name}" in live(GKE, gpu="l4", zones=["b"], maxNodes=2)[0][2]


def test_the_system_pool_and_the_disks_count(azure, google, live):
    # With the spare one, four system nodes of 100 GB and two of 900; four of 4 vCPUs and four of 24.
    assert "2200 GB of SSD_TOTAL_GB" in live(GKE, gpu="a100-40gb", zones=["b"], maxNodes=2, diskSizeGb=900)[0][2]
    assert "112 vCPUs of cores" in live(EAST, gpu="a100-80gb", maxNodes=4)[0][2]
    assert live(GKE | {"attachTo": "theirs"}, gpu="a100-40gb", zones=["b"], maxNodes=2, diskSizeGb=900) == []


@pytest.mark.parametrize("reply", [403, 3.0], ids=["denied", "stalled"])
@pytest.mark.parametrize("cluster", [EAST, GKE], ids=["azure", "google"])
def test_no_answer_is_unknown_and_never_a_pass(cluster, reply, cloud, live):
    cloud.replies["/"] = reply
    assert {finding[:2] for finding in live(cluster, gpu="a100-80gb")} == {("warning", "live-unknown")}


@pytest.mark.parametrize("cluster", [EAST, GKE], ids=["azure", "google"])
def test_without_an_account_nothing_is_asked(cluster, live, monkeypatch):
    for module in (azure_live, google_live):
        monkeypatch.setattr(module, "os", SimpleNamespace(environ={}))
    ((_, code, message),) = live(cluster, gpu="a100-80gb")
    assert (code, "is named in" in message) == ("live-unknown", True)


def test_a_refresh_adds_and_marks_rows_and_removes_none(azure, google, tmp_path):
    data, on_azure = shutil.copytree(GOOGLE.folder, tmp_path / "a"), shutil.copytree(AZURE.folder, tmp_path / "b")
    refresh_catalog.refresh_google(google_live.connect({}), data, "2027-01-01")
    refresh_catalog.refresh_azure(azure_live.connect({}), on_azure, "2027-01-01", ["eastus2"])

    zones, sizes = (data / "gpu-zones.csv").read_text(), (on_azure / "availability.csv").read_text()
    assert "us-west3-a,a2-standard,nvidia-tesla-a100,,2027-01-01,\n" in zones
    assert "us-central1-a,a2-standard,nvidia-tesla-a100,,2026-10-13,2027-01-01\n" in zones
    assert "us-central1-c,a2-standard,nvidia-tesla-a100,,2026-10-13,\n" in zones
    assert "a2-highgpu-3g,a2-standard,nvidia-tesla-a100,1,1,36,255," in (data / "machines.csv").read_text()
    assert "Standard_NC24ads_A100_v4,eastus2,yes,2,yes," in sizes
    assert "Standard_ND96isr_H200_v5,eastus2,no," in sizes
    assert sizes.count("\n") >= (AZURE.folder / "availability.csv").read_text().count("\n")
    assert "availability,2027-01-01" in (data / "dates.csv").read_text()


@pytest.mark.parametrize(("family", "limit", "expected"), [("standardDSv5Family", 0, "error"), ("other", 0, None)])
def test_azure_is_asked_for_the_system_pools_family(family, limit, expected, azure, live):
    usage = {"name": {"value": family}, "unit": "Count", "limit": limit, "currentValue": 0}
    azure["/usages"]["value"] = [each for each in azure["/usages"]["value"] if each["name"]["value"] != family] + [
        usage
    ]
    found = live(EAST | {"systemPool": {"maxNodes": 2}}, gpu="t4", spot=True)
    # Two nodes and a spare one, of four vCPUs each.
    assert [(severity, "12 vCPUs of standardDSv5Family" in message) for severity, _, message in found] == (
        [(expected, True)] if expected else []
    )


def test_azure_is_asked_for_the_system_pools_size(azure, live):
    (finding, *_) = live(EAST | {"systemPool": {"machineType": "Standard_D8s_v5"}}, gpu="t4", spot=True)
    assert (finding[1], "cannot use Standard_D8s_v5 in eastus2" in finding[2]) == ("not-available", True)


DENIED = {"evaluationResult": "NonCompliant", "policyInfo": {"policyAssignmentId": "/a/allowed-locations"}}


@pytest.mark.parametrize(
    ("part", "reply", "code", "says"),
    [
        ("more-rights", {"value": []}, "missing-permission", "roleAssignments/write"),
        ("/features/", {"properties": {"state": "NotRegistered"}}, "service-off", "EncryptionAtHost"),
        (
            "/kubernetesVersions",
            {"values": [{"version": "1.36", "capabilities": {"supportPlan": ["KubernetesOfficial"]}}]},
            "not-available",
            "1.35",
        ),
        ("/kubernetesVersions", {"values": []}, "live-unknown", "no version"),
        (
            "/checkPolicyRestrictions",
            {"contentEvaluationResult": {"policyEvaluations": [DENIED]}},
            "policy-denies",
            "allowed-locations",
        ),
        ("/checkPolicyRestrictions", {}, "live-unknown", "unexpected form"),
        ("/placementScores", {"placementScores": [{"score": "Low"}]}, "spot-scarce", "as low"),
        ("/placementScores", 403, "live-unknown", "spot score"),
    ],
)
def test_azure_foretells_a_failed_first_update(part, reply, code, says, azure, live):
    cluster = EAST | {"kubernetesVersion": "1.35", "profile": "production", "aks": {"hostEncryption": True}}
    assert live(cluster, gpu="t4", spot=True) == []
    azure[part] = reply
    assert [(found, says in message) for _, found, message in live(cluster, gpu="t4", spot=True)] == [(code, True)]


@pytest.mark.parametrize(
    ("group", "on_the_subscription", "codes"),
    [
        (None, {"value": [{"actions": ["*"]}]}, set()),
        ("theirs", {"value": [{"actions": ["*"]}]}, set()),
        ("theirs", {"value": [{"actions": ["*/read"]}]}, {"service-off"}),
        ("theirs", 403, {"live-unknown"}),
    ],
)
def test_an_unregistered_provider_matters_only_to_one_who_cannot_register_it(
    group, on_the_subscription, codes, azure, live
):
    azure["?api-version=2021-04-01"] = {"registrationState": "NotRegistered"}
    azure["/theirs/providers/Microsoft.Authorization/"] = azure.pop("/permissions")
    azure["/sub/providers/Microsoft.Authorization/"] = on_the_subscription
    assert {code for _, code, _ in live(EAST | {"aks": {"resourceGroup": group}}, gpu="t4", spot=True)} == codes


@pytest.mark.parametrize(
    ("part", "reply", "code", "says"),
    [
        (":batchGet", {"services": []}, "live-unknown", "list of APIs"),
        ("/billingInfo", {"name": "a"}, "service-off", "no billing"),
        ("/billingInfo", {}, "live-unknown", "billing"),
        (":testIamPermissions", {}, "missing-permission", "container.clusters.create"),
        (
            "/serverConfig",
            {"channels": [{"channel": "REGULAR", "validVersions": ["1.350.1"]}]},
            "not-available",
            "1.35",
        ),
        (":getEffectivePolicy", {"name": "a", "spec": {"rules": [{"enforce": True}]}}, "policy-denies", "enforces"),
        (
            ":getEffectivePolicy",
            {"name": "a", "spec": {"rules": [{"condition": {"a": 1}}]}},
            "live-unknown",
            "conditions",
        ),
        ("/advice/capacity", {"recommendations": [{"scores": {"obtainability": 0.1}}]}, "spot-scarce", "10%"),
        ("/advice/capacity", 403, "live-unknown", "denied"),
    ],
)
def test_google_foretells_a_failed_first_update(part, reply, code, says, google, live):
    cluster, pool = GKE | {"kubernetesVersion": "1.35"}, {"gpu": "a100-40gb", "zones": ["b"], "spot": True}
    assert live(cluster, **pool) == []
    google[part] = reply
    assert {(found, says in message) for _, found, message in live(cluster, **pool)} == {(code, True)}


def test_an_api_that_is_off_is_named_and_only_questions_are_posted(google, cloud, live):
    google[":batchGet"]["services"][0]["state"] = "DISABLED"
    ((severity, _, message),) = live(GKE, gpu="a100-40gb", zones=["b"])
    assert (severity, "container.googleapis.com" in message) == ("error", True)
    assert list(cloud.posted) == ["/v3/projects/project:testIamPermissions"]
