"""Where a model's weights lie, and spreading one that is too large for a device over several."""

from functools import cache
from tempfile import TemporaryDirectory
from typing import Any

import psutil
import torch
from accelerate import init_empty_weights
from transformers import AutoConfig, AutoModelForCausalLM

from chronotune.config.model import ModelConfig
from chronotune.modeling import compat
from chronotune.modeling.hardware import choose_device, choose_dtype
from chronotune.modeling.lineage import base_of
from chronotune.runtime.ranks import on_every_rank, world_size

_USABLE = 0.8
"""The share of a device's memory that weights may take. Activations and the KV cache need the rest."""
_QUANTISED_BYTES = 0.55


def empty_model(config: ModelConfig) -> Any:
    """Return the base model's layers with no memory behind their weights."""
    base = base_of(config)
    architecture = AutoConfig.from_pretrained(base.name, revision=base.revision)
    with compat.zero3_suspended(), init_empty_weights():
        model = AutoModelForCausalLM.from_config(architecture, dtype=choose_dtype(config))
    model.tie_weights()
    return model


def bytes_per_weight(config: ModelConfig) -> float:
    return _QUANTISED_BYTES if config.quantization else choose_dtype(config).itemsize


def is_spread(config: ModelConfig) -> bool:
    """Return whether inference uses a device map: if one is set, or the weights do not fit one device."""
    if config.device_map is not None:
        return True
    try:
        size = empty_model(config).num_parameters() * bytes_per_weight(config)
    except (OSError, ValueError):  # loading the model will explain
        return False
    return size > _USABLE * _memory_of(choose_device(config))


def inference_ranks(config: ModelConfig) -> int:
    """Return how many ranks hold the model. A spread model takes all the devices, so only the first does.

    Every rank must call this, since it first gives back the GPU memory that training has left cached.
    """
    torch.cuda.empty_cache()
    return 1 if any(on_every_rank(lambda: is_spread(config))) else world_size()


def spreading_options(config: ModelConfig) -> dict[str, Any]:
    """Return the arguments of `from_pretrained` that fill the GPUs, then main memory, then the disk."""
    device_map = config.device_map or "auto"
    return {
        "device_map": device_map if isinstance(device_map, str) else dict(device_map),
        "max_memory": _budgets(choose_device(config)),
        "offload_folder": _offload_folder().name,
    }


def is_offloaded(model: Any) -> bool:
    """Return whether some weights are not in place, but read from main memory or the disk when needed."""
    return any(weight.is_meta for weight in model.parameters())


def input_device(model: Any) -> torch.device:
    """Return where a model's inputs belong. A weight that waits on the disk has no device."""
    for weight in model.parameters():
        if not weight.is_meta:
            return weight.device
    return torch.device("cpu")


def _budgets(device: torch.device) -> dict[int | str, int]:
    """Return how many bytes of weights each device may hold."""
    main_memory = psutil.virtual_memory().available
    if device.type == "mps":  # it shares main memory, so what does not fit goes to the disk
        return {"mps": int(_USABLE * min(main_memory, _memory_of(device)))}
    budgets: dict[int | str, int] = {"cpu": int(_USABLE * main_memory)}
    if device.type == "cuda":
        for gpu in range(torch.cuda.device_count()):
            budgets[gpu] = int(_USABLE * torch.cuda.mem_get_info(gpu)[0])
    return budgets


def _memory_of(device: torch.device) -> int:
    if device.type == "cuda":
        return torch.cuda.get_device_properties(device).total_memory
    if device.type == "mps":
        return torch.mps.recommended_max_memory()
    return psutil.virtual_memory().total


@cache
def _offload_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="chronotune-offload-")
