"""Finding the stacks of a repository, and telling which stack of one version of it is which of another."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gpufleet.plan.trees import dig
from gpufleet.spec import stack_file
from gpufleet.spec.document import UnreadableError
from gpufleet.spec.stack import NAMESPACE

_REQUIREMENTS = re.compile(r"(requirements|constraints).*\.txt|pyproject\.toml|(uv|poetry)\.lock")
_PIN = re.compile(r'^name = "gpufleet"\n.*\n.*|^[^#\n]*\bgpufleet\b[^#\n]*', re.MULTILINE)
# The bare word also stands in other stacks' values, such as a cluster's name.
_OUR_KEY = re.compile(rf"\b{NAMESPACE}\s*[:.]")
_PROGRAM = "__main__.py"


class Found(NamedTuple):
    """A stack file in one version of the repository."""

    tree: Path
    path: Path
    """From the root of the tree, as is `folder`."""
    folder: Path
    """Its project's."""
    project: str

    @property
    def file(self) -> Path:
        return self.tree / self.path

    @property
    def name(self) -> str:
        return self.path.stem.removeprefix("Pulumi.")

    @property
    def is_in_the_tree(self) -> bool:
        return self.file.resolve().is_relative_to(self.tree)

    @property
    def is_unwritten(self) -> bool:
        """It holds only the encryption key that `pulumi stack init` gave it."""
        has_key = self.setting("encryptionsalt") or self.setting("encryptedkey")
        return bool(has_key) and not (self.setting("config") or self.setting("environment"))

    def program(self) -> object:
        """The project's own program if it has one, and where Pulumi finds that and the state."""
        settings = stack_file.project_above(self.tree / self.folder)[1]
        own = stack_file.own_program(self.tree / self.folder / _PROGRAM)
        return own and own.name == _PROGRAM and own.read_bytes(), settings.get("main"), settings.get("backend")

    def setting(self, key: str) -> object:
        with suppress(UnreadableError):
            return dig(stack_file.load_file(self.file).value, key)
        return None

    def pins(self) -> list[str]:
        """The lines that say which gpufleet its project installs. An extra makes no difference."""
        folders = (self.tree / each for each in (self.folder, *self.folder.parents))
        files = (file for each in folders for file in sorted(each.iterdir()) if _REQUIREMENTS.fullmatch(file.name))
        lines = (line for file in files for line in _PIN.findall(_text_of(file)))
        return sorted({re.sub(r"(?<=gpufleet)\[.*?]", "", line).strip() for line in lines})


Pair = tuple[Found | None, Found | None]


def is_of_a_project(path: Path) -> bool:
    name = path.name
    return name.startswith("Pulumi.") or name == _PROGRAM or bool(_REQUIREMENTS.fullmatch(name))


def stacks_below(tree: Path, start: Path | None = None) -> list[Found]:
    """The stacks that use gpufleet, of each project in the tree, or below `start`. One that is unreadable raises."""
    projects = _projects_in(start or tree)
    return [found for folder in projects for found in _stacks_of(tree, folder) if _uses_gpufleet(found)]


def paired(old: Sequence[Found], new: Sequence[Found]) -> list[Pair]:
    """Each old stack with the new one that it has become. One that was added or removed has None beside it."""
    likenesses: tuple[Callable[[Found], object], ...] = (
        lambda each: each.path,
        lambda each: (each.folder, each.name),
        lambda each: (each.project, each.name),
        # Pulumi gives each stack a key of its own, which a rename keeps.
        lambda each: each.setting("encryptionsalt") or each.setting("encryptedkey"),
        lambda each: each.setting("config"),
    )
    pairs: list[Pair] = []
    left, right = list(old), list(new)
    for likeness in likenesses:
        for before in list(left):
            wanted = likeness(before)
            if after := next((each for each in right if wanted and likeness(each) == wanted), None):
                pairs.append((before, after))
                left.remove(before)
                right.remove(after)
    return [*pairs, *((each, None) for each in left), *((None, each) for each in right)]


def _projects_in(tree: Path) -> Iterator[Path]:
    for folder, below, names in os.walk(tree):
        is_installed = "pyvenv.cfg" in names
        below[:] = sorted(
            name for name in below if not (is_installed or name.startswith(".") or name == "node_modules")
        )
        if any(name in stack_file.PROJECT_FILES for name in names):
            yield Path(folder)


def _stacks_of(tree: Path, folder: Path) -> Iterator[Found]:
    _, settings = stack_file.project_above(folder)
    stacks = Path(os.path.normpath(folder / str(settings.get("stackConfigDir") or ".")))
    if not stacks.is_relative_to(tree):
        problem = f"the stackConfigDir of {folder.relative_to(tree)} is outside the repository"
        raise UnreadableError(problem, "give diff the old and the new stack file instead")
    for file in stack_file.stacks_in(stacks):
        yield Found(tree, file.relative_to(tree), folder.relative_to(tree), str(settings.get("name", NAMESPACE)))


def _uses_gpufleet(found: Found) -> bool:
    """It looks at the file's text, which may not parse, and at its parsed config, which may have been UTF-16."""
    project = (found.tree / found.folder / name for name in stack_file.PROJECT_FILES)
    has_defaults = any(f"{NAMESPACE}:" in _text_of(file) for file in project)
    is_ours = (
        found.project == NAMESPACE
        or _OUR_KEY.search(_text_of(found.file))
        or _OUR_KEY.search(str(found.setting("config")))
        or (found.setting("environment") and found.pins())
    )
    return has_defaults or bool(is_ours and not found.is_unwritten)


def _text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace") if file.is_file() else ""
