"""Writing a model with its adapter merged in, a shard at a time, so that it never has to fit in memory."""

import json
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import split_state_dict_into_shards_factory
from peft.tuners.lora import Linear
from peft.utils import SAFETENSORS_WEIGHTS_NAME
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from transformers import GenerationConfig
from transformers.utils import SAFE_WEIGHTS_INDEX_NAME, SAFE_WEIGHTS_NAME, cached_file

from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.modeling.adapters import load_adapter, merge_adapter
from chronotune.modeling.lineage import base_of, is_adapter
from chronotune.modeling.load_errors import explained_load_errors
from chronotune.modeling.loading import load_base_model, load_chat_format, set_eos_token_ids
from chronotune.modeling.placement import empty_model
from chronotune.runtime.logs import logger, progress
from chronotune.runtime.outputs import PROCESSOR_FILES
from chronotune.runtime.storage import write_json

SHARD_BYTES = 5 * 10**9


def write_merged(source: ModelConfig, folder: Path) -> None:
    """Write a plain transformers model and its tokenizer. `source` is an adapter or a whole model."""
    chat, base = load_chat_format(source), base_of(source)
    with explained_load_errors(base.name):
        model, files = empty_model(source), _weight_files(base)
    empty = {name: weight.detach() for name, weight in model.named_parameters()}
    has_new_tokens = len(chat.tokenizer) > model.get_input_embeddings().num_embeddings
    layers = None
    if _is_stored_plainly(model, files) and not has_new_tokens:
        layers = _lora_layers(model, source)
    if layers is None:
        logger.info("Merging in memory, since this model or adapter cannot be merged a shard at a time.")
        model = load_base_model(source)
        model = model if base is source else merge_adapter(load_adapter(model, source))
        set_eos_token_ids(model, chat)
        model.save_pretrained(folder, max_shard_size=SHARD_BYTES)
    else:
        with suppress(OSError):  # a model need not have one
            model.generation_config = GenerationConfig.from_pretrained(base.name, revision=base.revision)
        set_eos_token_ids(model, chat)
        model.config.save_pretrained(folder)
        model.generation_config.save_pretrained(folder)
        _write_shards(empty, files, layers, folder)
    chat.tokenizer.save_pretrained(folder)
    if model.config.get_text_config() is not model.config:
        _copy_processor(base, folder)


def _copy_processor(base: ModelConfig, folder: Path) -> None:
    """Copy the settings without which a server cannot load a multimodal model, even for text."""
    for name in PROCESSOR_FILES:
        with suppress(OSError):
            shutil.copyfile(cached_file(base.name, name, revision=base.revision), folder / name)


def _weight_files(base: ModelConfig) -> dict[str, str]:
    """Return the safetensors file of each weight, downloading any that is missing."""

    def find(name: str) -> str:
        return cached_file(base.name, name, revision=base.revision)

    with suppress(OSError), safe_open(file := find(SAFE_WEIGHTS_NAME), "pt") as weights:
        return dict.fromkeys(weights.keys(), file)
    with suppress(OSError):
        shard_of = json.loads(Path(find(SAFE_WEIGHTS_INDEX_NAME)).read_bytes())["weight_map"]
        paths = {shard: find(shard) for shard in set(shard_of.values())}
        return {name: paths[shard] for name, shard in shard_of.items()}
    return {}


def _is_stored_plainly(model: Any, files: Mapping[str, str]) -> bool:
    """Return whether the files hold each weight unquantised under its own name, and no buffer is needed."""
    weights = dict(model.named_parameters()).keys()
    needed = model.state_dict().keys() - model.all_tied_weights_keys.keys()
    is_quantised = hasattr(model.config, "quantization_config")
    return needed == weights and weights <= files.keys() and not is_quantised


def _lora_layers(model: Any, source: ModelConfig) -> dict[str, Linear] | None:
    """Return the adapter's layers by the weight that each changes, or None unless all are plain LoRA."""
    if not is_adapter(source.name, source.revision):
        return {}
    try:
        load_adapter(model, source)
    except ChronotuneError:  # if it is broken, and not just of another kind, loading it whole will say so
        return None
    layers = {f"{name}.weight": layer for name, layer in model.named_modules() if isinstance(layer, Linear)}
    changes_more = any(any(layer.lora_bias.values()) for layer in layers.values())
    return None if changes_more or layers.keys() & model.all_tied_weights_keys.keys() else layers


@torch.no_grad()
def _write_shards(
    empty: dict[str, torch.Tensor], files: Mapping[str, str], layers: Mapping[str, Linear], folder: Path
) -> None:
    def merged(name: str) -> torch.Tensor:
        with safe_open(files[name], "pt") as weights:
            weight = weights.get_tensor(name).to(empty[name].dtype)
        if name not in layers:
            return weight
        (adapter,) = layers[name].active_adapters
        return (weight + layers[name].get_delta_weight(adapter)).to(weight.dtype)

    split = split_state_dict_into_shards_factory(
        empty,
        get_storage_size=lambda weight: weight.nbytes,
        filename_pattern="model{suffix}.safetensors",
        max_shard_size=SHARD_BYTES,
    )
    for shard, names in progress(split.filename_to_tensors.items(), "Merging"):
        save_file({name: merged(name) for name in names}, folder / shard, metadata={"format": "pt"})
    if split.is_sharded:
        index = {"metadata": split.metadata, "weight_map": split.tensor_to_filename}
        write_json(folder / SAFE_WEIGHTS_INDEX_NAME, index)


def write_adapter(trained: ModelConfig, folder: Path, half: bool) -> None:
    """Write the adapter unmerged, with its tokenizer."""
    source = Path(trained.name)
    folder.mkdir(parents=True)
    shutil.copyfile(source / "adapter_config.json", folder / "adapter_config.json")
    if half:  # float16, since an adapter's small weights need digits and no range
        rounded = {
            name: weight.half() for name, weight in load_file(source / SAFETENSORS_WEIGHTS_NAME).items()
        }
        save_file(rounded, folder / SAFETENSORS_WEIGHTS_NAME, metadata={"format": "pt"})
    else:
        shutil.copyfile(source / SAFETENSORS_WEIGHTS_NAME, folder / SAFETENSORS_WEIGHTS_NAME)
    load_chat_format(trained).tokenizer.save_pretrained(folder)
