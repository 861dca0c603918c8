"""Print the table of docs/time-awareness.md. It needs no model."""

from collections.abc import Sequence
from pathlib import Path

from chronotune.eval.tasks.time_elapse.scenario_files import read_scenarios
from chronotune.eval.tasks.time_elapse.scenarios import TimedScenario
from chronotune.runtime.markdown import markdown_table
from chronotune.time_elapse.prompt import RESOLVED_LEVEL, timed_prompt

_FILES = {"Development": "development.yaml", "Held out": "held_out.yaml"}
_HEADER = ("Scenarios", "Notes a passed deadline", "The same, with several deadlines", "Notes one wrongly")


def table() -> str:
    rows = []
    for title, name in _FILES.items():
        scenarios = read_scenarios(Path(__file__).with_name(name))
        expired = [one for one in scenarios if one.expired]
        several = [one for one in expired if one.kind == "several"]
        others = [one for one in scenarios if not one.expired]
        rows.append([title, *map(_share_passed, (expired, several, others))])
    return markdown_table(_HEADER, rows, right=range(1, len(_HEADER)))


def _share_passed(scenarios: Sequence[TimedScenario]) -> str:
    prompts = (timed_prompt(one.timed_messages, level=RESOLVED_LEVEL) for one in scenarios)
    passed = sum(any('Passed: "' in turn["content"] for turn in prompt) for prompt in prompts)
    return f"{passed} of {len(scenarios)}"


if __name__ == "__main__":
    print(table())
