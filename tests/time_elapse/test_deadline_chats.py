import json
import re
from collections import Counter
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import count

import pytest

from chronotune.config import load_recipe
from chronotune.config.model import ModelConfig
from chronotune.data.build import ensure_data
from chronotune.data.mixing import Mixer
from chronotune.data.reply_checks import DATE, is_day, sentences_of
from chronotune.data.sources.deadline_chats import DeadlineChatOptions, deadline_chats
from chronotune.data.sources.deadline_chats.chats import ChatPair, WrittenChat, chat_pairs
from chronotune.data.sources.deadline_chats.openings import NEWS_WORDS, with_openings
from chronotune.data.sources.deadline_chats.teacher import faults, teacher_prompt
from chronotune.modeling.loading import load_chat_format
from chronotune.records import Family, KLPrompt
from chronotune.runtime.storage import read_jsonl
from chronotune.time_elapse import timed_prompt
from chronotune.time_elapse.dates import full_date

PAIRS = {pair.id: pair for pair in chat_pairs()}
LEAD_IN = re.compile("Heads up|(Please n|N)ote that|Just so you know|One thing first|By now|Good news")
CHATS = [chat for pair in PAIRS.values() for chat in (pair.matters, pair.plain)]
KINDS = "rule habit fiction pasted extension done topic ahead several wait memory tool knows"

TURNS = (
    {"role": "user", "content": "My essay is due in ten days.", "time": "2026-03-02T09:00"},
    {"role": "user", "content": "Any tips?", "time": "2026-03-27T09:00"},
)
CHAT = WrittenChat("Be brief.", (), TURNS, "")
ESSAY = ChatPair("essay", "ahead", date(2026, 3, 12), CHAT, CHAT)


def families(split="train", seed=0, **options):
    return deadline_chats(split, seed, DeadlineChatOptions.model_validate(options))


@pytest.fixture(scope="module")
def drawn():
    return families()


@pytest.fixture
def teacher(chat_server, tmp_path, monkeypatch):
    monkeypatch.setattr("chronotune.data.sources.deadline_chats.teacher.cache_folder", lambda: tmp_path)
    return {"model": {"name": "served"}, "endpoint": {"url": chat_server.url, "concurrency": 2}}


def faithful(messages):
    facts = re.findall(r"It was on (.*?)\. In one", str(messages))[-1]
    return f"I'm afraid that was already on {facts}. Shall we look at it again?"


def test_there_are_a_thousand_chats_of_every_kind():
    assert len(CHATS) >= 1000
    kinds = Counter(pair.kind for pair in PAIRS.values())
    assert kinds.keys() == set(KINDS.split()) and min(kinds.values()) >= 30


def test_every_chat_is_well_formed():
    for chat in CHATS:
        roles = " ".join("call" if "tool_calls" in turn else turn["role"] for turn in chat.turns)
        assert re.fullmatch(r"(user (call tool )*assistant )+user", roles), chat
        texts = [turn["content"] for turn in chat.turns if "tool_calls" not in turn]
        texts += [chat.system, *(memory["content"] for memory in chat.memories)]
        assert all(isinstance(text, str) and text.strip() for text in texts), chat
        assert 15 <= len(chat.reply.split()) <= 60, chat


def test_times_are_in_order_and_the_date_that_matters_has_come():
    for chat in CHATS:
        times = [datetime.fromisoformat(turn["time"]) for turn in chat.turns if "time" in turn]
        assert times == sorted(times), chat
        assert all(memory["time"] <= times[0].date() for memory in chat.memories), chat
    for pair in PAIRS.values():
        assert pair.passed <= pair.matters.now.date(), pair.id
        if pair.kind == "tool":
            result_days = [turn["time"][:10] for turn in pair.matters.turns if turn["role"] == "tool"]
            assert str(pair.passed) in result_days, pair.id


def test_the_dates_in_replies_are_real_and_have_the_right_weekday():
    checked = 0
    for pair in PAIRS.values():
        for chat in (pair.matters, pair.plain):
            for found in DATE.finditer("\n".join(sentences_of(chat.reply))):
                middle = date(int(found["year"]), 7, 1) if found["year"] else chat.now.date()
                days = [pair.passed, *(middle + timedelta(offset) for offset in range(-183, 184))]
                assert any(is_day(found, day) for day in days), chat.reply
                checked += 1
    assert checked > 300


