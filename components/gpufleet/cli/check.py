"""Check stacks for mistakes offline, and show what each pool offers and costs."""

import argparse
import os
from pathlib import Path

from gpufleet.cli import machine_reports, text_report
from gpufleet.cli.catalog_age import warn_if_old
from gpufleet.cli.projects import stacks_below
from gpufleet.cli.stacks import add_stack_argument, check_stack
from gpufleet.cli.terminal import UsageError, add_format_arguments, complain, print_json, printable, styled
from gpufleet.spec.document import UnreadableError
from gpufleet.spec.stack_file import project_above


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stack_argument(parser, "*", default="those of this project, and of all below it")
    add_format_arguments(parser, "github", "prints annotations for a pull request in GitHub Actions")
    parser.add_argument(
        "--live",
        action="store_true",
        help="also ask your cloud account, the registries and the model hub what would fail a first pulumi up",
    )


def run(options: argparse.Namespace) -> int:
    warn_if_old()
    status, documents, stacks = 0, [], options.stack or _all_stacks()
    for position, stack in enumerate(stacks):
        checked = check_stack(stack, live=options.live)
        status = max(status, checked.status)
        if options.format == "github":
            summary = f"gpufleet: {printable(checked.name)}: {text_report.summary(checked.verdict)}"
            print(*machine_reports.as_annotations(checked), summary, sep="\n")
        elif not checked.file:
            complain(text_report.why_unreadable(checked))
        elif options.format == "text":
            if len(stacks) > 1:
                print("\n" * bool(position) + styled(f"==> {printable(checked.name)} <==", "strong"))
            print(text_report.as_text(checked))
        if options.format == "json":
            documents.append(machine_reports.as_json(checked))
    if options.format == "json":
        print_json({"stacks": documents})
    return status


def _all_stacks() -> list[str]:
    try:
        project, _ = project_above(Path.cwd())
        # A project's stack folder may be anywhere.
        found = stacks_below(Path(project.anchor), project)
    except UnreadableError as error:
        raise UsageError(str(error)) from None
    if not found:
        raise UsageError("there is no gpufleet stack here to check; name one, or run check in a project or above it")
    return [os.path.relpath(each.file) for each in found]
