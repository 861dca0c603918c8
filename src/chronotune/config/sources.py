"""Every training source: its options, its reader and its credit. A new source is one entry in `SOURCES`."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field, PositiveFloat, PositiveInt, field_validator

from chronotune.config.annotated import NewsOptions, StoryOptions
from chronotune.config.section import Section
from chronotune.config.time_elapse import TimeElapseOptions
from chronotune.config.timelines import TimelineOptions
from chronotune.config.tram import select_subtasks
from chronotune.config.user_files import UserFile
from chronotune.records import Relation

Kind = Literal["order", "chain"]


class SourceConfig(Section):
    source: str | None = None
    """The source that this entry draws on, where the entry has a name of its own."""
    cap: PositiveInt | None = None
    """The most rows to take, in whole families."""
    weight: PositiveFloat | None = None
    """This source's share of the stage's `rows`."""
    rows_per_family: PositiveInt | None = None
    """Thin larger families to this many rows. Twins stay together."""


class CandidateSource(SourceConfig):
    balanced: bool = True
    """Drop the surplus of implausible candidates, so that "always no" scores at chance."""


class QuestionSource(SourceConfig):
    relations: tuple[Relation, ...] = Field(("before", "after"), min_length=1)
    paired: bool = True
    """False keeps one question on each pair of events, without its twins."""
    kinds: tuple[Kind, ...] = Field(("order", "chain"), min_length=1)
    """Before/after questions, event chains, or both, as far as the source has them."""
    balanced: bool = True
    """Drop the surplus of pairs that the text-order rule or "yes to after" gets right."""


class TimelineSource(QuestionSource, TimelineOptions):
    balanced: bool = False


class NewsSource(QuestionSource, NewsOptions):
    balanced: bool = False
    """Each article is balanced already, on its events' annotated positions."""


class StorySource(QuestionSource, StoryOptions):
    pass


class ChainSource(SourceConfig, StoryOptions):
    pass


class TimeElapseSource(SourceConfig, TimeElapseOptions):
    pass


class UserSource(QuestionSource, UserFile):
    balanced: bool = False
    validation_share: float = Field(0.05, ge=0, le=0.5)


class _Subtasks(SourceConfig):
    subtasks: tuple[str, ...] = Field(("*",), min_length=1)
    """Subtask names, task names or wildcards such as `arithmetic_*`."""

    @field_validator("subtasks")
    @classmethod
    def _each_matches(cls, patterns: tuple[str, ...]) -> tuple[str, ...]:
        select_subtasks(patterns)
        return patterns


class TramSource(_Subtasks):
    short_answer_share: float = Field(0, ge=0, le=1)
    """Of the rows that are also published without options, the share to ask that way."""
    shots: bool = True
    mirrored: bool = True


class TramHubSource(_Subtasks):
    dataset: str = "Warrieryes/TRAM-Temporal"
    """A Hub name or a file, with the columns `input`, `answer` and `task`."""


@dataclass(frozen=True)
class Source:
    reader: str
    """`module:function` under `data_builders`. The function returns families, and is given those of
    `split`, `options`, `seed` and `count` that it names. One that names `count` is a generator."""
    options: type[SourceConfig]
    credit: str
    licence: str


_GENERATED = "chronotune, from model-written templates"
_WRITTEN = "chronotune, model-written"
_NEWS = "TimeBank, AQUAINT and TempEval-3"
UNSTATED = "none stated"

SOURCES = {
    "timelines": Source("sources:timeline_source", TimelineSource, _GENERATED, "Apache-2.0"),
    "time_elapse": Source("sources:time_elapse_source", TimeElapseSource, _GENERATED, "Apache-2.0"),
    "mctaco": Source("readers.mctaco:mctaco_families", CandidateSource, "Zhou et al. 2019", UNSTATED),
    "tram": Source("sources:tram_source", TramSource, "Wang and Zhao 2023", "MIT"),
    "tram_hub": Source("sources:tram_hub_source", TramHubSource, "Wang and Zhao 2023", "MIT for TRAM itself"),
    "tempevalqa_bi": Source(
        "readers.tempevalqa:tempevalqa_families",
        QuestionSource,
        "Llorens et al. 2015, Qiu et al. 2023",
        "MIT",
    ),
    "timeml": Source("annotated.news:timeml_families", NewsSource, _NEWS, UNSTATED),
    "matres": Source("annotated.news:matres_families", NewsSource, "Ning et al. 2018", UNSTATED),
    "tracie": Source("annotated.stories:tracie_families", StorySource, "Zhou et al. 2021", "Apache-2.0"),
    "caters_brat": Source(
        "annotated.stories:caters_brat_families", ChainSource, "Mostafazadeh et al. 2016", UNSTATED
    ),
    "narrative_chains": Source(
        "readers.caters:narrative_chain_families", SourceConfig, "Lin et al. 2021", "MIT"
    ),
    "everyday_stories": Source("everyday.stories:story_families", ChainSource, _WRITTEN, "Apache-2.0"),
    "everyday_chats": Source("everyday.chats:chat_families", SourceConfig, _WRITTEN, "Apache-2.0"),
    "news_prose": Source("everyday.prose:prose_families", SourceConfig, _NEWS, UNSTATED),
}
USER_FILE = Source("sources:user_source", UserSource, "your own data", "yours to state")


def source_of(name: str, options: SourceConfig) -> Source:
    return USER_FILE if isinstance(options, UserSource) else SOURCES[options.source or name]
