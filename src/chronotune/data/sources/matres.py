"""MATRES: which of two events in a TimeML article starts first."""

from collections import defaultdict
from pathlib import Path

from chronotune.data.downloads import fetch
from chronotune.data.source import UNSTATED, source
from chronotune.data.sources.timeml import NewsOptions, article_family
from chronotune.data.sources.timeml.articles import Article, timeml_articles
from chronotune.errors import ChronotuneError
from chronotune.records import Family, Split

_FILES = {"train": ("timebank", "aquaint"), "validation": ("platinum",), "test": ()}
_RELATIONS = ("BEFORE", "AFTER", "EQUAL", "VAGUE")


Orders = list[tuple[Article, list[tuple[str, str]]]]


def matres_orders(split: Split) -> Orders:
    """Return the annotated articles of a split."""
    orders = []
    for name in _FILES[split]:
        orders += read_matres(fetch(f"qiangning/MATRES/{name}.txt"), timeml_articles(split))
    return orders


def read_matres(path: Path, articles: tuple[Article, ...]) -> Orders:
    """Return each article with its (earlier, later) events. Equal and vague pairs have no order."""
    by_name = {article.name: article for article in articles}
    orders = defaultdict(list)
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        fields = line.split("\t")
        if len(fields) != 6 or fields[5] not in _RELATIONS:
            raise ChronotuneError(
                f"{path}, line {number}: expected an article, two verbs, two ids and a relation"
            )
        name, verb, other_verb, one, other, relation = fields
        if name not in by_name:
            raise ChronotuneError(f"{path}, line {number}: there is no TimeML article {name}")
        article, pair = by_name[name], (f"ei{one}", f"ei{other}")
        # A row whose ids do not lead to its verbs cannot be trusted to be about those events.
        found = [article.words_at(article.events[event]) for event in pair if event in article.events]
        if relation in ("BEFORE", "AFTER") and found == [verb, other_verb]:
            orders[name].append(pair if relation == "BEFORE" else pair[::-1])
    return [(by_name[name], pairs) for name, pairs in orders.items()]


@source("matres", options=NewsOptions, credit="Ning et al. 2018", licence=UNSTATED)
def matres_families(split: Split, seed: int, options: NewsOptions) -> list[Family]:
    """Which of two events in a news article starts first."""
    families = (
        article_family("matres", article, dict.fromkeys(pairs, ()), seed, options)
        for article, pairs in matres_orders(split)
    )
    return [family for family in families if family.records]
