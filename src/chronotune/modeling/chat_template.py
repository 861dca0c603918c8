"""Editing a tokenizer's chat template so that, with no arguments, it writes the prompts of training.

The edits are saved with the tokenizer, so they keep to the Jinja that llama.cpp renders too. None of them
changes a template a second time.
"""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from jinja2 import TemplateError

from chronotune.errors import ChronotuneError
from chronotune.records import Message

# A template is probed with these, to see where it puts each part of a chat.
PROBE = "chronotune-probe"
QUESTION: Message = {"role": "user", "content": "?"}

TIME_NOTE = "[Today is "
THINK, END_THINK = "<think>", "</think>"

# Llama 3's templates write a date into the system prompt, and some take it from the real clock.
_TEMPLATE_DATE = datetime(2024, 7, 26)
_CLOCK_CALL = re.compile(r"""strftime_now\(\s*(['"])(.*?)\1\s*\)""")
_DATE_LINE = re.compile(r"(?:Today|Current)[\w' ]*: [\w ,-]*2024[\w-]*\n?")
_STORED_DATE_FILTER = re.compile(
    r"\{% set chat_text %\}(.*)\{% endset %\}\{\{ chat_text \| replace\(.* else chat_text \}\}", re.DOTALL
)
_GENERATION_TAG = re.compile(r"(\{%[-+]?\s*)(end)?generation(\s*[-+]?%\})")


def edit_template(tokenizer: Any) -> None:
    """Pin the template's date, and make it ask for a direct answer unless `enable_thinking` is true."""
    _pin_date(tokenizer)
    if probe(tokenizer, [QUESTION]) != probe(tokenizer, [QUESTION], enable_thinking=False):
        _prepend(
            tokenizer, "{% if enable_thinking is not defined %}{% set enable_thinking = false %}{% endif %}"
        )
    # A trailing space belongs to the answer's first token, which is how tokenizers learnt it.
    if probe(tokenizer, [QUESTION]).endswith(" "):
        _filter_output(tokenizer, "chat_text.rstrip(' ')", "add_generation_prompt")
    if empty_thought := _missing_thought(tokenizer):
        condition = "add_generation_prompt and not (enable_thinking is defined and enable_thinking)"
        if END_THINK not in empty_thought:  # it opens a plain answer, which would rule out a tool call
            condition += " and not tools"
        _append(tokenizer, f"{{{{ {empty_thought!r} if {condition} else '' }}}}")


def date_line(prompt: str) -> str:
    """Return the line in which a template states its pinned date, if the prompt has one."""
    found = _DATE_LINE.search(prompt)
    return found[0] if found else ""


def render(tokenizer: Any, messages: Sequence[Any], **options: Any) -> str:
    """Return the text that the chat template writes for these messages."""
    try:
        return tokenizer.apply_chat_template(list(messages), tokenize=False, **options)
    except (TemplateError, TypeError) as error:
        raise ChronotuneError(f"the model's chat template refuses these messages: {error}") from None


def probe(tokenizer: Any, messages: Sequence[Any], **options: Any) -> str:
    """Return the prompt for these messages, or nothing if the template refuses them."""
    try:
        return render(tokenizer, messages, add_generation_prompt=True, **options)
    except ChronotuneError:
        return ""


def _pin_date(tokenizer: Any) -> None:
    """Make the template state one date for ever, and none in a chat whose time note gives the true one."""
    template = _without_stored_date_filter(tokenizer.get_chat_template())
    tokenizer.chat_template = _CLOCK_CALL.sub(lambda call: repr(_TEMPLATE_DATE.strftime(call[2])), template)
    if PROBE in probe(tokenizer, [QUESTION], date_string=PROBE):  # llama.cpp passes today's date in this
        _prepend(tokenizer, "{% set date_string = undefined %}")
    if line := date_line(probe(tokenizer, [{"role": "user", "content": TIME_NOTE}])):
        _filter_output(tokenizer, f"chat_text.split({line!r}, 1) | join('')", "has_time_note")
        # First, because in llama.cpp a template that takes the system prompt off `messages` does so for good.
        _prepend(tokenizer, f"{{% set has_time_note = {TIME_NOTE!r} in messages | string %}}")


def _without_stored_date_filter(template: str) -> str:
    """Undo the date filter in an adapter that an earlier release stored, which llama.cpp cannot render."""
    stored = _STORED_DATE_FILTER.fullmatch(template)
    return stored[1] if stored else template


def _missing_thought(tokenizer: Any) -> str:
    """Return what must follow the generation prompt for the answer to come next."""
    prompt = render(tokenizer, [QUESTION], add_generation_prompt=True)
    if prompt.rstrip().endswith(THINK):
        return f"\n{END_THINK}\n\n" if prompt.endswith("\n") else END_THINK
    turn = render(tokenizer, [QUESTION, {"role": "assistant", "content": PROBE}])
    before_reply = turn.rpartition(PROBE)[0]
    between = before_reply.removeprefix(prompt) if before_reply.startswith(prompt) else ""
    return between if between.strip() else ""


def _prepend(tokenizer: Any, statement: str) -> None:
    # Jinja drops this line break, and would otherwise drop one that begins the template.
    tokenizer.chat_template = f"{statement}\n{tokenizer.chat_template}"


def _append(tokenizer: Any, source: str) -> None:
    # Jinja drops a template's last line break, which would no longer be last.
    tokenizer.chat_template = tokenizer.chat_template.removesuffix("\n") + source


def _filter_output(tokenizer: Any, expression: str, condition: str) -> None:
    """Make the template write an expression of `chat_text`, its former output, when the condition holds."""
    # In captured output, transformers would put the assistant's mask on the wrong tokens without a word.
    untagged = _GENERATION_TAG.sub(
        lambda tag: tag[1] + ("endif" if tag[2] else "if true") + tag[3], tokenizer.chat_template
    )
    tokenizer.chat_template = "{% set chat_text %}" + untagged
    _append(tokenizer, f"{{% endset %}}{{{{ {expression} if {condition} else chat_text }}}}")
