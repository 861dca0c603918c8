"""What chronotune assumes of the internals of TRL, transformers, accelerate and DeepSpeed.

Where a change in one of them would give a wrong result without an error, the assumption is checked here.
"""

import sys
from contextlib import AbstractContextManager
from functools import partial
from typing import Any
from unittest.mock import patch

import torch
from transformers.integrations import deepspeed

from chronotune.errors import ChronotuneError

_REFERENCE_ADAPTER = "ref"


class UnsupportedVersion(ChronotuneError):
    """An installed library no longer works as chronotune assumes. The argument is the assumption."""

    def __str__(self) -> str:
        return (
            f"chronotune assumes that {self.args[0]}, and the installed version differs. "
            "Install the tested versions: pip install -c constraints.txt ."
        )


def require_attributes(owner: Any, *names: str) -> None:
    """Check that what we override or set exists. Otherwise it would be ignored without a word."""
    for name in names:
        if not hasattr(owner, name):
            owner_name = getattr(owner, "__name__", type(owner).__name__)
            raise UnsupportedVersion(f"{owner_name} has `{name}`")


def require_columns(dataset: Any, *names: str) -> None:
    """Check that a data set which TRL has prepared holds its tokens where we look for them."""
    for name in names:
        if name not in dataset.column_names:
            raise UnsupportedVersion(f"TRL's prepared rows have the column `{name}`")


def use_one_gpu(args: Any) -> None:
    """Keep a trainer from spreading one process over several GPUs, which TRL refuses."""
    require_attributes(args, "_n_gpu")
    args._n_gpu = 1


def attention_of(config: Any) -> str:
    """Return the name of the attention implementation that a model uses."""
    return config._attn_implementation


def reference_adapter(model: Any, continues_adapter: bool) -> str | None:
    """Return the adapter that TRL's `DPOTrainer` made as the reference, or None for the base model."""
    if not continues_adapter:
        return None
    if _REFERENCE_ADAPTER not in model.peft_config:
        raise UnsupportedVersion(
            f"TRL copies an adapter to one called '{_REFERENCE_ADAPTER}' as the reference"
        )
    return _REFERENCE_ADAPTER


def is_fused_call(inputs: dict[str, Any]) -> bool:
    """Return whether TRL is asking a model for the log-probabilities of `labels`, rather than for logits."""
    return bool(inputs.get("fused_lm_head")) and inputs.get("labels") is not None


def fused_call_on(inputs: dict[str, Any], targets: torch.Tensor) -> dict[str, Any]:
    """Return the arguments of that call if the decoder gives just one hidden state for each target."""
    return inputs | {"labels": None, "shift_labels": targets[None]}


def scatter_fused_output(output: Any, scored: torch.Tensor) -> Any:
    """Move the per-token results of `fused_call_on` to the places of a padded batch that are `scored`."""
    flat = (1, int(scored.sum()))
    if getattr(output, "log_probs", None) is None or output.log_probs.shape != flat:
        raise UnsupportedVersion("TRL's fused head returns `log_probs` with the shape of `shift_labels`")
    for name, values in list(output.items()):
        if values.shape == flat:
            output[name] = values.new_zeros(scored.shape).masked_scatter(scored.to(values.device), values)
    return output


def zero_stage(args: Any) -> int | None:
    """Return the ZeRO stage of a trainer's arguments, or None without DeepSpeed."""
    return args.deepspeed_plugin.zero_stage if args.deepspeed_plugin else None


def offloads(args: Any) -> bool:
    """Return whether ZeRO moves weights or optimizer state off the device."""
    return bool(args.deepspeed_plugin and args.deepspeed_plugin.hf_ds_config.is_offload())


def release_frozen(model: Any) -> None:
    """Let a model that TRL's `prepare_deepspeed` returned be freed. Its hooks would keep the engine alive."""
    if hasattr(model, "destroy"):
        model.destroy()


def whole_size(weight: torch.Tensor) -> int:
    """Return the number of a weight's elements on all ranks."""
    return weight.ds_numel if hasattr(weight, "ds_id") else weight.numel()  # type: ignore[attr-defined]


def local_part(weight: torch.Tensor) -> torch.Tensor:
    """Return the part of a weight that this rank holds, which is all of it except under ZeRO-3."""
    return weight.ds_tensor if hasattr(weight, "ds_id") else weight  # type: ignore[attr-defined]


def save_unsharded(trainer: Any, folder: str | None) -> None:
    """Save as a trainer does without DeepSpeed. With ZeRO-2 it first copies every weight on every rank."""
    trainer._save(folder)


def get_master_weight(weight: torch.Tensor) -> torch.Tensor:
    """Return the whole of DeepSpeed's float32 copy of a weight. All ranks must call this together."""
    from deepspeed.utils import safe_get_full_fp32_param

    whole = safe_get_full_fp32_param(weight)
    if whole is None:
        raise UnsupportedVersion("DeepSpeed keeps a sharded float32 copy of each trained weight")
    return whole


def set_master_weight(weight: torch.Tensor, whole: torch.Tensor) -> None:
    """Set this rank's part of that copy."""
    from deepspeed.utils import safe_set_full_fp32_param, safe_set_local_fp32_param

    if not hasattr(weight, "ds_id"):
        safe_set_full_fp32_param(weight, whole)
        return
    # Under ZeRO-3, the function above fails unless the ranks divide the weight evenly.
    size, ranks = local_part(weight).numel(), torch.distributed.get_world_size()
    padded = torch.nn.functional.pad(whole.flatten(), (0, size * ranks - whole.numel()))
    safe_set_local_fp32_param(weight, padded.view(ranks, size)[torch.distributed.get_rank()])


def zero3_suspended() -> AbstractContextManager[Any]:
    """Build models whole for a block, even if `TrainingArguments` have asked for ZeRO-3."""
    require_attributes(deepspeed, "_hf_deepspeed_config_weak_ref")
    return patch.object(deepspeed, "_hf_deepspeed_config_weak_ref", None)


def trl_loading_with(trainer_class: type, **defaults: Any) -> AbstractContextManager[Any]:
    """For a block, give defaults to the `from_pretrained` calls by which TRL's trainer loads its models."""
    module = sys.modules[trainer_class.__module__]
    require_attributes(module, "create_model_from_path")
    return patch.object(module, "create_model_from_path", partial(module.create_model_from_path, **defaults))
