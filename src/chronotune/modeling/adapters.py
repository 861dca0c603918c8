"""PEFT adapters: putting one on a model, switching it off, and merging it in."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch

from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.modeling.lineage import base_of
from chronotune.modeling.load_errors import LOAD_ERRORS, is_out_of_memory, one_line
from chronotune.modeling.placement import input_device, is_offloaded

_INITS_THAT_KEEP_THE_BASE = (True, False, "gaussian", "eva", "orthogonal")
_EMBEDDING_COPY = re.compile(r"\.(modules_to_save|token_adapter)\.")


def load_adapter(model: Any, config: ModelConfig, **options: Any) -> Any:
    """Return a base model with the adapter of `config` on it, or refuse one whose weights do not all fit.

    Args:
        model: What `load_base_model(config)` returned.
        config: Names the adapter.
        **options: Passed to `PeftModel.from_pretrained`, such as `is_trainable`.
    """
    from peft import PeftConfig, PeftModel  # slow to import, and a plain model does without it

    options |= {"revision": config.revision, "torch_device": "cpu"}
    load = _load_beside_offloaded_weights if is_offloaded(model) else PeftModel.from_pretrained
    try:
        saved = PeftConfig.from_pretrained(config.name, revision=config.revision).to_dict()
        if saved.get("modules_to_save") or saved.get("trainable_token_indices"):
            tuned = load(model, config.name, strict_adapter_check="ignore", **options)
            _check_all_weights_fit(tuned, config.name, options)
        else:
            tuned = load(model, config.name, strict_adapter_check="error", **options)
    except (*LOAD_ERRORS, KeyError, TypeError) as error:
        if is_out_of_memory(error):
            raise
        raise ChronotuneError(
            f"cannot load the adapter {config.name} onto {base_of(config).name}: {one_line(error)}"
        ) from None
    check_adapter_kind(tuned)
    return tuned


def check_adapter_kind(model: Any) -> None:
    """Refuse an adapter that adds tokens to a prompt or depends on their places. A tree cannot run it."""
    for adapter in getattr(model, "peft_config", {}).values():
        activated = getattr(adapter, "alora_invocation_tokens", None)
        if adapter.is_prompt_learning or adapter.is_adaption_prompt or activated:
            kind = "activated LoRA" if activated else adapter.peft_type.value
            raise ChronotuneError(
                f"{kind} adapters are not supported; use one that can be merged, as LoRA can"
            )


def can_merge_into(model: Any) -> bool:
    """Return whether merging leaves the outputs as they are. In 16 bits it rounds the weights."""
    is_exact = model.dtype.itemsize >= 4 and not getattr(model, "is_quantized", False)
    return is_exact and not is_offloaded(model)


def merge_adapter(model: Any) -> Any:
    """Return a plain model that computes what a `PeftModel` does. The adapter is used up."""
    embeddings, head = model.get_input_embeddings(), model.get_output_embeddings()
    if not (isinstance(embeddings, torch.nn.Embedding) and isinstance(head, torch.nn.Linear)):
        # The adapter changes one of the two. If they stayed tied, merging would change the other too.
        for layer in head.modules():
            if isinstance(layer, torch.nn.Linear):
                layer.weight = torch.nn.Parameter(layer.weight.detach().clone(), requires_grad=False)
        model.config.tie_word_embeddings = model.config.get_text_config().tie_word_embeddings = False
    try:
        return model.merge_and_unload()
    except (ValueError, AttributeError, NotImplementedError) as error:
        raise ChronotuneError(f"this kind of adapter cannot be merged: {one_line(error)}") from None


@contextmanager
def adapters_off(model: Any) -> Iterator[None]:
    """Switch off the adapters of a `PeftModel`, or those that transformers' `load_adapter` added."""
    layers = [layer for layer in _adapter_layers(model) if not layer.disable_adapters]
    if any(getattr(layer, "merged", False) for layer in layers):
        raise ChronotuneError("a merged adapter cannot be switched off; call unmerge_adapter() first")
    trainable = [(weight, weight.requires_grad) for weight in model.parameters()]
    try:
        for layer in layers:
            layer.enable_adapters(False)
        yield
    finally:
        for layer in layers:
            layer.enable_adapters(True)
        for weight, requires_grad in trainable:  # PEFT sets these as it switches
            weight.requires_grad_(requires_grad)


def has_adapter(model: Any) -> bool:
    return hasattr(model, "peft_config") and bool(_adapter_layers(model))


def leaves_base_unchanged(model: Any) -> bool:
    """Return whether a model with its adapters off is its base. PiSSA and its like alter the base."""
    for adapter in model.peft_config.values():
        trains_biases = getattr(adapter, "bias", "none") != "none"
        if trains_biases or getattr(adapter, "init_lora_weights", True) not in _INITS_THAT_KEEP_THE_BASE:
            return False
    return True


def _check_all_weights_fit(tuned: Any, name: str, options: dict[str, Any]) -> None:
    """Check as PEFT does, but allow the second copy that it saves of embeddings with added tokens."""
    loaded = tuned.load_adapter(name, tuned.active_adapter, strict_adapter_check="ignore", **options)
    spare = [key for key in loaded.unexpected_keys if not _EMBEDDING_COPY.search(key)]
    if misfits := [*loaded.missing_keys, *spare]:
        raise ValueError(f"{len(misfits)} of its weights are missing or have no place, such as {misfits[0]}")


def _load_beside_offloaded_weights(model: Any, name: str, **options: Any) -> Any:
    """Keep the adapter in memory. PEFT would offload it too, by rewriting a local base model's own files."""
    from peft import PeftModel, load_peft_weights, set_peft_model_state_dict
    from peft.tuners.lora import Linear

    device = input_device(model)
    vars(model).pop("hf_device_map", None)  # by which PEFT knows of the offloading
    tuned = PeftModel.from_pretrained(model, name, low_cpu_mem_usage=True, **options)
    layers = _adapter_layers(tuned)
    is_plain_lora = all(type(layer) is Linear and not layer.lora_variant for layer in layers)
    if not (is_plain_lora and leaves_base_unchanged(tuned)):  # any other adapter may read the base weights
        raise ValueError("a model that is partly offloaded takes only plain LoRA on linear layers")
    for layer in layers:
        if layer.weight.is_meta:
            layer.lora_A.to_empty(device=device)
            layer.lora_B.to_empty(device=device)
    set_peft_model_state_dict(tuned, load_peft_weights(name, device="cpu", revision=options["revision"]))
    return tuned


def _adapter_layers(model: Any) -> list[Any]:
    from peft.tuners.tuners_utils import BaseTunerLayer
    from peft.utils import AuxiliaryTrainingWrapper

    return [part for part in model.modules() if isinstance(part, BaseTunerLayer | AuxiliaryTrainingWrapper)]
