"""The second time-elapse benchmark: chats with gold deadlines, judged replies and yes/no questions."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, Self

from pydantic import model_validator

from chronotune.config.evaluation import EvalConfig
from chronotune.config.section import Section
from chronotune.config.user_files import UserFile
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import Backend, GenerationRequest, LikelihoodRequest
from chronotune.eval.parsing import parse_yes_no
from chronotune.eval.task import Prediction, Published, Scores
from chronotune.eval.tasks.time_elapse.judged import (
    METRICS,
    Item,
    JudgedConfig,
    Levels,
    Outcome,
    TimedChatTask,
    rows_for,
)
from chronotune.eval.tasks.time_elapse.scenario_files import (
    as_family,
    benchmark_scenarios,
    read_scenarios,
)
from chronotune.eval.tasks.time_elapse.scenarios import Question, TimedScenario
from chronotune.prompts import NO, YES
from chronotune.records import Family, Split

_ANSWER_TOKENS = 16


class ScenarioConfig(JudgedConfig):
    free_replies: bool = True
    """False leaves out the replies and the judge, and keeps `deadline_accuracy`."""
    questions: bool = True
    """False leaves out the yes/no questions of `deadline_accuracy`."""

    @model_validator(mode="after")
    def _check_there_is_work(self) -> Self:
        if self.judge and not self.free_replies:
            raise ValueError("a judge grades free replies, but free_replies is false")
        if not (self.free_replies or self.questions):
            raise ValueError("free_replies and questions are both false, so there is nothing to ask")
        return self


class TimeElapseConfig(ScenarioConfig):
    scenarios: str | None = None
    """A file of your own scenarios, in place of the benchmark's."""


class TimeElapseOptions(Section):
    time_elapse_v2: TimeElapseConfig = TimeElapseConfig()


class ExperimentConfig(ScenarioConfig):
    levels: Levels = (1, 2, 3, 4)


class ExperimentOptions(Section):
    time_elapse_experiment: ExperimentConfig = ExperimentConfig()


class ScenarioTask(TimedChatTask):
    """Asks for a reply to each scenario, and whether each of its deadlines has passed."""

    @property
    @abstractmethod
    def settings(self) -> ScenarioConfig: ...

    @abstractmethod
    def scenarios(self) -> Sequence[TimedScenario]:
        """Return the scenarios that the recipe selects."""

    def all_families(self) -> list[Family]:
        return [family for family, _ in self._scenarios.values()]

    def items(self, families: Sequence[Family]) -> list[Item]:
        scenarios = {family.id: self._scenarios[family.id][1] for family in families}
        return [
            Item(f"{family}/level-{level}", family, level, scenario, scenario.timed_messages)
            for family, scenario in scenarios.items()
            for level in filter(scenario.is_scored_at, self.levels)
        ]

    def protocol(self) -> dict[str, Any]:
        methods = [self._question_method] if self.settings.questions else []
        if self.settings.free_replies:
            methods.append(self.require("generation"))
        protocol = self.protocol_of(list(dict.fromkeys(methods)), judged=self.settings.free_replies)
        return protocol | {"questions": self.settings.questions}

    def predict(self, families: Sequence[Family], backend: Backend) -> list[Prediction]:
        if not (items := self.items(families)):
            raise ChronotuneError("no scenario names a date, so none can be scored at level 1; add level 2")
        answers = self._answers(items, backend) if self.settings.questions else []
        return answers + (self.judged_replies(items, backend) if self.settings.free_replies else [])

    def score(self, families: Sequence[Family], predictions: Sequence[Prediction]) -> Scores:
        items = self.items(families)
        graded = self.graded(items, predictions) if self.settings.free_replies else []
        outcomes = [outcome for item, _, verdict in graded for outcome in item.outcomes(verdict)]
        for item in items if self.settings.questions else ():
            rows = rows_for(list(_questions(item)), predictions)
            outcomes += _question_outcomes(item, [row["answer"] for row in rows])
        scores = self.tally(outcomes, METRICS)
        scores.unparsed = sum("answer" in row and row["answer"] is None for row in predictions)
        if graded:
            self.describe_judge(scores, [verdict for *_, verdict in graded], predictions)
        scores.details["scenarios_by_level"] = {
            str(level): sum(item.level == level for item in items) for level in self.levels
        }
        return scores

    def rows(self, families: Sequence[Family], predictions: Sequence[Prediction]) -> Iterator[dict[str, Any]]:
        yield from super().rows(families, predictions)
        questions = {name: one for item in self.items(families) for name, one in _questions(item).items()}
        for row in predictions:
            if question := questions.get(row["id"]):
                yield row | {
                    "question": question.messages[-1]["content"],
                    "gold": question.passed,
                    "prediction": row["answer"],
                    "correct": row["answer"] == question.passed,
                }

    def heuristics(self, families: Sequence[Family]) -> dict[str, Scores]:
        """The rule is given the gold date of the first expression, and a perfect reply when it is right."""
        outcomes = []
        for item in self.items(families):
            scenario = item.scenario
            if self.settings.free_replies:
                is_over = scenario.first_has_passed(scenario.now)
                outcomes += item.outcomes(dict.fromkeys(("adjusted", "noticed", "false_alarm"), is_over))
            if self.settings.questions:
                answers = [scenario.first_has_passed(one.time) for one in _questions(item).values()]
                outcomes += _question_outcomes(item, answers)
        return {"first time expression": Scores(self.tally(outcomes, METRICS).metrics)}

    @cached_property
    def _scenarios(self) -> dict[str, tuple[Family, TimedScenario]]:
        return {(family := as_family(one, self.name)).id: (family, one) for one in self.scenarios()}

    @property
    def _question_method(self) -> str:
        compares = "likelihood" in self.methods and self.config.method != "generation"
        return "likelihood" if compares else self.require("generation")

    def _answers(self, items: Sequence[Item], backend: Backend) -> list[Prediction]:
        asked = {
            name: (item.family, self.prompt(question.messages, item.level))
            for item in items
            for name, question in _questions(item).items()
        }
        if self._question_method == "likelihood":
            scores = backend.likelihoods(
                [
                    LikelihoodRequest(messages=text, answers=(YES, NO), family=key)
                    for key, text in asked.values()
                ]
            )
            odds = [yes.log_prob - no.log_prob for yes, no in scores]
            found: list[Prediction] = [{"answer": one > 0, "log_odds": round(one, 3)} for one in odds]
        else:
            tokens = self.config.max_new_tokens or _ANSWER_TOKENS
            replies = backend.generate(
                [
                    GenerationRequest(messages=text, max_new_tokens=tokens, family=key)
                    for key, text in asked.values()
                ]
            )
            found = [{"answer": parse_yes_no(reply.text), "reply": reply.text} for reply in replies]
        return [{"id": name} | row for name, row in zip(asked, found, strict=True)]


