"""Read delimited text and Excel workbooks: the separator, the header, and cells as they are shown."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import Any

from chronotune.data.user_files.number_formats import shown_cell
from chronotune.data.user_files.rows import (
    MAX_ROW_CHARACTERS,
    UserRow,
    column_name,
    is_blank,
)
from chronotune.errors import ChronotuneError, unknown_name
from chronotune.runtime.logs import logger

MAX_WORKBOOK_BYTES = 1 << 30
MAX_SHEET_CELLS = 50_000_000

Line = tuple[str, Sequence[Any]]
"""Where a line of the grid is, and its cells."""

_SEPARATORS = ",\t;|"
_SAMPLE_LINES = 50
_LONGEST_HEADER_WORDS = 8


def delimited_rows(text: str, origin: str, known: Collection[str]) -> list[UserRow]:
    """Return the rows of CSV or TSV text. `known` are the names by which its header is recognised."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))
    if declared := re.match(r'"?sep=(.)"?\n', text):  # Excel's way of naming the separator
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        start = text[: 1 << 20]
        separator = max(_SEPARATORS, key=lambda candidate: _fit(start, candidate, known))
    try:
        return _grid_rows(_lines(text, origin, separator), known)
    except ChronotuneError:
        if separator != "\t":
            raise
        # Many tools write TSV with no quoting at all, so that a cell may open with a quotation mark.
        unquoted = list(_lines(text, origin, separator, quoted=False))
        if len({len(cells) for _, cells in unquoted if len(cells) > 1}) > 1:
            raise
        return _grid_rows(unquoted, known)


def workbook_rows(path: Path, origin: str, sheet: str | None, known: Collection[str]) -> list[UserRow]:
    """Return the rows of the named sheet, or of the only one that holds data."""
    sheets = {found.title: found for found in _open_workbook(path, origin).worksheets}
    if sheet is not None:
        if sheet not in sheets:
            raise unknown_name(f"sheet of {origin}", sheet, sheets)
        return _grid_rows(_sheet_lines(sheets[sheet], origin), known)
    readable, likely, problems = {}, [], []
    for title, found in sheets.items():
        lines = _sheet_lines(found, origin) if found.sheet_state == "visible" else []
        names_columns = any(_known_count(cells, known) > 1 for _, cells in lines[:_SAMPLE_LINES])
        try:
            if rows := _grid_rows(lines, known):
                readable[title] = rows
        except ChronotuneError as error:
            if names_columns:
                raise
            problems.append(error)  # a cover page need not be a table
        if names_columns and title in readable:
            likely.append(title)
    likely = likely or list(readable)
    if len(likely) > 1:
        raise ChronotuneError(f"{origin} has data on the sheets {', '.join(likely)}. Set `sheet` to one.")
    if not likely and problems:
        raise problems[0]
    return readable[likely[0]] if likely else []


def _grid_rows(lines: Iterable[Line], known: Collection[str]) -> list[UserRow]:
    """Return the rows under the header, which may have a title or notes above it."""
    filled = (line for line in lines if not all(map(is_blank, line[1])))
    sample = list(islice(filled, _SAMPLE_LINES))
    if not sample:
        return []
    at = _header_index([cells for _, cells in sample], known)
    header_place, header = sample[at]
    names = _names(header)
    _check_header(header_place, names, known)
    if at and sum(not is_blank(cell) for cell in sample[at - 1][1]) >= len(names):
        logger.warning(f"{header_place}: this is taken as the header, and the lines above it are left out")
    rows = []
    for where, cells in chain(sample[at + 1 :], filled):
        if list(cells) == list(header):  # exports that were joined end to end
            continue
        if not all(map(is_blank, cells[len(names) :])):
            raise ChronotuneError(
                f"{where}: {len(cells)} cells under a header of {len(names)}. "
                "A cell that holds the separator needs double quotes around it."
            )
        rows.append(UserRow(where, dict(zip_longest(names, cells[: len(names)])), from_grid=True))
    return rows


