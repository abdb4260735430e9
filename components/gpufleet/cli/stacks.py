"""Reading and planning the stack that a command was given."""

import argparse
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from gpufleet.cli.rules import LIVE_WITHOUT_CLOUD, SETTING_NOT_INHERITED, UNQUOTED_VALUE_RESPELT, UNREADABLE_FILE
from gpufleet.cli.terminal import UsageError
from gpufleet.plan.naming import name_in_cloud
from gpufleet.plan.stack import Plan, Verdict
from gpufleet.planner.stack import plan_parsed
from gpufleet.planner.stack_checks import keys_of_other_platforms
from gpufleet.platforms import registry
from gpufleet.rules.findings import Finding, Findings, errors_in
from gpufleet.rules.reader import Reader
from gpufleet.rules.rule import SEVERITIES
from gpufleet.rules.wording import shown
from gpufleet.spec import stack_file
from gpufleet.spec.document import UnreadableError
from gpufleet.spec.extends import EXTENDS
from gpufleet.spec.parse import parse_stack
from gpufleet.spec.rules import MISSING_KEY_ENVIRONMENT, NOT_FILLED_IN
from gpufleet.spec.stack import NAMESPACE
from gpufleet.spec.stack_file import StackFile

_READ_AS_TEXT = (".env.", ".labels.", ".command[", ".taints[")


@dataclass(frozen=True)
class Checked:
    name: str
    """The file, as it is shown."""
    verdict: Verdict
    file: StackFile | None = None
    """None if it could not be read. The one finding then says why."""
    line: int | None = None

    @property
    def status(self) -> int:
        return 2 if not self.file else 1 if errors_in(self.verdict.findings) else 0

    def file_and_line_of(self, path: str) -> tuple[str, int | None]:
        if not self.file:
            return self.name, self.line
        file, line = self.file.place_of(path)
        # The stack's name may be that of a revision's file, or of one that is yet to be written.
        from_the_stack = os.path.relpath(file, self.file.path.parent)
        own = file == self.file.path
        return self.name if own else os.path.normpath(Path(self.name).parent / from_the_stack), line

    def place_of(self, path: str) -> str:
        file, line = self.file_and_line_of(path)
        return f"{file}:{line}" if line else file


def add_stack_argument(parser: argparse.ArgumentParser, nargs: str | None = None, default: str = "") -> None:
    parser.add_argument(
        "stack",
        nargs=nargs,
        metavar="STACK",
        help="the path of a stack file, or the name of a stack in this project, such as dev"
        + (f" (default: {default})" if default else ""),
    )


def check_stack(stack: str, *, live: bool = False, named: str | None = None) -> Checked:
    """`named` is the stack's name, if it is not the one in its file's."""
    name = stack
    try:
        path = stack_file.locate(stack)
        name = stack if str(path) == stack.removeprefix("./") else str(path)
        file = stack_file.read(path)
    except UnreadableError as error:
        finding = Finding.of(UNREADABLE_FILE, "", error.problem, error.fix)
        return Checked(name, Verdict((finding,), None), line=error.line)
    findings = Findings(reader=Reader(file.config.project))
    parsed = parse_stack(file.config, findings, keys_of_other_platforms)
    if live:
        from gpufleet.reports.live.model_hub import with_configs_from_the_hub

        parsed = with_configs_from_the_hub(parsed, findings)
    verdict = plan_parsed(parsed, name_in_cloud(NAMESPACE, named or file.name), findings, deploying=False)
    _check_spellings(file, findings)
    _check_filled_in(file, findings)
    _check_settings_of_bases(file, findings)
    if live and verdict.draft:
        with optional_packages():
            _check_account(verdict.draft, file.provider_config, findings)
    in_order = sorted(
        findings.all, key=lambda found: (SEVERITIES.index(found.severity), file.place_of(found.path)[1] or 0)
    )
    verdict = replace(verdict, findings=tuple(in_order))
    return Checked(name, _allowing_for_the_environment(verdict) if file.environment else verdict, file)


def _check_account(plan: Plan, settings: Mapping[str, str], findings: Findings) -> None:
    """Asks the user's own cloud account, and the registries."""
    from gpufleet.reports.live.registries import check_published

    if live := registry.optional_module(plan.platform, "live"):
        live.check(plan.cluster, plan.pools, settings, findings)
    else:
        message = f"Platform {plan.platform} has no cloud account, so --live asks only registries and model hubs."
        findings.add(LIVE_WITHOUT_CLOUD, "cluster.platform", message, "Run gpufleet doctor to check the cluster.")
    check_published(plan, findings)


def _allowing_for_the_environment(verdict: Verdict) -> Verdict:
    """Pulumi merges an environment into each section, key by key, so what the file lacks may be there."""
    lacking = [
        each for each in errors_in(verdict.findings) if each.code in ("missing-key", "unknown-pool", "unknown-queue")
    ]
    if not lacking:
        return verdict
    remark = "The stack's Pulumi ESC environment may supply that, and cannot be opened offline."
    doubts = (
        Finding.of(
            MISSING_KEY_ENVIRONMENT,
            each.path,
            f"{each.message} {remark}",
            f"pulumi preview checks the whole stack. Or: {each.fix}",
        )
        for each in lacking
    )
    return replace(verdict, findings=(*(each for each in verdict.findings if each not in lacking), *doubts), draft=None)


def _check_filled_in(file: StackFile, findings: Findings) -> None:
    for each in file.with_its_bases:
        for line in each.unfilled:
            path = next((path for path, own in each.lines.items() if own == line), None)
            if path and file.place_of(path)[0] == each.path:
                fix = "Write your own value, and remove the comment."
                findings.add(NOT_FILLED_IN, path, "This line still says REPLACE.", fix)


def _check_settings_of_bases(file: StackFile, findings: Findings) -> None:
    settings = {key for base in file.with_its_bases[1:] for key in base.provider_config}
    for key in sorted(settings - file.provider_config.keys() - file.ciphertexts.keys()):
        message = f"The base sets {key}, but Pulumi reads such a setting only from the stack's own file."
        findings.add(SETTING_NOT_INHERITED, EXTENDS, message, "Set it in this file too, or for all in Pulumi.yaml.")


def _check_spellings(file: StackFile, findings: Findings) -> None:
    """Only the file shows these: the program is handed what Pulumi made of them."""
    for path, (written, read) in file.respelt.items():
        octal = written[0] == "0" and written.isdigit() and written.lstrip("0") != read
        is_number = read not in ("", "true", "false")
        # Helm takes true and null as what they are.
        if octal or any(part in path for part in _READ_AS_TEXT) or (is_number and ".values." in path):
            message = f"Pulumi reads {written} as {f'the number {read}' if is_number else read or 'empty text'}."
            fix = f"Write {shown(written)} to keep it as text, or {read or shown(read)} if you meant that."
            findings.add(UNQUOTED_VALUE_RESPELT, path, message, fix)


@contextmanager
def optional_packages() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        if hint := registry.install_hint(error.name):
            raise UsageError(hint) from None
        raise
