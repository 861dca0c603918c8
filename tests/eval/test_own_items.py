"""A user's own items: none that was trained on is scored, and none of their text is passed on."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from runs import tiny_arguments

import chronotune
from chronotune.cli import main
from chronotune.config import load_recipe
from chronotune.data.build import ensure_data
from chronotune.errors import ChronotuneError
from chronotune.eval import run
from chronotune.eval.backends.base import Backend, GenerationRequest, Reply
from chronotune.eval.backends.local import LocalBackend
from chronotune.eval.jobs import plan_jobs
from chronotune.eval.rescoring import score_file
from chronotune.eval.results import load_results
from chronotune.records import Family, MultipleChoice
from chronotune.runtime.storage import read_jsonl


class Says(Backend):
    methods = ("generation",)

    def __init__(self, text, ended=True):
        self.reply, self.prompts = Reply(text, ended), []

    def generate(self, requests):
        self.prompts += [list(request.messages) for request in requests]
        return [self.reply] * len(requests)


def pairs(path, numbers):
    """Write rows that share all their wording but a number."""
    story = "The kiln was lit at dawn and the pots were glazed at noon in shed"
    rows = [f"{story} {number}.,Was the kiln lit before the pots were glazed?,yes" for number in numbers]
    path.write_text("\n".join(["context,question,answer", *rows]))
    return path


def training_on(file, share=0.25):
    return f"data.stages={{main: {{sources: {{mine: {{path: {file}, validation_share: {share}}}}}}}}}"


def families_scored(*settings):
    (job,) = plan_jobs(load_recipe(list(settings)))
    return len(job.families)


@pytest.fixture(scope="module")
def trained(tiny_model, tmp_path_factory):
    """A folder whose run in `out` trained on six of the eight stories in `pairs.csv`."""
    folder = tmp_path_factory.mktemp("trained")
    source = training_on(pairs(folder / "pairs.csv", range(8)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("chronotune.data.held_out.is_bundled", lambda data: True)
        main(["sft", *tiny_arguments(tiny_model, folder / "out", source, "sft.max_steps=1")])
    return folder


@pytest.mark.parametrize("model", ["sft", "sft/checkpoints/checkpoint-1"])
def test_a_copy_or_an_overlapping_file_is_scored_on_its_held_out_part(trained, tmp_path, model):
    settings = [f"model.name={trained / 'out' / model}", f"output_dir={tmp_path}"]
    assert families_scored(*settings, f"eval.files.mine={pairs(tmp_path / 'copy.csv', range(8))}") == 2
    assert families_scored(*settings, f"eval.files.mine={pairs(tmp_path / 'more.csv', range(11))}") == 5
    assert families_scored(*settings, f"eval.files.mine={pairs(tmp_path / 'new.csv', range(10, 14))}") == 4


def test_a_model_that_was_moved_is_checked_against_the_files_of_its_recipe(trained, tmp_path):
    moved = shutil.copytree(trained / "out/sft", tmp_path / "moved")
    assert families_scored(f"model.name={moved}", f"eval.files.mine={trained / 'pairs.csv'}") == 2


def test_an_export_is_checked_against_what_its_source_was_trained_on(trained, tmp_path, monkeypatch):
    monkeypatch.chdir(trained)
    main(["export", "model.name=out/sft", f"output_dir={tmp_path / 'merged'}", "release.license=mit"])
    monkeypatch.chdir(tmp_path)
    assert families_scored("model.name=merged", f"eval.files.mine={trained / 'pairs.csv'}") == 2


def test_a_file_with_no_held_out_part_is_refused(trained, tmp_path):
    row = next(iter(read_jsonl(trained / "out/data/sft/train.jsonl")))
    number = row["prompt"][0]["content"].partition("shed ")[2][0]
    with pytest.raises(ChronotuneError, match="all of mine is in the training data"):
        chronotune.evaluate(trained / "out/sft", files={"mine": str(pairs(tmp_path / "one.csv", [number]))})


def test_the_result_and_the_card_say_so_and_the_card_has_the_models_replies(trained):
    out = trained / "out"
    settings = [
        f"eval.files.mine={trained / 'pairs.csv'}",
        "release.license=mit",
        "release.on_regression=warn",
    ]
    main(["release", f"output_dir={out}", "eval.time_elapse_v2.instruction=SECRET", *settings])
    assert not [file for file in (out / "release").rglob("*.*") if b"SECRET" in file.read_bytes()]
    base, tuned = (load_results(out / "eval" / name)["tasks"]["mine"] for name in ("base", "sft"))
    assert base["data"] == tuned["data"] and (tuned["data"]["families"], tuned["data"]["trained_on"]) == (
        2,
        6,
    )
    assert score_file(out / "eval/sft/predictions/mine.jsonl", None, load_recipe())["notes"] == tuned["notes"]
    card = (out / "release/README.md").read_bytes().decode()
    assert '"split": "held-out part"' in card and '"split": "test"' not in card
    assert "without the 6 families that are in the training data" in card

    prompt = card.partition("text\nuser: ")[2].partition("\nassistant: ")[0]
    request = GenerationRequest(messages=({"role": "user", "content": prompt},), max_new_tokens=64)
    (reply,) = LocalBackend(load_recipe([f"model.name={out / 'sft'}", "model.dtype=float32"]).model).generate(
        [request]
    )
    assert f"{prompt}\nassistant: {reply.text.splitlines()[0].rstrip()}" in card


def test_a_recipe_may_train_and_evaluate_on_one_file(tmp_path, monkeypatch):
    monkeypatch.setattr("chronotune.data.held_out.is_bundled", lambda data: True)
    file, copy = (pairs(tmp_path / name, range(8)) for name in ("pairs.csv", "copy.csv"))
    settings = [f"eval.files.mine={copy}", f"output_dir={tmp_path / 'out'}"]
    with pytest.raises(ChronotuneError, match="none of it is held out"):
        ensure_data(load_recipe([*settings, training_on(file, share=0)]))
    assert ensure_data(load_recipe([*settings, training_on(file)]))["draws"][0]["families"] == 6
    assert families_scored(*settings, training_on(file)) == 2
    assert families_scored(*settings) == 8  # nothing has been trained yet


def test_chat_logs_that_were_trained_on_are_left_out(tmp_path):
    logs = tmp_path / "logs.jsonl"
    logs.write_text("\n".join(json.dumps({"messages": chat(f"visa number {n}")}) for n in range(8)))
    assert families_scored("eval.tasks=chat_logs", f"eval.chat_logs.file={logs}", training_on(logs)) == 2


def chat(subject):
    return [
        {"role": "user", "content": f"My {subject} is due in nine days.", "time": "2026-03-02T09:00Z"},
        {"role": "assistant", "content": "Good luck.", "time": "2026-03-02T09:01Z"},
        {"role": "user", "content": "What should I bring?", "time": "2026-03-27T09:00Z"},
        {"role": "assistant", "content": "That has passed.", "time": "2026-03-27T09:01Z"},
    ]


@pytest.fixture
def evaluated(tmp_path, monkeypatch):
    def evaluate(backend, *settings):
        monkeypatch.setattr(run, "open_backend", lambda *_: backend)
        recipe = load_recipe([f"output_dir={tmp_path}", "eval.method=generation", *settings])
        return run.evaluate(recipe, "model")["tasks"]

    return evaluate


def test_users_text_stays_in_the_predictions_also_if_an_earlier_release_stored_it(evaluated, tmp_path):
    (tmp_path / "logs.jsonl").write_text(json.dumps({"messages": chat("SECRET visa")}))
    settings = ["eval.tasks=chat_logs", f"eval.chat_logs.file={tmp_path / 'logs.jsonl'}"]
    settings += ["eval.system=SECRET system", "eval.chat_logs.instruction=SECRET instruction"]
    evaluated(Says("Bring SECRET photos."), *settings)
    file = tmp_path / "eval/model/results.json"
    assert "SECRET" not in file.read_text()

    stored = json.loads(file.read_text())
    stored["tasks"]["chat_logs"]["protocol"].update(system="SECRET system", instruction="SECRET instruction")
    stored["tasks"]["chat_logs"]["details"]["failures"][0]["reply"] = "Bring SECRET photos."
    file.write_text(json.dumps(stored))
    evaluated(Backend(), *settings)  # which could answer nothing
    for pairs_shown, quoting in ((0, []), (9, ["report.html"])):
        report = tmp_path / f"report-{pairs_shown}"
        main(["report", str(file), f"output_dir={report}", f"pairs={pairs_shown}"])
        assert [path.name for path in report.iterdir() if "SECRET" in path.read_text()] == quoting
    with pytest.raises(ChronotuneError, match="system"):
        evaluated(Backend(), *settings, "eval.system=Another")


@pytest.mark.parametrize("header", ["question,answer", "prompt,reply"])
def test_free_answers_are_scored_by_exact_match_and_f1(evaluated, tmp_path, header):
    (tmp_path / "quiz.csv").write_text(f"{header}\nHow long is Lent?,forty days\nAnd a cold?,seven days\n")
    metrics = evaluated(Says("Forty days."), f"eval.files.quiz={tmp_path / 'quiz.csv'}")["quiz"]["metrics"]
    assert {name: metric["value"] for name, metric in metrics.items()} == {"exact_match": 50, "f1": 75}


def test_a_local_model_that_never_gets_to_its_answer_has_no_score(evaluated):
    with pytest.raises(ChronotuneError, match="were cut off"):
        evaluated(Says("To find out which came first, we", ended=False), "eval.limit=1")


def test_a_local_model_that_is_cut_off_in_a_thought_is_asked_again(tiny_model, monkeypatch):
    monkeypatch.setattr("chronotune.eval.backends.local.THINKING_TOKENS", 5)
    backend = LocalBackend(load_recipe([f"model.name={tiny_model}", "model.dtype=float32"]).model)
    monkeypatch.setattr(
        backend._chat, "reply_text", lambda tokens, _: "<think>" + "</think>Yes" * (len(tokens) > 2)
    )
    request = GenerationRequest(messages=({"role": "user", "content": "Is it?"},), max_new_tokens=2)
    replies = backend.generate([request, replace(request, room="to think")])
    assert [reply.answer for reply in replies] == ["", "Yes"]


@pytest.mark.parametrize("task", ["time_elapse_v2", "time_elapse_experiment", "timelines"])
def test_load_task_gives_the_prompts_that_evaluation_sends(evaluated, task):
    backend, settings = Says("Yes"), ["eval.system=Be brief.", "eval.styles=natural"]
    evaluated(backend, f"eval.tasks={task}", "eval.limit=1", *settings)
    items = chronotune.load_task(task, limit=1, overrides=settings)
    assert set(map(json.dumps, items["prompt"])) == set(map(json.dumps, backend.prompts))
    assert all(items["answer"]) and len(set(items["id"])) == len(items)
    assert task == "timelines" or not any(" " in name or name.endswith("/after") for name in items["id"])


GOOD = MultipleChoice("q", "Which?", ("Monday", "Friday"), 0)


@pytest.mark.parametrize(
    ("records", "message"),
    [
        ((GOOD, GOOD), "2 records of the task faulty have the same id, 'q'"),
        ((replace(GOOD, answer=2),), "its answer is 2, and must be an option's index"),
        ((replace(GOOD, answer=-1),), "its answer is -1"),
        ((replace(GOOD, answer="A"),), "its answer is 'A'"),
    ],
)
def test_a_plug_ins_faulty_item_is_named(records, message):
    class Faulty(chronotune.ChoiceTask):
        name = "faulty"
        load = staticmethod(lambda split: [Family("f", "faulty", records)])

    with pytest.raises(ChronotuneError, match=message):
        chronotune.evaluate(Path("unused"), tasks=[Faulty])
