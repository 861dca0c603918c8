"""`chronotune list`."""

from chronotune.cli.parser import Arguments, Command, summary_of
from chronotune.cli.training import Dpo, Grpo, Sft
from chronotune.config.baseline import BASELINES
from chronotune.config.files import built_in_recipes
from chronotune.data.catalog import SOURCES_BY_PURPOSE
from chronotune.errors import unknown_name
from chronotune.eval.catalog import GROUPS, OTHER_TASKS

Listing = dict[str, dict[str, str]]
"""By heading and then by name, a sentence on it."""

_RECOMMENDED_RECIPES = {
    "Start here": ("quickstart", "llama-3.1-8b"),
    "The 8B recipe on other models": (
        "smollm3-3b",
        "qwen3-8b",
        "llama-3.2-1b",
        "llama-3.1-70b",
        "llama-3.1-8b-full",
        "llama-2-7b-chat",
        "llama-2-13b-chat",
    ),
    "On a CPU": ("smollm2-1.7b", "smollm2-360m", "smollm2-135m"),
    "Noticing past dates, in this order": ("time-aware", "time-aware-openings", "time-aware-replies"),
    "Scoring any model, with `chronotune eval`": ("qiu-protocol", "tram-protocol", "recent-sample"),
    "Baselines to compare with": ("roberta", "temporal-bart", "temporal-bart-indexed"),
}


def _recipes() -> Listing:
    summaries = {}
    for name, path in built_in_recipes().items():  # each starts with a comment that says what it is for
        summaries[name] = path.read_text("utf-8").partition("\n")[0].lstrip("# ")
    listing = {}
    for heading, names in _RECOMMENDED_RECIPES.items():
        listing[heading] = {name: summaries.pop(name) for name in names}
    listing["Small experiments"] = summaries
    return listing


def _tasks() -> Listing:
    by_heading = {f"eval.tasks={name}, {group.purpose}": group.tasks for name, group in GROUPS.items()}
    listing = {}
    for heading, tasks in (by_heading | OTHER_TASKS).items():
        listing[heading] = {task.name: summary_of(task) for task in tasks}
    return listing


def _sources() -> Listing:
    listing = {}
    for heading, sources in SOURCES_BY_PURPOSE.items():
        listing[heading] = {source.name: summary_of(source) for source in sources}
    return listing


def _methods() -> Listing:
    return {
        "In the order in which they run": {method.name: summary_of(method) for method in (Sft, Dpo, Grpo)}
    }


def _baselines() -> Listing:
    return {"baseline.kind": BASELINES}


_LISTINGS = {
    "recipes": _recipes,
    "tasks": _tasks,
    "sources": _sources,
    "methods": _methods,
    "baselines": _baselines,
}


class List(Command):
    """Show the built-in recipes, tasks, sources, methods and baselines, with the recommended ones first.

    To see all of one recipe: chronotune run recipe=quickstart --print-recipe
    """

    name = "list"
    operands = f"[{'|'.join(_LISTINGS)} ...]"

    def run(self, given: Arguments) -> None:
        for kind in given.operands:
            if kind not in _LISTINGS:
                raise unknown_name("list", kind, _LISTINGS)
        print("\n\n".join(map(_section, given.operands or _LISTINGS)))


def _section(kind: str) -> str:
    listing = _LISTINGS[kind]()
    width = max(len(name) for summaries in listing.values() for name in summaries)
    lines = [kind.capitalize()]
    for heading, summaries in listing.items():
        lines.append(f"  {heading}:")
        for name, summary in summaries.items():
            lines.append(f"    {name:<{width}}  {summary}")
    return "\n".join(lines)
