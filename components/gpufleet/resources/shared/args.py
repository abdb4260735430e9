"""The bases of arguments, and stopping a program whose arguments are wrong."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from inspect import Parameter, Signature, cleandoc
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import pulumi
from pydantic import ValidationError

from gpufleet.plan.naming import name_in_cloud
from gpufleet.planner.stack_checks import check_ignored_codes
from gpufleet.resources.shared.program_reader import reader_for
from gpufleet.rules.findings import Finding, Findings, Unplannable
from gpufleet.rules.keys import INVALID_VALUE
from gpufleet.rules.wording import plural
from gpufleet.spec.descriptions import description_of
from gpufleet.spec.key_group import KeyGroup
from gpufleet.spec.outputs import OR_OUTPUT
from gpufleet.spec.stack import IgnoreKeys
from gpufleet.spec.validation import report

if TYPE_CHECKING:
    InputText = pulumi.Input[str]
else:
    InputText = Annotated[str, OR_OUTPUT]

A = TypeVar("A")
ArgsDict = Mapping[str, Any]
"""A component's arguments as a dict, with the same names in snake case."""


def describe_arguments(model: type, descriptions: Mapping[str, str]) -> None:
    """Lists the arguments in a class's docstring, for `help()`."""
    lines = (f"    {name}: {descriptions[name]}" for name in sorted(descriptions))
    model.__doc__ = "\n".join([cleandoc(model.__doc__ or ""), "", "Args:", *lines])


class Args(KeyGroup):
    """Keys given in Python. A wrong one stops the program with findings, as it would in a stack file."""

    if not TYPE_CHECKING:

        def __init__(self, /, **keys: Any) -> None:
            try:
                super().__init__(**keys)
            except ValidationError as error:
                findings = Findings(name := type(self).__name__, reader_for(name, type(self)))
                report(type(self), error.errors(include_url=False), findings, snake_case=True)
                raise RefusalError(findings.all) from None

    @classmethod
    def __pydantic_init_subclass__(cls, **_: Any) -> None:
        for name, field in cls.model_fields.items():
            field.description = description_of(cls, name) or field.description
        describe_arguments(cls, {name: field.description or "" for name, field in cls.model_fields.items()})
        cls.__pydantic_on_complete__()

    @classmethod
    def __pydantic_on_complete__(cls) -> None:
        # pydantic's own signature has the keys as a stack file spells them.
        cls.__signature__ = Signature(
            [
                Parameter(
                    name, Parameter.KEYWORD_ONLY, default=Parameter.empty if field.is_required() else field.default
                )
                for name, field in cls.model_fields.items()
            ]
        )


class ComponentArgs(IgnoreKeys, Args):
    """The arguments of a component that checks its own part."""


def as_args(model: type[A], args: object, component: str) -> A:
    if isinstance(args, model):
        return args
    if isinstance(args, Mapping) and all(isinstance(key, str) for key in args):
        try:
            return model(**args)
        except RefusalError as refusal:
            below = len(model.__name__)
            raise RefusalError(replace(each, path=component + each.path[below:]) for each in refusal.errors) from None
    message = f"The arguments are of type {type(args).__name__}, not {model.__name__}."
    fix = f"Pass {model.__name__}(...), or a dict of its arguments."
    raise RefusalError([Finding.of(INVALID_VALUE, f"{component}.args", message, fix)])


@contextmanager
def checking(name: str, args: ComponentArgs) -> Iterator[Findings]:
    """Plan inside this block. It ends the program, before anything is registered, if planning finds an error."""
    findings = Findings(name, reader_for(name, type(args)))
    args.apply_to(findings)
    check_ignored_codes(args, findings)
    with suppress(Unplannable):
        yield findings
    announce(findings.all)


def announce(findings: Iterable[Finding], component: str = "") -> None:
    """Logs warnings and notes, and stops the program if there are errors.

    `component` is the name to add, where the findings' paths do not start with it.
    """
    errors = []
    for finding in findings:
        if finding.severity == "error":
            errors.append(finding)
        else:
            (pulumi.log.warn if finding.severity == "warning" else pulumi.log.info)(_text_of(finding, component))
    if errors:
        raise RefusalError(errors, component)


def _text_of(finding: Finding, component: str) -> str:
    return f"{finding}\n  component: {component}" if component else str(finding)


class RefusalError(pulumi.RunError):
    def __init__(self, errors: Iterable[Finding], component: str = "") -> None:
        self.errors = tuple(errors)
        texts = (_text_of(error, component) for error in self.errors)
        super().__init__("\n".join([f"gpufleet found {plural(len(self.errors), 'error')}:", *texts]))


def default_name(component: str) -> str:
    return name_in_cloud(component, pulumi.get_stack())
