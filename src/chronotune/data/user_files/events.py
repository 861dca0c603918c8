"""Read events as chains, from lists in time order or from dated rows. Dates give before/after pairs too."""

import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import ceil

from chronotune.data.user_files import unused
from chronotune.data.user_files.before_after import pair_questions
from chronotune.data.user_files.columns import Layout, items_in, labels_in, list_numbers, without_markers
from chronotune.data.user_files.dates import WrittenDate, read_dates
from chronotune.data.user_files.rows import UserRow, digest, distinct, grouped, plain
from chronotune.errors import ChronotuneError
from chronotune.records import Event, EventChain, Family, Record
from chronotune.time_elapse.dates import MONTHS, WEEKDAYS

MAX_DATED_EVENTS = 10
"""A longer timeline is cut into runs, so that prompts stay short and the pairs grow linearly."""

_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?([eE]\+?\d+)?")
_DATE_WORD = re.compile(rf"\d|\b({'|'.join(name[:3] for name in MONTHS + WEEKDAYS)})|day\b", re.IGNORECASE)
_DATE_ADVICE = "Write one date, as in 2024-03-02, or set columns.date to another column or to false."
_HINT = re.compile(
    r"\W*(\d|(day|week|year) \d|(first(ly)?|second(ly)?|third(ly)?|then|next|finally|lastly)\b)", re.I
)


@dataclass(frozen=True, slots=True)
class _EventList:
    row: UserRow
    context: str
    events: tuple[str, ...]
    moments: tuple[WrittenDate, ...] = ()
    """The date of each event, if they have dates. Neighbours may then be tied."""


def event_families(layout: Layout, source: str, seed: int) -> list[Family]:
    """Return shuffled chains and, for dated events, questions on each pair whose order the dates settle."""
    group = layout.find("group")
    lists = list(_lists(layout))
    for listed in lists:
        if not listed.moments and (numbers := list_numbers(listed.events)) and numbers != sorted(numbers):
            raise listed.row.error("the events are not in the order of their numbers")
    bare = without_markers(layout, [(listed.row, listed.events) for listed in lists])
    lists = [replace(listed, events=events) for listed, events in zip(lists, bare, strict=True)]

    def family_key(listed: _EventList) -> str:
        return listed.row.text(group) or listed.context or "\n".join(sorted(listed.events))

    families = []
    for family_id, members in grouped(lists, source, family_key).items():
        kept: dict[str, _EventList] = {}
        texts = []
        for listed in members:
            if len(set(map(plain, listed.events))) < len(listed.events):
                raise listed.row.error("an event is listed twice, so the list has no single right order")
            earlier = kept.setdefault(digest(listed.context, *sorted(listed.events)), listed)
            if earlier.events != listed.events:
                raise listed.row.error(f"the same events are in another order at {earlier.row.where}")
            if earlier is not listed:
                layout.note(listed.row, "repeated rows left out")
            elif all(map(_HINT.match, listed.events)):
                layout.note(
                    listed.row, "lists whose events open with a number or ordinal that may show the order"
                )
            texts += [listed.context, " ".join(listed.events)]
        records: list[Record] = []
        for listed in kept.values():
            records += _records(layout, listed, family_id, seed)
        if records:
            families.append(Family(family_id, source, tuple(records), distinct(texts)))
    return families


