"""Tasks whose free replies to time-stamped chats are graded by a judge."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import Field, PositiveInt

from chronotune.config.model import EndpointConfig, ModelConfig
from chronotune.config.section import Section
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import Backend, GenerationRequest
from chronotune.eval.backends.opening import open_backend
from chronotune.eval.bootstrap import Measure, Observation
from chronotune.eval.parsing import without_thoughts
from chronotune.eval.task import Prediction, Scores, Task
from chronotune.eval.tasks.time_elapse.judges import JUDGES, Reply, failure_reason
from chronotune.eval.tasks.time_elapse.judging import Judges, Verdict
from chronotune.eval.tasks.time_elapse.scenarios import TimedScenario
from chronotune.records import Family, Message
from chronotune.runtime import ranks
from chronotune.runtime.logs import progress
from chronotune.time_elapse import Instruction, TimedMessage, timed_prompt
from chronotune.time_elapse.prompt import HEADLINE_LEVEL, Position

Level = Annotated[int, Field(ge=1, le=5)]
Levels = Annotated[tuple[Level, ...], Field(min_length=1)]

METRICS = (
    *("adjusted", "false_alarm", "first_message_false_alarm", "deadline_accuracy"),
    *("accuracy", "noticed", "wrong_figure", "loop"),
)
"""Those of a `TimedChatTask`, in the order in which they are shown."""
_VERDICT_TOKENS = 48
_JUDGE_BATCH = 32


class JudgeConfig(Section):
    model: ModelConfig
    endpoint: EndpointConfig | None = None


class JudgedConfig(Section):
    levels: Levels = (2, 5)
    max_new_tokens: PositiveInt = 128
    instruction: str | None = None
    instruction_position: Position = "system_end"
    judge: JudgeConfig | None = None
    """Without one, free replies are graded by rules."""


class Outcome(NamedTuple):
    """One grade of one reply."""

    family: str
    level: int
    metric: str
    value: bool
    groups: tuple[tuple[str, str], ...] = ()
    """The dimension and the group of each breakdown that it counts in, at the headline level."""


class JudgedTask(Task):
    """Asks at several prompt levels, and has the replies judged. Its options are under `eval.<name>`."""

    judges: ClassVar[Judges[Any]]

    @property
    @abstractmethod
    def settings(self) -> JudgedConfig:
        """The task's own section of `eval`."""

    @property
    def levels(self) -> list[int]:
        return sorted(set(self.settings.levels))

    @property
    def headline_level(self) -> int:
        return HEADLINE_LEVEL if HEADLINE_LEVEL in self.levels else self.levels[-1]

    def protocol_of(self, methods: Sequence[str], *, judged: bool) -> dict[str, Any]:
        """Return the protocol of a run that asks in these ways, with or without free replies."""
        settings = self.settings
        protocol: dict[str, Any] = {"method": list(methods), "levels": self.levels}
        if judged:
            protocol |= {"max_new_tokens": settings.max_new_tokens, "judge": self._judge_name}
        if settings.instruction:
            protocol |= {"instruction": settings.instruction, "position": settings.instruction_position}
        if self.config.system:
            protocol["system"] = self.config.system
        return protocol

    def prompt(self, messages: Sequence[TimedMessage], level: int) -> tuple[Message, ...]:
        """Return a chat with its time note. `eval.system` goes before any system prompt of its own."""
        if system := self.config.system:
            if messages[0]["role"] == "system":
                system, messages = f"{system}\n\n{messages[0]['content']}", messages[1:]
            messages = [TimedMessage(role="system", content=system), *messages]
        text, position = self.settings.instruction, self.settings.instruction_position
        instruction = Instruction(text, position) if text else None
        return tuple(timed_prompt(messages, level=level, instruction=instruction))

    def free_replies(
        self, prompts: Sequence[tuple[str, tuple[Message, ...]]], backend: Backend
    ) -> list[Prediction]:
        """Return the greedy `reply` to each (family, prompt), and whether it `ended`."""
        requests = [
            GenerationRequest(messages=prompt, max_new_tokens=self.settings.max_new_tokens, family=family)
            for family, prompt in prompts
        ]
        return [{"reply": reply.text, "ended": reply.ended} for reply in backend.generate(requests)]

    def with_verdicts(self, replies: Sequence[Any], rows: list[Prediction]) -> list[Prediction]:
        """Return the rows with a model judge's verdicts and agreement, so that scoring needs no model."""
        if (config := self.settings.judge) is None:
            return rows

        def judged() -> list[Prediction]:
            judge = self.judges.by_model(partial(_ask, open_backend(config.model, config.endpoint)))
            graded = [row | {"verdict": verdict} for row, verdict in zip(rows, judge(replies), strict=True)]
            return [*graded, {"id": self._agreement_id, "agreement": self.judges.agreement(judge)}]

        return ranks.on_first_rank(judged)

    def verdicts(self, replies: Sequence[Any], rows: Sequence[Prediction]) -> list[Verdict | None]:
        """Return a model judge's stored verdicts, or else those of the rules."""
        return [row["verdict"] for row in rows] if self.settings.judge else self.judges.by_rules(replies)

    def describe_judge(
        self, scores: Scores, verdicts: Sequence[Verdict | None], predictions: Sequence[Prediction]
    ) -> None:
        """Add to `scores` how far the judge can be trusted, and how many replies were cut short."""
        if self.settings.judge:
            agreed = rows_for([self._agreement_id], predictions)[0]["agreement"]
        else:
            agreed = self.judges.agreement(self.judges.by_rules)
        unparsed, cut = verdicts.count(None), sum(row.get("ended") is False for row in predictions)
        scores.details |= {
            "judge": {"name": self._judge_name, "unparsed_verdicts": unparsed, "agreement": agreed},
            "replies_cut_short": cut,
        }
        scores.notes.append(
            f"Judge: {self._judge_name}. It agrees with {agreed['agreed']} of {agreed['replies']} "
            f"model-labelled replies, and with {agreed['hard_negatives_agreed']} of their "
            f"{agreed['hard_negatives']} hard negatives. {unparsed} of its {len(verdicts)} verdicts here "
            "could not be parsed and are left out."
        )
        if cut:
            scores.notes.append(f"{cut} of {len(verdicts)} replies reached eval.{self.name}.max_new_tokens.")

    def tally(self, outcomes: Sequence[Outcome], metrics: Sequence[str], extra: Sequence[str] = ()) -> Scores:
        """Return the metrics at the headline level, and breakdowns that have the `extra` ones too."""
        headline = [outcome for outcome in outcomes if outcome.level == self.headline_level]
        groups: dict[str, dict[str, list[Outcome]]] = {}
        members = [(("level", f"level {outcome.level}"), outcome) for outcome in outcomes]
        members += [(group, outcome) for outcome in headline for group in outcome.groups]
        for (dimension, name), outcome in members:
            groups.setdefault(dimension, {}).setdefault(name, []).append(outcome)
        breakdowns = {
            dimension: {name: _measures(found[name], [*metrics, *extra]) for name in sorted(found)}
            for dimension, found in groups.items()
        }
        notes = [f"The figures are for prompt level {self.headline_level}."]
        return Scores(_measures(headline, metrics), breakdowns, notes=notes)

    @property
    def _judge_name(self) -> str:
        return self.settings.judge.model.name if self.settings.judge else "rule-based"

    @property
    def _agreement_id(self) -> str:
        return f"{self.name}/judge-agreement"


