import json
import signal
import subprocess
import sys

import pytest
import torch
from runs import LONG, assert_same_weights, logged, record, run, terminated, tiny_arguments, tune, weights

from chronotune.cli import main
from chronotune.config import load_recipe
from chronotune.errors import ChronotuneError
from chronotune.train import checkpoints, driver, tuning
from chronotune.train.methods.sft.trainer import TreeSFTTrainer
from chronotune.train.run_folder import RunFolder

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


@pytest.mark.parametrize(("owner", "name"), [(driver, "publish"), (RunFolder, "finish")])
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
    tuning.ensure_data(load_recipe(tiny_arguments(tiny_model, tmp_path, other_data, "overwrite=true")))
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


def test_a_run_from_before_schedules_had_versions_resumes_on_its_own(tiny_model, tmp_path, monkeypatch):
    uneven = ["sft.pack_tokens=200", "sft.gradient_accumulation_steps=2", "sft.max_steps=4"]
    tune("sft", tiny_model, tmp_path / "new", *LONG, *uneven)
    with monkeypatch.context() as patch:
        patch.setattr("chronotune.train.run_folder.SCHEDULE_VERSION", 1)
        unbroken = tune("sft", tiny_model, tmp_path / "unbroken", *LONG, *uneven)
        terminated("sft", 2, tiny_model, tmp_path, *uneven)
    saved = record(tmp_path / "sft")
    del saved["schedule_version"], saved["settings"]["sft"]["stages"]
    (tmp_path / "sft/run.json").write_text(json.dumps(saved))

    assert_same_weights(tune("sft", tiny_model, tmp_path, *LONG, *uneven), unbroken)
    with pytest.raises(AssertionError):
        assert_same_weights(tmp_path / "new/sft", unbroken)
