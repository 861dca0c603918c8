"""What the baselines share: loading, freezing, and the `baseline.json` beside their trained weights."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from pydantic import ValidationError
from transformers import AutoConfig, AutoTokenizer

from chronotune.config.baseline import OWN_KEYS, BaselineConfig
from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.modeling.hardware import choose_device, choose_dtype
from chronotune.modeling.load_errors import explained_load_errors
from chronotune.records import Record
from chronotune.runtime.provenance import BASELINE_FILE
from chronotune.runtime.storage import read_versioned, write_json

BASELINE_VERSION = 1


@dataclass(frozen=True)
class BaselineExample:
    features: Any
    """What the trainer's collator takes."""
    tokens: int


class Baseline(ABC):
    """A pretrained model that is about to be trained, with its examples and its loss."""

    title: ClassVar[str]
    subject: ClassVar[str]
    """What it learns, for messages."""
    model_types: ClassVar[tuple[str, ...]]
    backend: ClassVar[str]
    """The name of the backend that evaluates it, as `baseline.json` and results give it."""

    def __init__(self, start: ModelConfig, config: BaselineConfig, auto_class: Any, **options: Any) -> None:
        """Load `start` with an auto class of transformers, whose `from_pretrained` takes the `options`."""
        self.config = config
        with explained_load_errors(start.name):
            architecture = AutoConfig.from_pretrained(start.name, revision=start.revision)
        if architecture.model_type not in self.model_types:
            raise ChronotuneError(
                f"baseline.kind={config.kind} starts from a {' or '.join(self.model_types)} model, and "
                f"model.name={start.name} is a {architecture.model_type} model"
            )
        # Small updates vanish in 16-bit weights, so only the arithmetic follows model.dtype.
        self.model, self.tokenizer = _load(auto_class, start, dtype="float32", **options)
        if config.max_length > self.positions:
            raise ChronotuneError(
                f"baseline.max_length is above the {self.positions} that {start.name} reads"
            )

    @property
    def positions(self) -> int:
        """The longest input that the model can take."""
        return self.model.config.max_position_embeddings

    @staticmethod
    @abstractmethod
    def learns_from(record: Record) -> bool: ...

    @abstractmethod
    def rows(self, records: Sequence[Record], chance: random.Random) -> list[BaselineExample]:
        """Return the examples of one pass over the records."""

    @abstractmethod
    def notes(self, records: Sequence[Record]) -> list[str]:
        """Return sentences on what is done to the records that are too long."""

    @abstractmethod
    def trainer(self, **parts: Any) -> Any:
        """Return the transformers `Trainer`, given its `args` and data sets."""

    def freeze(self, embeddings: Sequence[Any], layers: Sequence[Any]) -> None:
        """Freeze the embeddings and the lowest layers, as `baseline.frozen_layers` asks."""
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
            "backend": self.backend,
            "label": f"{self.title}, retrained ({Path(start.name).name}, {size})",
            "settings": self.config.model_dump(include={"kind", "max_length", *OWN_KEYS[self.config.kind]}),
        }
        write_json(folder / BASELINE_FILE, description)


def load_trained(auto_class: Any, config: ModelConfig) -> tuple[Any, Any, BaselineConfig]:
    """Return a trained baseline's model on its device, its tokenizer, and the settings of its training."""
    file = Path(config.name) / BASELINE_FILE
    try:
        settings = BaselineConfig.model_validate(read_versioned(file, BASELINE_VERSION).get("settings"))
    except ValidationError:
        raise ChronotuneError(f"{file} does not describe a trained baseline") from None
    model, tokenizer = _load(auto_class, config, dtype=choose_dtype(config))
    return model.to(choose_device(config)).eval().requires_grad_(False), tokenizer, settings


def _load(auto_class: Any, config: ModelConfig, **options: Any) -> tuple[Any, Any]:
    """Return the model and its tokenizer."""
    if config.quantization:
        raise ChronotuneError("a baseline is never quantised; set model.quantization=null")
    if config.attention not in ("sdpa", "eager"):
        raise ChronotuneError(f"a baseline needs model.attention=sdpa or eager, not {config.attention}")
    with explained_load_errors(config.name):
        tokenizer = AutoTokenizer.from_pretrained(config.name, revision=config.revision)
        model = auto_class.from_pretrained(
            config.name,
            revision=config.revision,
            attn_implementation=config.attention,
            use_kernels=config.kernels,
            **options,
        )
    return model, tokenizer
