"""Every stack, program, command output and link in the docs."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import jsonschema
import pytest
import yaml

from gpufleet.resources.shared.simulation import simulate
from tests.support.fake_cluster import crashing, fake_cluster, node
from tests.support.stacks import EXAMPLES, GKE, ROOT
from tools.reference import generated

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(page, language):
    return [text for kind, text in BLOCK.findall(page.read_text()) if kind == language]


def stacks(page):
    return [text for text in blocks(page, "yaml") if re.search("^config:", text, re.MULTILINE)]


def each(find):
    found = [pytest.param(page, text, id=f"{page.stem}-{n}") for page in PAGES for n, text in enumerate(find(page))]
    return pytest.mark.parametrize(("page", "text"), found)


@each(lambda page: [text for text in stacks(page) if not text.startswith("# Pulumi.")])
def test_a_stack_is_accepted_and_builds(page, text, tmp_path, gpufleet):
    (tmp_path / "Pulumi.shown.yaml").write_text(text)
    run = gpufleet("plan", tmp_path / "Pulumi.shown.yaml")
    # A page can show only an address that is nobody's.
    assert (run.status, set(re.findall(r": warning: .*\[(.*)]", run.out)) - {"locked-out/likely"}) == (0, set()), (
        run.out
    )


@each(lambda page: blocks(page, "console"))
def test_a_command_prints_what_is_shown(page, text, tmp_path, gpufleet, monkeypatch):
    """A stack that starts with a file name in a comment is there for its page's commands. `...` is any lines."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "Pulumi.yaml", tmp_path)
    shutil.copytree(ROOT / "stacks", tmp_path / "stacks")
    for stack in stacks(page):
        if name := re.match(r"# (Pulumi\.\S+)", stack):
            (tmp_path / name[1]).write_text(stack)
    command = text.splitlines()[0]
    printed = f"{command}\n{gpufleet(*shlex.split(command.removeprefix('$ gpufleet'))).out}"
    if os.environ.get("GPUFLEET_UPDATE_SNAPSHOTS") and "\n...\n" not in text:
        page.write_text(page.read_text().replace(text, printed))
        text = printed
    assert printed != f"{command}\n"
    assert re.fullmatch(".*".join(map(re.escape, text.split("...\n"))), printed, re.DOTALL), printed


@each(lambda page: [text for text in blocks(page, "python") if "def test_" in text])
def test_a_test_passes_and_can_fail(page, text, tmp_path):
    (tmp_path / "test_shown.py").write_text(text)
    (tmp_path / "test_wrong.py").write_text(text.replace("==", "!="))
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert ("FAILED test_wrong.py" in done.stdout, "1 failed, 1 passed" in done.stdout) == (True, True), done.stdout


@each(lambda page: [text for text in blocks(page, "python") if "def test_" not in text])
def test_a_program_installs_the_operator(page, text):
    config = {"gpufleet:cluster": json.dumps(GKE), "gpufleet:pools": json.dumps({"p": {"gpu": "l4"}})}
    registered = simulate(lambda: exec(text, {}), config=config)
    assert "gpu-operator" in [resource.inputs.get("chart") for resource in registered]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
    assert page == PAGES[0] or f"({page.relative_to(ROOT)})" in PAGES[0].read_text()


def test_the_readme_shows_what_doctor_prints(tmp_path, gpufleet):
    drivers = {f"nvidia-driver-daemonset-{number}": f"gpu-{number}" for number in (1, 2)}
    answers = {
        "nodes": [node(name, offers={}) for name in drivers.values()],
        "pods": [crashing(name, on, age=600) for name, on in drivers.items()],
        **{
            f"{name}/log": "modprobe: ERROR: could not insert 'nvidia': Key was rejected by service" for name in drivers
        },
    }
    with fake_cluster(tmp_path, answers) as (kubeconfig, _):
        assert f"$ gpufleet doctor\n{gpufleet('doctor', '--kubeconfig', kubeconfig).out}" in blocks(PAGES[0], "text")


def test_the_generated_files_are_current():
    assert [path.name for path, text in generated().items() if path.read_text() != text] == [], "run make docs"


def test_the_schema_accepts_every_stack_shown_and_underlines_a_misspelt_key():
    validator = jsonschema.Draft202012Validator(json.loads((ROOT / "docs" / "stack.schema.json").read_text()))
    for text in [*(path.read_text() for path in EXAMPLES.values()), *(text for page in PAGES for text in stacks(page))]:
        validator.validate(yaml.safe_load(text))
    assert not validator.is_valid({"config": {"gpufleet:pools": {"p": {"gpu": "l4", "maxNode": 2}}}})
