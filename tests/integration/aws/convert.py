"""The AWS resources that a stack registers with Pulumi, as OpenTofu's configuration."""

import json
import re
from functools import cache
from unittest.mock import patch

from gpufleet.resources.shared import simulation
from tests.integration.google.convert import arguments_of, path_of, snake
from tests.support.stacks import resources

DEPLOYER = "arn:aws:iam::123456789012:user/deployer"
RENAMED = {"amp": "prometheus_", "ec2": ""}
REFERENCE = re.compile(r"\$\{(aws_\w+\.[\w-]+)\.([^}]+)\}")


def address(type_token, name):
    module, kind = re.fullmatch(r"aws:(\w+)/\w+:(\w+)", type_token).groups()
    return f"aws_{RENAMED.get(module, f'{module}_')}{snake(kind)}.{re.sub(r'[^a-zA-Z0-9-]', '_', name)}"


class Referring(simulation.CloudMocks):
    """Each output of AWS is OpenTofu's reference to it."""

    def new_resource(self, args):
        made, outputs = super().new_resource(args)
        if not args.typ.startswith("aws:"):
            return made, outputs

        def refer(attribute):
            return f"${{{address(args.typ, args.name)}.{attribute}}}"

        network = {key: refer(f"vpc_config[0].{snake(key)}") for key in outputs["vpcConfig"]}
        return refer("id"), outputs | {"arn": refer("arn"), "vpcConfig": network}

    def call(self, args):
        return super().call(args)[0] | {"issuerArn": DEPLOYER, "version": "v1.0.0-eksbuild.1"}, []


def of_aws(stack):
    """By address."""
    return _of_aws(json.dumps(stack))


@cache
def _of_aws(text):
    with patch.object(simulation, "CloudMocks", Referring):
        return {address(r.type, r.name): r for r in resources(**json.loads(text)) if r.type.startswith("aws:")}


def configuration(stack, schemas):
    """The body of each address."""
    registered = of_aws(stack)
    by_name = {resource.name: where for where, resource in registered.items()}
    bodies = {}
    for where, resource in registered.items():
        block = schemas[where.partition(".")[0]]["block"]
        body = arguments_of(resource.inputs, block)
        for template in body.get("launch_template", ()):
            template["version"] = template["id"].replace(".id}", ".latest_version}")
        bodies[where] = body | {
            "lifecycle": {
                "ignore_changes": [path_of(path, block) for path in resource.options.get("ignoreChanges", [])]
            },
            "depends_on": [by_name[name] for name in resource.depends_on if name in by_name],
        }
    return bodies


def renamed(bodies, prefix):
    """With a prefix in each address, so that several stacks fit into one configuration."""
    return json.loads(re.sub(r'(?<=["{])(aws_\w+)\.', rf"\1.{prefix}_", json.dumps(bodies)))
