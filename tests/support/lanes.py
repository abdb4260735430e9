"""The programs and upstream files that some tests need. Without one a test is skipped, but in CI it fails."""

import importlib.util
import os
import shutil
from csv import DictReader
from pathlib import Path

import pytest

from tests.support.stacks import ROOT

# Last, because the tools come with a Python of their own.
PATH = os.pathsep.join([os.environ["PATH"], str(ROOT / ".tools" / "bin")])
UPSTREAM = Path(os.environ.get("GPUFLEET_UPSTREAM_DATA", ROOT.parent / "shared" / "data"))


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(what)


def tool(name):
    return shutil.which(name, path=PATH) or lacking(f"{name} is not installed: run make tools")


def package(name):
    if importlib.util.find_spec(name) is None:
        lacking(f"the Python package {name} is not installed")


def upstream(path):
    if not (UPSTREAM / path).exists():
        lacking(f"no upstream file {path}: see GPUFLEET_UPSTREAM_DATA in docs/testing.md")
    return UPSTREAM / path


def upstream_rows(path):
    return list(DictReader(upstream(path).read_text().splitlines()))


def recorded(name, text):
    """What was recorded under this name. GPUFLEET_RECORD=1 records `text` first."""
    path = ROOT / "tests" / "recorded" / name
    if os.environ.get("GPUFLEET_RECORD"):
        path.write_text(text)
    return path.read_text()
