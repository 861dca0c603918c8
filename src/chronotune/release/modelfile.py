"""An Ollama Modelfile, whose Go template writes a chat as the model's own template does."""

import json

from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.chat_template import TIME_NOTE, date_line
from chronotune.records import Message

_MARK = "chronotune-content"
_FIND_TIME_NOTE = (
    "{{ $noted := false }}{{ range .Messages }}"
    f'{{{{ if eq (printf "%.{len(TIME_NOTE)}s" .Content) "{TIME_NOTE}" }}}}{{{{ $noted = true }}}}'
    "{{ end }}{{ end }}"
)


def modelfile(chat: ChatFormat, weights: str) -> str:
    """Return the Modelfile for a GGUF file beside it."""
    stops = [
        f"PARAMETER stop {json.dumps(chat.tokenizer.decode([token]), ensure_ascii=False)}"
        for token in chat.stop_ids
    ]
    no_penalty = "PARAMETER repeat_penalty 1"  # Ollama's default of 1.1 changes even greedy replies
    return "\n".join([f"FROM ./{weights}", f'TEMPLATE """{_go_template(chat)}"""', *stops, no_penalty]) + "\n"


def _go_template(chat: ChatFormat) -> str:
    before_system, after_system, before_reply, after_reply, generation_prompt = _around(
        chat, "system", "user", "assistant", "user"
    )
    without_system, _ = _around(chat, "user")
    opening = (
        f"{{{{ if .System }}}}{before_system}{{{{ .System }}}}{after_system}"
        f"{{{{ else }}}}{without_system}{{{{ end }}}}"
    )
    if line := date_line(opening):  # a time note gives the true date
        opening = _FIND_TIME_NOTE + opening.replace(line, f"{{{{ if not $noted }}}}{line}{{{{ end }}}}")
    # The generation prompt may end with an empty thought, which the earlier replies lack.
    return (
        f"{opening}{{{{ range .Messages }}}}"
        '{{ if eq .Role "user" }}{{ .Content }}'
        f'{{{{ else if eq .Role "assistant" }}}}{before_reply}{{{{ .Content }}}}{after_reply}{{{{ end }}}}'
        f"{{{{ end }}}}{generation_prompt}"
    )


def _around(chat: ChatFormat, *roles: str) -> list[str]:
    """Return the text that the template puts before, between and after these turns."""
    messages: list[Message] = [{"role": role, "content": _MARK} for role in roles]
    ids, tokenizer = list(chat.prompt_ids(messages)), chat.tokenizer
    if tokenizer("").input_ids[:1] == ids[:1]:  # the server adds the first token itself
        del ids[0]
    text = tokenizer.decode(ids, clean_up_tokenization_spaces=False)
    return text.replace("{{", '{{ "{{" }}').split(_MARK)
