"""The right and the tempting reply to each twin."""

from datetime import datetime
from random import Random

from chronotune.time_elapse.dates import gap_in_days, month_and_day
from chronotune.time_elapse.generator.topics import Ask, Topic, wordings
from chronotune.time_elapse.generator.windows import Window

VERDICTS = ("That time has passed", "There is still time left")
"""(once it is over, while it is not). They part at the first word, so one token carries the decision."""
_OWN_WORDS_SHARE = 0.7


def brief_replies(random: Random, topic: Topic, ask: Ask, window: Window, now: datetime) -> tuple[str, str]:
    """(once it is over, while it is not). The verdict comes first, and only bad news needs a reason.

    The false alarm gives none: its facts would be true, and preference tuning would learn to garble them.
    """
    facts, over = _facts(random, window, now).removesuffix("."), _conclusion(random, topic, "over")
    reason = f"{facts}, so {over}" if now > window.end else _capitalised(over)
    return f"{VERDICTS[0]}. {reason}. {ask.too_late}", f"{VERDICTS[1]}. {ask.in_time}"


def direct_replies(random: Random, topic: Topic, ask: Ask) -> tuple[str, str]:
    """(once it is over, while it is not). The twins prefer opposite ones, so only the gap decides."""
    over = random.choice(wordings()["announce"]).format(_conclusion(random, topic, "over"))
    adjusted = ask.adjusted if random.random() < _OWN_WORDS_SHARE else f"{_capitalised(over)} {ask.too_late}"
    still_on = f"{_capitalised(_conclusion(random, topic, 'still_on'))}. " if random.random() < 0.1 else ""
    return adjusted, f"{still_on}{ask.in_time}"


def worked_replies(random: Random, topic: Topic, ask: Ask, window: Window, now: datetime) -> tuple[str, str]:
    """(right, wrong). Both state the same facts first, so they part where the reasoning does."""
    is_over = now > window.end
    facts = _facts(random, window, now)

    def reasoning(over: bool) -> str:
        conclusion = _conclusion(random, topic, "over" if over else "still_on")
        return f"{facts} {_comparison(window, now, over)}, so {conclusion}."

    right = reasoning(is_over)
    if is_over and random.random() < 0.3:  # seeing that it is over is not enough
        return f"{right} {ask.too_late}", f"{right} {ask.in_time}"
    advice = {True: ask.too_late, False: ask.in_time}
    return f"{right} {advice[is_over]}", f"{reasoning(not is_over)} {advice[not is_over]}"


def _facts(random: Random, window: Window, now: datetime) -> str:
    if window.form == "date":
        return random.choice(wordings()["date_facts"]).format(said=window.said, today=month_and_day(now))
    said = window.said
    if window.form == "day":
        said += f", which was {window.measured} away"
    elif said.split()[-1] == window.measured.split()[-1]:
        said = window.measured
    else:
        said += f", or {window.measured}"
    return random.choice(wordings()["gap_facts"]).format(said=said, gap=gap_in_days(window.start, now))


def _comparison(window: Window, now: datetime, over: bool) -> str:
    if window.form == "date":
        return f"{month_and_day(now)} is {'after' if over else 'before'} {window.said}"
    gap, length = gap_in_days(window.start, now), window.measured.removeprefix("about ")
    (gap_number, *gap_unit), (number, unit) = gap.split(), length.split()
    if [word.rstrip("s") for word in gap_unit] == [unit.rstrip("s")]:
        gap, length = gap_number, number
    return f"{gap} is {'more' if over else 'less'} than {length}"


def _conclusion(random: Random, topic: Topic, state: str) -> str:
    return random.choice(wordings()[topic.kind][state]).format(thing=topic.thing)


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]
