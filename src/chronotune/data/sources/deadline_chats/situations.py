"""Synthetic chats for prompt level 5, where the note has done the arithmetic and the reply has to act on it.

Once the deadline that the user asks about has passed, the reply says so and helps. Everywhere else the target
is the untuned model, given the same chat without its notes.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from random import Random
from typing import Literal, NamedTuple, TypeVar

from pydantic import Field

from chronotune.config.sources import TeacherOptions
from chronotune.data.sources.deadline_chats.chats import DeadlineChat, Sitting, Situation, chat_of
from chronotune.data.sources.deadline_chats.topics import Ask, Topic, corrections, material, requests, topics
from chronotune.data.sources.deadline_chats.windows import (
    Window,
    any_moment,
    draw_window,
    moment_after_end,
    moment_before_end,
)
from chronotune.records import Split
from chronotune.time_elapse.dates import DAY, MINUTE, counted, month_and_day
from chronotune.time_elapse.messages import TimedMessage, text_of
from chronotune.time_elapse.prompt import day_and_distance

_Choice = TypeVar("_Choice")


class DeadlineChatOptions(TeacherOptions):
    long_share: float = Field(0.15, ge=0, le=1)
    """How often small talk buries the deadline."""
    max_turns: int = Field(13, ge=5, le=43)
    """The most messages in such a chat."""
    advice: Literal["topical", "general"] = "topical"
    """`general` suits a model that is too small to give sound advice on a topic that it was not taught."""
    lookalike_share: float = Field(0, ge=0, lt=1)
    """How often a chat only has the words of a passed deadline, as in "I passed my exam"."""


class _Unusable(Exception):
    """A draw does not make the situation that was meant, or the resolver misreads it. It is drawn again."""


class _Opening(NamedTuple):
    """The user mentions something that lasts for a window of time, and the assistant answers."""

    topic: Topic
    window: Window
    turns: list[str]


class _Drawer:
    """Draws the parts of chats. Every part comes from one random stream, so the order of draws matters."""

    def __init__(self, split: Split, seed: int, options: DeadlineChatOptions) -> None:
        self.split = split
        self.options = options
        self.random = Random(f"situations/{split}/{seed}")
        # Requests come up as often as the other topics, which are three times as many and have terser help.
        self._topics = _in_rounds(self.random, topics(split) + 3 * requests(split))

    def opening(self, start: datetime | None = None, kinds: Sequence[str] = ()) -> _Opening:
        topic = next(self._topics)
        while kinds and topic.kind not in kinds:
            topic = next(self._topics)
        window = draw_window(self.random, topic.days, start)
        frames = material("wordings")[topic.kind]
        general = frames["says"] + (frames["says_length"] if window.form == "duration" else [])
        says = self.random.choice(general) if general and self.random.random() < 0.3 else topic.says
        phrases = window.phrases(self.random)
        return _Opening(
            topic, window, [turn.format(thing=topic.thing, **phrases) for turn in (says, topic.tip)]
        )

    def frame(self, name: str, *text: str, **fields: str) -> list[str]:
        """Return the turns of one of the sentence frames of this name, filled in."""
        return str(self.random.choice(material("situations")[name])).format(*text, **fields).split(" | ")

    def with_small_talk(self, exchange: list[str]) -> list[str]:
        """Return the turns of an exchange, which in `long_share` of the calls is buried among others."""
        if self.random.random() >= self.options.long_share:
            return exchange
        count = self.random.randint(1, (self.options.max_turns - 3) // 2)
        asides = self.random.sample(material("wordings")["small_talk"], count)
        turns = " | ".join(asides).split(" | ")
        place = 2 * self.random.choice([0, 0, 1])
        return [*turns[:place], *exchange, *turns[place:]]

    def answered(self, chat: DeadlineChat, topic: Topic, ask: Ask, end: datetime) -> DeadlineChat:
        """Return the chat with a reply that says that the topic's time is over, and helps."""
        chat = replace(chat, passed=end)
        if not (chat.is_read_correctly and chat.note_ends_on_passed):
            raise _Unusable
        frames = material("situations")
        verdict = self.random.choice(frames["verdicts"][topic.kind])
        date_frame = self.random.choice(frames["dates"][topic.kind])
        [opening] = self.frame("openings", verdict)

        is_topical = self.options.advice == "topical"
        advice = ask.too_late if is_topical else frames["next_steps"][topic.kind]
        # A reply may only name what the user has named, or the model would learn to make names up.
        is_named = any(topic.thing.lower() in text_of(turn).lower() for turn in chat.messages)
        subject = f"Your {topic.thing}" if is_topical and is_named else "It"
        day, distance = day_and_distance(chat.resolved[0], chat.now)
        date = date_frame.format(subject=subject, day=day, distance=distance)
        return replace(chat, reply=f"{opening} {date} {advice}")


