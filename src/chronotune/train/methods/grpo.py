"""Reinforcement learning on answers that can be checked, with TRL's `GRPOTrainer`."""

import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import Field, NonNegativeFloat, PositiveInt

from chronotune.config.training import MethodConfig
from chronotune.data.splits import seeded
from chronotune.data.verifiable import verifiable_rows
from chronotune.errors import ChronotuneError
from chronotune.eval.parsing import exact_match_reward
from chronotune.runtime.logs import logger, progress
from chronotune.train.methods import DatasetMethod

if TYPE_CHECKING:
    from chronotune.modeling.chat_format import ChatFormat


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
    beta: NonNegativeFloat = 0.0
    shuffle_dataset: bool = False
    """The rows are already shuffled within each stage, and this would mix the stages."""


class GRPO(DatasetMethod):
    """Reinforcement learning on checkable answers, into OUTPUT_DIR/grpo.

    A reply earns 1 for the right letter or short answer, or for both answers of a flipped pair. It starts
    from OUTPUT_DIR/dpo or OUTPUT_DIR/sft if one exists. The same command resumes an interrupted run.

      recipe=tram-grpo          TRAM and flipped pairs
      grpo.num_generations=8    any field of TRL's GRPOConfig
    """

    name = "grpo"
    title = "reinforcement learning (GRPO)"
    order = 3
    section = GrpoConfig
    config: GrpoConfig

    @property
    def claimed_stages(self) -> Sequence[str]:
        """Few recipes mean to use GRPO, so its default of all stages must not hide one that is left over."""
        return self.stages if self.config.enabled or self.config.stages else ()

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

    def describe(self) -> Iterator[str]:
        yield f"GRPO rewarded exact answers to questions of the stages {', '.join(self.stages)}."


def _reward(name: str, of_pairs: bool) -> Callable[..., list[float | None]]:
    """Return the reward for one kind of row, which TRL logs under this name. None passes over a row."""

    def reward(
        completions: Sequence[object], answer: Sequence[str], flipped_pair: Sequence[bool], **_: object
    ) -> list[float | None]:
        scores = zip(exact_match_reward(completions, answer), flipped_pair, strict=True)
        return [score if is_pair == of_pairs else None for score, is_pair in scores]

    reward.__name__ = name
    return reward
