"""`check --live` on Compute Engine."""

from collections.abc import Mapping, Sequence

from gpufleet.plan.cluster import ClusterPlan
from gpufleet.platforms.shared.google.live import check_project
from gpufleet.platforms.shared.google.plan import GooglePoolPlan
from gpufleet.platforms.shared.google.preflight import NETWORK_PERMISSIONS, Needs
from gpufleet.rules.findings import Findings

_NEEDS = Needs(
    apis=["compute"],
    permissions=[
        *NETWORK_PERMISSIONS,
        "compute.instances.create",
        "compute.firewalls.create",
        "compute.addresses.create",
    ],
    constraints={
        "compute.requireShieldedVm": "Ask for an exception, since the operator builds a driver that nobody has signed.",
        "compute.vmExternalIpAccess": "Ask for an exception, since Pulumi reaches the VM at its public address.",
    },
)


def check(
    cluster: ClusterPlan, pools: Sequence[GooglePoolPlan], settings: Mapping[str, str], findings: Findings
) -> None:
    check_project(cluster, pools, _NEEDS, settings, findings)
