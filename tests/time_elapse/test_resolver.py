from datetime import datetime, timedelta
from random import Random

import pytest

from chronotune.errors import ChronotuneError
from chronotune.time_elapse import deadlines, resolve_times, timed_prompt

MONDAY = datetime(2026, 3, 2, 9)


def said(text, days=0, role="user"):
    return {"role": role, "content": text, "time": MONDAY + timedelta(days=days)}


def standing(*turns, days):
    """Each deadline's status and day, after the turns and a last message `days` after Monday."""
    messages = [said(turn) if isinstance(turn, str) else turn for turn in turns]
    return [f"{one.status} {one.time.when:%m-%d}" for one in deadlines([*messages, said("Any tips?", days)])]


@pytest.mark.parametrize(
    ("sentence", "text", "when"),
    [
        ("My essay is due in ten days.", "in ten days", "2026-03-12T09:00"),
        ("The wedding is on June 13.", "on June 13", "2026-06-13T00:00"),
        ("We fly next Friday.", "next Friday", "2026-03-06T00:00"),
        ("We fly on Friday next week.", "on Friday next week", "2026-03-13T00:00"),
        ("They made me a 48-hour offer.", "48-hour", "2026-03-04T09:00"),
        ("I moved three days ago.", "three days ago", "2026-02-27T09:00"),
        ("I saw her on Friday.", "on Friday", "2026-02-27T00:00"),
        ("We got married on June 13.", "on June 13", "2025-06-13T00:00"),
        ("I booked a flight for June 13.", "June 13", "2026-06-13T00:00"),
        ("I bought tickets for the gig on Friday.", "on Friday", "2026-03-06T00:00"),
        ("I received a summons for jury duty on April 7.", "on April 7", "2026-04-07T00:00"),
        ("The form is due on 5 January.", "on 5 January", "2027-01-05T00:00"),
        ("The form was due by Feb. 20th.", "Feb. 20th", "2026-02-20T00:00"),
        ("It closes on February 29.", "on February 29", "2028-02-29T00:00"),
        ("The fair runs June 3-7.", "June 3-7", "2026-06-07T00:00"),
        ("Rent is due on the 1st.", "on the 1st", "2026-04-01T00:00"),
        ("The lease ends 2026-09-30.", "2026-09-30", "2026-09-30T00:00"),
        ("It is due 15/4/2026.", "15/4/2026", "2026-04-15T00:00"),
        ("The call is tomorrow at 3.", "tomorrow at 3", "2026-03-03T00:00"),
        ("Bids close at 5:30 p.m. on Thursday.", "5:30 p.m. on Thursday", "2026-03-05T17:30"),
        ("The shop shuts at noon.", "noon", "2026-03-02T12:00"),
        ("My train is at 8am.", "8am", "2026-03-03T08:00"),
        ("Boarding is in an hour and a half.", "in an hour and a half", "2026-03-02T10:30"),
        ("It ships within 5 business days.", "within 5 business days", "2026-03-09T09:00"),
        ("It arrives in 3-5 days.", "in 3-5 days", "2026-03-07T09:00"),
        ("I have twenty-one days to appeal.", "twenty-one days", "2026-03-23T09:00"),
        ("They gave me two weeks to decide.", "two weeks", "2026-03-16T09:00"),
        ("The trial lasts a fortnight.", "a fortnight", "2026-03-16T09:00"),
        ("The code is valid for 10 minutes.", "10 minutes", "2026-03-02T09:10"),
        ("The show is a week from tomorrow.", "a week from tomorrow", "2026-03-10T09:00"),
        ("Pay by the end of the month.", "the end of the month", "2026-03-31T00:00"),
        ("The baby is due in May.", "in May", "2026-05-01T00:00"),
        ("it's due on may 5", "on may 5", "2026-05-05T00:00"),
        ("movers come sat morning and i have packed nothing", "sat morning", "2026-03-07T00:00"),
        ("nothing planned this wknd", "this wknd", "2026-03-08T00:00"),
        ("it broke yday", "yday", "2026-03-01T00:00"),
        ("I need it by Easter.", "Easter", "2026-04-05T00:00"),
    ],
)
def test_an_expression_is_resolved(sentence, text, when):
    [time] = resolve_times([said(sentence)])
    assert (time.text, time.when) == (text, datetime.fromisoformat(when))


