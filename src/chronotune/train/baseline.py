"""Training a baseline on a recipe's decontaminated records."""

import hashlib
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from transformers import Trainer, set_seed

from chronotune.baselines.base import Baseline, BaselineExample
from chronotune.baselines.roberta import Roberta
from chronotune.baselines.temporal_bart import TemporalBart
from chronotune.config.baseline import require_baseline
from chronotune.config.recipe import Recipe
from chronotune.data.catalog import SOURCES
from chronotune.data.mixing import Mixer
from chronotune.data.splits import seeded
from chronotune.errors import ChronotuneError, unknown_name
from chronotune.records import Family, Record, fingerprint
from chronotune.runtime.logs import logger
from chronotune.shipped import run_script
from chronotune.train.arguments import skip_validation
from chronotune.train.steps import chunks

Stages = Mapping[str, Sequence[Family]]

_BATCHES_SORTED_TOGETHER = 40


def load_baseline(recipe: Recipe) -> Baseline:
    """Return `model.name` as the baseline that `baseline.kind` names."""
    config = require_baseline(recipe.baseline)
    used: set[str] = set()
    for stage in recipe.data.stages.values():
        used.update(stage.sources)
    # A source that was dropped from the recipe may keep its entry, but a misspelt one is an error.
    if misspelt := config.repeats.keys() - used - SOURCES.keys():
        raise ChronotuneError(f"baseline.repeats: {unknown_name('source', min(misspelt), used)}")
    set_seed(recipe.seed)  # a new head's weights
    baseline_class = Roberta if config.kind == "roberta" else TemporalBart
    return baseline_class(recipe.model, config)


def learnable_families(recipe: Recipe, baseline: Baseline) -> tuple[Stages, list[Family]]:
    """Return the training families by stage, and the held-out ones, as far as the baseline can use them."""
    mixer = Mixer(recipe)
    draws = mixer.training()
    for draw in draws:
        draw.families = _usable(draw.families, baseline)
        key = f"data.stages.{draw.stage}.sources.{draw.source}"
        if not draw.families:
            raise ChronotuneError(f"{key} has nothing for {baseline.title}, which learns {baseline.subject}")
        if unusable := draw.rows - len(_records(draw.families)):
            logger.info(
                f"Leaving out {unusable:,} rows of {key}, since {baseline.title} learns {baseline.subject}."
            )
    return mixer.in_training_order(draws), _usable(mixer.validation(), baseline)


def checksum(stages: Stages) -> dict[str, str]:
    """Return what `TrainingRun.claim` knows the training records by."""
    contents = []
    for families in stages.values():
        contents.append([(family.source, family.records) for family in families])
    return {"sha256": hashlib.sha256(fingerprint(contents).encode(errors="replace")).hexdigest()}


def training_rows(stages: Stages, baseline: Baseline, seed: int, ranks: int) -> list[BaselineExample]:
    """Return a run's examples: each stage for all its epochs, then the next. Each pass draws them afresh."""
    config = baseline.config
    step_size = config.per_device_train_batch_size * config.gradient_accumulation_steps * ranks
    examples: list[BaselineExample] = []
    for stage, families in stages.items():
        by_source: dict[str, list[Record]] = defaultdict(list)
        for family in families:
            by_source[family.source] += family.records
        for epoch in range(config.num_train_epochs):
            chance = seeded("baseline", seed, stage, epoch)
            drawn = []
            for source, records in by_source.items():
                for _ in range(config.repeats.get(source, 1)):
                    drawn += baseline.rows(records, chance)
            examples += _group_by_length(drawn, len(examples), step_size, chance)
    if not examples:
        raise ChronotuneError("no rows are left to train on; see baseline.max_length")
    return examples


def count_work(stages: Stages, baseline: Baseline, examples: list[BaselineExample]) -> dict[str, Any]:
    """Return the records, rows and tokens of a run, for its summary."""
    distinct = {}
    for families in stages.values():
        for family in families:
            distinct.update({(family.source, record.id): record for record in family.records})
    return {
        "records": dict(sorted(Counter(source for source, _ in distinct).items())),
        "notes": baseline.notes(list(distinct.values())),
        "rows": len(examples),
        "tokens": sum(example.tokens for example in examples),
    }


def describe_work(baseline: Baseline, work: dict[str, Any]) -> str:
    sources = ", ".join(f"{count:,} of {source}" for source, count in work["records"].items())
    size = f"{work['rows']:,} rows and {work['tokens']:,} tokens"
    return "\n".join([f"{baseline.title}: {size}, from records: {sources}.", *work["notes"]])


def make_trainer(
    baseline: Baseline, examples: list[BaselineExample], held_out: list[Family], args: Any
) -> Trainer:
    validation = baseline.rows(_records(held_out), seeded("validation"))
    if not validation:
        skip_validation(args)
    validation.sort(key=lambda example: example.tokens)
    return baseline.trainer(
        args=args,
        train_dataset=[example.features for example in examples],
        eval_dataset=[example.features for example in validation] or None,
    )


def _group_by_length(
    examples: list[BaselineExample], start: int, batch_size: int, chance: random.Random
) -> list[BaselineExample]:
    """Return the examples as shuffled batches of like length, given that they begin at position `start`."""
    chance.shuffle(examples)
    head = min(-start % batch_size, len(examples))  # these fill the batch that the previous epoch left open
    end = len(examples) - (len(examples) - head) % batch_size
    batches = []
    for nearby in chunks(examples[head:end], batch_size * _BATCHES_SORTED_TOGETHER):
        batches += chunks(sorted(nearby, key=lambda example: example.tokens), batch_size)
    chance.shuffle(batches)
    in_order = examples[:head]
    for batch in batches:
        in_order += batch
    return in_order + examples[end:]


def _usable(families: Iterable[Family], baseline: Baseline) -> list[Family]:
    usable = []
    for family in families:
        if records := tuple(filter(baseline.learns_from, family.records)):
            usable.append(replace(family, records=records))
    return usable


def _records(families: Iterable[Family]) -> list[Record]:
    return [record for family in families for record in family.records]


if __name__ == "__main__":
    run_script("train/baseline.py")
