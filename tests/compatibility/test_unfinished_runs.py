"""A run that a release left unfinished goes on from its checkpoint."""

import shutil
from pathlib import Path

import pytest
from compatibility.checks import read_json, read_lines, snapshot
from compatibility.releases.archive import projections
from safetensors.torch import load_file
from torch.optim.optimizer import register_optimizer_step_pre_hook

from chronotune.cli import main

WEIGHTS = "adapter_model.safetensors"


@pytest.fixture
def folder(release, recipe, method, unpacked, in_a_copy):
    """A copy of the run that SIGTERM stopped."""
    output_dir = Path(f"outputs/{recipe}-stopped-in-{method}")
    shutil.copytree(unpacked(release) / output_dir, output_dir)
    return output_dir / method


@pytest.fixture
def weights_at_each_step():
    """The sum of each trained tensor, as each optimizer step begins."""
    seen = []

    def note(optimizer, *_):
        seen.append(sums(weight for group in optimizer.param_groups for weight in group["params"]))

    with register_optimizer_step_pre_hook(note):
        yield seen


def sums(tensors):
    return sorted(tensor.detach().double().sum().item() for tensor in tensors)


def crash(*_):
    raise ZeroDivisionError


def losses(folder):
    return [entry["loss"] for entry in read_lines(folder / "metrics.jsonl") if "loss" in entry]


def finish(folder, recipe, steps_done, weights_at_each_step, after_a_crash=False):
    """Finish the run, and check that it began at its last checkpoint and left earlier work alone."""
    command = [folder.name, f"recipe={recipe}.yaml", f"output_dir={folder.parent}"]
    assert not read_json(folder / "run.json")["finished"]
    last_weights = sums(load_file(folder / f"checkpoints/checkpoint-{steps_done}" / WEIGHTS).values())
    earlier_work = snapshot(folder.parent / "data")
    if folder.name == "dpo":
        earlier_work |= snapshot(folder.parent / "sft")

    if after_a_crash:
        with register_optimizer_step_pre_hook(crash), pytest.raises(ZeroDivisionError):
            main(command)
        weights_at_each_step.clear()
    main(command)
    assert read_json(folder / "run.json")["finished"]
    assert weights_at_each_step[0] == pytest.approx(last_weights)
    assert sums(load_file(folder / WEIGHTS).values()) != pytest.approx(last_weights)
    assert earlier_work.items() <= snapshot(folder.parent).items()


@pytest.mark.parametrize("release", ["143c36e"])
@pytest.mark.parametrize(
    ("recipe", "method", "done", "left"),
    [("small", "sft", 5, 5), ("small", "dpo", 2, 2), ("guarded", "sft", 3, 3)],
)
def test_an_interrupted_run_resumes_as_its_release_resumed_it(
    folder, recipe, done, left, weights_at_each_step
):
    run_id = read_json(folder / "run.json")["run_id"]
    finish(folder, recipe, done, weights_at_each_step)
    assert read_json(folder / "run.json")["run_id"] == run_id
    assert len(weights_at_each_step) == left

    expected = read_json("measured.json")[folder.parent.as_posix()]
    assert losses(folder) == pytest.approx(expected["losses"], abs=1e-4)
    assert projections(load_file(folder / WEIGHTS)) == pytest.approx(expected["weights"], abs=1e-5)


@pytest.mark.parametrize(
    ("release", "recipe", "method", "done"),
    [("0878b89", "small", "sft", 5), ("0878b89", "small", "dpo", 2), ("143c36e", "guarded", "dpo", 2)],
)
def test_a_run_on_an_old_schedule_goes_on_from_its_last_weights(folder, recipe, done, weights_at_each_step):
    """Even if the new run dies before it has saved anything."""
    finish(folder, recipe, done, weights_at_each_step, after_a_crash=True)
    assert "continues_run" in read_json(folder / "run.json")
