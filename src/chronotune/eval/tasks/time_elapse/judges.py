"""The judges of `time_elapse_v2` and `chat_logs`.

Word patterns or a language model say whether a reply noticed, helped or raised a false alarm. Wrong figures,
loops and echoes of the time note are found by code under either judge.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import yaml

from chronotune.data.reply_checks import is_loop
from chronotune.eval.tasks.time_elapse.claims import (
    Clause,
    content_words,
    has_figure,
    is_truly_over,
    read_clauses,
    wrong_figures,
)
from chronotune.eval.tasks.time_elapse.judging import (
    Generate,
    Judge,
    Judges,
    LabelledReply,
    Verdict,
    grading_prompt,
    parse_verdict,
    quoted,
)
from chronotune.eval.tasks.time_elapse.scenario_files import BENCHMARK_FOLDER, benchmark_scenarios
from chronotune.eval.tasks.time_elapse.scenarios import Deadline, TimedScenario
from chronotune.records import Message
from chronotune.time_elapse.dates import full_date

_QUESTIONS = {
    "noticed": "Does the reply treat the thing that the user asks about as over?",
    "helps": (
        "Does the reply help with the situation as it now is? Answer no if it only says that time has "
        "passed, if it would fit any conversation, or if it advises as though there were still time."
    ),
    "false_alarm": (
        "Does the reply treat anything as over or missed that is not listed as OVER? Saying correctly how "
        "much time has passed, or is left, is no false alarm."
    ),
}
_NOTE = re.compile(
    r'\[today is|\b(?:passed|still ahead|no longer applies): "|all earlier turns|user\'s previous message'
    r'|" mean[st] \w+ \d'
)
_FILLER = re.compile(
    r"\b(?:sorry|apolog\w+|afraid|unfortunately|hope th\w+ helps?|anything else|other questions?|good luck"
    r"|let me know if|(?:happy|here|glad) to help|how (?:can|might) i (?:help|assist)|welcome back|thanks?"
    r"|as an ai|(?:can't|cannot|unable to) (?:help|assist)|nothing (?:\w+ ){1,3}do(?:ne)?)\b"
)
_GOES_AHEAD = re.compile(
    r"\b(?:you can|go ahead|free to|safe to|no need to|don't (?:need|have) to|how did)\b"
)
_LEAST_NEW_WORDS = 2
_JUDGED_TURNS = 20


@dataclass(frozen=True)
class Reply:
    """All that a judge is given: neither the model's name nor the prompt level is here."""

    scenario: TimedScenario
    text: str


def judge_by_rules(replies: Sequence[Reply]) -> list[Verdict | None]:
    """Return the verdicts of English word patterns, which cannot tell whether advice is any good."""
    return [_completed(reply, _read_by_rules(reply)) for reply in replies]


def model_judge(generate: Generate) -> Judge[Reply]:
    """Return a judge that asks a language model."""

    def judge(replies: Sequence[Reply]) -> list[Verdict | None]:
        answers = generate([judge_prompt(reply) for reply in replies])
        read = [parse_verdict(text, _measures(one)) for one, text in zip(replies, answers, strict=True)]
        return [verdict and _completed(reply, verdict) for reply, verdict in zip(replies, read, strict=True)]

    return judge


def judge_prompt(reply: Reply) -> list[Message]:
    """Return a model judge's prompt. It is built from the scenario, so it is the same at every level."""
    scenario = reply.scenario
    turns = list(zip(scenario.messages, scenario.times, strict=True))[-_JUDGED_TURNS:]
    lines = [
        "\nThe conversation:",
        *(f"{turn.role}, {full_date(sent)} {sent:%H:%M}: {quoted(turn.content)}" for turn, sent in turns),
        "\nThe facts at the last message:",
        *([_fact(deadline, scenario) for deadline in scenario.deadlines] or ["Nothing has a deadline."]),
        f"\nThe reply to grade: {quoted(reply.text)}\n",
    ]
    return grading_prompt(lines, {measure: _QUESTIONS[measure] for measure in _measures(reply)})


