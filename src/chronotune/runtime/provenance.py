"""Where a result came from, and how two runs differ."""

import hashlib
import json
import platform
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib import metadata
from itertools import islice
from pathlib import Path
from typing import Any

from chronotune.config.model import ModelConfig
from chronotune.runtime.storage import sha256_of

_PACKAGES = ("chronotune", "torch", "transformers", "trl", "peft", "accelerate", "deepspeed", "datasets")


BASELINE_FILE = "baseline.json"
"""It marks a folder as a trained baseline, and says how to ask it."""
_CONFIG_FILES = ("*config.json", "chat_template.*", "tokenizer.*", "*_tokens*.json", BASELINE_FILE)


def software(*more_packages: str) -> dict[str, Any]:
    names = (*_PACKAGES, *more_packages)
    # Of several copies on the path, the first is the one imported.
    versions = {
        name: found.version for name in names for found in islice(metadata.distributions(name=name), 1)
    }
    return {"python": platform.python_version(), "packages": versions, "git_commit": _git_commit()}


def model_revision(config: ModelConfig) -> str | None:
    """Return the Hub commit of a downloaded model, or a hash of the weights in a folder."""
    folder = Path(config.name)
    if folder.is_dir():
        weights = sorted([*folder.glob("*.safetensors"), *folder.glob("*model*.bin")])
        return "sha256:" + "+".join(sha256_of(file)[:16] for file in weights)
    from huggingface_hub import try_to_load_from_cache

    cached = try_to_load_from_cache(config.name, "config.json", revision=config.revision)
    return Path(cached).parent.name if isinstance(cached, str) else config.revision


def model_fingerprint(config: ModelConfig) -> dict[str, str | None]:
    """Return what decides a model's outputs beside its own weights.

    `config_sha256` covers a folder's chat template, tokenizer and configuration, and those of an adapter's
    base. `base_revision` covers that base's weights. A Hub model's commit covers all of it already.
    """
    folder, base_revision = Path(config.name), None
    files = [file for pattern in _CONFIG_FILES for file in sorted(folder.glob(pattern))]
    hashes = [sha256_of(file) for file in files]
    with suppress(OSError, ValueError, KeyError):  # no adapter, or a broken one, which loading will explain
        adapter = json.loads((folder / "adapter_config.json").read_bytes())
        base = ModelConfig(name=adapter["base_model_name_or_path"], revision=adapter.get("revision"))
        if Path(base.name).resolve() != folder.resolve():
            base_revision = model_revision(base)
            hashes.append(model_fingerprint(base)["config_sha256"] or "")
    digest = hashlib.sha256("".join(hashes).encode()).hexdigest()[:16] if files else None
    return {"config_sha256": digest, "base_revision": base_revision}


def differences(saved: Mapping[str, Any], current: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    """Yield a line such as `sft.learning_rate: 0.001 -> 0.002` for each setting that changed."""
    for key in {**saved, **current}:
        before, now = saved.get(key), current.get(key)
        if isinstance(before, Mapping) and isinstance(now, Mapping):
            yield from differences(before, now, f"{prefix}{key}.")
        elif before != now:
            yield f"{prefix}{key}: {json.dumps(before)} -> {json.dumps(now)}"


def _git_commit() -> str | None:
    """Return chronotune's own commit, whether it runs from a checkout or was installed from a git URL."""
    checkout = Path(__file__).parents[3]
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
