"""The task `drift`, against KL and perplexity worked out with plain transformers and PEFT."""

import json
import math

import pytest
import torch
from peft import LoraConfig, PeftModel, get_peft_model
from tiny import save_tiny_model
from transformers import AutoModelForCausalLM, AutoTokenizer

import chronotune
from chronotune.config import load_recipe
from chronotune.data.reply_checks import repetition
from chronotune.data.sources.instructions import dolly_families, general_prompt_families
from chronotune.eval.catalog import task_names
from chronotune.eval.jobs import with_checks
from chronotune.eval.tasks.drift import BundledDrift, Drift

CHATS = [("Who opened the shop?", "She opened the shop on Monday."), ("Was it the storm?", "No")]
TOKENS = 12


@pytest.fixture(scope="module")
def adapter(tiny_model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("adapter")
    base = AutoModelForCausalLM.from_pretrained(tiny_model)
    get_peft_model(base, LoraConfig(init_lora_weights=False, target_modules="all-linear")).save_pretrained(
        folder
    )
    return folder


@pytest.fixture(scope="module")
def chats(tmp_path_factory):
    file = tmp_path_factory.mktemp("chats") / "chats.jsonl"
    file.write_text("".join(json.dumps({"prompt": prompt, "reply": reply}) + "\n" for prompt, reply in CHATS))
    return file


def drift(model, *overrides, task="drift"):
    settings = ["model.dtype=float32", f"eval.drift.max_tokens={TOKENS}", *overrides]
    return chronotune.evaluate(model, tasks=[task], overrides=settings)


def with_adapter(tiny_model, adapter):
    return PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained(tiny_model), adapter)


@pytest.fixture(scope="module")
@torch.no_grad()
def expected(tiny_model, adapter):
    tokenizer, untuned = (
        AutoTokenizer.from_pretrained(tiny_model),
        AutoModelForCausalLM.from_pretrained(tiny_model),
    )
    losses, kl, replies = [], [], []

    def log_probs(prompt, reply):
        models = untuned, with_adapter(tiny_model, adapter)
        logits = (model(torch.tensor([prompt + reply])).logits[0, len(prompt) - 1 : -1] for model in models)
        return torch.stack(list(logits)).log_softmax(-1)

    for request, reply in CHATS:
        prompt = tokenizer.apply_chat_template(
            [{"role": "user", "content": request}], add_generation_prompt=True
        )
        prompt, human = prompt["input_ids"], tokenizer.encode(reply + "<|im_end|>")[:TOKENS]
        losses.append(-log_probs(prompt, human)[:, range(len(human)), human])
        own = untuned.generate(torch.tensor([prompt]), max_new_tokens=TOKENS)[0, len(prompt) :].tolist()
        before, after = log_probs(prompt, own)
        kl.append((before.exp() * (before - after)).sum(-1))
        replies.append(tokenizer.decode(own, skip_special_tokens=True).strip())
    before, after = map(math.exp, torch.cat(losses, dim=1).mean(1))
    metrics = {
        "perplexity": after,
        "untuned_perplexity": before,
        "perplexity_rise": 100 * (after / before - 1),
    }
    return metrics | {"kl": torch.cat(kl).mean().item()}, replies


@pytest.mark.parametrize("form", ["adapter", "in memory", "merged, with a recipe", "merged, named"])
def test_drift_is_measured_from_the_untuned_model(tiny_model, adapter, chats, expected, tmp_path, form):
    model, overrides = adapter, [f"eval.drift.file={chats}"]
    if form == "in memory":
        model = with_adapter(tiny_model, adapter)
    elif form != "adapter":
        model = tmp_path
        with_adapter(tiny_model, adapter).merge_and_unload().save_pretrained(model)
        AutoTokenizer.from_pretrained(tiny_model).save_pretrained(model)
        if form == "merged, named":
            overrides.append(f"eval.drift.untuned={tiny_model}")
        else:
            (model / "recipe.yaml").write_text(f"model:\n  name: {tiny_model}\n")
    result, (metrics, replies) = drift(model, *overrides), expected
    assert {name: result.metrics["drift"][name] for name in metrics} == pytest.approx(metrics, rel=2e-3)
    assert metrics["kl"] > 0.01
    rows = {row["prompt"]: row for row in result.rows}
    assert [rows[request]["untuned_reply"] for request, _ in CHATS] == replies
    assert all(row["prediction"] != row["untuned_reply"] for row in result.rows)
    if form == "in memory":
        assert not any(weight.requires_grad for weight in model.parameters())
        assert model.get_model_status().enabled is True


def test_an_untuned_model_has_no_drift_and_says_why(tiny_model):
    result = drift(tiny_model, "eval.limit=2", task="drift_bundled").tasks["drift_bundled"]
    assert result["metrics"]["kl"]["high"] == 0
    assert "perplexity_rise" not in result["metrics"]
    assert "eval.drift.untuned" in result["notes"][0]


def test_an_untuned_model_with_another_tokenizer_is_refused(tiny_model, tmp_path):
    other = save_tiny_model(tmp_path, style="llama2")
    with pytest.raises(chronotune.ChronotuneError, match="another tokenizer"):
        drift(tiny_model, "eval.limit=1", f"eval.drift.untuned={other}", task="drift_bundled")


def test_repetition_tells_a_loop_from_prose():
    assert repetition("That time has passed. " * 10) > 0.85
    assert (
        repetition("The kettle boils, the tea steeps, and the cup warms the hand.") == repetition("Yes") == 0
    )


def test_a_recipe_that_downloads_nothing_gets_the_bundled_check():
    tasks = task_names(with_checks(load_recipe(["recipe=quickstart"])).eval)
    assert "drift_bundled" in tasks
    assert "drift" not in tasks


def test_no_prompt_is_trained_on_or_in_both_splits(real_data):
    def prompts(families):
        return [record.messages[-1]["content"] for family in families for record in family.records]

    asked = [task.load(split) for task in (Drift, BundledDrift) for split in ("validation", "test")]
    held_out = [prompt for families in asked for prompt in prompts(families)]
    assert len(set(held_out)) == len(held_out) > 180
    assert not set(held_out) & set(prompts([*dolly_families("train"), *general_prompt_families("train")]))