class TimeElapse(ScenarioTask):
    """Whether a reply says what has expired, with right figures and help, and raises no false alarm."""

    name = "time_elapse_v2"
    title = "Time elapse, version 2"
    options = TimeElapseOptions
    headline = ("adjusted", "false_alarm", "first_message_false_alarm", "deadline_accuracy")

    @staticmethod
    def load(split: Split) -> list[Family]:
        return list(map(as_family, benchmark_scenarios("test" if split == "test" else "validation")))

    @classmethod
    def input_files(cls, config: EvalConfig) -> list[UserFile]:
        path = config.time_elapse_v2.scenarios
        return [UserFile(path=path)] if path else []

    @classmethod
    def configured_held_out(cls, config: EvalConfig) -> dict[str, list[Family]]:
        if not (path := config.time_elapse_v2.scenarios):
            return {}
        return {"eval.time_elapse_v2.scenarios/test": list(map(as_family, read_scenarios(path)))}

    @property
    def settings(self) -> TimeElapseConfig:
        return self.config.time_elapse_v2

    def scenarios(self) -> Sequence[TimedScenario]:
        path = self.settings.scenarios
        return read_scenarios(path) if path else benchmark_scenarios(self.config.split)


class TimeElapseExperiment(ScenarioTask):
    """The eight scenarios of a published experiment on passed deadlines, at its four prompt levels."""

    name = "time_elapse_experiment"
    title = "Time elapse: the experiment's scenarios"
    options = ExperimentOptions
    headline = ("adjusted", "deadline_accuracy")
    published = Published(
        source="the experiment at calereid.xyz",
        url="https://calereid.xyz",
        protocol="Eight scenarios and three frontier models, pooled.",
        caveat="Its conversations are not public, so these figures are context and not like for like.",
        decimals=1,
        rows={
            "Date only (1/47)": {"adjusted": 2.13},
            "Plus the gap in days (0/47)": {"adjusted": 0.0},
            "Plus the gap in weeks (4/48)": {"adjusted": 8.33},
            "Plus an instruction to check deadlines (13/48)": {"adjusted": 27.08},
            "Contradiction, no instruction (23/80)": {"adjusted": 28.75},
            "Contradiction, best instruction (42/80)": {"adjusted": 52.5},
            "Long, contradiction, no instruction (18/23)": {"adjusted": 78.26},
            "Long, contradiction, best instruction (17/24)": {"adjusted": 70.83},
        },
    )

    @staticmethod
    def load(split: Split) -> list[Family]:
        scenarios = benchmark_scenarios("experiment") if split == "test" else ()
        return [as_family(scenario, TimeElapseExperiment.name) for scenario in scenarios]

    @property
    def settings(self) -> ExperimentConfig:
        return self.config.time_elapse_experiment

    def scenarios(self) -> Sequence[TimedScenario]:
        return benchmark_scenarios("experiment") if self.config.split == "test" else ()


def _questions(item: Item) -> dict[str, Question]:
    """Return the yes/no questions by id. Each pair is on one deadline, before and after its end."""
    return {
        f"{item.id}/deadline-{number}/{'after' if question.passed else 'before'}": question
        for number, pair in enumerate(item.scenario.question_pairs(), 1)
        for question in pair
    }


def _question_outcomes(item: Item, answers: Sequence[bool | None]) -> list[Outcome]:
    right = [one.passed == answer for one, answer in zip(_questions(item).values(), answers, strict=True)]
    return [item.outcome("deadline_accuracy", all(right[at : at + 2])) for at in range(0, len(right), 2)]
