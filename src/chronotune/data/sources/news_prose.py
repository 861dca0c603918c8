"""Paragraphs of news to continue. On short answers alone, a model gets much worse at ordinary text."""

from collections.abc import Iterator

from chronotune.data.source import UNSTATED, source
from chronotune.data.sources.timeml import CREDIT
from chronotune.data.sources.timeml.articles import timeml_articles
from chronotune.data.words import sentences
from chronotune.records import Conversation, Family, Message, Split

SOURCE = "news_prose"
_WORDS = 70
_OPENING_WORDS = 4


@source(SOURCE, credit=CREDIT, licence=UNSTATED)
def prose_families(split: Split) -> list[Family]:
    """Paragraphs of news to continue, as replay against forgetting.

    Each paragraph is a family, to spread them over the steps. Decontamination sees its whole article.
    """
    families = []
    for article in timeml_articles(split):
        for number, paragraph in enumerate(_paragraphs(article.text)):
            name = f"{SOURCE}/{article.name}/{number}"
            opening, rest = " ".join(paragraph[:_OPENING_WORDS]), " ".join(paragraph[_OPENING_WORDS:])
            request = Message(role="user", content=f"Continue this text: {opening}")
            families.append(Family(name, SOURCE, (Conversation(name, (request,), rest),), (article.text,)))
    return families


def _paragraphs(text: str) -> Iterator[list[str]]:
    """Yield the words of runs of whole sentences, after the line that dates the article."""
    paragraph: list[str] = []
    for sentence in sentences(text)[1:]:
        paragraph += sentence.split()
        if len(paragraph) >= _WORDS:
            yield paragraph
            paragraph = []
