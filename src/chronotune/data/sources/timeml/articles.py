"""TimeML articles: TimeBank and AQUAINT for training, and TempEval-3's platinum set for validation."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import permutations, product
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from chronotune.data.downloads import fetch_all
from chronotune.data.words import sentences
from chronotune.errors import ChronotuneError
from chronotune.records import Split

_FOLDER = "qiangning/StructTempRel-EMNLP17/data/TempEval3"
_PATTERNS = {"train": f"{_FOLDER}/Training/*.tml", "validation": f"{_FOLDER}/Evaluation/*.tml"}


class Span(NamedTuple):
    start: int
    end: int
    value: str
    """An event's tense, or a date's normalised value."""


@dataclass(frozen=True)
class Article:
    name: str
    text: str
    """It opens with a line that gives the date of writing, if the file has one."""
    events: dict[str, Span]
    """By instance id (`eiid`)."""
    dates: dict[str, Span]
    links: tuple[tuple[str, str, str], ...]
    """Each TLINK as (source, relation, target)."""

    def words_at(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def sentence_around(self, span: Span) -> tuple[int, int]:
        return self._sentences[bisect_right(self._sentences, span.start, key=lambda bounds: bounds[0]) - 1]

    @cached_property
    def _sentences(self) -> list[tuple[int, int]]:
        bounds, end = [], 0
        for sentence in sentences(self.text):
            start = self.text.index(sentence, end)
            end = start + len(sentence)
            bounds.append((start, end))
        return bounds


@cache
def timeml_articles(split: Split) -> tuple[Article, ...]:
    """Return a split's articles. There are no test articles."""
    return tuple(map(read_timeml, fetch_all(_PATTERNS[split]))) if split in _PATTERNS else ()


def read_timeml(path: Path) -> Article:
    """Return the text, events, dates and links of a `.tml` file."""
    try:
        root = ElementTree.parse(path).getroot()
    except DefusedXmlException:
        raise ChronotuneError(f"{path} declares XML entities, which are never expanded") from None
    except (OSError, ParseError) as error:
        raise ChronotuneError(f"cannot read {path} as XML: {error}") from None
    body = root.find("TEXT")
    if body is None:
        raise ChronotuneError(f"{path} is not TimeML: it has no <TEXT>")

    text, dates, spans = "", {}, {}
    if (written := root.find("DCT/TIMEX3")) is not None:
        day = written.get("value", "")[:10]
        text = f"Today is {day}.\n\n"
        dates[written.get("tid", "")] = Span(0, len("Today"), day)
    text = _extended(text, body.text)
    for element in body:
        inner = " ".join("".join(element.itertext()).split())
        span = Span(len(text), len(text) + len(inner), element.get("value", "").partition("T")[0])
        if element.tag == "EVENT":
            spans[element.get("eid", "")] = span
        elif element.tag == "TIMEX3" and element.get("type") in ("DATE", "TIME"):
            dates[element.get("tid", "")] = span
        text = _extended(text + inner, element.tail)

    events = {}
    for instance in root.iter("MAKEINSTANCE"):
        if event := spans.get(instance.get("eventID", "")):
            events[instance.get("eiid", "")] = event._replace(value=instance.get("tense", ""))
    links = (link for link in map(_link, root.iter("TLINK")) if {link[0], link[2]} <= {*events, *dates})
    return Article(path.stem, text.rstrip(), events, dates, tuple(links))


def _extended(text: str, more: str | None) -> str:
    """Keep paragraph breaks, and make any other run of white space one space."""
    more = re.sub(r"\s+", lambda gap: "\n\n" if gap[0].count("\n") > 1 else " ", more or "")
    return text + (more.lstrip() if text[-1:] in ("", " ", "\n") else more)


def _link(element: Element) -> tuple[str, str, str]:
    source = element.get("eventInstanceID") or element.get("timeID", "")
    target = element.get("relatedToEventInstance") or element.get("relatedToTime", "")
    return source, element.get("relType", ""), target


# Each (earlier, later) pair, with the events and dates through which its order was inferred.
Precedence = dict[tuple[str, str], tuple[str, ...]]

_CALENDAR = re.compile(r"\d{4}(-\d\d){0,2}")


def annotated_order(article: Article) -> Precedence:
    """Return the BEFORE and AFTER links. Overlapping, simultaneous and vague events have no order."""
    order: Precedence = {}
    for source, relation, target in article.links:
        if relation in ("BEFORE", "IBEFORE"):
            order[source, target] = ()
        elif relation in ("AFTER", "IAFTER"):
            order[target, source] = ()
    return _consistent(order)


def inferred_order(article: Article) -> Precedence:
    """Return the links, the calendar order of events that lie within dates, and one step of transitivity.

    Longer inferences would multiply the annotation's errors.
    """
    within = [(name, name) for name in article.dates]
    for source, relation, target in article.links:
        if relation in ("IS_INCLUDED", "INCLUDES"):
            within.append((source, target) if relation == "IS_INCLUDED" else (target, source))
    values = {name: date.value for name, date in article.dates.items() if _CALENDAR.fullmatch(date.value)}
    dated = [(name, date) for name, date in within if date in values]
    by_calendar: Precedence = {}
    for (one, date), (other, other_date) in permutations(dated, 2):
        precision = min(len(values[date]), len(values[other_date]))
        if values[date][:precision] < values[other_date][:precision]:
            by_calendar[one, other] = (date, other_date)
    order = _consistent(by_calendar | _with_transitive(annotated_order(article)))
    # An annotator's word that two things overlap outweighs an inference that they do not.
    overlapping = set()
    for source, relation, target in article.links:
        if not relation.endswith(("BEFORE", "AFTER")):
            overlapping.add(frozenset((source, target)))
    return {pair: via for pair, via in order.items() if frozenset(pair) not in overlapping}


def _with_transitive(order: Precedence) -> Precedence:
    steps: Precedence = {}
    for (first, middle), (also_middle, last) in product(order, repeat=2):
        if middle == also_middle:
            steps[first, last] = (middle,)
    return _consistent(steps | order)


def _consistent(order: Precedence) -> Precedence:
    return {(earlier, later): via for (earlier, later), via in order.items() if (later, earlier) not in order}
