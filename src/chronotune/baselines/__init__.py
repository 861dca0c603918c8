"""Trained baselines. Each is one module here with a subclass of `Baseline`.

Loading a recipe imports them all, so they import torch and transformers only inside the functions that need
them. A trained baseline's folder holds ordinary weights, and a `baseline.json` on how to ask them.
"""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from pydantic import ValidationError

from chronotune.config.baseline import OWN_KEYS, BaselineConfig
from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.records import Record
from chronotune.runtime.provenance import BASELINE_FILE
from chronotune.runtime.storage import read_versioned, write_json

BASELINE_VERSION = 1


@dataclass(frozen=True)
class Row:
    features: Any
    """What the trainer's collator takes."""
    tokens: int


class Baseline(ABC):
    """A pretrained model that is about to be trained, with its rows, its loss and its backend."""

    name: ClassVar[str]
    """The value of `baseline.kind`."""
    title: ClassVar[str]
    subject: ClassVar[str]
    """What it learns, for messages."""
    model_types: ClassVar[tuple[str, ...]]
    auto_class: ClassVar[str]
    """The class of transformers that loads it."""
    load_options: ClassVar[dict[str, Any]] = {}
    backend: ClassVar[type["BaselineBackend"]]

    def __init__(self, start: ModelConfig, config: BaselineConfig) -> None:
        from transformers import AutoConfig

        from chronotune.modeling.load_errors import explained_load_errors

        self.config = config
        with explained_load_errors(start.name):
            architecture = AutoConfig.from_pretrained(start.name, revision=start.revision)
        if architecture.model_type not in self.model_types:
            raise ChronotuneError(
                f"baseline.kind={config.kind} starts from a {' or '.join(self.model_types)} model, and "
                f"model.name={start.name} is a {architecture.model_type} model"
            )
        # Small updates vanish in 16-bit weights, so only the arithmetic follows model.dtype.
        self.model, self.tokenizer = _load(self.auto_class, start, dtype="float32", **self.load_options)
        if config.max_length > self.positions:
            raise ChronotuneError(
                f"baseline.max_length is above the {self.positions} that {start.name} reads"
            )

    @property
    @abstractmethod
    def positions(self) -> int:
        """The longest input that the model can take."""

    @staticmethod
    @abstractmethod
    def learns_from(record: Record) -> bool: ...

    @abstractmethod
    def rows(self, records: Sequence[Record], chance: random.Random) -> list[Row]:
        """Return the rows of one pass over the records."""

    @abstractmethod
    def notes(self, records: Sequence[Record]) -> list[str]:
        """Return sentences on what is done to the records that are too long."""

    @abstractmethod
    def trainer(self, **parts: Any) -> Any:
        """Return the transformers `Trainer`, given its `args` and data sets."""

    def freeze(self, embeddings: Sequence[Any], layers: Sequence[Any]) -> None:
        count = self.config.frozen_layers
        if count is None:
            return
        if count > len(layers):
            raise ChronotuneError(f"baseline.frozen_layers={count}, but the encoder has {len(layers)} layers")
        for module in (*embeddings, *layers[:count]):
            module.requires_grad_(False)

    def save_description(self, folder: Path, start: ModelConfig) -> None:
        """Write `baseline.json` beside the trained weights."""
        parameters = self.model.num_parameters()
        size = f"{parameters / 1e6:.0f}M" if parameters >= 1e6 else f"{parameters / 1e3:.0f}k"
        description = {
            "format_version": BASELINE_VERSION,
            "backend": self.backend.kind,
            "label": f"{self.title}, retrained ({Path(start.name).name}, {size})",
            "settings": self.config.model_dump(include={"kind", "max_length", *OWN_KEYS[self.name]}),
        }
        write_json(folder / BASELINE_FILE, description)


class BaselineBackend:
    """The base of a trained baseline's backend, which reads each request's record and no prompt."""

    kind: ClassVar[str]
    """The backend's name in `baseline.json` and in results."""
    auto_class: ClassVar[str]

    def __init__(self, config: ModelConfig) -> None:
        from chronotune.modeling.hardware import choose_device, choose_dtype

        file = Path(config.name) / BASELINE_FILE
        try:
            self.settings = BaselineConfig.model_validate(
                read_versioned(file, BASELINE_VERSION).get("settings")
            )
        except ValidationError:
            raise ChronotuneError(f"{file} does not describe a trained baseline") from None
        model, self.tokenizer = _load(self.auto_class, config, dtype=choose_dtype(config))
        self.model = model.to(choose_device(config)).eval().requires_grad_(False)
        self.parameters: int = model.num_parameters()


def _load(auto_class: str, config: ModelConfig, **options: Any) -> tuple[Any, Any]:
    """Return the model and its tokenizer."""
    import transformers

    from chronotune.modeling.load_errors import explained_load_errors

    if config.quantization:
        raise ChronotuneError("a baseline is never quantised; set model.quantization=null")
    if config.attention not in ("sdpa", "eager"):
        raise ChronotuneError(f"a baseline needs model.attention=sdpa or eager, not {config.attention}")
    with explained_load_errors(config.name):
        tokenizer = transformers.AutoTokenizer.from_pretrained(config.name, revision=config.revision)
        model = getattr(transformers, auto_class).from_pretrained(
            config.name,
            revision=config.revision,
            attn_implementation=config.attention,
            use_kernels=config.kernels,
            **options,
        )
    return model, tokenizer
