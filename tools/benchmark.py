"""Times gpufleet against what it is measured by, and prints ratios. Run it with `make benchmark`.

Rounds alternate between all commands, and each command's best time counts, so a busy machine affects them alike.
"""

import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

ROOT = Path(__file__).parents[1]
ROUNDS = 5
# The SDKs load a module when it is first used. These are those that the example's program uses.
LOAD_SDK_MODULES = """
import pulumi_gcp as gcp, pulumi_kubernetes as k8s, pulumi_random
gcp.container.Cluster, gcp.projects.IAMMember, gcp.serviceaccount.Account
k8s.batch.v1.Job, k8s.core.v1.Namespace, k8s.helm.v3.Release, k8s.meta.v1.ObjectMetaArgs
"""
BARE_CLUSTER = {
    "terraform": {"required_providers": {"google": {"source": "registry.terraform.io/hashicorp/google"}}},
    "resource": {
        "google_container_cluster": {"c": {"name": "c", "location": "us-central1", "initial_node_count": 1}},
        "google_container_node_pool": {"p": {"name": "p", "cluster": "c", "node_count": 1}},
    },
}
RATIOS = (
    ("`check`, one stack", "`tofu validate`", 0.75),
    ("`plan`", "importing its SDK modules", 1.3),
    ("`check`, 500 stacks", "`check`, 50 stacks", 10),
    ("`check`, 200 pools", "`check`, 20 pools", 10),
    ("`check`, 200 workloads", "`check`, 20 workloads", 10),
    ("`check`, 200 hosts", "`check`, 20 hosts", 10),
    ("`verify`, 2,000 nodes", "`verify`, 200 nodes", 10),
    ("`doctor`, 2,000 nodes", "`doctor`, 200 nodes", 10),
    ("`diff`", "`check`, one stack", 2),
)
MOST_MEGABYTES = 80


def main() -> int:
    if not (tofu := shutil.which("tofu", path=f"{ROOT / '.tools' / 'bin'}{os.pathsep}{os.environ['PATH']}")):
        sys.exit("tofu is not installed: run make tools")
    with tempfile.TemporaryDirectory() as name:
        commands = prepare(Path(name), tofu)
        runs = [{label: measure(command, Path(name)) for label, command in commands.items()} for _ in range(ROUNDS)]
    best = {label: min(run[label][0] for run in runs) for label in commands}
    print("| This | Against | Ratio | At most |\n|---|---|---|---|")
    for this, other, most in RATIOS:
        print(
            f"| {this}: {best[this]:.2f} s | {other}: {best[other]:.2f} s | {best[this] / best[other]:.2f} | {most} |"
        )
    megabytes = max(run["`check`, one stack"][1] for run in runs)
    print(f"\nPeak memory of `check`: {megabytes:.0f} MB (at most {MOST_MEGABYTES}).")
    print(f"Best of {ROUNDS} on {os.cpu_count()} {platform.machine()} cores, Python {platform.python_version()}.")
    return int(megabytes > MOST_MEGABYTES or any(best[this] / best[other] > most for this, other, most in RATIOS))


def prepare(folder: Path, tofu: str) -> dict[str, list[str]]:
    plugins = Path(tofu).parents[1] / "plugins"
    (folder / "tofurc").write_text(f'provider_installation {{\n filesystem_mirror {{\n path = "{plugins}"\n }}\n}}\n')
    (folder / "main.tf.json").write_text(json.dumps(BARE_CLUSTER))
    measure([tofu, "init", "-backend=false"], folder)

    examples = sorted((ROOT / "stacks").glob("Pulumi.*.yaml"))
    many = [str(shutil.copy(examples[n % len(examples)], folder / f"Pulumi.s{n}.yaml")) for n in range(500)]
    large = {}
    for count in (20, 200):
        for what, config in large_stacks(count).items():
            large[f"{count} {what}"] = file = f"Pulumi.{what}{count}.yaml"
            (folder / file).write_text(json.dumps({"config": config}))
    gpufleet, example = str(Path(sys.executable).with_name("gpufleet")), str(ROOT / "stacks" / "Pulumi.gke-mig.yaml")
    (folder / "Pulumi.edited.yaml").write_text(Path(example).read_text().replace("1g.10gb", "2g.20gb"))
    clusters = {nodes: cluster_of(nodes, folder) for nodes in (200, 2000)}
    return {
        "`tofu validate`": [tofu, "validate"],
        "`check`, one stack": [gpufleet, "check", example],
        **{f"`check`, {count} stacks": [gpufleet, "check", *many[:count]] for count in (50, 500)},
        **{f"`check`, {size}": [gpufleet, "check", file] for size, file in large.items()},
        **{f"`verify`, {nodes:,} nodes": [gpufleet, "verify", *clusters[nodes]] for nodes in clusters},
        **{f"`doctor`, {nodes:,} nodes": [gpufleet, "doctor", *clusters[nodes][1:]] for nodes in clusters},
        "`diff`": [gpufleet, "diff", example, "Pulumi.edited.yaml"],
        "importing its SDK modules": [sys.executable, "-c", LOAD_SDK_MODULES],
        "`plan`": [gpufleet, "plan", example],
    }