def _records(layout: Layout, listed: _EventList, family_id: str, seed: int) -> Iterator[Record]:
    file, moments = layout.file, listed.moments
    chain: list[int] = []
    for index in range(len(listed.events)):
        if not moments or all(moments[earlier].is_before(moments[index]) for earlier in chain):
            chain.append(index)
        else:
            layout.note(
                listed.row, "events left out of their chain, as their date ties with or contains another"
            )
    if len(chain) > 1 and file.kind != "before_after":
        key = digest(listed.context, *sorted(listed.events[index] for index in chain))
        events = tuple(Event(" ".join(listed.events[index].split())) for index in chain)
        shuffles = _shuffles(len(chain), 2 if file.twins else 1, f"{seed}/{key}")
        for number, shown in enumerate(shuffles):
            yield EventChain(f"{family_id}/{key}/{number}", events, shown, listed.context)
    for one, other in combinations(range(len(moments)), 2):
        if moments[one].is_before(moments[other]):
            earlier, later = (" ".join(listed.events[index].split()) for index in (one, other))
            questions = pair_questions(family_id, listed.context, earlier, later)
            yield from questions if file.twins else [random.Random(digest(earlier, later)).choice(questions)]


def _lists(layout: Layout) -> Iterator[_EventList]:
    rows, context = layout.table.rows, layout.find("context")
    if columns := layout.series("events"):
        unused.check_dates_of_lists(layout)
        for row in rows:
            for key in labels_in(row, columns):
                if re.search(r"\d\W\d|\d{4}", key) and not re.match(r"\d{4}|\d\d:", key):
                    raise row.error("these keys look like dates. Give one event a row, with a date column.")
            yield _EventList(row, row.text(context), tuple(items_in(row, columns)))
        return
    event = layout.require("event")
    story = layout.find("group") or context
    position = None if layout.mapping.date else layout.find("position")
    is_numbered = position and any(_NUMBER.fullmatch(row.exact(position)) for row in rows)
    date = None if is_numbered else position or layout.find("date")
    moments = _moments(layout, date)
    if moments is None:
        if layout.file.kind == "before_after":
            raise ChronotuneError(f"{layout.file.path} has no dates to order pairs by. Set columns.date.")
        story = story or layout.require("group")
    elif story is None:
        unused.check_one_timeline(layout, event, moments)
    stories = grouped(range(len(rows)), "", lambda at: rows[at].required(story) if story else "")
    lists: list[_EventList] = []
    orders = []
    for indices in stories.values():
        if moments is not None:
            lists += _by_date(layout, [(rows[at], moments[at]) for at in indices], event, context)
            ranks = {at: moment.rank for at in indices if (moment := moments[at])}
            orders.append([rows[at] for at in sorted(ranks, key=ranks.__getitem__)])
            continue
        members = [rows[at] for at in indices]
        if len(members) < 2:
            raise members[0].error(f"no other event has this '{story}', and a list needs two")
        ordered = _by_position(members, position) if position else members
        events = tuple(row.required(event) for row in ordered)
        lists.append(_EventList(ordered[0], _context(members, context), events))
        orders.append(ordered)
    if date and moments:
        unused.check_whole_dates(layout, orders, date, [moment for moment in moments if moment])
    ordered_by = position or (date if moments else None)
    if ordered_by is None:
        unused.check_undated(layout, orders)
        unused.check_order_of_file(layout, orders)
    elif ordered_by != "date" and not (layout.mapping.date or layout.mapping.position):
        unused.check_other_dates(layout, orders, ordered_by)
    yield from lists


def _moments(layout: Layout, column: str | None) -> list[WrittenDate | None] | None:
    """Return each row's date, or None if the table has no dates."""
    if column is None:
        return None
    rows = layout.table.rows
    texts = [row.exact(column) for row in rows]
    if column == "year":  # with the month and the day in columns of their own
        for part in ("month", "day"):
            if not layout.use(part):
                break
            texts = [f"{text}-{row.exact(part)}".strip("-") for text, row in zip(texts, rows, strict=True)]
    has_clock_column = column != "time" and any(":" in row.exact("time") for row in rows)
    if has_clock_column and not any(":" in text for text in texts):
        layout.use("time")
        for at, row in enumerate(rows):
            if texts[at]:
                texts[at] = f"{texts[at]} {row.exact('time')}".strip()
    moments = read_dates(layout, column, texts)
    is_prose = column != "date" and not _DATE_WORD.search(" ".join(texts))
    if is_prose and not any(moments) and not layout.mapping.date:
        layout.note(
            rows[0], f"columns whose values are not dates, so that '{column}' does not order the events"
        )
        return None
    for row, text, moment in zip(rows, texts, moments, strict=True):
        if text and moment is None:
            raise row.error(f"'{column}' is {text!r:.60}, which is not a date. {_DATE_ADVICE}")
    return moments


