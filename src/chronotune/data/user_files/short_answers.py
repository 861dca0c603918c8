"""Read a file to evaluate on, whose questions may have free answers such as "three days"."""

from chronotune.config.user_files import UserFile
from chronotune.data.user_files import user_families
from chronotune.data.user_files.before_after import ANSWERS
from chronotune.data.user_files.columns import Layout
from chronotune.data.user_files.rows import UserRow, digest, distinct, grouped
from chronotune.data.user_files.tables import read_table
from chronotune.data.user_files.unused import check_context
from chronotune.records import Family, ShortAnswer


def scorable_families(file: UserFile, source: str) -> list[Family]:
    """Return the families of a file in `eval.files`. They are the same whatever a recipe's seed is.

    Args:
        file: The path or Hub name, and how to read it.
        source: The name that each family's id starts with.

    Returns:
        What `user_families` does, or `ShortAnswer` records if most of the answers are not yes or no.

    Example:
        >>> families = scorable_families(UserFile(path="quiz.csv"), "quiz")
    """
    if file.kind == "auto":
        layout = Layout(read_table(file), file)
        if _has_free_answers(layout):
            return _short_answer_families(layout, source)
    return user_families(file, source, seed=0)


def _has_free_answers(layout: Layout) -> bool:
    is_asked = layout.has("question") and layout.has("answer")
    if not is_asked or layout.kind() != "before_after" or layout.has("relation"):
        return False
    column = layout.require("answer")
    answers = [row.exact(column).casefold().rstrip(".") for row in layout.table.rows if row.text(column)]
    return sum(answer not in ANSWERS for answer in answers) > len(answers) / 2


def _short_answer_families(layout: Layout, source: str) -> list[Family]:
    question, answer = layout.require("question"), layout.require("answer")
    context, group, category = map(layout.find, ("context", "group", "category"))
    if context is None:
        check_context(layout)

    def family_key(row: UserRow) -> str:
        return row.text(group) or row.text(context) or row.required(question)

    families = []
    for family_id, rows in grouped(layout.table.rows, source, family_key).items():
        kept: dict[str, ShortAnswer] = {}
        for row in rows:
            name = f"{family_id}/{digest(row.text(context), row.required(question))}"
            record = ShortAnswer(
                name, row.required(question), row.required(answer), row.text(context), row.text(category)
            )
            if name in kept:
                layout.note(row, "repeated rows left out")
            if kept.setdefault(name, record).answer != record.answer:
                raise row.error("an earlier row has another answer to the same question")
        passages = distinct(record.context or record.question for record in kept.values())
        families.append(Family(family_id, source, tuple(kept.values()), passages))
    layout.report()
    return families
