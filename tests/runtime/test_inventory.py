"""Commands replace only the files on a folder's inventory, and reuse only what is whole and current."""

import json
import shutil

import pytest
from runs import tiny_arguments

from chronotune.cli import main
from chronotune.release import packaging

SMALL = ["sft.max_steps=1", "dpo.max_steps=1", "eval.limit=1"]
PAIRS = "context,question,answer,other\nIt rained. Then it froze.,Did it rain before it froze?,yes,no\n"


@pytest.fixture(scope="module")
def stored(tiny_model, tmp_path_factory):
    """A released run whose paths are all relative, so that a copy of it is a project of its own."""
    folder = tmp_path_factory.mktemp("project")
    shutil.copytree(tiny_model, folder / "model")
    (folder / "test.csv").write_text(PAIRS)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setattr(packaging, "verify", lambda *_: {})
        run("run", "dpo.enabled=true", "dpo.pairs=mined")
        main(["release", "output_dir=out", "release.on_regression=warn"])
    return folder


@pytest.fixture
def project(stored, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(stored, tmp_path / "project"))
    monkeypatch.setattr(packaging, "verify", lambda *_: {})
    return tmp_path / "project"


@pytest.fixture
def refusal(capsys):
    def refused(command, *arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit):
            command(*arguments)
        return capsys.readouterr().err

    return refused


def run(command, *overrides):
    own = [
        "eval.files.mine.path=test.csv",
        "eval.system=Our secret",
        "data.stages.main.sources.timelines.cap=8",
    ]
    main([command, *tiny_arguments("model", "out", *SMALL, *own, *overrides)])


def release(*overrides):
    main(["release", "output_dir=out", "release.on_regression=warn", *overrides])


def report(*arguments):
    main(["report", *arguments, "output_dir=."])


def cut_short(file):
    file.write_bytes(file.read_bytes()[:-20])


@pytest.mark.parametrize("text", ["", '{"a": 1}\n{"a": 2}\n', "[]", '{"format_version": 1, "header": {}}'])
@pytest.mark.parametrize(
    ("command", "record", "beside"),
    [("build", "data/manifest.json", "README.md"), ("eval", "eval/model/results.json", "recipe.yaml")],
)
def test_a_users_file_is_not_taken_for_a_damaged_record(project, refusal, command, record, beside, text):
    file = project / "theirs" / record
    file.parent.mkdir(parents=True)
    file.write_text(text)
    file.with_name(beside).write_text("mine")
    message = refusal(run, command, "output_dir=theirs", "overwrite=true")
    assert "Move it" in message and "overwrite" not in message
    assert (file.read_text(), file.with_name(beside).read_text()) == (text, "mine")


def test_a_file_with_a_usual_name_that_was_not_written_is_the_users(project, refusal):
    mine = [project / "out" / name for name in ("data/unlabelled/train.jsonl", "sft/vocab.json")]
    for file in mine:
        file.parent.mkdir(exist_ok=True)
        file.write_text("mine")
    (project / "out/data/manifest.json").write_text("")
    run("sft", "overwrite=true")
    assert [file.read_text() for file in mine] == ["mine", "mine"]

    (predictions := project / "out/eval/sft/predictions/timelines.jsonl").write_text("mine")
    again = ["model.name=out/sft", "eval.tasks=timelines", "overwrite=true"]
    assert "would write over" in refusal(run, "eval", *again)
    assert predictions.read_text() == "mine"


def test_a_report_replaces_only_itself_and_an_edited_one_only_when_told(project, refusal):
    (page := project / "report.md").write_text("My paper")
    assert "would write over report.md" in refusal(report, "out", "overwrite=true")
    assert page.read_text() == "My paper" and not (project / "report.json").exists()
    page.unlink()
    report("out")
    report("out/eval/base")
    page.write_text("My notes")
    assert "overwrite=true" in refusal(report, "out")
    assert page.read_text() == "My notes"
    report("out", "overwrite=true")
    assert "sft" in page.read_text()


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("release/tokenizer.json", release),
        ("release/adapter/chat_template.jinja", release),
        ("release/.release.inventory.json", release),
        ("sft/tokenizer_config.json", release),
        ("eval/sft/predictions/mine.jsonl", lambda: report("out")),
        ("mined/preference.jsonl", lambda: run("dpo", "dpo.pairs=mined", "overwrite=true")),
    ],
)
def test_any_damaged_file_is_named_where_its_folder_is_read_again(project, refusal, name, command):
    cut_short(project / "out" / name)
    assert name.rpartition("/")[2] in refusal(command)


