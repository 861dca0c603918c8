"""How many dates in news and in chats the resolver reads, and how many wrongly: python benchmarks/timex.py

Each of TimeML's articles is one message, sent on its date of writing. The rules are developed on TimeBank and
on the development chats, whose mistakes `--errors` lists. Some tense patterns were once fitted to AQUAINT
too, and none to the platinum articles or the held-out chats.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import yaml
from defusedxml import ElementTree

from chronotune.data.downloads import fetch_all
from chronotune.runtime.markdown import markdown_table
from chronotune.time_elapse.resolver.expressions import find_expressions
from chronotune.time_elapse.resolver.moments import Period

FOLDER = "qiangning/StructTempRel-EMNLP17/data/TempEval3"
ARTICLES = {
    "TimeBank": f"{FOLDER}/Training/TBAQ-cleaned/TimeBank/*.tml",
    "AQUAINT": f"{FOLDER}/Training/TBAQ-cleaned/AQUAINT/*.tml",
    "Platinum": f"{FOLDER}/Evaluation/*.tml",
}
CHATS = Path(__file__).with_name("chat_dates")
CALENDAR_VALUE = re.compile(r"\d{4}(?:-\d\d(?:-\d\d)?|-W\d\d?(?:-WE)?)?(?=T|$)")
"""A year, month, week or day. The others are durations, frequencies, seasons, quarters and "now"."""


Outcome = tuple[str, str]
"""What became of a reading or a date, and the words around it."""


class Timex(NamedTuple):
    start: int
    end: int
    values: list[str]
    """More than one where readers differ."""


def read(path: Path) -> tuple[str, datetime, list[Timex]]:
    """Return an article's text, its date and its annotations."""
    root = ElementTree.parse(path).getroot()
    written = datetime.fromisoformat(root.find("DCT/TIMEX3").get("value")[:10])
    body = root.find("TEXT")
    text, timexes = body.text or "", []
    for element in body:
        start, text = len(text), text + "".join(element.itertext())
        if element.tag == "TIMEX3":
            timexes.append(Timex(start, len(text), [element.get("value")]))
        text += element.tail or ""
    return re.sub(r"(?<!\n)\n(?!\n)", " ", text), written, timexes


def has_value(moment: Period, value: str) -> bool:
    """Return whether the moment is the annotated day, or lies in the annotated week, month or year."""
    if not (calendar := CALENDAR_VALUE.match(value)):
        return False
    if "W" in calendar[0]:
        year, week = map(int, re.findall(r"\d+", calendar[0]))
        return moment.when.isocalendar()[:2] == (year, week)
    return moment.when.isoformat().startswith(calendar[0])


def news_outcomes(pattern: str) -> Iterator[Outcome]:
    """Words with no annotated date may still name one, so a reading of them cannot be checked."""
    for path in fetch_all(pattern):
        yield from outcomes(*read(path), undated="unchecked")


def chat_outcomes(name: str) -> Iterator[Outcome]:
    """Every date is labelled here, so any other reading is wrong."""
    for message in yaml.safe_load((CHATS / f"{name}.yaml").read_bytes()):
        text, timexes = message["text"], []
        for words, values in message["times"].items():
            start = text.index(str(words))
            timexes.append(Timex(start, start + len(str(words)), [str(value) for value in values]))
        yield from outcomes(text, datetime.fromisoformat(str(message["said"])), timexes, undated="wrong")


def outcomes(text: str, written: datetime, timexes: list[Timex], undated: str) -> Iterator[Outcome]:
    """Yield what became of each reading and each labelled date. `undated` is that of a reading of no date."""
    unmatched = [timex for timex in timexes if any(map(CALENDAR_VALUE.match, timex.values))]
    for found in find_expressions(text, written):
        gold = next((one for one in unmatched if one.start < found.end and found.start < one.end), None)
        shown = f"{found.clause.before[-50:]}<{found.clause.inside}>{found.clause.after[:25]}"
        shown += f" = {found.moment.when:%F}, written {written:%a %F %R}"
        if gold is None:
            yield undated, shown
            continue
        unmatched.remove(gold)
        is_right = any(has_value(found.moment, value) for value in gold.values)
        yield "right" if is_right else "wrong value", f"{shown}, labelled {' or '.join(gold.values)}"
    for start, end, _ in unmatched:
        yield "missed", f"{text[max(0, start - 30) : start]}<{text[start:end]}>{text[end : end + 15]}"


def row(name: str, found: list[Outcome]) -> list[str]:
    counts = Counter(kind for kind, _ in found)
    dates = counts["right"] + counts["wrong value"] + counts["missed"]
    wrong = counts["wrong value"] + counts["wrong"]
    shares = [(counts["right"], dates), (wrong, counts["right"] + wrong)]
    cells = [f"{part} of {whole} ({100 * part / whole:.1f}%)" for part, whole in shares]
    return [name, *cells, str(counts["unchecked"])]


def main() -> None:
    if "--errors" in sys.argv:
        for kind, shown in sorted([*news_outcomes(ARTICLES["TimeBank"]), *chat_outcomes("development")]):
            if kind != "right":
                print(f"{kind}: {' '.join(shown.split())}")
        return
    rows = [row(name, list(news_outcomes(pattern))) for name, pattern in ARTICLES.items()]
    rows += [row(f"Chat, {name}", list(chat_outcomes(name))) for name in ("development", "held_out")]
    header = ["Texts", "Dates read rightly", "Readings wrong", "Readings with no annotated date"]
    print(markdown_table(header, rows, right=range(1, 4)))


if __name__ == "__main__":
    main()
