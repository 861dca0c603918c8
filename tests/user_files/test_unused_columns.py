"""A column that could change the rows is never passed over, and an ordinary extra one stops nothing."""

import gzip
import tracemalloc
from datetime import datetime

import pytest

from chronotune.config import load_recipe
from chronotune.config.user_files import UserFile
from chronotune.data.user_files import read_chat_logs, user_families
from chronotune.data.user_files.short_answers import scorable_families
from chronotune.errors import ChronotuneError
from chronotune.records import EventChain
from chronotune.runtime import text as decoding
from chronotune.time_elapse.dates import read_time

SAID = ["Ann asks", "To Ann", "Bob asks", "To Bob"]
REPORT = "The pump failed, so the cellar flooded."
TIMES = [f"2026-03-02T09:0{minute}" for minute in range(4)]


def table(**columns):
    return [dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True)]


def turns(**more):
    return table(role=["user", "assistant"] * 2, content=SAID, **more)


def events(**more):
    return table(group="ggg", event=["reap", "sow", "water"], **more)


def chain(records):
    return next([event.description for event in r.events] for r in records if isinstance(r, EventChain))


@pytest.mark.parametrize(
    ("column", "values", "more"),
    [
        ("ticket_id", [7, 7, 8, 8], {}),
        ("id", [7, 7, 8, 8], {}),
        ("vorgang", "aabb", {}),
        ("user_id", [1, 1, 2, 2], {"session_id": [1] * 4}),
        ("ticket", [71, 71, 72, 72], {"session_id": [1] * 4}),
        ("contact", ["Al Ray", "Al Ray", "Bo Li", "Bo Li"], {"session": [1] * 4}),
        ("company", ["acme", "acme", "globex", "globex"], {"conversation_id": [1] * 4}),
        ("reviewer_id", [7, 7, 8, 8], {}),
        ("note_id", [7, 7, 8, 8], {}),
        ("ticket", "aabb", {"group": ["billing"] * 4}),
        ("conv_id", "aabb", {"thread": ["general"] * 4}),
    ],
)
def test_two_customers_never_share_a_chat(saved, records, column, values, more):
    rows = turns(timestamp=TIMES, **{column: values}, **more)
    for read in (read_chat_logs, lambda file: user_families(file, "mine")):
        with pytest.raises(ChronotuneError, match=f"columns.group={column} .* columns.group=false"):
            read(saved(*rows))
    assert [len(log.messages) for log in read_chat_logs(saved(*rows, columns={"group": column}))] == [2, 2]
    assert [len(chat.messages) for chat in records(*rows, columns={"group": column})] == [2, 2]
    assert [len(chat.messages) for chat in records(*rows, columns={"group": False})] == [2, 4]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (turns(kunde=["Ann", "", "Bob", ""]), "columns.group=kunde"),
        (turns(wer=["Ann", "bot", "Bob", "bot"]), "columns.group=wer"),
        (turns(speaker=["Ann", "Kim", "Bob", "Lee"]), "columns.group=speaker"),
        (turns(**{"from": ["+15550101", "+15550107", "+15550202", "+15550108"]}), "columns.group=from"),
        (turns(handy=["0171 5550101", "030 555107", "0172 5550202", "030 555108"]), "columns.group=handy"),
        (turns(speaker=["cust_101", "agent_7", "cust_202", "agent_8"]), "columns.group=speaker"),
        (turns(wer=["ann92", "kim7", "bob77", "lee8"], session="1111"), "columns.group=wer"),
        (turns(firma=["acme", "", "globex", ""], session="1111"), "columns.group=firma"),
        (turns(id=["7-1", "7-2", "8-1", "8-2"]), "columns.group=id"),
        (turns(turn=[1, 2, 1, 2], time=TIMES), "starts counting again.*columns.group"),
        (table(role=["user", "bot", "bot"], content="abc", chunk=[0, 0, 1]), "line 3: .*part of the turn"),
        (turns(session_id=["null"] * 4), "whose chat"),
        (turns(session_id=["1.23457E+17"] * 4), "whose chat"),
        ([*turns(), {"role": "system", "content": "Be brief."}, *turns()], "line 5: .*columns.group"),
        (turns(chat_id="aaaa", **{"Sent (UTC)": TIMES}), "columns.date=sent_utc"),
        (turns(chat_id="aaaa", nr=[3, 4, 1, 2]), "columns.position=nr"),
        ([{"messages": turns(sentAt=TIMES)}], "columns.date=sentat"),
        ([{"messages": [{"role": "user", "parts": [{"text": "Hi"}]}]}], "columns.content"),
        ([{"messages": table(speaker=["user"], content=["Hi"])}], "columns.role"),
        ([{"prompt": "Hi", "reply": "Yo", "system_message": "Be brief."}], "columns.system"),
        ([{"prompt": "Hi", "reply": "Yo", "earlier": turns()}], "columns.history"),
        (events(wann=["2024-08-25", "2024-03-14", "2024-05-20"]), "columns.date=wann"),
        (events(wann=["25. August 2024", "14. März 2024", "20. Mai 2024"]), "columns.date=wann"),
        (events(datum=[45413, 45292, 45352]), "columns.date=datum"),
        (events(monat=["August", "March", "May"]), "columns.date=monat"),
        (events(jahr=[1999, 1987, 1990]), "columns.date=jahr"),
        (events(date=["3. Oktober 2024", "2. März 2024", "2. Mai 2024"]), "columns.date"),
        (events(when=["Friday", "Monday", "Tuesday"]), "columns.date"),
        (events(order=[11, 12, 13], date=["2024-08", "2024-03", "2024-05"]), "columns.position=order"),
        (events(created_at=TIMES[:3], on=["2024-08", "2024-03", "2024-05"]), "columns.date=on"),
        (events(schritt=[3, 1, 2]), "columns.position=schritt"),
        (events(sort_order=[9, 2, 5]), "columns.position=sort_order"),
        (table(event="abcd", date=[2020, 2022, 2021, 2023], farm="xxyy"), "columns.group=farm"),
        ([{"events": ["reap", "sow"], "dates": ["2024-08-25", "2024-03-14"]}], "columns.date=false"),
        (
            [{"report": REPORT, "question": "Did the pump fail before the flood?", "answer": 1}],
            "context=report",
        ),
    ],
)
def test_a_column_that_could_change_the_rows_names_its_key(records, rows, cause):
    with pytest.raises(ChronotuneError, match=cause):
        records(*rows)


