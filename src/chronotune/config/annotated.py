"""Options of the sources that are made from annotated articles and stories."""

from typing import Literal

from pydantic import Field, PositiveInt

from chronotune.config.section import Section


class NewsOptions(Section):
    """For `timeml` and `matres`."""

    context: Literal["article", "sentences"] = "article"
    """The whole article, or only the sentences that hold the events asked about."""
    pairs: int = Field(12, ge=2)
    """The most pairs asked about in an article. Each gives four questions."""


class StoryOptions(Section):
    """For `tracie`, `caters_brat` and `everyday_stories`."""

    chains: PositiveInt = 4
    """The most event chains cut from a story."""