@pytest.mark.parametrize("has_inventory", [True, False])
def test_overwrite_makes_damaged_tallies_again(project, has_inventory):
    tallies = project / "out/eval/dpo/tallies/mine.json"
    whole = tallies.read_bytes()
    cut_short(tallies)
    if not has_inventory:
        (project / "out/eval/dpo/.results.inventory.json").unlink()
    release("overwrite=true")
    assert tallies.read_bytes() == whole


@pytest.mark.parametrize(
    ("name", "old", "new", "reason"),
    [
        ("test.csv", "yes,no", "no,no", "items.mine"),
        ("model/chat_template.jinja", "{", "Hello {", "config_sha256"),
        ("model/model.safetensors", '"pt"', '"np"', "did not start from the weights now in model"),
    ],
)
def test_a_release_is_stale_once_what_it_was_made_from_changes(project, refusal, name, old, new, reason):
    release()
    file = project / name
    file.write_bytes(file.read_bytes().replace(old.encode(), new.encode(), 1))
    assert reason in refusal(release)


def test_a_release_notices_the_system_prompt_but_does_not_hold_it(project, refusal):
    for file in (project / "out/release").rglob("*.*"):
        assert b"Our secret" not in file.read_bytes(), file
    assert "system_sha256" in refusal(release, "eval.system=Another")


def test_an_earlier_release_that_quotes_the_system_prompt_is_not_uploaded(project, refusal, monkeypatch):
    monkeypatch.setattr(packaging, "push", lambda *_: pytest.fail("it was uploaded"))
    file = project / "out/release/release.json"
    record = json.loads(file.read_text())
    record["settings"]["eval"]["system"] = "Our secret"
    del record["settings"]["system_sha256"]
    file.write_text(json.dumps(record))
    assert "quotes your system prompt" in refusal(release, "push=someone/model")


def test_an_edited_card_outlasts_overwrite(project):
    (project / "out/release/README.md").write_text("My own words")
    release("overwrite=true")
    (kept,) = project.glob("out/release/**/README.edited-*.md")
    assert kept.read_text() == "My own words"
    assert kept.name not in packaging.ReleaseFolder(kept.parent).files_to_upload()


def test_a_users_notes_among_an_earlier_releases_predictions_outlast_overwrite(project):
    folder = project / "out/eval/sft"
    (folder / ".results.inventory.json").unlink()
    (folder / "predictions/notes.jsonl").write_text("{}")
    run("eval", "eval.name=sft", "overwrite=true")
    assert json.loads((folder / "results.json").read_text())["model"]["name"] == "model"
    assert (folder / "predictions/notes.jsonl").read_text() == "{}"


def test_all_that_was_made_from_replaced_weights_is_stale(project, refusal):
    run("sft", "sft.learning_rate=0.1", "overwrite=true")
    assert "out/dpo did not start from the weights now in out/sft" in refusal(run, "grpo")
    assert "not mined from the weights now" in refusal(run, "dpo", "dpo.pairs=mined", "overwrite=true")
    (project / "out").rename(project / "moved")
    for asked, shown in [("moved", ["base", "dpo"]), ("moved/eval/sft/results.json", ["sft"])]:
        report(asked)
        assert list(json.loads((project / "report.json").read_text())["runs"]) == shown


def test_a_run_is_still_released_after_the_one_before_it_is_deleted(project):
    shutil.rmtree(project / "out/sft")
    release("overwrite=true")
    assert (project / "out/release/model.safetensors").is_file()


def test_scores_are_reused_only_in_the_dtype_that_auto_meant(project, refusal, monkeypatch):
    def hardware(has_bfloat16):
        capabilities = {"avx512_bf16": has_bfloat16, "cpu_name": "some"}
        monkeypatch.setattr("chronotune.modeling.hardware._cpu_capabilities", lambda: capabilities)

    hardware(has_bfloat16=False)
    run("eval", "model.dtype=auto")
    run("eval", "model.dtype=float32")
    hardware(has_bfloat16=True)
    assert '"float32" -> "bfloat16"' in refusal(run, "eval", "model.dtype=auto")


def test_data_is_stale_once_a_test_file_is_read_another_way(project, refusal):
    assert "eval_file_options" in refusal(run, "build", "eval.files.mine.columns.context=other")
