"""Synthetic chats that teach a model to act on the note of prompt level 5."""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from pydantic import Field, PositiveInt

from chronotune.config.model import EndpointConfig, ModelConfig
from chronotune.config.section import Section
from chronotune.config.sources import SourceOptions
from chronotune.data.downloads import cache_folder
from chronotune.data.source import source
from chronotune.errors import ChronotuneError
from chronotune.eval.backends import backend_facts, is_trained_baseline, open_backend
from chronotune.eval.backends.base import GenerationRequest, Reply
from chronotune.records import Family, Message, Split
from chronotune.runtime.logs import logger, progress
from chronotune.runtime.provenance import model_revision
from chronotune.runtime.storage import write_json
from chronotune.time_elapse.generator.situations import Advice, Chat, draw_situations
from chronotune.time_elapse.generator.teacher import faults, teacher_prompt
from chronotune.time_elapse.messages import text_of

SOURCE = "deadline_chats"
_DEFAULT_ROWS, _MOST_HELD_OUT_ROWS = 4000, 128
_BATCH = 32
_Situation = tuple[str, list[Chat]]


class TeacherConfig(Section):
    """The model that writes the replies: a local one, or one on a server."""

    model: ModelConfig
    endpoint: EndpointConfig | None = None
    max_new_tokens: PositiveInt = 256
    """A reply that reaches this is dropped."""


class DeadlineChatOptions(SourceOptions):
    long_share: float = Field(0.15, ge=0, le=1)
    """How often small talk buries the deadline."""
    max_turns: int = Field(13, ge=5, le=43)
    """The most messages in such a chat."""
    advice: Advice = "topical"
    """`general` suits a model that is too small to give sound advice on a topic that it was not taught."""
    lookalike_share: float = Field(0, ge=0, lt=1)
    """How often a chat only has the words of a passed deadline, as in "I passed my exam"."""
    teacher: TeacherConfig | None = None
    """Without one, the replies come from templates."""


@source(
    SOURCE,
    options=DeadlineChatOptions,
    credit="chronotune, from model-written templates",
    licence="Apache-2.0",
    commercial_use=True,
    bundled=True,
    seeded_by_stage=True,
)
def deadline_chats(split: Split, seed: int, options: DeadlineChatOptions) -> list[Family]:
    """Synthetic chats at prompt level 5: a reply once a deadline has passed, and the KL penalty otherwise.

    All are drawn in one call, so that a teacher is loaded once and is gone before training starts.
    """
    rows = options.cap or _DEFAULT_ROWS
    rows = rows if split == "train" else min(rows, _MOST_HELD_OUT_ROWS)
    situations = []
    drawn = draw_situations(
        split, seed, options.long_share, options.max_turns, options.advice, options.lookalike_share
    )
    for kind, chats in progress(drawn, SOURCE):
        situations.append((kind, chats))
        if (rows := rows - len(chats)) <= 0:
            break
    if options.teacher:
        situations = _with_teachers_replies(situations, options.teacher)
    return [_family(f"{SOURCE}/{split}/{seed}/{index}", *one) for index, one in enumerate(situations)]


def _family(name: str, kind: str, chats: list[Chat]) -> Family:
    records = tuple(chat.record(f"{name}/{index}") for index, chat in enumerate(chats))
    turns = dict.fromkeys(text_of(turn) for chat in chats for turn in chat.messages)
    passages = ("\n".join(turns), *(chat.reply for chat in chats if chat.reply))
    return Family(name, SOURCE, records, passages, tags={"kind": kind})


def _with_teachers_replies(situations: list[_Situation], teacher: TeacherConfig) -> list[_Situation]:
    """Return the situations with the teacher's replies. One that fails the check takes its twin with it."""
    asked = [chats[0] for _, chats in situations if chats[0].reply]
    replies = iter(_ask(teacher, [teacher_prompt(chat.messages) for chat in asked]))
    kept, dropped = [], Counter[str]()
    for kind, chats in situations:
        if chats[0].reply:
            reply = next(replies)
            if fault := next(faults(reply.text, chats[0].messages), None) if reply.ended else "no end":
                dropped[fault] += 1
                continue
            chats = [_reworded(chat, chats[0].reply, reply.text.strip()) for chat in chats]
        kept.append((kind, chats))
    reasons = ", ".join(f"{count} with {fault}" for fault, count in dropped.most_common()) or "none"
    summary = f"{len(asked) - dropped.total()} of {len(asked)} replies of the teacher {teacher.model.name}"
    if asked and dropped.total() == len(asked):
        raise ChronotuneError(f"{summary} pass the check ({reasons}); use a stronger teacher")
    logger.info(f"Kept {summary}. Dropped: {reasons}.")
    return kept


def _reworded(chat: Chat, old: str, new: str) -> Chat:
    """Return the chat with a new reply, which in a follow-up is one of the earlier turns."""
    messages = tuple(turn | {"content": new} if turn["content"] == old else turn for turn in chat.messages)
    return replace(chat, messages=messages, reply=new if chat.reply else "")


def _ask(teacher: TeacherConfig, prompts: Sequence[list[Message]]) -> list[Reply]:
    """Return the teacher's greedy replies. They are cached, so a second build costs nothing and agrees."""
    if is_trained_baseline(backend_facts(teacher.model, teacher.endpoint)):
        raise ChronotuneError(f"the teacher {teacher.model.name} is a trained baseline, which cannot chat")
    weights = model_revision(teacher.model) if Path(teacher.model.name).is_dir() else None
    identity = [teacher.model.model_dump(), teacher.endpoint and teacher.endpoint.url, weights]
    keys = (json.dumps([identity, teacher.max_new_tokens, prompt]).encode() for prompt in prompts)
    files = [cache_folder() / "teacher" / f"{hashlib.sha256(key).hexdigest()}.json" for key in keys]
    if missing := [(file, prompt) for file, prompt in zip(files, prompts, strict=True) if not file.exists()]:
        backend = open_backend(teacher.model, teacher.endpoint)
        for start in progress(range(0, len(missing), _BATCH), "Asking the teacher"):
            batch = dict(missing[start : start + _BATCH])
            requests = [
                GenerationRequest(messages=tuple(prompt), max_new_tokens=teacher.max_new_tokens)
                for prompt in batch.values()
            ]
            for file, reply in zip(batch, backend.generate(requests), strict=True):
                write_json(file, asdict(reply))
    return [Reply(**json.loads(file.read_bytes())) for file in files]
