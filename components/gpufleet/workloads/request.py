"""One workload, with all that its planning needs to know."""

import shlex
from dataclasses import dataclass
from pathlib import PurePosixPath

from gpufleet import charts
from gpufleet.findings import Findings
from gpufleet.plans import PoolPlan
from gpufleet.spec.software import Software
from gpufleet.spec.workload import WorkloadKeys

_DEFAULT_IMAGES = {
    # Later tags are built with CUDA 13, which has no code for the V100.
    "smoke-test": "nvcr.io/nvidia/k8s/cuda-sample:vectoradd-cuda12.5.0-ubuntu22.04",
    "notebook": "quay.io/jupyter/pytorch-notebook:cuda12-python-3.13.14",
}


@dataclass(frozen=True)
class WorkloadRequest:
    name: str
    spec: WorkloadKeys
    pool: PoolPlan
    software: Software
    driver: str | None
    """The version on the pool's nodes, if it is known."""
    findings: Findings

    @property
    def namespace(self) -> str:
        return self.spec.namespace or ("jupyterhub" if self.spec.kind == "notebook" else "default")

    @property
    def bundle_name(self) -> str:
        return f"hub.{self.namespace}" if self.spec.kind == "notebook" else f"workload.{self.name}"

    @property
    def upstream_image(self) -> str:
        return self.spec.image or _DEFAULT_IMAGES.get(self.spec.kind, "")

    @property
    def image(self) -> str:
        """The user's image stays as written. Ours comes from the mirror, if there is one."""
        return self.spec.image or charts.mirrored(self.upstream_image, self.software)

    @property
    def pods(self) -> int:
        return self.spec.nodes if self.spec.kind == "training" else self.spec.replicas

    @property
    def words(self) -> list[str]:
        """The command, with a line for a shell taken apart."""
        command = self.spec.command
        if len(command) == 3 and PurePosixPath(command[0]).name in ("sh", "bash") and command[1].endswith("c"):
            try:
                return shlex.split(command[2])
            except ValueError:
                return command[2].split()
        return command

    def runs(self, *programs: str) -> bool:
        return any(PurePosixPath(word).name in programs for word in self.words)
