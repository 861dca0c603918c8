"""Read multiple-choice questions, whose answers may be letters, numbers, labels or the option's text."""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import get_args

from chronotune.config.user_files import AnswerForm
from chronotune.data.user_files.columns import Layout, items_in, labels_in, without_markers
from chronotune.data.user_files.rows import UserRow, digest, distinct, grouped, plain
from chronotune.records import Family, MultipleChoice


def choice_families(layout: Layout, source: str) -> list[Family]:
    """Return the questions of a table, in a family for each group or context."""
    rows = layout.table.rows
    question = layout.require("question")
    columns = layout.series("options") or [layout.require("options")]
    context, group, category = map(layout.find, ("context", "group", "category"))
    options = without_markers(layout, [(row, items_in(row, columns)) for row in rows])
    for row, listed in zip(rows, options, strict=True):
        if len(listed) > len(ascii_uppercase):
            raise row.error(f"{len(listed)} options are more than there are letters")
        if len(set(listed)) < len(listed):
            raise row.error("two options are the same")
    answers = _answers(layout, options, [labels_in(row, columns) for row in rows])

    def family_key(index: int) -> str:
        return rows[index].text(group) or rows[index].text(context) or rows[index].required(question)

    families = []
    for family_id, indices in grouped(range(len(rows)), source, family_key).items():
        kept: dict[str, tuple[UserRow, MultipleChoice]] = {}
        for index in indices:
            row = rows[index]
            key = digest(row.text(context), row.required(question), *options[index])
            record = MultipleChoice(
                id=f"{family_id}/{key}",
                question=row.required(question),
                options=options[index],
                answer=answers[index],
                context=row.text(context),
                subtask=row.text(category),
            )
            earlier_row, earlier = kept.setdefault(key, (row, record))
            if earlier.answer != record.answer:
                raise row.error(f"the same question has another answer at {earlier_row.where}")
            if earlier_row is not row:
                layout.note(row, "repeated rows left out")
        records = tuple(record for _, record in kept.values())
        passages = distinct(text for record in records for text in (record.context, record.question))
        families.append(Family(family_id, source, records, passages))
    return families


def _answers(layout: Layout, options: list[tuple[str, ...]], labels: list[list[str]]) -> list[int]:
    """Read the whole column one way, and refuse to choose between two ways that both fit."""
    rows = layout.table.rows
    column = layout.require("answer")
    written = [row.required(column) for row in rows]
    forms = get_args(AnswerForm) if layout.file.answer_is == "auto" else [layout.file.answer_is]
    readings = {}
    for form in forms:
        choices = labels if form == "label" else options
        readings[form] = [_index(answer, items, form) for answer, items in zip(written, choices, strict=True)]
    if "label" in readings and None not in readings["label"]:  # the labels say where counting starts
        forms = [form for form in ("label", "text") if form in readings]
    best, *others = sorted(forms, key=lambda form: readings[form].count(None))
    if None in readings[best]:
        at = readings[best].index(None)
        raise rows[at].error(
            f"the answer {written[at]!r:.60} names none of the {len(options[at])} options "
            f"(answers were read with answer_is={best})"
        )
    for other in others:
        if None in readings[other]:
            continue
        for row, answer, one, another in zip(rows, written, readings[best], readings[other], strict=True):
            if one != another:
                raise row.error(
                    f"the answer {answer!r:.60} could name two options. Set answer_is to {best} or {other}."
                )
    return [answer for answer in readings[best] if answer is not None]


def _index(answer: str, options: Sequence[str], form: AnswerForm) -> int | None:
    """Return the option that an answer names in this form, if any."""
    if form in ("text", "label"):
        if answer in options:
            return options.index(answer)
        spellings = [plain(option) for option in options]
        return spellings.index(plain(answer)) if spellings.count(plain(answer)) == 1 else None
    if form == "letter":
        letter = re.fullmatch(r"(?:OPTION )?\(?([A-Z])(?:[.)]\s*(.*))?", answer.upper())
        index = ascii_uppercase.index(letter[1]) if letter else -1
        if letter and letter[2] and _index(letter[2], options, "text") != index:
            return None
    else:
        number = re.fullmatch(r"(\d{1,2})(\.0+)?", answer)
        first_number = 1 if form == "from_1" else 0
        index = int(number[1]) - first_number if number else -1
    return index if 0 <= index < len(options) else None