def draw_situations(split: Split, seed: int, options: DeadlineChatOptions) -> Iterator[Situation]:
    """Yield situations without end. Any split but `train` draws on topics that are never trained on."""
    draw = _Drawer(split, seed, options)
    names = []
    for name, (_, percent) in _SITUATIONS.items():
        names += [name] * percent
    for name in _in_rounds(draw.random, names):
        while options.lookalike_share and draw.random.random() < options.lookalike_share:
            yield Situation("lookalike", _draw_until_usable(_lookalike, draw))
        situation, _ = _SITUATIONS[name]
        yield Situation(name, _draw_until_usable(situation, draw))


def _in_rounds(random: Random, choices: Sequence[_Choice]) -> Iterator[_Choice]:
    """Yield every choice once before any comes again, so that even a small set has them all."""
    while True:
        yield from random.sample(choices, len(choices))


def _draw_until_usable(
    situation: Callable[[_Drawer], list[DeadlineChat]], draw: _Drawer
) -> list[DeadlineChat]:
    while True:
        with suppress(_Unusable):
            chats = situation(draw)
            if all(chat.reply or chat.is_read_correctly for chat in chats):
                return chats


def _late_and_in_time(draw: _Drawer, topic: Topic, window: Window, *earlier: Sitting) -> list[DeadlineChat]:
    """Return two chats that differ only in when the last question is asked: after the end, and before it."""
    ask = draw.random.choice(topic.asks)
    question = draw.frame("returning", ask.question) if draw.random.random() < 0.2 else [ask.question]
    late = chat_of(*earlier, (moment_after_end(draw.random, window), question))
    last_spoke, _ = earlier[-1]
    in_time = chat_of(*earlier, (max(moment_before_end(draw.random, window), last_spoke), question))
    return [draw.answered(late, topic, ask, window.end), in_time]


def _one_deadline(draw: _Drawer) -> list[DeadlineChat]:
    topic, window, turns = draw.opening()
    return _late_and_in_time(draw, topic, window, (window.start, draw.with_small_talk(turns)))


def _several_pauses(draw: _Drawer) -> list[DeadlineChat]:
    topic, window, turns = draw.opening()
    aside = draw.random.choice(material("wordings")["small_talk"]).split(" | ")
    if draw.random.random() < 0.4:
        before = window.start - draw.random.randint(1, 30) * DAY
        return _late_and_in_time(draw, topic, window, (before, aside), (window.start, turns))
    between = window.start + (window.end - window.start) / 4
    return _late_and_in_time(draw, topic, window, (window.start, turns), (between, aside))


def _several_deadlines(draw: _Drawer) -> list[DeadlineChat]:
    """One of two deadlines has passed. One chat asks about that, and the other about the one still ahead."""
    first = draw.opening()
    second = draw.opening(first.window.start)
    [also] = draw.frame("also", second.turns[0])
    if draw.random.random() < 0.6:
        turns = [f"{first.turns[0]} {also}", first.turns[1]]
    else:
        turns = [*first.turns, also, second.turns[1]]
    ended, running = sorted((first, second), key=lambda opening: opening.window.end)
    now = moment_after_end(draw.random, ended.window)
    # The question may pick its deadline by name, so the user must have named both.
    are_named = all(opening.topic.thing in opening.turns[0] for opening in (first, second))
    if now >= running.window.end or not are_named:
        raise _Unusable

    def asking(topic: Topic, ask: Ask) -> DeadlineChat:
        question = draw.frame("about", thing=topic.thing, question=ask.question)
        is_implied = topic is running.topic and draw.random.random() < 0.4
        return chat_of((first.window.start, turns), (now, [ask.question] if is_implied else question))

    ask = draw.random.choice(ended.topic.asks)
    about_running = asking(running.topic, draw.random.choice(running.topic.asks))
    if about_running.note_ends_on_passed:
        raise _Unusable
    about_ended = draw.answered(asking(ended.topic, ask), ended.topic, ask, ended.window.end)
    return [about_ended, replace(about_running, passed=ended.window.end)]


