"""Supervised fine-tuning, with the ranking and consistency losses."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import NonNegativeFloat, PositiveFloat

from chronotune.config.training import PackedConfig
from chronotune.train.examples import Example, tokenize_ranking_rows, tokenize_rows
from chronotune.train.methods import NO_ROWS, PackedMethod

if TYPE_CHECKING:
    from chronotune.modeling.chat_format import ChatFormat
    from chronotune.train.packing import PackedBatchSampler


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


class SFT(PackedMethod):
    """Supervised fine-tuning, into OUTPUT_DIR/sft.

    It builds the data if needed, and the same command resumes an interrupted run. For several ranks, use
    `accelerate launch train/sft.py`.

      model.name=NAME            a Hub name or a folder
      sft.learning_rate=2e-4     any field of TRL's SFTConfig, such as sft.max_steps
      sft.consistency_weight=1   penalise answers that contradict each other
      lora.enabled=false         train every weight
      dry_run=true               print rows, tokens, steps and a memory estimate, and stop
    """

    name = "sft"
    title = "supervised fine-tuning"
    order = 1
    section = SftConfig
    config: SftConfig

    def files(self) -> list[Path]:
        ranking = self.train_file("ranking")
        return self._answer_files() + ([ranking] if ranking.exists() else [])

    def examples(self, chat: "ChatFormat") -> list[Example]:
        verdicts = self.config.consistency_weight > 0
        answers = tokenize_rows(self.rows(self._answer_files()), chat, verdicts=verdicts)
        chains = tokenize_ranking_rows(self.weighted_rows(self.train_file("ranking"), "ranking_weight"), chat)
        return self.drop_overlong(answers) + self.drop_overlong(chains)

    def validation_examples(self, chat: "ChatFormat") -> list[Example]:
        answers = tokenize_rows(self.validation_rows("sft"), chat)
        ranking_rows = self.validation_rows("ranking") if self.config.ranking_weight else []
        chains = tokenize_ranking_rows(ranking_rows, chat)
        return super().validation_examples(chat) + self.drop_overlong(answers) + self.drop_overlong(chains)

    def trainer(self, sampler: "PackedBatchSampler", validation: Sequence[Example], **parts: Any) -> Any:
        from chronotune.train.methods.sft.trainer import TreeSFTTrainer

        return TreeSFTTrainer(sampler, self.config, validation, **parts)

    def unused_keys(self) -> dict[str, str]:
        unused = super().unused_keys()
        if not self.train_file("ranking").exists():
            unused["ranking_weight"] = NO_ROWS
        return unused

    def _answer_files(self) -> list[Path]:
        if self.config.consistency_weight and self.train_file("unlabelled").exists():
            return [self.train_file("sft"), self.train_file("unlabelled")]
        return [self.train_file("sft")]
