"""Before/after questions on the same two events: making them, and matching them up again.

Two events have four questions. "A before B?" and "A after B?" are a flipped pair, and "A before B?" and
"B before A?" a swapped pair. Sources, training and evaluation all pair questions by the functions here.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import get_args

from chronotune.records import OrderQuestion, Relation

UNFLIPPED = "unflipped"
"""The category of a published pair that asks the same question twice and wants opposite answers."""

Pair = tuple[OrderQuestion, OrderQuestion]
Ask = Callable[[str, Relation, str], str]
"""Words a question, given the ids of its two events and the relation between them."""


def flipped_pair(
    family: str, context: str, first: str, second: str, ask: Ask, category: str, *, first_is_earlier: bool
) -> list[OrderQuestion]:
    """Return "`first` before `second`?" and "`first` after `second`?", with their answers."""
    questions = []
    for relation in get_args(Relation):
        name = f"{family}/{first}-{relation}-{second}"
        text = ask(first, relation, second)
        answer = first_is_earlier == (relation == "before")
        questions.append(OrderQuestion(name, context, text, answer, relation, first, second, category))
    return questions


def four_questions(
    family: str, context: str, earlier: str, later: str, ask: Ask, category: str
) -> Iterator[OrderQuestion]:
    """Yield the flipped pair on two events, and the one with the events swapped."""
    for first, second in sorted([(earlier, later), (later, earlier)]):
        yield from flipped_pair(
            family, context, first, second, ask, category, first_is_earlier=first == earlier
        )


def transitive_closure(links: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """Return every (earlier, later) pair that follows from the links, sorted. Cycles give no pair.

    Example:
        >>> transitive_closure([("a", "b"), ("b", "c")])
        [('a', 'b'), ('a', 'c'), ('b', 'c')]
    """
    later: dict[str, set[str]] = defaultdict(set)
    for first, second in links:
        later[first].add(second)
    for middle in list(later):
        for followers in later.values():
            if middle in followers:
                followers |= later[middle]
    pairs = {(first, second) for first, followers in later.items() for second in followers}
    return sorted(pair for pair in pairs if pair[::-1] not in pairs)


def flipped_key(claim: tuple[str, str], relation: str) -> tuple[str, str]:
    """Return what a question shares with its flipped form alone: the events of its `claim`, as asked."""
    return claim if relation == "before" else (claim[1], claim[0])


def event_pair(claim: tuple[str, str]) -> tuple[str, str]:
    """Return what all four questions on two events share: the events, sorted."""
    return min(claim), max(claim)


def flipped_pairs(questions: Sequence[OrderQuestion]) -> Iterator[Pair]:
    """Yield each "A before B?" with its "A after B?"."""
    forms = _by_form(questions)
    for (events, relation), befores in forms.items():
        if relation == "before":
            yield from zip(befores, forms.get((events, "after"), []), strict=False)


def swapped_pairs(questions: Sequence[OrderQuestion]) -> Iterator[Pair]:
    """Yield each "A before B?" with its "B before A?", and likewise for "after"."""
    forms = _by_form(questions)
    for ((first, second), relation), group in forms.items():
        if first < second:
            yield from zip(group, forms.get(((second, first), relation), []), strict=False)


def _by_form(questions: Sequence[OrderQuestion]) -> dict[tuple[tuple[str, str], str], list[OrderQuestion]]:
    forms: dict[tuple[tuple[str, str], str], list[OrderQuestion]] = defaultdict(list)
    for question in questions:
        forms[flipped_key(question.claim, question.relation), question.relation].append(question)
    return dict(forms)
