"""Synthetic chats for prompt level 5, where the note has done the arithmetic and the reply has to act on it.

Once the deadline that the user asks about has passed, the reply says so and helps. Everywhere else the target
is the untuned model, given the same chat without its notes.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import Literal

from chronotune.data.sources.deadline_chats.topics import (
    Ask,
    Topic,
    correcting,
    fixes,
    in_rounds,
    material,
    requests,
    telling,
    topics,
    with_small_talk,
    wordings,
)
from chronotune.data.sources.deadline_chats.windows import (
    Window,
    any_moment,
    draw_window,
    fresh_moment,
    stale_moment,
)
from chronotune.records import Conversation, KLPrompt, Message, Split
from chronotune.time_elapse.dates import DAY, MINUTE, counted, month_and_day
from chronotune.time_elapse.messages import TimedMessage, text_of
from chronotune.time_elapse.prompt import (
    RESOLVED_LEVEL,
    SYSTEM_PROMPT,
    day_and_distance,
    in_note_order,
    timed_prompt,
)
from chronotune.time_elapse.resolver import ResolvedTime, deadlines

Advice = Literal["topical", "general"]


@dataclass(frozen=True)
class Chat:
    """A conversation that ends with the user's message."""

    messages: tuple[TimedMessage, ...]
    passed: datetime | None = None
    """The deadline that has passed, if one has."""
    reply: str = ""
    """The reply that says so. It is empty if the user does not ask about that deadline."""

    @property
    def now(self) -> datetime:
        return datetime.fromisoformat(str(self.messages[-1]["time"]))

    @property
    def resolved(self) -> list[ResolvedTime]:
        """The deadlines that have passed according to the resolver."""
        return [one.time for one in deadlines(self.messages) if one.status == "passed"]

    @property
    def is_read_correctly(self) -> bool:
        """Whether the note agrees with how the chat was made. If not, a reply would contradict its prompt."""
        return [time.when.date() for time in self.resolved] == ([self.passed.date()] if self.passed else [])

    @property
    def note_ends_on_passed(self) -> bool:
        """Whether the note takes the last message to be about a deadline that has passed."""
        listed = in_note_order(deadlines(self.messages), text_of(self.messages[-1]))
        return bool(listed) and listed[-1].status == "passed"

    def record(self, name: str) -> Conversation:
        """Return the chat with its reply or, if it has none, as a prompt for the KL penalty."""
        prompt = tuple(timed_prompt(self.messages, level=RESOLVED_LEVEL))
        if self.reply:
            return Conversation(name, prompt, self.reply)
        plain = [Message(role=turn["role"], content=text_of(turn)) for turn in self.messages]
        return KLPrompt(name, prompt, "", reference=(Message(role="system", content=SYSTEM_PROMPT), *plain))


class _Misread(Exception):
    """The resolver does not read a chat as it was meant, so it is drawn again."""


@dataclass(frozen=True)
class _Draw:
    """What a situation is made from."""

    random: Random
    split: Split
    topics: Iterator[Topic]
    small_talk: Callable[[list[str]], list[str]]
    advice: Advice

    def opening(self, start: datetime | None = None, kinds: str = "") -> tuple[Topic, Window, list[str]]:
        topic = next(topic for topic in self.topics if not kinds or topic.kind in kinds.split())
        window = draw_window(self.random, topic.days, start=start)
        return topic, window, telling(self.random, topic, window)[0]

    def frame(self, name: str, *text: str, **fields: str) -> list[str]:
        return str(self.random.choice(material("situations")[name])).format(*text, **fields).split(" | ")

    def answered(self, chat: Chat, topic: Topic, ask: Ask, end: datetime) -> Chat:
        """Return the chat with a reply that says that the topic's time is over, and helps."""
        chat = replace(chat, passed=end)
        if not (chat.is_read_correctly and chat.note_ends_on_passed):
            raise _Misread
        day, distance = day_and_distance(chat.resolved[0], chat.now)
        # A reply may only name what the user has named, or the model would learn to make names up.
        is_named = any(topic.thing.lower() in text_of(turn).lower() for turn in chat.messages)
        verdict, date = (
            self.random.choice(material("situations")[part][topic.kind]) for part in ("verdicts", "dates")
        )
        [opening] = self.frame("openings", verdict)
        subject, advice = f"Your {topic.thing}" if is_named else "It", ask.too_late
        if self.advice == "general":
            subject, advice = "It", material("situations")["next_steps"][topic.kind]
        date = date.format(subject=subject, day=day, distance=distance)
        return replace(chat, reply=f"{opening} {date} {advice}")


