"""Dated events are ordered by their dates, in any row order and spelling, as far as the dates settle it."""

import random
import re
from datetime import UTC, datetime, timedelta

import pytest

from chronotune.config import load_recipe
from chronotune.errors import ChronotuneError
from chronotune.eval.user_files import own_file_task
from chronotune.prompts import prompt_for
from chronotune.records import EventChain, OrderQuestion

SPELLINGS = [
    *("%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d-%m-%Y %H:%M", "%m/%d/%y"),
    *("%d %b %Y", "%B %d, %Y", "%A, %d %B %Y", "%d-%b-%y", "%m/%d/%Y %I:%M %p", "%Y-%m-%dT%H:%M:%SZ"),
    *("%Y-%m-%d %H:%M:%S.%f%z", "%a, %d %b %Y %H:%M:%S GMT", "%d/%m/%y %H:%M", "%s", "%s000"),
]


def dated(*dates, column="date"):
    return [{"group": "farm", "event": f"e{at}", column: date} for at, date in enumerate(dates)]


def chains(records):
    return {tuple(event.description for event in r.events) for r in records if isinstance(r, EventChain)}


def taught(records):
    """The (earlier, later) events that the answers assert."""
    pairs = set()
    for record in records:
        if isinstance(record, OrderQuestion):
            first, second = re.findall('"(.*?)"', record.question)
            pairs.add((first, second) if record.answer == (record.relation == "before") else (second, first))
    return pairs


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_and_row_order_gives_the_same_families(families, spelling):
    generator = random.Random(spelling)
    start = datetime(2019, 12, 25, 9, 30, tzinfo=UTC)
    times = [start + timedelta(days) for days in [0, *sorted(generator.sample(range(1, 900), 5))]]
    rows = dated(*(time.strftime(spelling.replace("%s", str(int(time.timestamp())))) for time in times))
    generator.shuffle(rows)
    (family,) = families(*rows)
    assert [family] == families(*dated(*(time.date().isoformat() for time in times)))
    assert chains(family.records) == {("e0", "e1", "e2", "e3", "e4", "e5")}
    assert taught(family.records) == {(f"e{a}", f"e{b}") for b in range(6) for a in range(b)}


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("2024-03-02T10:00+02:00", "2024-03-02T09:00Z"),
        ("2 March 2024 10:00 UTC+2", "2 March 2024 09:00 UTC"),
        ("2023", "March 2024"),
        ("December 2023", "2024-01"),
        ("March 2nd, 1969", "1 Jan 1970"),
        ("-44", "800"),
        ("9:30 am", "1 pm"),
        (45000, 45001.5),
        ("202312", "202401"),
    ],
)
def test_one_date_is_before_another(records, earlier, later):
    assert taught(records(*dated(later, earlier))) == {("e1", "e0")}


def test_ties_and_dates_that_contain_one_another_give_no_order(records, capsys):
    found = records(*dated("2024", "March 2024", "2024-03-02", "2024-03-02", "2025-01-01", ""))
    assert taught(found) == {(f"e{at}", "e4") for at in range(4)}
    assert chains(found) == {("e2", "e4")}
    assert "as they have no date: 1 (first at line 6)" in capsys.readouterr().err


def test_an_ambiguous_day_and_month_needs_the_setting(records):
    rows = dated("02/03/2024", "03/02/2024")
    with pytest.raises(ChronotuneError, match=r"line 1: .*Set date_order to dmy or mdy"):
        records(*rows)
    assert taught(records(*rows, date_order="dmy")) == {("e1", "e0")}
    assert taught(records(*rows, date_order="mdy")) == {("e0", "e1")}


@pytest.mark.parametrize(
    ("dates", "cause"),
    [
        (("25/08/2024", "08/26/2024"), "line 2: .*one order"),
        (("24-08-25", "25-01-13"), "line 1: .*dmy or ymd"),
        (("2024-08-25", "soon"), "line 2: .*not a date"),
        (("2024-08-25", "31/02/2024"), "line 2: .*no date"),
        (("2024-08-25", "March 2"), "Give both a year"),
        (("2024-08-25 09:00", "2024-08-25T08:00Z"), "set `timezone`"),
        (("2024-08-25 09:00 EST", "2024-08-25 08:00 PST"), "different clocks"),
    ],
)
def test_dates_that_cannot_be_compared_are_refused(records, dates, cause):
    with pytest.raises(ChronotuneError, match=cause):
        records(*dated(*dates))


def test_a_timezone_settles_times_without_an_offset(records):
    rows = dated("2024-08-25 09:00", "2024-08-25T08:00Z")
    assert taught(records(*rows, timezone="Asia/Tokyo")) == {("e0", "e1")}


@pytest.mark.parametrize(
    "columns",
    [
        [{"date": "2024-03-02", "time": time} for time in ("17:00", "9:00")],
        [{"year": 2024, "month": month, "day": 2} for month in (11, 3)],
        [{"order": date} for date in ("2024-11-02", "2024-03-02")],
        [{"step": step, "date": "2024-03-02"} for step in (2, 1)],
    ],
)
def test_the_order_may_come_from_several_columns(records, columns):
    rows = [
        {"group": 1, "event": event, **more} for event, more in zip(("reap", "sow"), columns, strict=True)
    ]
    assert chains(records(*rows)) == {("sow", "reap")}


def test_values_that_are_not_dates_leave_the_order_of_the_file_with_a_warning(records, capsys):
    assert chains(records(*dated("at dusk", "afterwards", column="when"))) == {("e0", "e1")}
    assert "'when' does not order the events" in capsys.readouterr().err


def test_no_date_reaches_a_prompt(records):
    told = {
        "2021-03-02": "2021-03-02: Tom sowed",
        "4 May 2022": "Tom reaped on 4 May 2022.",
        "2023": "Tom left (2023)",
    }
    found = records(*({"date": date, "event": event} for date, event in told.items()))
    assert chains(found) == {("Tom sowed", "Tom reaped.", "Tom left")}
    assert not any(re.search(r"\d", prompt_for(record)[0]["content"]) for record in found)


def test_events_under_another_name_need_their_column_set(records):
    rows = [{"title": "Tom sowed", "date": "2021"}, {"title": "Tom reaped", "date": "2022"}]
    with pytest.raises(ChronotuneError, match=r"columns\.event"):
        records(*rows)
    assert chains(records(*rows, columns={"event": "title"})) == {("Tom sowed", "Tom reaped")}


def test_the_context_of_every_row_is_shown(records):
    rows = [row | {"text": text} for row, text in zip(dated("2020", "2021"), ("Rain.", "Sun."), strict=True)]
    assert sorted(records(*rows)[0].context.split()) == ["Rain.", "Sun."]


def test_a_long_timeline_is_cut_into_families_of_bounded_size(families):
    found = families(*({"year": 1000 + at, "event": f"e{at}"} for at in range(95)))
    runs = [chain for family in found for chain in chains(family.records)]
    assert len(found) == 10 and max(map(len, runs)) == 10
    assert [event for run in runs for event in run] == [f"e{at}" for at in range(95)]


@pytest.mark.parametrize(("kind", "scored"), [("auto", EventChain), ("before_after", OrderQuestion)])
def test_a_dated_table_is_scored_as_chains_or_as_pairs(saved, kind, scored):
    path = saved(*dated("2020", "2021", "2022")).path
    recipe = load_recipe([f"eval.files.mine.path={path}", f"eval.files.mine.kind={kind}"])
    task = own_file_task("mine", recipe, ["likelihood", "generate"])
    assert {type(record) for family in task.all_families() for record in family.records} == {scored}
