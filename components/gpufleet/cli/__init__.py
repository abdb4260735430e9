"""The `gpufleet` command. Exit status: 0 fine, 1 errors found, 2 a wrong call or something unreadable."""

import argparse
import atexit
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from typing import NoReturn

from gpufleet.cli.terminal import UsageError, complain

COMMANDS = ("init", "check", "diff", "plan", "render", "images", "find", "verify", "explain", "schema")
"""Each is a module in this package."""


def run() -> NoReturn:
    """The program. Most of its short life goes to imports, which make many objects and next to no garbage."""
    gc.set_threshold(500_000)
    from gpufleet.cli.pydantic_plugins import switch_off_plugins  # Only now that the garbage collector is calm.

    switch_off_plugins()
    # The exit handler that is registered first runs last.
    after_other_exit_handlers = ExitStack()
    atexit.register(after_other_exit_handlers.close)
    status = main(sys.argv[1:])
    # Python would go on to free each object in turn. Ending the process frees them all at once.
    after_other_exit_handlers.callback(os._exit, status)
    after_other_exit_handlers.callback(sys.stdout.flush)
    sys.exit(status)


def main(arguments: Sequence[str]) -> int:
    options = _parser(arguments).parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except UsageError as error:
        complain(str(error))
        return 2
    except BrokenPipeError:
        # The reader, such as head, has seen enough. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    return status


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    """The parser for these arguments. If they start with a command, only that command's module is imported."""
    about = "GPU Kubernetes for Pulumi, checked before it is deployed."
    parser = argparse.ArgumentParser(prog="gpufleet", description=about)
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in arguments[:1] if arguments and arguments[0] in COMMANDS else COMMANDS:
        module = importlib.import_module(f"{__name__}.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        from importlib.metadata import version

        print(f"gpufleet {version('gpufleet')}")
        parser.exit()