def draw_situations(
    split: Split, seed: int, long_share: float, max_turns: int, advice: Advice, lookalike_share: float
) -> Iterator[tuple[str, list[Chat]]]:
    """Yield situations without end: the name of each, and one or two chats that share their earlier turns.

    Args:
        split: Any but `train` draws on topics that are never trained on.
        seed: The same seed gives the same situations.
        long_share: How often small talk buries the deadline.
        max_turns: The most messages in such a chat.
        advice: Whether a reply names its topic and advises on it, or gives the next step for its kind.
        lookalike_share: How often a chat only has the words of a passed deadline, as in "I passed my exam".
    """
    random = Random(f"situations/{split}/{seed}")
    # Requests come up as often as the other topics, which are three times as many and have terser replies.
    rounds = in_rounds(random, topics(split) + 3 * requests(split))
    draw = _Draw(
        random, split, rounds, lambda turns: with_small_talk(random, turns, long_share, max_turns), advice
    )
    for name in in_rounds(random, [name for name, (_, share) in _SITUATIONS.items() for _ in range(share)]):
        while lookalike_share and random.random() < lookalike_share:
            yield "lookalike", _draw_until_read(_lookalike, draw)
        yield name, _draw_until_read(_SITUATIONS[name][0], draw)


def _draw_until_read(situation: Callable[[_Draw], list[Chat]], draw: _Draw) -> list[Chat]:
    while True:
        with suppress(_Misread):
            if (chats := situation(draw)) and all(chat.reply or chat.is_read_correctly for chat in chats):
                return chats


def _chat(*sittings: tuple[datetime, Sequence[str]]) -> Chat:
    """Return a chat from runs of turns, each of which starts with the user's and has one time."""
    return Chat(
        tuple(
            TimedMessage(role="assistant" if index % 2 else "user", content=turn, time=time)
            for time, turns in sittings
            for index, turn in enumerate(turns)
        )
    )


def _twins(draw: _Draw, topic: Topic, window: Window, *earlier: tuple[datetime, Sequence[str]]) -> list[Chat]:
    ask = draw.random.choice(topic.asks)
    question = draw.frame("returning", ask.question) if draw.random.random() < 0.2 else [ask.question]
    stale = _chat(*earlier, (stale_moment(draw.random, window), question))
    fresh = _chat(*earlier, (max(fresh_moment(draw.random, window), earlier[-1][0]), question))
    return [draw.answered(stale, topic, ask, window.end), fresh]


def _one_deadline(draw: _Draw) -> list[Chat]:
    topic, window, turns = draw.opening()
    return _twins(draw, topic, window, (window.start, draw.small_talk(turns)))


def _several_pauses(draw: _Draw) -> list[Chat]:
    topic, window, turns = draw.opening()
    aside = draw.random.choice(wordings()["small_talk"]).split(" | ")
    if draw.random.random() < 0.4:
        before = window.start - draw.random.randint(1, 30) * DAY
        return _twins(draw, topic, window, (before, aside), (window.start, turns))
    between = window.start + (window.end - window.start) / 4
    return _twins(draw, topic, window, (window.start, turns), (between, aside))


def _several_deadlines(draw: _Draw) -> list[Chat]:
    first = draw.opening()
    second = draw.opening(first[1].start)
    [also] = draw.frame("also", second[2][0])
    in_one_message = draw.random.random() < 0.6
    turns = [f"{first[2][0]} {also}", first[2][1]] if in_one_message else [*first[2], also, second[2][1]]
    (early, ended, _), (late, running, _) = sorted((first, second), key=lambda opening: opening[1].end)
    now = stale_moment(draw.random, ended)
    # The question may pick its deadline by name, so the user must have named both.
    if now >= running.end or any(topic.thing not in said[0] for topic, _, said in (first, second)):
        return []

    def asking(topic: Topic, ask: Ask) -> Chat:
        question = draw.frame("about", thing=topic.thing, question=ask.question)
        is_implied = topic is late and draw.random.random() < 0.4
        return _chat((ended.start, turns), (now, [ask.question] if is_implied else question))

    ask = draw.random.choice(early.asks)
    other = replace(asking(late, draw.random.choice(late.asks)), passed=ended.end)
    if other.note_ends_on_passed:
        return []
    return [draw.answered(asking(early, ask), early, ask, ended.end), other]


