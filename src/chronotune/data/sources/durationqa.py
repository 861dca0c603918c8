"""DurationQA (Virgo et al. 2022): how long an event takes, recast from UDS-Time into McTACO's form."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from chronotune.config.sources import CandidateOptions
from chronotune.data.downloads import fetch_all
from chronotune.data.events.clauses import detokenised, is_a, lemmas, verb_base
from chronotune.data.source import source
from chronotune.data.splits import family_id, split_by_id, stable_key
from chronotune.data.words import words
from chronotune.errors import ChronotuneError
from chronotune.records import CandidateAnswer, Family, Split

_QUESTION = re.compile(r"How long \w+ it take (?:for (?P<subject>.+?) )?to (?P<verb>\w+) (?P<rest>.+)\?")
# Nobody asks how long a state takes.
_STATE = re.compile(
    "be|have|seem|want|know|love|like|need|think|hope|mean|believe|feel|look|wish|own|hate|enjoy|hold|begin|say"
)
_NO_SUBJECT = re.compile("(?:by|no|nothing|nobody|that|this|it|there|what|which|who)\\b", re.IGNORECASE)
_PARTICLES = ("up", "down", "out", "off", "back", "away")
_PASSIVE_AUXILIARIES = ("is", "are", "was", "were", "be", "been", "being", "get", "got")
_STRAY_CAPITAL = re.compile(r"(?<=[a-z] )(?:The|A|An|My|Our|His|Her|Their|Your|These|Those|Some|All)\b")


class DurationRow(NamedTuple):
    sentence: str
    question: str
    duration: str
    plausible: bool


class DurationOptions(CandidateOptions):
    balanced: bool = True
    """Keep as many plausible as implausible candidates of each unit, which alone gets 76% of rows right."""


@source(
    "durationqa",
    options=DurationOptions,
    credit="Virgo et al. 2022, from UDS-Time (Vashishtha et al. 2019)",
    licence="CC BY-SA 4.0",
    commercial_use=True,
)
def durationqa_families(split: Split, options: CandidateOptions) -> list[Family]:
    """Plausible and implausible durations of events in web text."""
    rows = read_durations(*fetch_all("felixgiov/UDST-DurationQA/data/*.tsv"))
    names = {family_id("durationqa", row.sentence): row.sentence for row in rows}
    sentences = set(split_by_id(names, split, 0.05))
    rows = [row for row in rows if row.sentence in sentences]
    records: dict[str, list[CandidateAnswer]] = defaultdict(list)
    for row in balanced_by_unit(rows) if options.balanced else rows:
        family = family_id("durationqa", row.sentence)
        records[family].append(CandidateAnswer(f"{family}/{len(records[family])}", *row, "Event Duration"))
    return [Family(name, "durationqa", tuple(found), (names[name],)) for name, found in records.items()]


def read_durations(*paths: Path) -> list[DurationRow]:
    """Return the distinct rows whose questions read naturally."""
    rows = {}
    for path in paths:
        for number, line in enumerate(path.read_text(encoding="utf-8").rstrip("\n").split("\n"), 1):
            cells = line.strip().split("\t")
            if len(cells) != 4 or cells[3] not in ("yes", "no"):
                raise ChronotuneError(
                    f"{path}, line {number}: expected sentence, question, duration, yes or no"
                )
            sentence, question = detokenised(cells[0]), detokenised(cells[1])
            if _reads_naturally(question, sentence):
                question = _STRAY_CAPITAL.sub(lambda word: word[0].lower(), question)
                row = DurationRow(sentence, question, cells[2].removeprefix("for "), cells[3] == "yes")
                rows[row[:3]] = row
    return list(rows.values())


def balanced_by_unit(rows: Sequence[DurationRow]) -> list[DurationRow]:
    """Return the rows less each unit's surplus of plausible or of implausible ones."""
    sides = defaultdict(list)
    for row in sorted(rows, key=lambda row: stable_key(*row)):
        sides[row.duration.split()[-1].removesuffix("s"), row.plausible].append(row)
    kept = set()
    for (unit, plausible), side in sides.items():
        other_side = sides.get((unit, not plausible), [])
        kept.update(side[: len(other_side)])
    return [row for row in rows if row in kept]


def _reads_naturally(question: str, sentence: str) -> bool:
    """A program wrote the questions. Those that keep a whole run of the sentence's words read well."""
    found = _QUESTION.fullmatch(question)
    if not found or _STATE.fullmatch(found["verb"]) or _NO_SUBJECT.match(found["subject"] or ""):
        return False
    told, rest = words(sentence), words(found["rest"])
    if found["subject"] == "them" and not {"they", "them"} & set(told):
        return False
    if not rest or is_a(rest[-1], "prepositions", "determiners", "relatives"):
        return False
    for start, word in enumerate(told, 1):
        end = start + len(rest)
        is_run = told[start:end] == rest and found["verb"] in (word, *lemmas(word).get("VERB", ()))
        loses_particle = end < len(told) and told[end] in _PARTICLES
        if is_run and not loses_particle and not _is_passive(told[:start]):
            return True
    return False


def _is_passive(up_to_verb: Sequence[str]) -> bool:
    """The question makes "I was charged a fee" active: "for me to charge a fee"."""
    *before, verb = up_to_verb
    return bool(verb_base(verb, "VBN")) and any(word in _PASSIVE_AUXILIARIES for word in before[-2:])
