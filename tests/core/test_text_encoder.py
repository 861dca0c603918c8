from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reasoners import make_reasoner
from tiny import make_tokenizer
from tokenizers import AddedToken

from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.text_encoder import TextEncoder

PARTS = ["a", "b", ".", "'s", "1", " ", " ", "\n", "\n", "\r", "\t", "\u00a0", "\u0301", "<|im_end|>"]


@cache
def tokenizer_of(style):
    """Those trained here have tokens for runs of spaces, line breaks and stops, where a cut could show."""
    if style in ("chatml", "llama2"):
        return make_tokenizer(style)
    return make_reasoner(style, ["".join(Random(0).choices(PARTS[:-1], k=5000))])


@pytest.mark.parametrize("style", ["chatml", "llama2", "qwen3", "smollm3"])
@given(parts=st.lists(st.sampled_from(PARTS), min_size=20, max_size=60))
def test_the_ids_are_the_tokenizers_own(style, parts):
    tokenizer, text = tokenizer_of(style), "".join(parts)
    assert list(TextEncoder(tokenizer, []).encode(text)) == tokenizer.encode(text, add_special_tokens=False)


@pytest.mark.parametrize("token", [AddedToken("the storm"), AddedToken("the", rstrip=True)])
def test_an_added_token_that_takes_a_space_is_not_cut(token):
    tokenizer = make_tokenizer()
    tokenizer.add_tokens([token])
    assert list(TextEncoder(tokenizer, []).encode("in the storm")) == tokenizer.encode("in the storm")


def test_another_callers_padding_and_truncation_change_nothing():
    tokenizer, text = make_tokenizer(), "Was the wedding after the election"
    expected = tokenizer.encode(text)
    tokenizer("a", padding="max_length", truncation=True, max_length=3)
    assert list(TextEncoder(tokenizer, []).encode(text)) == expected


@pytest.mark.parametrize("style", ["chatml", "qwen3", "smollm3"])
def test_questions_on_one_article_read_it_once_and_share_its_ints(style, monkeypatch):
    read, tokenize = [], TextEncoder._tokenize
    monkeypatch.setattr(
        TextEncoder, "_tokenize", lambda self, text: read.append(text) or tokenize(self, text)
    )
    chat = ChatFormat(make_tokenizer() if style == "chatml" else make_reasoner(style))
    article = "The storm came before the harvest. " * 200
    prompts = [
        chat.encode([{"role": "user", "content": f"{article.strip()}\nWas it in {year}?"}], "Yes").prompt
        for year in range(1990, 2010)
    ]
    assert sum(map(len, read)) < 1.2 * len(article)
    tokens = [token for prompt in prompts for token in prompt]
    assert len({id(token) for token in tokens}) == len(set(tokens))
