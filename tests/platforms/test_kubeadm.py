"""The generated configs against their real validators, and the scripts against fake system commands."""

import dataclasses
import json
import os
import shlex
import subprocess

import jsonschema
import pytest
import yaml

from gpufleet.kube.taints import GPU_TAINT, Taint
from gpufleet.platforms.kubeadm import files
from tests.support import lanes
from tests.support.stacks import GCE, VSPHERE, hosts, of_type, plan, resources

KUBEADM = plan(GCE, {"p": {"gpu": "l4"}}).cluster.kubeadm
JOIN = "kubeadm join 192.0.2.10:6443 --token abcdef.0123456789abcdef --discovery-token-ca-cert-hash sha256:{} \n"
AWKWARD = "a b'c\"d$(touch hacked)`touch hacked`;\\"
FAKES = {
    "sudo": 'exec "$@"',
    "dpkg": "echo amd64",
    "curl": 'while (($#)); do [[ $1 == --output ]] && echo download >"$2"; shift; done; true',
    "sha256sum": "cat >/dev/null",
    "kubeadm": """case $1 in
        version) echo v1.34.3 ;;
        init) echo '    server: https://10.10.0.2:6443' >"$GPUFLEET_ROOT/etc/kubernetes/admin.conf" ;;
        join) cp "$3" "$GPUFLEET_ROOT/join.yaml" ;;
    esac""",
    **dict.fromkeys(
        "apt-get apt-mark cloud-init kubectl modprobe sleep swapoff sysctl systemctl tar update-initramfs".split(), ""
    ),
}


class FakeNode:
    """A root folder, and commands that only write down how they were called."""

    def __init__(self, root):
        self.root = root
        for folder in ("bin", "etc/kubernetes", "etc/gpufleet", "var/lib/gpufleet", "usr/local/sbin"):
            (root / folder).mkdir(parents=True)
        (root / "etc/fstab").write_text("/dev/a / ext4 defaults 0 1\n/swap.img none swap sw 0 0\n")
        for name, action in FAKES.items():
            record = (
                ""
                if name == "sudo"
                else f'echo "{name} $*" >>"$GPUFLEET_ROOT/calls"; [[ "{name} $*" == $FAILING ]] && exit 1\n'
            )
            (root / "bin" / name).write_text(f"#!/bin/bash\n{record}{action or 'true'}\n")
            (root / "bin" / name).chmod(0o755)

    def boot(self, kubeadm=KUBEADM):
        for file in yaml.safe_load(files.cloud_config(kubeadm, "client", "private", "public"))["write_files"]:
            (self.root / file["path"].lstrip("/")).write_text(file["content"])

    def run(self, script, *arguments, stdin="", failing=""):
        """The result, and the calls that were made."""
        (self.root / "calls").write_text("")
        env = {
            "PATH": f"{self.root / 'bin'}{os.pathsep}/usr/bin:/bin",
            "GPUFLEET_ROOT": str(self.root),
            "FAILING": failing,
        }
        line = files.command(script, *arguments)
        done = subprocess.run(
            ["sh", "-c", line], input=stdin, env=env, cwd=self.root, capture_output=True, text=True, check=False
        )
        return done, (self.root / "calls").read_text()


@pytest.fixture
def node(tmp_path):
    return FakeNode(tmp_path)


def validate(path):
    return subprocess.run(
        [lanes.tool("kubeadm"), "config", "validate", "--config", path], capture_output=True, text=True, check=False
    )


