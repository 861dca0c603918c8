"""The tasks by name. Each is imported only when it is used."""

from collections.abc import Sequence
from importlib import import_module

from chronotune.config import Recipe
from chronotune.errors import unknown_name
from chronotune.eval.backends.base import ALL_METHODS, Method
from chronotune.eval.tasks.base import Task

_TASKS = {
    "timelines": "before_after:Timelines",
    "mctaco": "mctaco:McTaco",
    "caters": "caters:Caters",
    "caters_by_pairs": "caters_by_pairs:CatersByPairs",
    "tempevalqa_bi": "before_after:TempEvalQaBi",
    "tempevalqa_bi_evidence": "before_after:TempEvalQaBiEvidence",
    "tram": "tram:Tram",
    "tram_short": "tram:TramShortAnswers",
    "time_elapse": "time_elapse:TimeElapse",
    "telling_order": "probes:TellingOrder",
    "telling_odds": "probes:TellingOdds",
    "perplexity": "forgetting:Perplexity",
    "everyday_chat": "forgetting:EverydayChat",
}


def make_task(name: str, recipe: Recipe, methods: Sequence[Method] = ALL_METHODS) -> Task:
    if name in recipe.eval.files:
        return import_module(f"{__name__}.own_files").own_file_task(name, recipe, methods)
    if name not in _TASKS:
        raise unknown_name("task", name, _TASKS)
    module, _, attribute = _TASKS[name].partition(":")
    return getattr(import_module(f"{__name__}.{module}"), attribute)(recipe, methods)
