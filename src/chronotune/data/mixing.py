"""Mixes a recipe's sources: families are drawn by cap or weight, decontaminated and shuffled."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from math import ceil, inf

from chronotune.config.data import KL_STAGE, DataConfig, Stage
from chronotune.config.recipe import Recipe
from chronotune.config.sources import SourceOptions, UserFileOptions, is_self_taught
from chronotune.data.catalog import is_bundled, left_out_entries, source_of, stages_to_build
from chronotune.data.decontamination import ContaminationIndex, is_damaged
from chronotune.data.held_out import contamination_index, recipe_held_out_sets
from chronotune.data.selection import Selector
from chronotune.data.source import user_prompts
from chronotune.data.splits import seeded, stable_key
from chronotune.data.teaching import WRITER_TAG, Teaching
from chronotune.errors import ChronotuneError
from chronotune.eval.catalog import task_names
from chronotune.records import Family, Split
from chronotune.runtime.logs import logger, progress

DEFAULT_SYNTHETIC_ROWS = 4000
_MAX_OVERSIZE_FAMILIES = 16
"""A draw ends after this many families that do not fit into what is left of its quota."""
_MAX_EMPTY_SYNTHETIC_FAMILIES = 2000
_KL_VALIDATION_SHARE = 1 / 16
"""The held-out rows of `data.kl_prompts`, as a share of `data.validation_rows`."""


@dataclass
class Draw:
    """What one source gave to one stage, and what was dropped on the way."""

    stage: str
    source: str
    rows_wanted: int | None
    families: list[Family] = field(default_factory=list)
    rows: int = 0
    families_checked: int = 0
    families_leaked: int = 0
    rows_leaked: int = 0
    leaks: Counter[str] = field(default_factory=Counter)
    """Leaked families by held-out set. One family may leak into several."""
    families_damaged: int = 0
    """Families with U+FFFD, the mark of a character that was lost in decoding."""
    rows_dropped_for_balance: int = 0
    families_repeated: int = 0
    """Families that an earlier stage had already used."""
    replies_by_teacher: int = 0
    replies_by_template: int = 0
    """Replies that a model teaching itself got wrong, so that a template stands in."""


class Mixer:
    """Draws the families of a recipe's stages."""

    def __init__(self, recipe: Recipe) -> None:
        self._data, self._seed = recipe.data, recipe.seed
        stages = [stage for name, stage in stages_to_build(recipe.data).items() if name != KL_STAGE]
        entries = [entry for stage in stages for entry in stage.sources.items()]
        self.teaching = Teaching(recipe.model, recipe.output_dir / "data")
        self.bundled_only = is_bundled(recipe.data)
        if left_out := left_out_entries(recipe.data):
            logger.warning(f"data.licences=commercial leaves out {', '.join(left_out)}.")
        self._indexes = [contamination_index(self.bundled_only)]
        if own := recipe_held_out_sets(recipe.eval):
            self._indexes.append(ContaminationIndex(own))
        self.unavailable = list(self._indexes[0].unavailable)
        for task in set(self.unavailable) & set(task_names(recipe.eval)):
            raise ChronotuneError(
                f"cannot decontaminate against {task}: {self._indexes[0].unavailable[task]}"
            )
        self.checked_against = [name for index in self._indexes for name in index.names]
        self._last_options: dict[str, SourceOptions] = dict(entries)

    def training(self) -> list[Draw]:
        draws, used = [], set[str]()
        with self.teaching.keeping_loaded():
            for (stage, name), quota in _quotas(self._data).items():
                draw = Draw(stage, name, quota)
                self._fill(draw, stages_to_build(self._data)[stage].sources[name], "train", used, self._leaks)
                if not draw.families:
                    raise ChronotuneError(
                        f"data.stages.{stage}.sources.{name} gives no rows: {draw.families_leaked} of its "
                        f"{draw.families_checked} families leak, and its options keep nothing of the rest"
                    )
                used.update(family.id for family in draw.families)
                draws.append(draw)
        return draws

    def validation(self) -> list[Family]:
        """Return an even sample of the sources' validation families, with the options of their last stage."""
        return self._held_out("validation", self._last_options, self._validation_rows)

    def kl_validation(self) -> list[Family]:
        """Return a smaller sample of the validation families of `data.kl_prompts`."""
        if not self._data.kl_prompts or KL_STAGE not in stages_to_build(self._data):
            return []
        rows = ceil(self._validation_rows * _KL_VALIDATION_SHARE)
        return self._held_out(KL_STAGE, stages_to_build(self._data)[KL_STAGE].sources, rows)

    def in_training_order(self, draws: list[Draw]) -> dict[str, list[Family]]:
        stages: dict[str, list[Family]] = {stage: [] for stage in stages_to_build(self._data)}
        for draw in draws:
            stages[draw.stage] += draw.families
        for stage, families in stages.items():
            seeded(self._seed, "order", stage).shuffle(families)
        return stages

    @property
    def _validation_rows(self) -> int:
        return min(self._data.validation_rows, self._data.max_rows or self._data.validation_rows)

    def _held_out(self, stage: str, sources: dict[str, SourceOptions], rows: int) -> list[Family]:
        if not rows:
            return []
        families = []
        with self.teaching.keeping_loaded():
            for name, options in sources.items():
                draw = Draw(stage, name, max(1, rows // len(sources)))
                self._fill(draw, options, "validation", set(), self._leaks_into_test)
                families += draw.families
        return families

    def _leaks(self, family: Family) -> dict[str, str]:
        return {name: shared for index in self._indexes for name, shared in index.leaks_of(family).items()}

    def _leaks_into_test(self, family: Family) -> dict[str, str]:
        return {name: text for name, text in self._leaks(family).items() if name.endswith("/test")}

    def _fill(
        self,
        draw: Draw,
        options: SourceOptions,
        split: Split,
        used: set[str],
        leaks_of: Callable[[Family], dict[str, str]],
    ) -> None:
        selector, quota = Selector(options, stable_key(self._seed, draw.stage)), draw.rows_wanted or inf
        taken: Counter[str] = Counter()
        oversize = 0
        synthetic = source_of(draw.source, options).is_synthetic
        for whole in progress(self._candidates(draw, options, split, used, taken), f"Drawing {draw.source}"):
            draw.families_checked += 1
            if synthetic and not draw.rows and draw.families_checked > _MAX_EMPTY_SYNTHETIC_FAMILIES:
                break
            if any(map(is_damaged, whole.records)):
                draw.families_damaged += 1
                continue
            if leaks := leaks_of(whole):
                draw.families_leaked += 1
                draw.rows_leaked += len(whole.records)
                draw.leaks.update(leaks.keys())
                continue
            family, leads, unbalancing = selector.select(whole)
            if len(family.records) > quota and not draw.rows:  # better part of one family than no rows
                family, leads, unbalancing = selector.select(whole, draw.rows_wanted)
            elif draw.rows + len(family.records) > quota:
                oversize += 1
                if oversize > _MAX_OVERSIZE_FAMILIES:
                    break
                continue
            selector.heuristic_leads = leads
            draw.rows_dropped_for_balance += unbalancing
            if family.records:
                draw.families.append(replace(family, source=draw.source))
                draw.rows += len(family.records)
                draw.families_repeated += family.id in used
                draw.replies_by_teacher += family.tags.get(WRITER_TAG) == "teacher"
                draw.replies_by_template += family.tags.get(WRITER_TAG) == "template"
                taken[family.tags.get("subtask", "")] += len(family.records)
            if draw.rows >= quota:
                break
        else:
            if draw.rows_wanted and draw.rows and split == "train" and not oversize:
                logger.info(
                    f"{draw.source} has only {draw.rows:,} of the {quota:,} rows asked of it in {draw.stage}."
                )

    def _candidates(
        self, draw: Draw, options: SourceOptions, split: Split, used: set[str], taken: Counter[str]
    ) -> Iterator[Family]:
        source = source_of(draw.source, options).with_teaching(self.teaching)
        if is_self_taught(options):  # so that it writes no replies that the stage has no room for
            options = options.model_copy(update={"cap": draw.rows_wanted})
        if source.is_synthetic:
            yield from source.generate(split, stable_key(self._seed, draw.stage, draw.source), options)
            return
        if draw.stage == KL_STAGE and isinstance(options, UserFileOptions) and options.kind == "auto":
            families = user_prompts(split, self._seed, options)
        else:
            seed = stable_key(self._seed, draw.stage) % 2**32 if source.seeded_by_stage else self._seed
            families = source.read(split, seed, options)
        families = sorted(families, key=lambda family: stable_key(self._seed, family.id))
        for repeated in (False, True):
            yield from _round_robin([family for family in families if (family.id in used) == repeated], taken)


def _round_robin(families: list[Family], taken: Counter[str]) -> Iterator[Family]:
    """Yield each family from the subtask with the fewest rows `taken`, which the caller keeps current."""
    by_subtask = defaultdict(list)
    for family in families:
        by_subtask[family.tags.get("subtask", "")].append(family)
    queue = [
        (taken[name], place, name, iter(found)) for place, (name, found) in enumerate(by_subtask.items())
    ]
    heapq.heapify(queue)
    while queue:
        _, place, name, remaining = heapq.heappop(queue)
        if (following := next(remaining, None)) is not None:
            yield following
            heapq.heappush(queue, (taken[name], place, name, remaining))


def _quotas(data: DataConfig) -> dict[tuple[str, str], int | None]:
    """Return the most rows for each (stage, source). None takes all that there are."""
    quotas = {
        (stage_name, name): _quota(stage, name)
        for stage_name, stage in stages_to_build(data).items()
        for name in stage.sources
    }
    if data.max_rows is None:
        return quotas
    bounded = {key: quota or data.max_rows for key, quota in quotas.items()}
    scale = min(1, data.max_rows / sum(bounded.values()))
    return {key: max(1, int(quota * scale)) for key, quota in bounded.items()}


def _quota(stage: Stage, name: str) -> int | None:
    options = stage.sources[name]
    if stage.rows is None:
        return options.cap or (DEFAULT_SYNTHETIC_ROWS if source_of(name, options).is_synthetic else None)
    if name in stage.shares:
        rows = (stage.rows - stage.reserved_rows) * stage.shares[name] / sum(stage.shares.values())
    else:
        rows = (options.cap or 0) * min(1, stage.rows / stage.reserved_rows)
    return max(1, round(min(rows, options.cap or inf)))
