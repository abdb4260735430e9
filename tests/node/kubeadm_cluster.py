"""A vSphere stack's two VMs as guests. They get the user data and the commands that the program registers."""

import base64
import json
import re
import subprocess
import time

import pytest
import yaml
from pulumi.runtime.rpc import is_rpc_secret

from gpufleet.platforms.shared.kubeadm.resources import files
from gpufleet.resources.shared import simulation
from tests import integration
from tests.node import kubeadm_downloads
from tests.node.disks import call
from tests.node.guest import PATIENCE, Guest, cable
from tests.node.kubeadm_downloads import MOUNT
from tests.support.stacks import VSPHERE, hosts, of_type, only, resources

CONTROL_PLANE, WORKER = "192.0.2.10", "192.0.2.11"

_TOO_SLOW = re.compile("TLS handshake timeout|deadline exceeded|Client.Timeout|client connection lost")


class KubeadmCluster:
    """Both guests must be entered before `build`."""

    def __init__(self, folder, workloads):
        self._folder = folder
        kubeadm = str(integration.folder("bin") / "kubeadm")
        version = call(kubeadm, "version", "--output", "short").strip().removeprefix("v")
        self.registered = _register(folder, VSPHERE | {"kubernetesVersion": version}, workloads)
        vms = {_address_of(vm.name): vm for vm in of_type(self.registered, "VirtualMachine")}

        user_data = _user_data(vms[WORKER])
        written = "".join(file["content"] for file in yaml.safe_load(user_data)["write_files"])
        images = call(kubeadm, "config", "images", "list", "--kubernetes-version", version).split()
        images += [
            *re.findall(r"^SANDBOX_IMAGE=(.*)", written, re.MULTILINE),
            *(w["image"] for w in workloads.values()),
        ]
        sources = sorted(set(re.findall(r"https://([\w.]+)/", written)))
        disk, vendor_data = kubeadm_downloads.write_disk(folder, sources, version, sorted(set(images)))

        self._guests = {
            end.address: Guest(
                folder / end.address,
                vms[end.address].inputs["name"],
                _user_data(vms[end.address]),
                vendor_data=vendor_data,
                disks=[disk],
                forwards=[6443],
                cable=end,
                own_clock=True,
                # kubeadm refuses a control plane with one.
                cpus=2 if end.address == CONTROL_PLANE else 1,
            )
            for end in cable(CONTROL_PLANE, WORKER)
        }
        self.control_plane, self.worker = self._guests[CONTROL_PLANE], self._guests[WORKER]

    def build(self):
        self.prepare(self.control_plane, self._command("wait"))
        self.prepare(self.worker, self._command("wait", self.worker.name))
        self.step("init")
        (self._folder / "kubeconfig").write_text(self.step("kubeconfig"))
        # conda-forge's CoreDNS is too old for kubeadm's configuration.
        self.kubectl("scale", "deployment/coredns", "--namespace=kube-system", "--replicas=0")
        self.start_network(self.control_plane)
        self.join()

    def prepare(self, guest, wait):
        # Until then only root may log in.
        guest.until("systemctl is-active systemd-user-sessions")
        self._run(wait, wait["create"])
        guest.run(f"bash {MOUNT}/load-images.sh")

    def step(self, script, *node, action="create", stdin=None):
        """Runs one of the program's commands, and returns its output."""
        command = self._command(script, *node)
        return self._run(command, command[action], command.get("stdin", "") if stdin is None else stdin)

    def join(self):
        name = self.worker.name
        self.token = self.step("token", name)
        self.step("join", name, stdin=self.token)
        self.step("taints", name)
        self.apply(only(self.registered, "NodePatch").inputs)
        self.start_network(self.worker)
        self.offer_gpu()

    def restart_worker(self, *, abruptly=False):
        self.worker.reboot(abruptly=abruptly)
        boot = self.worker.run("cat /proc/sys/kernel/random/boot_id").strip()
        self.until(f"node/{self.worker.name}", lambda node: node["status"]["nodeInfo"]["bootID"] == boot)
        self.start_network(self.worker)
        self.offer_gpu()
        # The idle worker's clock runs ahead, and a Job pauses until the time at which its pod ended there.
        # So the control plane's clock catches up, and an annotation has the Job's controller look again.
        now = max(int(guest.run("date +%s")) for guest in self._guests.values())
        self.control_plane.run(f"date --set @{now}")
        self.kubectl("annotate", "jobs", "--all", "--overwrite", f"example.com/boot={boot}")

    def start_network(self, guest):
        pod_range = self.until(f"node/{guest.name}", lambda node: node["spec"].get("podCIDR"))
        script = kubeadm_downloads.SCRIPTS / "flannel.sh"
        guest.run(f"bash -s {pod_range}", stdin=script.read_text())
        self.until(f"node/{guest.name}", lambda node: "Ready" in conditions(node))

    def offer_gpu(self):
        """In place of a device plugin. The kubelet takes the offer back when it starts."""
        patch = json.dumps({"status": {"capacity": {"nvidia.com/gpu": "1"}}})
        self.kubectl("patch", f"node/{self.worker.name}", "--subresource=status", "--type=merge", "--patch", patch)

    def kubectl(self, *arguments, stdin=""):
        """Runs on the host, and again whenever the emulated API server was too slow for it."""
        server = f"https://127.0.0.1:{self.control_plane.ports[6443]}"
        where = ("--kubeconfig", self._folder / "kubeconfig", "--server", server, "--tls-server-name", CONTROL_PLANE)
        words = [integration.folder("bin") / "kubectl", *where, "--cache-dir", self._folder, *arguments]
        deadline = time.monotonic() + PATIENCE
        while (result := subprocess.run(words, input=stdin, capture_output=True, text=True, check=False)).returncode:
            assert _TOO_SLOW.search(result.stderr) and time.monotonic() < deadline, result.stderr
        return result.stdout

    def apply(self, body):
        self.kubectl("apply", "--server-side", "--validate=false", "--filename=-", stdin=json.dumps(body))

    def get(self, what):
        return json.loads(self.kubectl("get", *what.split(), "--output=json"))

    def until(self, what, test):
        """Reads objects until `test` returns something, and returns that."""
        deadline = time.monotonic() + PATIENCE
        while not (result := test(self.get(what))):
            if time.monotonic() > deadline:
                pytest.fail(f"gave up on:\n{self.kubectl('describe', *what.split())}")
            time.sleep(10)
        return result

    def _command(self, *name):
        (command,) = (c for c in of_type(self.registered, "Command") if c.name.split(".")[1:] == list(name))
        return command.inputs

    def _run(self, command, line, stdin=""):
        """Logs in as the provider does: as the connection's user, with its key, and only if the host's key is right."""
        connection = command["connection"]
        guest = self._guests[connection["host"]]
        key, known_hosts = guest.folder / "client-key", guest.folder / "known-hosts"
        key.touch(0o600)
        key.write_text(connection["privateKey"])
        known_hosts.write_text(f"* {connection['hostKey']}")
        login = ["-l", connection["user"], "-i", key]
        login += ["-o", "StrictHostKeyChecking=yes", "-o", f"UserKnownHostsFile={known_hosts}"]
        return guest.run(line, stdin=stdin, login=login)


