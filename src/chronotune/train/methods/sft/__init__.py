"""Supervised fine-tuning, with the ranking and consistency losses."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chronotune.config.methods import SftConfig
from chronotune.train.examples import Example, tokenize_ranking_rows, tokenize_rows
from chronotune.train.methods import NO_ROWS, PackedMethod

if TYPE_CHECKING:
    from chronotune.modeling.chat_format import ChatFormat
    from chronotune.train.packing import PackedBatchSampler


class SFT(PackedMethod):
    name = "sft"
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
