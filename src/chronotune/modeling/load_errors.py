"""Failures to load or run a model, as errors that say what to do."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import torch
from huggingface_hub.errors import GatedRepoError
from safetensors import SafetensorError

from chronotune.errors import ChronotuneError
from chronotune.modeling.lineage import ADAPTER_CONFIG

LOAD_ERRORS = (OSError, ValueError, ImportError, RuntimeError, SafetensorError)


def require_extra(module: str, extra: str, needed_for: str) -> None:
    """Raise an error that says how to install an optional module, if it is missing."""
    if find_spec(module) is None:
        command = f"pip install '.[{extra}]' -c constraints.txt"
        raise ChronotuneError(f"{needed_for} needs {module}. In the checkout, run: {command}")


@contextmanager
def explained_load_errors(name: str, adapter: str | None = None) -> Iterator[None]:
    """Turn a failure to load the model `name`, which may be the base of an `adapter`, into one line."""
    try:
        yield
    except LOAD_ERRORS as error:
        if is_out_of_memory(error):
            raise
        if isinstance(error.__cause__, GatedRepoError) or isinstance(error, GatedRepoError):
            raise ChronotuneError(
                f"{name} is gated. Accept its licence at https://huggingface.co/{name}, then run "
                "`hf auth login` or set HF_TOKEN."
            ) from None
        setting = f"base_model_name_or_path in {Path(adapter, ADAPTER_CONFIG)}" if adapter else "model.name"
        what = "the adapter's base model" if adapter else "the model"
        moved = Path(name).is_absolute() and not Path(name).exists()
        cause = "there is no such folder" if moved else one_line(error)
        raise ChronotuneError(f"cannot load {what} {name} (see {setting}): {cause}") from None


@contextmanager
def explained_out_of_memory(advice: str) -> Iterator[None]:
    """Turn running out of memory into one line that ends with the advice."""
    try:
        yield
    except (RuntimeError, MemoryError) as error:
        if is_out_of_memory(error):
            raise ChronotuneError(f"out of memory. {advice}") from None
        raise


def is_out_of_memory(error: Exception) -> bool:
    return isinstance(error, torch.OutOfMemoryError | MemoryError) or "allocate memory" in str(error)


def one_line(error: Exception) -> str:
    text = " ".join(str(error).split())
    return text if len(text) <= 400 else f"{text[:400]}..."
