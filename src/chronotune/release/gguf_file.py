"""A Llama, Qwen3 or SmolLM3 model as one GGUF file, written with llama.cpp's `gguf` library."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import torch
from safetensors import safe_open
from transformers import GenerationConfig

from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.load_errors import explained_load_errors
from chronotune.modeling.loading import load_chat_format
from chronotune.modeling.placement import empty_model
from chronotune.modeling.text_encoder import pre_tokenizer_name
from chronotune.runtime.logs import logger, progress

_ARCHITECTURES = {
    "llama": gguf.MODEL_ARCH.LLAMA,
    "qwen3": gguf.MODEL_ARCH.QWEN3,
    "smollm3": gguf.MODEL_ARCH.SMOLLM3,
}
_SPARE_STOP_KEYS = (
    gguf.Keys.Tokenizer.EOM_ID,
    gguf.Keys.Tokenizer.FIM_PAD_ID,
    gguf.Keys.Tokenizer.FIM_REP_ID,
    gguf.Keys.Tokenizer.FIM_SEP_ID,
)
"""GGUF has one key for each kind of token. Besides eos and eot, llama.cpp ends a reply at these."""


def check_supported(config: ModelConfig, chat: ChatFormat) -> None:
    """Refuse a model that only llama.cpp's own converter can write."""
    with explained_load_errors(config.name):
        model = empty_model(config)
    if not (_is_known(model.config) and pre_tokenizer_name(chat.tokenizer)):
        raise ChronotuneError(
            "chronotune writes GGUF itself only for the Llama, Qwen3 and SmolLM3 architectures, with the "
            "tokenizer of SmolLM2, Llama 3, Qwen or GPT-2. For this model, set converter=PATH to llama.cpp's "
            "convert_hf_to_gguf.py."
        )


def write_gguf(merged: ModelConfig, file: Path, precision: str, adds_bos: bool) -> None:
    """Convert a folder of merged weights, a tensor at a time. With `adds_bos`, a server adds that token."""
    model, folder = empty_model(merged), Path(merged.name)
    config, head_dim = model.config, model.model.layers[0].self_attn.head_dim
    architecture = _ARCHITECTURES[config.model_type]
    writer = gguf.GGUFWriter(file, gguf.MODEL_ARCH_NAMES[architecture], use_temp_file=True)
    writer.add_file_type(
        gguf.LlamaFileType["ALL_F32" if precision == "f32" else f"MOSTLY_{precision.upper()}"]
    )
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    _add_sizes(writer, config, head_dim)
    chat = load_chat_format(merged)
    _add_vocabulary(writer, chat, folder, config.vocab_size, adds_bos)
    _add_other_stops(writer, chat, GenerationConfig.from_pretrained(folder).eos_token_id)

    # llama.cpp takes any rescaling of the rotary frequencies as a factor for each.
    usual = config.rope_parameters["rope_theta"] ** -(torch.arange(0, head_dim, 2) / head_dim)
    if config.rope_parameters["rope_type"] != "default":
        writer.add_tensor("rope_freqs.weight", (usual / model.model.rotary_emb.inv_freq).float().numpy())

    names = gguf.get_tensor_name_map(architecture, config.num_hidden_layers)
    for name, weight in progress(_weights(folder), "Converting", total=len(list(model.parameters()))):
        if config.model_type != "qwen3" and (".q_proj." in name or ".k_proj." in name):
            # transformers rotates the two halves of a head against each other, and llama.cpp neighbours.
            weight = weight.unflatten(0, (-1, 2, head_dim // 2)).transpose(1, 2).reshape(weight.shape)
        kind = gguf.GGMLQuantizationType["F32" if weight.ndim == 1 else precision.upper()]
        if weight.shape[-1] % gguf.GGML_QUANT_SIZES[kind][0]:  # its rows are no whole number of blocks
            kind = gguf.GGMLQuantizationType.F16
        stored = gguf.quants.quantize(weight.float().numpy(), kind)
        writer.add_tensor(
            str(names.get_name(name, try_suffixes=(".weight", ".bias"))), stored, raw_dtype=kind
        )
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _is_known(config: Any) -> bool:
    """Return whether llama.cpp computes this model from the settings that are written here."""
    if config.model_type not in _ARCHITECTURES or config.hidden_act != "silu":
        return False
    rope_type = config.rope_parameters["rope_type"]
    if config.model_type == "llama":
        return rope_type in ("default", "linear", "llama3")
    if config.model_type == "smollm3":  # llama.cpp leaves the positions out of every fourth layer
        layers = range(config.num_hidden_layers)
        if any(bool(config.no_rope_layers[layer]) == (layer % 4 == 3) for layer in layers):
            return False
    return (
        rope_type == "default" and not config.attention_bias and "sliding_attention" not in config.layer_types
    )


def _weights(folder: Path) -> Iterator[tuple[str, torch.Tensor]]:
    for shard in sorted(folder.glob("*.safetensors")):
        with safe_open(shard, "pt") as weights:
            yield from ((name, weights.get_tensor(name)) for name in weights.keys())  # noqa: SIM118


def _add_sizes(writer: gguf.GGUFWriter, config: Any, head_dim: int) -> None:
    writer.add_vocab_size(config.vocab_size)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_block_count(config.num_hidden_layers)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.num_key_value_heads)
    writer.add_key_length(head_dim)
    writer.add_value_length(head_dim)
    writer.add_rope_dimension_count(head_dim)
    writer.add_rope_freq_base(config.rope_parameters["rope_theta"])
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)


def _add_vocabulary(
    writer: gguf.GGUFWriter, chat: ChatFormat, folder: Path, size: int, adds_bos: bool
) -> None:
    tokenizer = chat.tokenizer
    texts = {index: text for text, index in tokenizer.get_vocab().items()}
    kinds = dict.fromkeys(texts, gguf.TokenType.NORMAL) | {
        index: gguf.TokenType.CONTROL if token.special else gguf.TokenType.USER_DEFINED
        for index, token in tokenizer.added_tokens_decoder.items()
    }
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(str(pre_tokenizer_name(chat.tokenizer)))
    writer.add_token_list([texts.get(index, f"[PAD{index}]") for index in range(size)])
    writer.add_token_types([kinds.get(index, gguf.TokenType.UNUSED) for index in range(size)])
    special = gguf.SpecialVocab(folder, load_merges=True, n_vocab=size)
    special.special_token_ids |= {"eos": tokenizer.eos_token_id, "eot": chat.end_of_turn}
    special.add_special_token |= {"bos": adds_bos, "eos": False}
    if tokenizer.bos_token is None and "bos_token" in tokenizer.chat_template:  # llama.cpp would make one up
        special.chat_template = "{% set bos_token = '' %}\n" + tokenizer.chat_template
    special.add_to_gguf(writer, quiet=True)


def _add_other_stops(writer: gguf.GGUFWriter, chat: ChatFormat, stop_ids: list[int]) -> None:
    others = [token for token in stop_ids if token not in chat.stop_ids]
    for key, token in zip(_SPARE_STOP_KEYS, others, strict=False):
        writer.add_uint32(key, token)
    if left_out := others[len(_SPARE_STOP_KEYS) :]:
        texts = [chat.tokenizer.decode([token]) for token in left_out]
        logger.warning(f"GGUF has no room for the stop tokens {texts}, so llama.cpp will write past them.")
