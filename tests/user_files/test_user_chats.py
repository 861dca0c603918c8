"""Every part of a conversation reaches the prompt, or a warning says that it was left out."""

import json
import random
from datetime import UTC, datetime, timedelta

import pytest

from chronotune.config.user_files import UserFile
from chronotune.data.user_files import read_chat_logs, user_families
from chronotune.errors import ChronotuneError
from chronotune.records import Conversation, KLPrompt
from chronotune.time_elapse import timed_prompt

START = datetime(2026, 3, 2, 23, 30, tzinfo=UTC)
CALL = {"id": "c1", "type": "function", "function": {"name": "calendar", "arguments": "{}"}}


def user(content, days=None):
    time = {} if days is None else {"time": (START + timedelta(days)).isoformat()}
    return {"role": "user", "content": content, **time}


def assistant(content, **more):
    return {"role": "assistant", "content": content, **more}


LOG = [
    user("My essay is due in 9 days.", 0),
    assistant("Outline it."),
    user("Now what?", 25),
    assistant("Ask."),
]


@pytest.mark.parametrize(
    "reply",
    [
        json.dumps([user("hi"), assistant("hello")]),
        json.dumps([assistant("hello")]),
        '[{"name": "Ann", "role": "nurse"}]',
        '[{"from": "2024-03-01", "to": "2024-03-05"}]',
        "[]",
        "#REF!",
        "    return 1\n    x = 2",
    ],
)
def test_a_reply_stays_the_text_that_it_is(records, reply):
    (chat,) = records({"prompt": "Show me.", "completion": reply})
    assert (chat.messages, chat.reply) == ((user("Show me."),), reply)


@pytest.mark.parametrize(
    "row",
    [
        {"instruction": "Then?", "input": "", "output": "Reap.", "history": [["First?", "Sow."]]},
        {"prompt": "Then?", "response": "Reap.", "history": json.dumps([user("First?"), assistant("Sow.")])},
        {"prompt": [user("First?")], "completion": [assistant("Sow."), user("Then?"), assistant("Reap.")]},
        {"chosen": "\n\nHuman: First?\n\nAssistant: Sow.\n\nHuman: Then?\n\nAssistant: Reap."},
        {"conversations": [user("First?"), assistant("Sow."), user("Then?")], "chosen": assistant("Reap.")},
    ],
)
def test_earlier_turns_reach_the_prompt(records, row):
    (chat,) = records(row)
    assert (chat.messages, chat.reply) == ((user("First?"), assistant("Sow."), user("Then?")), "Reap.")


@pytest.mark.parametrize("opening", ["\n\nHuman: After May?\n\nAssistant: ", "After May?\n", "After May? "])
def test_a_prompt_is_parted_from_two_replies_that_open_with_it(records, opening):
    (chat,) = records({"chosen": opening + "It is June.", "rejected": opening + "It is July."})
    assert (chat.messages, chat.reply, chat.rejected) == ((user("After May?"),), "It is June.", "It is July.")


@pytest.mark.parametrize(
    ("row", "warning"),
    [
        ({"instruction": "Draw.", "output": ""}, "are empty: 1 (first at line 2)"),
        ({"instruction": "Hi", "output": "Yo", "passage": "Once."}, "not used: passage"),
        ({"instruction": "Hi", "output": "Yo", "history": "We met."}, "'history' is left out"),
        ({"instruction": "Hi", "output": [user("Other"), assistant("Yo")]}, "prompts left out"),
        ({"instruction": "Hi", "output": [assistant("Yo", reasoning="Hm.")]}, "'reasoning' is not used"),
        ({"instruction": [user([{"type": "image_url"}, "What?"])], "output": "A cat."}, "image_url left out"),
    ],
)
def test_what_is_left_out_is_named(records, capsys, row, warning):
    records({"instruction": "Count.", "output": "One."}, row)
    assert warning in capsys.readouterr().err


@pytest.mark.parametrize("options", [{}, {"level": 5, "timezone": "Asia/Tokyo"}])
def test_a_log_trains_each_reply_under_the_time_note(families, options):
    (family,) = families({"messages": [*LOG, user("Thanks.", 26)]}, **options)
    assert [(list(chat.messages), chat.reply) for chat in family.records] == [
        (timed_prompt(LOG[:1], **options), "Outline it."),
        (timed_prompt(LOG[:3], **options), "Ask."),
    ]
    assert "25 days ago" in family.records[1].messages[-1]["content"]


