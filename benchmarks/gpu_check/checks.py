"""The checks. Each returns its figures, and whether it `passed`."""

import gc
import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import torch
from peft import get_peft_model

from benchmarks.speed import ours, peers
from benchmarks.speed.agreement import check_agreement
from benchmarks.speed.meter import Measurement
from benchmarks.speed.mixture import slice_of
from chronotune.config import Recipe
from chronotune.config.loading import recipe_as_yaml
from chronotune.modeling.decoding import Tokens, decode
from chronotune.modeling.hardware import choose_device, choose_dtype, describe_hardware
from chronotune.modeling.likelihood import Likelihood
from chronotune.modeling.load_errors import require_extra
from chronotune.modeling.loading import load_base_model, load_chat_format, load_for_inference
from chronotune.modeling.placement import empty_model
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer, tree_size
from chronotune.registry import METHODS
from chronotune.runtime.storage import read_jsonl
from chronotune.train.memory import estimate_memory
from chronotune.train.methods.sft import SFT
from chronotune.train.packing import PackedBatchSampler, sequences_of
from chronotune.train.policy import peft_config_of
from chronotune.train.tuning import PackedTuning

Outcome = dict[str, Any]

_ROOT = Path(__file__).parents[2]
_STEPS, _TRL_BATCH = 3, 16
_NEW_TOKENS = 16


