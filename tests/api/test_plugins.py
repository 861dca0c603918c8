"""The manual's plug-ins, saved outside the package as a user would save them."""

import hashlib
import json
import re
import sys
from pathlib import Path

import pytest
from runs import ROOT

from chronotune.cli import main
from chronotune.cli.parser import summary_of
from chronotune.config import load_recipe
from chronotune.data.catalog import SOURCES
from chronotune.errors import ChronotuneError
from chronotune.eval.catalog import TASKS
from chronotune.eval.run import evaluate
from chronotune.runtime.storage import read_jsonl


@pytest.fixture
def project(tmp_path, monkeypatch):
    page = (ROOT / "docs/extending.md").read_text()
    files = re.findall(r"^```\w+\n# (\w+\.\w+)\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    assert [name for name, _ in files] == ["weekdays.py", "fortnights.py", "calendar.yaml"]
    for name, text in files:
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    for name in ("weekdays", "fortnights", "mine"):
        sys.modules.pop(name, None)


def test_the_manuals_source_and_task_train_evaluate_and_rescore(real_data, project, tiny_model, capsys):
    small = [f"model.name={tiny_model}", "sft.max_steps=1", "data.validation_rows=4", "eval.checks=false"]
    main(["run", "recipe=calendar.yaml", "data.kl_prompts=null", *small])
    output = project / "outputs/calendar"
    asked = [row["prompt"][0]["content"] for row in read_jsonl(output / "data/sft/train.jsonl")]
    assert len(asked) > 100 and not [text for text in asked if re.search("in (14|28|29) days", text)]
    manifest = json.loads((output / "data/manifest.json").read_text())
    assert manifest["draws"][0]["leaks"].keys() == {"fortnights/test", "fortnights/validation"}
    assert manifest["sources"]["weekdays"] == {"credit": "our team", "licence": "CC0"}

    stored = json.loads((output / "eval/sft/results.json").read_text())["tasks"]["fortnights"]
    assert stored["replies"] == 7 and "first option" in stored["shortcuts"]
    capsys.readouterr()
    main(["score", f"predictions={output}/eval/sft/predictions/fortnights.jsonl"])
    assert json.loads(capsys.readouterr().out)["metrics"] == stored["metrics"]
    main(["report", str(output)])
    assert "fortnights" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("eval.tasks=absent:Task", "cannot import the task absent:Task: No module named 'absent'"),
        ("eval.tasks=fortnights:Absent", "no attribute 'Absent'"),
        ("eval.tasks=weekdays:weekdays", "not declared as a task"),
        ("eval.tasks=mine:Tram", "the name of the built-in task 'tram'"),
        ("data.stages.main.sources.weekdays.source=weekdays:question", "not declared as a source"),
        (
            "data.stages.main.sources.weekdays.most_days=many",
            "most_days=many: Input should be a valid integer",
        ),
    ],
)
def test_a_mistake_in_naming_a_plugin_is_explained(project, argument, message):
    (project / "mine.py").write_text("from fortnights import *\nclass Tram(Fortnights):\n    name = 'tram'\n")
    with pytest.raises(ChronotuneError, match=re.escape(message)):
        load_recipe(["recipe=calendar.yaml", argument])


def test_a_plugin_task_adds_keys_to_the_recipe(project):
    (project / "mine.py").write_text(
        "from pydantic import BaseModel\nfrom fortnights import Fortnights\n"
        "class Options(BaseModel):\n    weeks: int = 2\n"
        "class Weeks(Fortnights):\n    name, options = 'weeks', Options\n"
    )
    assert load_recipe(["eval.tasks=mine:Weeks", "eval.weeks=3"]).eval.weeks == 3
    with pytest.raises(ChronotuneError, match=r"unknown key 'eval\.weeks'"):
        load_recipe(["eval.weeks=3"])


@pytest.mark.parametrize("registry", [SOURCES, TASKS], ids=["sources", "tasks"])
def test_every_built_in_component_describes_itself_in_one_line(registry):
    assert [name for name, component in registry.items() if not 0 < len(summary_of(component)) <= 100] == []


OWN_PREDICT = """
from chronotune import Task
from chronotune.eval.backends.base import GenerationRequest
from chronotune.eval.bootstrap import Measure, Observation
from chronotune.eval.task import Scores
from chronotune.records import Conversation, Family

GREETING = "Hello"


class Greetings(Task):
    name = "greetings"

    @staticmethod
    def load(split):
        return [Family("one", "greetings", (Conversation("one/0", (), "Hi"),))]

    def predict(self, families, backend):
        messages = ({"role": "user", "content": GREETING},)
        (reply,) = backend.generate([GenerationRequest(messages=messages, max_new_tokens=2)])
        return [{"id": "one/0", "reply": reply.text}]

    def score(self, families, predictions):
        return Scores({"replied": Measure([Observation("one", "reply" in row) for row in predictions])})
"""


def test_a_task_with_its_own_predict_is_reused_until_its_prompt_changes(project, tiny_model, monkeypatch):
    (project / "mine.py").write_text(OWN_PREDICT)
    recipe = load_recipe([f"model.name={tiny_model}", "eval.tasks=mine:Greetings"])
    first = evaluate(recipe, "tiny")
    assert first["tasks"]["greetings"]["metrics"]["replied"]["value"] == 100
    monkeypatch.setattr("chronotune.eval.run.open_backend", None)
    assert evaluate(recipe, "tiny") == first
    monkeypatch.setattr("mine.GREETING", "Good day")
    with pytest.raises(ChronotuneError, match="the prompts of greetings have changed"):
        evaluate(recipe, "tiny")


def test_a_result_whose_first_batch_was_empty_is_reused(project, tiny_model):
    empty_first = OWN_PREDICT.replace(
        "        messages = (", "        backend.generate([])\n        messages = ("
    )
    (project / "mine.py").write_text(empty_first)
    recipe = load_recipe([f"model.name={tiny_model}", "eval.tasks=mine:Greetings"])
    file = Path(evaluate(recipe, "tiny")["folder"], "results.json")
    stored = json.loads(file.read_text())
    stored["tasks"]["greetings"]["prompts_sha256"] = hashlib.sha256(b"[]").hexdigest()[:16]  # as released
    file.write_text(json.dumps(stored))
    assert evaluate(recipe, "tiny")["tasks"] == stored["tasks"]
