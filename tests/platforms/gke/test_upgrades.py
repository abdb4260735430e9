"""A pinned minor version. The fields are those of the provider's `maintenance_policy`."""

import pulumi
import pytest

from gpufleet.platforms.gke.resources import upgrades
from gpufleet.resources.shared import cloud_mocks
from tests.support.stacks import GKE, of_type, only, resources

POOLS = {"p": {"gpu": "l4", "maxNodes": 4}}
HOLD = {"scope": "NO_MINOR_UPGRADES", "endTimeBehavior": "UNTIL_END_OF_SUPPORT"}


@pytest.mark.parametrize(
    ("keys", "holds"),
    [
        ({}, []),
        ({"kubernetesVersion": "1.35"}, [HOLD]),
        ({"kubernetesVersion": "1.35", "maintenance": {"days": ["sat", "sun"], "start": "02:00", "hours": 6}}, [HOLD]),
        ({"kubernetesVersion": "1.35", "overrides": {"releaseChannel": {"channel": "UNSPECIFIED"}}}, []),
    ],
)
def test_the_channel_stays_on_a_pinned_minor_version(keys, holds):
    policy = only(resources(GKE | keys, POOLS), "Cluster").inputs.get("maintenancePolicy", {})
    assert [each["exclusionOptions"] for each in policy.get("maintenanceExclusions", [])] == holds
    assert ("recurringWindow" in policy) == bool(holds)


@pytest.mark.parametrize(
    ("first", "master", "nodes", "sent"),
    [
        ("1.35", "1.36.1-gke.5", "1.35.9-gke.1", "1.36.1-gke.5"),
        ("", "1.36.1-gke.5", "1.35.9-gke.1", "1.36.1-gke.5"),
        ("1.36", "1.36.1-gke.5", "1.35.9-gke.1", None),
        ("1.35", "1.36.2-gke.5", "1.36.1-gke.1", None),
        ("1.35", "1.37.0", "1.35.9", None),
    ],
)
def test_pools_follow_a_raised_pin_but_no_automatic_upgrade(first, master, nodes, sent, monkeypatch):
    monkeypatch.setattr(upgrades, "remember", lambda *_: pulumi.Output.from_input(first))
    monkeypatch.setitem(cloud_mocks._FAKE_OUTPUTS, "masterVersion", master)
    pools = [{"name": name, "version": nodes} for name in ("system", "p")]
    monkeypatch.setitem(cloud_mocks._FAKE_OUTPUTS, "nodePools", pools)
    made = of_type(resources(GKE | {"kubernetesVersion": "1.36"}, POOLS), "NodePool")
    assert [pool.inputs.get("version") for pool in made] == [sent, sent]
    assert made[1].options["customTimeouts"]["update"] == f"{120 + 4 * 70}m"
