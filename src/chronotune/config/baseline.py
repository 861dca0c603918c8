"""`baseline.*`: how RoBERTa or TemporalBART is trained."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt, field_validator, model_validator

from chronotune.config.training import TrainerSection
from chronotune.errors import ChronotuneError, unknown_name

BASELINES = {
    "roberta": "RoBERTa, for McTACO, TRAM and before/after questions.",
    "temporal-bart": "TemporalBART, which puts shuffled events back in order.",
}
OWN_KEYS = {"roberta": ("shared_question",), "temporal-bart": ("indexed", "deletion_rate", "max_events")}
"""The keys that only one baseline reads."""


class BaselineConfig(TrainerSection):
    """`baseline.*`, with the fields of transformers' `TrainingArguments`. It starts from `model.name`."""

    reserved: ClassVar[dict[str, str]] = TrainerSection.reserved | {
        "load_best_model_at_end": "set baseline.metric_for_best_model=loss to keep the best checkpoint",
        "auto_find_batch_size": "set baseline.per_device_train_batch_size",
        "remove_unused_columns": "chronotune prepares the rows itself",
        "prediction_loss_only": "validation during training measures the loss alone",
        "report_to": "set wandb.*",
        "bf16": "set model.dtype",
        "fp16": "set model.dtype",
        "use_cpu": "set model.device",
    }

    kind: str
    repeats: dict[str, PositiveInt] = Field(default_factory=dict)
    """How many times an epoch goes over a source, if more than once."""
    frozen_layers: NonNegativeInt | None = 0
    """The embeddings and this many of the lowest encoder layers stay fixed. Null trains every weight."""
    max_length: int = Field(512, ge=16)
    num_train_epochs: PositiveInt = 1
    per_device_train_batch_size: PositiveInt = 8
    warmup_steps: NonNegativeFloat = 0.06

    shared_question: bool = True
    """RoBERTa reads a question once for all its candidates. False is the usual cross-encoder."""
    indexed: bool = False
    """TemporalBART's input events are numbered, and it writes each one's number before it."""
    deletion_rate: float = Field(0.15, ge=0, lt=1)
    """The chance that an event is withheld from TemporalBART's input, and so has to be invented."""
    max_events: Annotated[int, Field(ge=2)] | None = None
    """Each pass gives TemporalBART a fresh run of this many events of a longer chain. Null takes all."""

    @field_validator("kind")
    @classmethod
    def _check_kind(cls, kind: str) -> str:
        if kind not in BASELINES:
            raise ValueError(str(unknown_name("baseline", kind, BASELINES)))
        return kind

    @model_validator(mode="after")
    def _check_own_keys(self) -> Self:
        """Refuse another baseline's key, unless it has its default, as it does in a stored recipe."""
        changed = self.model_dump(exclude_defaults=True)
        for kind, keys in OWN_KEYS.items():
            for key in keys:
                if kind != self.kind and key in changed:
                    raise ValueError(f"{key} is a setting of {kind}, and the kind here is {self.kind}")
        return self


def require_baseline(config: BaselineConfig | None) -> BaselineConfig:
    if config is None:
        recipes = " or ".join(f"recipe={name}" for name in BASELINES)
        raise ChronotuneError(f"the recipe has no baseline section; use {recipes}")
    return config
