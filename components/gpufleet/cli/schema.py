"""Print the JSON Schema of a stack file, for completion in editors."""

import argparse

from gpufleet.cli.terminal import print_json
from gpufleet.reports.stack_schema import stack_schema


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(options: argparse.Namespace) -> int:
    print_json(stack_schema())
    return 0
