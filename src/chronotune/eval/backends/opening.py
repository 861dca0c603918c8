"""Which backend runs a model, and opening it.

Each backend is imported only when it is opened, so that planning, scoring and reporting need neither
torch nor openai.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from chronotune.config.model import EndpointConfig, ModelConfig
from chronotune.errors import unknown_name
from chronotune.eval.backends.base import Backend
from chronotune.runtime.provenance import BASELINE_FILE
from chronotune.runtime.storage import read_versioned

_BASELINE_BACKENDS = ("encoder", "seq2seq")


def backend_facts(model: ModelConfig, endpoint: EndpointConfig | None = None) -> dict[str, Any]:
    """Return the name of the `backend` that runs the model, and a trained baseline's `label`."""
    if endpoint:
        return {"backend": "endpoint"} | endpoint.model_dump(include={"extra_body"})
    baseline_file = Path(model.name) / BASELINE_FILE
    if not baseline_file.is_file():
        return {"backend": "local"}
    stored = read_versioned(baseline_file, newest=1)
    if stored.get("backend") not in _BASELINE_BACKENDS:
        raise unknown_name("backend in baseline.json", str(stored.get("backend")), _BASELINE_BACKENDS)
    return {key: stored[key] for key in ("backend", "label") if key in stored}


def is_trained_baseline(facts: Mapping[str, Any]) -> bool:
    """Return whether `backend_facts`, or a result's `model`, describes a baseline, which reads no prompt."""
    return facts.get("backend") in _BASELINE_BACKENDS


def open_backend(
    model: ModelConfig, endpoint: EndpointConfig | None = None, pack_tokens: int | None = None
) -> Backend:
    """Load a model, or connect to the endpoint that serves it.

    Args:
        model: A language model, an adapter, or the folder of a trained baseline.
        endpoint: The OpenAI-compatible server to ask, if the model is not to be loaded here.
        pack_tokens: Tokens in a forward pass of a local language model.

    Returns:
        The backend, whose `methods` say what it can be asked.

    Example:
        >>> backend = open_backend(ModelConfig(name="HuggingFaceTB/SmolLM2-135M-Instruct"))
        >>> (reply,) = backend.generate([GenerationRequest(messages=({"role": "user", "content": "Hi"},))])
    """
    if endpoint:
        from chronotune.eval.backends.endpoint import EndpointBackend

        return EndpointBackend(model, endpoint)
    kind = backend_facts(model)["backend"]
    if kind == "local":
        from chronotune.eval.backends.local import LocalBackend

        return LocalBackend(model, pack_tokens)
    from chronotune.eval.backends.baselines import EncoderBackend, Seq2SeqBackend

    return EncoderBackend(model) if kind == "encoder" else Seq2SeqBackend(model)
