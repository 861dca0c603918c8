"""What is reused, refused, replaced and left alone in the folder of a run."""

import errno
import json
import os
import shutil
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from runs import LONG, assert_same_weights, logged, record, terminated, tiny_arguments, tune

from chronotune import pipeline
from chronotune.cli import main
from chronotune.config import Recipe, load_recipe
from chronotune.errors import ChronotuneError
from chronotune.release.finished_run import finished_run
from chronotune.runtime.outputs import StaleOutput
from chronotune.train.run_folder import RunFolder
from chronotune.train.sft import TreeSFTTrainer

SHORT = ["sft.max_steps=2", "dpo.max_steps=1"]
ADAPTER = "adapter_model.safetensors"


@pytest.fixture(scope="module")
def stored(tiny_model, tmp_path_factory):
    return tune("sft", tiny_model, tmp_path_factory.mktemp("stored"), *SHORT).parent


@pytest.fixture
def finished(stored, tmp_path):
    return shutil.copytree(stored, tmp_path / "run")


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def zero_the_end(file):
    file.write_bytes(file.read_bytes()[:-400] + bytes(400))


def test_the_old_result_stays_until_the_new_run_has_taken_a_step(finished, tiny_model, monkeypatch):
    before = contents(finished / "sft")
    with pytest.raises(ChronotuneError, match=r"cannot start sft: .*qproj"):
        tune("sft", tiny_model, finished, "overwrite=true", "lora.target_modules=qproj")
    monkeypatch.setattr(TreeSFTTrainer, "compute_loss", lambda *_, **__: bytearray(2**62))
    with pytest.raises(ChronotuneError, match="out of memory"):
        tune("sft", tiny_model, finished, "overwrite=true", "sft.eval_on_start=true")
    assert contents(finished / "sft") == before


def test_overwrite_deletes_only_what_a_run_wrote(finished, tiny_model):
    folder = finished / "sft"
    shutil.copytree(folder / "checkpoints/checkpoint-2", folder / "checkpoints/checkpoint-2.bak")
    (folder / "notes.txt").write_text("mine")
    (folder / f".{ADAPTER}.9999999.partial").write_text("left by a kill")
    tune("sft", tiny_model, finished, "overwrite=true", "lora.enabled=false", "sft.max_steps=1")
    assert (folder / "notes.txt").read_text() == "mine"
    assert {path.name for path in folder.glob("checkpoints/checkpoint-*")} == {
        "checkpoint-1",
        "checkpoint-2.bak",
    }
    assert not [*folder.glob("adapter_*"), *folder.glob(".*.partial")]
    assert len(logged(folder, "loss")) == 1


def test_an_interrupted_overwrite_of_a_whole_run_resumes(finished, tiny_model, monkeypatch):
    options = [*SHORT, "overwrite=true", "dpo.enabled=true", "eval.tasks=timelines", "eval.limit=1"]
    command, ids = (
        ["run", *tiny_arguments(tiny_model, finished, *options)],
        [record(finished / "sft")["run_id"]],
    )
    for evaluate in (lambda *_, **__: 1 / 0, pipeline.evaluate, lambda *_, **__: 1 / 0):
        monkeypatch.setattr(pipeline, "evaluate", evaluate)
        with suppress(ZeroDivisionError):
            main(command)
        ids.append(record(finished / "sft")["run_id"])
    old, interrupted, resumed, again = ids
    assert old != interrupted == resumed != again


def test_a_damaged_checkpoint_is_named_and_the_one_before_it_is_used(tiny_model, tmp_path, capsys):
    options = ["sft.max_steps=4", "sft.save_steps=2"]
    terminated("sft", 3, tiny_model, tmp_path, *options)
    zero_the_end(tmp_path / "sft/checkpoints/checkpoint-3" / ADAPTER)
    resumed, whole = (tune("sft", tiny_model, out, *LONG, *options) for out in (tmp_path, tmp_path / "whole"))
    assert f"checkpoint-3, which is damaged: {ADAPTER}" in capsys.readouterr().err
    assert_same_weights(resumed, whole, tolerance=0)


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        (ADAPTER, zero_the_end),
        (ADAPTER, lambda file: file.unlink()),
        ("run.json", lambda file: file.write_text("")),
    ],
)
def test_a_damaged_result_is_named_and_can_be_replaced(name, damage, finished, stored, tiny_model):
    damage(finished / "sft" / name)
    for method in ("sft", "dpo"):
        with pytest.raises(ChronotuneError, match=rf"{name}.*overwrite=true"):
            tune(method, tiny_model, finished, *SHORT)
    assert_same_weights(tune("sft", tiny_model, finished, *SHORT, "overwrite=true"), stored / "sft")


