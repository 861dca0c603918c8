"""Synthetic chats that teach a model to act on the note of prompt level 5."""

from collections import Counter
from dataclasses import replace

from chronotune.config.sources import DEFAULT_SYNTHETIC_ROWS, TeacherConfig
from chronotune.data.source import source
from chronotune.data.sources.deadline_chats.chats import DeadlineChat, Situation
from chronotune.data.sources.deadline_chats.situations import DeadlineChatOptions, draw_situations
from chronotune.data.sources.deadline_chats.teacher import ask_teacher, faults, teacher_prompt
from chronotune.data.teaching import WRITER_TAG, Teaching
from chronotune.errors import ChronotuneError
from chronotune.records import Family, Split
from chronotune.runtime.logs import logger, progress
from chronotune.time_elapse.messages import text_of

SOURCE = "deadline_chats"
_MOST_HELD_OUT_ROWS = 128


@source(
    SOURCE,
    options=DeadlineChatOptions,
    credit="chronotune, from model-written templates",
    licence="Apache-2.0",
    commercial_use=True,
    bundled=True,
    seeded_by_stage=True,
)
def deadline_chats(
    split: Split, seed: int, options: DeadlineChatOptions, teaching: Teaching | None = None
) -> list[Family]:
    """Synthetic chats at prompt level 5: a reply once a deadline has passed, and the KL penalty otherwise.

    All are drawn in one call, so that a teacher writes its replies in full batches.
    """
    rows_left = options.cap or DEFAULT_SYNTHETIC_ROWS
    if split != "train":
        rows_left = min(rows_left, _MOST_HELD_OUT_ROWS)
    situations = []
    for situation in progress(draw_situations(split, seed, options), SOURCE):
        situations.append(situation)
        rows_left -= len(situation.chats)
        if rows_left <= 0:
            break
    if options.teacher:
        situations = _with_teachers_replies(situations, options.teacher, teaching or Teaching())
    return [_family(f"{SOURCE}/{split}/{seed}/{index}", one) for index, one in enumerate(situations)]


def _family(name: str, situation: Situation) -> Family:
    records, turns, replies = [], [], []
    for index, chat in enumerate(situation.chats):
        records.append(chat.record(f"{name}/{index}"))
        turns += [text_of(turn) for turn in chat.messages]
        if chat.reply:
            replies.append(chat.reply)
    tags = {"kind": situation.kind}
    if situation.writer:
        tags[WRITER_TAG] = situation.writer
    conversation = "\n".join(dict.fromkeys(turns))
    return Family(name, SOURCE, tuple(records), (conversation, *replies), tags=tags)


def _with_teachers_replies(
    situations: list[Situation], teacher: TeacherConfig, teaching: Teaching
) -> list[Situation]:
    """Return the situations with the teacher's replies.

    A reply that fails the check is dropped with its whole situation. But if a model that teaches itself fails
    more often than not, too few would be left, so there the template's reply stays.
    """
    asked = [index for index, situation in enumerate(situations) if situation.chats[0].reply]
    prompts = [teacher_prompt(situations[index].chats[0].messages) for index in asked]
    sound_replies: dict[int, str] = {}
    failures: Counter[str] = Counter()
    for index, reply in zip(asked, ask_teacher(teacher, prompts, teaching), strict=True):
        found = faults(reply.answer, situations[index].chats[0].messages) if reply.ended else ["no end"]
        if found:
            failures[found[0]] += 1
        else:
            sound_replies[index] = reply.answer
    keeps_templates = teacher.model is None and failures.total() > len(sound_replies)

    reasons = ", ".join(f"{count} with {fault}" for fault, count in failures.most_common()) or "none"
    summary = f"{len(sound_replies)} of {len(asked)} replies of the teacher {teaching.model_of(teacher).name}"
    if keeps_templates:
        logger.warning(
            f"Only {summary} pass the check ({reasons}). The other {failures.total()} chats keep their "
            "template replies. Set teacher.model to a stronger model."
        )
    elif asked and not sound_replies:
        raise ChronotuneError(f"{summary} pass the check ({reasons}); use a stronger teacher")
    else:
        logger.info(f"Kept {summary}. Dropped: {reasons}.")

    kept = []
    for index, situation in enumerate(situations):
        template = situation.chats[0].reply
        if not template:
            kept.append(situation)
        elif index in sound_replies:
            chats = [_reworded(chat, template, sound_replies[index]) for chat in situation.chats]
            kept.append(Situation(situation.kind, chats, "teacher"))
        elif keeps_templates:
            kept.append(situation._replace(writer="template"))
    return kept


def _reworded(chat: DeadlineChat, old: str, new: str) -> DeadlineChat:
    """Return the chat with a new reply, which in a follow-up is one of the earlier turns."""
    messages = tuple(turn | {"content": new} if turn["content"] == old else turn for turn in chat.messages)
    return replace(chat, messages=messages, reply=new if chat.reply else "")
