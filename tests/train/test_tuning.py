import json
import math
import re

import pytest
import torch
from huggingface_hub import constants as hub_constants
from peft import AutoPeftModelForCausalLM
from runs import (
    CHAINS,
    KL_POOL,
    NOTES,
    ROOT,
    assert_same_weights,
    logged,
    record,
    tiny_arguments,
    tune,
    weights,
)
from tiny import make_model, make_tokenizer, save_tiny_model
from transformers import AutoModelForCausalLM, AutoTokenizer

from chronotune.config import load_recipe
from chronotune.config.methods import METHODS
from chronotune.config.model import ModelConfig
from chronotune.config.pass_through import argument_types
from chronotune.config.training import PackedConfig, TrainerSection
from chronotune.data import build
from chronotune.errors import ChronotuneError
from chronotune.modeling import compat, likelihood
from chronotune.modeling import loading as models
from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.likelihood import Likelihood
from chronotune.modeling.placement import empty_model
from chronotune.runtime.storage import read_jsonl, write_jsonl
from chronotune.train import dpo as dpo_steps
from chronotune.train import sft as sft_steps
from chronotune.train.estimate import estimate_memory
from chronotune.train.examples import tokenize_rows
from chronotune.train.packing import plan_packs
from chronotune.train.rows import kind_of_stored_row, read_rows
from chronotune.train.run import TrainingRun
from chronotune.train.validation import held_out_metrics, total_log_probs

PROBE = torch.tensor([[5, 6, 7, 8]])


@pytest.mark.parametrize(
    ("architecture", "style"),
    [("llama", "llama2"), ("llama", "llama3"), ("mistral", "base"), ("qwen2", "chatml")],
)
def test_a_tuned_model_answers_and_stops(architecture, style, tmp_path):
    base = save_tiny_model(tmp_path / "base", architecture, style)
    settings = ["lora.enabled=false", "sft.max_steps=30", "sft.adam_epsilon=1e-8", "sft.learning_rate=0.01"]
    tuned = tune("sft", base, tmp_path / "run", *settings)

    tokenizer, model = AutoTokenizer.from_pretrained(tuned), AutoModelForCausalLM.from_pretrained(tuned)
    assert tokenizer.pad_token == tokenizer.eos_token
    row = next(read_jsonl(tmp_path / "run/data/sft/train.jsonl"))
    prompt = models.load_chat_format(ModelConfig(name=str(tuned))).prompt_ids(row["prompt"])
    reply = model.generate(torch.tensor([prompt]), max_new_tokens=20)[0, len(prompt) :]
    assert len(reply) < 20
    assert tokenizer.decode(reply, skip_special_tokens=True).strip() in ("Yes", "No")


@pytest.mark.parametrize("method", ["sft", "dpo"])
def test_batching_and_activation_checkpointing_do_not_change_the_update(method, tiny_model, tmp_path):
    shared = ["sft.consistency_weight=1", "dpo.loss_type=sigmoid,sft"]
    wide = tune(method, tiny_model, tmp_path / "wide", *shared, f"{method}.per_device_train_batch_size=4")
    deep = [f"{method}.gradient_accumulation_steps=4", f"{method}.activation_checkpointing=true"]
    assert_same_weights(tune(method, tiny_model, tmp_path / "deep", *shared, *deep), wide)
    assert all(tensor.abs().max() > 1e-4 for tensor in weights(wide).values())


@pytest.mark.parametrize(
    "settings",
    [
        [],
        ["lora.enabled=false"],
        ["model.quantization=nf4"],
        ["model.dtype=bfloat16"],
        ["dpo.loss_type=robust"],
    ],
    ids=["lora", "full", "qlora", "bfloat16", "flat"],
)
def test_preference_tuning_starts_from_the_sft_model_at_ln_2(settings, tiny_model, tmp_path, capsys):
    if "model.quantization=nf4" in settings:
        pytest.importorskip("bitsandbytes")
    sft = tune("sft", tiny_model, tmp_path, *settings)
    dpo = tune("dpo", tiny_model, tmp_path, *settings, "dpo.warmup_steps=1")

    assert logged(dpo, "loss")[0] == pytest.approx(math.log(2), abs=1e-4)
    assert max(logged(dpo, "logps/chosen")) < 0
    assert ("TRL's flat batches" in capsys.readouterr().err) == ("dpo.loss_type=robust" in settings)
    # The warm-up's first step changes nothing, so it ends where SFT did; later steps move on.
    first_step = tune(
        "dpo", tiny_model, tmp_path, *settings, "dpo.warmup_steps=1", "dpo.max_steps=1", "overwrite=true"
    )
    assert_same_weights(first_step, sft, tolerance=0)


