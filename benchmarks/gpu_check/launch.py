"""The command that users run, under DeepSpeed."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from benchmarks.gpu_check.inputs import Inputs, with_bundled_sources
from benchmarks.gpu_check.outcome import Outcome
from chronotune.config import Recipe
from chronotune.config.files import recipe_as_yaml
from chronotune.modeling.load_errors import require_extra
from chronotune.runtime.storage import read_jsonl

_ROOT = Path(__file__).parents[2]


def deepspeed_step(inputs: Inputs) -> Outcome:
    """Launch one step of the recipe's SFT under ZeRO-3, on every GPU or on two CPU ranks."""
    require_extra("deepspeed", extra="deepspeed", needed_for="This check")
    # The launch builds its own data, and the bundled sources need no network for that.
    recipe = with_bundled_sources(inputs.recipe, inputs.shape.rows // 4)
    with TemporaryDirectory() as folder:
        return _launch(recipe.model_copy(update={"output_dir": Path(folder)}))


def _launch(recipe: Recipe) -> Outcome:
    gpus, file = torch.cuda.device_count(), recipe.output_dir / "recipe.yaml"
    file.write_text(recipe_as_yaml(recipe), encoding="utf-8")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    config = _ROOT / "accelerate_configs" / ("zero3.yaml" if gpus else "cpu_zero3.yaml")
    launch = [sys.executable, "-m", "accelerate.commands.launch", f"--config_file={config}"]
    launch += [f"--num_processes={gpus or 2}", f"--main_process_port={port}", str(_ROOT / "train/sft.py")]
    settings = [f"recipe={file}", "sft.max_steps=1", "sft.logging_steps=1", "sft.warmup_steps=0"]
    # DeepSpeed compiles with ninja, which is installed beside this Python.
    variables = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    variables |= {} if gpus else {"DS_ACCELERATOR": "cpu", "OMP_NUM_THREADS": "1"}
    process = subprocess.run(
        [*launch, *settings], env=os.environ | variables, capture_output=True, text=True, check=False
    )
    if process.returncode:
        return {"passed": False, "error": process.stderr[-4000:]}
    summary = json.loads((recipe.output_dir / "sft/run.json").read_bytes())["summary"]
    step = next(
        entry for entry in read_jsonl(recipe.output_dir / "sft/metrics.jsonl") if "grad_norm" in entry
    )
    figures = {"ranks": summary["ranks"], "loss": step["loss"], "grad_norm": step["grad_norm"]}
    return {"passed": summary["zero_stage"] == 3 and step["grad_norm"] > 0} | figures
