import csv
import io
import json
from zipfile import ZipFile

import pytest

from chronotune.config import load_recipe
from chronotune.data.build import ensure_data
from chronotune.data.downloads import NotInMirror
from chronotune.data.sources import tram
from chronotune.data.sources.tram import TramHubOptions, TramOptions, tram_hub_source, tram_source
from chronotune.data.sources.tram import files as tram_files
from chronotune.data.sources.tram.files import TASK_OF, read_tram_hub, read_tram_zip, select_subtasks
from chronotune.data.user_files import tables
from chronotune.errors import ChronotuneError
from chronotune.records import ShortAnswer

CHOICE = ("Question", "Option A", "Option B", "Answer", "Category")


def write_zip(path, encoding="utf-8", **tables):
    with ZipFile(path, "w") as archive:
        for name, rows in tables.items():
            text = io.StringIO()
            csv.writer(text).writerows(rows)
            archive.writestr(f"{name}.csv", text.getvalue().encode(encoding))
    return path


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """Only `arithmetic` and `causality` are there."""
    shifts = [
        (f"Which year is 1 after {year}?", year + 1, year - 1, "A", "Year Shift") for year in range(150)
    ]
    write_zip(
        tmp_path / "arithmetic.zip",
        arithmetic_mcq=[CHOICE, *shifts],
        arithmetic_shots_mcq=[CHOICE, ("Which year is 2 after 900?", 902, 903, "A", "Year Shift")],
        arithmetic_saq=[("Question", "Answer"), *(row[:2] for row in shifts)],
    )
    causes = {
        name: [("Premise", *CHOICE)]
        + [(f"{name} {n}", "Why?", f"“Zoë” rain {n}", f"sun {n}", answer, "Cause") for n in range(130)]
        for name, answer in (("causality_mcq", "A"), ("causality_mirrored_mcq", "B"))
    }
    write_zip(tmp_path / "causality.zip", "cp1252", **causes)

    def fetch(name):
        if not (file := tmp_path / name.rpartition("/")[2]).exists():
            raise NotInMirror(f"the mirror lacks {name}")
        return file

    monkeypatch.setattr(tram, "fetch", fetch)


def records(families):
    return [record for family in families for record in family.records]


def test_subtasks_are_selected_by_name_task_wildcard_or_hub_spelling():
    assert (len(TASK_OF), len(set(TASK_OF.values()))) == (38, 10)
    assert select_subtasks(["arithmetic_*"]) == select_subtasks(["arithmetic"])
    assert select_subtasks(["arithmetic_hour_adjustment (24h)", "typical_time_comparsion"]) == [
        "arithmetic_hour_adjustment_24h",
        "typical_time_comparison",
    ]
    with pytest.raises(ValueError, match="did you mean 'causality_cause'"):
        select_subtasks(["casuality_cause"])


@pytest.mark.usefixtures("mirror")
def test_the_split_has_fixed_sizes_and_options_change_only_training():
    only = {"subtasks": ("arithmetic_year_shift",)}
    test, validation = (
        records(tram_source(split, 0, TramOptions(**only))) for split in ("test", "validation")
    )
    train = records(tram_source("train", 0, TramOptions(**only)))
    assert (len(test), len(validation), len(train)) == (100, 20, 31)
    assert len({record.question for record in test + validation + train}) == 151
    assert records(tram_source("test", 7, TramOptions(shots=False, **only))) == test
    assert len(records(tram_source("train", 0, TramOptions(shots=False, **only)))) == 30


@pytest.mark.usefixtures("mirror")
def test_short_answers_keep_a_distractor():
    options = TramOptions(subtasks=("arithmetic_year_shift",), short_answer_share=1, shots=False)
    for record in records(tram_source("train", 0, options)):
        assert isinstance(record, ShortAnswer)
        assert int(record.answer) == int(record.distractor) + 2


@pytest.mark.usefixtures("mirror")
def test_a_mirrored_row_stays_with_its_twin_and_is_never_tested():
    train = tram.tram_families("train", ["causality_cause"])
    assert [[record.answer for record in family.records] for family in train] == [[0, 1]] * 10
    assert {record.answer for record in records(tram.tram_families("test", ["causality_cause"]))} == {0}
    assert train[0].records[0].options[0].startswith("“Zoë”")


@pytest.mark.usefixtures("mirror")
def test_a_wildcard_skips_what_the_mirror_lacks_and_says_so(capsys):
    assert len(records(tram.tram_families("test", ["*year_shift", "nl*"]))) == 100
    assert "Skipping the TRAM subtask nli" in capsys.readouterr().err
    for patterns in (["*year_shift", "nli"], ["nl*"]):
        with pytest.raises(ChronotuneError, match=r"lacks .*nli_mcq\.zip"):
            tram.tram_families("test", patterns)


