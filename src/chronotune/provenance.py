"""Where a result came from, and how two runs differ."""

import json
import platform
import subprocess
from collections.abc import Iterator, Mapping
from importlib import metadata
from pathlib import Path
from typing import Any

from chronotune.config.model import ModelConfig
from chronotune.storage import sha256_of

_PACKAGES = ("chronotune", "torch", "transformers", "trl", "peft", "accelerate", "deepspeed", "datasets")


def software(*more_packages: str) -> dict[str, Any]:
    names = (*_PACKAGES, *more_packages)
    versions = {name: found.version for name in names for found in metadata.distributions(name=name)}
    return {"python": platform.python_version(), "packages": versions, "git_commit": _git_commit()}


def model_revision(config: ModelConfig) -> str | None:
    """The Hub commit of a downloaded model, or a hash of the weights in a folder."""
    folder = Path(config.name)
    if folder.is_dir():
        weights = sorted([*folder.glob("*.safetensors"), *folder.glob("*model*.bin")])
        return "sha256:" + "+".join(sha256_of(file)[:16] for file in weights)
    from huggingface_hub import try_to_load_from_cache

    cached = try_to_load_from_cache(config.name, "config.json", revision=config.revision)
    return Path(cached).parent.name if isinstance(cached, str) else config.revision


def differences(saved: Mapping[str, Any], current: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    """A line such as `sft.learning_rate: 0.001 -> 0.002` for each setting that changed."""
    for key in {**saved, **current}:
        before, now = saved.get(key), current.get(key)
        if isinstance(before, Mapping) and isinstance(now, Mapping):
            yield from differences(before, now, f"{prefix}{key}.")
        elif before != now:
            yield f"{prefix}{key}: {json.dumps(before)} -> {json.dumps(now)}"


def _git_commit() -> str | None:
    """The commit of chronotune itself, whether it runs from a checkout or was installed from a git URL."""
    checkout = Path(__file__).parents[2]
    if (checkout / ".git").exists():
        command = [
            "git",
            "-C",
            str(checkout),
            "describe",
            "--always",
            "--dirty",
            "--abbrev=40",
            "--exclude=*",
        ]
        try:
            return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
        except (OSError, subprocess.CalledProcessError):
            return None
    for installed in metadata.distributions(name="chronotune"):
        origin = json.loads(installed.read_text("direct_url.json") or "{}")
        return origin.get("vcs_info", {}).get("commit_id")
    return None
