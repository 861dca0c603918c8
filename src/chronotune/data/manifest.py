"""A build's manifest: its settings, checksums and statistics. It has no dates, so that builds compare."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import combinations
from pathlib import Path
from statistics import median
from string import ascii_uppercase
from typing import Any

from chronotune.config.recipe import Recipe
from chronotune.config.sources import is_self_taught
from chronotune.data import user_files
from chronotune.data.catalog import source_of, stages_to_build
from chronotune.data.heuristics import heuristics_for
from chronotune.data.mixing import Draw, Mixer
from chronotune.data.rendering import Rendered, compare_lengths
from chronotune.data.teaching import self_teacher
from chronotune.eval.catalog import TASKS, known_tasks
from chronotune.records import CandidateAnswer, EventChain, MultipleChoice, OrderQuestion, Record
from chronotune.runtime.outputs import checksums
from chronotune.version import __version__

MANIFEST_VERSION = 1


def settings_of(recipe: Recipe) -> dict[str, Any]:
    """Return everything that decides the bytes of a build, as it reads back from JSON."""
    sources = [
        options for stage in stages_to_build(recipe.data).values() for options in stage.sources.values()
    ]
    own_files = [
        *(file for options in sources for file in options.input_files()),
        *recipe.eval.files.values(),
        *(file for task in known_tasks(recipe.eval).values() for file in task.input_files(recipe.eval)),
    ]
    settings = {
        "seed": recipe.seed,
        "data": recipe.data.model_dump(mode="json"),
        "order": [
            f"{name}.{source}"
            for name, stage in stages_to_build(recipe.data).items()
            for source in stage.sources
        ],
        "checksums": {file.path: user_files.fingerprint(file) for file in own_files},
    }
    if any(map(is_self_taught, sources)):
        settings["teacher"] = self_teacher(recipe.model)
    return json.loads(json.dumps(settings))


def describe(
    recipe: Recipe,
    settings: Mapping[str, Any],
    folder: Path,
    mixer: Mixer,
    draws: list[Draw],
    statistics: Mapping[str, Any],
) -> dict[str, Any]:
    entries = {
        name: item for stage in stages_to_build(recipe.data).values() for name, item in stage.sources.items()
    }
    sources = {name: source_of(name, options) for name, options in entries.items()}
    return {
        "format_version": MANIFEST_VERSION,
        "chronotune": __version__,
        "settings": dict(settings),
        "files": checksums(folder, "*/*.jsonl"),
        "sources": {
            name: {"credit": source.credit, "licence": source.licence} for name, source in sources.items()
        },
        "draws": [
            vars(draw) | {"families": len(draw.families), "leaks": dict(sorted(draw.leaks.items()))}
            for draw in draws
        ],
        "leak_check": {
            "against": mixer.checked_against,
            "embedded_only": mixer.bundled_only,
            "unavailable": mixer.unavailable,
        },
        # Absent from the mirror, so neither trained on nor checked against.
        **{
            f"skipped_{name}_subtasks": [] if mixer.bundled_only else sorted(task.missing_subtasks())
            for name, task in TASKS.items()
            if "missing_subtasks" in vars(task)
        },
        "statistics": dict(statistics),
    }


class SourceStatistics:
    """Counts, label balance, lengths and heuristic baselines of one source's built rows."""

    def __init__(self) -> None:
        self._rows: Counter[str] = Counter()
        self._labels: Counter[str] = Counter()
        self._subtasks: Counter[str] = Counter()
        self._lengths: dict[str, list[int]] = defaultdict(list)
        self._heuristics: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0, 0.0])

    def add(self, rendered: Rendered) -> None:
        record, _, rows = rendered
        self._rows.update(rows.keys())
        if "sft" not in rows:
            return
        for part in ("prompt", "completion"):
            self._lengths[part].append(sum(len(turn["content"].split()) for turn in rows["sft"][part]))
        if subtask := getattr(record, "subtask", ""):
            self._subtasks[subtask] += 1
        if isinstance(record, MultipleChoice):
            self._labels[ascii_uppercase[record.answer]] += 1
        elif isinstance(record, OrderQuestion | CandidateAnswer):
            self._labels["yes" if _credit(record, True) else "no"] += 1
        chance = 1 / len(record.options) if isinstance(record, MultipleChoice) else 0.5
        for name, heuristic in heuristics_for(record).items():
            self._score(name, _credit(record, heuristic(record)), chance)
        if pair := rows.get("preference"):
            longer = compare_lengths(pair["chosen"][0]["content"], pair["rejected"][0]["content"])
            self._score("prefer the longer answer", (1 + longer) / 2, 0.5)

    def summary(self) -> dict[str, Any]:
        return {
            "rows": dict(self._rows),
            "labels": dict(sorted(self._labels.items())),
            "subtasks": dict(sorted(self._subtasks.items())),
            "words": {
                part: {"median": median(counts), "max": max(counts), "total": sum(counts)}
                for part, counts in self._lengths.items()
            },
            "shortcuts": {
                name: {
                    "rows": int(rows),
                    "score": round(100 * score / rows, 1),
                    "chance": round(100 * chance / rows, 1),
                }
                for name, (rows, score, chance) in self._heuristics.items()
            },
        }

    def _score(self, name: str, credit: float, chance: float) -> None:
        totals = self._heuristics[name]
        totals[:] = totals[0] + 1, totals[1] + credit, totals[2] + chance


def _credit(record: Record, guess: Any) -> float:
    """Return 1 for a right answer and, for a chain, the share of its pairs that are in order."""
    match record:
        case EventChain():
            pairs = list(combinations(guess, 2))
            return sum(first < second for first, second in pairs) / max(1, len(pairs))
        case CandidateAnswer():
            return guess == record.plausible
        case OrderQuestion() | MultipleChoice():
            return guess == record.answer
    raise TypeError(f"no heuristic answers a {type(record).__name__}")