def test_nli_and_storytelling_have_their_own_columns(tmp_path):
    rest = ("Question", "Option A", "Option B", "Answer", "Source")
    nli = [
        ("Premise", "Hypothesis", *rest),
        ("It is May.", "It is spring.", "Does it follow?", "TRUE", "None", "A", "X"),
    ]
    story = [("Story", *rest), ("Al baked.", "Which ending?", "He ate.", "He flew.", "B", "X")]
    (read,) = read_tram_zip(write_zip(tmp_path / "n.zip", nli_mcq=nli), "nli")
    assert (read.record.subtask, read.record.options) == ("nli", ("TRUE", "None"))
    assert read.record.context == "Premise: It is May.\nHypothesis: It is spring."
    (read,) = read_tram_zip(write_zip(tmp_path / "s.zip", storytelling=story), "storytelling")
    assert (read.record.subtask, read.record.context, read.record.answer) == ("storytelling", "Al baked.", 1)


def test_bad_archives_are_explained(tmp_path, monkeypatch):
    path = write_zip(tmp_path / "r.zip", relation=[CHOICE, ("Q?", "x", "y", "C", "")])
    with pytest.raises(ChronotuneError, match="relation, row 1: the answer 'C'"):
        read_tram_zip(path, "relation")
    monkeypatch.setattr(tram_files, "MAX_UNPACKED_BYTES", 10)
    with pytest.raises(ChronotuneError, match="unpacks to more than 10 bytes"):
        read_tram_zip(path, "relation")
    path.write_bytes(path.read_bytes()[:50])
    with pytest.raises(ChronotuneError, match="not a whole zip"):
        read_tram_zip(path, "relation")


@pytest.mark.parametrize("options", ["\nA. 1:00\nB. 2:00\nC. 3:00", " Options: (A) 1:00 (B) 2:00 (C) 3:00"])
def test_the_hub_form_takes_the_last_instruction(options, tmp_path):
    prompt = (
        "Below is an instruction.\n\n### Instruction:\nAn example? A. x B. y\n\n### Response:\nA\n\n"
        f"### Instruction:\nWhen did Chester A. Arthur eat?{options}\n\n### Response:"
    )
    row = {"input": prompt, "answer": "C", "task": "arithmetic_hour_adjustment(12h)"}
    (tmp_path / "hub.jsonl").write_text(json.dumps(row))
    (record,) = records(tram_hub_source("train", TramHubOptions(dataset=str(tmp_path / "hub.jsonl"))))
    assert (record.question, record.options) == ("When did Chester A. Arthur eat?", ("1:00", "2:00", "3:00"))
    assert (record.answer, record.subtask) == (2, "arithmetic_hour_adjustment_12h")
    with pytest.raises(ChronotuneError, match="row 1: 'sums' is not a TRAM subtask"):
        read_tram_hub([row | {"task": "sums"}], "hub")


def test_the_hub_set_is_read_from_its_training_split(monkeypatch):
    import datasets

    def split(question):
        row = {"input": f"### Instruction:\n{question}\nA. x\nB. y", "answer": "A", "task": "nli"}
        return datasets.Dataset.from_list([row])

    splits = datasets.DatasetDict(test=split("Held out?"), train=split("Trained?"))
    monkeypatch.setattr(tables, "_load_from_hub", lambda file: splits)
    assert [record.question for record in records(tram_hub_source("train", TramHubOptions()))] == ["Trained?"]


def test_a_mirror_without_tram_stops_only_a_build_that_evaluates_on_it(tmp_path, monkeypatch):
    monkeypatch.setenv("CHRONOTUNE_DATA_MIRROR", str(tmp_path))
    monkeypatch.setenv("CHRONOTUNE_CACHE", str(tmp_path / "cache"))
    (tmp_path / "chat.csv").write_text("prompt,completion\nSpell the number 7.,seven\n")
    arguments = [f"data.stages.main.sources.mine.path={tmp_path / 'chat.csv'}", "data.max_rows=8"]
    manifest = ensure_data(load_recipe([*arguments, f"output_dir={tmp_path / 'built'}"]))
    assert {"tram", "tram_short"} <= set(manifest["leak_check"]["unavailable"])
    with pytest.raises(ChronotuneError, match="cannot decontaminate against tram"):
        ensure_data(load_recipe([*arguments, "eval.tasks=tram", f"output_dir={tmp_path / 'refused'}"]))
