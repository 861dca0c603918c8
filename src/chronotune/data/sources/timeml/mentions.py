"""Name an article's events in words that a question can use, and that fit no other event.

The rules that name events use word lists and no parser, so a second set of rules screens what they give.
"""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import dropwhile, pairwise, takewhile

from chronotune.data.events.clauses import (
    TOKEN,
    VerbClause,
    clause_at,
    is_a,
    is_auxiliary,
    is_break,
    is_finite,
    is_helper,
    joined,
    lemmas,
    verb_base,
)
from chronotune.data.sources.timeml.articles import Article, Span
from chronotune.data.words import normalised

_LONGEST_PHRASE = 8
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?"
_DATE = re.compile(
    rf"\d{{4}}|(?:last )?{_MONTH}(?: \d\d?)?(?:,? \d{{4}})?|(?:last )?[A-Z][a-z]+day"
    r"|yesterday|today|tomorrow|(?:last|this|next) (?:week|month|year)"
)
_NO_SUBJECT = ("according", "whilst", "this", "that", "there", "s")
_VAGUE_NOUN = re.compile(
    r"\b(?:own|same|other|amount|out)\b|^the \w+ (?:saying|being|having)\b"
    r"|^the (?:end|start|move|results?|final|case|process|situation|use|time|impact|return)$"
)
_UNNATURAL_CLAUSE = re.compile(
    r"^Did .* be\b|\b(?:means|says|him to|them to|more|less|most|such|very|it|fact|clear|due|approximately)$"
    r"|^Did (?:the|an?) .* speak$|^Did .* tell\b|\b(?:both|between)\b"
)


@dataclass(frozen=True)
class Mention:
    """The two ways in which a question names an event or a date."""

    opening: str
    """Up to the relation word: "Did Norco sell the mill"."""
    landmark: str
    """From the relation word on: "Norco sold the mill"."""
    words: tuple[str, ...] = ()
    """The event's sentence, with "|" for each word of a date. A date has none."""
    index: int = 0
    """Where in `words` the event is."""


def mentions_in(article: Article) -> dict[str, Mention]:
    """Return the mentions by the id of an event or date. One that cannot be named plainly is left out."""
    found = {name: _event(article, span) for name, span in article.events.items()}
    uses = Counter(mention.opening.lower() for mention in found.values() if mention)
    named = {
        name: mention for name, mention in found.items() if mention and uses[mention.opening.lower()] == 1
    }
    return named | _dates(article)


def reads_naturally(mention: Mention) -> bool:
    """Return whether an event is named by a whole phrase that a reader could find in the article."""
    if not mention.words:
        return True  # a date
    *rest, last = mention.opening.split()
    if _is_noun(mention):
        return not (_VAGUE_NOUN.search(mention.landmark) or _is_adjective(last) or _may_be_clause(mention))
    is_cut_infinitive = rest[-1] == "to" and verb_base(last, "VB") and "NOUN" not in lemmas(last)
    is_cut_participle = verb_base(last, "VBG") and not is_a(rest[-1], "determiners")  # "arrived seeking"
    is_cut = is_cut_infinitive or is_cut_participle
    if is_cut or _is_adjective(last) or _UNNATURAL_CLAUSE.search(mention.opening):
        return False
    return _has_clear_subject(mention) and (last == "speak" or _has_whole_predicate(mention))


def are_distinct(one: Mention, other: Mention) -> bool:
    """Return False if one event is named inside the other: "Did Ana condemn the blast before the blast?".

    Two speeches are not compared either. They often are one, under two names for its speaker.
    """
    for inner, outer in ((one, other), (other, one)):
        head = inner.words[inner.index] if inner.words and _is_noun(inner) else inner.landmark
        if set(normalised(head).split()[-3:]) <= set(normalised(outer.landmark).split()):
            return False
    return not (one.opening.endswith(" speak") and other.opening.endswith(" speak"))


def in_present_tense(mention: Mention) -> Mention:
    """Return the mention with "the town will build" as "the town builds", as is usual after "before"."""
    from lemminflect import getInflection

    subject, will, predicate = mention.landmark.partition(" will ")
    if not (will and mention.opening.startswith("Will ")):
        return mention
    verb, *rest = predicate.split()
    *_, head = takewhile(lambda word: not is_a(word, "prepositions"), subject.split())
    is_plural = " and " in subject or head.lower() not in lemmas(head.lower()).get("NOUN", (head.lower(),))
    if verb == "be":
        verb = "are" if is_plural else "is"
    elif not is_plural:
        verb = getInflection(verb, "VBZ")[0]
    return replace(mention, landmark=" ".join([subject, verb, *rest]))


