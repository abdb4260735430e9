"""Whether a release of the GPU Operator exists, and goes with the cluster."""

from gpufleet.catalog.operators import OperatorRelease, releases, select
from gpufleet.catalog.tables import date_of
from gpufleet.findings import Findings
from gpufleet.plans import ClusterTraits
from gpufleet.text import listing
from gpufleet.versions import below, between, minor, version

_KEY = "software.operatorVersion"


def check_release(release: OperatorRelease, traits: ClusterTraits, findings: Findings, *, pinned: bool) -> None:
    best = select(None, traits.kubernetes_version, traits.openshift_version).version
    fix, name = f"Set operatorVersion: {best}.", release.version
    if version(name) > version(releases()[0].version):
        message = f"{name} is newer than the catalog, so it is taken to behave like {releases()[0].version}."
        findings.note("operator-version", _KEY, message, "Make sure that the chart has this version.")
        return
    if name in traits.broken_operators or (traits.oldest_operator and below(name, traits.oldest_operator)):
        findings.error("operator-version", _KEY, f"GPU Operator {name} does not work on this kind of cluster.", fix)
    elif name not in (known.version for known in releases()):
        _check_unlisted(name, fix, findings)
    elif pinned and release.status == "end-of-support":
        findings.warning("operator-version", _KEY, f"NVIDIA no longer supports GPU Operator {release.line}.", fix)
    advice = fix if best != name else "Move the cluster into that range, or pin a newer operator if there is one."
    if openshift := traits.openshift_version:
        _check_openshift(release, openshift, _KEY if pinned else "cluster.openshiftVersion", advice, findings)
    elif (kubernetes := traits.kubernetes_version) and not between(kubernetes, *release.kubernetes):
        message = (
            f"GPU Operator {release.line} was tested on Kubernetes {' to '.join(release.kubernetes)}, not {kubernetes}."
        )
        findings.warning("operator-untested", _KEY if pinned else "cluster.kubernetesVersion", message, advice)


def _check_unlisted(name: str, fix: str, findings: Findings) -> None:
    """A later patch of a known line may have come out, and the table does not go back to the first release."""
    same_line = [release.version for release in releases() if minor(release.version) == minor(name)]
    if same_line:
        message = f"The catalog knows this line only up to {same_line[0]}."
        findings.warning("operator-version", _KEY, message, f"Make sure that {name} exists, or use {same_line[0]}.")
    elif below(name, releases()[-1].version):
        findings.warning(
            "operator-version", _KEY, f"{name} is long out of support, and gpufleet's values may not suit it.", fix
        )
    else:
        lines = listing(dict.fromkeys(release.line for release in releases()), "and")
        findings.dated(
            "operator-version", _KEY, f"There is no GPU Operator {name}; the lines are {lines}.", fix, date_of("nvidia")
        )


def _check_openshift(release: OperatorRelease, openshift: str, key: str, fix: str, findings: Findings) -> None:
    # OLM follows a line's channel, so what counts is whether any release of the line is on offer.
    line = [known for known in releases() if known.line == release.line] or [release]
    beyond_the_table = minor(openshift) > minor(releases()[0].olm_openshift[1])
    if not beyond_the_table and not any(between(openshift, *known.olm_openshift) for known in line):
        message = (
            f"OpenShift {openshift}'s catalog does not offer GPU Operator {release.line}, "
            "so the subscription never resolves."
        )
        if between(openshift, *release.openshift):
            findings.warning("operator-not-offered", key, message.replace("does not", "may not"), fix)
        else:
            findings.dated("operator-not-offered", key, message, fix, date_of("nvidia"))
    elif not between(openshift, *release.openshift):
        message = (
            f"GPU Operator {release.line} was tested on OpenShift {' to '.join(release.openshift)}, not {openshift}."
        )
        findings.warning("operator-untested", key, message, fix)
