"""Keeps pydantic from looking for plugins, which the `gpufleet` command has no use for."""

import os
import sys

import pydantic

from gpufleet.catalog.versions import between


def switch_off_plugins() -> None:
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Even so, pydantic's loader imports importlib.metadata, email and zipfile, which adds 7% to a check's time.
    # The loader is private, so this module stands in for it only in releases that ask it for `get_plugins` alone.
    if between(pydantic.VERSION, "2.12", "2.14"):
        sys.modules.setdefault("pydantic.plugin._loader", sys.modules[__name__])


def get_plugins() -> tuple[()]:
    return ()
