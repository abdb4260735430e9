"""Finding a stack file, and reading it into the config that Pulumi would hand to the program."""

import ast
import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from gpufleet.rules.wording import choose_from, listing, shown
from gpufleet.spec import limits, misplaced, scalars
from gpufleet.spec.config import Config
from gpufleet.spec.document import Document, KeyPath, UnreadableError, load
from gpufleet.spec.extends import EXTENDS, extending
from gpufleet.spec.key_group import is_empty, path_of
from gpufleet.spec.stack import NAMESPACE, SECTIONS

PROJECT_FILES = ("Pulumi.yaml", "Pulumi.yml", "Pulumi.json")
STACK_FILE = re.compile(r"Pulumi\..+\.(ya?ml|json)")
SUFFIXES = (".yaml", ".yml", ".json")
_UNFILLED = re.compile(rb"\s*[^#\s].*\s# REPLACE\s*")


class StackFile(NamedTuple):
    path: Path
    config: Config
    provider_config: Mapping[str, str]
    """The plain settings of other packages, such as `gcp:project`."""
    lines: Mapping[str, int]
    respelt: Mapping[str, tuple[str, str]]
    ciphertexts: Mapping[str, str]
    """Each encrypted setting as it is written, by its full key. That changes whenever the setting is set again."""
    environment: object
    """The Pulumi ESC environments that it imports."""
    unfilled: Sequence[int]
    """The lines that `gpufleet init` has marked for the user to fill in."""
    base: "StackFile | None" = None
    """The file that it extends. `config` already has what is inherited from there."""

    @property
    def name(self) -> str:
        return self.path.stem.removeprefix("Pulumi.")

    @property
    def with_its_bases(self) -> "list[StackFile]":
        return [self, *(self.base.with_its_bases if self.base else ())]

    def place_of(self, path: str) -> tuple[Path, int | None]:
        """Where a key is written, or its nearest parent if it was left out, or else the stack's first key."""
        while path:
            if file := next((file for file in self.with_its_bases if path in file.lines), None):
                return file.path, file.lines[path]
            path = path[: max(path.rfind("."), path.rfind("["), 0)]
        return self.path, self.lines.get("") or min(self.lines.values(), default=None)


def locate(stack: str) -> Path:
    """A file, or the stack of that name in the project that holds the working directory."""
    if Path(stack).is_file() or stack.endswith(SUFFIXES):
        return Path(stack)
    files = {file.stem.removeprefix("Pulumi."): file for file in stacks_in(stack_folder())}
    if found := files.get(stack.rpartition("/")[2]):
        return found.relative_to(Path.cwd()) if found.is_relative_to(Path.cwd()) else found
    if Path(stack).exists():
        return Path(stack)
    advice = choose_from(stack, files) if files else "Give the path of a Pulumi.<stack>.yaml file."
    raise UnreadableError("no such file or stack", f"{advice}")


def stack_folder() -> Path:
    """Of the project that holds the working directory."""
    root, project = project_above(Path.cwd())
    return root / str(project.get("stackConfigDir") or ".")


def stacks_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.glob("Pulumi.*") if STACK_FILE.fullmatch(file.name))


def read(path: Path) -> StackFile:
    return _with_base(read_alone(path), ())


