"""TDG (Yao et al. 2020): Wikinews articles whose events crowd workers linked to each other and to dates."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from chronotune.data.downloads import fetch
from chronotune.data.events.clauses import detokenised, verb_base
from chronotune.data.flipped_pairs import transitive_closure
from chronotune.data.source import UNSTATED, source
from chronotune.data.sources.timeml import NewsOptions, article_family
from chronotune.data.sources.timeml.articles import Article, Precedence, Span, annotated_order, inferred_order
from chronotune.errors import ChronotuneError
from chronotune.records import Family, Split

_FILES = {"train": ("train", "test"), "validation": ("dev",), "test": ()}
_DOCUMENT = re.compile(r'<doc id="(\d+)".*?<paragraph:([\d_]*)>:SNT_LIST\n(.*?)\nEDGE_LIST\n?(.*)', re.DOTALL)
_EDGE = re.compile(r"(\d+_\d+_\d+)\t(Event|Timex)\t(-?\d+_-?\d+_-?\d+)\t(\S+)")
_RELATIONS = {"before": "BEFORE", "after": "AFTER", "overlap": "SIMULTANEOUS", "included": "IS_INCLUDED"}
_DATELINE = "Today is "


class TdgOptions(NewsOptions):
    balanced: bool = True
    """Balance text order over all the articles. Few have enough pairs to be balanced alone."""


@source("tdg", options=TdgOptions, credit="Yao et al. 2020, on Wikinews articles", licence=UNSTATED)
def tdg_families(split: Split, seed: int, options: NewsOptions) -> list[Family]:
    """Before/after questions on 500 Wikinews articles, from crowdsourced temporal dependency graphs."""
    folder = "Jryao/temporal_dependency_graphs_crowdsourcing/tdg_data"
    families = []
    for name in _FILES[split]:
        for article in read_tdg(fetch(f"{folder}/{name}.txt")):
            families.append(
                article_family("tdg", article, closed_order(article), seed, options, with_surplus=True)
            )
    return [family for family in families if family.records]


def closed_order(article: Article) -> Precedence:
    """Return all that follows from the links. Each event has one parent, so few links cross sentences."""
    overlapping = [{child, parent} for child, link, parent in article.links if link == "SIMULTANEOUS"]
    pairs = [pair for pair in transitive_closure(annotated_order(article)) if set(pair) not in overlapping]
    nearby = inferred_order(article)
    return {pair: nearby.get(pair, ()) for pair in pairs}


def read_tdg(path: Path) -> Iterator[Article]:
    """Yield each article with its text detokenised. Its first line is the date of writing."""
    for number, block in enumerate(path.read_text(encoding="utf-8").split("filename:")[1:], 1):
        document = _DOCUMENT.match(block)
        edges = [_EDGE.fullmatch(line) for line in document[4].strip().splitlines()] if document else []
        if not document or not all(edges):
            raise ChronotuneError(
                f"{path}, article {number}: expected its sentences, EDGE_LIST and its edges"
            )
        yield _article(document, [edge.groups() for edge in edges if edge])


def _article(document: re.Match[str], edges: Sequence[tuple[str, ...]]) -> Article:
    lines = [line.split() for line in document[3].split("\n")]
    opens_paragraph = {1, *map(int, filter(None, document[2].split("_")))}
    text, starts = _DATELINE, []
    for number, tokens in enumerate(lines):
        if number:
            text += "\n\n" if number in opens_paragraph else " "
        starts.append(len(text))
        text += _written(tokens) + ("" if number else ".")

    events, dates = {}, {}
    for name, kind, _, _ in edges:
        line, first, last = map(int, name.split("_"))
        phrase = _written(lines[line][first : last + 1])
        end = starts[line] + len(_written(lines[line][: last + 1]))
        if not line:
            dates[name] = Span(0, len("Today"), phrase)
        elif kind == "Timex":
            dates[name] = Span(end - len(phrase), end, phrase)
        else:
            events[name] = Span(end - len(phrase), end, "PAST" if verb_base(phrase, "VBD") else "")
    links = []
    for child, _, parent, relation in edges:
        if relation in _RELATIONS and (parent in events or parent in dates):
            links.append((child, _RELATIONS[relation], parent))
    return Article(document[1], text, events, dates, tuple(links))


def _written(tokens: Sequence[str]) -> str:
    return detokenised(" ".join(token for token in tokens if token != "<BR>"))