def test_a_merged_adapter_gives_the_adapters_outputs(tiny_model, tmp_path):
    adapter = tune("sft", tiny_model, tmp_path)
    merged = models.load_for_inference(ModelConfig(name=str(adapter), dtype="float32", device="cpu"))
    expected = AutoPeftModelForCausalLM.from_pretrained(adapter)(PROBE).logits
    torch.testing.assert_close(merged(PROBE).logits, expected, atol=1e-4, rtol=0)
    assert not torch.allclose(
        AutoModelForCausalLM.from_pretrained(tiny_model)(PROBE).logits, expected, atol=1e-2
    )


def test_an_adapter_is_not_merged_into_quantised_weights(tiny_model, tmp_path):
    pytest.importorskip("bitsandbytes")
    adapter = tune("sft", tiny_model, tmp_path, "model.quantization=nf4")
    loaded = models.load_for_inference(ModelConfig(name=str(adapter), dtype="float32", quantization="nf4"))
    assert any("lora_B" in name for name, _ in loaded.named_parameters())


def test_the_weights_kept_are_those_that_validated_best(tiny_model, tmp_path):
    jumpy = ["sft.learning_rate=0.3", "sft.adam_epsilon=1e-8", "sft.lr_scheduler_type=constant"]
    folder = tune("sft", tiny_model, tmp_path, "sft.keep=best", "sft.save_steps=1", "sft.max_steps=8", *jumpy)
    ranks, summary = logged(folder, "eval_rank_by"), record(folder)["summary"]
    assert summary["kept_step"] == 1 + ranks.index(max(ranks)) < summary["steps"]

    config = ModelConfig(name=str(folder), dtype="float32", device="cpu")
    model, rows = models.load_for_inference(config), read_rows(tmp_path / "data/preference/validation.jsonl")
    held_out = tokenize_rows(rows, models.load_chat_format(config), end_turn=False)
    again = held_out_metrics(held_out, total_log_probs(model, held_out, 512, Likelihood(model)))
    assert again["rank_by"] == pytest.approx(max(ranks), abs=1e-4)
    assert again["inconsistency"] == summary["validation"]["eval_inconsistency"]


def test_ranking_by_loss_keeps_the_lowest_and_idle_settings_are_warned_of(tiny_model, tmp_path, capsys):
    settings = ["sft.metric_for_best_model=loss", "sft.save_steps=1", "sft.max_steps=3"]
    folder = tune(
        "sft", tiny_model, tmp_path, *settings, "sft.per_device_eval_batch_size=2", "sft.kl_weight=2"
    )
    losses, said = logged(folder, "eval_loss"), capsys.readouterr().err
    assert (
        record(folder)["summary"]["kept_step"]
        == 1 + losses.index(min(losses))
        != 1 + losses.index(max(losses))
    )
    assert re.findall(r"warning: (\S+) has no effect", said) == [
        "sft.per_device_eval_batch_size",
        "sft.kl_weight",
    ]
    with pytest.raises(ChronotuneError, match="did you mean 'accuracy'"):
        tune("sft", tiny_model, tmp_path, "sft.metric_for_best_model=acuracy")


def test_validation_ranks_options_by_their_total_and_free_text_per_token():
    class Stub(Likelihood):
        """The longer answer is the likelier per token, and the less likely in total."""

        def token_log_probs(self, model, sequences):
            return [torch.full((len(item.answer),), -1 - 1 / len(item.answer) ** 2) for item in sequences]

    def accuracy(question):
        texts = {"prompt": question, "chosen": "they went home on Monday", "rejected": "the day"}
        row = {key: [{"role": "user", "content": text}] for key, text in texts.items()}
        rows = tokenize_rows(
            [row | {"source": "s", "family": "f", "kind": kind_of_stored_row(row)}],
            ChatFormat(make_tokenizer()),
            end_turn=False,
        )
        return held_out_metrics(rows, total_log_probs(None, rows, 512, Stub(make_model())))["accuracy"]

    assert (accuracy("A. the day B. they went home on Monday"), accuracy("What then?")) == (0, 100)


@pytest.mark.parametrize("name", METHODS)
def test_a_section_names_only_fields_that_trl_has(name):
    section = type(load_recipe().method_config(name))
    named = {*TrainerSection.model_fields, "activation_checkpointing", *section.ignored}
    named |= {"max_length"} if issubclass(section, PackedConfig) else set()
    assert named <= argument_types(section.arguments_class).keys()