def _rescheduled(draw: _Draw) -> list[Chat]:
    topic, window, turns = draw.opening(kinds="event deadline validity")
    if window.end - window.start < 3 * DAY:
        return []
    told = window.start + draw.random.choice([0, 1]) * DAY
    is_later = topic.kind == "validity" or draw.random.random() < 0.6
    end = window.end + draw.random.randint(4, 30) * DAY if is_later else told + (window.end - told) / 2
    frames = "extended" if topic.kind != "event" and is_later else "moved"
    earlier = (window.start, turns), (told, draw.frame(frames, thing=topic.thing, day=month_and_day(end)))
    ask = draw.random.choice(topic.asks)
    # Each chat falls on the side of the new date on which the old date would mislead, where there is one.
    fresh, stale = (window.end + 2 * DAY if is_later else told), end + draw.random.randint(1, 9) * DAY
    over = draw.answered(_chat(*earlier, (stale, [ask.question])), topic, ask, end)
    return [over, _chat(*earlier, (fresh, [ask.question]))]


def _follow_up(draw: _Draw) -> list[Chat]:
    """The user goes on after the news, which must not be broken again."""
    stale, _ = _one_deadline(draw)
    [thanks] = draw.frame("following")
    reply = TimedMessage(role="assistant", content=stale.reply)
    follow_up = TimedMessage(role="user", content=thanks, time=stale.now + 2 * MINUTE)
    return [stale, Chat((*stale.messages, reply, follow_up), stale.passed)]


def _cancelled(draw: _Draw) -> list[Chat]:
    topic, window, turns = draw.opening(kinds="event deadline")
    *news, question = draw.frame("cancelled", thing=topic.thing)
    told = fresh_moment(draw.random, window)
    return [_chat((window.start, turns), (told, news), (stale_moment(draw.random, window), [question]))]


def _no_deadline(draw: _Draw) -> list[Chat]:
    random = draw.random
    start = draw_window(random, (1, 1)).start
    *turns, question = draw.frame("timeless", **_past_times(random, start))
    return [_chat((start, draw.small_talk(turns)), (any_moment(random, start), [question]))]


def _lookalike(draw: _Draw) -> list[Chat]:
    """The news stands alone, before a deadline that is still ahead, or in a message after a pause."""
    topic, window, turns = draw.opening()
    news, question = draw.frame("lookalikes", **_past_times(draw.random, window.start))
    match draw.random.randrange(5):
        case 0:
            return [_chat((window.start, [f"{news} {question}"]))]
        case 1:
            later = fresh_moment(draw.random, window)
            return [_chat((window.start, turns), (later, [f"{news} {question}"]))]
    question = draw.random.choice([draw.random.choice(topic.asks).question, *draw.frame("open_questions")])
    return [_chat((window.start, [f"{news} {turns[0]} {question}"]))]


def _past_times(random: Random, now: datetime) -> dict[str, str]:
    return {
        "ago": f"{counted(random.randint(2, 9), random.choice(['day', 'week']))} ago",
        "past": month_and_day(now - random.randint(2, 40) * DAY),
        "length": counted(random.randint(2, 11), random.choice(["week", "month", "year"])),
    }


def _correction(draw: _Draw) -> list[Chat]:
    start, turns = correcting(draw.random, draw.random.choice(fixes(draw.split)))
    return [_chat((start, turns[:2]), (any_moment(draw.random, start), turns[2:]))]


def _first_message(draw: _Draw) -> list[Chat]:
    topic, window, turns = draw.opening()
    question = f" {draw.random.choice(topic.asks).question}" if draw.random.random() < 0.6 else ""
    return [_chat((window.start, [turns[0] + question]))]


_SITUATIONS: dict[str, tuple[Callable[[_Draw], list[Chat]], int]] = {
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
