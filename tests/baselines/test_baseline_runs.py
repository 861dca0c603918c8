"""From a recipe to trained weights and on to scores, with tiny real models."""

import json
import os
import signal
import sys
from dataclasses import replace

import pytest
import runs
import torch
from runs import assert_same_weights, launcher, logged, record, run, weights
from transformers import Trainer

from chronotune.cli import main
from chronotune.config import load_recipe
from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import GenerationRequest, LikelihoodRequest
from chronotune.eval.backends.opening import open_backend
from chronotune.eval.results import load_results
from chronotune.prompts import chain_text
from chronotune.records import CandidateAnswer, Event, EventChain, Family
from chronotune.runtime.storage import write_jsonl
from chronotune.train import baseline as baseline_run

EVENTS = (
    Event("she opened the shop", "opened"),
    Event("the storm", "storm"),
    Event("they went home", "went"),
)
CHAINS = [EventChain(f"c{shown}", EVENTS, shown) for shown in [(2, 0, 1), (1, 2, 0)]]
CANDIDATES = [
    CandidateAnswer(f"{subject}/{text}", f"The {subject} began.", "How long?", text, text == fitting)
    for subject, fitting in [("storm", "a day"), ("harvest", "a month")]
    for text in ("a day", "a month", "no time")
]


def arguments(kind, model, folder, *overrides):
    return [
        f"baseline.kind={kind}",
        f"model.name={model}",
        f"output_dir={folder}",
        "model.dtype=float32",
        "model.device=cpu",
        "data.stages={main: {sources: {timelines: {cap: 120, chains: true, pairs: 1}}}}",
        "data.validation_rows=12",
        # A large epsilon makes Adam's step follow the gradient's size, so a wrongly scaled loss shows.
        "baseline.adam_epsilon=0.01",
        "baseline.learning_rate=0.01",
        "baseline.warmup_steps=0",
        "baseline.per_device_train_batch_size=4",
        *overrides,
    ]


def train(*settings):
    return runs.train("baseline", load_recipe(arguments(*settings)))


def taught(kind, model, folder, records, *overrides):
    """Trained on these records alone, until it knows them."""
    quick = ["frozen_layers=null", "adam_epsilon=1e-8", "learning_rate=0.005", "save_steps=1000"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            baseline_run, "learnable_families", lambda *_: ({"main": [Family("f", "timelines", records)]}, [])
        )
        trained = train(kind, model, folder, *(f"baseline.{setting}" for setting in (*quick, *overrides)))
    return open_backend(ModelConfig(name=str(trained), dtype="float32", device="cpu"))


@pytest.fixture(scope="module")
def models(tiny_roberta, tiny_bart):
    return {"roberta": tiny_roberta, "temporal-bart": tiny_bart}


@pytest.fixture(scope="module")
def unbroken(models, tmp_path_factory):
    return {kind: train(kind, model, tmp_path_factory.mktemp(kind)) for kind, model in models.items()}


def test_roberta_answers_as_it_was_taught(tiny_roberta, tmp_path):
    backend = taught("roberta", tiny_roberta, tmp_path, tuple(CANDIDATES), "num_train_epochs=200")
    blind = [replace(record, plausible=False) for record in CANDIDATES]
    answers = backend.likelihoods(
        [LikelihoodRequest(messages=(), record=r, answers=("Yes", "No")) for r in blind]
    )
    assert [yes.log_prob > no.log_prob for yes, no in answers] == [r.plausible for r in CANDIDATES]
    with pytest.raises(ChronotuneError, match="not free text"):
        backend.likelihoods([LikelihoodRequest(messages=(), answers=("Some text.",))])


@pytest.mark.parametrize("indexed", ["false", "true"])
def test_bart_writes_the_chain_it_was_taught_in_the_published_format(tiny_bart, tmp_path, indexed):
    settings = ["num_train_epochs=400", f"indexed={indexed}"]
    backend = taught("temporal-bart", tiny_bart, tmp_path, tuple(CHAINS), *settings)
    whole, cut = (
        GenerationRequest(messages=(), record=c, max_new_tokens=n)
        for c, n in zip(CHAINS, (99, 5), strict=True)
    )
    first, second = backend.generate([whole, cut])
    assert first.text == chain_text(EVENTS)
    assert (first.ended, second.ended) == (True, False)
    assert backend.generate([cut]) == [second]
    (plain,) = backend.generate([replace(whole, form=replace(whole.form, chains="plain"))])
    assert plain.text == "she opened the shop\nthe storm\nthey went home"
    with pytest.raises(ChronotuneError, match="only orders event chains"):
        backend.generate([replace(whole, record=CANDIDATES[0])])


@pytest.mark.parametrize("kind", ["roberta", "temporal-bart"])
def test_sigterm_saves_and_the_same_command_ends_with_the_same_weights(kind, models, unbroken, tmp_path):
    real = Trainer.training_step

    def training_step(trainer, *rest):
        if trainer.state.global_step == 1:
            os.kill(os.getpid(), signal.SIGTERM)
        return real(trainer, *rest)

    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Trainer, "training_step", training_step)
        train(kind, models[kind], tmp_path)
    assert not record(tmp_path / "baseline")["finished"]
    assert not (tmp_path / "baseline/baseline.json").exists()
    assert_same_weights(train(kind, models[kind], tmp_path), unbroken[kind], tolerance=0)


