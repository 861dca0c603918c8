import hashlib
import re
import subprocess
import sys
from collections import Counter, defaultdict
from itertools import combinations, permutations

import pytest
from pydantic import ValidationError

from chronotune.data.sources.timelines import timeline_families
from chronotune.data.sources.timelines.story import TimelineOptions
from chronotune.data.sources.timelines.wording import conjugate, lexicon_for
from chronotune.eval.tasks.timelines import BENCHMARK_STORIES
from chronotune.records import EventChain, OrderQuestion

SPLITS = ("train", "validation", "test")
MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
BACK = r"before|beforehand|earlier|previous|previously|prior to|ahead of|by the time|by then"
FORTH = r"after|afterwards|later|then|next|subsequently|once|following|in the wake of"
CUE = re.compile(rf"\b(?:({BACK})|{FORTH})\b", re.IGNORECASE)


def stories(split="train", count=200, seed=0, **options):
    return timeline_families(split, count, seed, TimelineOptions(**options))


def questions(families):
    return [record for family in families for record in family.records if isinstance(record, OrderQuestion)]


class Reader:
    """Works out a story's order from its text. It knows the events' words, but none of the templates."""

    def __init__(self, split, family):
        domain = next(domain for domain in lexicon_for(split).domains if domain.name == family.tags["domain"])
        self.spellings = {}
        for event in domain.events:
            self.spellings[event.noun] = event.noun
            for phrase in (event.phrase, event.paraphrase):
                for form in (phrase, *(conjugate(phrase, form) for form in ("past", "participle", "gerund"))):
                    for helper in ("", "had "):
                        self.spellings[f"{event.subject} {helper}{form}".strip()] = event.noun
        self.spellings = {text.lower(): event for text, event in self.spellings.items()}
        self.pattern = re.compile(rf"\b(?:{'|'.join(sorted(self.spellings, key=len, reverse=True))})\b")
        self.dates, self.before = {}, set()
        previous = None
        for sentence in re.split(r"(?<!Dr)(?<!Mr)(?<!Mrs)\. ", family.passages[0]):
            previous = self.read(sentence, previous)
        self.before |= {(a, d) for a, b in self.before for c, d in self.before if b == c}

    def events_in(self, text):
        return [(found.start(), self.spellings[found[0]]) for found in self.pattern.finditer(text.lower())]

    def read(self, sentence, previous):
        found, cue = self.events_in(sentence), CUE.search(sentence)
        if not found:
            return None
        if date := self.date_in(sentence):
            self.dates[found[0][1]] = date
        elif cue:
            if len(found) == 2:
                landmark = next(event for place, event in found if place > cue.start())
                main = next(event for _, event in found if event != landmark)
            elif sentence.startswith("That was"):
                main, landmark = previous, found[0][1]
            else:
                main, landmark = found[0][1], previous
            self.before.add((main, landmark) if cue[1] else (landmark, main))
        return found[-1][1]

    @staticmethod
    def date_in(text):
        if iso := re.search(r"(\d{4})-(\d\d)", text):
            return int(iso[1]), int(iso[2])
        year = re.search(r"(\d+) BC|(?<=AD )\d+|\d{4}", text)
        month = re.search(rf"\b({'|'.join(MONTHS)})(?!k|ia|co)", text)
        return year and (
            -int(year[1]) if year[1] else int(year[0]),
            MONTHS.index(month[1]) + 1 if month else 0,
        )

    def is_before(self, one, other):
        """None if the text does not settle it."""
        dates = [self.dates.get(side, side) for side in (one, other)]
        if all(isinstance(date, tuple) for date in dates):
            settled = dates[0][0] != dates[1][0] or (0 != dates[0][1] != dates[1][1] != 0)
            return dates[0] < dates[1] if settled else None
        return {(True, False): True, (False, True): False}.get(
            ((one, other) in self.before, (other, one) in self.before)
        )

    def answer(self, question):
        left, relation, right = re.split(r" (before|after) ", question)
        sides = [self.date_in(side) or self.events_in(side)[0][1] for side in (left, right)]
        return self.is_before(*(sides if relation == "before" else sides[::-1]))


@pytest.mark.parametrize("split", SPLITS)
@pytest.mark.parametrize(
    "options", [{}, {"max_events": 8, "pairs": 12, "mixed_order": True, "distractors": 3, "chains": True}]
)
def test_every_label_follows_from_the_text_alone(split, options):
    for family in stories(split, 300, **options):
        reader = Reader(split, family)
        for record in family.records:
            if isinstance(record, EventChain):
                events = [reader.events_in(event.description)[0][1] for event in record.events]
                assert all(reader.is_before(*pair) for pair in combinations(events, 2)), record
            else:
                assert reader.answer(record.question) is record.answer, record


@pytest.mark.parametrize("split", ["validation", "test"])
def test_heuristic_baselines_are_at_chance_on_the_benchmark(split):
    families = stories(split, BENCHMARK_STORIES[split])
    assert Counter(family.tags["order"] for family in families)["out_of_order"] * 2 == len(families)
    by_text_order, by_word = defaultdict(list), defaultdict(list)
    for family in families:
        reader = Reader(split, family)
        told = [event for _, event in reader.events_in(family.passages[0])]
        for record in family.records:
            by_word[record.relation].append(record.answer)
            for word in CUE.finditer(record.context):
                by_word[record.relation, word[0]].append(record.answer)
            if record.category != "event_date":
                first, second = (told.index(event) for _, event in reader.events_in(record.question))
                guess = (first < second) == (record.relation == "before")
                by_text_order[record.category].append(guess == record.answer)
    assert len(by_text_order) >= 5
    for rule, outcomes in (by_text_order | by_word).items():
        assert sum(outcomes) * 2 == len(outcomes), rule


