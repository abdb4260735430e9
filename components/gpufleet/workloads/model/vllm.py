"""vLLM's flags and variables. A flag in the user's `args` replaces gpufleet's."""

import re
from contextlib import suppress
from pathlib import PurePosixPath

from pydantic.alias_generators import to_camel

from gpufleet.catalog import images
from gpufleet.catalog.tables import floor
from gpufleet.catalog.versions import below
from gpufleet.plan.placeholders import is_known
from gpufleet.plan.trees import dig
from gpufleet.rules.keys import KEY_HAS_NO_EFFECT
from gpufleet.rules.marks import key_name, setting
from gpufleet.spec.workload import EnvValue, tokens_in
from gpufleet.workloads.model.fit import Settings
from gpufleet.workloads.model.rules import MODEL_SETTING
from gpufleet.workloads.model.weights import CACHE, is_bucket
from gpufleet.workloads.shared.flags import Flags, flags_after
from gpufleet.workloads.shared.image_checks import COMPATIBILITY_SWITCH
from gpufleet.workloads.shared.pod_overrides import of_own_container
from gpufleet.workloads.shared.volumes import KEY_GUARD, SCRIPTS_FOLDER
from gpufleet.workloads.shared.workload import STARTUP_SECONDS, NamedWorkload, WorkloadRequest

PORT = 8000
HEALTH_PATH = "/health"
_SECONDS_TO_FINISH_REQUESTS = 45
SECONDS_TO_STOP = _SECONDS_TO_FINISH_REQUESTS + 20

_TENSOR = ("--tensor-parallel-size", "-tp")
_PIPELINE = ("--pipeline-parallel-size", "-pp")
_DATA = ("--data-parallel-size", "-dp")
_SHARE = ("--gpu-memory-utilization", "--device-memory-utilization")
_QUANTIZATION = ("--quantization", "-q")
DERIVED_FLAGS = ("--safetensors-load-strategy", "--shutdown-timeout")
"""Those of gpufleet's own flags that an old release lacks. `check_keys` warns of such an image."""
_SECRETS = {"api_key": "VLLM_API_KEY", "hf_token": "HF_TOKEN"}
_HUB_VARIABLES = {
    "HF_TOKEN",
    "HUGGING_FACE_HUB_TOKEN",
    "HF_TOKEN_PATH",
    "HF_HUB_OFFLINE",
    "HF_ENDPOINT",
    "VLLM_USE_MODELSCOPE",
}
_CACHE_VARIABLES = {"HF_HOME", "HF_HUB_CACHE", "HOME", "VLLM_CACHE_ROOT"}
_LONG_CONTEXT = "VLLM_ALLOW_LONG_MAX_MODEL_LEN"
_AT_ODDS = {
    "--ssl-certfile": "the probes and Prometheus, which speak plain HTTP, get no answer",
    "--disable-log-stats": "vLLM does not report its waiting requests, so the model never scales",
    "--config": "the flags that gpufleet passes, such as tensor parallelism from gpus, still win over the file",
}
# These change the model or where its memory goes, in ways that the estimate does not follow.
_BEYOND_THE_ESTIMATE = (
    "--config",
    "--cpu-offload-gb",
    "--decode-context-parallel-size",
    "-dcp",
    "--enable-expert-parallel",
    "-ep",
    "--hf-overrides",
    "--kv-cache-memory-bytes",
    "--language-model-only",
    "--max-num-batched-tokens",
    "--offload-group-size",
    "--revision",
    "--runner",
    "--speculative-config",
    "--enable-lora",
)