def test_the_scripts_pass_shellcheck():
    done = subprocess.run(
        [lanes.tool("shellcheck"), *files.SCRIPTS.glob("*.sh")], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout


def test_user_data_passes_the_cloud_config_schema():
    validator = jsonschema.Draft4Validator(json.loads(lanes.upstream("vsphere/cloud-config.schema.json").read_text()))
    text = files.cloud_config(KUBEADM, "ssh-ed25519 client\n", "private\nkey\n", "ssh-ed25519 host\n")
    assert text.startswith("#cloud-config\n")
    validator.validate(yaml.safe_load(text))
    assert not validator.is_valid(yaml.safe_load(text.replace("runcmd:", "runcmds:")))


def test_a_node_is_prepared_once_and_a_users_text_stays_text(node):
    node.boot(dataclasses.replace(KUBEADM, proxy_env={"NO_PROXY": AWKWARD}))
    done, calls = node.run("wait")
    assert done.returncode == 0, done.stderr
    assert "kubelet=1.35.* kubeadm=1.35.* kubectl=1.35.*" in calls
    assert (
        calls.index("sha256sum")
        < calls.index("tar --extract")
        < calls.index("systemctl restart containerd")
        < calls.index("apt-mark hold")
    )
    assert (node.root / "etc/fstab").read_text() == "/dev/a / ext4 defaults 0 1\n#/swap.img none swap sw 0 0\n"
    assert "SystemdCgroup = true" in (node.root / "etc/containerd/config.toml").read_text()
    assert not (node.root / "hacked").exists()
    assert node.run("wait")[1] == "cloud-init status --wait\n"


@pytest.mark.parametrize(("failing", "tries"), [("apt-get*install*", 5), ("sha256sum*", 1)])
def test_a_failed_preparation_is_reported_and_the_next_run_finishes_it(failing, tries, node):
    node.boot()
    done, calls = node.run("wait", failing=failing)
    assert done.returncode != 0
    assert sum(all(part in line for part in failing.split("*")) for line in calls.splitlines()) == tries
    assert "apt-mark" not in calls
    assert node.run("wait")[0].returncode == 0


def test_init_fresh_repeated_and_after_a_failure(node):
    config = files.init_config(
        dataclasses.replace(KUBEADM, registry="example.com/mirror"), "fleet", "node-1", "192.0.2.10"
    )
    assert node.run("init", stdin=config, failing="kubeadm init*")[0].returncode != 0
    done, calls = node.run("init", stdin=config)
    assert (done.returncode, "kubeadm reset" in calls, "--skip-token-print" in calls) == (0, True, True)
    _, calls = node.run("init", stdin=config)
    assert ("kubeadm init" in calls, "kubeadm reset" in calls, "/readyz" in calls) == (False, False, True)
    assert "not ready" in node.run("init", stdin=config, failing="kubectl*")[0].stderr
    assert node.run("kubeconfig", "192.0.2.10")[0].stdout == "    server: https://192.0.2.10:6443\n"

    written = node.root / "etc/gpufleet/kubeadm.yaml"
    assert validate(written).returncode == 0, validate(written).stderr
    assert next(yaml.safe_load_all(written.read_text()))["nodeRegistration"]["taints"] == []
    written.write_text(written.read_text().replace("podSubnet", "podSubnets"))
    assert validate(written).returncode != 0


def test_join_fresh_repeated_after_a_failure_and_to_a_rebuilt_control_plane(node):
    config, command = files.join_config("gpu-1", [GPU_TAINT]), JOIN.format("1" * 64)
    assert "no join command" in node.run("join", config, stdin="nonsense")[0].stderr
    assert "token lasts one hour" in node.run("join", config, stdin=command, failing="kubeadm join*")[0].stderr
    done, calls = node.run("join", config, stdin=command)
    assert (done.returncode, calls.startswith("kubeadm reset"), "abcdef." in calls + done.stdout + done.stderr) == (
        0,
        True,
        False,
    )
    assert validate(node.root / "join.yaml").returncode == 0, validate(node.root / "join.yaml").stderr
    assert node.run("join", config, stdin=command)[1] == ""
    assert "kubeadm join" in node.run("join", config, stdin=JOIN.format("2" * 64))[1]


def test_taints_follow_the_stack_and_only_ours_are_removed(node):
    ours, old = str(GPU_TAINT), str(Taint("team", "ml"))
    assert node.run("taints", "gpu-1", ours, old)[1] == f"kubectl taint node gpu-1 {ours} {old} --overwrite\n"
    assert (
        node.run("taints", "gpu-1", ours)[1]
        == f"kubectl taint node gpu-1 {old}-\nkubectl taint node gpu-1 {ours} --overwrite\n"
    )
    assert "delete node gpu-1 --ignore-not-found" in node.run("forget", "gpu-1")[1]


def test_arguments_reach_a_script_as_they_are():
    assert shlex.split(files.command("forget", AWKWARD))[-1] == AWKWARD


def test_credentials_are_neither_logged_nor_plain_and_the_provider_waits_for_the_api():
    registered = resources(VSPHERE, {"p": {"gpu": "l4", "hosts": hosts()}})
    steps = {command.name.split(".")[1]: command for command in of_type(registered, "Command")}
    for step in (steps["kubeconfig"], steps["token"]):
        assert (step.inputs["logging"], step.inputs["addPreviousOutputInEnv"]) == ("none", False)
        assert "stdout" in step.options["additionalSecretOutputs"]
    assert steps["join"].inputs["stdin"] == steps["join"].inputs["connection"] == "[secret]"
    assert steps["init"].name in steps["kubeconfig"].depends_on
    assert steps["kubeconfig"].name in of_type(registered, "kubernetes")[0].depends_on