def tree_against_flat(recipe: Recipe) -> Outcome:
    """Compare a full pack, and a few of its rows, which a GPU runs with another attention kernel."""
    model = load_base_model(recipe.model)
    adapter = peft_config_of(recipe, model, None)
    model = get_peft_model(model, adapter).to(choose_device(recipe.model))
    pack, figures = _first_pack(recipe), {}
    for sequences in (pack[: len(pack) // 4], pack):
        (log_probs, gradient), (expected, expected_gradient) = (
            _log_probs_and_gradient(model, sequences, use_tree) for use_tree in (True, False)
        )
        figures[f"{tree_size(sequences)} tokens"] = {
            "log_prob_error": (log_probs - expected).abs().mean().item(),
            "gradient_error": ((gradient - expected_gradient).norm() / expected_gradient.norm()).item(),
        }
    worst = torch.tensor([error for errors in figures.values() for error in errors.values()]).max()
    return {"passed": bool(worst <= _tolerance(recipe)), "tolerance": _tolerance(recipe)} | figures


def against_trl(method: str, recipe: Recipe) -> Outcome:
    """Take the same optimizer steps as TRL, and compare losses, gradient norms, time and memory."""
    training, _ = slice_of(recipe, method, _STEPS, rows_per_step=recipe.sft.pack_tokens // 16)
    own = _warmed_up(partial(ours.train, training), recipe)
    stock = _warmed_up(partial(peers.train, training, {"per_device_train_batch_size": _TRL_BATCH}), recipe)
    # DPO's gradient norms are so small that an absolute tolerance would pass any of them.
    check_agreement(method, own, stock, str(describe_hardware(recipe.model)["dtype"]), relative=True)
    job = PackedTuning(METHODS[method](training.recipe))
    estimate = estimate_memory(empty_model(recipe.model), job.method, training.sampler(), job.args)
    return {
        "passed": len(own.outputs) == 2 * _STEPS,
        "times_faster": round(stock.seconds / own.seconds, 2),
        "tokens_per_second": round(own.tokens / own.seconds),
        "peak_gib": round(own.megabytes / 2**10, 2),
        "estimated_gib": round(sum(estimate.values()), 2),
        "trl_peak_gib": round(stock.megabytes / 2**10, 2),
    }


@torch.inference_mode()
def decoding(recipe: Recipe) -> Outcome:
    """Decode a pack's prompts as a tree, and score the same replies as flat batches."""
    model, writers = load_for_inference(recipe.model), [_Scored(row.prompt) for row in _first_pack(recipe)]
    started = time.monotonic()
    decode(model, writers, as_tree=True)
    seconds = time.monotonic() - started
    replies = [TokenizedAnswer(writer.prompt, tuple(writer.tokens)) for writer in writers]
    expected = torch.cat(Likelihood(model, use_tree=False).token_log_probs(model, replies))
    error = (torch.stack([value for writer in writers for value in writer.log_probs]) - expected).abs().mean()
    return {
        "passed": bool(error <= _tolerance(recipe)),
        "log_prob_error": error.item(),
        "rows": len(writers),
        "tokens_per_second": round(len(expected) / seconds),
    }


def deepspeed_step(recipe: Recipe) -> Outcome:
    """Launch one step of SFT under ZeRO-3, on every GPU or on two CPU ranks."""
    require_extra("deepspeed", extra="deepspeed", needed_for="This check")
    gpus, file = torch.cuda.device_count(), recipe.output_dir / "recipe.yaml"
    file.write_text(recipe_as_yaml(recipe), encoding="utf-8")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    config = _ROOT / "accelerate_configs" / ("zero3.yaml" if gpus else "cpu_zero3.yaml")
    launch = [sys.executable, "-m", "accelerate.commands.launch", f"--config_file={config}"]
    launch += [f"--num_processes={gpus or 2}", f"--main_process_port={port}", str(_ROOT / "train/sft.py")]
    settings = [f"recipe={file}", "sft.max_steps=1", "sft.logging_steps=1", "sft.warmup_steps=0"]
    # DeepSpeed compiles with ninja, which is installed beside this Python.
    variables = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    variables |= {} if gpus else {"DS_ACCELERATOR": "cpu", "OMP_NUM_THREADS": "1"}
    process = subprocess.run(
        [*launch, *settings], env=os.environ | variables, capture_output=True, text=True, check=False
    )
    if process.returncode:
        return {"passed": False, "error": process.stderr[-4000:]}
    summary = json.loads((recipe.output_dir / "sft/run.json").read_bytes())["summary"]
    step = next(
        entry for entry in read_jsonl(recipe.output_dir / "sft/metrics.jsonl") if "grad_norm" in entry
    )
    figures = {"ranks": summary["ranks"], "loss": step["loss"], "grad_norm": step["grad_norm"]}
    return {"passed": summary["zero_stage"] == 3 and step["grad_norm"] > 0} | figures


CHECKS: dict[str, Callable[[Recipe], Outcome]] = {
    "tree_against_flat": tree_against_flat,
    "sft": partial(against_trl, "sft"),
    "dpo": partial(against_trl, "dpo"),
    "decoding": decoding,
    "deepspeed": deepspeed_step,
}


class _Scored:
    """A greedy reply that keeps the log-probability of each of its tokens."""

    def __init__(self, prompt: tuple[int, ...]) -> None:
        self.prompt, self.tokens, self.log_probs = prompt, list[int](), list[torch.Tensor]()

    def advance(self, logits: torch.Tensor, likeliest: int) -> Tokens:
        self.tokens.append(likeliest)
        self.log_probs.append(logits.float().log_softmax(-1)[likeliest])
        return [likeliest] if len(self.tokens) < _NEW_TOKENS else []


def _tolerance(recipe: Recipe) -> float:
    """In nats for a log-probability, and as a share of its norm for a gradient."""
    return 1e-3 if choose_dtype(recipe.model) == torch.float32 else 0.15


def _first_pack(recipe: Recipe) -> list[TokenizedAnswer]:
    examples = SFT(recipe).examples(load_chat_format(recipe.model))
    return sequences_of(PackedBatchSampler(examples, recipe.sft, 1, recipe.seed).packs[0])


def _log_probs_and_gradient(
    model: Any, sequences: Sequence[TokenizedAnswer], use_tree: bool
) -> tuple[torch.Tensor, torch.Tensor]:
    model.zero_grad()
    likelihood, size, log_probs = Likelihood(model, use_tree), len(sequences) if use_tree else _TRL_BATCH, []
    for start in range(0, len(sequences), size):
        log_probs.append(torch.cat(likelihood.token_log_probs(model, sequences[start : start + size])))
        log_probs[-1].sum().backward()
    gradients = [weight.grad.flatten() for weight in model.parameters() if weight.requires_grad]
    return torch.cat(log_probs).detach(), torch.cat(gradients).float()


def _warmed_up(train: Callable[[], Measurement], recipe: Recipe) -> Measurement:
    """On a GPU the first run compiles kernels, so the second is measured."""
    if choose_device(recipe.model).type == "cuda":
        train()
    gc.collect()
    return train()
