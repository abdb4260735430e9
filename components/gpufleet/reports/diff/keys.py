"""Which keys differ between two parsed stacks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Any

from pydantic.alias_generators import to_camel

from gpufleet.rules.masking import MASK, masked
from gpufleet.spec.key_group import KeyGroup
from gpufleet.spec.stack import NAMED_SECTIONS, SECTIONS, Stack
from gpufleet.spec.taints import Taint
from gpufleet.spec.workload import FromClusterSecret, FromStackSecret

_WHOLE = (".mig", ".fastNetwork")
_SECTIONS = {"pool": "pools", "queue": "queues", "workload": "workloads"}


@dataclass(frozen=True)
class Edit:
    path: str
    """The key's path, with the name of a pool or workload in lower case, as in a plan."""
    old: Any
    new: Any
    steps: tuple[str, ...] = ()
    """The attributes and map keys that lead to it from a stack."""


def edits_between(old: Stack, new: Stack) -> list[Edit]:
    """The keys that differ. Adding or removing a pool, workload or volume is one edit."""
    return [edit for name in SECTIONS for edit in _between(name, (name,), _section(old, name), _section(new, name))]


def with_edit(old: Stack, new: Stack, edit: Edit) -> Stack:
    """The old stack with one of the new stack's edits."""
    name, *steps = edit.steps
    return replace(old, **{name: _taken_over(_section(old, name), _section(new, name), steps)})


def matching(edits: Iterable[Edit], keys: str) -> list[Edit]:
    """The edits at, below or above any of a disruption's keys."""
    patterns = [steps_of(key) for key in keys.split()]
    return [edit for edit in edits if any(all(map(fnmatchcase, edit.path.split("."), each)) for each in patterns)]


def steps_of(key: str) -> list[str]:
    """The steps of a disruption's key, such as `pools`, `*` and `spot` for `pool.spot`."""
    section, *rest = key.split(".")
    return [_SECTIONS[section], "*", *rest] if section in _SECTIONS else [section, *rest]


def _section(stack: Stack, name: str) -> object:
    section = getattr(stack, name)
    return {key.strip().lower(): value for key, value in section.items()} if name in NAMED_SECTIONS else section


def _taken_over(old: Any, new: Any, steps: Sequence[str]) -> Any:
    """`old`, with what `new` has at the end of these steps."""
    if not steps:
        return new
    step, *rest = steps
    if isinstance(old, KeyGroup):
        given = old.model_fields_set | {step} if rest or new.given(step) else old.model_fields_set - {step}
        return old.model_construct(
            given, **dict(old) | {step: _taken_over(getattr(old, step), getattr(new, step), rest)}
        )
    others = {key: value for key, value in old.items() if key != step}
    return others | {step: _taken_over(old.get(step), new[step], rest)} if step in new else others


def _between(path: str, steps: tuple[str, ...], old: Any, new: Any) -> Iterator[Edit]:
    if isinstance(old, KeyGroup) and type(old) is type(new):
        for name in type(old).model_fields:
            yield from _between(f"{path}.{to_camel(name)}", (*steps, name), getattr(old, name), getattr(new, name))
    elif isinstance(old, dict) and isinstance(new, dict) and not path.endswith(_WHOLE):
        for key in sorted(old.keys() | new.keys()):
            yield from _between(f"{path}.{key}", (*steps, key), old.get(key), new.get(key))
    elif old != new and (before := _as_written(old)) != (after := _as_written(new)):
        name = path.rpartition(".")[2]
        # A value that moves into a secret, or out of one, is a credential whatever it is called.
        is_secret = any(isinstance(each, FromStackSecret | FromClusterSecret) for each in (old, new))
        before, after = (
            MASK if is_secret and isinstance(each, str) else masked(each, name) for each in (before, after)
        )
        yield Edit(path, before, after, steps)


def _as_written(value: object) -> Any:
    if isinstance(value, KeyGroup):
        given = (name for name in type(value).model_fields if value.given(name))
        return {to_camel(name): _as_written(getattr(value, name)) for name in given}
    if isinstance(value, list):
        return [_as_written(item) for item in value]
    if isinstance(value, dict):
        return {key: _as_written(item) for key, item in value.items()}
    return str(value) if isinstance(value, Taint) else value
