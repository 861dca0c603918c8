"""The CSV and TSV files that benchmarks are published as. A user's own files are read by `user_files`."""

import csv
import io
from collections.abc import Sequence

import chardet

from chronotune.errors import ChronotuneError

_ENCODINGS = ("utf-8-sig", "utf-8", "cp1252")  # TRAM's archives mix UTF-8 and cp1252


def read_csv(
    content: bytes, origin: str, required: Sequence[str], delimiter: str = ","
) -> list[dict[str, str]]:
    """Return a file's rows by column name. `origin` names the file in messages."""
    encoding = chardet.detect(content, max_bytes=len(content), include_encodings=_ENCODINGS)["encoding"]
    text = content.decode(encoding or "utf-8", errors="replace")
    reader = csv.DictReader(io.StringIO(text, newline=""), delimiter=delimiter, restval="")
    if missing := [name for name in required if name not in (reader.fieldnames or ())]:
        raise ChronotuneError(f"{origin} has no column {', '.join(missing)}")
    try:
        return [{name: cell.strip() for name, cell in row.items() if name} for row in reader]
    except csv.Error as error:
        raise ChronotuneError(f"{origin}, line {reader.line_num}: {error}") from None
