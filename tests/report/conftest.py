"""Result folders written by the real evaluation, from a stand-in model that is right as often as asked."""

import random

import pytest

from chronotune.config import load_recipe
from chronotune.eval import run
from chronotune.eval.backends.base import ALL_METHODS, AnswerScore, Backend, Reply
from chronotune.prompts import answer_for


class Guesser(Backend):
    methods = ALL_METHODS

    def __init__(self, skill, parameters, remark):
        self.skill, self.parameters, self.remark = skill, parameters, remark

    def knows(self, request):
        return random.Random(f"{request.messages}{self.skill}").random() < self.skill

    def likelihoods(self, requests):
        """The right answer where it knows it, and otherwise the first."""
        picks = [answer_for(r.record, r.form) if self.knows(r) else r.answers[0] for r in requests]
        return [
            [AnswerScore(-1.0 if answer == pick else -2.0) for answer in request.answers]
            for request, pick in zip(requests, picks, strict=True)
        ]

    def generate(self, requests):
        return [
            Reply((answer_for(r.record, r.form) if self.knows(r) else "Yes") + self.remark) for r in requests
        ]


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    """Evaluate into `tmp_path/EXPERIMENT/eval/NAME`, given "EXPERIMENT/NAME", and return that folder."""
    monkeypatch.setattr("chronotune.eval.folder._hardware", lambda recipe: {})

    def evaluated(where, skill, *settings, parameters=135_000_000, remark=""):
        experiment, name = where.rsplit("/", 1)
        monkeypatch.setattr(run, "open_backend", lambda *_: Guesser(skill, parameters, remark))
        arguments = [f"output_dir={tmp_path / experiment}", f"model.name=guesser-{skill}", "eval.limit=8"]
        run.evaluate(load_recipe([*arguments, *settings]), name)
        return tmp_path / experiment / "eval" / name

    return evaluated
