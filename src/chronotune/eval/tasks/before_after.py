"""Before/after questions in flipped pairs: TempEvalQA-Bi and the generated timelines."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from chronotune.data_builders.readers.tempevalqa import UNFLIPPED
from chronotune.data_builders.shortcuts import pick_sentences, text_order
from chronotune.eval.asking import Answer
from chronotune.eval.order_logic import Pair, cycle_shares, flipped_pairs, swapped_pairs, with_events_swapped
from chronotune.eval.statistics import Measure, Observation
from chronotune.eval.tasks.base import Prediction, Scores, records_of
from chronotune.eval.tasks.questions import Answers, QuestionTask
from chronotune.records import Family, OrderQuestion, Record


class BeforeAfter(QuestionTask):
    record_type = OrderQuestion

    def protocol(self) -> dict[str, Any]:
        return super().protocol() | ({"joint": True} if self.config.joint else {})

    def decide(
        self, families: Sequence[Family], records: Mapping[str, Record], rows: Mapping[str, Prediction]
    ) -> dict[str, Answer]:
        answers = super().decide(families, records, rows)
        for family in families if self.config.joint else ():
            for before, after in flipped_pairs(self._questions(family)):
                answers[before.id] = rows[before.id]["log_odds"] >= rows[after.id]["log_odds"]
                answers[after.id] = not answers[before.id]
        return answers

    def score(self, families: Sequence[Family], predictions: Sequence[Prediction]) -> Scores:
        scores = super().score(families, predictions)
        if self.config.joint:
            scores.notes.append("Each pair was decided jointly, so inconsistency is zero by construction.")
        return scores

    def measure(self, families: Sequence[Family], answers: Answers) -> Scores:
        pairs = [(family.id, pair) for family in families for pair in flipped_pairs(order_questions(family))]
        by_id = {family.id: family for family in families}
        grouped: dict[str, dict[str, list[tuple[str, Pair]]]] = defaultdict(lambda: defaultdict(list))
        for family_id, pair in pairs:
            for dimension, group in self.groups_of(pair, by_id[family_id]).items():
                grouped[dimension][group].append((family_id, pair))
        swaps, cycles = [], []
        for family in families:
            questions = [question for question in self._questions(family) if question.id in answers]
            swaps += [_contradiction(family.id, pair, answers) for pair in swapped_pairs(questions)]
            cycles += [Observation(family.id, share) for share in cycle_shares(questions, answers)]
        metrics = _pair_metrics(pairs, answers)
        metrics |= {"swap_inconsistency": Measure(swaps), "intransitivity": Measure(cycles)}
        breakdowns = {
            dimension: {name: _pair_metrics(groups[name], answers) for name in sorted(groups) if name}
            for dimension, groups in grouped.items()
        }
        details = {"pairs": len(pairs), "swapped_pairs": len(swaps), "triples": len(cycles)}
        return Scores(metrics, breakdowns, details=details)

    def groups_of(self, pair: Pair, family: Family) -> dict[str, str]:
        """The pair's group in each breakdown."""
        return {"category": pair[0].category}

    def _questions(self, family: Family) -> list[OrderQuestion]:
        return [record for record in self.asked(family) if isinstance(record, OrderQuestion)]


class Timelines(BeforeAfter):
    name = benchmark = "timelines"


class TempEvalQaBi(BeforeAfter):
    name = benchmark = "tempevalqa_bi"

    def asked(self, family: Family) -> Sequence[Record]:
        swapped = [
            with_events_swapped(question)
            for question in order_questions(family)
            if question.category != UNFLIPPED
        ]
        return [*family.records, *(question for question in swapped if question)]

    def groups_of(self, pair: Pair, family: Family) -> dict[str, str]:
        """The domain is the article's, also for a pair whose category marks it as faulty."""
        domain = next((item.category for item in order_questions(family) if item.category != UNFLIPPED), "")
        rule_is_right = all(text_order(twin) == twin.answer for twin in pair)
        return {"domain": domain, "text_order_rule": "right" if rule_is_right else "wrong"}

    def examples(self, subtask: str) -> Sequence[Record]:
        """Examples show only their evidence: a few whole articles would not fit most models."""
        examples = super().examples(subtask)
        return [_with_evidence(item, item.question) for item in examples if isinstance(item, OrderQuestion)]

    def measure(self, families: Sequence[Family], answers: Answers) -> Scores:
        scores = super().measure(families, answers)
        scores.notes.append(f"Questions with a sound swapped twin: {scores.details['swapped_pairs']}.")
        return scores


class TempEvalQaBiEvidence(TempEvalQaBi):
    name = "tempevalqa_bi_evidence"

    def all_families(self) -> list[Family]:
        return [_picked(family) for family in super().all_families()]


def order_questions(family: Family) -> list[OrderQuestion]:
    return [question for _, question in records_of([family], OrderQuestion)]


def _picked(family: Family) -> Family:
    """Both twins read the sentences that the "before" wording picks, so the pick cannot hint at either."""
    questions = order_questions(family)
    wording = {twin.id: pair[0].question for pair in flipped_pairs(questions) for twin in pair}
    records = [
        _with_evidence(question, wording.get(question.id, question.question)) for question in questions
    ]
    return replace(family, records=tuple(records))


def _with_evidence(record: OrderQuestion, wording: str) -> OrderQuestion:
    return replace(record, context=pick_sentences(record.context, wording))


def _pair_metrics(pairs: Sequence[tuple[str, Pair]], answers: Answers) -> dict[str, Measure]:
    accuracy = [
        Observation(family, all(answers[twin.id] == twin.answer for twin in pair)) for family, pair in pairs
    ]
    inconsistency = [_contradiction(family, pair, answers) for family, pair in pairs]
    return {"accuracy": Measure(accuracy), "inconsistency": Measure(inconsistency)}


def _contradiction(family: str, pair: Pair, answers: Answers) -> Observation:
    """As published: exactly one of the two is right. A pair with no answer at all does not count."""
    right = sum(answers[twin.id] == twin.answer for twin in pair)
    return Observation(family, right == 1, weight=any(answers[twin.id] is not None for twin in pair))
