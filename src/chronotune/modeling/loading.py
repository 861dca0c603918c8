"""Loading a model and its tokenizer."""

import re
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, BitsAndBytesConfig
from transformers.integrations import is_deepspeed_zero3_enabled
from transformers.utils import cached_file

from chronotune.config.model import ModelConfig
from chronotune.modeling import compat
from chronotune.modeling.adapters import can_merge_into, load_adapter, merge_adapter
from chronotune.modeling.chat_format import PLAIN_TEMPLATE, ChatFormat
from chronotune.modeling.hardware import choose_device, choose_dtype, keep_freed_memory
from chronotune.modeling.lineage import base_of, is_adapter
from chronotune.modeling.load_errors import explained_load_errors, require_extra
from chronotune.modeling.placement import is_spread, spreading_options
from chronotune.modeling.prefix_tree.attention import BLOCKWISE, DENSE, set_attention
from chronotune.modeling.prefix_tree.support import tree_support
from chronotune.runtime.logs import logger

_SAME_ROW = 0.01
"""Rows of the output head that lie closer than this share of a typical row's length were never told apart."""


def load_chat_format(config: ModelConfig) -> ChatFormat:
    """Return the model's tokenizer and chat template. An adapter with none of its own has its base's."""
    source = config if _has_tokenizer(config) else base_of(config)
    with explained_load_errors(source.name, adapter=None if source is config else config.name):
        tokenizer = AutoTokenizer.from_pretrained(source.name, revision=source.revision)
    return chat_format_of(tokenizer, config.chat_template)


def chat_format_of(tokenizer: Any, use_template: bool = True) -> ChatFormat:
    """Return the chat format of a tokenizer, which is given a template and a pad token if it lacks them."""
    if not (use_template and tokenizer.chat_template):
        tokenizer.chat_template = PLAIN_TEMPLATE
    if tokenizer.pad_token is None:
        tokenizer.pad_token = tokenizer.eos_token  # safe, since no loss mask is derived from padding
    return ChatFormat(tokenizer)


def load_base_model(config: ModelConfig, spread: bool = False) -> Any:
    """Return the weights with no adapter. Unless quantised or `spread`, they stay on the CPU."""
    base = base_of(config)
    dtype, device = choose_dtype(config), choose_device(config)
    # Left to choose, transformers takes sdpa, or eager attention for a model that sdpa cannot run.
    options: dict[str, Any] = {
        "attn_implementation": None if config.attention == "sdpa" else config.attention,
        "use_kernels": config.kernels,  # unless False, transformers fetches code from the Hub on a GPU
    }
    if config.quantization:
        require_extra("bitsandbytes", extra="qlora", needed_for="model.quantization")
        options["device_map"] = {"": device}
        options["quantization_config"] = BitsAndBytesConfig(
            load_in_4bit=True, bnb_4bit_quant_type=config.quantization, bnb_4bit_compute_dtype=dtype
        )
    if spread:
        logger.info(f"Spreading {base.name} over devices, with device_map={config.device_map or 'auto'}.")
        options |= spreading_options(config)
    with explained_load_errors(base.name, adapter=None if base is config else config.name):
        model, loaded = AutoModelForCausalLM.from_pretrained(
            base.name, revision=base.revision, dtype=dtype, output_loading_info=True, **options
        )
        missing = loaded["missing_keys"]
        if missing and not is_deepspeed_zero3_enabled():
            raise ValueError(f"its files lack {len(missing)} of its weights, such as {min(missing)}")
    if base is not config and _has_tokenizer(config):  # the adapter may have been trained with added tokens
        size = len(load_chat_format(config).tokenizer)
        if size > model.get_input_embeddings().num_embeddings:
            model.resize_token_embeddings(size, mean_resizing=False)
    if config.quantization:
        # On some CPUs, bitsandbytes would repack the weights at the first validation, never to train again.
        for layer in model.modules():
            layer.support_avx512bf16_for_cpu = False
    if device.type == "cpu":
        keep_freed_memory()
    use_tree_attention(model, device)
    return model


def use_tree_attention(model: Any, device: torch.device) -> None:
    """Switch a model from sdpa to the attention that is fast on prefix trees, if it can take that."""
    is_sdpa = compat.attention_of(model.config.get_text_config()) == "sdpa"
    if is_sdpa and device.type != "mps" and tree_support(model.config).takes_blocks:
        on_one_device = len(set(getattr(model, "hf_device_map", {}).values())) <= 1
        set_attention(model, BLOCKWISE if on_one_device else DENSE)


def load_for_inference(config: ModelConfig, merge: bool = True) -> Any:
    """Return the model on its device, or spread over several, with any adapter merged in if it can be."""
    spread = is_spread(config)
    with compat.zero3_suspended():  # each rank answers by itself
        model = load_base_model(config, spread)
    if is_adapter(config.name, config.revision):
        model = load_adapter(model, config)
        if merge and can_merge_into(model):
            model = merge_adapter(model)
    return (model if spread else model.to(choose_device(config))).eval()


def stop_ids_of(model: Any, chat: ChatFormat) -> set[int]:
    """Return the tokens that end a reply: the template's, and those of the model's generation config."""
    eos = model.generation_config.eos_token_id
    return {*chat.stop_ids, *(eos if isinstance(eos, list) else [eos])} - {None}


def set_eos_token_ids(model: Any, chat: ChatFormat) -> None:
    """Make `generate` stop at the template's end of turn."""
    generation = model.generation_config
    generation.eos_token_id = sorted(stop_ids_of(model, chat))
    try:
        generation.validate(strict=True)
    except ValueError as error:  # transformers ignores these flags in generating, and refuses them in saving
        ignored = re.findall(r"^- `(\w+)`", str(error), re.MULTILINE)
        logger.warning(
            f"Leaving {', '.join(ignored)} out of the generation config, where they have no effect."
        )
        for flag in ignored:
            setattr(generation, flag, None)


def _has_tokenizer(config: ModelConfig) -> bool:
    try:
        return bool(cached_file(config.name, "tokenizer_config.json", revision=config.revision))
    except (OSError, ValueError):
        return False


@torch.no_grad()
def is_untrained(model: Any, token: int) -> bool:
    """Return whether the output head gives a token the same row as another, as it does to unused tokens."""
    head = model.get_output_embeddings().weight
    if head.ndim != 2 or head.is_meta or not head.is_floating_point() or token >= len(head):
        return False  # the head is sharded, offloaded or quantised, or lacks the token
    parts = head.split(4096)
    distances = torch.cat([(part.float() - head[token].float()).norm(dim=1) for part in parts])
    to_nearest_other = distances.kthvalue(2).values
    return bool(to_nearest_other < _SAME_ROW * parts[0].float().norm(dim=1).median())
