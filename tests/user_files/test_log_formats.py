"""Exports, other APIs' messages and traces give the rows of the same chat in OpenAI's format."""

import csv
import json

import pytest

from chronotune.config.user_files import UserFile
from chronotune.data.user_files import read_chat_logs, user_families
from chronotune.data.user_files.turns import MAX_LOG_TURNS
from chronotune.errors import ChronotuneError
from chronotune.time_elapse import deadlines, resolver

AT = 1772438400
SYSTEM, ASKED, PREAMBLE, RESULT = "Be brief.", "When does the pool shut?", "Let me look.", "open until 21:30"
THOUGHT, REPLY = "It says 21:30.", "At 21:30."
ARGUMENTS = '{"place": "pool"}'
CALL = {"id": "c1", "type": "function", "function": {"name": "hours", "arguments": ARGUMENTS}}
OPENAI = [
    {"role": "system", "content": SYSTEM},
    {"role": "user", "content": ASKED},
    {"role": "assistant", "content": PREAMBLE, "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "c1", "content": RESULT},
    {"role": "assistant", "content": REPLY, "reasoning_content": THOUGHT},
]
LOG = [turn | {"time": AT} for turn in OPENAI]


def text(said, kind="text"):
    return {"type": kind, "text": said}


USE = [text(PREAMBLE), {"type": "tool_use", "id": "c1", "name": "hours", "input": {"place": "pool"}}]
TOOL_RESULT = {"type": "tool_result", "tool_use_id": "c1", "content": [text(RESULT)]}
ANSWER = [{"type": "thinking", "thinking": THOUGHT, "signature": "x"}, text(REPLY)]
ANTHROPIC = [
    {"role": "user", "content": ASKED},
    {"role": "assistant", "content": [{"type": "redacted_thinking", "data": "x"}, *USE]},
    {"role": "user", "content": [TOOL_RESULT]},
    {"role": "assistant", "content": ANSWER},
]
ITEMS = [
    {"role": "user", "content": [text(ASKED, "input_text")]},
    {"type": "reasoning", "summary": [], "encrypted_content": "x"},
    {"type": "message", "role": "assistant", "content": [text(PREAMBLE, "output_text")]},
    {"type": "function_call", "call_id": "c1", "name": "hours", "arguments": ARGUMENTS},
    {"type": "function_call_output", "call_id": "c1", "output": RESULT},
    {"type": "reasoning", "summary": [text(THOUGHT, "summary_text")]},
    {"type": "message", "role": "assistant", "status": "completed", "content": [text(REPLY, "output_text")]},
]


def chatgpt():
    def said(role, words, **more):
        content = words if isinstance(words, dict) else {"content_type": "text", "parts": [words]}
        return {"author": {"role": role}, "create_time": AT, "content": content, "recipient": "all", **more}

    hidden = {"metadata": {"is_visually_hidden_from_conversation": True}, "create_time": None}
    messages = [
        None,
        said("system", "", **hidden),
        said("user", {"content_type": "user_editable_context", "user_instructions": SYSTEM}, **hidden),
        said("user", ASKED),
        said("assistant", PREAMBLE),
        said("assistant", {"content_type": "code", "text": ARGUMENTS}, recipient="hours"),
        said("tool", {"content_type": "execution_output", "text": RESULT}),
        said("assistant", {"content_type": "thoughts", "thoughts": [{"summary": "Hm", "content": THOUGHT}]}),
        said("assistant", {"content_type": "reasoning_recap", "content": "Thought for 2s"}),
        said("assistant", f"{REPLY} \ue200cite\ue202turn0search0\ue201"),
    ]
    mapping = {f"n{at}": {"message": one, "parent": f"n{at - 1}"} for at, one in enumerate(messages)}
    mapping["other"] = {"message": said("assistant", "A reply on another branch."), "parent": "n3"}
    return {"title": "Pool", "create_time": AT, "mapping": mapping, "current_node": "n9"}


def claude():
    def said(uuid, parent, sender, content):
        fields = {"uuid": uuid, "parent_message_uuid": parent, "sender": sender, "content": content}
        return fields | {"text": "", "created_at": "2026-03-02T08:00:00.000000Z"}

    asked = said("u", "00000000", "human", [text(ASKED)])
    replaced = said("a", "u", "assistant", [text("A reply that was regenerated.")])
    return {"chat_messages": [asked, replaced, said("b", "u", "assistant", [*USE, TOOL_RESULT, *ANSWER])]}


def open_webui():
    arguments = ARGUMENTS.replace('"', "&quot;")
    reply = (
        f'{PREAMBLE}\n<details type="tool_calls" done="true" id="c1" name="hours" arguments="{arguments}" '
        f'result="&quot;{RESULT}&quot;">\n<summary>Tool Executed</summary>\n</details>\n'
        f'<details type="reasoning" done="true">\n<summary>Thought</summary>\n&gt; {THOUGHT}\n</details>\n'
        f"{REPLY}"
    )
    tree = {
        "u": {"parentId": None, "role": "user", "content": ASKED, "timestamp": AT},
        "a": {"parentId": "u", "role": "assistant", "content": reply, "timestamp": AT},
        "b": {"parentId": "u", "role": "assistant", "content": "Another model's reply.", "timestamp": AT},
    }
    return {"title": "Pool", "params": {"system": SYSTEM}, "history": {"currentId": "a", "messages": tree}}


def test_a_thought_is_learnt_with_its_reply_and_is_left_out_of_later_prompts(records):
    first, second = records({"messages": [*LOG, LOG[1], LOG[4] | {"reasoning_content": None}]})
    assert (first.reply, second.reply) == (f"<think>\n{THOUGHT}\n</think>\n\n{REPLY}", REPLY)
    assert THOUGHT not in str(second.messages)
    (chat,) = records({"prompt": ASKED, "response": REPLY, "reasoning_content": THOUGHT})
    assert chat.reply == first.reply


@pytest.mark.parametrize(
    ("row", "clean"),
    [
        (chatgpt(), LOG),
        (claude(), LOG[1:]),
        (open_webui(), LOG),
        ({"title": "Pool", "created_at": AT, "chat": open_webui()}, LOG),
        ({"id": 1, "chat": json.dumps(open_webui())}, LOG),
    ],
)
def test_an_export_gives_the_branch_on_screen(families, saved, row, clean):
    assert families(row) == families({"messages": clean})
    assert [log.id for log in read_chat_logs(saved(row))] == [
        read_chat_logs(saved({"messages": clean}))[0].id
    ]


def test_an_unusable_chat_does_not_stop_an_export(records, capsys):
    backwards = claude()
    earlier = {"uuid": "c", "parent_message_uuid": "b", "created_at": "2020-01-01T00:00Z"}
    backwards["chat_messages"].append(backwards["chat_messages"][0] | earlier)
    assert len(records({"name": "", "uuid": "e", "chat_messages": []}, claude(), backwards)) == 1
    warnings = capsys.readouterr().err
    assert "or a reply: 1 (first at line 1)" in warnings and "have one: 1 (first at line 3)" in warnings


def test_a_tree_with_a_loop_is_refused(records):
    chat = open_webui()
    chat["history"]["messages"]["u"]["parentId"] = "a"
    with pytest.raises(ChronotuneError, match=r"line 1: .*own ancestors"):
        records(chat)


@pytest.mark.parametrize(
    "row",
    [
        {"system": [text(SYSTEM)], "messages": ANTHROPIC},
        {"system": SYSTEM, "messages": ITEMS},
        [OPENAI[0], *ITEMS],
        {"input": [OPENAI[0], *ITEMS[:5]], "output": ITEMS[5:]},
    ],
)
def test_the_messages_of_other_apis_are_read(families, row):
    assert families(row) == families({"messages": OPENAI})


def test_an_unknown_item_is_named(records):
    with pytest.raises(ChronotuneError, match="of the type item_reference"):
        records({"messages": [*ITEMS, {"type": "item_reference", "id": "x"}]})


@pytest.mark.parametrize("names", [("input", "output"), ("request_body", "response_body")])
@pytest.mark.parametrize(
    ("request_body", "response"),
    [
        ({"model": "m", "messages": OPENAI[:4]}, {"choices": [{"message": OPENAI[4]}]}),
        (
            {"system": SYSTEM, "messages": ANTHROPIC[:3]},
            {"type": "message", "role": "assistant", "content": ANSWER, "stop_reason": "end_turn"},
        ),
        ({"instructions": SYSTEM, "input": ITEMS[:5]}, {"object": "response", "output": ITEMS[5:]}),
    ],
)
def test_a_trace_table_gives_its_chats(families, tmp_path, names, request_body, response):
    failed = [json.dumps(request_body), '{"error": {"message": "overloaded"}}']
    with (path := tmp_path / "traces.csv").open("w", newline="") as file:
        csv.writer(file).writerows([names, failed, [json.dumps(request_body), json.dumps(response)]])
    assert user_families(UserFile(path=str(path)), "mine") == families({"messages": OPENAI})


@pytest.mark.parametrize(
    ("prompt", "reply"),
    [
        ([OPENAI[1]], {"role": "assistant", "content": REPLY}),
        (json.dumps([OPENAI[1]]), json.dumps({"role": "assistant", "content": REPLY})),
        ([OPENAI[1]], [text(REPLY)]),
        ({"messages": [OPENAI[1]]}, [text(REPLY)]),
        ({"messages": [OPENAI[1]]}, {"messages": [OPENAI[1], {"role": "assistant", "content": REPLY}]}),
        (
            {"messages": [[{"lc": 1, "kwargs": {"type": "human", "content": ASKED}}]]},
            {"generations": [[{"message": {"lc": 1, "kwargs": {"type": "ai", "content": REPLY}}}]]},
        ),
    ],
)
def test_no_json_of_a_trace_is_learnt_as_text(records, prompt, reply):
    (chat,) = records({"input": json.dumps(prompt), "output": json.dumps(reply)})
    assert (chat.messages, chat.reply) == ((OPENAI[1],), REPLY)


def test_a_flat_table_of_turns_may_hold_their_parts_as_json(families):
    rows = []
    for turn in OPENAI:
        calls = json.dumps(turn.get("tool_calls", []))
        rows.append(
            turn | {"chat_id": 1, "content": json.dumps([text(turn["content"])]), "tool_calls": calls}
        )
    assert families(*rows) == families({"messages": OPENAI})


def test_json_beside_a_plain_prompt_and_reply_is_no_trace(records):
    sample = json.dumps({"messages": OPENAI})
    (chat,) = records(
        {"prompt": "Show a request.", "reply": sample, "raw": {"choices": [{"message": OPENAI[4]}]}}
    )
    assert (chat.messages[0]["content"], chat.reply) == ("Show a request.", sample)


@pytest.mark.parametrize(
    "own",
    [
        {"model": "X5", "input": "noise 0", "price": 3},
        {"messages": "3 unread"},
        {"input": [{"type": "sensor", "value": 3}]},
    ],
)
def test_json_that_only_has_the_keys_of_a_request_stays_text(records, own):
    for prompt, reply in ((json.dumps(own), REPLY), (ASKED, json.dumps(own))):
        (chat,) = records({"prompt": prompt, "reply": reply})
        assert (chat.messages[0]["content"], chat.reply) == (prompt, reply)


def test_a_request_of_plain_text_is_known_by_its_response(records):
    (chat,) = records({"request": {"model": "m", "input": ASKED}, "response": {"output": ITEMS[6:]}})
    assert (chat.messages, chat.reply) == ((OPENAI[1],), REPLY)


def long_log(exchanges):
    turns = []
    for n in range(exchanges):
        turns.append({"role": "user", "content": f"Report {n} is due in 3 days.", "time": AT + n * 20_000})
        turns.append({"role": "assistant", "content": "Noted."})
    return {"messages": turns}


def test_each_turn_of_a_log_is_resolved_once(records, monkeypatch):
    texts = []
    find = resolver.find_expressions
    monkeypatch.setattr(
        resolver, "find_expressions", lambda text, said: texts.append(text) or find(text, said)
    )
    resolver._after_turn.cache_clear()
    assert len(records(long_log(20), level=5)) == 20
    assert len(texts) == 39


def test_one_instant_is_resolved_anew_in_another_zone():
    chat = [{"role": "user", "content": "It is due tomorrow.", "time": "2026-03-02T23:00Z"}]
    days = [deadlines(chat, timezone=zone)[0].time.when.day for zone in ("America/Lima", "Asia/Tokyo")]
    assert days == [3, 4]


def test_a_log_is_cut_at_the_limit_and_its_line_named(records, capsys):
    assert len(records(long_log(1), long_log(MAX_LOG_TURNS))) == MAX_LOG_TURNS // 2
    assert f"limit of {MAX_LOG_TURNS} turns: 1 (first at line 2)" in capsys.readouterr().err
