"""Asking a cloud in such a way that no answer is never a pass."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from gpufleet.rules.findings import Findings
from gpufleet.rules.nodes import LIVE_UNKNOWN

TIMEOUT_SECONDS = 20.0


class CloudUnreachableError(Exception):
    """The cloud gave no answer. The message says why, in one line."""


@contextmanager
def unreachable_on(errors: tuple[type[Exception], ...]) -> Iterator[None]:
    """Turns an SDK's errors into one line each."""
    try:
        yield
    except errors as error:
        raise CloudUnreachableError(str(error).partition("\n")[0][:200]) from None


@contextmanager
def unknown_on_failure(what: str, findings: Findings) -> Iterator[None]:
    """Reports a cloud that cannot be reached as a finding, so that silence never counts as a pass."""
    try:
        yield
    except CloudUnreachableError as error:
        message = f"{what} could not be asked, so its answer is unknown: {error}"
        findings.add(LIVE_UNKNOWN, "cluster", message, "Log in as you would for pulumi up, and try again.")


def ask_each(questions: Mapping[str, Callable[[], None]], findings: Findings) -> None:
    """One question that gets no answer does not stop the others. Each has the name of what it asks."""
    for what, question in questions.items():
        with unknown_on_failure(what, findings):
            try:
                question()
            except (KeyError, TypeError, AttributeError, ValueError):
                raise CloudUnreachableError("the reply has an unexpected form") from None