@pytest.mark.parametrize("columns", [{}, {"date": "date"}])
@pytest.mark.parametrize(
    ("dates", "column", "values"),
    [
        (["March 3", "January 2", "June 1"], "year", [1930, 1940, 1923]),
        ([3, 2, 1], "month", ["March", "May", "June"]),
        ([44, 14, 100], "era", ["BC", "AD", "BC"]),
        ([1200, 1400, 1300], "age", ["BCE"] * 3),
        (TIMES[:3], "timezone", ["Lima", "Tokyo", "Paris"]),
        (TIMES[:3], "clock", ["EST", "Asia/Tokyo", "+01:00"]),
    ],
)
def test_a_part_of_the_date_in_another_column_is_not_passed_over(records, dates, column, values, columns):
    with pytest.raises(ChronotuneError, match=f"'{column}' may hold a part of the dates"):
        records(*events(date=dates, **{column: values}), columns=columns)


@pytest.mark.parametrize(
    "more",
    [
        {"weekday": ["Monday"] * 4},
        {"weekday": ["Sunday", "Sunday", "Monday", "Monday"]},
        {"day_of_week": [6, 6, 0, 0]},
        {"year": [2026] * 4, "timezone": ["Europe/Paris"] * 4},
    ],
)
def test_a_column_that_only_repeats_the_date_stops_nothing(records, more):
    times = ["2026-03-01T09:00", "2026-03-01T09:01", "2026-03-02T09:00", "2026-03-02T09:01"]
    assert records(*turns(timestamp=times, **more)) == records(*turns(timestamp=times))
    assert chain(records(*table(event="abcd", timestamp=times, **more))) == list("abcd")


def test_labels_of_the_turns_in_a_named_chat_stop_nothing(records):
    rows = turns(chat_id="aaaa", language=["en", "en", "de", "de"], rating=[5, 5, 3, 3], event_id="1234")
    assert records(*rows) == records(*turns(chat_id="aaaa"))
    assert records(*rows[:3]) == records(*turns(chat_id="aaaa")[:3])


def test_dates_that_rise_through_the_file_are_one_timeline(records):
    rows = table(event="abcd", date=range(2020, 2024), location=["Ulm", "Ulm", "Bern", "Bern"])
    assert chain(records(*rows)) == chain(records(*reversed(rows))) == list("abcd")


def test_free_answers_are_not_asked_without_their_passage(saved):
    file = saved({"report": REPORT, "question": "Why did the cellar flood?", "answer": "The pump failed."})
    with pytest.raises(ChronotuneError, match=r"columns\.context=report"):
        scorable_families(file, "mine")


