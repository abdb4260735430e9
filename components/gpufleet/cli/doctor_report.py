"""Examining a cluster for `gpufleet doctor`, and printing what it finds."""

import argparse
from collections.abc import Iterable, Sequence

from gpufleet.cli.terminal import UsageError, export_of, paragraph, print_json, printable, progress, styled
from gpufleet.reports.cluster.api import ClusterUnreachableError, connected
from gpufleet.reports.cluster.objects import gpus_asked_by, namespace_of
from gpufleet.reports.cluster.snapshot import read_cluster
from gpufleet.reports.doctor.diagnosis import Diagnosis, Problem
from gpufleet.reports.doctor.examination import Examination
from gpufleet.rules.wording import plural

_MOST_NAMED = 3


def report(options: argparse.Namespace) -> int:
    """Prints the diagnosis, and returns the exit status."""
    try:
        with connected(options.kubeconfig, options.context) as api, progress() as show:
            cluster = read_cluster(api, options.namespace, show)
            if {"nodes", "pods"} <= cluster.unread.keys() - cluster.read_in_part:
                raise UsageError(
                    f"the cluster answered {cluster.unread['pods']}; try --namespace with one that you may read"
                )
            diagnosis = Diagnosis(Examination(api, cluster, show))
            problems = diagnosis.problems(options.namespace)
    except ClusterUnreachableError as error:
        raise UsageError(str(error)) from None
    not_checked = diagnosis.examination.not_checked
    if options.json:
        print_json({"problems": [each.as_json() for each in problems], "notChecked": not_checked})
    else:
        print_diagnosis(problems, not_checked)
        if options.kubeconfig and any("kubectl" in each.trouble.fix for each in problems):
            print(printable(f"Before those kubectl commands, run: {export_of(options.kubeconfig)}"), end="\n\n")
        pods = [pod for pod in cluster.pods if gpus_asked_by(pod) and options.namespace in (None, namespace_of(pod))]
        seen = f"{plural(len(diagnosis.nodes), 'GPU node')} and {plural(len(pods), 'GPU pod')}"
        found = styled(plural(len(problems), "problem"), "error") if problems else "No problem found"
        print(f"{found}{' in what could be checked' * bool(not_checked and not problems)}. Looked at {seen}.")
    return int(bool(problems))


def print_diagnosis(problems: Iterable[Problem], not_checked: Sequence[str]) -> None:
    for problem in problems:
        (first, *others), trouble = problem.objects, problem.trouble
        print(f"{styled(printable(first), 'strong')} [{trouble.code}]", paragraph(trouble.cause), sep="\n")
        for line in trouble.evidence:
            print(styled(paragraph(line, "  | "), "faint"))
        if others:
            more = f" and {len(others) - _MOST_NAMED:,} more" if others[_MOST_NAMED:] else ""
            print(paragraph(", ".join(others[:_MOST_NAMED]) + more, "  also: "))
        print(paragraph(trouble.fix, "  fix: "), end="\n\n")
    if not_checked:
        print(styled("Not checked", "warning"), *(paragraph(line, "  - ") for line in not_checked), "", sep="\n")
