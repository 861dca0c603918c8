import json
import math
import signal
import subprocess
import sys

import pytest
import torch
from runs import (
    KL_POOL,
    LONG,
    NOTES,
    assert_same_weights,
    logged,
    record,
    run,
    terminated,
    tiny_arguments,
    tune,
    weights,
)

from chronotune.cli import main
from chronotune.config import load_recipe
from chronotune.data.build import ensure_data
from chronotune.errors import ChronotuneError
from chronotune.release.finished_run import finished_run
from chronotune.train import checkpoints
from chronotune.train import run as training_run
from chronotune.train.run_folder import RunFolder
from chronotune.train.sft import TreeSFTTrainer

# The real command, which kills itself after half writing the optimizer state of one checkpoint.
KILLED_WHILE_SAVING = """
import os, signal, sys, torch
from chronotune.cli import main

def save(value, path, real=torch.save):
    real(value, path)
    if str(path).endswith(sys.argv[1] + "/optimizer.pt"):
        os.truncate(path, 100)
        os.kill(os.getpid(), signal.SIGKILL)

torch.save = save
main(sys.argv[2:])
"""


@pytest.fixture(scope="module")
def unbroken(tiny_model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unbroken")
    for method in ("sft", "dpo"):
        tune(method, tiny_model, folder, *LONG)
    return folder


def test_sigterm_saves_and_the_same_command_goes_on(unbroken, tiny_model, tmp_path, capsys):
    terminated("sft", 1, tiny_model, tmp_path)  # the warm-up stage is the first step or two
    terminated("sft", 2, tiny_model, tmp_path)
    terminated("sft", 13, tiny_model, tmp_path)
    assert_same_weights(tune("sft", tiny_model, tmp_path, *LONG), unbroken / "sft", tolerance=0)
    terminated("dpo", 3, tiny_model, tmp_path)
    assert_same_weights(tune("dpo", tiny_model, tmp_path, *LONG), unbroken / "dpo", tolerance=0)
    assert capsys.readouterr().err.count("Resuming from") == 4
    assert logged(tmp_path / "dpo", "loss") == pytest.approx(logged(unbroken / "dpo", "loss"))


def test_dpo_resumes_exactly_in_bfloat16_though_its_pairs_come_again(tiny_model, tmp_path):
    settings = ["model.dtype=bfloat16", "dpo.num_train_epochs=3", "dpo.max_steps=12", "dpo.pack_tokens=1000"]
    terminated("dpo", 6, tiny_model, tmp_path / "stopped", *settings)
    resumed, unbroken = (
        tune("dpo", tiny_model, tmp_path / run, *LONG, *settings) for run in ("stopped", "whole")
    )
    assert_same_weights(resumed, unbroken, tolerance=0)


def test_sigkill_in_a_save_in_the_second_epoch_loses_nothing(unbroken, tiny_model, tmp_path, capsys):
    command = [
        sys.executable,
        "-c",
        KILLED_WHILE_SAVING,
        "checkpoint-16",
        "sft",
        *tiny_arguments(tiny_model, tmp_path, *LONG),
    ]
    run(command, status=-signal.SIGKILL)
    assert 1 < logged(tmp_path / "sft", "epoch")[11] < 2

    folder = tune("sft", tiny_model, tmp_path, *LONG)
    said = capsys.readouterr().err
    assert "checkpoint-16, which is incomplete" in said
    assert "Resuming from" in said
    assert_same_weights(folder, unbroken / "sft", tolerance=0)
    assert logged(folder, "loss") == pytest.approx(logged(unbroken / "sft", "loss"))


def test_sigkill_between_sft_and_dpo_loses_nothing(unbroken, tiny_model, tmp_path, capsys):
    arguments = ["run", *tiny_arguments(tiny_model, tmp_path, *LONG, "dpo.enabled=true", "eval.limit=1")]
    first_dpo_save = "dpo/checkpoints/checkpoint-2"
    run([sys.executable, "-c", KILLED_WHILE_SAVING, first_dpo_save, *arguments], status=-signal.SIGKILL)
    main(arguments)
    assert "sft is finished" in capsys.readouterr().err
    assert_same_weights(tmp_path / "dpo", unbroken / "dpo", tolerance=0)


@pytest.mark.parametrize(
    ("step", "settings"),
    [
        (6, ["overwrite=true"]),
        (3, ["overwrite=true"]),
        (3, ["model.quantization=nf4", "model.dtype=bfloat16"]),
    ],
    ids=["in the last step", "under overwrite", "qlora"],
)
def test_other_interrupted_runs_resume_exactly_too(step, settings, tiny_model, tmp_path):
    if "model.quantization=nf4" in settings:
        pytest.importorskip("bitsandbytes")
    settings = [*settings, "sft.max_steps=6"]
    terminated("sft", step, tiny_model, tmp_path / "broken", *settings)
    run_id = record(tmp_path / "broken/sft")["run_id"]
    resumed, whole = (
        tune("sft", tiny_model, tmp_path / name, *LONG, *settings) for name in ("broken", "whole")
    )
    assert record(resumed)["run_id"] == run_id
    assert_same_weights(resumed, whole, tolerance=0)


def test_no_checkpoint_is_deleted_until_the_next_is_whole(tiny_model, tmp_path, monkeypatch):
    present, real = [], checkpoints.write_json

    def seal(path, inventory):
        present.append({folder.name for folder in path.parents[1].glob("checkpoint-*")})
        real(path, inventory)

    monkeypatch.setattr(checkpoints, "write_json", seal)
    frozen = ["sft.keep=best", "sft.learning_rate=1e-30"]  # so the first checkpoint stays the best
    folder = tune("sft", tiny_model, tmp_path, *frozen, "sft.save_steps=1", "sft.max_steps=4")
    assert present[-1] == {"checkpoint-1", "checkpoint-3", "checkpoint-4"}
    assert {path.name for path in folder.glob("checkpoints/checkpoint-*")} == {"checkpoint-1", "checkpoint-4"}


@pytest.mark.parametrize(("owner", "name"), [(training_run, "publish"), (RunFolder, "finish")])
def test_a_crash_after_the_last_step_trains_no_further(owner, name, unbroken, tiny_model, tmp_path):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(owner, name, lambda *_: 1 / 0)
        tune("sft", tiny_model, tmp_path, *LONG)
    with pytest.raises(ChronotuneError, match="Finish SFT first"):
        tune("dpo", tiny_model, tmp_path, *LONG)
    assert_same_weights(tune("sft", tiny_model, tmp_path, *LONG), unbroken / "sft", tolerance=0)


def test_a_changed_recipe_or_data_set_refuses_to_resume(tiny_model, tmp_path):
    terminated("sft", 2, tiny_model, tmp_path)
    with pytest.raises(ChronotuneError, match=r"(?s)cannot resume.*sft\.learning_rate: 0\.02 -> 0\.5"):
        tune("sft", tiny_model, tmp_path, *LONG, "sft.learning_rate=0.5")

    other_data = "data.stages.main.sources.timelines.cap=20"
    ensure_data(load_recipe(tiny_arguments(tiny_model, tmp_path, other_data, "overwrite=true")))
    with pytest.raises(ChronotuneError, match=r"(?s)cannot resume.*data/sft/train\.jsonl"):
        tune("sft", tiny_model, tmp_path, *LONG, other_data)


@pytest.mark.parametrize("broken", ["loss", "gradient"])
def test_divergence_stops_the_run_and_keeps_the_last_good_checkpoint(
    broken, tiny_model, tmp_path, monkeypatch
):
    real = TreeSFTTrainer.compute_loss

    def compute_loss(trainer, *arguments, **options):
        loss = real(trainer, *arguments, **options)
        if trainer.state.global_step != 7:
            return loss
        return loss + torch.inf if broken == "loss" else (loss - loss.detach()).sqrt()

    monkeypatch.setattr(TreeSFTTrainer, "compute_loss", compute_loss)
    with pytest.raises(ChronotuneError, match=r"not finite at step 8.*checkpoint-4"):
        tune("sft", tiny_model, tmp_path, *LONG)
    kept = checkpoints.discard_partial_checkpoints(tmp_path / "sft/checkpoints")
    assert kept.name == "checkpoint-4"
    assert all(tensor.isfinite().all() for tensor in weights(kept).values())


def test_two_runs_cannot_write_one_folder(tiny_model, tmp_path):
    holder = (
        "import sys, pathlib; from chronotune.runtime.outputs import exclusive\n"
        "with exclusive(pathlib.Path(sys.argv[1])): print(flush=True); sys.stdin.read()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", holder, tmp_path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as other:
        other.stdout.readline()
        with pytest.raises(ChronotuneError, match="another run is writing"):
            tune("sft", tiny_model, tmp_path)
        other.kill()
    assert record(tune("sft", tiny_model, tmp_path, "sft.max_steps=1"))["finished"]


def as_stored_by_an_earlier_release(folder, schedule_version):
    saved = record(folder) | {"schedule_version": schedule_version, "option_score": "total"}
    if schedule_version is None:
        del saved["schedule_version"], saved["option_score"], saved["settings"][folder.name]["stages"]
    (folder / "run.json").write_text(json.dumps(saved))
    return saved["run_id"]


@pytest.mark.parametrize(("method", "settings"), [("sft", [KL_POOL]), ("dpo", [KL_POOL]), ("dpo", [])])
def test_a_run_of_an_earlier_release_resumes_if_its_steps_are_todays(method, settings, tiny_model, tmp_path):
    settings = [*settings, f"{method}.max_steps=4", f"{method}.kl_tokens=4"]
    terminated(method, 2, tiny_model, tmp_path, *settings)
    run_id = as_stored_by_an_earlier_release(tmp_path / method, 2)
    resumed, whole = (
        tune(method, tiny_model, out, *LONG, *settings) for out in (tmp_path, tmp_path / "whole")
    )
    assert record(resumed)["run_id"] == run_id
    assert_same_weights(resumed, whole, tolerance=0)


@pytest.mark.parametrize("lora", ["true", "false"])
def test_a_run_that_cannot_resume_exactly_goes_on_from_its_weights(lora, tiny_model, tmp_path, capsys):
    settings = ["sft.max_steps=4", "sft.warmup_steps=1", f"lora.enabled={lora}"]  # step 1 changes nothing
    folder = tmp_path / "sft"
    terminated("sft", 3, tiny_model, tmp_path, *settings)
    run_id = as_stored_by_an_earlier_release(folder, None)
    reached = {name: weight.clone() for name, weight in weights(folder / "checkpoints/checkpoint-3").items()}

    terminated("sft", 1, tiny_model, tmp_path, *settings)
    assert "goes on as a new one" in capsys.readouterr().err
    for checkpoint in ("earlier-checkpoints/checkpoint-3", "checkpoints/checkpoint-1"):
        torch.testing.assert_close(weights(folder / checkpoint), reached, atol=0, rtol=0)

    saved = record(tune("sft", tiny_model, tmp_path, *LONG, *settings))
    assert saved["continues_run"] == run_id != saved["run_id"]
    assert len(logged(folder, "loss")) == 4
    assert not list(folder.glob("earlier-checkpoints/checkpoint-*"))


@pytest.mark.parametrize(("lora", "after_sft"), [("true", True), ("true", False), ("false", True)])
def test_dpo_that_goes_on_from_its_weights_keeps_its_reference(lora, after_sft, tiny_model, tmp_path):
    stages = f"data.stages={{main: {{sources: {{notes: {NOTES}, timelines: {{cap: 8}}}}}}}}"
    settings = [
        stages,
        f"lora.enabled={lora}",
        "sft.max_steps=2",
        "dpo.max_steps=3",
        "dpo.eval_on_start=true",
    ]
    folder = tmp_path / "dpo"
    if after_sft:
        tune("sft", tiny_model, tmp_path, *LONG, *settings)
    terminated("dpo", 2, tiny_model, tmp_path, *settings)
    at_first, reached = logged(folder, "eval_dpo_loss")
    assert reached != pytest.approx(at_first, abs=1e-3) and at_first == pytest.approx(math.log(2), abs=1e-4)
    run_id = as_stored_by_an_earlier_release(folder, 2)

    tune("dpo", tiny_model, tmp_path, *LONG, *settings)
    assert record(folder)["continues_run"] == run_id
    assert logged(folder, "eval_dpo_loss")[0] == pytest.approx(reached, abs=1e-4)
    assert list(finished_run(tmp_path, None, []).records) == (["sft", "dpo"] if after_sft else ["dpo"])
