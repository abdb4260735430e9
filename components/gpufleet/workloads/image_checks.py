"""Whether an image can be pulled, and can compute on the pool's GPU. An image that we don't know gets no finding."""

from gpufleet.catalog import images
from gpufleet.catalog.gpus import Gpu
from gpufleet.catalog.images import Build
from gpufleet.catalog.tables import date_of, rows, table
from gpufleet.findings import Severity
from gpufleet.versions import below, version
from gpufleet.workloads.request import WorkloadRequest

_NGC_DROPS_VOLTA = "25.01"


def check_image(request: WorkloadRequest) -> None:
    image, findings = request.upstream_image, request.findings
    if removal := images.removal_of(image):
        fix = f"Use {removal['use_instead']}."
        if removal["status"] != "gone":
            fate = "is no longer updated" if removal["status"] == "frozen" else "has probably been deleted"
            findings.warning("image-gone", "image", f"{image} {fate}.", fix)
        elif findings.dated("image-gone", "image", f"{image} can no longer be pulled.", fix, date_of("lifecycles")):
            return
    if not (build := images.build_of(image)):
        return
    _check_contents(request)
    gpu = request.pool.devices.gpu
    if request.spec.gpus and not build.for_gpu:
        fix = "Use a GPU tag: TensorFlow's and CNTK's have -gpu in them, and Jupyter's start with cuda."
        findings.warning(
            "image-cpu-only", "image", f"{image} is a CPU build: it would hold a GPU and never use it.", fix
        )
    elif request.spec.gpus and build.cuda:
        if gpu.known:
            _check_kernels(request, build, gpu)
        _check_driver(request, build)


def _check_contents(request: WorkloadRequest) -> None:
    image, spec = request.upstream_image, request.spec
    if spec.kind == "notebook" and "jupyter/" not in image:
        message = f"{image} probably lacks jupyterhub-singleuser, without which a notebook does not start."
        request.findings.warning(
            "image-contents", "image", message, "Remove image, or build one on quay.io/jupyter/base-notebook."
        )
    elif spec.kind == "training" and spec.framework == "mpi" and spec.nodes > 1 and "kubeflow/" not in image:
        message = (
            f"{image} lacks what MPI between pods needs: sshd, a user mpiuser with uid 1000, and its .sshd_config."
        )
        request.findings.warning(
            "image-contents", "image", message, "Build an image that adds them, or use framework: torch."
        )


def _check_kernels(request: WorkloadRequest, build: Build, gpu: Gpu) -> None:
    image, findings, capability = request.upstream_image, request.findings, gpu.compute_capability
    # nvidia-smi comes with the driver and runs no kernel.
    only_smi = request.runs("nvidia-smi") and all(word.startswith("-") for word in request.words[1:])
    severity: Severity = "error" if build.verified and not only_smi else "warning"
    lacks = f"{image} (CUDA {build.cuda}) has no kernels for the {gpu.name}, of compute capability {gpu.capability}."
    toolkit = images.toolkit_of(build.cuda)
    first_cuda = rows("architectures", architecture=gpu.architecture)[0]["first_cuda"]
    too_new = capability[0] > int(toolkit["max_native_major"]) if toolkit else below(build.cuda, first_cuda)
    if build.kernels == "pytorch":
        built = images.pytorch_build(build.release, build.cuda)
        if not images.runs_on(built, capability) if built else too_new:
            findings.add(severity, "image-no-kernels", "image", lacks, _pytorch_fix(gpu))
            return
    if toolkit and capability < version(toolkit["min_compute_capability"]):
        last = [row for row in table("cuda-toolkits") if version(row["min_compute_capability"]) <= capability][-1]
        findings.add(
            severity, "image-no-kernels", "image", lacks, f"Use an image with CUDA {last['last_cuda']} or older."
        )
    elif build.kernels == "ngc" and capability < (7, 5) and not below(build.release, _NGC_DROPS_VOLTA):
        # That the very first of these releases drops them is unconfirmed.
        severity = "warning" if build.release == _NGC_DROPS_VOLTA else severity
        findings.add(severity, "image-no-kernels", "image", lacks, "Use release 24.12 or older.")
    elif too_new and build.kernels not in ("ptx", "pytorch") and not only_smi:
        message = (
            f"{image} has CUDA {build.cuda}, older than the {gpu.name}. Only the code that it ships as PTX will run."
        )
        findings.warning("image-no-kernels", "image", message, f"Use an image with CUDA {first_cuda} or later.")


def _pytorch_fix(gpu: Gpu) -> str:
    if not (working := [row for row in table("pytorch-builds") if images.runs_on(row, gpu.compute_capability)]):
        return "Use an image that was built for this GPU."
    newest = max(working, key=lambda row: (version(row["last_torch"]), -version(row["first_cuda"])[0]))
    least = min((row["first_cuda"] for row in working), key=version)
    example = f"PyTorch {newest['first_torch']} to {newest['last_torch']} with CUDA {newest['first_cuda']}"
    return f"Use a build that has them, such as {example}; the first was CUDA {least}."


def _check_driver(request: WorkloadRequest, build: Build) -> None:
    toolkit, driver = images.toolkit_of(build.cuda), request.driver
    if driver and toolkit and below(driver, floor := toolkit["min_driver_branch"] or "0"):
        # NVIDIA's own images can carry libraries that make up for an older driver.
        severity: Severity = "error" if build.kernels == "pytorch" else "warning"
        message = f"{request.upstream_image} has CUDA {build.cuda}, which needs driver {floor} or later, not {driver}."
        fix = f"Set software.driverVersion: {floor}, or use an image with an older CUDA."
        request.findings.add(severity, "image-needs-driver", "image", message, fix)
