import pytest
from reasoners import REASONERS, make_reasoner
from tiny import make_tokenizer
from transformers import AutoTokenizer

from chronotune.eval.parsing import calls_tool, without_thoughts
from chronotune.modeling.chat_format import ChatFormat

QUESTION = [{"role": "user", "content": "Was the wedding after the election?"}]
NOTED = [
    {"role": "system", "content": "Be brief."},
    {"role": "user", "content": "Hi"},
    {"role": "assistant", "content": "Hello"},
    {"role": "user", "content": "[Today is Monday, March 2, 2026.]\nIs it late?"},
]
THOUGHTS = {
    "qwen3": "<think>\nMaybe yes.\n</think>\n\n",
    "smollm3": "<think>\nMaybe yes.\n</think>\n",
    "deepseek_r1": "Maybe yes.\n</think>\n\n",
    "gpt_oss": "<|channel|>analysis<|message|>Maybe yes.<|end|><|start|>assistant<|channel|>final<|message|>",
    "gemma4": "<|channel>thought\nMaybe yes.<channel|>",
}


def plain_ids(tokenizer, messages, **options):
    return tuple(tokenizer.apply_chat_template(messages, add_generation_prompt=True, **options)["input_ids"])


@pytest.mark.parametrize("name", REASONERS)
def test_a_saved_template_gives_the_ids_of_training_and_thinks_on_request(name, tmp_path):
    chat = ChatFormat(make_reasoner(name))
    chat.tokenizer.save_pretrained(tmp_path)
    saved, again = (
        AutoTokenizer.from_pretrained(tmp_path),
        ChatFormat(AutoTokenizer.from_pretrained(tmp_path)),
    )
    assert again.tokenizer.chat_template == saved.chat_template
    for messages in (QUESTION, NOTED):
        trained, thinking = chat.encode(messages, "Yes"), chat.prompt_ids(messages, think=True)
        assert saved.decode(trained.prompt).endswith(REASONERS[name][2])
        assert saved.decode(trained.answer) == "Yes" + saved.eos_token
        assert not saved.decode(thinking).endswith(REASONERS[name][2])
        assert plain_ids(saved, messages) == trained.prompt
        assert plain_ids(saved, messages, enable_thinking=True) == thinking
        assert again.encode(messages, "Yes") == trained
        assert again.prompt_ids(messages, think=True) == thinking


@pytest.mark.parametrize("name", ["qwen3", "deepseek_r1", "gemma4"])
def test_a_prompt_to_think_is_the_original_templates(name):
    expected = plain_ids(make_reasoner(name), NOTED, enable_thinking=True)
    assert ChatFormat(make_reasoner(name)).prompt_ids(NOTED, think=True) == expected


def test_a_saved_template_leaves_the_space_before_an_answer_to_the_answer():
    tokenizer = make_tokenizer()
    tokenizer.chat_template = tokenizer.chat_template.replace("\n", ": ")
    encoded = ChatFormat(tokenizer).encode(QUESTION, "Yes")
    assert plain_ids(tokenizer, QUESTION) == encoded.prompt
    assert tokenizer.decode(encoded.answer) == " Yes<|im_end|>"


def test_a_date_that_a_server_passes_is_ignored():
    tokenizer = make_tokenizer()
    tokenizer.chat_template = "{{ date_string or '26 Jul 2024' }}" + tokenizer.chat_template
    trained = plain_ids(tokenizer, QUESTION)
    assert plain_ids(ChatFormat(tokenizer).tokenizer, QUESTION, date_string="2 Mar 2026") == trained


def test_a_stored_adapters_date_filter_becomes_one_that_llama_cpp_renders():
    stored, fresh = make_tokenizer("llama3"), make_tokenizer("llama3")
    pinned = stored.chat_template.replace("strftime_now('%d %b %Y')", "'26 Jul 2024'")
    stored.chat_template = (
        "{% set chat_text %}"
        + pinned
        + "{% endset %}{{ chat_text | replace('Today Date: 26 Jul 2024', '', 1)"
        " if '[Today is ' in messages | string else chat_text }}"
    )
    trained = [plain_ids(stored, messages) for messages in (QUESTION, NOTED)]
    assert [ChatFormat(stored).prompt_ids(messages) for messages in (QUESTION, NOTED)] == trained
    assert stored.chat_template == ChatFormat(fresh).tokenizer.chat_template
    assert "replace" not in stored.chat_template


def test_an_edited_template_gives_no_misplaced_assistant_mask():
    tokenizer = ChatFormat(make_reasoner("smollm3")).tokenizer
    encoded = tokenizer.apply_chat_template(NOTED[:3], return_assistant_tokens_mask=True)
    masked = [token for token, on in zip(encoded["input_ids"], encoded["assistant_masks"], strict=True) if on]
    assert masked == []


@pytest.mark.parametrize("name", REASONERS)
def test_a_thought_is_kept_apart_from_the_answer(name):
    chat = ChatFormat(make_reasoner(name))
    tokens = chat.tokenizer.encode(THOUGHTS[name] + "No")
    reply = chat.reply_text(tokens, think=True)
    assert "Maybe yes." in reply and without_thoughts(reply) == "No"
    assert without_thoughts(chat.reply_text(chat.tokenizer.encode(THOUGHTS[name].split(".")[0]), True)) == ""
    assert without_thoughts(THOUGHTS[name] + "No") == "No"  # as an endpoint may return it

    retrained = chat.encode(QUESTION, reply, end_turn=False)
    assert (retrained.prompt, list(retrained.answer)) == (chat.prompt_ids(QUESTION, think=True), tokens)


def test_a_tool_call_after_a_thought_is_still_a_call():
    chat = ChatFormat(make_reasoner("gpt_oss"))
    thought = "<|channel|>analysis<|message|>Use clock()?<|end|><|start|>assistant"
    call = "<|channel|>commentary to=functions.clock<|constrain|>json<|message|>{}"
    answer = "<|channel|>final<|message|>Noon."
    called, answered = (chat.reply_text(chat.tokenizer.encode(thought + rest)) for rest in (call, answer))
    assert calls_tool(called, ["clock"]) and not calls_tool(answered, ["clock"])
