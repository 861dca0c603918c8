"""How reasoning models mark a thought. The rest of chronotune sees only `<think>` tags."""

from collections.abc import Collection
from dataclasses import dataclass

THINK, END_THINK = "<think>", "</think>"


@dataclass(frozen=True)
class ThoughtMarkers:
    """What a model writes in place of the tags."""

    opening: str
    closing: str
    answer_headers: tuple[str, ...] = ()
    """What stands between a thought and the answer, in order."""

    def as_tags(self, reply: str) -> str:
        while self.opening in reply:
            before, _, rest = reply.partition(self.opening)
            reply = before + THINK + rest.replace(self.closing, END_THINK, 1)
        for header in self.answer_headers:
            reply = reply.replace(header, "")
        return reply

    def from_tags(self, reply: str) -> str:
        thought, _, answer = reply.partition(END_THINK)
        thought = thought.strip().removeprefix(THINK).strip()
        return "".join([self.opening, thought, self.closing, *self.answer_headers, answer.lstrip()])


_GPT_OSS = ThoughtMarkers(
    "<|channel|>analysis<|message|>", "<|end|>", ("<|start|>assistant", "<|channel|>final<|message|>")
)
_GEMMA_4 = ThoughtMarkers("<|channel>thought\n", "<channel|>")
_MAGISTRAL = ThoughtMarkers("[THINK]", "[/THINK]")
_BY_TOKEN = {"<|channel|>": _GPT_OSS, "<|channel>": _GEMMA_4, "[THINK]": _MAGISTRAL}


def thought_markers(added_tokens: Collection[str]) -> ThoughtMarkers | None:
    """Return the markers of the model that has these tokens, unless it writes the tags or no thoughts."""
    for token, markers in _BY_TOKEN.items():
        if token in added_tokens:
            return markers
    return None
