"""What a training step must not do: run a second model, switch adapters, or wait for the device."""

import sys
from collections import Counter
from pathlib import Path

import pytest
import torch
from runs import CHAINS, KL_POOL, NOTES, tune
from torch.overrides import TorchFunctionMode

import chronotune
from chronotune.modeling.likelihood import Likelihood
from chronotune.train import kl
from chronotune.train.trainer import MethodTrainer

EVERY_LOSS = [
    f"data.stages={{main: {{sources: {{timelines: {{cap: 40}}, chains: {CHAINS}, notes: {NOTES}}}}}}}",
    "data.validation_rows=0",
    KL_POOL,
]
READS = {"item", "tolist", "cpu", "numpy", "__bool__", "__float__", "__int__"}


class ValueReads(TorchFunctionMode):
    """Counts where the trainers read a tensor's value, which on a GPU waits for all queued work."""

    def __init__(self):
        super().__init__()
        self.places = Counter()

    def __torch_function__(self, function, types, args=(), kwargs=None):
        caller = sys._getframe(1)
        file = Path(caller.f_code.co_filename)
        in_trainer = (
            file.is_relative_to(Path(chronotune.__file__).parent / "train") or file.name == "trainer.py"
        )
        if in_trainer and getattr(function, "__name__", "") in READS:
            self.places[file.name, caller.f_lineno] += 1
        return function(*args, **(kwargs or {}))


@pytest.mark.parametrize("method", ["sft", "dpo"])
def test_no_value_is_read_between_log_lines(method, tiny_model, tmp_path, monkeypatch):
    reads, by_step, real = ValueReads(), {}, MethodTrainer.training_step

    def training_step(trainer, *arguments):
        by_step.setdefault(trainer.state.global_step, reads.places.copy())
        return real(trainer, *arguments)

    monkeypatch.setattr(MethodTrainer, "training_step", training_step)
    settings = ["step_tokens=900", "kl_tokens=4", "max_steps=6", "logging_steps=4"]
    with reads:
        tune(method, tiny_model, tmp_path, *EVERY_LOSS, *(f"{method}.{setting}" for setting in settings))
    assert by_step[3] - by_step[0] == Counter()
    assert by_step[4] - by_step[3], "the log line after step 4 does read values"


@pytest.mark.parametrize(("method", "lora"), [("sft", True), ("dpo", True), ("dpo", False)])
def test_every_reference_is_scored_before_the_first_step(method, lora, tiny_model, tmp_path, monkeypatch):
    with_gradient, real = [], Likelihood.token_log_probs_and_distributions

    def noted(*arguments):
        with_gradient.append(torch.is_grad_enabled())
        return real(*arguments)

    monkeypatch.setattr(Likelihood, "token_log_probs_and_distributions", noted)
    settings = [f"{method}.kl_tokens=4", f"{method}.max_steps=6", f"lora.enabled={lora}"]
    tune(method, tiny_model, tmp_path, *EVERY_LOSS, *settings)
    assert with_gradient[-6:] == [True] * 6
    assert with_gradient[:-6] and not any(with_gradient[:-6])


def reference_for(untuned, top):
    tokens = untuned.topk(top).indices
    return kl.Reference((0,) * len(untuned), tokens, kl._top_and_rest(untuned, tokens))


def test_the_top_tokens_and_the_rest_give_nearly_the_whole_divergence():
    torch.manual_seed(0)
    logits = -2 * torch.arange(1, 5001.0).log().expand(8, -1)  # Zipf's law, as in a language model
    untuned, tuned = logits.log_softmax(-1), (logits + 0.5 * torch.randn(8, 5000)).log_softmax(-1)
    exact = (untuned.exp() * (untuned - tuned)).sum(-1)
    kept = reference_for(untuned, kl.TOP_TOKENS).divergences(tuned)
    assert (kept <= exact).all() and (kept > 0.9 * exact).all()


def test_mass_that_moves_to_an_unlisted_token_is_penalised_even_where_the_model_was_sure():
    logits = torch.zeros(1, 1000).index_fill(1, torch.tensor([0]), 40.0)
    reference = reference_for(logits.log_softmax(-1), 1)
    assert reference.divergences(logits.log_softmax(-1)).abs().item() < 1e-9
    moved = logits.index_fill(1, torch.tensor([999]), 40.0).requires_grad_()
    divergence = reference.divergences(moved.log_softmax(-1))
    assert divergence.item() == pytest.approx(0.6931, abs=1e-3)
    assert torch.autograd.grad(divergence, moved)[0][0, 999].item() == pytest.approx(0.5, abs=1e-3)
