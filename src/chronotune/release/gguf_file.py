"""A model of the Llama architecture as one GGUF file, written with llama.cpp's `gguf` library."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import torch
from safetensors import safe_open

from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.load_errors import explained_load_errors
from chronotune.modeling.loading import load_chat_format
from chronotune.modeling.placement import empty_model
from chronotune.runtime.logs import progress

_LLAMA3_WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+"
    r"|\s+(?!\S)|\s+"
)
_PRE_TOKENIZERS = {
    ("ByteLevel",): "gpt-2",
    ("Digits", "ByteLevel"): "smollm",
    (_LLAMA3_WORDS, "ByteLevel"): "llama-bpe",
}
"""llama.cpp's name for each way of splitting text into words. It has the rules built in."""


def check_supported(config: ModelConfig, chat: ChatFormat) -> None:
    """Refuse a model that only llama.cpp's own converter can write."""
    with explained_load_errors(config.name):
        model = empty_model(config)
    is_plain_llama = (
        model.config.model_type == "llama"
        and model.config.hidden_act == "silu"
        and model.config.rope_parameters["rope_type"] in ("default", "linear", "llama3")
    )
    if not (is_plain_llama and _pre_tokenizer(chat)):
        raise ChronotuneError(
            "chronotune writes GGUF itself only for the Llama architecture with the tokenizer of SmolLM2, "
            "Llama 3 or GPT-2. For this model, set converter=PATH to llama.cpp's convert_hf_to_gguf.py."
        )


def write_gguf(merged: ModelConfig, file: Path, precision: str) -> None:
    """Convert a folder of merged weights, a tensor at a time."""
    model, folder = empty_model(merged), Path(merged.name)
    config = model.config
    writer = gguf.GGUFWriter(file, "llama", use_temp_file=True)
    writer.add_file_type(
        gguf.LlamaFileType["ALL_F32" if precision == "f32" else f"MOSTLY_{precision.upper()}"]
    )
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    _add_sizes(writer, config)
    _add_vocabulary(writer, load_chat_format(merged), folder, config.vocab_size)

    # llama.cpp takes any rescaling of the rotary frequencies as a factor for each.
    usual = config.rope_parameters["rope_theta"] ** -(torch.arange(0, config.head_dim, 2) / config.head_dim)
    if config.rope_parameters["rope_type"] != "default":
        writer.add_tensor("rope_freqs.weight", (usual / model.model.rotary_emb.inv_freq).float().numpy())

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config.num_hidden_layers)
    for name, weight in progress(_weights(folder), "Converting", total=len(list(model.parameters()))):
        if ".q_proj." in name or ".k_proj." in name:
            # transformers rotates the two halves of a head against each other, and llama.cpp neighbours.
            weight = weight.unflatten(0, (-1, 2, config.head_dim // 2)).transpose(1, 2).reshape(weight.shape)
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


def _weights(folder: Path) -> Iterator[tuple[str, torch.Tensor]]:
    for shard in sorted(folder.glob("*.safetensors")):
        with safe_open(shard, "pt") as weights:
            yield from ((name, weights.get_tensor(name)) for name in weights.keys())  # noqa: SIM118


def _add_sizes(writer: gguf.GGUFWriter, config: Any) -> None:
    writer.add_vocab_size(config.vocab_size)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_block_count(config.num_hidden_layers)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.num_key_value_heads)
    writer.add_key_length(config.head_dim)
    writer.add_value_length(config.head_dim)
    writer.add_rope_dimension_count(config.head_dim)
    writer.add_rope_freq_base(config.rope_parameters["rope_theta"])
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)


def _add_vocabulary(writer: gguf.GGUFWriter, chat: ChatFormat, folder: Path, size: int) -> None:
    tokenizer = chat.tokenizer
    texts = {index: text for text, index in tokenizer.get_vocab().items()}
    kinds = dict.fromkeys(texts, gguf.TokenType.NORMAL) | {
        index: gguf.TokenType.CONTROL if token.special else gguf.TokenType.USER_DEFINED
        for index, token in tokenizer.added_tokens_decoder.items()
    }
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(str(_pre_tokenizer(chat)))
    writer.add_token_list([texts.get(index, f"[PAD{index}]") for index in range(size)])
    writer.add_token_types([kinds.get(index, gguf.TokenType.UNUSED) for index in range(size)])
    special = gguf.SpecialVocab(folder, load_merges=True, n_vocab=size)
    special.special_token_ids["eot"] = chat.end_of_turn
    special.add_special_token["bos"] = tokenizer("").input_ids[:1] == [tokenizer.bos_token_id]
    special.add_to_gguf(writer, quiet=True)


def _pre_tokenizer(chat: ChatFormat) -> str | None:
    described = json.loads(chat.tokenizer.backend_tokenizer.to_str())
    splitting = described["pre_tokenizer"] or {"type": None}
    steps = splitting.get("pretokenizers", [splitting])
    if described["model"]["type"] != "BPE" or described["normalizer"]:
        return None
    return _PRE_TOKENIZERS.get(tuple(step.get("pattern", {}).get("Regex", step["type"]) for step in steps))
