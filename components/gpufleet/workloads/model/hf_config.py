"""A model's shape and size, from its own config.json."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from gpufleet.catalog.models import Model
from gpufleet.plan.trees import dig, leaves, present
from gpufleet.spec.quantity import GIB

_Size = Annotated[int, Field(gt=0, le=10**8)]
_BITS = {"fp8": 8, "fbgemm_fp8": 8, "mxfp4": 4}
_REFUSE_FLOAT16 = ("gemma2", "gemma3", "gemma3_text", "glm4")
_GEMMA_3 = {
    **{"vocab_size": 262208, "num_attention_heads": 8, "num_key_value_heads": 4, "head_dim": 256},
    **{"max_position_embeddings": 131072, "sliding_window_pattern": 6, "tie_word_embeddings": True},
}
# A config leaves out what is the default of its class in transformers.
_DEFAULTS: Mapping[str, Mapping[str, object]] = {
    "gemma": {"tie_word_embeddings": True},
    "gemma2": {"tie_word_embeddings": True, "sliding_window_pattern": 2},
    "gemma3": _GEMMA_3,
    "gemma3_text": _GEMMA_3,
}


class UnreadableConfigError(Exception):
    """A config.json cannot be used. The message says what it lacks."""


class _Config(BaseModel, defer_build=True):
    hidden_size: _Size
    num_hidden_layers: _Size
    num_attention_heads: _Size
    vocab_size: _Size
    max_position_embeddings: _Size
    intermediate_size: _Size | None = None
    num_key_value_heads: _Size | None = None
    head_dim: _Size | None = None
    tie_word_embeddings: bool = False
    layer_types: list[str] = []
    sliding_window: int = 0
    sliding_window_pattern: int = 0
    full_attention_interval: int = 0
    num_kv_shared_layers: int = 0
    num_global_key_value_heads: int = 0
    global_head_dim: int = 0
    experts: int = Field(0, validation_alias=AliasChoices("num_local_experts", "num_experts", "n_routed_experts"))
    n_shared_experts: int = 0
    moe_intermediate_size: int = 0
    first_k_dense_replace: int = 0
    kv_lora_rank: int = 0
    qk_rope_head_dim: int = 0


def model_from_config(name: str, written: Mapping[str, Any]) -> Model:
    """Reads a model from its config.json. The size of the weights is estimated from the shapes of the text layers."""
    text = written.get("text_config")
    defaults = _DEFAULTS.get(str(written.get("model_type")), {})
    written = present(
        {**defaults, **written, **(text if isinstance(text, Mapping) else {}), "model_type": written.get("model_type")}
    )
    try:
        config = _Config.model_validate(written)
    except ValidationError as error:
        raise UnreadableConfigError(f"it has no usable {error.errors()[0]['loc'][0]}") from None
    layers, heads = config.num_hidden_layers, config.num_attention_heads
    kv_heads, head_size = config.num_key_value_heads or heads, config.head_dim or max(1, config.hidden_size // heads)
    full, sliding = _kinds_of_layers(config)
    method = str(dig(written, "quantization_config", "quant_method") or "")
    attention = 2 * config.hidden_size * head_size * (heads + kv_heads) * layers
    embeddings = config.vocab_size * config.hidden_size * (1 if config.tie_word_embeddings else 2)
    weight_bytes = (attention + _feed_forward(config)) * _bits(method, written) / 8 + embeddings * 2
    return Model(
        name=name,
        weights_gib=weight_bytes / GIB,
        quantization=method,
        full_layers=full,
        sliding_layers=sliding,
        sliding_window=config.sliding_window if sliding else 0,
        attention_heads=heads,
        kv_heads=kv_heads,
        head_size=head_size,
        full_kv_heads=config.num_global_key_value_heads or kv_heads,
        full_head_size=config.global_head_dim or head_size,
        mla_width=config.kv_lora_rank and config.kv_lora_rank + config.qk_rope_head_dim,
        max_context=config.max_position_embeddings,
        float16_ok=written.get("model_type") not in _REFUSE_FLOAT16 and method != "mxfp4",
        dense_blocks=_blocks(config.intermediate_size, written)
        if config.first_k_dense_replace or not config.experts
        else 0,
        expert_blocks=_blocks(config.moe_intermediate_size or config.intermediate_size, written)
        if config.experts
        else 0,
    )


def _kinds_of_layers(config: _Config) -> tuple[int, int]:
    """How many layers have full attention, and how many a sliding window."""
    layers = config.num_hidden_layers
    if kinds := config.layer_types[: layers - config.num_kv_shared_layers]:
        return kinds.count("full_attention"), kinds.count("sliding_attention")
    if config.full_attention_interval > 0:
        return layers // config.full_attention_interval, 0
    full = layers // config.sliding_window_pattern if config.sliding_window_pattern > 0 else layers
    return full, layers - full


def _feed_forward(config: _Config) -> int:
    """The number of feed-forward parameters. Each block has three matrices, and every expert is loaded."""
    dense = config.intermediate_size or 4 * config.hidden_size
    mixture = (config.experts + config.n_shared_experts) * (config.moe_intermediate_size or dense)
    plain_layers = config.first_k_dense_replace if config.experts else config.num_hidden_layers
    return 3 * config.hidden_size * (dense * plain_layers + mixture * (config.num_hidden_layers - plain_layers))


def _blocks(width: int | None, written: Mapping[str, Any]) -> int:
    """How many blocks of quantised weights make up the width. Zero if the weights have no blocks."""
    sizes = dig(written, "quantization_config", "weight_block_size")
    size = sizes[0] if isinstance(sizes, list) and sizes and isinstance(sizes[0], int) else 0
    return width // size if width and size > 0 and width % size == 0 else 0


def _bits(method: str, written: Mapping[str, Any]) -> int:
    if not method:
        return 16
    stated = (
        str(value)
        for keys, value in leaves(written["quantization_config"])
        if keys[-1] == "bits" or keys[-2:] == ("weights", "num_bits")
    )
    return next((int(text) for text in stated if text in ("2", "3", "4", "8")), _BITS.get(method, 4))
