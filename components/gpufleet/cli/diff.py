"""Show what an edit will disrupt, offline. Compares two stack files, or compares stacks with a git revision."""

import argparse
import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from gpufleet.cli import diff_reports
from gpufleet.cli.diff_reports import StackDiff
from gpufleet.cli.projects import Found, Pair, paired, stacks_below
from gpufleet.cli.revisions import copy_revision, repository_root
from gpufleet.cli.stacks import check_stack
from gpufleet.cli.terminal import UsageError, add_format_arguments, print_json
from gpufleet.plan.disruption import EFFECTS, trips, worst
from gpufleet.reports.diff.changes import Change
from gpufleet.reports.diff.target import unjudged
from gpufleet.spec.document import UnreadableError
from gpufleet.spec.extends import EXTENDS
from gpufleet.spec.stack_file import SUFFIXES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "stack",
        nargs="*",
        metavar="STACK",
        help="the old and the new stack file; or, with --against, the stacks to compare (default: all here and below)",
    )
    parser.add_argument("--against", metavar="GIT-REV", help="compare with this git revision, such as origin/main")
    add_format_arguments(parser, "markdown", "is for a pull request comment")
    parser.add_argument(
        "--fail-on",
        choices=EFFECTS[1:],
        metavar="EFFECT",
        help="exit with status 1 if a change has this effect or a worse one, or has the effect unknown or fails. "
        f"From mildest to worst: {', '.join(each for each in EFFECTS[1:] if each not in ('unknown', 'fails'))}",
    )


def run(options: argparse.Namespace) -> int:
    if not options.against and len(options.stack) != 2:
        raise UsageError(
            "give two stack files, the old one and then the new one, or give a git revision with --against"
        )
    diffs = _against(options.stack, options.against) if options.against else [_two_files(*options.stack)]
    is_one = len(diffs) == 1 and options.stack
    if options.format == "json":
        print_json(diff_reports.as_json(diffs[0]) if is_one else diff_reports.all_as_json(diffs))
    else:
        print(*(diff_reports.as_markdown if options.format == "markdown" else diff_reports.as_text)(diffs), sep="\n")
    is_stopped = options.fail_on is not None and trips(worst(each.effect for each in diffs), options.fail_on)
    # A stack with no error may still be impossible to plan, as when an environment holds its sections.
    return max([int(is_stopped), *(each.refused.status or 2 for each in diffs if each.refused)])


def _two_files(old: str, new: str) -> StackDiff:
    """Both are one stack, whatever the old file is called."""
    after = check_stack(new)
    before = check_stack(old, named=after.file.name if after.file else None)
    if before.file and after.file:
        # The old file may be a copy that lies outside the project.
        config = replace(before.file.config, project=after.file.config.project)
        before = replace(before, file=before.file._replace(config=config))
    return diff_reports.compare(before, after)


def _against(stacks: Sequence[str], revision: str) -> list[StackDiff]:
    root = repository_root()
    named = {
        stack: _from_root(Path(stack), root)
        for stack in stacks
        if Path(stack).suffix in SUFFIXES or Path(stack).is_file()
    }
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder).resolve()
        copy_revision(revision, root, copy, named.values())
        try:
            pairs = paired(*(_stacks_of(tree, named.values()) for tree in (copy, root)))
        except UnreadableError as error:
            raise UsageError(str(error).replace(f"{copy}{os.sep}", f"{revision}:")) from None
        chosen = _chosen(pairs, stacks, named, _from_root(Path(), root))
        return [_compare(old, new, revision) for old, new in chosen]


def _from_root(path: Path, root: Path) -> Path:
    """A stack file that is a link keeps its own name."""
    absolute = path.resolve() if path.is_dir() else path.parent.resolve() / path.name
    if not absolute.is_relative_to(root):
        raise UsageError(f"{path} is outside the repository")
    return absolute.relative_to(root)


def _stacks_of(tree: Path, named: Iterable[Path]) -> list[Found]:
    """A file that was named counts even if it is in no project."""
    found = {each.path: each for each in stacks_below(tree)}
    others = (Found(tree, path, path.parent, "") for path in named if path not in found and (tree / path).exists())
    return [*found.values(), *(each for each in others if not each.is_unwritten)]


def _chosen(pairs: Sequence[Pair], stacks: Sequence[str], named: Mapping[str, Path], here: Path) -> list[Pair]:
    """The named stacks, or else all those of the projects at, below or around the working folder."""
    holding = [each.folder for pair in pairs for each in pair if each and here.is_relative_to(each.folder)]
    own = max(holding, key=lambda folder: len(folder.parts), default=None)
    near = [
        pair
        for pair in pairs
        if any(each and (each.folder == own or each.folder.is_relative_to(here)) for each in pair)
    ]
    chosen = [] if stacks else near
    for stack in stacks:
        found = [
            pair
            for pair in (pairs if stack in named else near)
            if any(
                each and (each.path == named[stack] if stack in named else each.name == stack.rpartition("/")[2])
                for each in pair
            )
        ]
        if not found:
            raise UsageError(f"neither the working tree nor the revision has a gpufleet stack {stack}")
        chosen += [pair for pair in found if pair not in chosen]
    if not chosen:
        raise UsageError("there is no gpufleet stack here to compare; run diff in a project, or above it")
    # A shell's pattern cannot match a file that is gone.
    if named and all(pair in chosen for pair in near if pair[1]):
        chosen += [pair for pair in near if pair not in chosen]
    return sorted(chosen, key=lambda pair: next(each.path for each in reversed(pair) if each))


def _compare(old: Found | None, new: Found | None, revision: str) -> StackDiff:
    before = replace(check_stack(str(old.file)), name=f"{revision}:{old.path}") if old else None
    after = check_stack(os.path.relpath(new.file)) if new else None
    changes = list(_project_changes(old, new)) if old and new else []
    bases = after.file.with_its_bases[1:] if after and after.file else []
    if old and new and not all(base.path.resolve().is_relative_to(new.tree) for base in bases):
        message = "The stack extends a file outside the repository, so the revision does not have its old content."
        changes.append(unjudged(EXTENDS, message, "Keep that file in the repository."))
    return diff_reports.compare(before, after, changes)


def _project_changes(old: Found, new: Found) -> Iterator[Change]:
    if old.name != new.name:
        message = "To Pulumi this is another stack, unless you have run pulumi stack rename."
        advice = "Set cluster.name to the name that the cluster has now, and rename the stack with Pulumi."
        yield unjudged("(the stack's name)", message, advice, old.name, new.name)
    if not (old.is_in_the_tree and new.is_in_the_tree):
        message = "The file is a link to one outside the repository, so the revision does not have its old content."
        yield unjudged("(the stack)", message, "Keep the stack's file in the repository.")
    if (pins := old.pins()) != new.pins():
        message = "Another release of gpufleet deploys the stack, and diff plans both versions with the installed one."
        yield unjudged("(the release of gpufleet)", message, "Follow its steps for upgrading.", pins, new.pins())
    if old.program() != new.program():
        yield unjudged("(the program)", "The project's program or backend has changed.", "Read pulumi preview.")
