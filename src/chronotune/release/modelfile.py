"""An Ollama Modelfile, whose Go template writes a chat as the model's own template does."""

import json

from chronotune.modeling.chat_format import ChatFormat
from chronotune.records import Message

_MARK = "chronotune-content"


def modelfile(chat: ChatFormat, weights: str) -> str:
    """Return the Modelfile for a GGUF file beside it."""
    before_system, after_system, after_user, after_reply, _ = _around(
        chat, "system", "user", "assistant", "user"
    )
    without_system, _ = _around(chat, "user")
    template = (
        f"{{{{ if .System }}}}{before_system}{{{{ .System }}}}{after_system}"
        f"{{{{ else }}}}{without_system}{{{{ end }}}}{{{{ range .Messages }}}}"
        f'{{{{ if eq .Role "user" }}}}{{{{ .Content }}}}{after_user}'
        f'{{{{ else if eq .Role "assistant" }}}}{{{{ .Content }}}}{after_reply}{{{{ end }}}}'
        "{{ end }}"
    )
    stops = [
        f"PARAMETER stop {json.dumps(chat.tokenizer.decode([token]), ensure_ascii=False)}"
        for token in chat.stop_ids
    ]
    no_penalty = "PARAMETER repeat_penalty 1"  # Ollama's default of 1.1 changes even greedy replies
    return "\n".join([f"FROM ./{weights}", f'TEMPLATE """{template}"""', *stops, no_penalty]) + "\n"


def _around(chat: ChatFormat, *roles: str) -> list[str]:
    """Return the text that the template puts before, between and after these turns."""
    messages: list[Message] = [{"role": role, "content": _MARK} for role in roles]
    ids, tokenizer = list(chat.prompt_ids(messages)), chat.tokenizer
    if tokenizer("").input_ids[:1] == ids[:1]:  # the server adds the first token itself
        del ids[0]
    text = tokenizer.decode(ids, clean_up_tokenization_spaces=False)
    return text.replace("{{", '{{ "{{" }}').split(_MARK)
