"""Mocks of the clouds, for `gpufleet plan` and for users' unit tests."""

from collections.abc import Sequence
from typing import Any

import pulumi

from gpufleet.planner.platform import LATER
from gpufleet.platforms import registry

# What gpufleet reads of the resources that belong to no platform.
_FAKE_OUTPUTS = dict.fromkeys(("id", "result", "stdout", "publicKeyOpenssh", "privateKeyOpenssh"), LATER)


class CloudMocks(pulumi.runtime.Mocks):
    """Pulumi mocks that give every answer that the components read from a cloud, such as a cluster's endpoint.

    Each resource gets its inputs back, and a placeholder for each such answer. To add answers for resources of your
    own, subclass it. `platforms` are those to answer for.
    """

    def __init__(self, platforms: Sequence[str] = registry.NAMES) -> None:
        providers = filter(None, (registry.get(name).provider for name in platforms))
        self._outputs_by_package = {each.package: each.fake_outputs for each in providers}

    def new_resource(self, args: pulumi.runtime.MockResourceArgs) -> tuple[str, dict[str, Any]]:
        name = args.inputs.get("resourceName") or args.inputs.get("resourceGroupName") or args.name
        if args.typ.startswith("kubernetes:") or not (args.custom or args.resource_id):
            looked_up = {"metadata": {"uid": LATER}} if args.resource_id else {}
            return f"(id of {args.name})", looked_up | args.inputs
        faked = self._fake_outputs(args.typ)
        # The cloud adds to those inputs that it answers with a map.
        completed = {key: value for key, value in faked.items() if isinstance(value, dict)}
        return f"(id of {args.name})", {"name": name, **faked, **args.inputs, **completed}

    def call(self, args: pulumi.runtime.MockCallArgs) -> tuple[dict[str, Any], list[tuple[str, str]]]:
        found = {"id": f"(id of {args.args['name']})"} if "name" in args.args else {}
        return self._fake_outputs(args.token) | found, []

    def _fake_outputs(self, token: str) -> dict[str, Any]:
        return _FAKE_OUTPUTS | self._outputs_by_package.get(token.partition(":")[0], {})