def test_tool_use_is_context_and_is_not_trained_on(records, saved):
    tool = {"role": "tool", "tool_call_id": "c1", "content": "Free on Friday"}
    row = {"messages": [user("When?", 0), assistant(None, tool_calls=[CALL]), tool, assistant("Friday.")]}
    (chat,) = records(row)
    assert [turn["content"] for turn in chat.messages[-2:]] == [
        json.dumps(CALL["function"]),
        "Free on Friday",
    ]
    (log,) = read_chat_logs(saved(row))
    assert log.messages[1:3] == [assistant("", tool_calls=[CALL], time=START), tool | {"time": START}]


@pytest.mark.parametrize("seed", range(15))
def test_every_way_of_logging_gives_the_same_log(saved, families, seed):
    generator = random.Random(seed)
    times = [START + timedelta(seconds=after) for after in sorted(generator.sample(range(10**7), 6))]
    turns = [(assistant if at % 2 else user)(f"turn {at}") | {"time": time} for at, time in enumerate(times)]
    key = generator.choice(["time", "timestamp", "created_at"])
    spell = generator.choice([datetime.isoformat, datetime.timestamp, lambda t: int(t.timestamp()) * 1000])
    wrap = generator.choice([str, lambda text: [{"type": "text", "text": text}]])
    logged = [{"role": t["role"], "content": wrap(t["content"]), key: spell(t["time"])} for t in turns]
    one_a_row = [turn | {"session_id": 4} for turn in generator.sample(logged, 6)]
    rows = generator.choice([[{"messages": logged}], [logged, logged], one_a_row])
    clean = {"messages": [turn | {"time": turn["time"].isoformat()} for turn in turns]}
    (log,) = read_chat_logs(saved(*rows))
    assert (log.messages, log.id) == (turns, read_chat_logs(saved(clean))[0].id)
    assert families(*rows) == families(clean)


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        (user("And?"), "turn 5 has no time"),
        (user("And?", 1), "turn 5 is dated before turn 3"),
        (user("And?") | {"time": "2026-05-01T09:00"}, "Set `timezone`"),
        (user("And?") | {"time": "noon"}, "neither ISO 8601 nor"),
    ],
)
def test_a_log_with_a_bad_time_is_refused_with_its_line(saved, last, cause):
    with pytest.raises(ChronotuneError, match=f"line 2: .*{cause}"):
        read_chat_logs(saved({"messages": LOG}, {"messages": [*LOG, last]}))


def test_chats_without_times_are_not_logs(saved):
    with pytest.raises(ChronotuneError, match="no conversation whose turns have a time"):
        read_chat_logs(saved({"messages": [user("Hi"), assistant("Yo")]}))


@pytest.mark.parametrize("kind", ["auto", "prompts"])
def test_prompts_under_another_name_need_their_column_set(records, kind):
    with pytest.raises(ChronotuneError, match=r"columns\.prompt"):
        records({"text": "Hi"}, kind=kind, allow_prompts=True)
    (prompt,) = records({"text": "Hi"}, kind=kind, allow_prompts=True, columns={"prompt": "text"})
    assert prompt.messages == (user("Hi"),)


@pytest.mark.parametrize("row", [{"prompt": "Hi"}, {"instruction": "Hi"}, {"messages": [user("Hi")]}])
def test_bare_prompts_are_read_only_where_they_are_asked_for(records, row):
    (prompt,) = records(row, allow_prompts=True)
    assert (type(prompt), prompt.messages, prompt.reply) == (KLPrompt, (user("Hi"),), "")
    assert records(row, kind="prompts") == [prompt]
    with pytest.raises(ChronotuneError, match=r"reply|kind"):
        records(row)


def test_a_reply_is_kept_where_prompts_are_merely_allowed(records):
    (chat,) = records({"prompt": "Hi", "completion": "Yo"}, allow_prompts=True)
    assert (type(chat), chat.reply) == (Conversation, "Yo")


@pytest.mark.parametrize("header", ["", "Prompt\n"])
def test_a_text_file_has_a_prompt_on_each_line(tmp_path, header):
    lines = ['"Stop", she said; why?', "Add 1, 2 and 3."]
    (tmp_path / "prompts.txt").write_text(header + "\n\n".join(lines))
    found = user_families(UserFile(path=str(tmp_path / "prompts.txt")), "mine", allow_prompts=True)
    assert [family.records[0].messages for family in found] == [(user(line),) for line in lines]
