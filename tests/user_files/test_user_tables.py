"""Files as people save them give the same rows as clean ones, and broken ones say where they broke."""

import csv
import gzip
import io
import json
import pickle
import random
import zipfile
from datetime import datetime, time, timedelta

import openpyxl
import pyarrow as pa
import pytest
from pyarrow import parquet

from chronotune.config.user_files import UserFile
from chronotune.data.user_files import fingerprint, read_table, spreadsheets, user_families
from chronotune.errors import ChronotuneError
from chronotune.runtime import text as decoding

HEADER = ["context", "question", "option_a", "option_b", "answer"]
ROWS = [
    ['Zoë said "go", then left; it cost €5.', "What came last?", "None", "NA", "B"],
    ["Two\nlines", "Is noon after dawn?", "TRUE", "0123", "A"],
]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def delimited(rows, separator=",", ending="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(rows)
    return text.getvalue()


def workbook(sheets, merge=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if merge:
        sheet.merge_cells(merge)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def as_parquet(records):
    parquet.write_table(pa.Table.from_pylist(records), saved := io.BytesIO())
    return saved.getvalue()


def families(folder, name, content, **options):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return user_families(UserFile(path=str(folder / name), **options), "mine")


CLEAN = delimited([HEADER, *ROWS])
JSON_LINES = "".join(json.dumps(record) + "\n" for record in RECORDS)
SAVED = {
    "bom.csv": CLEAN.encode("utf-8-sig"),
    "windows.csv": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "unicode.txt": delimited([HEADER, *ROWS], "\t", "\r\n").encode("utf-16"),
    "unmarked.csv": CLEAN.encode("utf-16-be"),
    "semicolons.csv": delimited([HEADER, *ROWS], ";"),
    "declared.csv": "sep=|\n" + delimited([HEADER, *ROWS], "|"),
    "headers.csv": delimited([[" Context", "QUESTION ", "Option A", "option-b", "Answer"], *ROWS]),
    "titled.csv": delimited([["Quiz, second round"], [], HEADER, [""] * 5, ROWS[0], [], ROWS[1]], ";"),
    "indexed.csv": delimited([["", *HEADER], [0, *ROWS[0]], [1, *ROWS[1]]]),
    "joined.csv": delimited([HEADER, ROWS[0]]) + "\ufeff" + delimited([HEADER, ROWS[1]]),
    "pasted.csv": f"```csv\n{CLEAN}```\n",
    "lines.jsonl": JSON_LINES + "\n",
    "lines.json": JSON_LINES,
    "lines.jsonl.gz": gzip.compress(JSON_LINES.encode()),
    "list.json": json.dumps(RECORDS, indent=2),
    "rows.parquet": as_parquet(RECORDS),
    "book.xlsx": workbook({"About": [["Notes"], ["Made in May"]], "Quiz": [["Title"], [], HEADER, *ROWS]}),
}


def test_cells_stay_the_text_that_was_typed(tmp_path):
    first, second = (family.records[0] for family in families(tmp_path, "clean.csv", CLEAN))
    assert (first.context, first.options, first.answer) == (ROWS[0][0], ("None", "NA"), 1)
    assert (second.context, second.options, second.answer) == ("Two\nlines", ("TRUE", "0123"), 0)


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_gives_the_same_families(tmp_path, name):
    assert families(tmp_path, name, SAVED[name]) == families(tmp_path, "clean.csv", CLEAN)


BROKEN = {
    "extra.csv": (CLEAN + "Rain, then sun,Which?,x,y,A\n", "line 5: 6 cells under a header of 5"),
    "unclosed.csv": (CLEAN + '"Rain,Which?,x,y,A\nSun,Which?,x,y,A\n', "line 5: unexpected end of data"),
    "short.csv": (CLEAN + "Rain,Which?,x,y", "line 5: 'answer' is empty"),
    "twice.csv": ("question,Answer,answer\nq,a,b\n", "line 1: 2 columns are called 'answer'"),
    "headless.csv": (
        "Did the long train leave the station before the storm broke?,yes\n" * 2,
        "Add a header",
    ),
    "wrapped.json": (json.dumps({"version": 1, "data": RECORDS}), "inside one JSON object"),
    "pandas.json": (
        json.dumps({name: {"0": RECORDS[0][name], "1": RECORDS[1][name]} for name in HEADER}),
        "orient",
    ),
    "empty.csv": ("", "has no rows"),
    "cut.jsonl": (JSON_LINES + '{"question": "x"\n' + JSON_LINES, "line 3: not JSON"),
    "scalar.jsonl": (JSON_LINES + "7\n", "line 3: a row must be an object"),
    "repeat.jsonl": ('{"answer": "A", "answer": "B"}', "'answer' is given twice"),
    "half.jsonl": (JSON_LINES.replace("What", "\\ud83d"), "line 1: 'question' holds half"),
    "cut.jsonl.gz": (SAVED["lines.jsonl.gz"][:-20], "cannot read"),
    "cut.parquet": (SAVED["rows.parquet"][:-20], "not a readable Parquet file"),
    "cut.xlsx": (SAVED["book.xlsx"][:-200], "not a readable workbook"),
    "two.xlsx": (workbook({"Train": [HEADER, *ROWS], "Test": [HEADER, *ROWS]}), "sheets Train, Test"),
    "formula.xlsx": (workbook({"S": [HEADER, ["#REF!", *ROWS[0][1:]]]}), "sheet 'S', row 2: .*#REF!"),
    "rows.pkl": (pickle.dumps(RECORDS), "is a pickle"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_file_is_refused_with_its_name_and_the_cause(tmp_path, name):
    content, cause = BROKEN[name]
    with pytest.raises(ChronotuneError, match=cause) as refusal:
        families(tmp_path, name, content)
    assert name in str(refusal.value)


def test_encoding_and_sheet_settle_what_was_ambiguous(tmp_path):
    (family,) = families(
        tmp_path, "r.csv", b"question,answer\n" + "Когда".encode("cp1251") + b",yes", encoding="cp1251"
    )
    assert family.records[0].question == "Когда"
    book = workbook({"Train": [HEADER, ROWS[0]], "Test": [HEADER, ROWS[1]]})
    (family,) = families(tmp_path, "two.xlsx", book, sheet="Test")
    assert family.records[0].question == ROWS[1][1]


def test_a_sheet_reads_as_it_looks(tmp_path):
    rows = [
        HEADER,
        ["One story", "When?", datetime(1969, 7, 20), 1970.0, "A"],
        [None, "So?", True, False, "B"],
    ]
    (family,) = families(tmp_path, "typed.xlsx", workbook({"S": rows}, merge="A2:A3"))
    assert [record.options for record in family.records] == [("1969-07-20", "1970"), ("TRUE", "FALSE")]
    assert [record.context for record in family.records] == ["One story"] * 2


def test_tsv_without_quoting_keeps_its_quotation_marks(tmp_path):
    text = 'context\tquestion\tanswer\n"Go," she said.\tDid she speak before he ran?\tyes\n'
    assert families(tmp_path, "raw.tsv", text)[0].records[0].context == '"Go," she said.'


def test_xml_entities_are_not_expanded(tmp_path):
    original, altered = zipfile.ZipFile(io.BytesIO(workbook({"S": [HEADER, *ROWS]}))), io.BytesIO()
    with zipfile.ZipFile(altered, "w") as archive:
        for name in original.namelist():
            part = original.read(name)
            if b"What came last?" in part:
                part = b'<!DOCTYPE x [<!ENTITY e "expanded">]>' + part.replace(b"What came last?", b"&e;")
            archive.writestr(name, part)
    with pytest.raises(ChronotuneError, match="EntitiesForbidden"):
        families(tmp_path, "entity.xlsx", altered.getvalue())


@pytest.mark.parametrize("name", ["lines.jsonl.gz", "rows.parquet", "book.xlsx"])
def test_what_a_file_unpacks_to_is_limited(tmp_path, monkeypatch, name):
    long = RECORDS[0] | {"context": "la " * 10_000}
    packed = {
        "lines.jsonl.gz": lambda: gzip.compress(json.dumps(long).encode()),
        "rows.parquet": lambda: as_parquet([long]),
        "book.xlsx": lambda: workbook({"S": [HEADER, list(long.values())]}),
    }[name]()
    assert len(packed) < 20_050
    monkeypatch.setattr(decoding, "MAX_FILE_BYTES", 20_050)
    monkeypatch.setattr(spreadsheets, "MAX_WORKBOOK_BYTES", 20_050)
    with pytest.raises(ChronotuneError, match="20,050 bytes"):
        families(tmp_path, name, packed)


@pytest.mark.parametrize("read", [read_table, fingerprint])
def test_an_oversize_file_is_refused_by_its_size(tmp_path, read):
    with (tmp_path / "huge.csv").open("wb") as sparse:
        sparse.truncate(decoding.MAX_FILE_BYTES + 1)
    with pytest.raises(ChronotuneError, match="more than the limit"):
        read(UserFile(path=str(tmp_path / "huge.csv")))


SHOWN = [
    (0.25, "0%", "25%"),
    (0.12345, "0.00%", "12.35%"),
    (2.5, "0", "3"),
    (7, "000", "007"),
    (1234.5, '"$"#,##0.00', "$1,234.50"),
    (-1234, "#,##0_);[Red](#,##0)", "(1,234)"),
    (1.5, "0.0# [$€-407]", "1.5 €"),
    (3, '0 "days"', "3 days"),
    (0.00012, "0.00E+00", "0.00012"),
    (datetime(2024, 3, 1), "mmmm yyyy", "March 2024"),
    (datetime(2024, 3, 1), "[$-409]ddd, d\\-mmm\\-yy;@", "Fri, 1-Mar-24"),
    (datetime(2024, 3, 1, 0, 5), "dd/mm/yyyy h:mm AM/PM", "01/03/2024 12:05 AM"),
    (datetime(2024, 3, 1), "mm-dd-yy", "2024-03-01"),
    (timedelta(hours=26), "[h]:mm", "26:00"),
    (time(0, 4, 5), "mm:ss", "04:05"),
]


def test_cells_are_read_through_their_number_format_and_empty_styled_ones_are_skipped(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["question"])
    for row, (value, number_format, _) in enumerate(SHOWN, 2):
        book.active.cell(row, 1, value).number_format = number_format
    book.active["XFD1048576"].number_format = "0%"
    book.save(tmp_path / "formats.xlsx")
    rows = read_table(tmp_path / "formats.xlsx").rows
    assert [row.text("question") for row in rows] == [shown for *_, shown in SHOWN]
    assert (rows[0].exact("question"), rows[9].exact("question")) == ("0.25", "2024-03")


def random_rows(seed, pieces):
    generator = random.Random(seed)

    def cell():
        return "".join(generator.choices(pieces, k=generator.randrange(1, 6))).strip() or "x"

    return [[cell() for _ in HEADER] for _ in range(generator.randrange(1, 6))]


def cells_of(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return [[row.text(name) for name in HEADER] for row in read_table(path).rows]


@pytest.mark.parametrize("seed", range(20))
def test_any_cells_come_back_from_every_format(tmp_path, seed):
    rows = random_rows(
        seed, ["word", " ", ",", ";", "|", "\t", '"', "'", "\n", "é", "時", "007", "NA", "{", "["]
    )
    records = [dict(zip(HEADER, row, strict=True)) for row in rows]
    saved = {f"{ord(mark)}.csv": delimited([HEADER, *rows], mark, "\r\n") for mark in ",;|\t"}
    saved |= {"a.json": json.dumps(records), "a.parquet": as_parquet(records)}
    saved |= {"a.xlsx": workbook({"S": [HEADER, *rows]})}
    for name, content in saved.items():
        assert cells_of(tmp_path / name, content) == rows, name


@pytest.mark.parametrize("seed", range(20))
def test_stray_quotation_marks_never_join_the_rows_of_a_tsv(tmp_path, seed):
    rows = random_rows(seed, ["word", " ", ","]) + random_rows(-seed - 1, ["word"])
    generator = random.Random(seed)
    rows[0][generator.randrange(5)], rows[-1][generator.randrange(5)] = '"Stop', 'a nail of 5"'
    assert cells_of(tmp_path / "raw.tsv", "\n".join(map("\t".join, [HEADER, *rows]))) == rows


def test_a_mistyped_path_or_column_names_the_nearest(tmp_path):
    with pytest.raises(ChronotuneError, match=r"no column 'qestion'.*did you mean 'question'"):
        families(tmp_path, "quiz.csv", CLEAN, columns={"question": "Qestion"})
    with pytest.raises(ChronotuneError, match=r"did you mean .*quiz\.csv"):
        read_table(tmp_path / "qiuz.csv")


def test_any_table_gives_up_its_texts_with_their_place(tmp_path):
    path = tmp_path / "other.jsonl"
    path.write_text("\n" + json.dumps({"Turns": [{"said": "Hello"}], "n": 3, "note": "Bye"}))
    (row,) = read_table(path).rows
    assert (row.where, list(row.texts())) == (f"{path}, line 2", ["Hello", "Bye"])


def test_the_fingerprint_follows_the_content(tmp_path):
    file = UserFile.model_validate(str(tmp_path / "quiz.csv"))
    prints = []
    for content in (CLEAN, CLEAN.replace("noon", "dusk"), CLEAN):
        families(tmp_path, "quiz.csv", content)
        prints.append(fingerprint(file))
    assert prints[0] == prints[2] != prints[1]
