"""`chronotune chat`: a conversation, and the clock that the user moves."""

import re
import sys
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta, tzinfo

from chronotune.cli.parser import Arguments, Command
from chronotune.config.recipe import Recipe
from chronotune.errors import ChronotuneError, unknown_name
from chronotune.records import Message
from chronotune.runtime.logs import CONTROL_CHARACTERS, logger
from chronotune.time_elapse.dates import add_months, elapsed, full_date, zone_named
from chronotune.time_elapse.messages import TimedMessage
from chronotune.time_elapse.prompt import LEVELS, RESOLVED_LEVEL, timed_prompt

_HELP = """\
  /skip 25 days      move the clock by minutes, hours, days, weeks, months or years
  /date 2026-04-01   move it to a date
  /prompt            show the messages that the model was last sent
  /reset             forget the conversation
  /quit              leave, as Ctrl-D does
  /help              show this list"""
_COMMANDS = [line.split()[0] for line in _HELP.splitlines()]
_REPLY_TOKENS = 256
_UNITS = ("minute", "hour", "day", "week", "month", "year")
_SPAN = re.compile(r"\s*(\d{1,6})\s*([a-z]+)\s*")


class Clock:
    """A clock that stands still until it is moved forward."""

    def __init__(self, start: str, zone: tzinfo | None = None) -> None:
        self._zone = zone
        self.now = self._read(start)
        self._zone = self.now.tzinfo

    def __str__(self) -> str:
        return f"{full_date(self.now)}, {self.now:%H:%M %Z}".strip()

    def skip(self, span: str) -> None:
        """Move by a span such as `25 days` or `3h`. Days and longer keep the time on the wall."""
        found = _SPAN.fullmatch(span.lower())
        units = [unit for unit in _UNITS if found and f"{unit}s".startswith(found[2])]
        if not found or len(units) != 1:
            raise ChronotuneError(f"give a whole number and one of {'s, '.join(_UNITS)}s, such as: 25 days")
        number = int(found[1])
        [unit] = units
        try:
            if unit in ("month", "year"):
                moved = add_months(self.now, number * (12 if unit == "year" else 1))
            else:
                in_real_time = unit in ("minute", "hour") and self._zone
                origin = self.now.astimezone(UTC) if in_real_time else self.now
                moved = origin + timedelta(**{f"{unit}s": number})
            self._move_to(self._local(moved))
        except (OverflowError, ValueError):
            raise ChronotuneError(f"{span.strip()} is beyond the calendar") from None

    def set(self, moment: str) -> None:
        """Move to a date or a time. A bare date keeps the time of day."""
        moment = moment.strip()
        is_date = re.fullmatch(r"\d{4}-\d\d-\d\d", moment)
        self._move_to(self._read(f"{moment}T{self.now:%H:%M}" if is_date else moment))

    def _move_to(self, moment: datetime) -> None:
        if (moment.tzinfo is None) != (self._zone is None):
            raise ChronotuneError("this clock has no time zone; leave out the offset, or set timezone=")
        if elapsed(self.now, moment) < timedelta(0):
            raise ChronotuneError(f"the clock only moves forward, and it is {self}")
        self.now = moment

    def _read(self, text: str) -> datetime:
        try:
            return self._local(datetime.fromisoformat(text.strip()))
        except (OverflowError, ValueError):
            raise ChronotuneError(f"'{text}' is not a date such as 2026-03-27 or 2026-03-27T09:30") from None

    def _local(self, moment: datetime) -> datetime:
        if self._zone is None:
            return moment
        # By way of UTC, which turns a time that the clocks skip into one that exists.
        return moment.replace(tzinfo=moment.tzinfo or self._zone).astimezone(UTC).astimezone(self._zone)


