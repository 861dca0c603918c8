"""The studies: how before/after is learnt, the parts of the mixture, and whole articles."""

from dataclasses import replace

from benchmarks.ablations.study import Arm, Column, Study

_NO_WARM_UP = tuple(f"data.stages.{stage}=null" for stage in ("told_order", "flashbacks", "both_relations"))
_MAIN = "data.stages.main.sources"
_STORIES = Column("Stories", "timelines", "accuracy")
_NEWS = Column("News", "tempevalqa_bi_evidence", "accuracy")

_UNPAIRED = Arm(
    "unpaired",
    "Unpaired rows",
    (*_NO_WARM_UP, f"{_MAIN}.timelines.paired=false", f"{_MAIN}.timelines.cap=2080"),
)
_FLIPPED = Arm("pairs", "Flipped pairs", (*_NO_WARM_UP, f"{_MAIN}.timelines.cap=3560"), _UNPAIRED, (0, 1, 2))

PAIRS = Study(
    "pairs",
    (
        *("recipe=quickstart", "lora.last_layers=null", "data.validation_rows=0", "sft.keep=last"),
        *("data.kl_prompts=null", "sft.kl_final_weight=null", "sft.kl_rows=1", "sft.kl_tokens=56"),
    ),
    (_STORIES, Column("Their inconsistency ↓", "timelines", "inconsistency"), _NEWS),
    (_UNPAIRED, _FLIPPED, Arm("warm-up", "+ the warm-up", (), _FLIPPED, (0, 1, 2))),
)

_SOURCES = "data.stages.news.sources"
_CAPS = {"timelines": 300, "timeml": 300, "tdg": 400, "mctaco": 900, "rocstories": 250, "deadline_chats": 30}


def _news(**caps: int) -> list[str]:
    """Return the overrides that cap the sources of the stage `news`, and drop those that are not named."""
    return [
        f"{_SOURCES}.{source}.cap={caps[source]}" if caps.get(source) else f"{_SOURCES}.{source}=null"
        for source in (*_CAPS, "tram")
    ]


# An arm is too short to learn before/after from nothing, so all go on from this one.
_WARM_UP = Arm(
    "warm-up",
    "The warm-up alone",
    (
        *_news(timelines=1200),
        *("sft.stages=told_order,flashbacks,both_relations,news", "sft.pack_tokens=256", "dpo.rehearse={}"),
    ),
)


def _after_warm_up(name: str, label: str, against: Arm | None, *overrides: str, **caps: int) -> Arm:
    settings = (*_NO_WARM_UP, "sft.stages=news", *_news(**_CAPS | caps), *overrides)
    return Arm(name, label, settings, against, start=_WARM_UP)


_WHOLE = _after_warm_up("whole", "+ the mixture", None)
_PLAIN_DPO = (
    *("dpo.rehearse.mctaco=200", "dpo.rehearse.deadline_chats=4"),
    *("dpo.weight_decay=0", "dpo.kl_text_rows=0"),
)

MIXTURE = Study(
    "mixture",
    (
        *("recipe=smollm2-135m", "data.stages.short=null", "data.stages.long=null"),
        *("data.kl_prompts.general_prompts.cap=20", "sft.lr_scheduler_kwargs={num_decay_steps: 60}"),
        "data.stages.preferences.sources.deadline_chats=null",
        *("eval.limits={timelines: 40, caters_ranked: 150}", "eval.drift={replies: 12, max_tokens: 64}"),
    ),
    (
        _STORIES,
        _NEWS,
        Column("McTACO F1", "mctaco", "f1"),
        Column("Order", "caters_ranked", "order_accuracy"),
        Column("Perplexity rise ↓", "drift", "perplexity_rise"),
        Column("KL ↓", "drift", "kl"),
        Column("Reply words", "drift", "reply_words"),
    ),
    (
        _WARM_UP,
        _WHOLE,
        _after_warm_up("synthetic", "Synthetic pairs for the news", _WHOLE, timelines=1450, timeml=0, tdg=0),
        _after_warm_up("no-kl", "No KL penalty", _WHOLE, "sft.kl_weight=0"),
        _after_warm_up("no-ranking", "No ranking loss", _WHOLE, "sft.ranking_weight=0"),
        _after_warm_up("consistency", "With the consistency loss", _WHOLE, "sft.consistency_weight=1"),
        replace(_after_warm_up("whole", "With plain DPO", _WHOLE, *_PLAIN_DPO), methods=("sft", "dpo")),
        replace(_after_warm_up("recipe-dpo", "With the recipe's DPO", _WHOLE), methods=("sft", "dpo")),
    ),
)

_CHECKPOINT = Arm("checkpoint", "The 360M checkpoint", methods=())
_MORE_ARTICLES = Arm("articles", "+ whole articles", against=_CHECKPOINT)

ARTICLES = Study(
    "articles",
    ("recipe=benchmarks/ablations/recipes/articles.yaml",),
    (
        Column("Each question alone", "tempevalqa_bi", "accuracy"),
        Column("Decided together", "tempevalqa_bi", "joint_accuracy"),
        Column("Inconsistency ↓", "tempevalqa_bi", "inconsistency"),
    ),
    (
        _CHECKPOINT,
        _MORE_ARTICLES,
        Arm("consistency", "+ the consistency loss", ("sft.consistency_weight=1",), _MORE_ARTICLES),
    ),
)

STUDIES = {study.name: study for study in (PAIRS, MIXTURE, ARTICLES)}
