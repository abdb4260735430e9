"""Asking Google about what else fails a first `pulumi up`. No call creates anything."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from gpufleet.plan.trees import Json, dig
from gpufleet.platforms.shared.google.catalog import region_of
from gpufleet.platforms.shared.google.plan import GooglePoolPlan
from gpufleet.reports.live.asking import CloudUnreachableError, ask_each
from gpufleet.reports.live.rules import MISSING_PERMISSION, POLICY_DENIES, SERVICE_OFF, SPOT_SCARCE, VERSION_NOT_OFFERED
from gpufleet.rules.findings import Findings
from gpufleet.rules.wording import listing

Ask = Callable[[str, str, Json | None], Json]
"""Takes an API's name, a path, and the body if it is a POST."""
# Google calls a chance of this or less poor.
_POOR_CHANCE = 0.3
NETWORK_PERMISSIONS = ("compute.networks.create", "compute.subnetworks.create")


@dataclass(frozen=True, kw_only=True)
class Needs:
    """What a platform's first update needs of the project."""

    apis: Sequence[str]
    permissions: Sequence[str]
    constraints: Mapping[str, str] = field(default_factory=dict)
    """The organization's policies that would forbid it, each with the fix."""
    version: tuple[str, str, str] | None = None
    """For a new GKE cluster that pins its version: the location, the release channel and that version."""


@dataclass(frozen=True)
class Preflight:
    ask: Ask
    project: str
    needs: Needs
    findings: Findings

    def run(self, pools: Sequence[GooglePoolPlan]) -> None:
        questions: dict[str, Callable[[], None]] = {
            "Google's list of APIs": self._check_apis,
            "Google's billing": self._check_billing,
            "Google's list of your permissions": self._check_permissions,
        }
        if self.needs.version:
            questions["GKE's list of versions"] = partial(self._check_version, *self.needs.version)
        for name, fix in self.needs.constraints.items():
            questions[f"The policy {name}"] = partial(self._check_constraint, name, fix)
        for pool in (each for each in pools if each.placement.provisioning == "spot"):
            questions[f"Google's advice on spot for {pool.name}"] = partial(self._check_spot, pool)
        ask_each(questions, self.findings)

    def _check_apis(self) -> None:
        wanted = [f"{name}.googleapis.com" for name in self.needs.apis]
        query = "&".join(f"names=projects/{self.project}/services/{name}" for name in wanted)
        services = self.ask("serviceusage", f"v1/projects/{self.project}/services:batchGet?{query}", None)["services"]
        states = {each["name"].rpartition("/")[2]: each["state"] for each in services}
        if off := [name for name in wanted if states[name] != "ENABLED"]:
            fix = f"Run: gcloud services enable {' '.join(off)} --project {self.project}"
            self.findings.add(SERVICE_OFF, "cluster", f"The project has not enabled {listing(off, 'and')}.", fix)

    def _check_billing(self) -> None:
        reply = self.ask("cloudbilling", f"v1/projects/{self.project}/billingInfo", None)
        # A reply leaves out what is false, but never its name.
        if reply["name"] and not reply.get("billingEnabled"):
            self.findings.add(SERVICE_OFF, "cluster", "The project has no billing.", "Link it to a billing account.")

    def _check_permissions(self) -> None:
        wanted = list(self.needs.permissions)
        reply = self.ask(
            "cloudresourcemanager", f"v3/projects/{self.project}:testIamPermissions", {"permissions": wanted}
        )
        if lacking := [each for each in wanted if each not in reply.get("permissions", ())]:
            fix = "Ask for the roles that the platform's page in the manual lists."
            self.findings.add(
                MISSING_PERMISSION, "cluster", f"On the project, your account lacks {listing(lacking, 'and')}.", fix
            )

    def _check_version(self, location: str, channel: str, wanted: str) -> None:
        reply = self.ask("container", f"v1/projects/{self.project}/locations/{location}/serverConfig", None)
        offered = [
            name for each in reply["channels"] if each["channel"] == channel.upper() for name in each["validVersions"]
        ]
        if not offered:
            raise CloudUnreachableError(f"the reply names no version of the channel {channel}")
        if not any(name == wanted or name.startswith((f"{wanted}.", f"{wanted}-")) for name in offered):
            minors = dict.fromkeys(".".join(name.split(".")[:2]) for name in offered)
            message = f"GKE's {channel} channel has no Kubernetes {wanted} in {location}."
            fix = f"For a new cluster, set kubernetesVersion to {listing(minors)}, or use another releaseChannel."
            self.findings.add(VERSION_NOT_OFFERED, "cluster.kubernetesVersion", message, fix)

    def _check_constraint(self, name: str, fix: str) -> None:
        reply = self.ask("orgpolicy", f"v2/projects/{self.project}/policies/{name}:getEffectivePolicy", None)
        rules = (dig(reply, "spec", "rules") or ()) if reply["name"] else ()
        if any(each.get("condition") or each.get("values") for each in rules):
            raise CloudUnreachableError("it has conditions or exceptions, which gpufleet cannot judge")
        if any(each.get("enforce") or each.get("denyAll") for each in rules):
            self.findings.add(
                POLICY_DENIES, "cluster", f"Your organization enforces {name}, which this stack breaks.", fix
            )

    def _check_spot(self, pool: GooglePoolPlan) -> None:
        kind, zones = pool.placement.type, pool.machine.zones
        cards = [{"acceleratorType": kind.accelerator, "acceleratorCount": pool.devices.count}] * kind.has_attached_gpus
        wish = {
            "size": pool.max_nodes or 1,
            "instanceProperties": {"scheduling": {"provisioningModel": "SPOT"}},
            "instanceFlexibilityPolicy": {
                "instanceSelections": {"pool": {"machineTypes": [kind.name], "guestAccelerators": cards}}
            },
            "distributionPolicy": {"targetShape": "ANY", "zones": [{"zone": f"zones/{zone}"} for zone in zones]},
        }
        reply = self.ask(
            "compute", f"compute/v1/projects/{self.project}/regions/{region_of(zones[0])}/advice/capacity", wish
        )
        if (chance := max(each["scores"].get("obtainability", 0) for each in reply["recommendations"])) <= _POOR_CHANCE:
            message = f"Google rates the chance of getting {kind.name} as spot in the pool's zones at {chance:.0%}."
            self.findings.add(SPOT_SCARCE, f"{pool.path}.spot", message, "Add zones, or a pool without spot.")
