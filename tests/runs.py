"""Tiny training runs, in this process or through the real launcher."""

import json
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from chronotune.config import load_recipe
from chronotune.shipped import script_main
from chronotune.train.trainer import MethodTrainer

ROOT = Path(__file__).parents[1]
TWO_STAGES = (
    "{warmup: {sources: {timelines: {cap: 8, relations: [before], max_events: 2}}},"
    " main: {sources: {timelines: {cap: 44}}}}"
)
CHAINS = "{source: 'own_sources:chains', objectives: [ranking]}"
NOTES = "{source: 'own_sources:notes'}"
NO_KL = "data.kl_prompts=null"
KL_POOL = "data.kl_prompts={general_prompts: {cap: 3}}"
# Dropout makes the random state matter, and twenty steps go round the data a second time.
LONG = ["lora.dropout=0.1", "sft.max_steps=20", "sft.save_steps=4", "dpo.max_steps=6", "dpo.save_steps=2"]


def tiny_arguments(model, output_dir, *overrides):
    # A large epsilon makes Adam's step follow the gradient's size, so a wrongly scaled loss shows.
    shared = ["learning_rate=0.02", "adam_epsilon=0.01", "warmup_steps=0", "logging_steps=1", "keep=last"]
    return [
        f"model.name={model}",
        f"output_dir={output_dir}",
        "model.dtype=float32",
        "model.device=cpu",
        "lora.rank=4",
        f"data.stages={TWO_STAGES}",
        "data.validation_rows=12",
        NO_KL,
        "eval.checks=false",
        "release.on_regression=warn",
        *(f"{method}.{setting}" for method in ("sft", "dpo") for setting in shared),
        *overrides,
    ]


def tune(method, model, output_dir, *overrides):
    return train(method, load_recipe(tiny_arguments(model, output_dir, *overrides)))


def train(name, recipe):
    """Run the script of a method or of the baseline, and return the folder that it trains into."""
    script_main(f"train/{name}.py")(recipe)
    return recipe.output_dir / name


def terminated(method, step, model, folder, *overrides):
    """Tune with the LONG settings, and send this process SIGTERM during one step."""
    real = MethodTrainer.training_step

    def training_step(trainer, *arguments):
        if trainer.state.global_step + 1 == step:
            os.kill(os.getpid(), signal.SIGTERM)
        return real(trainer, *arguments)

    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as stop:
        patch.setattr(MethodTrainer, "training_step", training_step)
        tune(method, model, folder, *LONG, *overrides)
    assert stop.value.code == 143
    assert (folder / method / f"checkpoints/checkpoint-{step}").is_dir()
    assert not record(folder / method)["finished"]


def environment(**changes):
    scripts = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return os.environ | {"PATH": scripts, "DS_ACCELERATOR": "cpu", "GLOO_SOCKET_IFNAME": "lo"} | changes


def launcher(config):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    file = ROOT / "accelerate_configs" / f"{config}.yaml"
    return ["accelerate", "launch", f"--config_file={file}", f"--main_process_port={port}"]


def run(command, cwd=ROOT, status=0, **variables):
    result = subprocess.run(
        command, cwd=cwd, env=environment(**variables), capture_output=True, text=True, timeout=900
    )
    assert result.returncode == status, result.stdout[-3000:] + result.stderr[-6000:]
    return result


def weights(folder):
    (file,) = Path(folder).glob("*model.safetensors")
    return load_file(file)


def assert_same_weights(actual, expected, tolerance=2e-5):
    torch.testing.assert_close(weights(actual), weights(expected), atol=tolerance, rtol=0)


def record(folder):
    return json.loads((Path(folder) / "run.json").read_text())


def logged(folder, name):
    entries = map(json.loads, (Path(folder) / "metrics.jsonl").read_text().splitlines())
    return [entry[name] for entry in entries if name in entry]