def test_the_keys_settle_it(records):
    rows = events(wann=["2024-08-25", "2024-03-14", "2024-05-20"], schritt=[3, 2, 1])
    assert chain(records(*rows, columns={"date": "wann"})) == ["sow", "water", "reap"]
    assert chain(records(*rows, columns={"position": "schritt"})) == ["water", "sow", "reap"]
    assert chain(records(*rows, columns={"date": False, "position": False})) == ["reap", "sow", "water"]
    (chat,) = records(*turns(nr=[3, 4, 1, 2]), columns={"position": "nr"})
    assert chat.reply == "To Ann"
    renamed = table(who=["user", "assistant"] * 2, says=SAID, at=TIMES)
    columns = {"role": "who", "content": "says", "date": "at"}
    clean = records(*turns(time=TIMES))
    assert records(*renamed, columns=columns) == records({"messages": renamed}, columns=columns) == clean


def test_a_recipe_can_say_that_no_column_holds_a_part():
    recipe = load_recipe(["eval.files.mine.path=events.csv", "eval.files.mine.columns.date=false"])
    assert recipe.eval.files["mine"].columns.date is False


@pytest.mark.parametrize(
    "clean", [turns(), turns(chat_id="aabb", time=TIMES), table(group="gggg", event="dcba")]
)
def test_ordinary_extra_columns_stop_nothing(records, clean):
    extras = table(
        row=[1, 2, 3, 4],
        id=["m7", "k2", "z9", "a4"],
        annotator=["Ida", "Ida", "Max", "Max"],
        comment=["", "redo on 2 May 2024", "fine", ""],
        reviewed_on=["2026-05-02", "2026-04-01", "2026-06-01", "2026-01-01"],
        model=["gpt-4o-2024-08-06"] * 4,
        time_spent=[3, 8, 1, 2],
        tokens=[12, 80, 7, 33],
    )
    assert records(*(row | extra for row, extra in zip(clean, extras, strict=True))) == records(*clean)


def test_ordinary_extra_keys_of_a_turn_stop_nothing(records):
    rows = turns(user_id=[1712345678] * 4, model=["gpt-4o-2024-08-06"] * 4)
    assert records({"messages": rows}) == records({"messages": turns()})


def test_ids_that_differ_only_in_case_are_two_chats(records):
    assert [chat.reply for chat in records(*turns(chat_id=["aB", "aB", "Ab", "Ab"]))] == ["To Ann", "To Bob"]


@pytest.mark.parametrize(
    "date",
    [
        *("12-14 April 2024", "April 12-14, 2024", "12\u201314 Apr 2024", "12/14 April 2024"),
        *("12, 14 April 2024", "12 and 14 April 2024", "12 to 14 April 2024", "March-April 2024"),
        *("2019-2021", "2024-04-12 - 2024-04-14", "12 April 2024 9:00-10:00", "0001-01-01T00:00+01:00"),
    ],
)
def test_a_range_is_not_read_as_some_other_date(records, date):
    with pytest.raises(ChronotuneError, match=r"line 1: .*(not a|no) date"):
        records(*events(date=[date, "10 March 2024", "11 March 2024"]))


def chat(*texts):
    return {"messages": table(role=(["user", "assistant"] * 2)[: len(texts)], content=texts)}


def test_chats_that_share_only_a_greeting_are_families_of_their_own(families):
    assert len(families(*(chat("Hi", "Hello!", f"Topic {n}?", "So.") for n in range(5)))) == 5
    assert len(families(*(chat("Sum it up.", "So.") | {"system": f"Text {n}"} for n in range(5)))) == 5


def test_a_chat_shares_its_family_with_its_continuation_and_with_other_replies(families):
    (family,) = families(chat("Why?", "So."), chat("Why?", "Thus."), chat("Why?", "So.", "And?", "No more."))
    assert len(family.records) == 3
    assert family.id == families(chat("Why?", "So."))[0].id


@pytest.mark.parametrize("text", ["2026030209", "202603020900", "20260302090000", "20260302090000000"])
def test_a_time_in_digits_alone_is_not_counted_from_1970(text):
    assert read_time(text) == datetime(2026, 3, 2, 9)


@pytest.mark.parametrize("time", ["0001-01-01T00:00:00Z", "9999-12-31T23:59:59Z"])
@pytest.mark.parametrize("timezone", [None, "America/Lima", "Asia/Tokyo"])
def test_a_placeholder_for_a_time_is_refused_with_its_line(records, time, timezone):
    for rows in (turns(time=[time] * 4), [{"messages": turns(time=[time] * 4)}]):
        with pytest.raises(ChronotuneError, match=r"line 1: .*no real time"):
            records(*rows, timezone=timezone)


def test_a_gzip_over_the_limit_is_refused_before_it_fills_the_memory(tmp_path, monkeypatch):
    (path := tmp_path / "rows.csv.gz").write_bytes(gzip.compress(bytes(1 << 20)) * 210)
    monkeypatch.setattr(decoding, "MAX_FILE_BYTES", 200 << 20)
    tracemalloc.start()
    try:
        with pytest.raises(ChronotuneError, match="more than the limit"):
            user_families(UserFile(path=str(path)), "mine")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 100 << 20
