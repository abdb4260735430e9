"""What is shipped: the wheel and the hook."""

import re
import shlex
import shutil
import subprocess
import sys
import zipfile

import yaml

from tests.support.stacks import EXAMPLES, GKE, ROOT

WITH_ONLY_GCP = """
import os, sys
sys.modules.update(pulumi_aws=None, boto3=None, pulumi_azure_native=None, pulumi_vsphere=None)
import gpufleet
from gpufleet.cli import main

assert gpufleet.__file__.startswith(os.getcwd())
for name in gpufleet.__all__:
    try:
        getattr(gpufleet, name)
    except ModuleNotFoundError as error:
        assert name.startswith(("Aks", "Eks", "Vsphere")) and "pip install" in str(error), error
assert main(["plan", "Pulumi.gke-lab.yaml"]) == main(["plan", "Pulumi.gce.yaml"]) == 0
assert main(["check", "Pulumi.vsphere.yaml"]) == main(["explain", "gpu-retired"]) == 0
assert main(["plan", "Pulumi.vsphere.yaml"]) == 2

from importlib.metadata import distribution
assert callable(distribution("gpufleet").entry_points["pulumi-resource-gpufleet"].load())
"""
WITH_ONLY_AWS = """
import sys
sys.modules.update(pulumi_azure_native=None, pulumi_gcp=None, pulumi_vsphere=None)
from gpufleet.cli import main

assert [main(["plan", f"Pulumi.eks-{name}.yaml"]) for name in ("basic", "production", "training")] == [0, 0, 0]
"""


def test_the_wheel_works_outside_the_checkout_with_one_extra(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert "gpufleet/py.typed" in wheel.namelist()
        wheel.extractall(tmp_path)
    for example in EXAMPLES.values():
        shutil.copy(example, tmp_path)
    done = subprocess.run(
        [sys.executable, "-c", WITH_ONLY_GCP], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    (hint,) = done.stderr.splitlines()
    assert "[vsphere]" in hint
    done = subprocess.run(
        [sys.executable, "-c", WITH_ONLY_AWS], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr


def test_the_hook_sees_an_edit_of_a_base_and_passes_over_other_projects(tmp_path, gpufleet, monkeypatch):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    files = {
        "gpus/Pulumi.yaml": {"name": "gpus", "runtime": "python"},
        "gpus/Pulumi.dev.yaml": {"config": {"gpufleet:extends": "base.yaml"}},
        "gpus/base.yaml": {"config": {"gpufleet:cluster": GKE, "gpufleet:pools": {"p": {"gpu": "l4"}}}},
        "dns/Pulumi.yaml": {"name": "dns", "runtime": "python"},
        "dns/Pulumi.dev.yaml": {"config": {"dns:cluster": "gpufleet-dev"}},
    }
    command = shlex.split(hook["entry"])[1:]
    monkeypatch.chdir(tmp_path)
    assert gpufleet(*command).status == 2
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(yaml.safe_dump(content))
    assert gpufleet(*command).status == 0
    base = tmp_path / "gpus/base.yaml"
    base.write_text(base.read_text().replace("l4", "k80"))
    assert (bool(re.search(hook["files"], base.name)), hook["pass_filenames"]) == (True, False)
    assert gpufleet(*command).status == 1
