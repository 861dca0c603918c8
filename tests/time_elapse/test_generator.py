import re
from datetime import datetime, timedelta

import pytest

from chronotune.data.decontamination import ContaminationIndex
from chronotune.eval.catalog import TASKS
from chronotune.time_elapse.benchmark.scenarios import best_gap_threshold
from chronotune.time_elapse.generator.twins import TimeElapseOptions, time_elapse_families

NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
UNIT_DAYS = {"minute": 1 / 1440, "hour": 1 / 24, "day": 1, "week": 7, "month": 30}


@pytest.fixture(scope="module")
def twins():
    options = TimeElapseOptions(levels=(2,), corrections=0, long_share=0)
    return time_elapse_families("train", 1500, 0, options)


def days_in(text):
    values = {"a": 1, "another": 1, "next": 1} | {
        word: number for number, word in enumerate(NUMBERS.split(), 1)
    }
    spans = re.findall(rf"\b(\d+|{'|'.join(values)})[ -]({'|'.join(UNIT_DAYS)})s?\b", text)
    return sum((values.get(number) or int(number)) * UNIT_DAYS[unit] for number, unit in spans)


def gap_of(record):
    return days_in(record.messages[-1]["content"].partition("]")[0])


def window_of(record):
    """Worked out afresh, from nothing but the words that the model sees."""
    note = record.messages[-1]["content"]
    told = (message["content"] for message in record.messages[1:3])
    return next(days for opening in told if (days := days_ahead(opening, note, gap_of(record))))


def days_ahead(opening, note, gap):
    today = datetime.strptime(re.search(r"day, (\w+ \d+, \d{4})", note)[1], "%B %d, %Y")
    then = today - timedelta(days=int(gap))
    for ahead in range(1, 366):
        day = then + timedelta(days=ahead)
        if re.search(rf"{day:%B} {day.day}(st|nd|rd|th)?\b", opening) or f"{day:%A}" in opening:
            return ahead
    return 1 if "tomorrow" in opening else days_in(opening)


def test_every_label_follows_from_the_words(twins):
    for family in twins[:600]:
        stale, _, fresh, _ = family.records
        assert gap_of(fresh) < window_of(stale) < gap_of(stale), family.passages[0]
        assert re.search(r" is (more than|after) ", stale.reply)
        assert re.search(r" is (less than|before) ", fresh.reply)


def test_every_style_agrees_with_the_worked_reply():
    styles = ("worked", "brief", "verdict", "drill")
    options = TimeElapseOptions(levels=(2,), corrections=0, replies=styles, twins=3)
    for family in time_elapse_families("train", 200, 0, options):
        assert len(family.records) == 3 * 2 * 4
        for worked, brief, verdict, drill in zip(*[iter(family.records)] * 4, strict=True):
            is_over = bool(re.search(r" is (more than|after) ", worked.reply))
            assert drill.reply == ("Yes" if is_over else "No") != drill.rejected
            assert ("has passed" in verdict.reply) == is_over != ("has passed" in verdict.rejected)
            assert brief.reply.startswith(verdict.reply) and brief.rejected.startswith(verdict.rejected)
            assert not re.search(r"You (said|mentioned|told)", brief.rejected)
            assert verdict.messages == brief.messages == worked.messages
            assert days_in(drill.messages[-1]["content"].splitlines()[-1]) == gap_of(worked)


def test_a_drill_on_a_weekday_says_which_weekday_it_is():
    options = TimeElapseOptions(corrections=0, replies=("drill",))
    drills = [
        family.records[0].messages[-1]["content"] for family in time_elapse_families("train", 400, 0, options)
    ]
    on_weekdays = [
        drill for drill in drills if re.search(r"[A-Z][a-z]+day\b.*\n", drill.replace("Today", ""))
    ]
    assert on_weekdays
    assert all(re.search(r"Today is [A-Z][a-z]+day", drill) for drill in on_weekdays)


def test_stated_comparisons_are_true(twins):
    replies = [record.reply for family in twins for record in family.records]
    found = [
        match for reply in replies if (match := re.search(r"\. (\d+) is (more|less) than (\d+),", reply))
    ]
    assert len(found) > 1000
    assert all((int(match[1]) > int(match[3])) == (match[2] == "more") for match in found)


def test_twins_differ_only_in_the_gap_and_prefer_opposite_replies(twins):
    for family in twins:
        _, stale, _, fresh = family.records
        assert stale.messages[:-1] == fresh.messages[:-1]
        assert (stale.reply, stale.rejected) == (fresh.rejected, fresh.reply)


def test_the_gap_alone_does_not_give_the_label(twins):
    gaps = [(gap_of(family.records[2]), gap_of(family.records[0])) for family in twins]
    assert best_gap_threshold(gaps)[1] < 45


def held_out_families():
    tasks = (TASKS["time_elapse"], TASKS["time_elapse_v2"])
    return [family for task in tasks for split in ("test", "validation") for family in task.held_out(split)]


def test_nothing_leaks_from_the_benchmark():
    index = ContaminationIndex({"benchmark": held_out_families()})
    assert index.leaks_of(held_out_families()[0])
    leaks = [found for family in time_elapse_families("train", 1500, 1) if (found := index.leaks_of(family))]
    assert leaks == []


def test_seeded_and_validation_topics_are_never_trained_on():
    train, validation = (time_elapse_families(split, 300, 0) for split in ("train", "validation"))
    assert train[:50] == time_elapse_families("train", 50, 0) != time_elapse_families("train", 50, 1)
    assert not {family.tags["topic"] for family in train} & {family.tags["topic"] for family in validation}
    assert {family.tags["kind"] for family in train} == {
        "event",
        "deadline",
        "validity",
        "wait",
        "correction",
    }


def test_options_set_the_level_length_and_replies():
    options = TimeElapseOptions(levels=(1,), corrections=0, long_share=1, max_turns=43, replies=("direct",))
    families = time_elapse_families("train", 200, 0, options)
    assert {len(family.records) for family in families} == {2}
    assert max(len(family.records[0].messages) - 1 for family in families) == 43
    for family in families:
        assert "ago" not in family.records[0].messages[-1]["content"]
        assert re.search(r"[A-Z][a-z]+ \d", family.passages[0])