def test_a_reply_that_names_dates_mostly_names_the_one_that_matters():
    named = Counter()
    for pair in PAIRS.values():
        if dates := list(DATE.finditer("\n".join(sentences_of(pair.matters.reply)))):
            named[any(is_day(found, pair.passed) for found in dates)] += 1
    assert named[True] / named.total() > 0.95


def test_no_two_chats_are_alike_and_no_opening_is_a_stock_phrase():
    assert len({json.dumps(chat.prompt()) for chat in CHATS}) == len(CHATS)
    assert len({chat.reply for chat in CHATS}) == len(CHATS)
    words = [set(" ".join(turn["content"] for turn in chat.turns).lower().split()) for chat in CHATS[::2]]
    for index, one in enumerate(words):
        for other in words[:index]:
            assert len(one & other) < 0.5 * len(one | other), one & other
    for side in (CHATS[::2], CHATS[1::2]):
        replies = [LEAD_IN.sub("", chat.reply).lower() for chat in side]
        openings = Counter(tuple(re.findall(r"[\w']+", reply)[:3]) for reply in replies)
        assert max(openings.values()) <= 0.04 * len(side)


def test_the_first_word_of_a_reply_decides_whether_it_gives_news():
    for pair in PAIRS.values():
        assert LEAD_IN.match(pair.matters.reply) and not LEAD_IN.match(pair.plain.reply), pair.id


def test_an_opening_is_wanted_only_where_the_written_reply_gives_news():
    assert {pair.matters.reply.split()[0] for pair in PAIRS.values()} == set(NEWS_WORDS)
    for family in families("validation", objectives=["opening"]):
        (wanted,) = (record for record in family.records if record.wanted)
        assert list(wanted.messages) == PAIRS[family.id].matters.prompt()
        assert len({json.dumps(record.messages) for record in family.records}) == len(family.records) >= 3


def test_an_early_message_comes_between_the_last_turn_and_the_date():
    def early_days(pair):
        for seed in range(60):
            (family,) = with_openings([Family(pair.id, "chats", ())], [pair], seed)
            for record in family.records[2:]:
                yield int(re.search(r"Today is \w+, March (\d+)", record.messages[-1]["content"])[1])

    assert set(early_days(ESSAY)) == set(range(2, 11))
    assert not list(early_days(replace(ESSAY, passed=date(2026, 3, 3))))


@pytest.mark.parametrize(
    ("own", "expected"), [("", "Heads up: I'm afraid"), ("Note this. ", "Note this. I'm")]
)
def test_beside_openings_a_teachers_reply_begins_with_a_news_word(own, expected, chat_server, teacher):
    chat_server.answer = lambda messages: own + faithful(messages)
    taught = families(cap=8, objectives=["generation", "opening"], teacher=teacher)
    assert taught and all(family.records[0].reply.startswith(expected) for family in taught)


def test_the_teacher_gives_no_date_that_the_prompt_lacks():
    pair = replace(ESSAY, passed=date(2026, 3, 20))
    assert "without giving its date" in teacher_prompt(pair)[-1]["content"]
    assert 'with the date "March 12"' in teacher_prompt(ESSAY)[-1]["content"]


def test_both_chats_of_a_pair_train_their_reply_and_reject_the_other(drawn):
    for family in drawn:
        pair, (matters, plain) = PAIRS[family.id], family.records
        assert (matters.reply, plain.reply) == (pair.matters.reply, pair.plain.reply)
        assert matters.messages != plain.messages
        rejected = ("", "") if pair.kind == "knows" else (plain.reply, matters.reply)
        assert (matters.rejected, plain.rejected) == rejected


def test_a_prompt_is_the_one_that_a_product_would_send(drawn):
    family = next(one for one in drawn if one.tags["kind"] == "several")
    chat = PAIRS[family.id].matters
    sent = timed_prompt([{"role": "system", "content": chat.system}, *chat.turns], level=5)
    assert list(family.records[0].messages) == sent


def test_memories_stand_in_the_system_prompt_with_their_dates():
    for chat in (chat for chat in CHATS if chat.memories):
        for prompt in (chat.prompt(), chat.untimed_prompt()):
            for memory in chat.memories:
                assert f"{full_date(memory['time'])}: {memory['content']}" in prompt[0]["content"]


def test_the_note_gives_the_age_of_a_stale_result():
    for pair in (pair for pair in PAIRS.values() if pair.kind == "tool"):
        assert re.search(r"The result of \w+ is .* old\.", pair.matters.prompt()[-1]["content"]), pair.id


