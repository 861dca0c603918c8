"""Read any supported file or Hub data set as a table. Content decides the format, since names mislead."""

import gzip
import json
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from chronotune.config.user_files import UserFile
from chronotune.data.user_files.columns import known_names
from chronotune.data.user_files.rows import UserRow, UserTable, column_name, named_row, table_of
from chronotune.data.user_files.spreadsheets import delimited_rows, workbook_rows
from chronotune.errors import ChronotuneError, nearest, unknown_name
from chronotune.runtime.text import check_size, decode

_REFUSED: dict[bytes | tuple[bytes, ...], str] = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel file. Save it as xlsx or CSV",
    (
        b"\x80\x02",
        b"\x80\x03",
        b"\x80\x04",
        b"\x80\x05",
    ): "a pickle, which could run code. Save it as Parquet",
    b"version https://git-lfs": "a Git LFS pointer. Run `git lfs pull`",
}
_FILE_ENDING = re.compile(r"\.(csv|tsv|tab|txt|jsonl?|ndjson|parquet|xls[xm]?|gz)$", re.IGNORECASE)
_SPACE = re.compile(r"\s*")
_WRAPPERS = ("data", "rows", "records", "items", "examples")
PLAIN_TEXT = (".txt", ".text", ".md")


def read_table(source: str | Path | UserFile, lines_as: str | None = None) -> UserTable:
    """Return the rows of a file or Hub data set.

    Args:
        source: A path, a Hub name, or either with its settings.
        lines_as: Read a .txt file that has no header as this one column, a row for each line.

    Returns:
        The rows that are not blank, with column names in lower case.

    Example:
        >>> [row.text("question") for row in read_table("pairs.csv").rows]
    """
    file = source if isinstance(source, UserFile) else UserFile(path=str(source))
    if is_hub_name(file.path):
        return table_of(file.path, _hub_rows(file))
    try:
        return table_of(file.path, _file_rows(local_path(file), file, lines_as))
    except (OSError, EOFError, zlib.error) as error:
        raise ChronotuneError(f"cannot read {file.path}: {error}") from None
    except MemoryError:
        raise ChronotuneError(f"{file.path} does not fit in memory. Split it.") from None


def is_hub_name(path: str) -> bool:
    """Return whether this is `owner/name`, and not a mistyped path."""
    if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", path) or _FILE_ENDING.search(path):
        return False
    return not Path(path).exists()


def local_path(file: UserFile) -> Path:
    """Return the path of a file that exists and is not too large to read."""
    path = Path(file.path).expanduser()
    if path.is_dir():
        raise ChronotuneError(f"{file.path} is a folder. Name a file in it.")
    if not path.exists():
        closest = nearest(path.name, (sibling.name for sibling in path.parent.glob(f"*{path.suffix}")))
        hint = f"; did you mean {path.with_name(closest)}?" if closest else ""
        raise ChronotuneError(f"there is no file {file.path}{hint}")
    check_size(path.stat().st_size, file.path)
    return path


def _file_rows(path: Path, file: UserFile, lines_as: str | None) -> list[UserRow]:
    known = known_names(file.columns)
    if file.hub_split or file.hub_config or file.hub_revision:
        raise ChronotuneError(f"{file.path} is a file, so the hub_ settings do not apply to it")
    with path.open("rb") as stream:
        start = stream.read(32)
    for mark, what in _REFUSED.items():
        if start.startswith(mark):
            raise ChronotuneError(f"{file.path} is {what}.")
    if start.startswith(b"PK\x03\x04"):
        return workbook_rows(path, file.path, file.sheet, known)
    if file.sheet is not None:
        raise ChronotuneError(f"{file.path} is not a workbook, so it has no sheet '{file.sheet}'")
    if start.startswith(b"PAR1"):
        return _parquet_rows(path, file.path)
    text = decode(_content(path, file.path, zipped=start.startswith(b"\x1f\x8b")), file.path, file.encoding)
    if text.startswith("```") and text.rstrip().endswith("\n```"):  # pasted from a chat; line numbers hold
        text = text[text.index("\n") :].rstrip().removesuffix("```")
    suffixes = {suffix.lower() for suffix in path.suffixes[-2:]}
    if suffixes & {".json", ".jsonl", ".ndjson"} or re.match(r'\s*(\[\s*)?\{\s*"', text):
        return _json_rows(text, file.path)
    if lines_as and not suffixes.isdisjoint(PLAIN_TEXT):
        lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
        header = [column_name(cell) for cell in lines[0][1].split("\t")] if lines else []
        has_header = not known.isdisjoint(header)
        if not has_header or len(header) == 1:
            lines = lines[1:] if has_header else lines
            return [UserRow(f"{file.path}, line {number}", {lines_as: line}) for number, line in lines]
    return delimited_rows(text, file.path, known)