def _dates(article: Article) -> dict[str, Mention]:
    texts = {
        name: "today" if span.start == 0 else article.words_at(span) for name, span in article.dates.items()
    }
    named = {}
    for text in dict.fromkeys(texts.values()):
        alike = [name for name in texts if texts[name] == text]
        if _DATE.fullmatch(text) and len({article.dates[name].value for name in alike}) == 1:
            named[alike[0]] = Mention(f"{'Is' if text == 'today' else 'Was'} {text}", text)
    return named


def _event(article: Article, span: Span) -> Mention | None:
    start, end = article.sentence_around(span)
    tokens = list(TOKEN.finditer(article.text, start, end))
    places = {token.span(): place for place, token in enumerate(tokens)}
    index = places.get((span.start, span.end))
    if index is None:
        return None
    # Dates become breaks, so that no mention carries one into its question.
    dates = [date for date in article.dates.values() if start <= date.start < end]
    words = ["|" if any(d.start <= token.start() < d.end for d in dates) else token[0] for token in tokens]
    mention = _noun(article, words, index) or _verb(article, words, index, span.value)
    return mention and replace(mention, words=tuple(words), index=index)


def _noun(article: Article, words: list[str], index: int) -> Mention | None:
    noun = words[index]
    kinds = lemmas(noun)
    if "NOUN" not in kinds or verb_base(noun, "VBD") or not noun.islower():
        return None
    modifiers = list(takewhile(_is_modifier, reversed(words[:index])))[::-1]
    before = words[index - len(modifiers) - 1] if index > len(modifiers) else ""
    is_plural = noun not in kinds["NOUN"]
    if len(modifiers) > 2 or not (is_a(before, "determiners") or before.endswith("'s")) or before == "no":
        return None
    if "VERB" in kinds and is_plural and modifiers:
        return None  # "the firm plans"
    following = words[index + 1] if index + 1 < len(words) else "."
    if _is_modifier(following) and not is_finite(words, index + 1):
        return None  # only part of a compound: "the strike committee"
    complement = _complement(words, index) if following in ("of", "on", "against") else ()
    phrase = joined([*modifiers, noun, *(complement or ())])
    if len(re.findall(rf"\b{re.escape(phrase)}\b", article.text)) > 1 and phrase == noun:
        return None
    return Mention(f"{'Were' if is_plural else 'Was'} the {phrase}", f"the {phrase}")


def _is_modifier(word: str) -> bool:
    closed = ("determiners", "prepositions", "coordinators", "pronouns", "auxiliaries", "times", "adverbs")
    return not (is_break(word) or is_a(word, *closed) or word.endswith("'s") or verb_base(word, "VBD"))


def _verb(article: Article, words: list[str], index: int, tense: str) -> Mention | None:
    clause = clause_at([word for word in words[: index + 1] if word != "|"], index - words[:index].count("|"))
    if clause is None or not _is_fact(clause) or not _is_plain(clause.subject, article):
        return None
    subject = joined([_in_mid_sentence(clause.subject[0], article), *clause.subject[1:]])
    is_pronoun = is_a(subject, "pronouns")
    rest = _complement(words, index)
    if clause.verb == "said" or (not rest and is_a(clause.verb, "reporting")):
        # What was said is too long to repeat, so the speaker must be quoted only once.
        speaker = re.escape(clause.subject[-1])
        quoted = re.findall(rf"\b{speaker}\W+(?:\w+ )?(?:said|says|{clause.verb})\b", article.text)
        is_clear = len(quoted) == 1 and not is_pronoun and not any(map(is_auxiliary, clause.helpers))
        return Mention(f"Did {subject} speak", f"{subject} spoke") if is_clear else None
    if rest is None or (is_pronoun and len(rest) < 2):
        return None

    verb, helpers = clause.verb, [word for word in clause.helpers if is_auxiliary(word)]
    predicate = joined([verb, *rest])
    match helpers:
        case [] if tense == "PAST" and (base := verb_base(verb, "VBD")) and rest[:1] != ("by",):
            return Mention(f"Did {subject} {joined([base, *rest])}", f"{subject} {predicate}")
        case ["has" | "have" | "had"] if base := verb_base(verb, "VBN"):
            past = predicate if verb_base(verb, "VBD") else f"had {predicate}"
            return Mention(f"Did {subject} {joined([base, *rest])}", f"{subject} {past}")
        case ["was" | "were" | "will" as helper]:
            return Mention(f"{helper.title()} {subject} {predicate}", f"{subject} {helper} {predicate}")
        case ["has" | "have" as helper, "been"]:
            helper = "was" if helper == "has" else "were"
            return Mention(f"{helper.title()} {subject} {predicate}", f"{subject} {helper} {predicate}")
        case ["will", "be"]:
            return Mention(f"Will {subject} be {predicate}", f"{subject} will be {predicate}")
    return None