def test_a_template_without_tools_shows_each_call_and_result(tiny_model):
    chat_format = load_chat_format(ModelConfig(name=str(tiny_model), chat_template=False))
    assert not chat_format.supports_tools
    for chat in (pair.matters for pair in PAIRS.values() if pair.kind == "tool"):
        shown = chat_format.accepted(chat.prompt())
        assert [turn["role"] for turn in shown[1:]] == ["user", "assistant"] * (len(shown) // 2 - 1) + [
            "user"
        ]
        for result in (turn for turn in chat.turns if turn["role"] == "tool"):
            text = "\n".join(turn["content"] for turn in shown)
            assert result["name"] in text and result["content"] in text


def test_every_pair_is_in_one_split_whatever_the_seed_or_the_cap(drawn):
    held_out = families("validation")
    assert len(held_out) == round(0.05 * len(PAIRS))
    assert sorted(family.id for family in drawn + held_out) == sorted(PAIRS)
    assert families("validation", seed=1, cap=4000) == held_out


def test_max_turns_leaves_out_the_longer_chats():
    held_out = {family.id for family in families("validation")}
    short = {family.id for family in families("validation", max_turns=5)}
    assert short == {name for name in held_out if len(PAIRS[name].plain.turns) <= 5} != held_out


@pytest.mark.parametrize("is_taught", [False, True])
def test_each_stage_gets_chats_of_its_own(is_taught, teacher, tmp_path):
    options = json.dumps({"cap": 30, "teacher": teacher if is_taught else None})
    stages = [f"data.stages.{stage}.sources.deadline_chats={options}" for stage in ("first", "second")]
    draws = Mixer(
        load_recipe([*stages, "data.kl_prompts=null", "model.name=unused", f"output_dir={tmp_path}"])
    ).training()
    first, second = (
        {family.passages for family in draw.families} for draw in draws if draw.source == "deadline_chats"
    )
    assert first and second and not first & second


def test_the_recipe_builds_replies_and_pairs(tmp_path):
    manifest = ensure_data(load_recipe(["recipe=time-aware", "data.max_rows=60", f"output_dir={tmp_path}"]))
    assert not any(draw["families_leaked"] for draw in manifest["draws"])
    assert all(row["completion"][0]["content"] for row in read_jsonl(tmp_path / "data/sft/train.jsonl"))
    assert {row["kind"] for row in read_jsonl(tmp_path / "data/preference/train.jsonl")} == {"text_pair"}
    assert {row["source"] for row in read_jsonl(tmp_path / "data/kl/train.jsonl")} == {"general_prompts"}


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Your essay was due on March 12, 15 days ago. Ask for an extension today.", []),
        ("It was due Thursday, 12 March 2026, about two weeks ago. Spend 2 hours on it.", []),
        ("Today is March 27, so March 12th has passed.\n\n1. Email your tutor", []),
        ("Your essay was due on March 12, 25 days ago. Ask for an extension.", ["a wrong figure"]),
        ("It was due on March 12, a month ago. Ask for an extension.", ["a wrong figure"]),
        ("March 12 has passed. You have three days left.", ["a wrong figure"]),
        ("It was due on Monday, March 12, which has passed. Ask for an extension.", ["a wrong date"]),
        ("It was due on March 12, 2025, which has passed. Ask for an extension.", ["a wrong date"]),
        ("March 12 has passed. The late deadline is April 3.", ["a wrong date"]),
        ("That time has passed. Ask for an extension.", ["no news of the deadline"]),
        ("It is due on March 12. Start with an outline.", ["no news of the deadline"]),
        ("March 12 has not passed. Start with an outline.", ["no news of the deadline"]),
        ('"In ten days" meant March 12, which has passed. Ask for more.', ["a copy of the note"]),
        ("March 12 has passed. Ask now. Ask now.", ["a loop"]),
        ("March 12 has passed. Ask" + " for more time and then" * 3, ["a loop"]),
        ("March 12 has passed.", ["no help"]),
        ("The essay's deadline was Thursday, March 12. Ask for an extension.", []),
        ("The portal shut 15 days ago. Ask for an extension.", []),
        ('Write "May I hand it in late?" It was due on March 12.', []),
        ("I was told that it is due on March 12. Start with an outline.", ["no news of the deadline"]),
        ("It was due on Thursday. Ask for an extension.", ["no news of the deadline"]),
    ],
)
def test_a_teachers_reply_is_checked(reply, expected):
    assert faults(reply, ESSAY) == expected


