"""Choosing a device and a dtype on faked hardware, and the paths that need a GPU, which skip without one."""

import math
import os
import sys

import pytest
import torch
from accelerate import Accelerator
from runs import assert_same_weights, launcher, logged, record, run, tiny_arguments, tune, weights
from torch.torch_version import TorchVersion
from transformers.integrations.accelerate import infer_auto_device_map

from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.modeling import hardware
from chronotune.modeling.hardware import choose_device, choose_dtype
from chronotune.modeling.placement import empty_model, is_spread, spreading_options

H100 = "NVIDIA H100 80GB HBM3"


def needs_gpus(count):
    return pytest.mark.skipif(torch.cuda.device_count() < count, reason=f"needs {count} GPU(s)")


@pytest.fixture
def unusable_gpu(tmp_path, monkeypatch):
    """Sets what `nvidia-smi` prints and which CUDA torch is built for, while torch finds no GPU."""

    def fake(output, cuda="13.0", status=0):
        (tmp_path / "nvidia-smi").write_text(f"#!/bin/sh\necho '{output}'\nexit {status}\n")
        (tmp_path / "nvidia-smi").chmod(0o755)
        monkeypatch.setattr(torch.version, "cuda", cuda)

    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: False)
    hardware._ask_nvidia_smi.cache_clear()
    yield fake
    hardware._ask_nvidia_smi.cache_clear()


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: True)
    monkeypatch.setattr(torch.backends.mps, "is_macos_or_newer", lambda *version: version <= (15, 0))


@pytest.mark.parametrize("device", ["auto", "cuda"])
@pytest.mark.parametrize(
    ("driver", "cuda", "advice"),
    [
        ("535.104.05", "13.0", "needs driver 580 or later. Install a build of torch for CUDA 12 "),
        ("580.65.06", None, "is built without CUDA. Install a build of torch for CUDA 13 "),
        ("580.65.06", "13.0", "cannot use it"),
    ],
)
def test_a_gpu_that_torch_cannot_use_is_an_error_with_advice(unusable_gpu, device, driver, cuda, advice):
    unusable_gpu(f"{H100}, {driver}\n{H100}, {driver}", cuda)
    with pytest.raises(ChronotuneError, match=rf"{H100}, driver {driver}.*{advice}.*model\.device=cpu"):
        choose_device(ModelConfig(device=device))
    assert choose_device(ModelConfig(device="cpu")).type == "cpu"


def test_a_driver_that_was_updated_under_a_running_system_is_an_error(unusable_gpu):
    unusable_gpu("Failed to initialize NVML: Driver/library version mismatch", status=18)
    with pytest.raises(ChronotuneError, match="Reboot"):
        choose_device(ModelConfig())


def test_a_run_beside_an_unusable_gpu_stops_before_it_writes(unusable_gpu, tiny_model, tmp_path):
    unusable_gpu(f"{H100}, 535.104.05")
    with pytest.raises(ChronotuneError, match="needs driver 580"):
        tune("sft", tiny_model, tmp_path / "run", "model.device=auto")
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    ("visible", "is_hidden"),
    [("", True), ("-1", True), ("NoDevFiles", True), ("2,3", False), ("GPU-8f", False)],
)
def test_gpus_that_are_hidden_on_purpose_leave_the_cpu(unusable_gpu, visible, is_hidden, monkeypatch):
    unusable_gpu(f"{H100}, 535.104.05")
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
    if is_hidden:
        assert choose_device(ModelConfig()).type == "cpu"
    else:
        with pytest.raises(ChronotuneError, match="needs driver 580"):
            choose_device(ModelConfig())


@pytest.mark.parametrize("has_driver", [False, True])
def test_a_machine_without_a_gpu_uses_its_cpu(unusable_gpu, has_driver, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    if has_driver:
        unusable_gpu("No devices were found", status=6)
    assert choose_device(ModelConfig()).type == "cpu"
    with pytest.raises(ChronotuneError, match="no such device"):
        choose_device(ModelConfig(device="cuda"))


@pytest.mark.parametrize(("is_ampere", "dtype"), [(True, torch.bfloat16), (False, torch.float16)])
def test_a_gpu_before_ampere_gets_float16(is_ampere, dtype, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(
        torch.cuda, "is_bf16_supported", lambda including_emulation: is_ampere or including_emulation
    )
    assert choose_dtype(ModelConfig()) == dtype


@pytest.mark.parametrize(
    ("macos", "release", "dtype"),
    [(14, "2.6.0", torch.bfloat16), (13, "2.10.0", torch.float16), (13, "2.7.1", torch.float32)],
)
def test_a_mac_gets_the_16_bit_dtype_that_it_can_train_in(mac, macos, release, dtype, monkeypatch):
    monkeypatch.setattr(torch.backends.mps, "is_macos_or_newer", lambda major, _: major <= macos)
    monkeypatch.setattr(torch, "__version__", TorchVersion(release))
    assert choose_dtype(ModelConfig()) == dtype


def test_a_model_too_large_for_a_macs_gpu_fills_it_and_then_the_disk(mac, tiny_model, monkeypatch):
    config = ModelConfig(name=str(tiny_model))
    model = empty_model(config)
    size = 2 * model.num_parameters()
    monkeypatch.setattr(torch.mps, "recommended_max_memory", lambda: 2 * size)
    assert not is_spread(config)
    monkeypatch.setattr(torch.mps, "recommended_max_memory", lambda: int(1.2 * size))
    assert is_spread(config)
    device_map = infer_auto_device_map(model, max_memory=spreading_options(config)["max_memory"])
    assert set(device_map.values()) == {"mps", "disk"}


def give_a_loss_scaler(monkeypatch, scale):
    """Do on the CPU what accelerate does for float16 on a GPU, and return the scalers as they are made."""
    scalers, prepare = [], Accelerator.__init__

    def prepare_with_scaler(accelerator, *arguments, **options):
        prepare(accelerator, *arguments, **options)
        assert accelerator.mixed_precision == "fp16"
        accelerator.native_amp, accelerator.scaler = True, torch.amp.GradScaler("cpu", init_scale=scale)
        scalers.append(accelerator.scaler)

    monkeypatch.setattr(Accelerator, "__init__", prepare_with_scaler)
    return scalers


@pytest.mark.parametrize("lora", ["true", "false"])
@pytest.mark.parametrize("method", ["sft", "dpo"])
def test_float16_with_a_loss_scaler_trains_as_float32_does(method, lora, tiny_model, tmp_path, monkeypatch):
    settings = [f"lora.enabled={lora}", f"{method}.max_steps=2", f"{method}.learning_rate=0.002"]
    exact = tune(method, tiny_model, tmp_path / "exact", *settings)
    give_a_loss_scaler(monkeypatch, 2.0**10)
    half = tune(method, tiny_model, tmp_path / "half", *settings, "model.dtype=float16")
    assert {weight.dtype for weight in weights(half).values()} == {torch.float32}
    for name in ("loss", "grad_norm"):
        assert logged(half, name) == pytest.approx(logged(exact, name), rel=0.02)


def test_a_step_that_the_loss_scaler_skips_is_no_divergence(tiny_model, tmp_path, monkeypatch):
    scalers = give_a_loss_scaler(monkeypatch, 2.0**20)
    folder = tune("sft", tiny_model, tmp_path, "sft.max_steps=10", "sft.save_steps=1", "model.dtype=float16")
    assert scalers[-1].get_scale() < 2.0**20
    trained = [weight for name, weight in weights(folder).items() if "lora_B" in name]
    assert all(weight.isfinite().all() and weight.any() for weight in trained)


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
