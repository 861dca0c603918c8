"""Reinforcement learning on answers that can be checked, with TRL's `GRPOTrainer`."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chronotune.config.methods import GrpoConfig
from chronotune.data.splits import seeded
from chronotune.data.verifiable import verifiable_rows
from chronotune.errors import ChronotuneError
from chronotune.eval.parsing import exact_match_reward
from chronotune.runtime.logs import logger, progress
from chronotune.train.methods import DatasetMethod

if TYPE_CHECKING:
    from chronotune.modeling.chat_format import ChatFormat


class GRPO(DatasetMethod):
    name = "grpo"
    section = GrpoConfig
    config: GrpoConfig

    def files(self) -> list[Path]:
        return [self.train_file("sft")]

    def dataset(self, chat: "ChatFormat") -> list[dict[str, Any]]:
        config, seed = self.config, self.recipe.seed
        rows = list(verifiable_rows(self.rows(self.files()), seed))
        room = config.max_length - config.max_completion_length
        fitting = [row for row in progress(rows, "Tokenizing") if len(chat.prompt_ids(row["prompt"])) <= room]
        if not fitting:
            raise self.no_rows()
        pairs = sum(row["flipped_pair"] for row in fitting)
        logger.info(
            f"{len(fitting):,} prompts have a checkable answer, and {pairs:,} of them are flipped pairs. "
            f"{len(rows) - len(fitting):,} more are over grpo.max_length."
        )
        ordered = []
        for stage in (stage for stage in self.recipe.data.stages if stage in self.stages):
            own, random = [row for row in fitting if row["stage"] == stage], seeded(seed, "grpo", stage)
            epochs = [
                row for _ in range(math.ceil(config.num_train_epochs)) for row in random.sample(own, len(own))
            ]
            ordered += epochs[: math.ceil(config.num_train_epochs * len(own))]
        return ordered

    def trainer(self, chat: "ChatFormat", **parts: Any) -> Any:
        from trl import GRPOTrainer

        from chronotune.modeling import compat
        from chronotune.train.method_trainer import MethodTrainer
        from chronotune.train.trl_trainers import OnPrefixTrees

        class Trainer(MethodTrainer, OnPrefixTrees, GRPOTrainer):
            trl_class = GRPOTrainer

            def _tokenize_prompts(self, prompts: list[Any]) -> tuple[list[list[int]], None, dict[str, Any]]:
                """Give the ids that evaluation would, in which a control token's text stays text."""
                return [list(chat.prompt_ids(prompt)) for prompt in prompts], None, {}

        compat.require_attributes(GRPOTrainer, "_tokenize_prompts")
        needed = parts["args"].generation_batch_size // self.config.num_generations
        if len(parts["train_dataset"]) < needed:
            raise ChronotuneError(
                f"a step of GRPO takes {needed} prompts, and there are {len(parts['train_dataset'])}"
            )
        rewards = [_reward("exact_match", of_pairs=False), _reward("flipped_pair", of_pairs=True)]
        return Trainer(self.config, reward_funcs=rewards, **parts)


def _reward(name: str, of_pairs: bool) -> Callable[..., list[float | None]]:
    """Return the reward for one kind of row, which TRL logs under this name. None passes over a row."""

    def reward(
        completions: Sequence[object], answer: Sequence[str], flipped_pair: Sequence[bool], **_: object
    ) -> list[float | None]:
        scores = zip(exact_match_reward(completions, answer), flipped_pair, strict=True)
        return [score if is_pair == of_pairs else None for score, is_pair in scores]

    reward.__name__ = name
    return reward
