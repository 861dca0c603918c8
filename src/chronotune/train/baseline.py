"""Training a baseline on a recipe's decontaminated data.

Outside a checkout, launch it with `accelerate launch -m chronotune.train.baseline recipe=NAME`.
"""

import hashlib
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from transformers import set_seed

from chronotune.baselines.base import Baseline, BaselineExample
from chronotune.baselines.catalog import BASELINES
from chronotune.config.baseline import BaselineConfig, require_baseline
from chronotune.config.recipe import Recipe
from chronotune.data.catalog import SOURCES
from chronotune.data.mixing import Mixer
from chronotune.data.splits import seeded
from chronotune.errors import ChronotuneError, unknown_name
from chronotune.modeling.hardware import choose_device
from chronotune.records import Family, Record, fingerprint
from chronotune.runtime.logs import logger
from chronotune.runtime.ranks import on_first_rank
from chronotune.shipped import run_script
from chronotune.train.driver import TrainingJob, train

Stages = Mapping[str, Sequence[Family]]

_BATCHES_SORTED_TOGETHER = 40


def train_baseline(recipe: Recipe) -> Path:
    """Train into `output_dir/baseline`, resuming or skipping as that folder requires, and return it."""
    return train(BaselineTraining(recipe))


class BaselineTraining(TrainingJob):
    config: BaselineConfig

    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe, "baseline", require_baseline(recipe.baseline))
        _check_repeats(recipe, self.config)
        set_seed(recipe.seed)  # a new head's weights
        self._baseline = BASELINES[self.config.kind](recipe.model, self.config)

    @property
    def memory_advice(self) -> str:
        return "Lower baseline.per_device_train_batch_size, or raise baseline.frozen_layers."

    def arguments(self) -> dict[str, Any]:
        defaults = {
            "per_device_eval_batch_size": self.config.per_device_train_batch_size,
            "dataloader_pin_memory": choose_device(self.recipe.model).type == "cuda",
        }
        return defaults | self.config.trainer_arguments() | {"prediction_loss_only": True, "report_to": []}

    def estimate(self) -> str:
        self.load_data()
        self._rows()
        return self._describe()

    def load_data(self) -> dict[str, str]:
        self._stages, self._held_out = on_first_rank(lambda: _draw(self.recipe, type(self._baseline)))
        contents = [[(each.source, each.records) for each in families] for families in self._stages.values()]
        return {"sha256": hashlib.sha256(fingerprint(contents).encode(errors="replace")).hexdigest()}

    def trainer(self, record: Mapping[str, Any]) -> Any:
        rows = self._rows()
        logger.info(self._describe())
        validation = self._baseline.rows(_records(self._held_out), seeded("validation"))
        if not validation:
            self.skip_validation()
        return self._baseline.trainer(
            args=self.args,
            train_dataset=[row.features for row in rows],
            eval_dataset=[row.features for row in sorted(validation, key=lambda row: row.tokens)] or None,
        )

    def finish(self) -> dict[str, Any]:
        self._baseline.save_description(self.folder.path, self.start)
        return self._work

    def _rows(self) -> list[BaselineExample]:
        """Return the rows of the whole run, and count them for its summary."""
        rows = training_rows(self._stages, self._baseline, self.recipe.seed, self.args.world_size)
        if not rows:
            raise ChronotuneError("no rows are left to train on; see baseline.max_length")
        families = [family for families in self._stages.values() for family in families]
        distinct = {(family.source, record.id): record for family in families for record in family.records}
        self._work: dict[str, Any] = {
            "records": dict(sorted(Counter(source for source, _ in distinct).items())),
            "notes": self._baseline.notes(list(distinct.values())),
            "rows": len(rows),
            "tokens": sum(row.tokens for row in rows),
        }
        return rows

    def _describe(self) -> str:
        work, title = self._work, self._baseline.title
        sources = ", ".join(f"{count:,} of {source}" for source, count in work["records"].items())
        summary = f"{title}: {work['rows']:,} rows and {work['tokens']:,} tokens, from records: {sources}."
        return "\n".join([summary, *work["notes"]])


def training_rows(
    stages: Mapping[str, Sequence[Family]], baseline: Baseline, seed: int, ranks: int
) -> list[BaselineExample]:
    """Return a run's rows: each stage for all its epochs, then the next. Every pass draws its rows afresh."""
    config = baseline.config
    step_rows = config.per_device_train_batch_size * config.gradient_accumulation_steps * ranks
    rows: list[BaselineExample] = []
    for stage, families in stages.items():
        by_source: dict[str, list[Record]] = defaultdict(list)
        for family in families:
            by_source[family.source] += family.records
        for epoch in range(config.num_train_epochs):
            chance = seeded("baseline", seed, stage, epoch)
            drawn = [
                row
                for source, records in by_source.items()
                for _ in range(config.repeats.get(source, 1))
                for row in baseline.rows(records, chance)
            ]
            rows += _group_by_length(drawn, len(rows), step_rows, chance)
    return rows


def _group_by_length(
    rows: list[BaselineExample], start: int, batch_size: int, chance: random.Random
) -> list[BaselineExample]:
    """Return the rows as shuffled batches of similar length, given that they begin at position `start`."""
    chance.shuffle(rows)
    head = min(-start % batch_size, len(rows))  # these fill the batch that the previous epoch left open
    end = len(rows) - (len(rows) - head) % batch_size
    window = batch_size * _BATCHES_SORTED_TOGETHER
    batches = []
    for first in range(head, end, window):
        by_length = sorted(rows[first : min(first + window, end)], key=lambda row: row.tokens)
        batches += [by_length[index : index + batch_size] for index in range(0, len(by_length), batch_size)]
    chance.shuffle(batches)
    return [*rows[:head], *(row for batch in batches for row in batch), *rows[end:]]


def _check_repeats(recipe: Recipe, config: BaselineConfig) -> None:
    """A source that was dropped from the recipe may keep its entry, but a misspelt one is an error."""
    used = {name for stage in recipe.data.stages.values() for name in stage.sources}
    for name in sorted(config.repeats.keys() - used - SOURCES.keys()):
        raise ChronotuneError(f"baseline.repeats: {unknown_name('source', name, used)}")


def _draw(recipe: Recipe, baseline: type[Baseline]) -> tuple[Stages, list[Family]]:
    """Return the training families by stage, and the held-out ones, as far as the baseline can use them."""

    def usable(families: Iterable[Family]) -> list[Family]:
        kept = (replace(each, records=tuple(filter(baseline.learns_from, each.records))) for each in families)
        return [family for family in kept if family.records]

    mixer = Mixer(recipe)
    draws = mixer.training()
    for draw in draws:
        draw.families = usable(draw.families)
        key = f"data.stages.{draw.stage}.sources.{draw.source}"
        if not draw.families:
            raise ChronotuneError(f"{key} has nothing for {baseline.title}, which learns {baseline.subject}")
        if unusable := draw.rows - len(_records(draw.families)):
            logger.info(
                f"Leaving out {unusable:,} rows of {key}, since {baseline.title} learns {baseline.subject}."
            )
    return mixer.in_training_order(draws), usable(mixer.validation())


def _records(families: Iterable[Family]) -> list[Record]:
    return [record for family in families for record in family.records]


if __name__ == "__main__":
    run_script("train/baseline.py")
