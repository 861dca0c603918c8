"""Whether the released files, loaded by plain transformers in a new process, act like the trained model."""

import gc
import sys
from collections.abc import Sequence
from pathlib import Path
from subprocess import run
from tempfile import TemporaryDirectory

from safetensors.torch import load_file

from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.modeling.loading import load_chat_format, load_for_inference
from chronotune.modeling.placement import is_spread, spreading_options
from chronotune.records import Message
from chronotune.release import plain_reload
from chronotune.runtime.storage import write_json


def verify(trained: ModelConfig, folder: Path, prompts: Sequence[Sequence[Message]]) -> dict[str, float]:
    """Return the mean total variation distance of each set of weights from the trained model."""
    chat = load_chat_format(trained)
    prompt_ids = [chat.prompt_ids(messages) for messages in prompts]
    expected = plain_reload.next_token_probabilities(load_for_inference(trained, merge=False), prompt_ids)
    gc.collect()

    models, options = {"merged": folder}, {"dtype": trained.dtype}
    if is_spread(trained):
        options |= spreading_options(trained)
    elif (folder / "adapter").is_dir():  # on offloaded weights, PEFT would rewrite the base model's files
        models["adapter"] = folder / "adapter"
    with TemporaryDirectory() as scratch:
        request, output = Path(scratch, "request.json"), Path(scratch, "output.safetensors")
        folders = {name: str(path) for name, path in models.items()}
        write_json(
            request, {"tokenizer": str(folder), "models": folders, "options": options, "prompts": prompts}
        )
        # -P keeps the script's own folder off the path, where a module's name could hide a library.
        command = [sys.executable, "-P", plain_reload.__file__, str(request), str(output)]
        process = run(command, capture_output=True, text=True, check=False)
        if process.returncode:
            raise ChronotuneError(f"plain transformers cannot load the release:\n{process.stderr[-2000:]}")
        found = load_file(output)

    if found.pop("ids").tolist() != [token for ids in prompt_ids for token in ids]:
        raise ChronotuneError("the released tokenizer formats a prompt differently from training")
    distances = {name: (rows - expected).abs().sum(-1).mean().item() / 2 for name, rows in found.items()}
    most = 0.002 if trained.dtype == "float32" else 0.05  # merging rounds every weight of a 16-bit model
    for name, distance in distances.items():
        if not distance <= most:
            raise ChronotuneError(
                f"the {name} weights do not give the trained model's outputs: they move {distance:.1%} of "
                f"the probability, and {most:.1%} is allowed. Nothing was released."
            )
    return distances