class Dialogue:
    """A conversation, and the commands that move its clock."""

    def __init__(
        self, answer: Callable[[list[Message]], str], clock: Clock, level: int, system: str | None = None
    ) -> None:
        self._answer, self._clock, self._level = answer, clock, level
        self._opening = [TimedMessage(role="system", content=system)] if system else []
        self._history: list[TimedMessage] = []
        self._last_prompt: list[Message] = []

    def take(self, line: str) -> str:
        """Return what to show for a message or a command. One that fails changes nothing."""
        command, _, argument = line.partition(" ")
        match command:
            case "/skip":
                self._clock.skip(argument)
            case "/date":
                self._clock.set(argument)
            case "/reset":
                self._history, self._last_prompt = [], []
            case "/prompt":
                return "\n".join(f"{turn['role']}: {turn['content']}" for turn in self._last_prompt)
            case "/help":
                return _HELP
            case _ if re.fullmatch(r"/[a-z]+", command):
                raise unknown_name("command", command, _COMMANDS)
            case _:
                return self._reply_to(line)
        return f"It is {self._clock}."

    def _reply_to(self, text: str) -> str:
        history = [*self._history, TimedMessage(role="user", content=text, time=self._clock.now)]
        prompt = timed_prompt([*self._opening, *history], level=self._level)
        reply = self._answer(prompt)
        self._history = [*history, TimedMessage(role="assistant", content=reply)]
        self._last_prompt = prompt
        return reply


class Chat(Command):
    """Talk to a model, with a clock that stands still until you move it.

    model.name is a model or an adapter, or with eval.endpoint.url the model of an OpenAI-compatible server.
    Type /help for the commands that move the clock.

    Example: chronotune chat model.name=outputs/time-aware-replies/sft start=2026-03-02
    """

    name = "chat"

    start: str | None = None
    """Such as 2026-03-02 or 2026-03-02T09:30. The default is now."""
    timezone: str | None = None
    """Such as Europe/Paris."""
    level: str = str(RESOLVED_LEVEL)
    """How much the model is told about the time, from 1 to 5. At 5 it is told which deadlines have passed."""
    system: str | None = None
    """A system prompt. The default is eval.system."""

    def run(self, given: Arguments) -> None:
        zone = None if self.timezone is None else zone_named(self.timezone)
        now = datetime.now(zone).isoformat(timespec="minutes")
        clock = Clock(now if self.start is None else self.start, zone)
        if self.level not in map(str, LEVELS):
            raise ChronotuneError(f"level={self.level}: must be 1, 2, 3, 4 or 5")
        recipe = given.recipe
        dialogue = Dialogue(_answerer(recipe), clock, int(self.level), self.system or recipe.eval.system)
        logger.info(
            f"Talking to {recipe.model.name}. It is {clock}. Move the clock with /skip 25 days; see /help."
        )
        for line in _typed_lines():
            try:
                print(CONTROL_CHARACTERS.sub("", dialogue.take(line)), flush=True)
            except ChronotuneError as error:
                logger.info(f"error: {error}")


def _answerer(recipe: Recipe) -> Callable[[list[Message]], str]:
    from chronotune.eval.backends.base import GenerationRequest
    from chronotune.eval.backends.opening import backend_facts, is_trained_baseline, open_backend

    settings = recipe.eval
    if is_trained_baseline(backend_facts(recipe.model, settings.endpoint)):
        raise ChronotuneError(f"{recipe.model.name} is a trained baseline, which cannot chat")
    backend = open_backend(recipe.model, settings.endpoint)

    def answer(prompt: list[Message]) -> str:
        request = GenerationRequest(
            messages=tuple(prompt),
            max_new_tokens=settings.max_new_tokens or _REPLY_TOKENS,
            temperature=settings.temperature,
            seed=recipe.seed,
            family="the conversation",
        )
        return backend.generate([request])[0].text.strip()

    return answer


def _typed_lines() -> Iterator[str]:
    while True:
        try:
            line = input("> " if sys.stdin.isatty() else "").strip()
        except EOFError:
            return
        if line == "/quit":
            return
        if line:
            yield line