def _by_date(
    layout: Layout, dated: Sequence[tuple[UserRow, WrittenDate | None]], event: str, context: str | None
) -> Iterator[_EventList]:
    found: dict[tuple[str, WrittenDate], tuple[UserRow, str]] = {}
    for row, moment in dated:
        if moment is None:
            layout.note(row, "rows left out, as they have no date")
            continue
        text = _without_date(layout, row, row.required(event), moment)
        if found.setdefault((plain(text), moment), (row, text))[0] is not row:
            layout.note(row, "repeated rows left out")
    times_named = Counter(name for name, _ in found)
    timeline = []
    for (name, moment), (row, text) in sorted(found.items(), key=lambda item: (item[0][1].rank, item[0][0])):
        if times_named[name] == 1:
            timeline.append((row, text, moment))
        else:
            layout.note(row, "rows left out, as their event has several dates in one group")
    if len(timeline) == 1:
        layout.note(timeline[0][0], "rows left out, as no other event shares their group")
        return
    runs = ceil(len(timeline) / MAX_DATED_EVENTS)
    for run in range(runs):
        start, end = len(timeline) * run // runs, len(timeline) * (run + 1) // runs
        rows, events, moments = zip(*timeline[start:end], strict=True)
        yield _EventList(rows[0], _context(rows, context), events, moments)


def _without_date(layout: Layout, row: UserRow, event: str, moment: WrittenDate) -> str:
    """Return an event without its own date at either end, which would give the order away."""
    written = re.escape(moment.written)
    opening = rf"^[(\[]?(?:(?:on|in|at) )?{written}(?:[)\]:,]| [-\u2013\u2014])+\s+"
    if not moment.written.isdigit():  # "2000 people marched" keeps its number
        opening += rf"|^(?:(?:on|in|at) )?{written}\s+"
    ending = rf"(?:,? (?:on|in|at) {written}| [(\[]{written}[)\]]|(?:,| [-\u2013\u2014]) {written})(?=\.?$)"
    bare = re.sub(f"{opening}|{ending}", "", event, flags=re.IGNORECASE) or event
    if bare != event:
        layout.note(row, "events from which their own date was removed")
    if moment.parts[0] > 999 and re.search(rf"\b{moment.parts[0]}\b", bare):
        layout.note(row, "events that name their own year, which may show the order")
    return bare


def _context(rows: Sequence[UserRow], column: str | None) -> str:
    """Return the contexts of a list's rows, in an order that says nothing of the events' own."""
    by_text = {plain(row.text(column)): row.text(column) for row in reversed(rows)}
    return "\n".join(sorted(distinct(by_text.values()), key=digest))


def _by_position(rows: list[UserRow], column: str) -> list[UserRow]:
    placed: dict[float, UserRow] = {}
    for row in rows:
        text = row.exact(column) or row.required(column)
        if not (_NUMBER.fullmatch(text) and (place := float(text)).is_integer()):
            raise row.error(f"'{column}' is {text!r:.60}, which is not a whole number")
        if placed.setdefault(place, row) is not row:
            raise row.error(f"'{column}' is {text} here and at {placed[place].where}")
    return [placed[place] for place in sorted(placed)]


def _shuffles(size: int, count: int, seed: str) -> list[tuple[int, ...]]:
    """Draw distinct orders evenly, so that copying the input scores no better or worse than chance."""
    generator = random.Random(seed)
    orders: dict[tuple[int, ...], None] = {}
    while len(orders) < count:
        orders[tuple(generator.sample(range(size), size))] = None
    return list(orders)