def _lines(text: str, origin: str, separator: str, quoted: bool = True) -> Iterator[Line]:
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    lines, number, width = text.split("\n"), 1, 0
    try:
        for cells in reader:
            # A stray quotation mark joins whole rows, up to the next such mark, into one cell.
            raw = [(at, line) for at, line in enumerate(lines[number - 1 : reader.line_num], number) if line]
            are_rows = width > 1 and all(line.count(separator) == width - 1 for _, line in raw)
            if are_rows and separator == "\t" and (len(raw) > 1 or len(cells) < width):
                yield from ((f"{origin}, line {at}", line.split(separator)) for at, line in raw)
            else:
                if are_rows and len(raw) > 1:
                    logger.warning(
                        f"{origin}, line {number}: a quoted cell runs over lines that look like rows"
                    )
                yield f"{origin}, line {number}", cells
            number, width = reader.line_num + 1, max(width, len(cells))
    except csv.Error as error:
        advice = "" if "limit" in str(error) else ' Close every quoted cell, and write " inside one as "".'
        raise ChronotuneError(f"{origin}, line {number}: {error}.{advice}") from None


def _fit(text: str, separator: str, known: Collection[str]) -> tuple[int, int]:
    """Score a separator by the known names that it reveals, then by lines of equal width."""
    sample: list[Sequence[Any]] = []
    with suppress(csv.Error):
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        sample.extend(islice(filter(None, reader), _SAMPLE_LINES))
    if not sample:
        return 0, 0
    header = sample[_header_index(sample, known)]
    alike = sum(len(cells) == len(header) for cells in sample) if len(header) > 1 else 0
    return _known_count(header, known), alike


def _header_index(sample: Sequence[Sequence[Any]], known: Collection[str]) -> int:
    counts = [_known_count(cells, known) for cells in sample]
    widths = [sum(not is_blank(cell) for cell in cells) for cells in sample]
    usual_width = Counter(widths).most_common(1)[0][0]
    first_full = next(index for index, width in enumerate(widths) if width >= usual_width)
    # A lone known name further down is more likely a value, such as the answer "A".
    best = counts.index(max(counts))
    return best if counts[best] > 1 or (counts[best] and best <= first_full) else first_full


def _known_count(cells: Sequence[Any], known: Collection[str]) -> int:
    names = {column_name(cell) for cell in cells if isinstance(cell, str) and len(cell) < 100}
    return sum(name in known for name in names)


def _names(header: Sequence[Any]) -> list[str]:
    names = ["" if is_blank(cell) else column_name(str(cell)) for cell in header]
    while len(names) > 1 and not names[-1]:
        names.pop()
    return [name or f"column_{number}" for number, name in enumerate(names, 1)]


def _check_header(where: str, names: Sequence[str], known: Collection[str]) -> None:
    holds_sentence = any(name.count("_") >= _LONGEST_HEADER_WORDS for name in names)
    if holds_sentence and not any(name in known for name in names):
        raise ChronotuneError(f"{where}: this looks like data. Add a header line that names the columns.")
    name, count = Counter(names).most_common(1)[0]
    if count > 1:
        raise ChronotuneError(f"{where}: {count} columns are called '{name}'. Rename all but one.")


def _open_workbook(path: Path, origin: str) -> Any:
    """With defusedxml installed, openpyxl refuses XML entities."""
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            if "xl/workbook.xml" not in archive.namelist():
                raise ChronotuneError(f"{origin} is a zip archive and not an xlsx workbook. Unpack it.")
            if sum(member.file_size for member in archive.infolist()) > MAX_WORKBOOK_BYTES:
                raise ChronotuneError(
                    f"{origin} unpacks to over {MAX_WORKBOOK_BYTES:,} bytes; save it as CSV"
                )
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):  # about styles
            return openpyxl.load_workbook(file, data_only=True, keep_links=False)
    except ChronotuneError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML parsers raise
        raise ChronotuneError(f"{origin} is not a readable workbook: {error.__cause__ or error}") from None


def _sheet_lines(sheet: Any, origin: str) -> list[Line]:
    place = f"{origin}, sheet '{sheet.title}'"
    filled: dict[int, dict[int, Any]] = defaultdict(dict)
    # `iter_rows` would make every cell up to the last one that is styled, of which there may be millions.
    for (row, column), cell in sheet._cells.items():
        if cell.value is not None:
            filled[row][column] = shown_cell(cell.value, cell.number_format)
    for area in sheet.merged_cells.ranges:  # a story merged down beside its questions belongs to each
        if (value := filled.get(area.min_row, {}).get(area.min_col)) is not None:
            for row in range(area.min_row, area.max_row + 1):
                filled[row][area.min_col] = value
    columns = range(1, max(map(max, filled.values()), default=0) + 1)
    if len(filled) * len(columns) > MAX_SHEET_CELLS:
        raise ChronotuneError(f"{place} spans over {MAX_SHEET_CELLS:,} cells; save it as CSV")
    return [(f"{place}, row {row}", [filled[row].get(at) for at in columns]) for row in sorted(filled)]
