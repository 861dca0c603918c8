"""Model-written chats that teach a model when a past date matters, and to answer the message either way."""

from collections import Counter

from pydantic import Field

from chronotune.config.sources import TeacherConfig, TeacherOptions
from chronotune.data.source import source
from chronotune.data.sources.deadline_chats.chats import ChatPair, chat_pairs
from chronotune.data.sources.deadline_chats.openings import with_lead_in, with_openings
from chronotune.data.sources.deadline_chats.teacher import ask_teacher, faults, teacher_prompt
from chronotune.data.splits import split_by_id, stable_key
from chronotune.data.teaching import WRITER_TAG, Teaching
from chronotune.records import Conversation, Family, KLPrompt, Split
from chronotune.runtime.logs import logger, progress
from chronotune.time_elapse.messages import text_of

SOURCE = "deadline_chats"
_VALIDATION_SHARE = 0.05
_KINDS_WITHOUT_PREFERENCE = ("knows",)
"""Where the user knows that a date has passed, a reply that says so is needless, but often not wrong."""


class DeadlineChatOptions(TeacherOptions):
    max_turns: int = Field(13, ge=5, le=43)
    """Leave out the chats that have more messages than this."""


@source(
    SOURCE,
    options=DeadlineChatOptions,
    credit="chronotune, model-written",
    licence="Apache-2.0",
    commercial_use=True,
    bundled=True,
)
def deadline_chats(
    split: Split, seed: int, options: DeadlineChatOptions, teaching: Teaching | None = None
) -> list[Family]:
    """Pairs of chats at prompt level 5, in only one of which a past date bears on the message."""
    pairs = split_by_id({pair.id: pair for pair in chat_pairs()}, split, _VALIDATION_SHARE)
    pairs = [pair for pair in pairs if len(pair.matters.turns) <= options.max_turns]
    if "generation" not in options.objectives and "opening" in options.objectives:
        families = [Family(pair.id, SOURCE, (), _passages(pair), tags={"kind": pair.kind}) for pair in pairs]
    elif options.teacher:
        families = _taught_families(pairs, seed, options, options.teacher, teaching or Teaching())
    else:
        families = [_written_family(pair) for pair in progress(pairs, SOURCE)]
    return with_openings(families, pairs, seed) if "opening" in options.objectives else families


def _taught_families(
    pairs: list[ChatPair], seed: int, options: DeadlineChatOptions, teacher: TeacherConfig, teaching: Teaching
) -> list[Family]:
    # A teacher is costly, so it is asked only about the pairs that this stage has room for.
    pairs.sort(key=lambda pair: (pair.id in teaching.families_asked, stable_key(seed, pair.id)))
    if options.cap:
        pairs = pairs[: max(1, options.cap // 2)]
    teaching.families_asked.update(pair.id for pair in pairs)
    replies = _sound_replies(pairs, teacher, teaching)
    if "opening" in options.objectives:
        replies = {name: with_lead_in(reply) for name, reply in replies.items()}
    return [_taught_family(pair, replies.get(pair.id)) for pair in pairs]


def _written_family(pair: ChatPair) -> Family:
    """Return both chats with their written replies. Each rejects the reply of the other."""
    records = []
    for name, chat, other in (("matters", pair.matters, pair.plain), ("plain", pair.plain, pair.matters)):
        rejected = "" if pair.kind in _KINDS_WITHOUT_PREFERENCE else other.reply
        records.append(Conversation(f"{pair.id}/{name}", tuple(chat.prompt()), chat.reply, rejected))
    return Family(pair.id, SOURCE, tuple(records), _passages(pair), tags={"kind": pair.kind})


def _taught_family(pair: ChatPair, teachers_reply: str | None) -> Family:
    """Return a pair that keeps a model's own voice.

    Where no date matters, the untuned model's reply to the chat without its note is already right, so the KL
    penalty holds the model to that. No reply is rejected, or DPO would learn to tell the two voices apart.
    """
    reply = teachers_reply or pair.matters.reply
    reference = tuple(pair.plain.untimed_prompt())
    records = (
        Conversation(f"{pair.id}/matters", tuple(pair.matters.prompt()), reply),
        KLPrompt(f"{pair.id}/plain", tuple(pair.plain.prompt()), "", reference=reference),
    )
    tags = {"kind": pair.kind, WRITER_TAG: "teacher" if teachers_reply else "template"}
    return Family(pair.id, SOURCE, records, _passages(pair), tags=tags)


def _passages(pair: ChatPair) -> tuple[str, ...]:
    """Return each chat as one text, for decontamination."""
    return tuple("\n".join(map(text_of, chat.turns)) for chat in (pair.matters, pair.plain))


def _sound_replies(pairs: list[ChatPair], teacher: TeacherConfig, teaching: Teaching) -> dict[str, str]:
    """Return the teacher's replies that pass the check, by the pair's id."""
    replies = ask_teacher(teacher, [teacher_prompt(pair) for pair in pairs], teaching)
    sound = {}
    failures: Counter[str] = Counter()
    for pair, reply in zip(pairs, replies, strict=True):
        found = faults(reply.answer, pair) if reply.ended else ["no end"]
        if found:
            failures[found[0]] += 1
        else:
            sound[pair.id] = reply.answer

    name = teaching.model_of(teacher).name
    summary = f"{len(sound)} of {len(pairs)} replies of the teacher {name} pass the check."
    if failures:
        reasons = ", ".join(f"{count} with {fault}" for fault, count in failures.most_common())
        summary += f" The other chats keep their written replies: {reasons}."
    if failures.total() > len(sound):
        logger.warning(f"Only {summary} Set teacher.model to a stronger model.")
    else:
        logger.info(summary)
    return sound
