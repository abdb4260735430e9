"""Who reaches a GKE cluster's API, and what its nodes may pull."""

import re
from collections.abc import Sequence
from ipaddress import IPv4Network

from gpufleet.plan.cluster import PeopleAccess, PullAccess
from gpufleet.planner.requests import ClusterRequest
from gpufleet.platforms.gke.keys import GkeEndpoint
from gpufleet.platforms.gke.plan import Repository
from gpufleet.platforms.shared.admin_ranges import check_admin_ranges
from gpufleet.platforms.shared.cloud_settings import note_private_endpoint, warn_of_public_endpoint
from gpufleet.platforms.shared.rules.clusters import INVALID_VALUE_FOR_CLOUD
from gpufleet.rules.keys import SETTINGS_CONFLICT
from gpufleet.rules.marks import setting
from gpufleet.rules.wording import listing, shown

_REPOSITORY = (
    r"(?:https://)?(?P<location>[a-z0-9-]+)-docker\.pkg\.dev/(?P<project>[a-z0-9.:-]+)/(?P<name>[a-z0-9._-]+)/?",
    r"projects/(?P<project>[a-z0-9.:-]+)/locations/(?P<location>[a-z0-9-]+)/repositories/(?P<name>[a-z0-9._-]+)",
)


def plan_endpoint(request: ClusterRequest) -> GkeEndpoint | None:
    """Chooses how the API is reached. None leaves the cluster's endpoints as GKE creates them."""
    spec = request.spec
    endpoint = spec.gke.endpoint
    if not endpoint and spec.profile == "production" and request.is_new:
        # No list of addresses guards the DNS endpoint. But private ranges alone would admit nobody at a public one.
        endpoint = "public" if any(IPv4Network(cidr).is_global for cidr in spec.admin_cidrs) else "dns"
    if endpoint == "private":
        note_private_endpoint(request, "gke.endpoint")
        if request.is_new and not spec.is_on(spec.gke.private_nodes):
            message = "GKE allows a cluster to have only a private endpoint if its nodes are private too."
            request.findings.add(
                SETTINGS_CONFLICT, "gke.endpoint", message, f"Set {setting('gke.privateNodes', True)}."
            )
        if public := [cidr for cidr in spec.admin_cidrs if IPv4Network(cidr).is_global]:
            message = f"A private endpoint never sees a caller from {listing(public)}, and GKE refuses such a range."
            request.findings.add(
                SETTINGS_CONFLICT, "adminCidrs", message, "List only private ranges of your own network."
            )
    elif endpoint == "dns":
        check_admin_ranges(request, most=50, is_only_way_in=False)
    else:
        check_admin_ranges(request, most=50, has_private_endpoint=True)
        warn_of_public_endpoint(request, setting("gke.endpoint", "dns"))
    return endpoint


def plan_repositories(request: ClusterRequest) -> tuple[Repository, ...]:
    repositories = []
    for position, written in enumerate(request.spec.registries):
        if parts := next(filter(None, (re.fullmatch(pattern, written) for pattern in _REPOSITORY)), None):
            repositories.append(Repository(**parts.groupdict()))
        else:
            message = f"{shown(written)} is not a repository of Artifact Registry."
            fix = "Write a repository such as us-central1-docker.pkg.dev/my-project/images, without an image's name."
            request.findings.add(INVALID_VALUE_FOR_CLOUD, f"registries[{position}]", message, fix)
    return tuple(dict.fromkeys(repositories))


def pull_access(repositories: Sequence[Repository]) -> PullAccess | None:
    """The repositories that nodes may pull from. None without a list: they may then pull from the whole project."""
    granted = tuple(f"{each.location}-docker.pkg.dev/{each.project}/{each.name}/" for each in repositories)
    return PullAccess(host_ending="-docker.pkg.dev", granted=granted) if granted else None


def people_access(request: ClusterRequest) -> PeopleAccess:
    spec = request.spec
    has_groups = spec.gke.security_group or "authenticatorGroupsConfig" in spec.overrides or not request.is_new
    return PeopleAccess(
        advice="Give each member the role container.clusterViewer in the project.",
        needed_for_groups=None if has_groups else ("cluster.gke.securityGroup", "gke-security-groups@<your domain>"),
        group_pattern=r"[^@\s]+@[^@\s]+",
        group_spelling="Give the group's email address.",
    )
