"""Backends: the things that answer a task's requests."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from chronotune.baselines.catalog import BASELINES
from chronotune.config.model import EndpointConfig, ModelConfig
from chronotune.errors import unknown_name
from chronotune.eval.backends.base import Backend
from chronotune.runtime.provenance import BASELINE_FILE
from chronotune.runtime.storage import read_versioned

_CLASSES = {"local": "LocalBackend", "endpoint": "EndpointBackend"}


def backend_facts(model: ModelConfig, endpoint: EndpointConfig | None = None) -> dict[str, Any]:
    """Which `backend` runs the model, and a trained baseline's `label`."""
    marker = Path(model.name) / BASELINE_FILE
    if endpoint or not marker.is_file():
        return {"backend": "endpoint" if endpoint else "local"}
    stored = read_versioned(marker, newest=1)
    return {key: stored[key] for key in ("backend", "label") if key in stored}


def is_trained_baseline(facts: Mapping[str, Any]) -> bool:
    """Return whether `backend_facts`, or a result's `model`, describes a baseline, which reads no prompt."""
    return facts.get("backend", "local") not in _CLASSES


def backend_class(kind: str) -> Any:
    if kind not in _CLASSES:
        trained = {baseline.backend.kind: baseline.backend for baseline in BASELINES.values()}
        if kind not in trained:
            raise unknown_name("backend in baseline.json", kind, trained)
        return trained[kind]
    return getattr(import_module(f"{__name__}.{kind}"), _CLASSES[kind])


def open_backend(
    model: ModelConfig, endpoint: EndpointConfig | None = None, pack_tokens: int | None = None
) -> Backend:
    kind = backend_facts(model, endpoint)["backend"]
    options: dict[str, list[Any]] = {"local": [pack_tokens], "endpoint": [endpoint]}
    return backend_class(kind)(model, *options.get(kind, []))