def read_base(named: object, stack: Path, earlier: Sequence[Path] = ()) -> StackFile:
    """The file that the key `extends` of a stack file names. `earlier` has the files that led to that stack file."""
    if not isinstance(named, str) or "\0" in named:
        raise UnreadableError(f"{EXTENDS} is not the path of one file", "write one such as base.yaml")
    path, chain = base_path(named, stack), (*earlier, stack.resolve())
    if path.resolve() in chain or len(chain) > limits.BASES:
        problem = f"{EXTENDS} leads in a circle, or through more than {limits.BASES} files, at {path}"
        raise UnreadableError(problem, f"remove {EXTENDS} from one of the files")
    if not path.exists():
        raise UnreadableError(f"there is no file {path} to extend", "give its path from the folder of this file")
    try:
        base = read_alone(path, is_base=True)
        if secret := sorted(base.config.secret_keys.intersection(SECTIONS)):
            raise UnreadableError(f"{secret[0]} contains a secure value", "set secrets in each stack")
        if out_of_place := next(iter(base.config.misplaced), None):
            raise UnreadableError(out_of_place.message.removesuffix("."), out_of_place.fix, out_of_place.line)
        if unknown := sorted(base.config.values.keys() - base.config.secret_keys - {*SECTIONS, EXTENDS}):
            fix = f"only {listing(SECTIONS, 'and')} are inherited"
            raise UnreadableError(f"{shown(unknown[0])} is not a section", fix, base.lines.get(unknown[0]))
        return _with_base(base, chain)
    except UnreadableError as error:
        place = f"{path}:{error.line}" if error.line else path
        raise UnreadableError(f"its base {place}: {error.problem}", error.fix) from None


def base_path(named: str, stack: Path) -> Path:
    return Path(os.path.normpath(stack.parent / named.strip()))


def _with_base(file: StackFile, earlier: Sequence[Path]) -> StackFile:
    values = file.config.values
    if is_empty(named := values.get(EXTENDS)):
        return file
    try:
        base = read_base(named, file.path, earlier)
    except UnreadableError as error:
        raise UnreadableError(error.problem, error.fix, file.lines.get(EXTENDS)) from None
    respelt = {path: each for path, each in base.respelt.items() if path not in file.lines} | dict(file.respelt)
    config = replace(file.config, values=extending(base.config.values, values))
    return file._replace(config=config, respelt=respelt, base=base)


def read_alone(path: Path, *, is_base: bool = False) -> StackFile:
    """A file without what it inherits. A base does not get the project's defaults either, as its stack has them."""
    document = load_file(path)
    top = document.value if isinstance(document.value, dict) else {}
    written = top["config"] if isinstance(top.get("config"), dict) else {}
    project = project_above(path.absolute().parent)[1]
    project_name = str(project.get("name", NAMESPACE))
    config = {} if is_base else dict(_project_defaults(project, project_name))
    comes_from_elsewhere = top.get("environment") or any(key.startswith(f"{NAMESPACE}:") for key in config)
    if not written and not (comes_from_elsewhere and (top or document.value is None) and not top.get("config")):
        what = "the file is empty" if document.value is None else "the file has no config: section with keys in it"
        raise UnreadableError(what, "a stack file needs gpufleet:cluster and gpufleet:pools under config:")
    full_keys = {key: _full_key(key, project_name, document) for key in written}
    seen: dict[str, str] = {}
    for key, full_key in full_keys.items():
        if seen.setdefault(full_key, key) != key:
            message = f"{shown(key)} and {shown(seen[full_key])} are the same key"
            raise UnreadableError(message, "remove one of them", document.lines.get(("config", key)))
        config[full_key] = written[key]
    ours = {key.partition(":")[2]: value for key, value in config.items() if key.startswith(f"{NAMESPACE}:")}

    def by_path(entries: Mapping[KeyPath, Any]) -> dict[str, Any]:
        return {
            path_of((section.partition(":")[2], *keys[2:])): entry
            for keys, entry in entries.items()
            if keys[0] == "config" and keys[1:] and (section := full_keys.get(keys[1], "")).startswith(f"{NAMESPACE}:")
        }

    secret_keys = frozenset(key for key, value in ours.items() if _holds_secret(value))
    lines = {full_key: document.lines.get(("config", key), 1) for key, full_key in full_keys.items()}
    out_of_place = (
        *misplaced.under_other_prefixes(config, project_name, lines),
        *misplaced.outside_config(document, ours),
    )
    values = {key: None if key in secret_keys else value for key, value in ours.items()}
    return StackFile(
        path=path,
        config=Config(
            values,
            secret_keys,
            misplaced=out_of_place,
            project=project_name,
            has_environment=bool(top.get("environment")),
        ),
        provider_config={
            key: as_config_text(value)
            for key, value in config.items()
            if not key.startswith(f"{NAMESPACE}:") and not _holds_secret(value)
        },
        lines={entry.key: entry.line for entry in out_of_place if entry.line} | by_path(document.lines),
        respelt=by_path(document.respelt),
        ciphertexts={key: as_config_text(value) for key, value in config.items() if _holds_secret(value)},
        environment=top.get("environment"),
        unfilled=[n for n, line in enumerate(path.read_bytes().splitlines(), 1) if _UNFILLED.fullmatch(line)],
    )