def test_launches_that_cannot_work_are_refused_before_any_work(tiny_model, tmp_path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ChronotuneError, match="FSDP is not supported"):
        patch.setenv("ACCELERATE_USE_FSDP", "true")
        tune("sft", tiny_model, tmp_path)
    monkeypatch.setattr(compat, "zero_stage", lambda args: 3)
    with pytest.raises(ChronotuneError, match="ZeRO-3 cannot shard quantised"):
        tune("sft", tiny_model, tmp_path, "model.quantization=nf4")
    assert not list(tmp_path.iterdir())


def test_a_metric_that_the_run_never_computes_is_refused(tiny_model, tmp_path):
    with pytest.raises(ChronotuneError, match=r"with dpo\.loss_type=.* there is no dpo_loss"):
        tune("dpo", tiny_model, tmp_path, "dpo.loss_type=hinge", "dpo.metric_for_best_model=dpo_loss")
    with pytest.raises(ChronotuneError, match="metric_for_best_model: unknown metric 'kl'"):
        tune("sft", tiny_model, tmp_path, "sft.metric_for_best_model=kl")


def test_full_tuning_prepares_attention_for_the_dtype_of_autocast(tiny_model, tmp_path, monkeypatch):
    dtypes, real = set(), likelihood.attention_inputs

    def noted(ends, config, dtype, *rest):
        dtypes.add(dtype)
        return real(ends, config, dtype, *rest)

    monkeypatch.setattr(likelihood, "attention_inputs", noted)
    tune("sft", tiny_model, tmp_path, "lora.enabled=false", "model.dtype=bfloat16", "sft.max_steps=1")
    assert dtypes == {torch.bfloat16}