def _is_fact(clause: VerbClause) -> bool:
    words = (*clause.subject, *clause.helpers)
    return not any(is_a(word, "negations", "times") or word.endswith("n't") for word in words)


def _is_plain(subject: tuple[str, ...], article: Article) -> bool:
    """Return False for a likely fragment: a long run, a bare singular, or words around a verb."""
    head = subject[-1]
    is_bare = len(subject) == 1 and head.islower() and head in lemmas(head).get("NOUN", ())
    verbs = {article.words_at(span) for span in article.events.values() if span.value == "PRESENT"}
    if len(subject) > _LONGEST_PHRASE or head[0].isdigit() or verbs & set(subject[:-1]):
        return False
    return not is_bare or is_a(head, "pronouns") or head == "police"


def _in_mid_sentence(word: str, article: Article) -> str:
    is_common = is_a(word, "determiners", "pronouns") or (
        bool(lemmas(word.lower())) and not re.search(rf"[a-z,] {re.escape(word)}\b", article.text)
    )
    return word.lower() if is_common and word != "I" and (word.istitle() or word == "A") else word


def _complement(words: list[str], index: int) -> tuple[str, ...] | None:
    """Return what follows a word in its clause, cut at a preposition, or None if that is incomplete."""
    end = index + 1
    while end < len(words) and not is_break(words[end]) and not is_a(words[end], "coordinators", "times"):
        if is_finite(words, end) or is_a(words[end], "negations"):
            return None
        end += 1
    rest = words[index + 1 : end]
    stop = words[end] if end < len(words) else "."
    if not rest and (is_a(stop, "relatives") or stop in ("`", '"', "if", "whether", ":")):
        return None
    while len(rest) > _LONGEST_PHRASE or (rest and _dangles(rest[-1])):
        cuts = [place for place, word in enumerate(rest) if is_a(word, "prepositions") and word != "of"]
        if not cuts:
            return None
        rest = rest[: cuts[-1]]
        if rest[-2:-1] == ["to"] and verb_base(rest[-1], "VB"):
            rest = rest[:-1]  # "to attack" has lost its object
    return tuple(rest)


def _dangles(word: str) -> bool:
    return is_a(word, "prepositions", "determiners") or word.endswith(("'s", "s'"))


def _is_noun(mention: Mention) -> bool:
    return mention.opening.partition(" ")[2] == mention.landmark


def _may_be_clause(mention: Mention) -> bool:
    """Return True for "the relatives want", in which a verb was taken for the second noun of a compound."""
    phrase = takewhile(lambda word: not is_a(word, "prepositions"), mention.landmark.split()[1:])
    return any(
        "NOUN" in lemmas(word) and "ADJ" not in lemmas(word) and "VERB" in lemmas(following)
        for word, following in pairwise(phrase)
    )


def _is_adjective(word: str) -> bool:
    return set(lemmas(word)) == {"ADJ"}


def _has_clear_subject(mention: Mention) -> bool:
    undated = [word for word in mention.words[: mention.index + 1] if word != "|"]
    clause = clause_at(undated, len(undated) - 1)
    if clause is None:
        return False
    first, *others = clause.subject
    is_vague = any(is_a(word, "pronouns") for word in clause.subject) or clause.subject[-1] in ("one", "ones")
    holds_verb = any(verb_base(word, "VBZ") and "NOUN" not in lemmas(word) for word in others)
    is_lowered = not mention.landmark.startswith(first) and not is_a(first, "determiners")
    has_lost_capital = is_lowered and any(word.istitle() for word in others[:2])  # "rod Beer"
    is_fragment = is_helper(first.lower()) or first.lower() in _NO_SUBJECT
    noun = first.removesuffix("'s")  # "maker of pumps", "company's stock"
    lacks_article = (
        first.islower() and noun in lemmas(noun).get("NOUN", ()) and (noun != first or others[:1] == ["of"])
    )
    return not (is_vague or holds_verb or has_lost_capital or is_fragment or lacks_article)


def _has_whole_predicate(mention: Mention) -> bool:
    verb, before = mention.words[mention.index], mention.words[: mention.index]
    following = next(dropwhile(lambda word: word == "|", mention.words[mention.index + 1 :]), ".")
    if is_a(verb, "intransitive"):
        return True
    if mention.landmark.endswith(f" {verb}"):  # its object may have been cut off
        is_active = mention.opening.startswith(("Did", "Will")) and " will be " not in mention.landmark
        return not is_active and (following in (".", ",") or is_a(following, "subordinators", "coordinators"))
    # "A swab sent for testing" has no main verb, so nobody can ask "Did a swab send for testing".
    may_be_passive = verb_base(verb, "VBN") and is_a(following, "prepositions")
    has_helper = any(map(is_auxiliary, before[-2:]))
    return not (
        may_be_passive and mention.opening.startswith("Did") and not has_helper and before[-1].islower()
    )