def large_stacks(count: int) -> dict[str, dict[str, object]]:
    """Three stacks, which have that many pools, workloads and hosts."""
    gke, numbers = {"platform": "gke", "location": "us-central1"}, range(count)
    pools = {f"p{n}": {"gpu": "a100-80gb", "mig": "all-balanced", "timeSlicing": 1 + n % 8} for n in numbers}
    kinds = [
        {"kind": "model", "model": "Qwen/Qwen3-8B"},
        {"kind": "service", "image": "example.com/app", "port": 80},
        {"kind": "training", "image": "example.com/app", "nodes": 2},
        {"kind": "job", "image": "example.com/app", "volumes": {"data": {"mountPath": "/data", "size": "10Gi"}}},
    ]
    workloads = {f"w{n}": kinds[n % len(kinds)] for n in numbers}
    site = {"datacenter": "dc", "computeCluster": "c", "datastore": "ds", "network": "net", "template": "ubuntu"}
    hosts = [{"name": f"esx{n}", "pciDevices": ["0000:3b:00.0"]} for n in numbers]
    return {
        "pools": {"cluster": gke, "pools": pools},
        "workloads": {"cluster": gke, "pools": {"p": {"gpu": "l4", "maxNodes": 2 * count}}, "workloads": workloads},
        "hosts": {"cluster": {"platform": "vsphere", "vsphere": site}, "pools": {"p": {"gpu": "t4", "hosts": hosts}}},
    }


def cluster_of(nodes: int, folder: Path) -> list[str]:
    """Serves a healthy cluster with ten pods on each node, on loopback. Returns the arguments that verify it."""
    pool = {"gpu": "l4", "zones": ["a", "b"], "maxNodes": nodes}
    config = {"cluster": {"platform": "gke", "location": "us-central1"}, "pools": {"p": pool}}
    stack = folder / f"Pulumi.nodes{nodes}.yaml"
    stack.write_text(json.dumps({"config": config | {"software": {"installer": "managed"}}}))
    status = {"allocatable": {"nvidia.com/gpu": "1"}, "conditions": [{"type": "Ready", "status": "True"}]}
    node = {
        "spec": {"taints": [{"key": "nvidia.com/gpu", "value": "present", "effect": "NoSchedule"}]},
        "status": status,
    }
    containers = [{"name": "main", "resources": {"limits": {"cpu": "1"}}}]
    lists = {
        "nodes": [node | {"metadata": {"name": f"n{n}", "labels": {"gpufleet/pool": "p"}}} for n in range(nodes)],
        "pods": [
            {
                "metadata": {"name": f"p{n}", "namespace": "default"},
                "spec": {"nodeName": f"n{n % nodes}", "containers": containers},
                "status": {"phase": "Running"},
            }
            for n in range(10 * nodes)
        ],
    }

    class Api(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            address = urlsplit(self.path)
            items = lists.get(address.path.rpartition("/")[2], [])
            query = dict(parse_qsl(address.query))
            start = int(query.get("continue", 0))
            end = start + int(query.get("limit", 0))
            self.send_response(200)
            self.end_headers()
            page = {"items": items[start:end], "metadata": {"continue": str(end) if end < len(items) else ""}}
            self.wfile.write(json.dumps({"gitVersion": "v1.35.0"} if "version" in address.path else page).encode())

        def log_message(self, *_: object) -> None:
            pass

    server = HTTPServer(("127.0.0.1", 0), Api)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    kubeconfig = {
        "clusters": [{"name": "c", "cluster": {"server": f"http://127.0.0.1:{server.server_port}"}}],
        "users": [{"name": "u", "user": {"token": "none"}}],
        "contexts": [{"name": "c", "context": {"cluster": "c", "user": "u"}}],
        "current-context": "c",
    }
    (folder / f"kubeconfig{nodes}").write_text(json.dumps(kubeconfig))
    return [stack.name, "--kubeconfig", f"kubeconfig{nodes}"]


def measure(command: list[str], folder: Path) -> tuple[float, float]:
    """Seconds on the wall, and peak megabytes."""
    env = os.environ | {"TF_CLI_CONFIG_FILE": str(folder / "tofurc")}
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command[:3])} failed")
    return time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


if __name__ == "__main__":
    sys.exit(main())
