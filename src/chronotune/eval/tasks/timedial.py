"""TimeDial (Qin et al. 2021; CC BY-NC-SA 4.0): which expressions of time fit the blank in a dialogue."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from chronotune.data.decontamination import ContaminationIndex
from chronotune.data.downloads import fetch
from chronotune.data.events.clauses import detokenised
from chronotune.data.sources.mctaco import mctaco_families
from chronotune.data.splits import family_id, stable_key
from chronotune.data.words import words
from chronotune.eval.bootstrap import Measure, Observation
from chronotune.eval.predictions import Answer
from chronotune.eval.task import Prediction, Published, Scores, records_of
from chronotune.eval.task_types.questions import Answers, QuestionTask
from chronotune.records import CandidateAnswer, Family, Split

_BLANK = "____"
_QUESTION = "What fits the blank in this dialogue?"


class TimeDial(QuestionTask):
    """Fill the blank in a dialogue: both right expressions of time must outrank both wrong ones."""

    name = "timedial"
    title = "TimeDial"
    record_type = CandidateAnswer
    example_sources = (mctaco_families,)
    headline = ("two_best_accuracy",)
    published = Published(
        source="the README of TimeDial",
        url="https://github.com/google-research-datasets/TimeDial",
        protocol="The 1,104 dialogues with two right options. Chance is 16.7.",
        caveat="Here each option is asked about as plausible or not, and ranked by the log odds of yes.",
        decimals=1,
        rows={"Human": {"two_best_accuracy": 97.8}, "T5, the best variant": {"two_best_accuracy": 73.0}},
    )

    @staticmethod
    def load(split: Split) -> list[Family]:
        """Return a split. Validation has the rows with one right option, which the benchmark omits."""
        rows = json.loads(fetch("google-research-datasets/TimeDial/test.json").read_bytes())
        test = read_dialogues(row for row in rows if row["correct2"].strip() != "none")
        if split == "test":
            return test
        tested = ContaminationIndex({"test": test})
        others = read_dialogues(row for row in rows if row["correct2"].strip() == "none")
        return [family for family in others if not tested.leaks_of(family)]

    def decide(self, families: Sequence[Family], predictions: Mapping[str, Prediction]) -> dict[str, Answer]:
        """Return "yes" for the options ranked best. Written replies rank nothing, and count as said."""
        if self.method == "generation":
            return super().decide(families, predictions)
        return _best(families, lambda option: predictions[option.id]["log_odds"])

    def measure(self, families: Sequence[Family], answers: Answers) -> Scores:
        right = [
            Observation(family, all(answers[option.id] == option.plausible for option in options))
            for family, options in _blanks(families)
        ]
        return Scores({"two_best_accuracy": Measure(right)})

    def heuristics(self, families: Sequence[Family]) -> dict[str, Scores]:
        """Rank at random, and by overlap: wrong options were often made from other times in the dialogue."""
        rules: dict[str, Callable[[CandidateAnswer], Any]] = {
            "random order": lambda option: stable_key(option.id),
            "least word overlap": lambda option: (-_overlap(option), stable_key(option.id)),
        }
        return {name: self.measure(families, _best(families, rule)) for name, rule in rules.items()}


def read_dialogues(rows: Iterable[Mapping[str, Any]]) -> list[Family]:
    """Return a family for each dialogue. Some come several times, each with another blank."""
    records: dict[str, list[CandidateAnswer]] = defaultdict(list)
    texts = {}
    for row in rows:
        masked = "\n".join(map(_tidy_turn, row["conversation"]))
        whole = masked.replace("<MASK>", row["correct1"].strip())
        family = family_id("timedial", "".join(words(whole)))
        texts[family] = whole
        # Stray spaces, or the order of the columns, would give the answer away.
        options = []
        for column in ("correct1", "correct2", "incorrect1", "incorrect2"):
            if row[column].strip() != "none":
                options.append((detokenised(" ".join(row[column].split())), column.startswith("correct")))
        context = masked.replace("<MASK>", _BLANK)
        for number, option in enumerate(sorted(options)):
            records[family].append(
                CandidateAnswer(f"timedial/{row['id']:04d}/{number}", context, _QUESTION, *option)
            )
    return [Family(family, "timedial", tuple(found), (texts[family],)) for family, found in records.items()]


def _tidy_turn(turn: str) -> str:
    spaced = f"{turn[:2]} {turn[2:]}" if turn[1:2] == ":" else turn  # after the speaker's "A:"
    return detokenised(" ".join(spaced.split()))


def _blanks(families: Sequence[Family]) -> list[tuple[str, list[CandidateAnswer]]]:
    options = defaultdict(list)
    for family, option in records_of(families, CandidateAnswer):
        options[family, option.id.rpartition("/")[0]].append(option)
    return [(family, found) for (family, _), found in options.items()]


def _best(families: Sequence[Family], merit: Callable[[CandidateAnswer], Any]) -> dict[str, Answer]:
    """Return for each option whether it outranks the two worst of its blank. A tie does not."""
    answers: dict[str, Answer] = {}
    for _, options in _blanks(families):
        second_worst = sorted(map(merit, options))[1]
        answers |= {option.id: merit(option) > second_worst for option in options}
    return answers


def _overlap(option: CandidateAnswer) -> float:
    said = set(words(option.context))
    own = words(option.candidate)
    return sum(word in said for word in own) / max(1, len(own))
