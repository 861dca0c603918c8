"""The names, events and templates of each split, read from `words/`, and how a template is filled in.

A template says how event `$x` stands to event `$y`. Of `<this|that>`, the first is used when x is the
earlier. A slot may ask for a form: `$x_had`, `$x_bare`, `$x_ing` or `$x_noun`. Splits share no entry.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from chronotune.config.section import parse_yaml
from chronotune.records import Split

Form = Literal["past", "participle", "gerund"]

_CHOICE = re.compile(r"<([^|>]*)\|([^|>]*)>")
_SLOT = re.compile(r"\$([a-z]+)(?:_([a-z]+))?")


@dataclass(frozen=True)
class EventWords:
    phrase: str
    """A verb phrase in its base form: "sell the farm"."""
    noun: str
    paraphrase: str
    subject: str = ""
    """Empty if one of the story's characters does it."""


@dataclass(frozen=True)
class Domain:
    name: str
    cast: str
    """Which names its characters take: people, organisations or ancients."""
    events: tuple[EventWords, ...]


@dataclass(frozen=True)
class Lexicon:
    names: dict[str, dict[str, list[str]]]
    """By cast, then by pronoun."""
    domains: tuple[Domain, ...]
    wordings: dict[str, list[str]]


@cache
def lexicon_for(split: Split) -> Lexicon:
    """Return the names, events and templates of a split."""
    events = _read(f"{split}-events.yaml")
    domains = tuple(
        Domain(name, domain["cast"], tuple(EventWords(*line.split(" | ")) for line in domain["events"]))
        for name, domain in events["domains"].items()
    )
    return Lexicon(events["names"], domains, _read(f"{split}-wordings.yaml"))


def _read(name: str) -> Any:
    return parse_yaml((files(__package__) / "words" / name).read_bytes(), origin=name)


def conjugate(phrase: str, form: Form) -> str:
    """Inflect the first word of a verb phrase such as "sell the farm"."""
    verb, space, rest = phrase.partition(" ")
    return _inflect(verb, form) + space + rest


def _inflect(verb: str, form: Form) -> str:
    irregular, doubling = _exceptions()
    doubles = verb in doubling or re.fullmatch(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]", verb)
    stem = verb + verb[-1] if doubles else verb
    if form == "gerund":
        return re.sub(r"(?<=.[^eoy])e$", "", re.sub(r"ie$", "y", stem)) + "ing"
    if verb in irregular:
        return irregular[verb][0 if form == "past" else -1]
    return re.sub(r"(?<=[^aeiou])y$", "i", stem).removesuffix("e") + "ed"


@cache
def _exceptions() -> tuple[dict[str, list[str]], frozenset[str]]:
    table = _read("verbs.yaml")
    return {verb: forms.split() for verb, forms in table["irregular"].items()}, frozenset(table["doubling"])


@dataclass(frozen=True)
class Actor:
    name: str
    pronoun: str = ""


@dataclass(frozen=True)
class StoryEvent:
    actor: Actor
    words: EventWords

    def paraphrased(self) -> "StoryEvent":
        return replace(self, words=replace(self.words, phrase=self.words.paraphrase))

    def text(self, form: str = "", *, pronoun: bool = False) -> str:
        subject = (pronoun and self.actor.pronoun) or self.actor.name
        match form:
            case "noun":
                return self.words.noun
            case "ing":
                return conjugate(self.words.phrase, "gerund")
            case "bare":
                return f"{subject} {self.words.phrase}"
            case "had":
                return f"{subject} had {conjugate(self.words.phrase, 'participle')}"
        return f"{subject} {conjugate(self.words.phrase, 'past')}"


def choose(template: str, x_is_earlier: bool) -> str:
    """Return the template with each `<this|that>` decided."""
    return _CHOICE.sub(r"\1" if x_is_earlier else r"\2", template)


def cue_words(template: str, x_is_earlier: bool) -> str:
    """Return the words on which the order turns, such as "earlier"."""
    choice = _CHOICE.findall(template)[0][0 if x_is_earlier else 1]
    return " ".join(_SLOT.sub("", choice).replace(",", "").lower().split())


def fill(template: str, slots: Mapping[str, StoryEvent | str], topic: Actor | None = None) -> str:
    """Return the sentence. An actor who is the `topic`, or who was the last subject, becomes a pronoun."""

    def text_of(slot: re.Match[str]) -> str:
        nonlocal topic
        value, form = slots[slot[1]], slot[2] or ""
        if isinstance(value, str):
            return value
        text = value.text(form, pronoun=value.actor == topic)
        if form not in ("noun", "ing"):
            topic = value.actor
        return text

    sentence = _SLOT.sub(text_of, template)
    return sentence[0].upper() + sentence[1:]
