"""Choosing a dtype, and the paths that need a GPU, which skip without one."""

import math
import sys

import pytest
import torch
from runs import assert_same_weights, launcher, logged, record, run, tiny_arguments, tune

from chronotune.config.model import ModelConfig
from chronotune.modeling.hardware import choose_dtype


def needs_gpus(count):
    return pytest.mark.skipif(torch.cuda.device_count() < count, reason=f"needs {count} GPU(s)")


@pytest.mark.parametrize(("native", "dtype"), [(True, torch.bfloat16), (False, torch.float32)])
def test_a_cpu_gets_bfloat16_only_if_it_has_the_instructions(native, dtype, monkeypatch):
    monkeypatch.setattr(
        torch.cpu, "get_capabilities", lambda: {"avx2": True, "avx512_bf16": native}, raising=False
    )
    assert choose_dtype(ModelConfig(device="cpu")) == dtype


@pytest.mark.parametrize("told", [False, True])
def test_a_lone_launched_process_gets_every_core_unless_told(told, tmp_path, monkeypatch):
    if not told:
        monkeypatch.delenv("OMP_NUM_THREADS")
    unlaunched = run([sys.executable, "-c", "import torch; print(torch.get_num_threads())"]).stdout
    (tmp_path / "threads.py").write_text(
        "from chronotune.modeling.hardware import *\n"
        "print(describe_hardware(ModelConfig(device='cpu'))['threads'])"
    )
    assert run([*launcher("single_gpu"), str(tmp_path / "threads.py")]).stdout == unlaunched


@needs_gpus(1)
def test_a_gpu_trains_the_weights_that_a_cpu_does(tiny_model, tmp_path):
    arguments = tiny_arguments(tiny_model, tmp_path / "gpu", "model.device=cuda")
    run([*launcher("single_gpu"), "train/sft.py", *arguments], DS_ACCELERATOR="cuda")
    assert_same_weights(tmp_path / "gpu/sft", tune("sft", tiny_model, tmp_path / "cpu"), tolerance=1e-3)


@pytest.mark.parametrize(
    ("config", "gpus", "quantization"),
    [
        pytest.param("single_gpu", 1, "null", marks=needs_gpus(1)),
        pytest.param("single_gpu", 1, "nf4", marks=needs_gpus(1)),
        *(pytest.param(name, 1, "null", marks=needs_gpus(1)) for name in ("zero2", "zero3", "zero3_offload")),
        *(
            pytest.param(name, 2, "null", marks=needs_gpus(2))
            for name in ("ddp", "zero2", "zero3", "zero3_offload")
        ),
    ],
)
def test_each_gpu_config_tunes_in_the_gpus_own_dtype(config, gpus, quantization, tiny_model, tmp_path):
    on_gpu = ["model.device=cuda", "model.dtype=auto", f"model.quantization={quantization}"]
    for method in ("sft", "dpo"):
        command = [*launcher(config), f"--num_processes={gpus}", f"train/{method}.py"]
        run([*command, *tiny_arguments(tiny_model, tmp_path, *on_gpu)], DS_ACCELERATOR="cuda")
    summary = record(tmp_path / "dpo")["summary"]
    assert (summary["hardware"]["device"], summary["ranks"]) == ("cuda", gpus)
    assert logged(tmp_path / "dpo", "loss")[0] == pytest.approx(math.log(2), abs=0.01)
