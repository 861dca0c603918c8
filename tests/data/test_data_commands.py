import re

import pytest

from chronotune.cli import main
from chronotune.config.user_files import UserFile
from chronotune.data import held_out as benchmarks
from chronotune.data.audit import audit, rows_to_audit
from chronotune.data.decontamination import ContaminationIndex
from chronotune.eval.catalog import TASKS
from chronotune.records import Family
from chronotune.runtime.storage import read_jsonl, write_jsonl


@pytest.fixture
def leak(monkeypatch):
    """A test question. The audit is kept to the embedded sets, which need no download."""
    index = benchmarks.contamination_index(bundled_only=True)
    monkeypatch.setattr(benchmarks, "contamination_index", lambda *_: index)
    question = TASKS["timelines"].load("test")[3].records[0]
    return " ".join(f"{question.context} {question.question}".split())


@pytest.mark.parametrize("name", ["rows.jsonl", "rows.csv", "rows.txt"])
def test_audit_names_the_leaking_line(tmp_path, capsys, leak, name):
    file, report = tmp_path / name, tmp_path / "leaks.jsonl"
    if name == "rows.jsonl":
        write_jsonl(file, [{"messages": [{"role": "user", "content": text}]} for text in ("Hi", "Yo", leak)])
    else:
        file.write_text(f'text,label\nHello there,1\n"{leak}",0\n', encoding="utf-16")
    with pytest.raises(SystemExit, match="1"):
        main(["audit", str(file), f"report={report}"])
    assert re.search(r"timelines/test +1 .*line 3", capsys.readouterr().out)
    assert [(row["where"], row["held_out"]) for row in read_jsonl(report)] == [
        (f"{file}, line 3", "timelines/test")
    ]


def test_audit_reads_a_file_without_a_header_line_by_line(tmp_path, capsys, leak):
    (tmp_path / "rows.tsv").write_text(f"{leak}\tyes\n")
    with pytest.raises(SystemExit, match="1"):
        main(["audit", str(tmp_path / "rows.tsv"), "lines=true"])
    assert "1 of 1 rows leak" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("columns.csv", "sentence1,sentence2,sentence3\n{},{},{}\n"),
        ("list.jsonl", '{{"events": ["Hello"]}}\n{{"events": ["{}", "{}", "{}"]}}\n'),
        ("pasted.txt", "A page\fbreak\n{}\u2028{}\u2028{}\n"),
    ],
)
def test_audit_finds_a_story_that_a_row_holds_in_pieces(tmp_path, name, text):
    story = ("Otto sold his goat.", "He bought a bicycle.", "It had no brakes.")
    index = ContaminationIndex({"stories": [Family("story", "made", (), (" ".join(story),))]})
    file = tmp_path / name
    file.write_text(text.format(*story), encoding="utf-8")
    assert [leak.where for leak in audit(rows_to_audit(UserFile(path=str(file))), index)] == [
        f"{file}, line 2"
    ]


@pytest.mark.usefixtures("leak")
def test_audit_passes_built_data(tmp_path, capsys):
    main(
        [
            "build",
            f"output_dir={tmp_path}",
            "data.stages={a: {rows: 200, sources: {timelines: , deadline_chats: }}}",
        ]
    )
    main(["audit", str(tmp_path / "data" / "preference" / "train.jsonl")])
    assert re.search(r"\n0 of \d+ rows leak", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["audit"], "name the file"),
        (["audit", "absent.txt"], "cannot read absent.txt"),
        (["audit", "a.csv", "reprot=x"], "did you mean 'report'"),
        (["preview", "rows=none"], "whole number"),
        (["mine", "rows=0"], "whole number"),
    ],
)
def test_bad_arguments_are_explained(capsys, arguments, message):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert message in capsys.readouterr().err


def test_preview_marks_the_answer_and_its_terminator_and_nothing_else(tmp_path, capsys, tiny_model):
    main(["preview", f"output_dir={tmp_path}", f"model.name={tiny_model}", "data.max_rows=24", "rows=1"])
    shown, row = capsys.readouterr().out, next(read_jsonl(tmp_path / "data" / "sft" / "train.jsonl"))
    assert row["prompt"][0]["content"] in shown
    assert "".join(re.findall("⟦(.*?)⟧", shown)) == row["completion"][0]["content"] + "<|im_end|>"
