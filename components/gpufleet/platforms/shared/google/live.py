"""Asking a Google Cloud project about accelerators, machine types and quota. Every call only reads."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import google.auth
from google.api_core.exceptions import GoogleAPIError
from google.auth.exceptions import GoogleAuthError
from google.auth.transport.requests import AuthorizedSession
from google.cloud import compute_v1
from google.oauth2.credentials import Credentials

from gpufleet.plan.cluster import ClusterPlan
from gpufleet.plan.trees import Json, dig
from gpufleet.platforms.shared.google.catalog import region_of
from gpufleet.platforms.shared.google.plan import GooglePoolPlan
from gpufleet.platforms.shared.google.preflight import Needs, Preflight
from gpufleet.platforms.shared.rules.availability import NOT_AVAILABLE
from gpufleet.reports.live.asking import TIMEOUT_SECONDS, CloudUnreachableError, unknown_on_failure, unreachable_on
from gpufleet.reports.live.quotas import Allowance, check_quotas
from gpufleet.rules.findings import Findings
from gpufleet.rules.nodes import LIVE_UNKNOWN
from gpufleet.rules.wording import listing

_SDK_ERRORS = (GoogleAPIError, GoogleAuthError, OSError, ValueError)
_SCOPES = ["https://www.googleapis.com/auth/cloud-platform"]


@dataclass(frozen=True)
class Project:
    id: str
    credentials: Any
    client_options: Mapping[str, str] = field(default_factory=dict)
    timeout: float = TIMEOUT_SECONDS

    def accelerators(self) -> tuple[dict[str, dict[str, int]], set[str]]:
        """For each zone, the most cards of each type in a VM; and the zones that did not answer."""
        zones: dict[str, dict[str, int]] = {}
        silent: set[str] = set()
        with unreachable_on(_SDK_ERRORS):
            for page in self._call(compute_v1.AcceleratorTypesClient, "aggregated_list").pages:
                silent |= {scope.rpartition("/")[2] for scope in page.unreachables}
                for scope, listed in page.items.items():
                    living = (
                        kind
                        for kind in listed.accelerator_types
                        if kind.deprecated.state not in ("OBSOLETE", "DELETED")
                    )
                    zones.setdefault(scope.removeprefix("zones/"), {}).update(
                        {k.name: k.maximum_cards_per_instance for k in living}
                    )
        return zones, silent

    def machine_types(self, zone: str) -> dict[str, Any]:
        with unreachable_on(_SDK_ERRORS):
            return {machine.name: machine for machine in self._call(compute_v1.MachineTypesClient, "list", zone=zone)}

    def allowances(self, region: str) -> dict[str, Allowance]:
        with unreachable_on(_SDK_ERRORS):
            quotas = [
                *self._call(compute_v1.ProjectsClient, "get").quotas,
                *self._call(compute_v1.RegionsClient, "get", region=region).quotas,
            ]
        # A negative limit means that there is none.
        return {
            quota.metric: Allowance(int(quota.limit) if quota.limit >= 0 else 10**9, int(quota.usage))
            for quota in quotas
        }

    def ask(self, api: str, path: str, body: Json | None) -> Json:
        """A call of an API for which gpufleet installs no client, with the same login."""
        address = f"{self.client_options.get('api_endpoint') or f'https://{api}.googleapis.com'}/{path}"
        session: Any = AuthorizedSession(self.credentials, max_refresh_attempts=0)  # type: ignore[no-untyped-call]
        with unreachable_on(_SDK_ERRORS), session:
            reply = session.request("GET" if body is None else "POST", address, json=body, timeout=self.timeout)
            if not reply.ok:
                raise CloudUnreachableError(
                    f"{reply.status_code} {dig(reply.json(), 'error', 'message')}".partition("\n")[0][:200]
                )
            return dict(reply.json())

    def _call(self, client: Any, method: str, **request: Any) -> Any:
        connected = client(credentials=self.credentials, client_options=dict(self.client_options))
        return getattr(connected, method)(request={"project": self.id, **request}, timeout=self.timeout, retry=None)


def check_project(
    cluster: ClusterPlan, pools: Sequence[GooglePoolPlan], needs: Needs, settings: Mapping[str, str], findings: Findings
) -> None:
    with unknown_on_failure("Google Cloud", findings):
        project = connect(settings)
        Preflight(project.ask, project.id, needs, findings).run(pools)
        with unknown_on_failure("Google's list of accelerators", findings):
            _check_zones(project, pools, findings)
        for region in {region_of(pool.machine.zones[0]) for pool in pools}:
            check_quotas(cluster, pools, project.allowances(region), region, findings)


def connect(settings: Mapping[str, str]) -> Project:
    """The project and its credentials, from the same settings as Pulumi's provider."""
    names = ("GOOGLE_PROJECT", "GOOGLE_CLOUD_PROJECT", "GCLOUD_PROJECT", "CLOUDSDK_CORE_PROJECT")
    project = settings.get("gcp:project") or next(filter(None, map(os.environ.get, names)), None)
    if not project:
        raise CloudUnreachableError("no project is named in gcp:project or GOOGLE_PROJECT")
    with unreachable_on(_SDK_ERRORS):
        return Project(project, _credentials())


def _credentials() -> Any:
    auth: Any = google.auth
    if token := os.environ.get("GOOGLE_OAUTH_ACCESS_TOKEN"):
        return Credentials(token)  # type: ignore[no-untyped-call]
    if key := os.environ.get("GOOGLE_CREDENTIALS"):
        text = key if key.lstrip().startswith("{") else Path(key).read_text(encoding="utf-8")
        return auth.load_credentials_from_dict(json.loads(text), _SCOPES)[0]
    return auth.default(_SCOPES)[0]


def _check_zones(project: Project, pools: Sequence[GooglePoolPlan], findings: Findings) -> None:
    offered, silent = project.accelerators()
    machines: dict[str, dict[str, Any]] = {}
    for pool in pools:
        kind = pool.placement.type
        for zone in pool.machine.zones:
            having = sorted(other for other, cards in offered.items() if kind.accelerator in cards and other != zone)
            nearby = [other for other in having if region_of(other) == region_of(zone)] or having
            fix = (
                f"The project can use that GPU in {listing(nearby[:4], 'and')}."
                if having
                else "Choose another machine."
            )
            if zone in silent:
                findings.add(
                    LIVE_UNKNOWN,
                    pool.path,
                    f"Google gave no answer for {zone}, so availability there is unknown.",
                    "Try again later.",
                )
            elif pool.has_gpus and kind.accelerator not in offered.get(zone, {}):
                findings.add(
                    NOT_AVAILABLE,
                    pool.path,
                    f"Google does not offer {kind.accelerator} to this project in {zone}.",
                    fix,
                )
            elif "custom-" not in kind.name:
                machines[zone] = machines.get(zone) or project.machine_types(zone)
                if kind.name not in machines[zone]:
                    findings.add(
                        NOT_AVAILABLE, pool.path, f"Google does not offer {kind.name} to this project in {zone}.", fix
                    )