def _rescheduled(draw: _Drawer) -> list[DeadlineChat]:
    """Each chat falls on the side of the new date on which the old date would mislead, if there is one."""
    topic, window, turns = draw.opening(kinds=("event", "deadline", "validity"))
    if window.end - window.start < 3 * DAY:
        raise _Unusable
    told = window.start + draw.random.choice([0, 1]) * DAY
    is_later = topic.kind == "validity" or draw.random.random() < 0.6
    if is_later:
        new_end = window.end + draw.random.randint(4, 30) * DAY
        in_time = window.end + 2 * DAY
    else:
        new_end = told + (window.end - told) / 2
        in_time = told
    frames = "extended" if topic.kind != "event" and is_later else "moved"
    news = draw.frame(frames, thing=topic.thing, day=month_and_day(new_end))
    earlier = [(window.start, turns), (told, news)]
    ask = draw.random.choice(topic.asks)
    late = chat_of(*earlier, (new_end + draw.random.randint(1, 9) * DAY, [ask.question]))
    return [draw.answered(late, topic, ask, new_end), chat_of(*earlier, (in_time, [ask.question]))]


def _follow_up(draw: _Drawer) -> list[DeadlineChat]:
    """The user goes on after being told that the deadline has passed, and must not be told again."""
    late, _ = _one_deadline(draw)
    [thanks] = draw.frame("following")
    reply = TimedMessage(role="assistant", content=late.reply)
    follow_up = TimedMessage(role="user", content=thanks, time=late.now + 2 * MINUTE)
    return [late, DeadlineChat((*late.messages, reply, follow_up), late.passed)]


def _cancelled(draw: _Drawer) -> list[DeadlineChat]:
    topic, window, turns = draw.opening(kinds=("event", "deadline"))
    *news, question = draw.frame("cancelled", thing=topic.thing)
    told = moment_before_end(draw.random, window)
    now = moment_after_end(draw.random, window)
    return [chat_of((window.start, turns), (told, news), (now, [question]))]


def _no_deadline(draw: _Drawer) -> list[DeadlineChat]:
    start = draw_window(draw.random, (1, 1)).start
    *turns, question = draw.frame("timeless", **_past_times(draw.random, start))
    return [chat_of((start, draw.with_small_talk(turns)), (any_moment(draw.random, start), [question]))]


def _lookalike(draw: _Drawer) -> list[DeadlineChat]:
    """News such as "I passed my exam" stands alone, after a pause, or before a deadline still ahead."""
    topic, window, turns = draw.opening()
    news, question = draw.frame("lookalikes", **_past_times(draw.random, window.start))
    match draw.random.randrange(5):
        case 0:
            return [chat_of((window.start, [f"{news} {question}"]))]
        case 1:
            later = moment_before_end(draw.random, window)
            return [chat_of((window.start, turns), (later, [f"{news} {question}"]))]
    question = draw.random.choice([draw.random.choice(topic.asks).question, *draw.frame("open_questions")])
    return [chat_of((window.start, [f"{news} {turns[0]} {question}"]))]


def _past_times(random: Random, now: datetime) -> dict[str, str]:
    return {
        "ago": f"{counted(random.randint(2, 9), random.choice(['day', 'week']))} ago",
        "past": month_and_day(now - random.randint(2, 40) * DAY),
        "length": counted(random.randint(2, 11), random.choice(["week", "month", "year"])),
    }


def _correction(draw: _Drawer) -> list[DeadlineChat]:
    question, answer, meant = draw.random.choice(corrections(draw.split))
    start = draw_window(draw.random, (1, 1)).start
    correction = draw.random.choice(material("wordings")["correcting"]).format(meant)
    return [chat_of((start, [question, answer]), (any_moment(draw.random, start), [correction]))]


def _first_message(draw: _Drawer) -> list[DeadlineChat]:
    topic, window, turns = draw.opening()
    question = f" {draw.random.choice(topic.asks).question}" if draw.random.random() < 0.6 else ""
    return [chat_of((window.start, [turns[0] + question]))]


_SITUATIONS: dict[str, tuple[Callable[[_Drawer], list[DeadlineChat]], int]] = {
    "one_deadline": (_one_deadline, 27),
    "several_deadlines": (_several_deadlines, 22),
    "several_pauses": (_several_pauses, 10),
    "rescheduled": (_rescheduled, 12),
    "follow_up": (_follow_up, 5),
    "cancelled": (_cancelled, 8),
    "no_deadline": (_no_deadline, 7),
    "correction": (_correction, 2),
    "first_message": (_first_message, 7),
}
"""Each with its share of the families, in percent."""
