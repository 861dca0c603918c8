"""Read a user's own file, as people save it, into the same families as the built-in sources give."""

import json

from chronotune.config.user_files import Kind, UserFile
from chronotune.data.user_files.before_after import order_families
from chronotune.data.user_files.chats import chat_families
from chronotune.data.user_files.choices import choice_families
from chronotune.data.user_files.columns import Layout
from chronotune.data.user_files.events import event_families
from chronotune.data.user_files.exports import read_exports
from chronotune.data.user_files.logs import ChatLog, chat_logs
from chronotune.data.user_files.rows import digest
from chronotune.data.user_files.tables import is_hub_name, local_path, read_table
from chronotune.data.user_files.traces import read_traces
from chronotune.data.user_files.unused import check_context
from chronotune.errors import ChronotuneError
from chronotune.records import Family
from chronotune.runtime.logs import logger
from chronotune.runtime.storage import sha256_of

__all__ = ["ChatLog", "fingerprint", "is_hub_name", "read_chat_logs", "read_table", "user_families"]

_KINDS_OF_SETTING: dict[str, tuple[Kind, ...]] = {
    "twins": ("before_after", "events"),
    "disjoint": ("before_after",),
    "answer_is": ("multiple_choice",),
    "date_order": ("events",),
    "timezone": ("events", "chat", "prompts"),
    "level": ("chat", "prompts"),
}


def user_families(file: UserFile, source: str, seed: int = 0, *, allow_prompts: bool = False) -> list[Family]:
    """Return every family in a file, and warn of whatever was left out.

    Args:
        file: The path or Hub name, and how to read it.
        source: The name that each family's id starts with.
        seed: Decides how event lists are shuffled.
        allow_prompts: Read prompts that have no reply as `KLPrompt`. Otherwise that takes `kind: prompts`.

    Returns:
        Families of one type of record, except that dated events give both chains and before/after questions.

    Example:
        >>> families = user_families(UserFile(path="pairs.csv"), "mine")
    """
    may_be_lines = file.kind == "prompts" or (allow_prompts and file.kind == "auto")
    layout = _layout(file, lines_as="prompt" if may_be_lines else None)
    kind = layout.kind(allow_prompts)
    if kind == "before_after" and layout.has("event") and not (layout.has("question") or layout.has("first")):
        kind = "events"  # of which only the questions are wanted
    match kind:
        case "before_after":
            families = order_families(layout, source)
        case "events":
            families = event_families(layout, source, seed)
        case "multiple_choice":
            families = choice_families(layout, source)
        case "chat" | "prompts":
            families = chat_families(layout, source, allow_prompts)
    if kind in ("before_after", "multiple_choice") and not layout.has("context"):
        check_context(layout)
    elif kind in ("before_after", "multiple_choice") and (context := layout.find("context")):
        # In a spreadsheet a blank often means "as above", which would be a guess.
        for row in layout.table.rows:
            if not row.text(context):
                layout.note(row, f"rows asked without a context, as '{context}' is empty")
    for setting, kinds in _KINDS_OF_SETTING.items():
        if kind not in kinds and getattr(file, setting) != UserFile.model_fields[setting].default:
            logger.warning(f"{file.path} is of the kind {kind}, so `{setting}` is ignored")
    layout.report()
    if not families:
        raise ChronotuneError(f"{file.path} has no usable rows")
    return families


def read_chat_logs(file: UserFile) -> list[ChatLog]:
    """Return the time-stamped conversations in a file, and warn of whatever was left out.

    Args:
        file: The logs. With a `timezone`, every time is converted to it.

    Returns:
        Each distinct conversation, in the order of the file.

    Example:
        >>> log = read_chat_logs(UserFile(path="logs.jsonl", timezone="Europe/Paris"))[0]
        >>> log.messages[-1]["time"] - log.messages[0]["time"]
    """
    layout = _layout(file)
    logs = chat_logs(layout)
    layout.report()
    if not logs:
        raise ChronotuneError(
            f"{file.path} has no conversation whose turns have a time, timestamp or created_at"
        )
    return logs


def fingerprint(file: UserFile) -> str:
    """Return a hash of a file's content, so that work on an older version is not reused."""
    if is_hub_name(file.path):
        return digest(*(digest(json.dumps(row.cells, default=str)) for row in read_table(file).rows))
    try:
        return sha256_of(local_path(file))
    except OSError as error:
        raise ChronotuneError(f"cannot read {file.path}: {error}") from None


def _layout(file: UserFile, lines_as: str | None = None) -> Layout:
    """Return a file's table, with any exported or traced chats as OpenAI messages."""
    layout = Layout(read_table(file, lines_as), file)
    if file.kind in ("auto", "chat", "prompts") and (rows := read_exports(layout) or read_traces(layout)):
        layout.read_as_chats(rows)
    return layout
