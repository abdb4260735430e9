"""Show what an edit will disrupt, offline. Compares two stack files, or compares stacks with a git revision."""

import argparse
import os
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from gpufleet.cli import diff_reports
from gpufleet.cli.revisions import revision, stacks_in
from gpufleet.cli.stacks import Checked, check_stack
from gpufleet.cli.terminal import UsageError, print_json
from gpufleet.planner.disruption import EFFECTS, worst
from gpufleet.spec import stack_file
from gpufleet.spec.document import UnreadableError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "stack",
        nargs="*",
        metavar="STACK",
        help="the old and the new stack file; or, with --against, the stacks to compare (default: all in the project)",
    )
    parser.add_argument("--against", metavar="GIT-REV", help="compare with this git revision, such as origin/main")
    parser.add_argument(
        "--format",
        choices=("text", "json", "markdown"),
        default="text",
        help="the output format; markdown is for a pull request comment (default: text)",
    )
    parser.add_argument("--json", dest="format", action="store_const", const="json", help="the same as --format json")
    parser.add_argument(
        "--fail-on",
        choices=EFFECTS[1:],
        metavar="EFFECT",
        help=f"exit with status 1 if a change has this effect or a worse one. From mildest to worst: "
        f"{', '.join(EFFECTS[1:])}",
    )


def run(options: argparse.Namespace) -> int:
    if not options.against and len(options.stack) != 2:
        raise UsageError(
            "give two stack files, the old one and then the new one, or give a git revision with --against"
        )
    pairs = _against(options.stack, options.against) if options.against else [_two_files(*options.stack)]
    diffs = [diff_reports.compare(old, new) for old, new in pairs]
    is_one = len(diffs) == 1 and options.stack
    if options.format == "json":
        print_json(diff_reports.as_json(diffs[0]) if is_one else diff_reports.all_as_json(diffs))
    else:
        print(*(diff_reports.as_markdown if options.format == "markdown" else diff_reports.as_text)(diffs), sep="\n")
    effect = worst(each.effect for each in diffs)
    fails = options.fail_on is not None and EFFECTS.index(effect) >= EFFECTS.index(options.fail_on)
    return max([int(fails), *(each.refused.status for each in diffs if each.refused)])


def _two_files(old: str, new: str) -> tuple[Checked, Checked]:
    """Both are one stack, whatever the old file is called."""
    after = check_stack(new)
    return check_stack(old, named=after.file.name if after.file else None), after


def _against(stacks: Sequence[str], name: str) -> list[tuple[Checked | None, Checked | None]]:
    try:
        folder = Path(os.path.relpath(stack_file.stack_folder()))
    except UnreadableError as error:
        raise UsageError(str(error)) from None
    with tempfile.TemporaryDirectory() as copy:
        old = revision(name, Path(copy), map(Path, stacks))
        known = stacks_in(folder, old)
        paths = list(dict.fromkeys(_path_of(stack, known) for stack in stacks)) or known
        # A shell's pattern cannot match a file that is gone.
        if len(paths) > 1 and {path.resolve() for path in known if path.exists()} <= {path.resolve() for path in paths}:
            paths += [path for path in known if not path.exists() and path not in paths]
        pairs = []
        for path in paths:
            before = replace(check_stack(str(file)), name=f"{name}:{path}") if (file := old.file(path)) else None
            pairs.append((before, check_stack(str(path)) if path.exists() or not before else None))
    return pairs


def _path_of(stack: str, known: Sequence[Path]) -> Path:
    named = (path for path in known if path.stem == f"Pulumi.{stack.rpartition('/')[2]}")
    return Path(stack) if Path(stack).is_file() else next(named, Path(stack))