def test_a_full_disk_is_one_error(tiny_model, tmp_path, monkeypatch):
    def save(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr("torch.save", save)
    with pytest.raises(ChronotuneError, match=r"cannot write to .*No space left"):
        tune("sft", tiny_model, tmp_path, *SHORT)


def test_an_adapters_configuration_is_the_same_file_in_every_process(finished):
    targets = json.loads((finished / "sft/adapter_config.json").read_text())["target_modules"]
    assert len(targets) >= 7 and targets == sorted(targets)


def test_a_changed_chat_template_is_a_changed_model(finished, tiny_model, tmp_path):
    model = shutil.copytree(tiny_model, tmp_path / "model")
    tune("sft", model, finished, *SHORT, "overwrite=true")
    template = model / "chat_template.jinja"
    template.write_text("Hello. " + template.read_text())
    with pytest.raises(ChronotuneError, match="config_sha256"):
        tune("sft", model, finished, *SHORT)


def test_a_stage_that_nothing_trains_on_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(
            [
                "build",
                "recipe=smollm2-135m",
                f"output_dir={tmp_path}",
                "data.stages.extra.sources.timelines.cap=4",
            ]
        )
    in_use = load_recipe(["recipe=smollm2-135m"]).sft.stages[0]
    assert f"nothing trains on data.stages.extra. The stages in use are {in_use}" in capsys.readouterr().err


def test_a_release_takes_overrides_of_how_the_model_runs(stored, capsys):
    run = finished_run(stored, None, ["model.dtype=bfloat16", "model.chat_template=false", "seed=5"])
    assert (run.recipe.model.dtype, run.recipe.model.chat_template, run.recipe.seed) == ("bfloat16", True, 0)
    assert "ignores model.chat_template, seed" in capsys.readouterr().err


IDENTITIES = st.fixed_dictionaries(
    {
        "settings": st.fixed_dictionaries(
            {
                "sft": st.fixed_dictionaries({"max_steps": st.integers(1, 2)}),
                "data": st.fixed_dictionaries({"data/sft/train.jsonl": st.sampled_from("ab")}),
            }
        ),
        "conditions": st.fixed_dictionaries({"ranks": st.integers(1, 2)}),
    }
)


@settings(max_examples=100)
@given(
    old=IDENTITIES,
    changes=st.lists(st.tuples(st.sampled_from(["settings", "conditions"]), IDENTITIES), max_size=1),
    state=st.sampled_from(["begun", "saved", "finished", "damaged"]),
    overwrite=st.booleans(),
)
def test_only_the_same_whole_work_is_reused_and_a_claim_changes_nothing(
    old, changes, state, overwrite, tmp_path_factory
):
    new = old | {part: other[part] for part, other in changes}
    folder = RunFolder(Recipe(output_dir=tmp_path_factory.mktemp("claimed")), "sft")
    folder.begin(folder.new_record(old))
    if state != "begun":
        (folder.checkpoints / "checkpoint-1").mkdir(parents=True)
    if state in ("finished", "damaged"):
        folder.inventory.reserve([ADAPTER])
        (folder.path / ADAPTER).write_text("weights")
        folder.finish({})
    if state == "damaged":
        (folder.path / ADAPTER).write_text("weighty")
    before = contents(folder.path)
    try:
        outcome = "reused" if folder.claim(new, overwrite) else "replaced"
    except StaleOutput:
        outcome = "refused"

    resumable = state == "saved" and old == new
    reusable = state == "finished" and old["settings"] == new["settings"] and not overwrite
    expected = (
        "reused" if resumable or reusable else "replaced" if overwrite or state == "begun" else "refused"
    )
    assert outcome == expected
    assert contents(folder.path) == before