@pytest.mark.parametrize(
    "sentence",
    [
        "My son is 12 years old, and I have a 3-month-old puppy.",
        "My baby is six months.",
        "I run three times a week and take the pills every 8 hours.",
        "I work 40 hours a week, and we meet every Friday at 3pm.",
        "I upgraded to Python 3.12 and version 2.4.1 of the app.",
        "It costs $20.26 a month, or 2026 dollars in all.",
        "You may march in the parade, and 3 may come along.",
        "May I ask April and June about it?",
        "The film lasts two hours.",
        "It is a two-hour film, and the cinema is 20 minutes away.",
        "I have lived here for ten years.",
        "I've been learning the cello for six months now.",
        "We were in Rome for two weeks.",
        "I lived in Spain for four years.",
        "I haven't seen her in five years.",
        "I ran the marathon in four hours.",
        "The flight takes 11 hours.",
        "How many days are there in a week?",
        "What can I cook in 20 minutes?",
        "Bake it for 40 minutes.",
        "Plan me a 3-day itinerary.",
        "I have five years of experience.",
        "I live on the 3rd floor. Add 1/2 cup of milk.",
        "Read John 3:16. We won 3-1, and the ratio is 16:10.",
        "It is due on 3/4/2026, or on February 30.",
        "The sun expires in 9999 years.",
    ],
)
def test_other_numbers_and_words_are_not_times(sentence):
    assert resolve_times([said(sentence)]) == []


def test_a_weekday_does_not_take_the_tense_of_another_verb():
    times = resolve_times([said("got sunburnt and have a work do on thursday")])
    assert not [time for time in times if time.when < MONDAY]


def test_each_expression_is_resolved_against_its_own_turn():
    messages = [
        {"role": "system", "content": "The sale ends tomorrow."},
        said("It is due in 2 days, and I fly in 3 weeks."),
        {"role": "assistant", "content": [{"type": "text", "text": "Start tomorrow."}]},
        {"role": "user", "content": "The exam is tomorrow.", "created_at": "2026-03-10T09:00"},
    ]
    found = [(time.turn, time.role, time.when.day) for time in resolve_times(messages)]
    assert found == [(1, "user", 4), (1, "user", 23), (2, "assistant", 3), (3, "user", 11)]


def test_days_are_the_users_and_hours_are_real():
    message = {"role": "user", "content": "It ends tomorrow, or in 24 hours.", "time": "2026-03-27T23:30Z"}
    day, hours = resolve_times([message | {"time": "2026-03-28T11:00Z"}], timezone="Europe/Paris")
    assert (day.when.day, hours.when.isoformat()) == (29, "2026-03-29T13:00:00+02:00")
    assert resolve_times([message], timezone="Europe/Paris")[0].when.day == 29
    with pytest.raises(ChronotuneError, match="message 2 needs a time"):
        resolve_times([message, {"role": "assistant", "content": "Noted.", "time": "soon"}])


def test_a_date_lasts_to_the_end_of_its_day():
    assert standing("It is due on March 4.", days=2.6) == ["ahead 03-04"]
    assert standing("It is due in two days.", days=2.6) == ["ahead 03-04"]
    assert standing("It is due on March 4.", days=2.7) == ["passed 03-04"]
    assert standing("It is due in 48 hours.", days=2.1) == ["passed 03-04"]


@pytest.mark.parametrize(
    "text",
    [
        "My exam was three days ago.",
        "The form was due on February 20.",
        "I adopted a cat today.",
        "I'm so tired today.",
        "What should I cook tonight?",
        "Work is busy this week.",
        "We were going to drive up on March 9, but the car broke down.",
        "If I left in two days, would that be rude?",
    ],
)
def test_what_was_past_or_only_set_the_scene_does_not_expire(text):
    assert standing(text, days=30) == []