def test_several_ranks_do_not_fall_back_to_the_cpu_unasked(tiny_model, tmp_path, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    monkeypatch.setenv("WORLD_SIZE", "8")
    monkeypatch.delenv("DS_ACCELERATOR", raising=False)
    with pytest.raises(ChronotuneError, match=r"8 ranks, and torch \S+ finds no GPU"):
        tune("sft", tiny_model, tmp_path, "model.device=auto")


def test_a_run_may_name_the_dtype_that_auto_gave_it(tiny_model, tmp_path):
    began = record(tune("sft", tiny_model, tmp_path, "sft.max_steps=1", "model.dtype=auto"))
    dtype = began["conditions"]["dtype"]
    assert record(tune("sft", tiny_model, tmp_path, "sft.max_steps=1", f"model.dtype={dtype}")) == began
    with pytest.raises(ChronotuneError, match=r"model\.dtype"):
        tune("sft", tiny_model, tmp_path, "sft.max_steps=1", "model.dtype=float16")


def test_a_run_records_where_it_came_from(tiny_model, tmp_path):
    folder = tune("sft", tiny_model, tmp_path, "sft.max_steps=1")
    saved, manifest = record(folder), json.loads((tmp_path / "data/manifest.json").read_text())
    assert saved["settings"]["data"]["data/sft/train.jsonl"] == manifest["files"]["sft/train.jsonl"]
    assert saved["settings"]["model_revision"].startswith("sha256:")
    assert saved["packages"]["torch"] == torch.__version__
    if (ROOT / ".git").exists():
        assert len(saved["git_commit"].removesuffix("-dirty")) == 40
    assert load_recipe([f"recipe={folder / 'recipe.yaml'}"]).sft.max_steps == 1


def test_finished_work_is_skipped_or_refused_but_never_replaced_unasked(tiny_model, tmp_path):
    folder = tune("sft", tiny_model, tmp_path, "sft.max_steps=1")
    first = record(folder)
    tune("sft", tiny_model, tmp_path, "sft.max_steps=1", "sft.logging_steps=5")
    with pytest.raises(ChronotuneError, match=r"sft\.max_steps: 1 -> 2"):
        tune("sft", tiny_model, tmp_path, "sft.max_steps=2")
    assert record(folder) == first
    assert (
        record(tune("sft", tiny_model, tmp_path, "sft.max_steps=2", "overwrite=true"))["summary"]["steps"]
        == 2
    )


def test_a_run_does_not_replace_the_model_that_it_starts_from(tiny_model, tmp_path):
    folder = tune("sft", tiny_model, tmp_path, "sft.max_steps=1")
    with pytest.raises(ChronotuneError, match="which this run would replace"):
        tune("sft", folder, tmp_path, "overwrite=true")
    assert weights(folder)


def test_a_dry_run_counts_the_work_and_trains_nothing(tiny_model, tmp_path, capsys):
    tune("sft", tiny_model, tmp_path, "dry_run=true")
    printed = capsys.readouterr().out
    assert not list(tmp_path.iterdir())
    steps = record(tune("sft", tiny_model, tmp_path))["summary"]["steps"]
    rows = len(list(read_jsonl(tmp_path / "data/sft/train.jsonl")))
    assert printed.startswith(f"{rows} rows, ")
    assert f", {steps} steps\nEstimated memory: " in printed


def test_a_dry_run_reuses_built_data(tiny_model, tmp_path, monkeypatch, capsys):
    build.ensure_data(load_recipe(tiny_arguments(tiny_model, tmp_path)))
    monkeypatch.setattr(build, "_build", lambda *_: pytest.fail("the data was built again"))
    tune("sft", tiny_model, tmp_path, "dry_run=true")
    assert "Steps by stage: warmup " in capsys.readouterr().out


def test_the_memory_estimate_counts_frozen_copies_and_padding(tiny_model, tmp_path):
    def estimate(method, *settings):
        recipe = load_recipe(tiny_arguments(tiny_model, tmp_path, KL_POOL, *settings))
        build.ensure_data(recipe)
        run, steps = TrainingRun(recipe, method), {"sft": sft_steps, "dpo": dpo_steps}[method]
        examples = steps.training_examples(recipe, models.load_chat_format(recipe.model))
        sampler = plan_packs(examples, recipe, run.config, ranks=1)
        return estimate_memory(empty_model(recipe.model), recipe, method, sampler, run.args)

    lora, padded = estimate("sft"), estimate("sft", "sft.prefix_tree=false")
    assert "frozen copies" not in lora
    assert padded["activations"] > 2 * lora["activations"]
    for method, copies in {"sft": 1, "dpo": 2}.items():
        full = estimate(method, "lora.enabled=false")
        assert full["frozen copies"] == copies * full["weights"]
    assert "frozen copies" not in estimate("sft", "lora.enabled=false", "sft.kl_weight=0")


def test_rows_that_were_stored_without_their_kind_get_it_back(tiny_model, tmp_path):
    sources = f"timelines: {{cap: 24, chains: true}}, chains: {CHAINS}, notes: {NOTES}"
    stages = f"data.stages={{main: {{sources: {{{sources}}}}}}}"
    build.ensure_data(load_recipe(tiny_arguments(tiny_model, tmp_path, stages)))
    built = []
    for file in tmp_path.glob("data/*/train.jsonl"):
        built += read_jsonl(file)
    assert {row["kind"] for row in built} == {"completion", "verdict", "option_pair", "ranking", "kl"}
    stored = [{key: row[key] for key in row.keys() - {"kind"}} for row in built]
    write_jsonl(tmp_path / "stored.jsonl", stored)
    assert list(read_rows(tmp_path / "stored.jsonl")) == built


def test_a_run_switches_off_trls_telemetry_though_the_hub_library_is_loaded(
    tiny_model, tmp_path, monkeypatch
):
    monkeypatch.delenv("HF_HUB_DISABLE_TELEMETRY", raising=False)
    monkeypatch.setattr(hub_constants, "HF_HUB_DISABLE_TELEMETRY", False)
    TrainingRun(load_recipe(tiny_arguments(tiny_model, tmp_path)), "sft")
    assert hub_constants.HF_HUB_DISABLE_TELEMETRY


def test_a_method_trains_only_on_its_stages(tiny_model, tmp_path, capsys):
    tune("sft", tiny_model, tmp_path, "sft.stages=warmup")
    assert "\n8 rows, " in capsys.readouterr().err
    with pytest.raises(ChronotuneError, match=r"dpo.stages: .*warmup"):
        tune("dpo", tiny_model, tmp_path, "dpo.stages=warmip")


def test_running_out_of_memory_says_what_to_do(tiny_model, tmp_path, monkeypatch):
    monkeypatch.setattr(Likelihood, "token_log_probs", lambda *_: torch.empty(2**55))
    with pytest.raises(ChronotuneError, match=r"out of memory.*sft\.activation_checkpointing=true"):
        tune("sft", tiny_model, tmp_path)


def test_a_missing_extra_says_what_to_install(tiny_model, tmp_path, monkeypatch):
    monkeypatch.setattr("chronotune.modeling.load_errors.find_spec", lambda module: None)
    with pytest.raises(ChronotuneError, match=r"pip install '\.\[qlora\]'"):
        tune("sft", tiny_model, tmp_path, "model.quantization=nf4")
    monkeypatch.setenv("ACCELERATE_USE_DEEPSPEED", "true")
    with pytest.raises(ChronotuneError, match=r"pip install '\.\[deepspeed\]'"):
        tune("sft", tiny_model, tmp_path)
