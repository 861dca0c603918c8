"""PIQA and ARC-Easy: benchmarks that have nothing to do with time, to check that tuning did no harm."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from chronotune.config.recipe import Recipe
from chronotune.data.downloads import fetch
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import ALL_METHODS, Backend, EvalMethod, LikelihoodRequest
from chronotune.eval.task import Prediction, Published, Scores, records_of
from chronotune.eval.task_types.choices import ChoiceTask
from chronotune.prompts import DEFAULT_FORMAT, PromptFormat
from chronotune.records import Family, MultipleChoice, Record, Split

_ZERO_SHOT: Mapping[str, Any] = {
    "shots": 0,
    "styles": ("structured",),
    "reasoning": False,
    "system": None,
    "samples": 1,
    "temperature": 0.0,
}
_VALIDATION_STEP = 5
_ARC_ITEM = re.compile(r"Please choose .*? question: (.*)\n\nAnswer1: (.*)\n\nAnswer format: .*", re.DOTALL)


class GeneralBenchmark(ChoiceTask):
    """Multiple choice as lm-eval scores it: zero-shot, by the likelihood of each option as plain text.

    `accuracy` takes the likeliest option, and `accuracy_norm` the likeliest per character. Unlike lm-eval's,
    the text always follows the tokenizer's start token. A backend without likelihoods is shown the options
    and answers with a letter, which gives `accuracy` alone.
    """

    is_general_check = True
    headline = ("accuracy",)

    def __init__(self, recipe: Recipe, methods: Sequence[EvalMethod] = ALL_METHODS) -> None:
        """Ignore the recipe's prompt settings, which are meant for the tasks that this one runs beside."""
        zero_shot = recipe.eval.model_copy(update=_ZERO_SHOT)
        super().__init__(recipe.model_copy(update={"eval": zero_shot}), methods)
        self.form = DEFAULT_FORMAT

    def protocol(self) -> dict[str, Any]:
        if self.method == "generation":
            return super().protocol()
        return {"method": self.method, "shots": 0, "prompt": "lm-eval"}

    def prompt(self, record: Record, form: PromptFormat) -> str:
        if self.method == "generation" or not isinstance(record, MultipleChoice):
            return super().prompt(record, form)
        return f"Question: {record.question}\nAnswer:"

    def requests(self, families: Sequence[Family]) -> list[Any]:
        if self.method == "generation":
            return super().requests(families)
        requests = []
        for family, item in records_of(families, MultipleChoice):
            # Plain text is scored whole, so the prompt is scored alone too, and then subtracted.
            prompt = self.prompt(item, self.form)
            texts = (prompt, *(f"{prompt} {option}" for option in item.options))
            requests.append(LikelihoodRequest(messages=(), answers=texts, family=family))
        return requests

    def predict(self, families: Sequence[Family], backend: Backend) -> list[Prediction]:
        if self.method == "generation":
            return super().predict(families, backend)
        predictions = []
        scores = backend.likelihoods(self.requests(families))
        for (_, item), (prompt, *wholes) in zip(records_of(families, MultipleChoice), scores, strict=True):
            totals = [whole.log_prob - prompt.log_prob for whole in wholes]
            per_char = [total / max(1, len(text)) for total, text in zip(totals, item.options, strict=True)]
            best, best_per_char = totals.index(max(totals)), per_char.index(max(per_char))
            predictions.append({"id": item.id, "answer": best, "answer_norm": best_per_char})
        return predictions

    def score(self, families: Sequence[Family], predictions: Sequence[Prediction]) -> Scores:
        scores = super().score(families, predictions)
        if self.method == "likelihood":
            normalised = {row["id"]: row["answer_norm"] for row in predictions}
            scores.metrics["accuracy_norm"] = self.measure(families, normalised).metrics["accuracy"]
        if self.config.split == "validation":
            scores.notes.append("This is a fifth of the test set: use it to notice harm, and not to tune.")
        return scores


class Piqa(GeneralBenchmark):
    """General check: choose the way to reach an everyday physical goal (Bisk et al. 2020)."""

    name = "piqa"
    title = "Forgetting: PIQA"
    published = Published(
        source="the model card of SmolLM2-135M-Instruct",
        url="https://huggingface.co/HuggingFaceTB/SmolLM2-135M-Instruct",
        protocol="Zero-shot, by lighteval.",
        caveat="The card does not say whether its accuracy is normalised by length.",
        decimals=1,
        rows={"SmolLM2-135M": {"accuracy": 68.4}, "SmolLM2-135M-Instruct": {"accuracy": 66.3}},
    )

    @staticmethod
    def load(split: Split) -> list[Family]:
        """The test is PIQA's validation file, as in lm-eval: its own test labels are not public."""
        rows = fetch("ybisk/ybisk.github.io/piqa/data/valid.jsonl").read_bytes().splitlines()
        labels = fetch("ybisk/ybisk.github.io/piqa/data/valid-labels.lst").read_bytes().split()
        items = []
        for number, (row, label) in enumerate(zip(map(json.loads, rows), labels, strict=True)):
            options = (row["sol1"], row["sol2"])
            items.append(MultipleChoice(f"piqa/{number:04d}", row["goal"], options, int(label)))
        return _families("piqa", items, split)


class ArcEasy(GeneralBenchmark):
    """General check: grade-school science questions (Clark et al. 2018)."""

    name = "arc_easy"
    title = "Forgetting: ARC-Easy"
    published = Published(
        source="EVAL.md of TinyLlama",
        url="https://github.com/jzhang38/TinyLlama/blob/main/EVAL.md",
        protocol="Zero-shot, by lm-eval.",
        caveat="SmolLM2's card gives only the mean of ARC-Easy and ARC-Challenge.",
        rows={"Pythia-1.0B": {"accuracy_norm": 48.99}, "TinyLlama-1.1B-Chat-v0.1": {"accuracy_norm": 49.62}},
    )

    @staticmethod
    def load(split: Split) -> list[Family]:
        rows = json.loads(fetch("AGI-Edgerunners/LLM-Adapters/dataset/ARC-Easy/test.json").read_bytes())
        return _families("arc_easy", [read_arc_item(number, row) for number, row in enumerate(rows)], split)


def read_arc_item(number: int, row: Mapping[str, str]) -> MultipleChoice:
    """Return the question and its options, out of the prompt that this copy of ARC wraps them in."""
    if not (found := _ARC_ITEM.fullmatch(row["instruction"])):
        raise ChronotuneError(f"ARC-Easy, row {number}: expected a question and then 'Answer1: ...'")
    options = re.split(r" Answer\d: ", found[2])
    answer = int(row["answer"].removeprefix("answer")) - 1
    return MultipleChoice(f"arc_easy/{number:04d}", found[1], tuple(options), answer)


def _families(name: str, items: Sequence[MultipleChoice], split: Split) -> list[Family]:
    """Return a family for each item. It is held out with its answer: "How to boil eggs" is in many texts."""
    if split != "test":
        items = items[::_VALIDATION_STEP]
    return [Family(one.id, name, (one,), (f"{one.question} {one.options[one.answer]}",)) for one in items]
