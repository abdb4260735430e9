"""Language models, and the memory that a GPU has for them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from gpufleet.catalog.tables import default, row, table

# No device that we have figures for reports less than this part of the memory in its name.
_LEAST_OF_THE_NAME = 0.88


@dataclass(frozen=True, kw_only=True)
class Model:
    name: str
    weights_gib: float
    quantization: str = ""
    full_layers: int
    """The layers that attend to the whole context. Those that are neither full nor sliding are linear."""
    sliding_layers: int = 0
    sliding_window: int = 0
    attention_heads: int
    kv_heads: int
    head_size: int
    """This and `kv_heads` are the sliding layers', if there are any."""
    full_kv_heads: int
    full_head_size: int
    mla_width: int = 0
    """What a layer with latent attention caches for a token, in place of keys and values."""
    max_context: int
    float16_ok: bool = True
    gated: bool = False
    dense_blocks: int = 0
    """How many blocks wide its feed-forward layers are, if it is quantised in blocks."""
    expert_blocks: int = 0
    is_certain: bool = False
    """Whether its figures are sure enough to refuse a stack for them."""


@cache
def all_models() -> Mapping[str, Model]:
    """By name in lower case."""
    words, flags = ("model", "quantization", "weights_gib", "weights_from"), ("float16_ok", "gated", "is_certain")
    return {
        entry["model"].lower(): Model(
            name=entry["model"],
            quantization=entry["quantization"],
            weights_gib=float(entry["weights_gib"]),
            float16_ok=bool(entry["float16_ok"]),
            gated=bool(entry["gated"]),
            is_certain=bool(entry["is_certain"]),
            **{key: int(value or 0) for key, value in entry.items() if key not in (*words, *flags)},
        )
        for entry in table("models")
    }


def model_at(path: str) -> Model | None:
    """The model after which a folder is named. The folder may hold anything, so nothing of that model is certain."""
    parts = set(re.split("/|--", path.lower()))
    found = [model for name, model in all_models().items() if name.partition("/")[2] in parts]
    return replace(found[0], is_certain=False) if len(found) == 1 else None


def is_likely_gated(name: str) -> bool:
    return bool(re.fullmatch(default("gated-models"), name, re.IGNORECASE))


def usable_gib(device: str, named_gb: float) -> tuple[float, float]:
    """The least and the most that CUDA reports for a GPU or a MIG profile."""
    entry = row("gpu-memory", device=device) or {}
    return float(entry.get("least_gib") or named_gb * _LEAST_OF_THE_NAME), float(entry.get("most_gib") or named_gb)