def conditions(item):
    """The reasons of an object's true conditions, by type."""
    return {c["type"]: c.get("reason") for c in item["status"].get("conditions", []) if c["status"] == "True"}


def _register(folder, cluster, workloads):
    """Simulates the stack with real SSH keys and the guests' addresses, and with its secrets in view."""

    class FakeProviders(simulation.CloudMocks):
        def new_resource(self, args):
            identifier, outputs = super().new_resource(args)
            if args.typ.endswith(":PrivateKey"):
                call("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / args.name)
                outputs["privateKeyOpenssh"] = (folder / args.name).read_text()
                outputs["publicKeyOpenssh"] = (folder / f"{args.name}.pub").read_text()
            return identifier, outputs | {"defaultIpAddress": _address_of(args.name)}

    masked = simulation._plain

    def unmasked(value):
        return unmasked(value["value"]) if is_rpc_secret(value) else masked(value)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(simulation, "CloudMocks", FakeProviders)
        patch.setattr(simulation, "_plain", unmasked)
        patch.setattr(files, "table", lambda _: kubeadm_downloads.node_binaries())
        return resources(cluster, {"p": {"gpu": "l4", "hosts": hosts()}}, workloads=workloads)


def _address_of(vm_name):
    return CONTROL_PLANE if vm_name.endswith(".control-plane") else WORKER


def _user_data(vm):
    return base64.b64decode(vm.inputs["extraConfig"]["guestinfo.userdata"]).decode()