@pytest.mark.parametrize(
    ("split", "digest"), [("validation", "17c4280580d0610b"), ("test", "dc2a50fbb2163ac9")]
)
def test_the_benchmark_does_not_change_unnoticed(split, digest):
    """Scores from before a change to the generator cannot be compared with those after it."""
    asked = questions(stories(split, BENCHMARK_STORIES[split]))
    content = repr([(record.context, record.question, record.answer) for record in asked])
    assert hashlib.sha256(content.encode()).hexdigest().startswith(digest)


def test_a_connective_does_not_tell_which_way_the_story_runs():
    families = stories(count=1000, max_events=2, cues=["connective"])
    backwards = [f.tags["order"] == "out_of_order" for f in families if "after" in f.passages[0].lower()]
    assert sum(backwards) / len(backwards) == pytest.approx(0.5, abs=0.07)


def test_two_events_happen_in_either_order():
    seen = defaultdict(set)
    for family in stories("validation", 300, cues=["bc"], min_events=3, max_events=3):
        dates = Reader("validation", family).dates
        for one, other in combinations(sorted(dates), 2):
            seen[one, other].add(dates[one] < dates[other])
    assert all(orders == {True, False} for orders in seen.values())


def test_splits_share_no_domain_name_event_or_template():
    def contents(split):
        lexicon = lexicon_for(split)
        events = [event for domain in lexicon.domains for event in domain.events]
        # There is only one ordinary way to write a year.
        wordings = {text for texts in lexicon.wordings.values() for text in texts} - {"in $year"}
        return {
            *wordings,
            *(domain.name for domain in lexicon.domains),
            *(name for cast in lexicon.names.values() for names in cast.values() for name in names),
            *(event.noun for event in events),
            *((event.subject, phrase) for event in events for phrase in (event.phrase, event.paraphrase)),
        }

    for one, other in combinations(SPLITS, 2):
        assert not contents(one) & contents(other)


def test_each_pair_has_four_questions_and_three_events_make_a_triple():
    for family in stories(count=40, min_events=3, max_events=3, date_questions=0):
        asked = [(record.first, record.second, record.relation) for record in family.records]
        pairs = permutations(["e0", "e1", "e2"], 2)
        assert sorted(asked) == [(*pair, relation) for pair in pairs for relation in ("after", "before")]


def test_flipped_questions_differ_only_in_the_relation_word():
    asked = questions(stories())
    for before, after in zip(asked[::2], asked[1::2], strict=True):
        assert before.question.replace(" before ", " after ") == after.question
        assert before.answer != after.answer


def test_options_make_an_easy_first_stage():
    families = stories(count=40, max_events=2, cues="flashback", out_of_order=0.25, swapped=False)
    assert Counter(family.tags["order"] for family in families) == {"in_order": 30, "out_of_order": 10}
    assert {len(family.records) for family in families} == {2}
    assert {record.category for record in questions(families)} == {"flashback"}


@pytest.mark.parametrize("split", SPLITS)
def test_long_stories_are_well_formed(split):
    options = {"min_events": 30, "max_events": 30, "pairs": 20, "distractors": 40, "rationales": True}
    asked = questions(stories(split, 20, **options))
    assert len({record.id for record in asked}) == len(asked) == 20 * 20 * 4
    for record in asked:
        assert len(record.context.split()) > 400
        assert record.rationale.endswith(".")
        assert not re.search(r"[$<>|]|  ", record.context + record.question + record.rationale)


def test_a_rationale_gives_the_evidence_and_the_earlier_event():
    for family in stories("validation", 20, max_events=2, cues="year", date_questions=0, rationales=True):
        reader, rationale = Reader("validation", family), family.records[0].rationale
        (early, event), (late, _) = sorted((date[0], event) for event, date in reader.dates.items())
        assert rationale.startswith(f"{early} is earlier than {late}, so")
        assert reader.events_in(rationale)[0][1] == event


def test_stories_depend_on_the_seed_and_not_on_the_count_or_the_process():
    assert stories(count=5) == stories(count=9)[:5]
    assert not {story.passages for story in stories(count=5)} & {story.passages for story in stories(seed=1)}
    script = (
        "from chronotune.data.sources.timelines.story import TimelineOptions as T;"
        "from chronotune.data.sources.timelines import timeline_families as f;"
        "print(f('train', 20, 0, T()))"
    )
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert printed.stdout.strip() == str(stories(count=20))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"min_events": 5}, "above max_events"),
        ({"cues": "{year: 0}"}, "at least one weight"),
        ({"cues": "years"}, "'year'"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(ValidationError, match=cause):
        TimelineOptions(**options)


@pytest.mark.parametrize(
    "forms",
    [
        "sell sold sold selling",
        "ban banned banned banning",
        "marry married married marrying",
        "flee fled fled fleeing",
        "argue argued argued arguing",
        "expel expelled expelled expelling",
        "steal stole stolen stealing",
    ],
)
def test_conjugation(forms):
    base, *inflected = forms.split()
    assert [conjugate(base, form) for form in ("past", "participle", "gerund")] == inflected