def _content(path: Path, origin: str, zipped: bool) -> bytes:
    if not zipped:
        return path.read_bytes()
    with gzip.open(path) as stream:
        while stream.read(1 << 24):  # measured first, so that no memory goes to a file that is too large
            check_size(stream.tell(), origin)
        stream.seek(0)
        return stream.read()


def _parquet_rows(path: Path, origin: str) -> list[UserRow]:
    from pyarrow import ArrowException, parquet

    rows: list[UserRow] = []
    size = 0
    try:
        with parquet.ParquetFile(path) as file:
            groups = map(file.metadata.row_group, range(file.num_row_groups))
            check_size(sum(group.total_byte_size for group in groups), origin)
            for batch in file.iter_batches(batch_size=256):
                size += batch.nbytes
                check_size(size, origin)
                for values in batch.to_pylist():
                    rows.append(named_row(f"{origin}, row {len(rows) + 1}", values))
    except ArrowException as error:
        raise ChronotuneError(f"{origin} is not a readable Parquet file: {error}") from None
    return rows


def _json_rows(text: str, origin: str) -> list[UserRow]:
    values = list(_json_values(text, origin))
    document = values[0][1] if len(values) == 1 else None
    if isinstance(document, list):
        items = [item for item in document if isinstance(item, dict)]
        if any("role" in item for item in items) and any("call_id" in item for item in items):
            return [named_row(f"{origin}, line 1", document)]  # one chat, in the Responses API's items
        return [named_row(f"{origin}, item {number}", item) for number, item in enumerate(document, 1)]
    if document and isinstance(document, dict):
        _refuse_wrapped_rows(document, origin)
    return [named_row(f"{origin}, line {line}", value) for line, value in values]


def _json_values(text: str, origin: str) -> Iterator[tuple[int, Any]]:
    """Yield each top-level value with the line that it starts on."""
    # Decimals stay as written: the option 1.50 must not become 1.5.
    decoder = json.JSONDecoder(parse_float=str, object_pairs_hook=_without_repeats, strict=False)
    start, end, line = 0, 0, 1
    while (space := _SPACE.match(text, end)) and space.end() < len(text):
        line += text.count("\n", start, space.end())
        start = space.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            # A line of JSON Lines that was cut short is only noticed on the next.
            at = line if text[start] == "{" and text[start + 1 : start + 2] == '"' else error.lineno
            raise ChronotuneError(f"{origin}, line {at}: not JSON ({error.msg})") from None
        except RecursionError:
            raise ChronotuneError(f"{origin}, line {line}: nested too deeply") from None
        except ValueError as error:
            raise ChronotuneError(f"{origin}, from line {line}: {error}") from None
        yield line, value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        if values.setdefault(key, value) != value:
            raise ValueError(f"'{key}' is given twice in one object, with different values")
    return values


def _refuse_wrapped_rows(document: dict[str, Any], origin: str) -> None:
    """Refuse an object around the rows, which would otherwise be read as one row itself."""
    holds_list = any(isinstance(document.get(key), list) for key in _WRAPPERS) and "messages" not in document
    is_one_chat = not document.keys().isdisjoint(("chat", "input", "request"))
    if holds_list or (all(isinstance(value, dict) for value in document.values()) and not is_one_chat):
        raise ChronotuneError(
            f"{origin} holds its rows inside one JSON object. Save them as a list or as JSON Lines; "
            'in pandas, that is to_json(orient="records").'
        )


def _hub_rows(file: UserFile) -> list[UserRow]:
    from datasets import ClassLabel

    splits = _load_from_hub(file)
    if not file.hub_split and len(splits) != 1:
        # Guessing would risk training on a test split, or evaluating on a training one.
        raise ChronotuneError(f"{file.path} has the splits {', '.join(splits)}. Set `hub_split` to one.")
    split = file.hub_split or next(iter(splits))
    if split not in splits:
        raise unknown_name(f"split of {file.path}", split, splits)
    dataset = splits[split]
    labels = {name: kind.names for name, kind in dataset.features.items() if isinstance(kind, ClassLabel)}
    rows = []
    for number, values in enumerate(dataset.to_list(), 1):
        for name, names in labels.items():
            index = values[name]
            values[name] = None if index is None or index < 0 else names[index]
        rows.append(named_row(f"{file.path}, {split} row {number}", values))
    return rows


def _load_from_hub(file: UserFile) -> Any:
    import datasets

    place = {"path": file.path, "name": file.hub_config, "revision": file.hub_revision}
    try:
        is_csv = datasets.load_dataset_builder(**place).name == "csv"
        # pandas would take the options "None" and "NA" for missing values.
        return datasets.load_dataset(**place, **({"na_filter": False} if is_csv else {}))
    except Exception as error:  # datasets, the Hub client and their HTTP library share no base class
        raise ChronotuneError(
            f"there is no file {file.path}, and it could not be loaded from the Hub: {error}"
        ) from None
