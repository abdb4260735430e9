"""An emulated VM with no route out, which a test reaches over SSH on loopback."""

import base64
import shlex
import socket
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.node.disks import call, program
from tests.node.machine import machine

ADDRESS = "10.0.2.15"
# Where a guest finds the host's ports that it was given.
HOST = "10.0.2.100"
# Seconds. It only ends a hang: on a busy host, a step of a minute can take twenty.
PATIENCE = 3600

_NO_DATA = "#cloud-config\n{}\n"
_KERNEL_OPTIONS = (
    "root=/dev/vda rw console=ttyS0 quiet net.ifnames=0 mitigations=off no_timer_check nowatchdog systemd.ssh_auto=no "
    # On emulated CPUs the kernel now and then panics as it boots. It would otherwise hang until PATIENCE ends.
    "panic=1"
)


class Cable(NamedTuple):
    """One end of a link between two guests. It is the guest's eth1, and takes the default route."""

    address: str
    port: int
    peer_port: int


def cable(first_address, second_address):
    first, second = free_port(socket.SOCK_DGRAM), free_port(socket.SOCK_DGRAM)
    return Cable(first_address, first, second), Cable(second_address, second, first)


def free_port(kind=socket.SOCK_STREAM):
    with socket.socket(type=kind) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Guest:
    """Starts on entering a `with` block and stops on leaving it. What it writes stays in `folder`.

    `disks` are read-only, and appear as /dev/vdb and on. Each of the guest's ports in `forwards` is at `ports[port]`
    on the host's loopback. Each of the host's loopback ports in `host_ports` is at the same port of `HOST`.
    With `own_clock`, time in the guest passes with its work, so that no timeout fires there on a busy host.
    """

    def __init__(
        self,
        folder,
        name,
        user_data=_NO_DATA,
        *,
        vendor_data=_NO_DATA,
        disks=(),
        forwards=(),
        host_ports=(),
        cable=None,
        own_clock=False,
        memory_mb=3072,
        cpus=2,
    ):
        self.folder, self.name = Path(folder), name
        self.ports = {port: free_port() for port in (22, *forwards)}
        meta_data = f"instance-id: {name}\nlocal-hostname: {name}\n"
        self._seed = {"user-data": user_data, "vendor-data": vendor_data, "meta-data": meta_data}
        self._disks, self._host_ports, self._cable = disks, host_ports, cable
        self._own_clock, self._memory_mb, self._cpus = own_clock, memory_mb, cpus
        self._machine = machine()
        self._process = None

    def __enter__(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        base = self._machine / "root.img"
        call("qemu-img", "create", "-f", "qcow2", "-F", "raw", "-b", base, self.folder / "root.qcow2")
        for name, text in self._seed.items():
            (self.folder / name).write_text(text)
        call("genisoimage", "-o", "seed.iso", "-V", "cidata", "-J", "-r", *self._seed, cwd=self.folder)
        with (self.folder / "console.log").open("w") as console:
            self._process = subprocess.Popen(
                self._qemu(), stdin=subprocess.DEVNULL, stdout=console, stderr=console, cwd=self.folder
            )
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()

    def wait_for_boot(self):
        """Returns once cloud-init has finished, whether or not it succeeded."""
        self.until("test -e /run/cloud-init/result.json")

    def reboot(self, *, abruptly=False):
        """Restarts in good order, or else with no notice to any process, as after a crash."""
        boot = self.run("cat /proc/sys/kernel/random/boot_id").strip()
        command = "sync; echo b > /proc/sysrq-trigger" if abruptly else "systemctl reboot"
        self.attempt(command)
        self.until(f"grep -qv {boot} /proc/sys/kernel/random/boot_id")
        self.wait_for_boot()

    def attempt(self, command, *, stdin=b"", login=None):
        """Runs a shell command as root, or with the SSH options in `login`, and returns the finished process."""
        options = login or [
            *("-l", "root", "-i", self._machine / "key"),
            *("-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null"),
            # A login costs seconds under emulation, so commands share one.
            *("-o", "ControlMaster=auto", "-o", "ControlPath=ssh.socket", "-o", "ControlPersist=yes"),
        ]
        words = [program("ssh"), "-F", "/dev/null", "-p", self.ports[22], *options]
        words += ["-o", "BatchMode=yes", "-o", "IdentitiesOnly=yes", "-o", "LogLevel=ERROR", "-o", "ConnectTimeout=60"]
        # Only a packet tells that the guest has restarted: it answers with a reset.
        words += ["-o", "ServerAliveInterval=10", "-o", f"ServerAliveCountMax={PATIENCE // 10}"]
        result = subprocess.run(
            [*map(str, words), "127.0.0.1", command],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            cwd=self.folder,
            timeout=PATIENCE,
            check=False,
        )
        result.stdout, result.stderr = result.stdout.decode(errors="replace"), result.stderr.decode(errors="replace")
        return result

    def run(self, command, **options):
        """Returns the output of a command that must succeed."""
        result = self.attempt(command, **options)
        if result.returncode:
            self._fail(f"status {result.returncode} from: {command[:300]}", result)
        return result.stdout

    def until(self, command, *, seconds=PATIENCE):
        """Repeats a command until it succeeds, and returns its output."""
        deadline = time.monotonic() + seconds
        while (result := self.attempt(command)).returncode:
            if self._process.poll() is not None:
                self._fail("qemu has stopped", result)
            if time.monotonic() > deadline:
                self._fail(f"gave up on: {command}", result)
            time.sleep(3)
        return result.stdout

    def put(self, path, content, mode="644"):
        """Writes a file from text, bytes or a file of the host."""
        data = content.read_bytes() if isinstance(content, Path) else content
        quoted = shlex.quote(path)
        self.run(f'mkdir -p "$(dirname {quoted})" && cat > {quoted} && chmod {mode} {quoted}', stdin=data)

    def _fail(self, what, result):
        console = (self.folder / "console.log").read_text(errors="replace")
        output = result.stdout[-4000:] + result.stderr[-4000:]
        pytest.fail(f"{self.name}: {what}\n{output}\nThe end of its console:\n{console[-3000:]}")

    def _qemu(self):
        network = ["user,id=user,restrict=on,ipv6=off"]
        network += [f"hostfwd=tcp:127.0.0.1:{outer}-{ADDRESS}:{inner}" for inner, outer in self.ports.items()]
        # Without a command, qemu would carry one connection for the guest's whole life.
        network += [f"guestfwd=tcp:{HOST}:{port}-cmd:{program('nc')} -N 127.0.0.1 {port}" for port in self._host_ports]
        # KVM is not used: inside another VM it can open and still hang the guest.
        words = [program("qemu-system-x86_64"), "-accel", "tcg", "-cpu", "Nehalem", "-nodefaults", "-display", "none"]
        words += ["-m", self._memory_mb, "-smp", self._cpus, "-serial", "stdio", "-device", "virtio-rng-pci"]
        words += ["-kernel", self._machine / "vmlinuz", "-initrd", self._machine / "initrd.img"]
        words += ["-drive", "file=root.qcow2,if=virtio,cache=unsafe"]
        for disk in (*self._disks, "seed.iso"):
            words += ["-drive", f"file={disk},if=virtio,format=raw,readonly=on"]
        words += ["-netdev", ",".join(network), "-device", "virtio-net-pci,netdev=user,romfile="]
        kernel_options = _KERNEL_OPTIONS
        if end := self._cable:
            mac = "52:54:" + socket.inet_aton(end.address).hex(":")
            words += ["-netdev", f"socket,id=cable,udp=127.0.0.1:{end.peer_port},localaddr=127.0.0.1:{end.port}"]
            words += ["-device", f"virtio-net-pci,netdev=cable,mac={mac},romfile="]
            kernel_options += f" systemd.set_credential_binary=network.network.eth1:{_network_file(end.address)}"
        if self._own_clock:
            words += ["-icount", "shift=0,sleep=on", "-rtc", "clock=vm"]
        return [*map(str, words), "-append", kernel_options]


def _network_file(address):
    """Nothing answers at the gateway. kubeadm and the kubelet take their address from the default route."""
    gateway = address.rpartition(".")[0] + ".1"
    text = f"[Match]\nName=eth1\n[Network]\nAddress={address}/24\nGateway={gateway}\nLinkLocalAddressing=no\n"
    return base64.b64encode(text.encode()).decode()