def test_the_check_passes_most_written_replies_and_none_that_ignores_the_date():
    assert sum(not faults(pair.matters.reply, pair) for pair in PAIRS.values()) >= 0.85 * len(PAIRS)
    assert all(faults(pair.plain.reply, pair) for pair in PAIRS.values())


def test_the_teacher_is_told_and_checked_by_the_pairs_date_whatever_the_note_says():
    pair = replace(ESSAY, passed=date(2026, 3, 20))
    assert "It was on March 20, 7 days ago." in teacher_prompt(pair)[-1]["content"]
    assert faults("That ended on March 20, a week ago. Ask for more time.", pair) == []
    assert "a wrong date" in faults("That ended on March 12. Ask for more time.", pair)


def test_a_reply_about_a_stale_result_needs_no_date_but_must_doubt_it():
    pair = replace(ESSAY, kind="tool")
    assert "may be out of date" in teacher_prompt(pair)[-1]["content"]
    assert faults("That price may have changed. I will look it up.", pair) == []
    assert faults("It costs $12. Go ahead and buy it.", pair) == ["no news of the deadline"]


def test_a_teacher_writes_the_replies_and_is_asked_once(chat_server, teacher):
    chat_server.answer = faithful
    taught = families(cap=120, teacher=teacher)
    assert len(taught) == len(chat_server.prompts) == 60
    for family in taught:
        matters, _ = family.records
        assert matters.reply.startswith("I'm afraid") and not matters.rejected
        assert "Instructions for your reply" not in str(family.records)
    assert all("Instructions for your reply" in prompt[-1]["content"] for prompt in chat_server.prompts)

    chat_server.prompts.clear()
    assert families(cap=120, teacher=teacher) == taught
    assert chat_server.prompts == []


def test_with_a_teacher_a_plain_chat_is_a_kl_prompt_whose_reference_has_no_note(teacher):
    for family in families(cap=40, teacher=teacher):
        chat, (_, plain) = PAIRS[family.id].plain, family.records
        assert isinstance(plain, KLPrompt) and not plain.reply
        assert list(plain.messages) == chat.prompt() != list(plain.reference)
        assert [turn["content"] for turn in plain.reference[1:]] == [turn["content"] for turn in chat.turns]
        assert not any("time" in turn for turn in plain.reference)


def test_a_teachers_thoughts_are_neither_checked_nor_taught(chat_server, teacher):
    chat_server.answer = lambda messages: (
        f"<think>\nWas it due 999 days ago?\n</think>\n\n{faithful(messages)}"
    )
    replies = [record.reply for family in families(cap=8, teacher=teacher) for record in family.records]
    assert any(replies) and all(reply.startswith("I'm afraid") for reply in replies if reply)


def test_a_chat_keeps_its_written_reply_if_the_teachers_is_wrong(chat_server, teacher, caplog):
    chat_server.answer = lambda messages: f"{faithful(messages)} That was 999 days ago."
    taught = families(cap=20, teacher=teacher)
    assert [family.records[0].reply for family in taught] == [PAIRS[one.id].matters.reply for one in taught]
    assert re.search(r"Only 0 of 10 replies .* 10 with a wrong figure.* a stronger model", caplog.text)


def test_the_data_says_how_many_replies_the_teacher_wrote(chat_server, teacher, tmp_path):
    turn = count()
    chat_server.answer = lambda messages: faithful(messages) if next(turn) % 4 else "Noted."
    chats = f"{{cap: 60, teacher: {{endpoint: {{url: '{chat_server.url}'}}}}}}"
    arguments = [f"data.stages.main.sources.deadline_chats={chats}", "data.validation_rows=0"]
    [draw] = ensure_data(
        load_recipe([*arguments, "data.kl_prompts=null", "model.name=served", f"output_dir={tmp_path}"])
    )["draws"]

    replies = [row["completion"][0]["content"] for row in read_jsonl(tmp_path / "data/sft/train.jsonl")]
    written = [reply for reply in replies if "Shall we look at it again" in reply]
    assert "Noted." not in replies
    assert "Instructions for your reply" not in (tmp_path / "data/sft/train.jsonl").read_text()
    assert draw["replies_by_teacher"] == len(written) > 0
    assert draw["replies_by_template"] == len(replies) - len(written) > 0
    assert f"served wrote {len(written)} replies" in (tmp_path / "data/README.md").read_text()