def arguments(request: WorkloadRequest, source: str) -> list[str]:
    spec, theirs, shares = request.spec, flags_of(request), request.pool.devices.replicas
    ours: dict[tuple[str, ...], object] = {
        ("--served-model-name",): request.name if source.startswith("/") else None,
        ("--port",): spec.port,
        _TENSOR: max(1, spec.gpus // theirs.number(*_PIPELINE) // theirs.number(*_DATA)),
        ("--max-model-len",): spec.context_length or (None if theirs.has("--config") else "auto"),
        # Sharing does not divide the GPU's memory, so the first server would take all of it.
        _SHARE: f"{0.9 / shares:.3g}" if shares > 1 else None,
        # Otherwise vLLM maps the files, and each page that it touches is a request to the bucket.
        ("--safetensors-load-strategy", "--load-format"): "prefetch" if _is_in_a_bucket(request, source) else None,
        ("--shutdown-timeout",): _SECONDS_TO_FINISH_REQUESTS,
    }
    flags = (f"{names[0]}={value}" for names, value in ours.items() if value and not theirs.has(*names))
    return [source, *flags, *([KEY_GUARD] if _has_key(request) else []), *spec.args]


def environment(request: WorkloadRequest, cache: str) -> dict[str, EnvValue]:
    ours = {
        "HF_HOME": f"{cache.rstrip('/')}/huggingface",
        "VLLM_CACHE_ROOT": f"{cache.rstrip('/')}/vllm",
        # The compilers keep caches in HOME, and not every user may write to the image's home folder.
        "HOME": cache,
        # PyTorch looks up the user's name, and fails for an id that the image does not list.
        "USER": "vllm" if _runs_as_another_user(request) else None,
        "VLLM_ENGINE_READY_TIMEOUT_S": str(STARTUP_SECONDS),
        "VLLM_NO_USAGE_STATS": "1",
        COMPATIBILITY_SWITCH: "1" if _has_older_driver(request) else None,
        **{variable: getattr(request.spec, key) for key, variable in _SECRETS.items()},
    }
    variables = {name: value for name, value in ours.items() if value} | dict(request.spec.env)
    if _has_key(request):
        theirs = variables.get("PYTHONPATH")
        variables["PYTHONPATH"] = f"{theirs}:{SCRIPTS_FOLDER}" if isinstance(theirs, str) else SCRIPTS_FOLDER
    return variables


def _runs_as_another_user(workload: NamedWorkload) -> bool:
    contexts = (dig(workload.spec.overrides, "spec", "securityContext"), of_own_container(workload, "securityContext"))
    return any(dig(context, "runAsUser") for context in contexts)


def stored_format_asked_for(workload: NamedWorkload) -> str | None:
    """The format that --quantization names, if vLLM only reads that one and cannot convert weights to it."""
    asked = (flags_of(workload).text(*_QUANTIZATION) or "").partition("_")[0]
    return asked if asked in ("awq", "gptq") and not flags_of(workload).has("--revision", "--hf-overrides") else None


def _has_key(workload: NamedWorkload) -> bool:
    return bool(workload.spec.api_key or "VLLM_API_KEY" in workload.spec.env or flags_of(workload).has("--api-key"))


def may_have_hub_token(workload: NamedWorkload) -> bool:
    """Whether it has a token, or loads its model from somewhere that may need none."""
    variables = {*workload.spec.env, *(each.get("name") for each in of_own_container(workload, "env") or ())}
    is_hidden = of_own_container(workload, "envFrom") or flags_of(workload).has("--hf-token")
    return bool(workload.spec.hf_token or variables & _HUB_VARIABLES or is_hidden)


def requests_at_once(workload: NamedWorkload) -> int:
    """How many requests one replica runs together at most. vLLM's default is higher only on the largest GPUs."""
    flags = flags_of(workload)
    in_a_batch = flags.number("--max-num-seqs") if (flags.text("--max-num-seqs") or "").isdigit() else 256
    return in_a_batch * flags.number(*_DATA)


def flags_of(workload: NamedWorkload) -> Flags:
    return flags_after(["vllm", *workload.spec.args], 0)


def settings_of(request: WorkloadRequest) -> Settings:
    flags = flags_of(request)
    context, release = str(tokens_in(flags.text("--max-model-len"))), release_of(request)
    share = 0.92 if release and below(release, floor("vllm-takes-all-memory")) else 1
    with suppress(ValueError):
        share = stated if 0 < (stated := float(flags.text(*_SHARE) or "")) <= 1 else share
    return Settings(
        tensor_parallel=flags.number(*_TENSOR),
        pipeline_parallel=flags.number(*_PIPELINE),
        context=int(context) if re.fullmatch(r"[0-9]{1,9}", context) else None,
        share=share,
        dtype=flags.text("--dtype") or "auto",
        cache_dtype=flags.text("--kv-cache-dtype") or "auto",
        quantizes=flags.has(*_QUANTIZATION),
    )


def is_predictable(request: WorkloadRequest) -> bool:
    """Whether `settings_of` has all that decides if the model starts."""
    return is_known(request.spec.args) and not beyond_the_estimate(request)


def beyond_the_estimate(request: WorkloadRequest) -> list[str]:
    """The flags and variables whose effect on memory the estimate ignores."""
    flags = flags_of(request)
    ignored = {
        **{flag: flags.has(flag) for flag in _BEYOND_THE_ESTIMATE},
        _QUANTIZATION[0]: not (flags.text(*_QUANTIZATION) or "fp8").startswith("fp8"),
        "--kv-cache-dtype": not (flags.text("--kv-cache-dtype") or "auto").startswith(("auto", "fp8")),
        _LONG_CONTEXT: _LONG_CONTEXT in request.spec.env,
    }
    return [name for name, is_given in ignored.items() if is_given]


def splits_experts_by_block(request: WorkloadRequest) -> bool:
    """Whether each GPU's part of an FP8 expert must be whole blocks. Later releases refine the blocks."""
    is_old = (release := release_of(request)) and below(release, floor("vllm-refines-blocks"))
    return bool(is_old) and not flags_of(request).has("--enable-expert-parallel", "-ep")


def check_keys(workload: NamedWorkload) -> None:
    spec, findings, flags = workload.spec, workload.findings, flags_of(workload)
    for key, variable in _SECRETS.items():
        if variable in spec.env and getattr(spec, key):
            message = f"{key_name(to_camel(key))} has no effect together with env.{variable}."
            findings.add(KEY_HAS_NO_EFFECT, to_camel(key), message, f"Remove {key_name('env')}.{variable}.")
    for name, volume in spec.volumes.items():
        if volume.mount_path.startswith("/root/.cache") and name != CACHE and not spec.env.keys() & _CACHE_VARIABLES:
            message = f"A model keeps its downloads in the volume called {CACHE}, so this volume stays empty."
            findings.add(MODEL_SETTING, f"volumes.{name}", message, f"Rename the volume to {CACHE}.")
    if flags.has("--max-model-len"):
        spec.refuse(["context_length"], "together with --max-model-len in args", findings)
    if flags.has("--api-key", "--hf-token"):
        message = "args holds --api-key or --hf-token, and everyone who may list pods can read their arguments."
        findings.add(
            MODEL_SETTING,
            "args",
            message,
            f"Use the keys {key_name('apiKey')} and {key_name('hfToken')} instead, which name secrets.",
        )
    for flag, trouble in _AT_ODDS.items():
        if flags.has(flag) and (spec.max_replicas or flag != "--disable-log-stats"):
            findings.add(
                MODEL_SETTING,
                "args",
                f"With {flag}, {trouble}.",
                f"Remove the flag, or use {setting('kind', 'service')}.",
            )
    if spec.expose == "internal" and not _has_key(workload):
        findings.add(
            MODEL_SETTING,
            "expose",
            f"With {setting('expose', 'internal')} and no API key, anyone on the private network can use the model.",
            f"Add {setting('apiKey', {'secret': 'apiKey'})}.",
        )
    if (release := release_of(workload)) and below(release, oldest := floor("vllm-flags")):
        message = f"vLLM {release} may lack flags that gpufleet passes, and then does not start."
        findings.add(
            MODEL_SETTING,
            "image",
            message,
            f"Use v{oldest} or later, or {setting('kind', 'service')} with your own args.",
        )


def _is_in_a_bucket(workload: NamedWorkload, path: str) -> bool:
    buckets = (volume for volume in workload.spec.volumes.values() if volume.bucket)
    is_mounted = any(PurePosixPath(path).is_relative_to(volume.mount_path) for volume in buckets)
    return is_mounted or is_bucket(workload)


def release_of(workload: NamedWorkload) -> str:
    build = images.build_of(workload.upstream_image)
    return build.release if build and "vllm-openai" in workload.upstream_image else ""


def _has_older_driver(request: WorkloadRequest) -> bool:
    build = images.build_of(request.upstream_image)
    toolkit = images.toolkit_of(build.cuda) if build and build.cuda else None
    if not toolkit or request.pool.devices.gpu.is_geforce:
        return False
    driver = request.driver or request.pool.machine.driver_branch
    return bool(driver) and below(str(driver), toolkit["min_driver_branch"] or "0")
