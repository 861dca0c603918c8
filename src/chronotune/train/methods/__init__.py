"""Training methods. Each is one module here with a subclass of `PackedMethod` or `DatasetMethod`.

Loading a recipe imports them all, so they import torch and TRL only inside the functions that need them.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from chronotune.config.data import KL_STAGE
from chronotune.config.recipe import Recipe
from chronotune.config.training import MethodConfig, PackedConfig
from chronotune.errors import ChronotuneError
from chronotune.runtime.logs import logger
from chronotune.runtime.storage import read_jsonl
from chronotune.train.examples import (
    Example,
    drop_overlong,
    tokenize_kl_rows,
    tokenize_kl_texts,
    tokenize_rows,
)

if TYPE_CHECKING:
    from chronotune.modeling.chat_format import ChatFormat
    from chronotune.train.packing import PackedBatchSampler

VALIDATION_FILE = "data/preference/validation.jsonl"
MINED_FILE = "mined/preference.jsonl"
NO_ROWS = "this run has no rows for it"


class Method(ABC):
    """One way to tune a language model. Its docstring is the help of its command.

    `name` is the command, the recipe's section and the folder under `output_dir`.
    """

    name: ClassVar[str]
    section: ClassVar[type[MethodConfig]]
    needs_reference: ClassVar[bool] = False
    """Whether full tuning gives the trainer a frozen copy of the starting model as `ref_model`."""
    takes_mined_pairs: ClassVar[bool] = False
    """Whether `chronotune mine` asks the model that this method starts from."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.config: Any = getattr(recipe, self.name)

    @abstractmethod
    def files(self) -> list[Path]:
        """Return the files of its training rows. A run is reused only while they are unchanged."""

    def unused_keys(self) -> dict[str, str]:
        """Return the keys that cannot change this run's weights, each with the reason."""
        return {}

    @property
    def stages(self) -> Sequence[str]:
        return self.config.stages or list(self.recipe.data.stages)

    def input_files(self) -> list[Path]:
        """Return every file that the run reads."""
        return self.files()

    def train_file(self, data_set: str) -> Path:
        """Return the training file of a built data set, such as `preference`."""
        return self.recipe.output_dir / "data" / data_set / "train.jsonl"

    def rows(self, files: Iterable[Path]) -> Iterator[dict[str, Any]]:
        """Yield the rows of this method's stages."""
        wanted = {*self.stages, *([KL_STAGE] if self.recipe.data.kl_prompts else [])}
        return (row for file in files for row in read_jsonl(file) if row["stage"] in wanted)

    def no_rows(self) -> ChronotuneError:
        return ChronotuneError(
            f"{self.files()[0]} leaves no rows to train on; see data.* and {self.name}.max_length"
        )


class DatasetMethod(Method):
    """A method whose TRL trainer batches a data set in its own way. It keeps the last weights."""

    @abstractmethod
    def dataset(self, chat: "ChatFormat") -> list[dict[str, Any]]:
        """Return the rows of all epochs, in training order."""

    @abstractmethod
    def trainer(self, chat: "ChatFormat", **parts: Any) -> Any:
        """Return the trainer, given the `model`, `args`, `train_dataset` and other parts that TRL's take."""


class PackedMethod(Method):
    """A method that trains on packed prefix trees, with validation and the KL penalty."""

    @abstractmethod
    def examples(self, chat: "ChatFormat") -> list[Example]:
        """Return the method's own training rows, tokenized."""

    @abstractmethod
    def trainer(self, sampler: "PackedBatchSampler", validation: Sequence[Example], **parts: Any) -> Any:
        """Return the trainer, given the `model`, `args` and other parts that TRL's trainers take."""

    def unused_keys(self) -> dict[str, str]:
        unused: dict[str, str] = {}
        if not self._kl_file.exists():
            unused |= {key: NO_ROWS for key in PackedConfig.model_fields if key.startswith("kl_")}
        if self.config.step_tokens:
            reason = f"{self.name}.step_tokens sizes a step, and {self.name}.pack_tokens a forward pass"
            unused |= dict.fromkeys(("per_device_train_batch_size", "gradient_accumulation_steps"), reason)
        return unused

    def input_files(self) -> list[Path]:
        optional = [self._kl_file] if self._kl_file.exists() else []
        return [*self.files(), *optional, self.recipe.output_dir / VALIDATION_FILE]

    def training_examples(self, chat: "ChatFormat") -> list[Example]:
        """Return the method's rows and the KL penalty's, in the order of the recipe's stages."""
        examples, kl_examples = self.examples(chat), self._kl_examples(chat)
        examples += self.wanted_kl_rows(kl_examples, examples)
        if all(example.in_kl_pool for example in examples):
            raise self.no_rows()
        stages = [*self.recipe.data.stages, KL_STAGE]
        return sorted(examples, key=lambda example: stages.index(example.stage))

    def wanted_kl_rows(self, kl_examples: list[Example], examples: Sequence[Example]) -> list[Example]:
        """Return the rows of the KL penalty that go with the method's own."""
        return kl_examples

    def validation_examples(self, chat: "ChatFormat") -> list[Example]:
        """Return the held-out preference pairs, and the held-out rows of the KL penalty if it is on."""
        pairs = tokenize_rows(self.validation_rows("preference"), chat, end_turn=False)
        kl_rows = self.validation_rows("kl") if self.config.kl_weight else []
        return self.drop_overlong(pairs) + self.drop_overlong(
            tokenize_kl_rows(kl_rows, chat, self.config.kl_tokens)
        )

    def validation_rows(self, data_set: str) -> list[dict[str, Any]]:
        file = self.train_file(data_set).with_name("validation.jsonl")
        return list(read_jsonl(file)) if file.exists() else []

    def weighted_rows(self, file: Path, weight: str) -> list[dict[str, Any]]:
        """Return the rows of an optional loss, or none if the key `weight` is 0."""
        rows = list(self.rows([file])) if file.exists() else []
        if rows and not getattr(self.config, weight):
            logger.warning(f"{self.name}.{weight}=0, so {len(rows):,} rows of {file} are not trained on.")
            return []
        return rows

    def drop_overlong(self, examples: list[Example]) -> list[Example]:
        """Return the examples of the families that fit in `max_length`."""
        return drop_overlong(examples, self.config.max_length, f"{self.name}.max_length")

    def _kl_examples(self, chat: "ChatFormat") -> list[Example]:
        rows = self.weighted_rows(self._kl_file, "kl_weight")
        examples = tokenize_kl_rows(rows, chat, self.config.kl_tokens)
        if self.config.kl_text_rows:
            general = [row for row in rows if row["stage"] == KL_STAGE]
            examples += tokenize_kl_texts(general, chat, self.config)
        return self.drop_overlong(examples)

    @property
    def _kl_file(self) -> Path:
        return self.train_file("kl")