def test_finished_work_is_skipped_and_other_settings_are_refused(tiny_roberta, unbroken, capsys):
    folder = unbroken["roberta"]
    written = (folder / "model.safetensors").stat().st_mtime_ns
    assert train("roberta", tiny_roberta, folder.parent) == folder
    assert "is finished" in capsys.readouterr().err
    with pytest.raises(ChronotuneError, match=r"baseline.learning_rate: 0.01 -> 0.5"):
        train("roberta", tiny_roberta, folder.parent, "baseline.learning_rate=0.5")
    with pytest.raises(ChronotuneError, match=r"data.sha256"):
        train("roberta", tiny_roberta, folder.parent, "data.stages.main.sources.timelines.cap=60")
    assert (folder / "model.safetensors").stat().st_mtime_ns == written


def test_frozen_weights_stay_and_the_others_move(tiny_roberta, tmp_path):
    trained = train("roberta", tiny_roberta, tmp_path, "baseline.frozen_layers=1")
    before, after = weights(tiny_roberta), weights(trained)
    moved = {name for name in before.keys() & after.keys() if not torch.equal(before[name], after[name])}
    assert moved
    assert all(".layer.1." in name for name in moved)


@pytest.mark.parametrize("kind", ["roberta", "temporal-bart"])
def test_validation_is_logged_and_can_choose_the_checkpoint(kind, models, tmp_path):
    # Asking for the highest loss makes the chosen checkpoint differ from the last.
    settings = ["save_steps=1", "max_steps=4", "metric_for_best_model=loss", "greater_is_better=true"]
    trained = train(kind, models[kind], tmp_path, *(f"baseline.{setting}" for setting in settings))
    losses = logged(trained, "eval_loss")
    assert record(trained)["summary"]["kept_step"] == losses.index(max(losses)) + 1 < len(losses)


def test_two_ranks_make_the_update_of_one(tiny_roberta, unbroken, tmp_path):
    halved = arguments("roberta", tiny_roberta, tmp_path, "baseline.per_device_train_batch_size=2")
    run([*launcher("cpu_ddp"), "train/baseline.py", *halved])
    assert record(tmp_path / "baseline")["conditions"]["ranks"] == 2
    assert_same_weights(tmp_path / "baseline", unbroken["roberta"])


@pytest.mark.parametrize("kind", ["roberta", "temporal-bart"])
def test_accumulated_batches_make_the_update_of_one(kind, models, unbroken, tmp_path):
    split = ["baseline.per_device_train_batch_size=2", "baseline.gradient_accumulation_steps=2"]
    assert_same_weights(train(kind, models[kind], tmp_path, *split), unbroken[kind])


def test_eval_finds_the_trained_baseline_and_labels_it(tiny_roberta, unbroken, tmp_path):
    article = "The storm broke the mill. " + "Nothing else went on. " * 200 + "The harvest was brought in."
    write_jsonl(
        tmp_path / "own.jsonl",
        [{"context": article, "question": "Did the storm happen before the harvest?", "answer": "yes"}],
    )
    output = unbroken["roberta"].parent
    tasks = ["eval.tasks=timelines", "eval.limit=3", f"eval.files.own={tmp_path / 'own.jsonl'}"]
    main(["eval", *arguments("roberta", tiny_roberta, output, *tasks)])
    results = load_results(output / "eval/baseline")
    assert results["model"]["label"].startswith("RoBERTa, retrained (tiny-roberta, ")
    assert results["model"]["parameters"] == sum(w.numel() for w in weights(unbroken["roberta"]).values())
    assert results["tasks"]["timelines"]["protocol"]["method"] == "likelihood"
    assert any("exceed 512 tokens" in note for note in results["tasks"]["own"]["notes"])


def test_a_dry_run_trains_nothing(tiny_bart, tmp_path, capsys):
    train("temporal-bart", tiny_bart, tmp_path, "dry_run=true")
    assert "tokens" in capsys.readouterr().out
    assert not (tmp_path / "baseline").exists()


@pytest.mark.parametrize(
    ("kind", "model", "override", "message"),
    [
        ("roberta", "temporal-bart", "seed=0", "is a bart model"),
        ("roberta", "roberta", "baseline.indexed=true", "a setting of temporal-bart"),
        ("roberta", "roberta", "baseline.frozen_layers=3", "the encoder has 2 layers"),
        ("roberta", "roberta", "baseline.max_length=513", "above the 512"),
        ("roberta", "roberta", "baseline.repeats.timelnes=2", "did you mean 'timelines'"),
        ("roberta", "roberta", "baseline.weight_decy=1", "weight_decay"),
        ("temporal-bart", "temporal-bart", "data.stages.main.sources.timelines.chains=false", "has nothing"),
        ("temporal-bart", "temporal-bart", "baseline.max_length=16", "no rows are left"),
    ],
)
def test_bad_settings_name_their_cause(models, tmp_path, kind, model, override, message):
    with pytest.raises(ChronotuneError, match=message):
        train(kind, models[model], tmp_path, override)


def test_a_damaged_description_is_refused(tmp_path):
    (tmp_path / "baseline.json").write_text(json.dumps({"format_version": 1, "backend": "encoder"}))
    with pytest.raises(ChronotuneError, match="does not describe a trained baseline"):
        open_backend(ModelConfig(name=str(tmp_path)))


def test_a_recipe_without_a_baseline_fails_before_torch_loads():
    script = "import sys; sys.modules['torch'] = None; from chronotune.cli import main; main(['baseline'])"
    assert "recipe=roberta" in run([sys.executable, "-c", script], status=2).stderr
