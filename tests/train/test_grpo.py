"""GRPO: its rows, its rewards, and tiny real runs."""

import os
import signal
from collections import Counter
from statistics import fmean

import pytest
import torch
import trl
from runs import assert_same_weights, logged, terminated, tiny_arguments, tune, weights

import chronotune
from chronotune.cli import main
from chronotune.errors import ChronotuneError
from chronotune.eval.parsing import exact_match_reward
from chronotune.train import grpo, trl_trainers

SHORT = ["grpo.max_completion_length=3", "grpo.logging_steps=1", "grpo.warmup_steps=0", "grpo.max_steps=4"]
SHORT += ["grpo.learning_rate=0.02", "grpo.adam_epsilon=0.01", "grpo.gradient_accumulation_steps=2"]


@pytest.fixture
def easy_reward(monkeypatch):
    """A random model never says "Yes, No", so it would have nothing to learn from."""

    def has_a_space(completions, answer):
        return [float(" " in completion[0]["content"]) for completion in completions]

    monkeypatch.setattr(grpo, "exact_match_reward", has_a_space)


@pytest.fixture(scope="module")
def prompts():
    return chronotune.build_dataset("quickstart", "prompts", overrides=["data.max_rows=400"])


@pytest.mark.parametrize(
    ("reply", "answer", "reward"),
    [
        ("Yes, No", "Yes, No", 1),
        ("1. yes\n2. No.", "Yes, No", 1),
        ("<think>No, yes?</think>Yes. No.", "Yes, No", 1),
        ("Yes, Yes", "Yes, No", 0),
        ("No, Yes", "Yes, No", 0),
        ("Yes", "Yes, No", 0),
        ("Yes No Yes No", "Yes, No", 0),
        ("No.", "No", 1),
        ("No or yes", "No", 0),
        ("The 3 hours.", "3 hours", 1),
        ("3 hours or 4 hours", "3 hours", 0),
        ("", "7", 0),
        ("Answer: b", "B", 1),
    ],
)
def test_only_the_whole_right_answer_is_rewarded(reply, answer, reward):
    assert exact_match_reward([reply], [answer]) == [reward]


def test_a_flipped_pair_is_one_prompt_and_no_constant_reply_beats_chance(prompts):
    pairs = prompts.filter(lambda row: row["flipped_pair"])
    for row in pairs:
        *_, first, second, _ = row["prompt"][0]["content"].splitlines()
        assert (first[:2], second[:2]) == ("1.", "2.")
        assert first[2:] != second[2:]
    counts = Counter(pairs["answer"])
    assert counts.keys() == {"Yes, No", "No, Yes"}
    assert max(counts.values()) < 0.6 * len(pairs)
    assert set(exact_match_reward(prompts["answer"], prompts["answer"])) == {1}


def test_a_pairs_answers_are_in_the_order_of_its_questions(prompts):
    single = {
        row["prompt"][0]["content"]: row["completion"][0]["content"]
        for row in chronotune.build_dataset("quickstart", overrides=["data.max_rows=400"])
    }
    for row in prompts.filter(lambda row: row["flipped_pair"]):
        *story, first, second, _ = row["prompt"][0]["content"].splitlines()
        assert row["answer"].split(", ") == [
            single["\n".join([*story, line[3:]])] for line in (first, second)
        ]


def test_the_built_prompts_and_the_reward_fit_stock_trl(prompts, tiny_model, tmp_path):
    args = trl.GRPOConfig(
        tmp_path, max_steps=1, max_completion_length=2, use_cpu=True, bf16=False, report_to=[]
    )
    trainer = trl.GRPOTrainer(str(tiny_model), exact_match_reward, args, prompts)
    trainer.train()
    assert "rewards/exact_match_reward/mean" in trainer.state.log_history[-1]


def test_the_reward_rises_and_the_run_is_evaluated_and_released(easy_reward, tiny_model, tmp_path):
    settings = [
        *SHORT,
        "grpo.max_steps=15",
        "grpo.num_generations=32",
        "grpo.per_device_train_batch_size=64",
        "grpo.lr_scheduler_type=constant",
        "grpo.enabled=true",
        "sft.max_steps=1",
        "eval.limit=1",
    ]
    main(["run", *tiny_arguments(tiny_model, tmp_path, *settings)])
    rewards = logged(tmp_path / "grpo", "reward")
    assert fmean(rewards[-5:]) > fmean(rewards[:5]) + 0.3
    assert logged(tmp_path / "grpo", "rewards/flipped_pair/mean")
    main(["release", f"output_dir={tmp_path}"])
    assert "and then reinforcement learning" in (tmp_path / "release/README.md").read_text()
    assert (tmp_path / "eval/grpo/results.json").exists()


def test_the_tree_and_a_resume_leave_the_weights_as_trl_trains_them(
    easy_reward, tiny_model, tmp_path, monkeypatch
):
    trees, build_tree = [], trl_trainers.attention_inputs
    monkeypatch.setattr(
        trl_trainers, "attention_inputs", lambda *given: trees.append(1) or build_tree(*given)
    )
    settings = [*SHORT, "lora.dropout=0", "grpo.beta=0.1"]
    terminated("grpo", 2, tiny_model, tmp_path / "resumed", *settings)
    resumed = tune("grpo", tiny_model, tmp_path / "resumed", *settings)
    assert len(trees) == 8
    monkeypatch.setattr(trl_trainers, "_LARGEST_TREE", 0)
    assert_same_weights(resumed, tune("grpo", tiny_model, tmp_path / "flat", *settings))
    assert len(trees) == 8
    assert min(logged(resumed, "grad_norm")) > 0


def test_too_few_prompts_are_named(tiny_model, tmp_path):
    with pytest.raises(ChronotuneError, match="a step of GRPO takes 500 prompts"):
        tune("grpo", tiny_model, tmp_path, "grpo.gradient_accumulation_steps=500")
    with pytest.raises(ChronotuneError, match="no rows to train on"):
        tune("grpo", tiny_model, tmp_path, "grpo.max_length=40")


def test_a_run_that_reuses_its_replies_resumes_to_the_same_weights(easy_reward, tiny_model, tmp_path):
    settings = [*SHORT, "grpo.num_iterations=2", "grpo.save_steps=1", "grpo.save_total_limit=null"]
    unbroken = tune("grpo", tiny_model, tmp_path, *settings)
    expected = weights(unbroken)
    assert sorted(path.name for path in unbroken.glob("checkpoints/*-*")) == ["checkpoint-2", "checkpoint-4"]

    real = grpo.TreeGRPOTrainer.training_step

    def told_to_stop(*arguments):
        os.kill(os.getpid(), signal.SIGTERM)
        return real(*arguments)

    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(grpo.TreeGRPOTrainer, "training_step", told_to_stop)
        tune("grpo", tiny_model, tmp_path / "resumed", *settings)
    resumed = tune("grpo", tiny_model, tmp_path / "resumed", *settings)
    torch.testing.assert_close(weights(resumed), expected, atol=0, rtol=0)
