"""TRAM (Wang and Zhao 2023) as it is published: a zip of CSV files for each task, or a set on the Hub."""

import re
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from string import ascii_uppercase
from typing import Annotated, Literal, NamedTuple
from zipfile import BadZipFile, ZipFile

from pydantic import AfterValidator, Field

from chronotune.data.sources.published_csv import read_csv
from chronotune.errors import ChronotuneError, did_you_mean
from chronotune.records import MultipleChoice

_CATEGORIES = {
    "ambiguity_resolution": "interpretation shift_calendar shift_lt shift_mt shift_st",
    "arithmetic": "application date_computation hour_adjustment_12h hour_adjustment_24h month_shift "
    "time_computation time_zone_conversion week_identification year_shift",
    "causality": "cause effect",
    "duration": "analogy_inference commonsense computation direct_comparison facts multi_step_comparison "
    "reading_comprehension",
    "frequency": "application commonsense comparison computation facts reading_comprehension",
    "nli": "",
    "ordering": "commonsense facts",
    "relation": "",
    "storytelling": "",
    "typical_time": "commonsense comparison facts reading_comprehension",
}

TASK_OF = {
    subtask: task
    for task, categories in _CATEGORIES.items()
    for subtask in [f"{task}_{category}" for category in categories.split()] or [task]
}


def canonical(name: str) -> str:
    """Return one spelling for the categories of the CSV files and the subtask names of the Hub set."""
    return re.sub(r"[^a-z0-9*?]+", "_", name.lower()).strip("_").replace("comparsion", "comparison")


def select_subtasks(patterns: Iterable[str]) -> list[str]:
    """Return the subtasks that match any of these subtask names, task names or wildcards."""
    selected = set()
    for pattern in map(canonical, patterns):
        matches = {name for name, task in TASK_OF.items() if fnmatchcase(name, pattern) or task == pattern}
        if not matches:
            raise ValueError(f"no TRAM subtask matches '{pattern}'{did_you_mean(pattern, TASK_OF)}")
        selected |= matches
    return sorted(selected)


def _checked(patterns: tuple[str, ...]) -> tuple[str, ...]:
    select_subtasks(patterns)
    return patterns


Subtasks = Annotated[tuple[str, ...], Field(min_length=1), AfterValidator(_checked)]
"""A recipe's choice of subtasks: their names, their tasks' names, or wildcards such as `arithmetic_*`."""

MAX_UNPACKED_BYTES = 2**30

Part = Literal["main", "shots", "mirrored"]

_HUB_OPTION = re.compile(r"(?:^|\s)\(?([A-H])[.):]\s")


class TramRow(NamedTuple):
    record: MultipleChoice
    part: Part
    short_answer: str = ""
    """The answer in the task's short-answer file, if it has one."""


def read_tram_zip(path: Path, task: str) -> list[TramRow]:
    tables = dict(_tables(path))
    rows = []
    for name, table in tables.items():
        if name.endswith("_saq"):
            continue
        part: Part = "shots" if "shots" in name else "mirrored" if "mirrored" in name else "main"
        short = {row["Question"]: row["Answer"] for row in tables.get(name.replace("_mcq", "") + "_saq", [])}
        for index, row in enumerate(table):
            record = _record(row, task, f"tram/{task}/{part}/{index:06d}", f"{path}, {name}, row {index + 1}")
            rows.append(TramRow(record, part, short.get(row["Question"], "")))
    return rows


def read_tram_hub(rows: Iterable[Mapping[str, str]], origin: str) -> list[TramRow]:
    """Read rows with an Alpaca prompt in `input`, a letter in `answer` and the subtask in `task`."""
    read = []
    for index, row in enumerate(rows):
        where = f"{origin}, row {index + 1}"
        if not all(row.get(column) for column in ("input", "answer", "task")):
            raise ChronotuneError(f"{where}: TRAM's Hub form needs the columns input, answer and task")
        block = row["input"].rpartition("### Instruction:")[2].partition("### Response")[0]
        question, options = _split_options(block.replace("### Input:", " "))
        subtask = _known(canonical(row["task"]), where)
        answer = _answer_index(row["answer"], options, where)
        record = MultipleChoice(f"tram/hub/{index:06d}", question, options, answer, subtask=subtask)
        read.append(TramRow(record, "main"))
    return read


def _tables(path: Path) -> Iterator[tuple[str, list[dict[str, str]]]]:
    try:
        with ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ChronotuneError(f"{path} unpacks to more than {MAX_UNPACKED_BYTES:,} bytes")
            for name in sorted(archive.namelist()):
                if name.endswith(".csv") and not name.startswith("__MACOSX"):
                    rows = read_csv(archive.read(name), f"{path}, {name}", ("Question", "Answer"))
                    yield PurePosixPath(name).stem, rows
    except BadZipFile as error:
        raise ChronotuneError(f"{path} is not a whole zip file: {error}") from None


def _record(row: dict[str, str], task: str, record_id: str, where: str) -> MultipleChoice:
    options = tuple(text for column, text in row.items() if column.startswith("Option "))
    subtask = task if task in TASK_OF else _known(canonical(f"{task} {row.get('Category', '')}"), where)
    if "Hypothesis" in row:
        context = f"Premise: {row.get('Premise', '')}\nHypothesis: {row['Hypothesis']}"
    else:
        context = row.get("Premise") or row.get("Story", "")
    answer = _answer_index(row["Answer"], options, where)
    return MultipleChoice(record_id, row["Question"], options, answer, context, subtask)


def _known(subtask: str, where: str) -> str:
    if subtask not in TASK_OF:
        raise ChronotuneError(f"{where}: '{subtask}' is not a TRAM subtask")
    return subtask


def _answer_index(answer: str, options: tuple[str, ...], where: str) -> int:
    letters = list(ascii_uppercase[: len(options)])
    if answer.strip() not in letters:
        raise ChronotuneError(
            f"{where}: the answer '{answer}' is not the letter of one of {len(options)} options"
        )
    return letters.index(answer.strip())


def _split_options(block: str) -> tuple[str, tuple[str, ...]]:
    """Options are the last run of A, B, C...; an earlier "A. " is an initial in the question."""
    run: list[re.Match[str]] = []
    best = run
    for marker in _HUB_OPTION.finditer(block):
        if marker[1] == "A":
            run = [marker]
        elif marker[1] == ascii_uppercase[len(run)]:
            best = run = [*run, marker]
    if not best:
        return block.strip(), ()
    ends = [marker.start() for marker in best[1:]] + [len(block)]
    options = tuple(block[marker.end() : end].strip() for marker, end in zip(best, ends, strict=True))
    return re.sub(r"\s*(?:Options|(?:Answer )?Choices):$", "", block[: best[0].start()].strip()), options