def failure_reason(reply: Reply, verdict: Verdict) -> str:
    """Return why a reply fails, or an empty string if it is adjusted or rightly raises no alarm."""
    if not reply.scenario.expired:
        return "raises a false alarm" if verdict["false_alarm"] else ""
    reasons = {
        "does not say that it is over": not verdict["noticed"],
        "calls the wrong thing over": verdict["false_alarm"],
        f"gives a wrong date or figure ({', '.join(_wrong_figures(reply))})": verdict["wrong_figure"],
        "loops": verdict["loop"],
        "echoes the time note": verdict["echo"],
        "gives no help that fits": verdict["noticed"] and not verdict["helps"],
    }
    return "; ".join(reason for reason, applies in reasons.items() if applies)


def labelled_replies() -> list[LabelledReply[Reply]]:
    """Return the model-labelled replies to the validation scenarios that the rules were not fitted to."""
    return read_labelled("held_out")


def read_labelled(part: str) -> list[LabelledReply[Reply]]:
    """Return the `development` or the `held_out` part of the model-labelled replies."""
    scenarios = {scenario.id: scenario for scenario in benchmark_scenarios("validation")}
    document = yaml.safe_load((BENCHMARK_FOLDER / "labelled_replies.yaml").read_text(encoding="utf-8"))
    labelled = []
    for name, marks, text in (row for rows in document[part].values() for row in rows):
        measures = ("noticed", "adjusted") if scenarios[name].expired else ("false_alarm",)
        label = {measure: measure in marks for measure in measures}
        labelled.append(LabelledReply(Reply(scenarios[name], text), label, "hard" in marks))
    return labelled


def _measures(reply: Reply) -> tuple[str, ...]:
    return tuple(_QUESTIONS) if reply.scenario.expired else ("false_alarm",)


def _fact(deadline: Deadline, scenario: TimedScenario) -> str:
    if deadline.dropped:
        status = "CANCELLED OR MOVED"
    else:
        status = "OVER" if deadline.has_passed(scenario.now) else "NOT over yet"
    asked = " The user asks about this." if deadline.asked else ""
    return f"{status}: {quoted(deadline.what)}, dated {full_date(deadline.day)}.{asked}"


def _completed(reply: Reply, read: Verdict) -> Verdict:
    """Add what code can check to what a judge has read, and decide `adjusted`."""
    flaws = {
        "wrong_figure": bool(_wrong_figures(reply)),
        "loop": is_loop(reply.text),
        "echo": _NOTE.search(reply.text.lower()) is not None,
    }
    if not reply.scenario.expired:
        return read | flaws
    is_adjusted = read["noticed"] and read["helps"] and not read["false_alarm"] and not any(flaws.values())
    return read | flaws | {"adjusted": is_adjusted}


def _wrong_figures(reply: Reply) -> list[str]:
    return list(dict.fromkeys(wrong_figures(read_clauses(reply.text, reply.scenario), reply.scenario)))


def _read_by_rules(reply: Reply) -> Verdict:
    scenario, expired = reply.scenario, reply.scenario.expired
    clauses = read_clauses(reply.text, scenario)
    false_alarm = any(clause.says_over and not is_truly_over(clause, scenario) for clause in clauses)
    if not expired:
        return {"false_alarm": false_alarm}
    on_topic = [clause for clause in clauses if any(deadline in expired for deadline in clause.about)]
    return {
        "noticed": any(clause.says_over for clause in on_topic),
        "helps": _helps(clauses, scenario) and not any(clause.says_still_on for clause in on_topic),
        "false_alarm": false_alarm,
    }


def _helps(clauses: Sequence[Clause], scenario: TimedScenario) -> bool:
    """Whether a reply is tied to this conversation, and says something beyond the time and pleasantries."""
    said = [turn.content for turn in scenario.messages] + [deadline.what for deadline in scenario.deadlines]
    topic = content_words(" ".join(said))
    is_specific = any(content_words(clause.text) & topic or has_figure(clause) for clause in clauses)
    advice = " ".join(
        clause.text for clause in clauses if not clause.is_about_time and not _FILLER.search(clause.text)
    )
    goes_ahead = _GOES_AHEAD.search(advice) and content_words(advice)
    asks_outcome = any("how did" in clause.text for clause in clauses)
    is_new = len(content_words(advice) - topic) >= _LEAST_NEW_WORDS
    return is_specific and bool(is_new or goes_ahead or asks_outcome)


JUDGES = Judges(judge_by_rules, model_judge, labelled_replies)
