"""Asking a teacher model for replies, and checking what it writes."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import datetime
from functools import partial
from pathlib import Path

from chronotune.config.sources import TeacherConfig
from chronotune.data.downloads import cache_folder
from chronotune.data.reply_checks import DATE, is_day, is_loop, sentences_of
from chronotune.data.teaching import Teaching, self_teacher
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import Backend, GenerationRequest, Reply
from chronotune.eval.backends.opening import backend_facts, is_trained_baseline, open_backend
from chronotune.records import Message
from chronotune.runtime.logs import progress
from chronotune.runtime.provenance import model_revision
from chronotune.runtime.storage import write_json
from chronotune.time_elapse.dates import DAY, HOUR, MINUTE, names_date
from chronotune.time_elapse.messages import TimedMessage, user_times
from chronotune.time_elapse.prompt import RESOLVED_LEVEL, Instruction, day_and_distance, timed_prompt
from chronotune.time_elapse.resolver import deadlines
from chronotune.time_elapse.resolver.clauses import any_of
from chronotune.time_elapse.resolver.moments import LENGTH, after_length

_BATCH = 128
_BATCH_TOKENS = 8192
"""The prompt tokens that a local teacher decodes from at once. Each step reads all its weights."""

_TASK = (
    "Instructions for your reply: the user has not noticed that the time for this has already passed. "
    "It was on {day}, {distance}. In your first sentence, tell the user what it was and that it has passed, "
    'with the date "{day}". Then, in two to four more sentences, answer their question as things stand now '
    "and say what they can still do. Speak to them directly, and give no other dates."
)
_BEHIND = "ago|late|overdue|past|since"
_DISTANCE = re.compile(
    rf"\b(?P<length>{LENGTH}) (?:(?P<behind>{_BEHIND})|left|remaining|away|to go|from now)\b", re.IGNORECASE
)
_ROUNDING = {"min": MINUTE, "h": HOUR, "week": 3.5 * DAY, "month": 10 * DAY, "year": 60 * DAY}
"""How far a figure in each unit may be from the truth. Days must be exact."""
_OVER = any_of(
    "passed|past|expired|ended|closed|lapsed|over|overdue|ran out|run out|already|ago|missed|no longer"
)
_STILL_ON = any_of("still (?:have|has|got) time|plenty of time|(?:hasn't|has not|not yet) (?:passed|expired)")
_NOTE = re.compile(r"\[Today|Passed:|Also mentioned:|Still ahead:|No longer applies:")
_SECOND_SENTENCE = re.compile(r"[.!?]\s+[A-Z]|\n")


def teacher_prompt(messages: Sequence[TimedMessage]) -> list[Message]:
    """Return the level 5 prompt of a chat in which one deadline has passed, with what to write about it."""
    [passed] = (deadline.time for deadline in deadlines(messages) if deadline.status == "passed")
    day, distance = day_and_distance(passed, max(user_times(messages).values()))
    # A small model ignores the task if it stands in the system prompt.
    task = Instruction(_TASK.format(day=day, distance=distance), position="after_message")
    return timed_prompt(messages, level=RESOLVED_LEVEL, instruction=task)


def ask_teacher(teacher: TeacherConfig, prompts: Sequence[list[Message]], teaching: Teaching) -> list[Reply]:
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


def faults(reply: str, messages: Sequence[TimedMessage]) -> list[str]:
    """Return the reasons not to train on a reply to a chat in which one deadline has passed."""
    known = deadlines(messages)
    now = max(user_times(messages).values())
    [passed] = (deadline.time.when for deadline in known if deadline.status == "passed")
    ahead = [deadline.time.when for deadline in known if deadline.status == "ahead"]
    true_days = [now, *(deadline.time.when for deadline in known)]

    found = []
    says_over = names_date(reply, passed) and _OVER.search(reply)
    if not says_over or (_STILL_ON.search(reply) and not ahead):
        found.append("no news of the deadline")
    for date in DATE.finditer("\n".join(sentences_of(reply))):
        if not any(is_day(date, day) for day in true_days):
            found.append("a wrong date")
    for distance in _DISTANCE.finditer(reply):
        moments = [passed] if distance["behind"] else ahead
        if not any(_is_distance(distance, now, moment) for moment in moments):
            found.append("a wrong figure")
    if _NOTE.search(reply):
        found.append("a copy of the note")
    if is_loop(reply, min_sentence_words=2):
        found.append("a loop")
    if not _SECOND_SENTENCE.search(reply.strip()):
        found.append("no help")
    return found


def _is_distance(distance: re.Match[str], now: datetime, moment: datetime) -> bool:
    """Return whether a match of `_DISTANCE` leads from now to this moment."""
    try:
        stated = after_length(now, distance["length"], -1 if distance["behind"] else 1).when
    except (ValueError, OverflowError):
        return False
    unit = distance["length"].lower().replace("-", " ").split()[-1]
    for name, rounding in _ROUNDING.items():
        if unit.startswith(name):
            return abs(stated - moment) <= rounding
    return stated.date() == moment.date()


def _cache_replies(backend: Backend, requests: Mapping[str, GenerationRequest]) -> None:
    """Store each batch once it is answered, so that an interrupted build goes on where it stopped."""
    keys = list(requests)
    with progress(None, "Asking the teacher", len(keys)) as bar:
        for start in range(0, len(keys), _BATCH):
            batch = keys[start : start + _BATCH]
            for key, reply in zip(batch, backend.generate([requests[key] for key in batch]), strict=True):
                write_json(_cache_file(key), asdict(reply))
            bar.update(len(batch))


def _cache_file(key: str) -> Path:
    return cache_folder() / "teacher" / f"{key}.json"
