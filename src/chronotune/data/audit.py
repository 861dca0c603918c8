"""Check a training file, in any format that chronotune reads, for contamination."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from chronotune.config.user_files import UserFile
from chronotune.data.decontamination import ContaminationIndex
from chronotune.data.user_files.tables import PLAIN_TEXT, read_table
from chronotune.errors import ChronotuneError
from chronotune.runtime.logs import progress
from chronotune.runtime.storage import write_jsonl
from chronotune.runtime.text import read_file

REPORT_VERSION = 1
_PASSAGE_COLUMNS = ("context", "passage", "sentence", "story", "premise")


class Leak(NamedTuple):
    where: str
    held_out: str
    shared: str
    """The words in common."""


class AuditRow(NamedTuple):
    where: str
    texts: list[str]
    passages: list[str]


def rows_to_audit(file: UserFile, lines: bool = False) -> list[AuditRow]:
    """Return a table's rows or, for plain text or with `lines`, the file's lines."""
    return list(_lines(file) if lines or file.path.lower().endswith(PLAIN_TEXT) else _table_rows(file))


def audit(rows: list[AuditRow], index: ContaminationIndex) -> list[Leak]:
    """Return a leak for each row and each held-out set with which it shares text."""
    leaks = []
    for row in progress(rows, "Checking"):
        for name, shared in sorted(index.leaks_in(row.texts, row.passages).items()):
            leaks.append(Leak(row.where, name, shared))
    return leaks


def write_leaks(path: Path, leaks: list[Leak]) -> None:
    try:
        write_jsonl(path, ({"format_version": REPORT_VERSION, **leak._asdict()} for leak in leaks))
    except OSError as error:
        raise ChronotuneError(f"cannot write {path}: {error.strerror}") from None


def _lines(file: UserFile) -> Iterator[AuditRow]:
    path = Path(file.path).expanduser()
    text = read_file(path, file.encoding)
    if not text.strip():
        raise ChronotuneError(f"{path} has no rows")
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            yield AuditRow(f"{path}, line {number}", [line], [])


def _table_rows(file: UserFile) -> Iterator[AuditRow]:
    for row in read_table(file).rows:
        cells = (row.cells.get(column) for column in _PASSAGE_COLUMNS)
        texts = list(row.texts())
        if len(texts) > 1:  # a story may be spread over cells, each too short to leak on its own
            texts.append("\n".join(texts))
        yield AuditRow(row.where, texts, [cell for cell in cells if isinstance(cell, str)])
