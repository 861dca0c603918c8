"""Runs in legs. Plain SGD has no state to lose, so under it any legs must end where an unbroken run does."""

import shutil
from importlib.util import find_spec

import pytest
import torch
from runs import KL_POOL, assert_same_weights, launcher, logged, record, run, tiny_arguments, tune

from chronotune.errors import ChronotuneError

SHARED = ["optim=sgd", "step_tokens=900", "pack_tokens=450", "max_steps=4", "warmup_steps=0", "kl_tokens=4"]
SETTINGS = [KL_POOL, *(f"{method}.{setting}" for method in ("sft", "dpo") for setting in SHARED)]


def one_step(method, model, folder, *overrides):
    with pytest.raises(SystemExit) as stop:
        tune(method, model, folder, *SETTINGS, f"{method}.leg_minutes=1e-9", *overrides)
    assert stop.value.code == 143


def move_without_optimizer_state(source, target):
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("*.pt", "*.pth"))
    return target


def assert_same_run(actual, expected):
    assert_same_weights(actual, expected, tolerance=1e-5)
    for name in ("learning_rate", "loss"):
        assert logged(actual, name) == pytest.approx(logged(expected, name), rel=1e-3)


@pytest.fixture(scope="module")
def unbroken(tiny_model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unbroken")
    for method in ("sft", "dpo"):
        tune(method, tiny_model, folder, *SETTINGS)
    return folder


def test_each_leg_takes_a_step_and_the_last_one_finishes(unbroken, tiny_model, tmp_path):
    for _ in range(3):
        one_step("sft", tiny_model, tmp_path)
    folder = tune("sft", tiny_model, tmp_path, *SETTINGS, "sft.leg_minutes=1e-9")
    assert record(folder)["finished"] and "earlier_legs" not in record(folder)
    assert_same_run(folder, unbroken / "sft")


@pytest.mark.parametrize("method", ["sft", "dpo"])
def test_a_leg_goes_on_from_the_adapter_alone(method, unbroken, tiny_model, tmp_path, capsys):
    first = tmp_path / "first"
    if method == "dpo":
        tune("sft", tiny_model, first, *SETTINGS)
    one_step(method, tiny_model, first)
    one_step(method, tiny_model, first)
    moved = move_without_optimizer_state(first, tmp_path / "moved")

    one_step(method, tiny_model, moved)
    folder = tune(method, tiny_model, moved, *SETTINGS)
    assert capsys.readouterr().err.count("A new leg takes only the weights") == 1
    assert [leg["last_step"] for leg in record(folder)["earlier_legs"]] == [2]
    assert_same_run(folder, unbroken / method)


def test_legs_may_differ_in_the_dtype_that_the_machine_suits(unbroken, tiny_model, tmp_path, monkeypatch):
    capabilities = {"cpu_name": "any", "avx512_bf16": True}
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: capabilities, raising=False)
    one_step("sft", tiny_model, tmp_path, "model.dtype=auto")
    capabilities["avx512_bf16"] = False
    folder = tune("sft", tiny_model, tmp_path, *SETTINGS, "model.dtype=auto")
    assert [leg["conditions"]["dtype"] for leg in record(folder)["earlier_legs"]] == ["bfloat16"]
    assert logged(folder, "loss") == pytest.approx(logged(unbroken / "sft", "loss"), rel=0.02)


def test_damaged_weights_begin_no_leg(unbroken, tiny_model, tmp_path, capsys):
    one_step("sft", tiny_model, tmp_path / "first")
    moved = move_without_optimizer_state(tmp_path / "first", tmp_path / "moved")
    (moved / "sft/checkpoints/checkpoint-1/adapter_model.safetensors").write_bytes(b"cut short")
    assert_same_run(tune("sft", tiny_model, moved, *SETTINGS), unbroken / "sft")
    assert "which is damaged" in capsys.readouterr().err


@pytest.mark.skipif(not find_spec("deepspeed"), reason="needs the deepspeed extra")
def test_legs_may_differ_in_ranks_and_zero_stage(unbroken, tiny_model, tmp_path):
    one_step("sft", tiny_model, tmp_path)
    arguments = tiny_arguments(tiny_model, tmp_path, *SETTINGS, "sft.leg_minutes=1e-9")
    said = run([*launcher("cpu_zero3"), "train/sft.py", *arguments], status=1).stderr
    assert "ranks: 1 -> 2" in said and "Saved step 2" in said

    folder = tune("sft", tiny_model, tmp_path, *SETTINGS)
    assert [leg["conditions"]["ranks"] for leg in record(folder)["earlier_legs"]] == [1, 2]
    assert_same_run(folder, unbroken / "sft")


def test_other_ranks_are_refused_where_they_would_take_other_steps(tiny_model, tmp_path):
    one_step("sft", tiny_model, tmp_path, "sft.step_tokens=null")
    file = tmp_path / "sft/run.json"
    file.write_text(file.read_text().replace('"ranks": 1', '"ranks": 2'))
    with pytest.raises(ChronotuneError, match="ranks: 2 -> 1"):
        tune("sft", tiny_model, tmp_path, *SETTINGS, "sft.step_tokens=null")
