"""The command as a process, and inside someone else's."""

import subprocess
import sys

import pytest

from tests.support.stacks import EXAMPLES, GKE, write_stack

CHECK = [sys.executable, "-m", "gpufleet", "check", str(EXAMPLES["gke-mig"])]


def test_it_leaves_the_exit_status_to_a_process_that_calls_it():
    code = "import sys, gpufleet.cli\ntry: gpufleet.cli.run()\nexcept SystemExit: sys.exit(7)"
    assert (
        subprocess.run(
            [sys.executable, "-c", code, "explain", "gpu-retired"], capture_output=True, check=False
        ).returncode
        == 7
    )


@pytest.mark.parametrize(
    ("redirection", "said"), [(">/dev/full", "No space left"), (">&-", "closed"), (">/dev/full 2>&1", "")]
)
def test_output_that_cannot_be_written_is_status_2(redirection, said):
    done = subprocess.run(
        ["/bin/sh", "-c", f'"$@" {redirection}', "sh", *CHECK], capture_output=True, text=True, check=False
    )
    assert (done.returncode, said in done.stderr, "Traceback" in done.stderr) == (2, True, False)


def test_a_second_call_reads_the_project_again(tmp_path, gpufleet):
    stack = write_stack(tmp_path, {"cluster": GKE, "pools": {"p": {"gpu": "l4"}}})
    for installer, status in (("managed", 0), ("none-such", 1)):
        (tmp_path / "Pulumi.yaml").write_text(
            f"name: a\nconfig: {{gpufleet:software: {{value: {{installer: {installer}}}}}}}"
        )
        assert gpufleet("check", stack).status == status


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_check_finds_the_stacks_of_the_project_that_it_runs_in(encoding, tmp_path, gpufleet, monkeypatch):
    for folder in ("project/scripts", "stacks"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "project/Pulumi.yaml").write_text("{name: gpus, runtime: python, stackConfigDir: ../stacks}")
    (tmp_path / "stacks/Pulumi.dev.yaml").write_text(EXAMPLES["gce"].read_text(), encoding=encoding)
    monkeypatch.chdir(tmp_path / "project/scripts")
    assert "../../stacks/Pulumi.dev.yaml: ready" in gpufleet("check").out