class Item(NamedTuple):
    """A chat to reply to, at one prompt level."""

    id: str
    family: str
    level: int
    scenario: TimedScenario
    messages: Sequence[TimedMessage]

    def outcome(self, metric: str, value: bool) -> Outcome:
        return Outcome(self.family, self.level, metric, value, (("kind", self.scenario.kind),))

    def outcomes(self, verdict: Verdict | None) -> list[Outcome]:
        """Return what a verdict counts for. `false_alarm` is of the chats in which nothing has expired."""
        if verdict is None:
            return []
        if self.scenario.expired:
            grades = {name: verdict[name] for name in ("adjusted", "noticed")}
            grades["accuracy"] = verdict["adjusted"]
        else:
            grades = {"false_alarm": verdict["false_alarm"], "accuracy": not verdict["false_alarm"]}
            if self.scenario.is_first_message:
                grades["first_message_false_alarm"] = verdict["false_alarm"]
        grades |= {name: verdict[name] for name in ("wrong_figure", "loop") if name in verdict}
        return [self.outcome(metric, value) for metric, value in grades.items()]


class TimedChatTask(JudgedTask):
    """Has the replies to chats with known deadlines judged. A subclass says where the chats come from."""

    judges = JUDGES
    bundled = True
    lower_is_better = ("false_alarm", "first_message_false_alarm", "wrong_figure", "loop")

    @abstractmethod
    def items(self, families: Sequence[Family]) -> list[Item]:
        """Return the chats of these families, at each level at which they can be scored."""

    def judged_replies(self, items: Sequence[Item], backend: Backend) -> list[Prediction]:
        prompts = [(item.family, self.prompt(item.messages, item.level)) for item in items]
        replies = self.free_replies(prompts, backend)
        rows = [{"id": item.id} | reply for item, reply in zip(items, replies, strict=True)]
        return self.with_verdicts(_replies_in(items, rows), rows)

    def graded(
        self, items: Sequence[Item], predictions: Sequence[Prediction]
    ) -> list[tuple[Item, Reply, Verdict | None]]:
        """Return each item with its reply and the judge's verdict."""
        rows = rows_for([item.id for item in items], predictions)
        replies = _replies_in(items, rows)
        return list(zip(items, replies, self.verdicts(replies, rows), strict=True))

    def rows(self, families: Sequence[Family], predictions: Sequence[Prediction]) -> Iterator[dict[str, Any]]:
        stored = {row["id"]: row for row in predictions}
        items = self.items(families)
        for item, reply, verdict in self.graded([one for one in items if one.id in stored], predictions):
            reason = failure_reason(reply, verdict) if verdict else None
            yield stored[item.id] | {
                "question": self.prompt(item.messages, item.level)[-1]["content"],
                "gold": "expired" if item.scenario.expired else "nothing expired",
                "prediction": reply.text,
                "correct": None if reason is None else not reason,
                "reason": reason,
            }