@pytest.mark.parametrize(
    ("update", "expected"),
    [
        ("It has been moved to March 20.", ["withdrawn 03-06", "ahead 03-20"]),
        ("They moved the interview from Friday to March 20.", ["withdrawn 03-06", "ahead 03-20"]),
        ("Sorry, it's on March 20, not Friday.", ["withdrawn 03-06", "ahead 03-20"]),
        ("They pushed it back by two weeks.", ["withdrawn 03-06", "ahead 03-20"]),
        ("They brought it forward two days.", ["withdrawn 03-06", "passed 03-04"]),
        ("The interview's off, they hired someone.", ["withdrawn 03-06"]),
        ("They need more time, so March 20.", ["withdrawn 03-06", "ahead 03-20"]),
        ("They called it off.", ["withdrawn 03-06"]),
        ("The interview got cancelled.", ["withdrawn 03-06"]),
        ("They can't see me until March 20.", ["withdrawn 03-06", "ahead 03-20"]),
        ("There was a clash, so it will be on March 20.", ["withdrawn 03-06", "ahead 03-20"]),
        ("We're aiming for March 20 now.", ["withdrawn 03-06", "ahead 03-20"]),
        ("It's my birthday on March 20.", ["passed 03-06", "ahead 03-20"]),
        ("I turned the interview down.", ["withdrawn 03-06"]),
        ("I've withdrawn, work is too busy.", ["withdrawn 03-06"]),
        ("I won't be going.", ["withdrawn 03-06"]),
        ("I'm not going to panic.", ["passed 03-06"]),
        ("There's no interview.", ["withdrawn 03-06"]),
        ("There's no bus.", ["passed 03-06"]),
        ("I dropped the laptop.", ["passed 03-06"]),
        ("The interview went well.", ["withdrawn 03-06"]),
        ("What if it gets cancelled?", ["passed 03-06"]),
        ("It hasn't been cancelled.", ["passed 03-06"]),
        ("I cancelled my gym membership.", ["passed 03-06"]),
        ("Could I get it moved to March 20?", ["passed 03-06"]),
        ("I move house on March 20.", ["passed 03-06", "ahead 03-20"]),
        ("As I said, it is on Friday.", ["passed 03-06"]),
    ],
)
def test_a_later_turn_moves_or_ends_a_deadline(update, expected):
    assert standing("My interview is on Friday.", said(update, 1), days=10) == expected


@pytest.mark.parametrize(
    "text", ["It's half price if we book within four days.", "The nurse said use it within four days."]
)
def test_a_condition_or_a_reported_instruction_is_a_deadline(text):
    assert standing(text, days=10) == ["passed 03-06"]


def test_a_change_touches_only_the_deadline_that_it_names():
    both = "My essay is due on Friday and the concert is on March 9."
    moved = standing(both, said("The essay deadline was extended to March 30.", 1), days=10)
    assert moved == ["withdrawn 03-06", "passed 03-09", "ahead 03-30"]
    assert standing(both, said("The concert is off.", 1), days=10) == ["passed 03-06", "withdrawn 03-09"]


def test_each_item_of_a_list_has_its_own_subject():
    essay, concert = deadlines([said("Essay due in five days, concert in three weeks.")])
    assert (essay.subject, concert.subject) == ({"essay"}, {"concert"})


def test_the_assistants_terms_count_but_its_advice_and_echoes_do_not():
    advice = said("Since it is due on March 6, finish a draft by Wednesday.", role="assistant")
    assert standing("It is due on Friday.", advice, days=3) == ["ahead 03-06"]
    news = said("Your pass ran out, as it is valid until March 6.", role="assistant")
    assert standing("My pass ends on Friday.", said("Can I use it?", 20), news, days=20) == ["passed 03-06"]
    term = said("Your seat is held for 24 hours.", role="assistant")
    assert standing("Book me a seat.", term, days=3) == ["passed 03-03"]


def test_no_text_breaks_the_resolver_or_the_note():
    plain = """in on by for ago next last the 0 3 31 99 2026 9999 13/13 25:61 2026-02-30 a half an hour
        days years May Sept. Friday at pm noon moved to cancelled pushed back extra end of week - , . ? ]"""
    words = [*plain.split(), '"', "\n", "\u017fept", "İ", "Frİday", "٣"]
    random = Random(0)
    for _ in range(400):
        turns = [said(" ".join(random.choices(words, k=12)), days) for days in (0, 3)]
        note, _, rest = timed_prompt(turns, level=5)[-1]["content"].partition("]\n")
        assert rest == turns[-1]["content"] and "\n" not in note and "]" not in note
