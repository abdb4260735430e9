"""Writing for a person."""

import argparse
import json
import os
import shlex
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

_CODES = {"error": "1;31", "warning": "1;33", "note": "1;36", "good": "1;32", "strong": "1", "faint": "2"}


class UsageError(Exception):
    """A wrong call, or something that cannot be read. The message is one line."""


def styled(text: str, style: str) -> str:
    coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if coloured else text


def printable(text: str) -> str:
    """A key or a file's name must not steer the terminal, or start a line of its own."""
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def paragraph(text: str, lead: str = "  ") -> str:
    """Wrapped only for a terminal, so that a log can be searched line by line."""
    if not sys.stdout.isatty():
        return lead + printable(text)
    width = min(shutil.get_terminal_size().columns, 110)
    return textwrap.fill(
        printable(text),
        width,
        initial_indent=lead,
        subsequent_indent=" " * len(lead),
        break_on_hyphens=False,
        break_long_words=False,
    )


def columns(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    top, *lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in (header, *rows))
    return "\n".join([styled(top, "strong"), *lines])


def dollars(amount: float | None) -> str:
    return "unknown" if amount is None else f"${amount:,.2f}"


def print_json(content: object) -> None:
    print(json.dumps(content, indent=2))


def complain(message: str) -> None:
    # If this stream is full too, the exit status must still come through.
    try:
        print(printable(message), file=sys.stderr, flush=True)
    except OSError:
        sys.stderr = None


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Yields a function that shows one line of progress on a terminal, in place of the last."""

    def show(text: str) -> None:
        if sys.stderr and sys.stderr.isatty():
            print(
                f"\r{printable(text)[: shutil.get_terminal_size().columns - 1]}\x1b[K",
                end="",
                file=sys.stderr,
                flush=True,
            )

    try:
        yield show
    finally:
        show("")


def add_format_arguments(parser: argparse.ArgumentParser, other: str, purpose: str) -> None:
    """`--format` and `--json`. `other` is the command's format beside text and JSON."""
    about = f"the output format; {other} {purpose} (default: text)"
    parser.add_argument("--format", choices=("text", "json", other), default="text", help=about)
    parser.add_argument("--json", dest="format", action="store_const", const="json", help="the same as --format json")


def add_cluster_arguments(parser: argparse.ArgumentParser, default_context: str) -> None:
    parser.add_argument(
        "--kubeconfig", metavar="FILE", help="the kubeconfig to use (default: $KUBECONFIG, or ~/.kube/config)"
    )
    parser.add_argument("--context", help=f"the kubeconfig context (default: {default_context})")


def export_of(kubeconfig: str) -> str:
    """The command that points kubectl and Pulumi, in any folder, at the files of --kubeconfig."""
    files = (str(Path(each).expanduser().absolute()) for each in kubeconfig.split(os.pathsep))
    return f"export KUBECONFIG={shlex.quote(os.pathsep.join(files))}"