def own_program(path: Path) -> Path | None:
    """The program of the project that holds a stack file, if it does more than call gpufleet's `main`."""
    root, project = project_above(path.absolute().parent)
    main = root / str(project.get("main") or "")
    main = main if main.suffix == ".py" else main / "__main__.py"
    try:
        statements = ast.parse(main.read_bytes()).body
    except OSError:
        return None
    except (SyntaxError, ValueError):
        return main
    code = [ast.unparse(each) for each in statements if not isinstance(getattr(each, "value", None), ast.Constant)]
    return main if project and code != ["from gpufleet.program import main", "main()"] else None


def as_config_text(value: Any) -> str:
    """A config value as the engine passes it: maps and lists as JSON, the rest as text."""
    return json.dumps(value, sort_keys=True) if isinstance(value, dict | list) else scalars.as_text(value)


def load_file(path: Path) -> Document:
    try:
        if path.is_dir():
            raise UnreadableError("this is a folder", "give the stack files in it instead, such as Pulumi.*.yaml")
        with path.open("rb") as file:
            return load(file.read(limits.FILE_BYTES + 1))
    except OSError as error:
        raise UnreadableError(f"cannot be read: {error.strerror}", "Name a stack file that can be read.") from None


def project_above(folder: Path) -> tuple[Path, Mapping[str, Any]]:
    """The folder and the settings of the project that holds a folder. With no project, that folder and none."""
    for root in (folder, *folder.parents):
        for file in (root / name for name in PROJECT_FILES):
            if file.is_file():
                try:
                    project = load_file(file).value
                except UnreadableError as error:
                    raise UnreadableError(f"its project file {file}: {error.problem}", error.fix) from None
                return root, project if isinstance(project, dict) else {}
    return folder, {}


def _full_key(key: str, project_name: str, document: Document) -> str:
    if not (match := re.fullmatch(r"(?:([^:]*):(?:config:)?)?([^:]*)", key)):
        raise UnreadableError(
            f"{shown(key)} is not a valid config key", "write it as package:name", document.lines.get(("config", key))
        )
    return f"{project_name if match[1] is None else match[1]}:{match[2]}"


def _project_defaults(project: Mapping[str, Any], project_name: str) -> Iterator[tuple[str, Any]]:
    """What Pulumi.yaml gives every stack. A stack's own value replaces it whole."""
    declared = project.get("config")
    for key, entry in declared.items() if isinstance(declared, dict) else ():
        value = entry.get("value", entry.get("default")) if isinstance(entry, dict) else entry
        if value is not None:
            yield _full_key(key, project_name, Document()), value


def _holds_secret(value: Any) -> bool:
    if not isinstance(value, dict):
        return isinstance(value, list) and any(map(_holds_secret, value))
    return (list(value) == ["secure"] and isinstance(value["secure"], str)) or any(map(_holds_secret, value.values()))


def base_named_in(path: Path) -> Path | None:
    """The file that a stack file extends, which need not exist."""
    with suppress(UnreadableError):
        named = read_alone(path).config.values.get(EXTENDS) if path.suffix in SUFFIXES else None
        return base_path(named, path) if isinstance(named, str) and named.strip() and "\0" not in named else None
    return None
