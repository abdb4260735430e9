"""Check a stack, then run gpufleet's Pulumi program against mocks and show every resource."""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from gpufleet.cli import machine_reports, text_report
from gpufleet.cli.rules import OWN_PROGRAM
from gpufleet.cli.stacks import Checked, add_stack_argument, check_stack, optional_packages
from gpufleet.cli.terminal import UsageError, add_format_arguments, print_json, printable, styled
from gpufleet.plan.trees import Json
from gpufleet.rules.findings import Finding
from gpufleet.rules.masking import masked
from gpufleet.spec.stack import NAMESPACE
from gpufleet.spec.stack_file import as_config_text, own_program

if TYPE_CHECKING:
    from gpufleet.resources.shared.simulation import Resource


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stack_argument(parser)
    add_format_arguments(parser, "markdown", "is for a pull request comment")


def run(options: argparse.Namespace) -> int:
    checked = _with_note_on_own_program(check_stack(options.stack))
    checked, resources = _simulated(checked)
    if options.format == "json":
        print_json({"stacks": [machine_reports.as_json(checked) | {"resources": [_as_json(r) for r in resources]}]})
        if not checked.file:
            text_report.print_findings(checked)
    elif options.format == "markdown":
        print(*machine_reports.as_markdown(checked), sep="\n")
        if resources:
            tree = "\n".join(f"    {name}  {kind}" for name, kind in _tree(resources))
            print(f"\n<details><summary>{len(resources)} resources</summary>\n\n{tree}\n\n</details>")
    else:
        text_report.print_report(checked)
        rows = list(_tree(resources))
        if rows:
            width = max(len(name) for name, _ in rows)
            print(
                "",
                styled("Resources", "strong"),
                *(f"  {name:<{width}}  {styled(kind, 'faint')}" for name, kind in rows),
                sep="\n",
            )
    return checked.status


def _with_note_on_own_program(checked: Checked) -> Checked:
    if not (checked.file and (program := own_program(checked.file.path))):
        return checked
    message = f"The project has its own {program.name}, which plan does not run. Only gpufleet's resources are shown."
    note = Finding.of(OWN_PROGRAM, "", message, "See the whole program's resources with: pulumi preview")
    return replace(checked, verdict=replace(checked.verdict, findings=(*checked.verdict.findings, note)))


def _simulated(checked: Checked) -> "tuple[Checked, list[Resource]]":
    """The program knows the SDKs, and so can refuse what planning has accepted."""
    if not checked.verdict.plan:
        return checked, []

    from gpufleet.resources.shared.args import RefusalError
    from gpufleet.resources.shared.simulation import ProgramError

    try:
        return checked, resources_of(checked)
    except RefusalError as refusal:
        findings = (*refusal.errors, *checked.verdict.findings)
        return replace(checked, verdict=replace(checked.verdict, findings=findings)), []
    except ProgramError as error:
        raise UsageError(str(error)) from None


def resources_of(checked: Checked) -> "list[Resource]":
    if not (checked.file and (plan := checked.verdict.plan)):
        return []
    from gpufleet import program
    from gpufleet.resources.shared import simulation

    config = checked.file.config
    secrets = {*config.secret_keys, *plan.secrets}
    values = {key: as_config_text(value) for key, value in config.values.items()} | dict.fromkeys(secrets, "fake")
    everything = {**checked.file.provider_config, **{f"{NAMESPACE}:{key}": value for key, value in values.items()}}
    with optional_packages():
        return simulation.simulate(
            program.main, checked.file.name, everything, [f"{NAMESPACE}:{key}" for key in secrets], [plan.platform]
        )


def _tree(resources: "list[Resource]") -> Iterator[tuple[str, str]]:
    depths = {"": -1}
    for resource in resources:
        depth = depths[resource.name] = depths[resource.parent] + 1
        yield "  " * depth + printable(resource.name.removeprefix(f"{resource.parent}.")), resource.type


def _as_json(resource: "Resource") -> Json:
    return {
        "type": resource.type,
        "name": resource.name,
        "parent": resource.parent,
        "dependsOn": list(resource.depends_on),
        "provider": resource.provider,
        "options": resource.options,
        "inputs": masked(resource.inputs),
    }
