"""`sft.*`, `dpo.*` and `grpo.*`: the keys that each training method adds to the shared ones."""

from typing import ClassVar, Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from chronotune.config.model import EndpointConfig
from chronotune.config.section import Section
from chronotune.config.training import MethodConfig, PackedConfig

METHODS = {
    "sft": "supervised fine-tuning",
    "dpo": "preference tuning",
    "grpo": "reinforcement learning (GRPO)",
}
"""The title of each method. They run in this order, each from the weights of the last one before it."""

DpoLoss = Literal[
    "sigmoid", "ipo", "sft", "hinge", "exo_pair", "nca_pair", "robust", "bco_pair", "sppo_hard", "aot",
    "aot_unpaired", "apo_zero", "apo_down", "discopop", "sigmoid_norm", "udpo",
]  # fmt: skip


class SftConfig(PackedConfig):
    arguments_class: ClassVar[str] = "trl:SFTConfig"
    reserved: ClassVar[dict[str, str]] = (
        PackedConfig.reserved
        | dict.fromkeys(("packing", "packing_strategy", "eval_packing"), "set sft.pack_tokens")
        | dict.fromkeys(
            ("loss_type", "completion_only_loss", "assistant_only_loss"),
            "the loss is the plain likelihood of the answers",
        )
        | dict.fromkeys(
            ("dataset_text_field", "dataset_kwargs", "shuffle_dataset", "eos_token"),
            "chronotune prepares the rows itself; see data.*",
        )
    )

    enabled: bool = True
    learning_rate: PositiveFloat = 5e-4
    first_token_weight: PositiveFloat = 1.0
    """An answer's first token counts as much as this many later ones."""
    consistency_weight: NonNegativeFloat = 0.0
    ranking_weight: NonNegativeFloat = 1.0
    """The weight of the ranking loss, if the data has rows for it."""
    false_alarm_weight: PositiveFloat = 1.0
    """In the opening loss, an opening that is not wanted counts as much as this many missed ones."""


class MiningConfig(Section):
    """`dpo.mining.*`: how `chronotune mine` samples a model's reasoning."""

    questions: NonNegativeInt = 2000
    """The most questions with worked steps to ask."""
    samples: PositiveInt = 4
    temperature: PositiveFloat = 0.8
    max_new_tokens: PositiveInt = 512
    endpoint: EndpointConfig | None = None
    """A server to ask, instead of loading the model."""
    served_model: str | None = None
    """The model's name on that server. The default is `model.name`."""


class DpoConfig(PackedConfig):
    arguments_class: ClassVar[str] = "trl:DPOConfig"
    reserved: ClassVar[dict[str, str]] = PackedConfig.reserved | dict.fromkeys(
        ("precompute_ref_log_probs", "precompute_ref_batch_size"), "the reference reads each row once anyway"
    )
    cosmetic: ClassVar[set[str]] = PackedConfig.cosmetic | {"mining"}  # a run records the mined rows instead

    pairs: Literal["built", "mined", "both"] = "built"
    """`mined` pairs are the SFT model's own mistakes, from `chronotune mine`."""
    mining: MiningConfig = MiningConfig()
    contradictions: float = Field(0.0, ge=0, le=1)
    """The share of flipped pairs that are also asked in one prompt, with "Yes, Yes" or "No, No" rejected."""
    beta: PositiveFloat = 0.1
    loss_type: list[DpoLoss] = Field(default=["sigmoid"], min_length=1)
    loss_weights: list[NonNegativeFloat] | None = None
    rehearse: dict[str, PositiveInt] = Field(default_factory=dict)
    """Replay: by source, how many of SFT's rows to mix in among the pairs, under SFT's loss."""
    rehearsal_weight: PositiveFloat = 0.3

    @model_validator(mode="after")
    def _check_label_smoothing(self) -> Self:
        if "exo_pair" in self.loss_type and not getattr(self, "label_smoothing", 0):
            raise ValueError("loss_type=exo_pair needs label_smoothing above 0")
        return self


class GrpoConfig(MethodConfig):
    arguments_class: ClassVar[str] = "trl:GRPOConfig"
    reserved: ClassVar[dict[str, str]] = (
        MethodConfig.reserved
        | dict.fromkeys(
            ("eval_strategy", "eval_on_start", "load_best_model_at_end", "metric_for_best_model"),
            "GRPO keeps its last weights; score them with `chronotune eval eval.split=validation`",
        )
        | {"chat_template_kwargs": "prompts are formatted as in evaluation"}
    )

    num_generations: int = Field(8, ge=2)
    per_device_train_batch_size: PositiveInt = 8
    """In replies. Those to one prompt share it as a prefix tree."""
    max_completion_length: PositiveInt = 32
    thinking_tokens: PositiveInt = 512
    """Added to `max_completion_length` if any prompt asks for reasoning."""
    beta: NonNegativeFloat = 0.0
    shuffle_dataset: bool = False
    """The rows are already shuffled within each stage, and this would mix the stages."""
