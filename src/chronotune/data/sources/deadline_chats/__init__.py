"""Synthetic chats that teach a model to act on the note of prompt level 5."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from chronotune.config.sources import TeacherConfig, TeacherOptions
from chronotune.data.downloads import cache_folder
from chronotune.data.source import source
from chronotune.data.sources.deadline_chats.chats import DeadlineChat
from chronotune.data.sources.deadline_chats.situations import DeadlineChatOptions, draw_situations
from chronotune.data.sources.deadline_chats.teacher import faults, teacher_prompt
from chronotune.data.teaching import WRITER_TAG, Teaching, self_teacher
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import Backend, GenerationRequest, Reply
from chronotune.eval.backends.opening import backend_facts, is_trained_baseline, open_backend
from chronotune.records import Family, Message, Split
from chronotune.runtime.logs import logger, progress
from chronotune.runtime.provenance import model_revision
from chronotune.runtime.storage import write_json
from chronotune.time_elapse.messages import text_of

SOURCE = "deadline_chats"
_DEFAULT_ROWS, _MOST_HELD_OUT_ROWS = 4000, 128
_BATCH = 128
_BATCH_TOKENS = 8192
"""The prompt tokens that a local teacher decodes from at once. Each step reads all its weights."""


class _Situation(NamedTuple):
    kind: str
    chats: list[DeadlineChat]
    writer: str = ""
    """Who wrote the reply, if a teacher was asked for it."""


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
    rows = options.cap or _DEFAULT_ROWS
    rows = rows if split == "train" else min(rows, _MOST_HELD_OUT_ROWS)
    situations = []
    for kind, chats in progress(draw_situations(split, seed, options), SOURCE):
        situations.append(_Situation(kind, chats))
        if (rows := rows - len(chats)) <= 0:
            break
    if options.teacher:
        situations = _with_teachers_replies(situations, options.teacher, teaching or Teaching())
    return [_family(f"{SOURCE}/{split}/{seed}/{index}", one) for index, one in enumerate(situations)]


def _family(name: str, situation: _Situation) -> Family:
    chats = situation.chats
    records = tuple(chat.record(f"{name}/{index}") for index, chat in enumerate(chats))
    turns = dict.fromkeys(text_of(turn) for chat in chats for turn in chat.messages)
    passages = ("\n".join(turns), *(chat.reply for chat in chats if chat.reply))
    tags = {"kind": situation.kind} | ({WRITER_TAG: situation.writer} if situation.writer else {})
    return Family(name, SOURCE, records, passages, tags=tags)


def _with_teachers_replies(
    situations: list[_Situation], teacher: TeacherConfig, teaching: Teaching
) -> list[_Situation]:
    """Return the situations with the teacher's replies.

    A reply that fails the check is dropped with its whole situation. But if a model that teaches itself fails
    more often than not, too few would be left, so there the template's reply stays.
    """
    asked = {index: found.chats[0] for index, found in enumerate(situations) if found.chats[0].reply}
    answers = _ask(teacher, [teacher_prompt(chat.messages) for chat in asked.values()], teaching)
    replies = dict(zip(asked, answers, strict=True))
    failed = {index: fault for index, chat in asked.items() if (fault := _fault(replies[index], chat))}
    keeps_templates = teacher.model is None and len(failed) > len(asked) / 2

    counts = Counter(failed.values()).most_common()
    reasons = ", ".join(f"{count} with {fault}" for fault, count in counts) or "none"
    name = teaching.model_of(teacher).name
    summary = f"{len(asked) - len(failed)} of {len(asked)} replies of the teacher {name}"
    if keeps_templates:
        logger.warning(
            f"Only {summary} pass the check ({reasons}). The other {len(failed)} chats keep their template "
            "replies. Set teacher.model to a stronger model."
        )
    elif asked and len(failed) == len(asked):
        raise ChronotuneError(f"{summary} pass the check ({reasons}); use a stronger teacher")
    else:
        logger.info(f"Kept {summary}. Dropped: {reasons}.")

    kept = []
    for index, situation in enumerate(situations):
        if index not in asked:
            kept.append(situation)
        elif index not in failed:
            old, new = asked[index].reply, replies[index].answer
            chats = [_reworded(chat, old, new) for chat in situation.chats]
            kept.append(_Situation(situation.kind, chats, "teacher"))
        elif keeps_templates:
            kept.append(situation._replace(writer="template"))
    return kept


def _fault(reply: Reply, chat: DeadlineChat) -> str | None:
    return next(faults(reply.answer, chat.messages), None) if reply.ended else "no end"


def _reworded(chat: DeadlineChat, old: str, new: str) -> DeadlineChat:
    """Return the chat with a new reply, which in a follow-up is one of the earlier turns."""
    messages = tuple(turn | {"content": new} if turn["content"] == old else turn for turn in chat.messages)
    return replace(chat, messages=messages, reply=new if chat.reply else "")


def _ask(teacher: TeacherConfig, prompts: Sequence[list[Message]], teaching: Teaching) -> list[Reply]:
    """Return the teacher's greedy replies. They are cached, so a second build costs nothing and agrees."""
    model = teaching.model_of(teacher)
    if is_trained_baseline(backend_facts(model, teacher.endpoint)):
        raise ChronotuneError(f"the teacher {model.name} is a trained baseline, which cannot chat")
    url = teacher.endpoint and teacher.endpoint.url
    if teacher.model:
        identity = [model.model_dump(), url, model_revision(model) if Path(model.name).is_dir() else None]
    else:
        identity = [self_teacher(model), url]
    keys, missing = [], {}
    for prompt in prompts:
        key = hashlib.sha256(json.dumps([identity, teacher.max_new_tokens, prompt]).encode()).hexdigest()
        keys.append(key)
        if key not in teaching.stored and not _cache_file(key).exists():
            missing[key] = GenerationRequest(messages=tuple(prompt), max_new_tokens=teacher.max_new_tokens)
    if missing:
        load = partial(open_backend, model, teacher.endpoint, _BATCH_TOKENS)
        with teaching.keeping_loaded():
            _cache_replies(teaching.backend(json.dumps(identity), load), missing)
    for key in keys:
        teaching.used[key] = teaching.stored.get(key) or json.loads(_cache_file(key).read_bytes())
    return [Reply(**teaching.used[key]) for key in keys]


def _cache_replies(backend: Backend, requests: Mapping[str, GenerationRequest]) -> None:
    """Each batch is stored once it is answered, so that an interrupted build goes on where it stopped."""
    keys = list(requests)
    with progress(None, "Asking the teacher", len(keys)) as bar:
        for start in range(0, len(keys), _BATCH):
            batch = keys[start : start + _BATCH]
            for key, reply in zip(batch, backend.generate([requests[key] for key in batch]), strict=True):
                write_json(_cache_file(key), asdict(reply))
            bar.update(len(batch))


def _cache_file(key: str) -> Path:
    return cache_folder() / "teacher" / f"{key}.json"
