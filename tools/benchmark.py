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
import time
from pathlib import Path

ROOT = Path(__file__).parents[1]
ROUNDS = 7
SDK_MODULES = (
    "pulumi_gcp.container.cluster",
    "pulumi_gcp.container.node_pool",
    "pulumi_gcp.projects.iam_member",
    "pulumi_gcp.serviceaccount.account",
    "pulumi_kubernetes.batch.v1.Job",
    "pulumi_kubernetes.core.v1.Namespace",
    "pulumi_kubernetes.helm.v3.Release",
)
BARE_CLUSTER = {
    "terraform": {"required_providers": {"google": {"source": "registry.terraform.io/hashicorp/google"}}},
    "resource": {
        "google_container_cluster": {"c": {"name": "c", "location": "us-central1", "initial_node_count": 1}},
        "google_container_node_pool": {"p": {"name": "p", "cluster": "c", "node_count": 1}},
    },
}
RATIOS = (
    ("`check`, one stack", "`tofu validate`", 1),
    ("`check`, 500 stacks", "`tofu validate`", 6),
    ("`check`, 200 pools", "`check`, 20 pools", 12),
    ("`plan`", "importing its SDK modules", 1.5),
)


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
    print(f"\nPeak memory of `check`: {megabytes:.0f} MB (at most 80).")
    print(f"Best of {ROUNDS} on {os.cpu_count()} {platform.machine()} cores, Python {platform.python_version()}.")
    return int(megabytes > 80 or any(best[this] / best[other] > most for this, other, most in RATIOS))


def prepare(folder: Path, tofu: str) -> dict[str, list[str]]:
    plugins = Path(tofu).parents[1] / "plugins"
    (folder / "tofurc").write_text(f'provider_installation {{\n filesystem_mirror {{\n path = "{plugins}"\n }}\n}}\n')
    (folder / "main.tf.json").write_text(json.dumps(BARE_CLUSTER))
    measure([tofu, "init", "-backend=false"], folder)

    examples = sorted((ROOT / "stacks").glob("Pulumi.*.yaml"))
    many = [str(shutil.copy(examples[n % len(examples)], folder / f"Pulumi.s{n}.yaml")) for n in range(500)]
    for count in (20, 200):
        pools = {f"p{n}": {"gpu": "a100-80gb", "mig": "all-balanced", "timeSlicing": 1 + n % 8} for n in range(count)}
        config = {"cluster": {"platform": "gke", "location": "us-central1"}, "pools": pools}
        (folder / f"Pulumi.pools{count}.yaml").write_text(json.dumps({"config": config}))
    gpufleet, example = str(Path(sys.executable).with_name("gpufleet")), str(ROOT / "stacks" / "Pulumi.gke-mig.yaml")
    return {
        "`tofu validate`": [tofu, "validate"],
        "`check`, one stack": [gpufleet, "check", example],
        "`check`, 500 stacks": [gpufleet, "check", *many],
        "`check`, 20 pools": [gpufleet, "check", "Pulumi.pools20.yaml"],
        "`check`, 200 pools": [gpufleet, "check", "Pulumi.pools200.yaml"],
        "importing its SDK modules": [sys.executable, "-c", f"import {', '.join(SDK_MODULES)}"],
        "`plan`": [gpufleet, "plan", example],
    }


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
