"""Running a Pulumi program under the mock runtime, to see what it would register. No engine, provider or network."""

import asyncio
import contextvars
import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import pulumi
from google.protobuf.json_format import MessageToDict
from pulumi.runtime import rpc, settings, stack
from pulumi.runtime.mocks import MockMonitor

from gpufleet.platforms import registry
from gpufleet.resources.shared.cloud_mocks import CloudMocks

MASK = "[secret]"
ProgramError = pulumi.RunError
"""How a program stops with a message for its user."""

_OPTIONS = (
    "protect",
    "retainOnDelete",
    "deleteBeforeReplace",
    "ignoreChanges",
    "replaceOnChanges",
    "additionalSecretOutputs",
    "customTimeouts",
    "deletedWith",
)


@dataclass(frozen=True)
class Resource:
    type: str
    name: str
    parent: str
    depends_on: tuple[str, ...]
    provider: str
    inputs: dict[str, Any]
    options: dict[str, Any]


def simulate(
    program: Callable[[], object],
    stack_name: str = "stack",
    config: Mapping[str, str] | None = None,
    secret_keys: Sequence[str] = (),
    platforms: Sequence[str] = registry.NAMES,
) -> list[Resource]:
    """Each resource after its parent, and after those of its siblings that it waits for."""
    monitor = _Recorder(CloudMocks(platforms))
    silent = logging.Logger("pulumi", logging.CRITICAL)

    async def start() -> None:
        program()
        # Lets the requests start. If it finds none, the SDK waits for the outputs instead, in quadratic time.
        await asyncio.sleep(0)

    async def run() -> None:
        settings.reset_options()
        pulumi.runtime.set_mocks(monitor.mocks, "gpufleet", stack_name, preview=False, logger=silent, monitor=monitor)
        pulumi.runtime.set_all_config(dict(config or {}), list(secret_keys))
        await stack.run_pulumi_func(start)

    contextvars.copy_context().run(asyncio.run, run())
    return _in_order(monitor.registered)


class _Recorder(MockMonitor):
    """The plain mocks are not told a resource's parent, dependencies or options."""

    def __init__(self, mocks: pulumi.runtime.Mocks) -> None:
        super().__init__(mocks)
        self.registered: list[Resource] = []

    def RegisterResource(self, request: Any) -> Any:  # noqa: N802
        if request.type != "pulumi:pulumi:Stack":
            fields = MessageToDict(request) | {"deletedWith": _name_in(request.deletedWith)}
            self.registered.append(
                Resource(
                    type=request.type,
                    name=request.name,
                    parent="" if "pulumi:pulumi:Stack::" in request.parent else _name_in(request.parent),
                    depends_on=tuple(sorted(map(_name_in, request.dependencies))),
                    provider=_name_in(request.provider.rpartition("::")[0]),
                    inputs=_plain(fields.get("object", {})),
                    options={key: fields[key] for key in _OPTIONS if fields.get(key)},
                )
            )
        return super().RegisterResource(request)  # type: ignore[no-untyped-call]


def _name_in(urn: str) -> str:
    return urn.split("::", 3)[-1]


def _plain(value: Any) -> Any:
    """On the wire every number is a float, and a secret is a tagged map."""
    if isinstance(value, dict):
        return MASK if rpc.is_rpc_secret(value) else {key: _plain(value[key]) for key in sorted(value)}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _in_order(resources: list[Resource]) -> list[Resource]:
    by_name = {resource.name: resource for resource in resources}
    children: dict[str, list[Resource]] = {}
    depths: dict[str, int] = {}
    # A resource is registered after all that it waits for.
    for resource in resources:
        children.setdefault(resource.parent, []).append(resource)
        earlier = (*resource.depends_on, resource.provider, resource.parent)
        depths[resource.name] = 1 + max(depths.get(name, 0) for name in earlier)

    def below(parent: str) -> list[Resource]:
        ordered = sorted(
            children.get(parent, []), key=lambda resource: (depths[resource.name], resource.name, resource.type)
        )
        return [
            resource
            for child in ordered
            for resource in (child, *(below(child.name) if child is by_name[child.name] else []))
        ]

    # What is only looked up, such as a node, is no resource of the stack.
    return [replace(r, depends_on=tuple(name for name in r.depends_on if name in by_name)) for r in below("")]
