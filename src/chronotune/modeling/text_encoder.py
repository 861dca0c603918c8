"""Text as token ids, without reading again the lines that many rows share."""

import json
import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any

from tokenizers import Tokenizer, normalizers

from chronotune.errors import ChronotuneError

_ESCAPE = "\ufdd0"
"""A Unicode noncharacter. Put inside the text of a control token, it keeps the tokenizer from matching it."""

LLAMA3_WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+"
    r"|\s+(?!\S)|\s+"
)
QWEN2_WORDS = LLAMA3_WORDS.replace(r"\p{N}{1,3}", r"\p{N}")
_PRE_TOKENIZERS = {
    ("ByteLevel",): "gpt-2",
    ("Digits", "ByteLevel"): "smollm",
    (LLAMA3_WORDS,): "llama-bpe",
    ("NFC", QWEN2_WORDS): "qwen2",
}
"""llama.cpp's names for ways of splitting text into words. In each, a space after a word begins a new one."""


class TextEncoder:
    """Gives a tokenizer's own ids, with no BOS added.

    Args:
        tokenizer: A transformers tokenizer.
        controls: The tokens whose text `escaped` keeps as text.
    """

    def __init__(self, tokenizer: Any, controls: list[str]) -> None:
        self._tokenizer = tokenizer
        self._controls = re.compile("|".join(map(re.escape, controls)) or "(?!)")
        self._piece_ids = lru_cache(maxsize=1024)(self._tokenize)  # the rows of a family come in a run
        self._shared_ints: dict[int, int] = {}
        added = tokenizer.added_tokens_decoder.values()
        spans_words = any(token.lstrip or token.rstrip or " " in token.content for token in added)
        self._can_cut = pre_tokenizer_name(tokenizer) is not None and not spans_words

    def encode(self, text: str) -> tuple[int, ...]:
        if not self._can_cut:
            return self._piece_ids(text)
        ids: list[int] = []
        for piece in _pieces(text):
            ids += self._piece_ids(piece)
        return tuple(ids)

    def escaped(self, text: str) -> str:
        """Return text in which `encode` finds no control token."""
        return self._controls.sub(lambda token: token[0][0] + _ESCAPE + token[0][1:], text)

    def _tokenize(self, text: str) -> tuple[int, ...]:
        if _ESCAPE in text:
            ids = self._unescaping_tokenizer.encode(text, add_special_tokens=False).ids
        elif self._tokenizer.is_fast:
            backend = self._tokenizer.backend_tokenizer
            backend.no_padding()  # it keeps the settings of whoever called the tokenizer last
            backend.no_truncation()
            ids = backend.encode_batch_fast([text], add_special_tokens=False)[0].ids
        else:
            ids = self._tokenizer.encode(text, add_special_tokens=False, verbose=False)
        # With one int object for each id, a token takes 8 bytes and not 40.
        return tuple(map(self._shared_ints.setdefault, ids, ids))

    @cached_property
    def _unescaping_tokenizer(self) -> Tokenizer:
        """A copy that looks for control tokens first, and only then removes the escapes."""
        if not self._tokenizer.is_fast:
            raise ChronotuneError("a message holds a control token, which this tokenizer cannot keep as text")
        settings = json.loads(self._tokenizer.backend_tokenizer.to_str())
        for token in settings["added_tokens"]:
            token["normalized"] = token["normalized"] and not self._controls.fullmatch(token["content"])
        copy = Tokenizer.from_str(json.dumps(settings | {"truncation": None, "padding": None}))
        steps = [normalizers.Replace(_ESCAPE, ""), copy.normalizer]
        copy.normalizer = normalizers.Sequence([step for step in steps if step is not None])
        return copy


def pre_tokenizer_name(tokenizer: Any) -> str | None:
    """Return llama.cpp's name for how a BPE tokenizer splits text into words, or None for any other way."""
    if not tokenizer.is_fast:
        return None
    backend = tokenizer.backend_tokenizer
    if type(backend.model).__name__ != "BPE" or backend.pre_tokenizer is None:
        return None
    splitting = json.loads(backend.pre_tokenizer.__getstate__())
    rules = [] if backend.normalizer is None else [type(backend.normalizer).__name__]
    for step in splitting.get("pretokenizers", [splitting]):
        if step["type"] == "Split" and step["behavior"] == "Isolated":
            rules.append(step["pattern"].get("Regex"))
        elif step["type"] != "ByteLevel" or step["use_regex"]:  # without its regex, it splits nothing
            rules.append(step["type"])
    return _PRE_TOKENIZERS.get(tuple(rules))


def _pieces(text: str) -> Iterator[str]:
    """Cut text before the last word of each line.

    BPE merges only within a word, so the pieces have the ids of the whole. A cut at the line break would not
    do: how that is split depends on the characters around it.
    """
    start = line_start = 0
    for line in text.splitlines(keepends=True):
        space = line.rfind(" ")
        if space > 0 and "!" <= line[space - 1] <= "~":  # after a visible ASCII character
            yield text[start : line_start + space]
            start = line_start + space
        line_start += len(line)
    yield text[start:]