def rows_for(ids: Sequence[str], predictions: Sequence[Prediction]) -> list[Prediction]:
    """Return the prediction with each id, or raise an error that names the first one missing."""
    by_id = {prediction["id"]: prediction for prediction in predictions}
    if missing := [name for name in ids if name not in by_id]:
        raise ChronotuneError(f"there is no prediction for {missing[0]}")
    return [by_id[name] for name in ids]


def _replies_in(items: Sequence[Item], rows: Sequence[Prediction]) -> list[Reply]:
    """Return what a judge is given of each prediction: the reply, without any chain of thought."""
    return [
        Reply(item.scenario, without_thoughts(row["reply"])) for item, row in zip(items, rows, strict=True)
    ]


def _measures(outcomes: Sequence[Outcome], metrics: Sequence[str]) -> dict[str, Measure]:
    found = {
        metric: [Observation(one.family, int(one.value)) for one in outcomes if one.metric == metric]
        for metric in metrics
    }
    return {metric: Measure(observations) for metric, observations in found.items() if observations}


def _ask(backend: Backend, prompts: list[list[Message]]) -> list[str]:
    requests = [
        GenerationRequest(messages=tuple(prompt), max_new_tokens=_VERDICT_TOKENS) for prompt in prompts
    ]
    batches = [requests[start : start + _JUDGE_BATCH] for start in range(0, len(requests), _JUDGE_BATCH)]
    return [reply.text for batch in progress(batches, "Judging") for reply in backend.generate(batch)]
