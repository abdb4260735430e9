"""What an image needs: permission to pull it, a GPU of the right maker and generation, a variable, a home folder."""

from gpufleet.catalog import images
from gpufleet.catalog.tables import rows
from gpufleet.catalog.versions import between
from gpufleet.rules.marks import how_to_ignore, key_name, setting
from gpufleet.workloads.shared.rules.images import IMAGE_CPU_ONLY, IMAGE_FOR_ANOTHER_GPU, IMAGE_SETTING
from gpufleet.workloads.shared.rules.pods import NO_PULL_RIGHT
from gpufleet.workloads.shared.workload import WorkloadRequest


def check_image_needs(request: WorkloadRequest) -> None:
    image, spec, findings = request.upstream_image, request.spec, request.findings
    _check_generation(request)
    _check_pull_right(request)
    if not (entry := images.need_of(image)):
        return
    need, detail = entry["need"], entry["detail"]
    if need == "other-gpu" and spec.gpus:
        message = f"{image} is built for the GPUs of {detail}, and cannot use NVIDIA's."
        findings.add(IMAGE_FOR_ANOTHER_GPU, "image", message, "Use the project's CUDA build.")
    elif need == "cpu-only" and spec.gpus:
        message = f"{image} is a CPU build: it would hold a GPU and never use it."
        findings.add(IMAGE_CPU_ONLY, "image", message, f"Use a GPU tag, which has {detail}.")
    elif need == "variable" and not any(name.endswith(detail) for name in spec.env):
        message = f"{image} downloads its model when it starts, and needs the variable {detail} for that."
        findings.add(IMAGE_SETTING, "env", message, f"Add {setting('env', {detail: {'secret': '<name>'}})}.")
    elif need == "home" and request.pool.traits.openshift and "HOME" not in spec.env and request.spec.image:
        message = f"OpenShift runs {image} as a user whose HOME is /, where it cannot write its caches."
        findings.add(IMAGE_SETTING, "env", message, f"Add {setting('env', {'HOME': '/tmp'})}.")  # noqa: S108


def _check_pull_right(request: WorkloadRequest) -> None:
    image, access = request.image, request.pool.traits.pull_access
    if not access or request.software.image_pull_secrets or request.spec.service_account:
        return
    if image.partition("/")[0].endswith(access.host_ending) and not image.lower().startswith(access.granted):
        message = f"The stack does not give the nodes permission to pull {image}."
        fix = (
            f"Add its registry to {key_name('cluster.registries')}. "
            f"If the image is public, or access is granted elsewhere, {how_to_ignore(NO_PULL_RIGHT)}."
        )
        request.findings.add(NO_PULL_RIGHT, "image", message, fix)


def _check_generation(request: WorkloadRequest) -> None:
    image, gpu = request.upstream_image, request.pool.devices.gpu
    if not (request.spec.gpus and gpu.known and (built := images.capabilities_of(image))):
        return
    builds = rows("image-capabilities", repository_regex=built["repository_regex"])
    fitting = [each for each in builds if between(gpu.capability, each["first_capability"], each["last_capability"])]
    if built not in fitting:
        message = f"{image} does not start on the {gpu.name}, of compute capability {gpu.capability}."
        tag = f"that starts with {fitting[0]['prefix']}" if fitting and fitting[0]["prefix"] else "without a prefix"
        fix = f"Use the tag {tag}." if fitting else "Use a newer GPU: no tag is built for this one."
        request.findings.add(IMAGE_FOR_ANOTHER_GPU, "image", message, fix)
