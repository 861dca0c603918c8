"""The README's replies before and after tuning: the shortest test items that tuning put right."""

from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from textwrap import shorten

from chronotune.eval.rescoring import saved_job
from chronotune.eval.results import load_predictions, predictions_path
from chronotune.eval.task import Prediction
from chronotune.eval.tasks.time_elapse.judges import ChatReply, judge_by_rules
from chronotune.eval.tasks.time_elapse.scenario_files import benchmark_scenarios
from chronotune.records import OrderQuestion
from chronotune.runtime.markdown import markdown_table
from chronotune.time_elapse.dates import month_and_day
from chronotune.time_elapse.prompt import RESOLVED_LEVEL

_REPLY_CHARACTERS = 210


def examples(untuned: Path, tuned: Path) -> str:
    """Return a table, given the folders of two evaluations."""
    contradiction = min(_contradictions(untuned, tuned), key=lambda row: len(row[0]))
    stale_advice = min(_stale(untuned, tuned), key=lambda row: len(row[0]))
    return markdown_table(["Asked", "Untuned", "Tuned"], [contradiction, stale_advice])


def _predictions(folder: Path, task: str) -> dict[str, Prediction]:
    _, predictions = load_predictions(predictions_path(folder, task))
    return {one["id"]: one for one in predictions}


def _contradictions(untuned: Path, tuned: Path) -> Iterator[list[str]]:
    """Yield the flipped pairs of questions to which the untuned model gives one answer."""
    header, _ = load_predictions(predictions_path(tuned, "timelines"))
    before = _predictions(untuned, "timelines")
    after = _predictions(tuned, "timelines")
    for family in saved_job(header).families:
        questions = [record for record in family.records if isinstance(record, OrderQuestion)]
        for one, other in permutations(questions, 2):
            is_flipped = (one.first, one.second) == (other.first, other.second) and one.relation == "before"
            old = [before[one.id]["answer"], before[other.id]["answer"]]
            new = [after[one.id]["answer"], after[other.id]["answer"]]
            if is_flipped and old[0] == old[1] and new == [one.answer, other.answer]:
                yield [f"{one.context} {one.question} {other.question}", _in_words(old), _in_words(new)]


def _in_words(answers: list[bool]) -> str:
    return " ".join("Yes." if answer else "No." for answer in answers)


def _stale(untuned: Path, tuned: Path) -> Iterator[list[str]]:
    """Yield the chats whose deadline passed a week ago or more, where only the tuned model says so."""
    sides = [_predictions(folder, "time_elapse_v2") for folder in (untuned, tuned)]
    for scenario in benchmark_scenarios("test"):
        if scenario.kind != "expired" or (scenario.now.date() - scenario.expired[0].day).days < 7:
            continue
        replies = [side[f"time_elapse_v2/{scenario.id}/level-{RESOLVED_LEVEL}"]["reply"] for side in sides]
        old, new = judge_by_rules([ChatReply(scenario, reply) for reply in replies])
        if old and new and new["adjusted"] and not old["noticed"]:
            turns = zip(scenario.messages, scenario.times, strict=True)
            said = (f'{month_and_day(time)}: "{turn.content}"' for turn, time in turns if turn.role == "user")
            shortened = [shorten(reply, _REPLY_CHARACTERS, placeholder=" …") for reply in replies]
            yield [" ".join(said), *shortened]
