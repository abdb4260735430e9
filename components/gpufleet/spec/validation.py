"""Turning pydantic's complaints into findings."""

from collections.abc import Container, Iterator, Mapping
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin

from pydantic import ValidationError
from pydantic.alias_generators import to_camel
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from gpufleet.rules.findings import Findings
from gpufleet.rules.keys import INVALID_VALUE, MISSING_KEY, OUTPUT_NOT_ALLOWED, OVER_LIMIT, UNKNOWN_KEY
from gpufleet.rules.marks import key_name
from gpufleet.rules.rule import Rule
from gpufleet.rules.wording import choose_from, listing, near, shown
from gpufleet.spec.descriptions import description_of
from gpufleet.spec.key_group import KeyGroup, path_of
from gpufleet.spec.outputs import is_output
from gpufleet.spec.values import InvalidValueError, needs_plain_value

K = TypeVar("K", bound=KeyGroup)

_MOST_FINDINGS = 20
_EXPECTED = {
    "bool": "true or false",
    "dict": "a map of keys",
    "float": "a number",
    "int": "a whole number",
    "list": "a list",
    "model": "a map of keys",
    "string": "text",
}


def validate(
    model: type[K],
    written: Any,
    findings: Findings,
    *,
    dispensable: Container[str],
    snake_case: bool,
    elsewhere: Container[str] = (),
) -> K | None:
    """The model, or None if too little of it can be read.

    After a misspelt key it goes on with the key that was meant, and it goes on without the `dispensable` keys whose
    values were refused, so that the checks that follow can still have their say. It does not suggest the keys that are
    for `elsewhere`, which are those of other platforms.
    """
    try:
        return model.model_validate(written, by_name=snake_case)
    except ValidationError as error:
        problems = error.errors(include_url=False)
    report(model, problems, findings, snake_case=snake_case, elsewhere=elsewhere)
    if not isinstance(written, Mapping) or len(problems) > _MOST_FINDINGS:
        return None
    repaired = dict(written)
    for problem in problems:
        key = str(problem["loc"][0])
        if problem["type"] == "extra_forbidden" and len(problem["loc"]) == 1:
            value = repaired.pop(key)
            if meant := _meant(key, model):
                repaired.setdefault(meant, value)
        elif key in dispensable and (problem["type"] != "missing" or len(problem["loc"]) > 1):
            repaired.pop(key, None)
            findings.mark_unreadable(key)
    try:
        return model.model_validate(repaired, by_name=snake_case)
    except ValidationError:
        return None


def report(
    model: type[KeyGroup],
    problems: list[ErrorDetails],
    findings: Findings,
    *,
    snake_case: bool,
    elsewhere: Container[str] = (),
) -> None:
    problems = problems[:_MOST_FINDINGS]
    misspelt = {
        (*problem["loc"][:-1], _meant(str(problem["loc"][-1]), _locate(model, problem["loc"])[0]))
        for problem in problems
        if problem["type"] == "extra_forbidden"
    }
    for problem in problems:
        location, (inner, about) = problem["loc"], _locate(model, problem["loc"])
        path = path_of(key for key in location if key != "[key]")
        # Where a key may be spelt either way, pydantic calls one of them extra only if it has both.
        if snake_case and problem["type"] == "extra_forbidden" and location[-1] in inner.model_fields:
            other = to_camel(str(location[-1]))
            findings.add(UNKNOWN_KEY, path, f"{location[-1]} is also given as {other}.", f"Remove {other}.")
        elif problem["type"] != "missing" or location not in misspelt:
            rule, message, fix = _describe(problem, inner, about, elsewhere if len(location) == 1 else ())
            findings.add(rule, path, message, fix)


@cache
def keys_of(model: type[KeyGroup]) -> dict[str, FieldInfo]:
    return {to_camel(name): field for name, field in model.model_fields.items()}


def models_in(annotation: Any) -> Iterator[type[KeyGroup]]:
    if isinstance(annotation, type) and issubclass(annotation, KeyGroup):
        yield annotation
    for argument in get_args(annotation):
        yield from models_in(argument)


def choices_in(annotation: Any) -> Iterator[str]:
    for argument in get_args(annotation):
        yield from [argument] if get_origin(annotation) is Literal else choices_in(argument)


def _locate(model: type[KeyGroup], location: tuple[int | str, ...]) -> tuple[type[KeyGroup], str]:
    """The innermost model on the way to a value, and the description of the last key passed."""
    about = ""
    for position, key in enumerate(location, 1):
        for name, field in model.model_fields.items():
            if key in (name, to_camel(name)):
                about = _described(model, name)
                model = next(models_in(field.annotation), model) if position < len(location) else model
                break
    return model, about


def _described(model: type[KeyGroup], name: str) -> str:
    """A key's description, for a message. It has other keys and values in backticks."""
    parts = description_of(model, name).split("`")
    return "".join(key_name(part) if part in keys_of(model) else part for part in parts)


def _meant(key: str, model: type[KeyGroup]) -> str | None:
    return next(iter(near(key.strip().replace("_", "").replace("-", ""), keys_of(model), 1, 0.75)), None)


def _describe(
    problem: ErrorDetails, model: type[KeyGroup], about: str, elsewhere: Container[str]
) -> tuple[Rule, str, str]:
    kind, value, context = problem["type"], problem["input"], problem.get("ctx", {})
    key = str(problem["loc"][-1]) if problem["loc"] else ""
    if isinstance(cause := context.get("error"), InvalidValueError):
        return cause.rule, str(cause), cause.fix
    if kind == "extra_forbidden":
        meant = _meant(key, model)
        offered = sorted(to_camel(name) for name in model.model_fields if name not in elsewhere)
        fix = (
            f"Did you mean {key_name(meant)}?"
            if meant
            else f"The keys here are {listing(map(key_name, offered), 'and')}."
        )
        if "overrides" in offered:
            fix += " For a setting that gpufleet has no key for, use overrides."
        return UNKNOWN_KEY, f"{shown(key)} is not a key here.", fix
    if kind == "missing":
        return MISSING_KEY, f"{key_name(key)} is missing.", f"Add {key_name(key)}. {about}"
    if is_output(value):
        return OUTPUT_NOT_ALLOWED, str(refusal := needs_plain_value()), refusal.fix
    if kind == "literal_error":
        key = next(step for step in reversed(problem["loc"]) if isinstance(step, str))
        choices = list(choices_in((keys_of(model) | model.model_fields)[key].annotation))
        return INVALID_VALUE, f"{shown(value)} is not one of {listing(choices)}.", choose_from(str(value), choices)
    if kind == "less_than_equal":
        return OVER_LIMIT, f"{shown(value)} is far too large.", f"Use a smaller number. {about}"
    if kind == "greater_than_equal":
        return INVALID_VALUE, f"{shown(value)} is below zero.", f"Use a positive number. {about}"
    expected = _EXPECTED.get(kind.split("_")[0], "a plain value")
    seen = shown(value) if isinstance(value, str | int | float | list | dict | None) else f"A {type(value).__name__}"
    return INVALID_VALUE, f"{seen} is not {expected}.", f"Write {expected}. {about}".strip()
