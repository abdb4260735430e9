"""Stack files as a git revision has them."""

import io
import os
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

from gpufleet.cli.terminal import UsageError
from gpufleet.record import Record

_STACK_FILE = re.compile(r"Pulumi\..+\.ya?ml")
_PULUMI_FILE = re.compile(r"Pulumi(\..+)?\.ya?ml")


class Revision(Record):
    name: str
    root: Path
    """Of the working tree."""
    copy: Path
    """A folder with the revision's stack and project files, each in its place."""

    def file(self, path: Path) -> Path | None:
        """The revision's version of a file in the working tree."""
        if not (path := path.resolve()).is_relative_to(self.root):
            raise UsageError(f"{path} is outside the repository")
        return old if (old := self.copy / path.relative_to(self.root)).is_file() else None


def revision(name: str, copy: Path, others: Iterable[Path]) -> Revision:
    """`others` are further files to take from it, whatever they are called."""
    root = Path(os.fsdecode(_git(Path.cwd(), "rev-parse", "--show-toplevel")).removesuffix("\n")).resolve()
    wanted = {path.resolve() for path in others}
    listed = _git(root, "ls-tree", "-r", "-z", "--full-tree", "--end-of-options", name)
    entries = (os.fsdecode(entry).split("\t", 1) for entry in listed.split(b"\0") if entry)
    blobs = {
        path: about.split()[2]
        for about, path in entries
        if about.startswith("100") and (_PULUMI_FILE.fullmatch(Path(path).name) or root / path in wanted)
    }
    contents = io.BytesIO(_git(root, "cat-file", "--batch", stdin="".join(f"{each}\n" for each in blobs.values())))
    for path in blobs:
        size = int(contents.readline().split()[2])
        (copy / path).parent.mkdir(parents=True, exist_ok=True)
        (copy / path).write_bytes(contents.read(size + 1)[:size])
    return Revision(name, root, copy)


def stacks_in(folder: Path, old: Revision) -> list[Path]:
    """Those that the folder has, and those that it had."""
    folders = (folder, old.copy / folder.resolve().relative_to(old.root))
    names = {file.name for each in folders for file in each.glob("Pulumi.*") if _STACK_FILE.fullmatch(file.name)}
    return [folder / name for name in sorted(names)]


def _git(folder: Path, *arguments: str, stdin: str = "") -> bytes:
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, input=stdin.encode(), capture_output=True, check=False)  # noqa: S603, S607
    except OSError as error:
        raise UsageError(f"--against needs git: {error.strerror}") from None
    if done.returncode:
        raise UsageError(f"git: {os.fsdecode(done.stderr).strip().splitlines()[-1]}")
    return done.stdout
