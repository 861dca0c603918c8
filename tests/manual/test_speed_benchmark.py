"""What the speed benchmark counts and refuses. Nothing here is timed."""

from dataclasses import replace

import pytest
import torch
from tiny import make_model
from torch.utils.flop_counter import FlopCounterMode
from transformers import PreTrainedModel, TrainingArguments

from benchmarks.speed import ours, peers
from benchmarks.speed.agreement import check_agreement, check_rounding
from benchmarks.speed.generation import check_same_replies
from benchmarks.speed.meter import Measurement, Meter
from benchmarks.speed.training import Training
from chronotune.config import load_recipe
from chronotune.modeling.narrowing import output_at
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer
from chronotune.train import dpo as dpo_trainer
from chronotune.train.examples import PairExample

BATCHES = {"per_device_train_batch_size": 2}


@pytest.fixture(scope="module")
def dpo_in_bfloat16(tiny_model):
    recipe = load_recipe([f"model.name={tiny_model}", "model.dtype=bfloat16", "dpo.learning_rate=1e-3"])
    prompts = [(10, 11, 12, 20 + number, 30 + number) for number in range(8)]
    pairs = [
        PairExample(
            "", "family", "main", TokenizedAnswer(prompt, (40, 41)), TokenizedAnswer(prompt, (42, 43))
        )
        for prompt in prompts
    ]
    return Training.of(recipe, "dpo", [pairs[:4], pairs[4:]])


@pytest.fixture(scope="module")
def trl_and_float32(dpo_in_bfloat16):
    return peers.train(dpo_in_bfloat16, BATCHES), peers.train(dpo_in_bfloat16.in_float32(), BATCHES)


def test_sides_that_disagree_are_not_compared():
    own = Measurement(seconds=1, tokens=1, flops=1, megabytes=1, outputs=[1.7, 10.0])
    check_agreement("sft", own, replace(own, outputs=[1.70001, 10.0001]), "float32")
    with pytest.raises(AssertionError, match="sft: the two sides disagree"):
        check_agreement("sft", own, replace(own, outputs=[1.7, 10.1]), "float32")


def test_the_meter_counts_what_torch_does_without_the_masked_scores():
    model, length = make_model(attention="eager"), 20
    meter = Meter(model)
    with torch.no_grad(), FlopCounterMode(display=False) as counter:
        model(torch.arange(length)[None])
    masked = length * (length - 1) // 2 * 4 * model.config.hidden_size * model.config.num_hidden_layers
    measurement = meter.stop([])
    assert (measurement.tokens, measurement.flops) == (length, counter.get_total_flops() - masked)


def test_the_meter_does_not_count_what_checkpointing_repeats():
    def flops(checkpointing):
        model = make_model().train()
        if checkpointing:
            model.activation_checkpointing_enable()
        meter = Meter(model)
        model(torch.arange(20)[None], use_cache=False).logits.sum().backward()
        return meter.stop().flops

    assert flops(checkpointing=True) == flops(checkpointing=False)


def test_dpo_in_bfloat16_differs_from_float32_by_rounding_alone(dpo_in_bfloat16, trl_and_float32):
    trl, exact = trl_and_float32
    check_agreement("dpo", ours.train(dpo_in_bfloat16.in_float32()), exact, "float32", relative=True)
    errors = check_rounding("dpo", ours.train(dpo_in_bfloat16), trl, exact)
    assert errors["ours"]["gradient"] > 1e-3  # or the run was not in bfloat16


@pytest.mark.parametrize(
    ("margin", "part"),
    [
        (lambda pairs: pairs[:, 0] - pairs[:, 1] + 2, "loss"),
        (lambda pairs: pairs[:, 1] - pairs[:, 0], "gradient"),  # which has the right norm
    ],
)
def test_a_wrong_loss_is_not_taken_for_rounding(dpo_in_bfloat16, trl_and_float32, monkeypatch, margin, part):
    monkeypatch.setattr(dpo_trainer, "_margin", margin)
    with pytest.raises(AssertionError, match=f"our {part} is"):
        check_rounding("dpo", ours.train(dpo_in_bfloat16), *trl_and_float32)


def test_a_gradient_may_be_as_noisy_as_the_peers_and_not_far_noisier():
    def run(noise):
        return Measurement(1, 1, 1, 1, [0.69, 1.0], torch.tensor([1.0, noise]).numpy())

    check_rounding("dpo", run(0.66), run(-0.8), run(0))
    for ours_noise in (0.66, float("nan")):
        with pytest.raises(AssertionError, match="our gradient"):
            check_rounding("dpo", run(ours_noise), run(0.2), run(0))


def test_trl_runs_on_one_of_several_gpus(dpo_in_bfloat16, monkeypatch):
    set_up = TrainingArguments.__post_init__

    def find_eight_gpus(args):
        set_up(args)
        args._n_gpu = 8

    monkeypatch.setattr(TrainingArguments, "__post_init__", find_eight_gpus)
    assert len(peers.train(dpo_in_bfloat16.in_float32(), BATCHES).outputs) == 4


def test_the_peers_model_fetches_no_kernels(dpo_in_bfloat16, monkeypatch):
    asked = []
    monkeypatch.setattr(PreTrainedModel, "set_use_kernels", lambda _, use, *rest, **more: asked.append(use))
    peers.plain_model(dpo_in_bfloat16.recipe)
    assert asked == [False]


def test_the_meter_counts_the_output_head_only_where_it_runs():
    model, length = make_model(attention="eager"), 20
    meter = Meter(model)
    with torch.no_grad(), FlopCounterMode(display=False) as counter:
        output_at(model, torch.tensor([3, 19]), input_ids=torch.arange(length)[None])
    masked = length * (length - 1) // 2 * 4 * model.config.hidden_size * model.config.num_hidden_layers
    assert meter.stop().flops == counter.get_total_flops() - masked


def test_engines_that_write_other_replies_are_not_compared():
    replies = [f"Reply {number} goes on and on" for number in range(10)]
    check_same_replies("Ollama", replies, [f"{reply} further" for reply in replies])
    with pytest.raises(AssertionError, match="only 0 of 10 replies of Ollama"):
        check_same_replies("Ollama", replies, replies[::-1])
