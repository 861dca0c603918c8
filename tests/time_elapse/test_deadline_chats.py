import re
from datetime import datetime
from itertools import count

import pytest

from chronotune.config import load_recipe
from chronotune.data.build import ensure_data
from chronotune.data.mixing import Mixer
from chronotune.data.sources.deadline_chats import DeadlineChatOptions, deadline_chats
from chronotune.data.sources.deadline_chats.teacher import faults
from chronotune.data.sources.deadline_chats.topics import material, requests, topics
from chronotune.errors import ChronotuneError
from chronotune.records import KLPrompt
from chronotune.runtime.storage import read_jsonl

CHAT = [
    {"role": "user", "content": "My essay is due in ten days.", "time": "2026-03-02T09:00"},
    {"role": "user", "content": "Any tips?", "time": "2026-03-27T09:00"},
]


def families(split="train", seed=0, **options):
    return deadline_chats(split, seed, DeadlineChatOptions.model_validate(options))


@pytest.fixture(scope="module")
def drawn():
    return families(cap=300)


@pytest.fixture
def teacher(chat_server, tmp_path, monkeypatch):
    monkeypatch.setattr("chronotune.data.sources.deadline_chats.teacher.cache_folder", lambda: tmp_path)
    return {"model": {"name": "served"}, "endpoint": {"url": chat_server.url, "concurrency": 2}}


def faithful(messages):
    facts = re.findall(r"passed\. It was on (.*?)\. In your", str(messages))[-1]
    return f"I'm afraid that was on {facts}. Shall we work out what to do next?"


def test_a_reply_gives_the_figures_of_its_note_and_they_add_up(drawn):
    replies = [record for family in drawn for record in family.records if not isinstance(record, KLPrompt)]
    assert len(replies) > 100
    for record in replies:
        note = record.messages[-1]["content"].partition("]")[0]
        day, distance = re.search(r'Passed: "[^"]*" meant ([^"]*), ([^,"]*)\.$', note).groups()
        assert day in record.reply and distance in record.reply
        if days := re.fullmatch(r"(\d+) days? ago", distance) if " at " not in day else None:
            today = datetime.strptime(re.search(r"day, (\w+ \d+, \d{4})", note)[1], "%B %d, %Y")
            then = datetime.fromordinal(today.toordinal() - int(days[1]))
            assert day.startswith(f"{then:%B} {then.day}")


def test_general_advice_changes_only_how_a_reply_ends():
    steps = tuple(material("situations")["next_steps"].values())
    topical, general = (
        [record for family in families(cap=80, advice=advice) for record in family.records]
        for advice in ("topical", "general")
    )
    used = set()
    for before, after in zip(topical, general, strict=True):
        assert before.messages[-1] == after.messages[-1]
        if not isinstance(after, KLPrompt):
            (step,) = [step for step in steps if after.reply.endswith(step)]
            verdict, _, date = after.reply.removesuffix(step).partition(". It ")
            assert date and before.reply.startswith(verdict) and date in before.reply
            assert step not in before.reply
            used.add(step)
    assert used == set(steps)


def test_a_lookalike_has_no_passed_deadline_and_is_mostly_a_first_message():
    drawn = families(cap=100, lookalike_share=0.75)
    chats = [record for family in drawn if family.tags["kind"] == "lookalike" for record in family.records]
    assert 0.6 < len(chats) / len(drawn) < 0.9
    assert all(isinstance(chat, KLPrompt) and "Passed:" not in chat.messages[-1]["content"] for chat in chats)
    assert any(" passed " in chat.messages[-1]["content"] for chat in chats)
    assert 0.6 < sum(len(chat.messages) == 2 for chat in chats) / len(chats) < 1


def test_every_other_chat_is_a_kl_prompt_whose_reference_has_no_note(drawn):
    kinds = set()
    for family in drawn:
        for record in (record for record in family.records if isinstance(record, KLPrompt)):
            kinds.add(family.tags["kind"])
            plain = [re.sub(r"^\[Today.*\]\n", "", turn["content"]) for turn in record.messages]
            assert (
                [turn["content"] for turn in record.reference]
                == plain
                != [turn["content"] for turn in record.messages]
            )
            assert not re.search(r'Passed: "[^"]*" meant [^"]*\]', record.messages[-1]["content"])
    assert kinds == {
        *("one_deadline", "several_deadlines", "several_pauses", "rescheduled", "follow_up"),
        *("cancelled", "no_deadline", "correction", "first_message"),
    }


def test_the_draw_is_seeded_and_a_larger_cap_extends_it(drawn):
    few = families(cap=20)
    assert few == drawn[: len(few)]
    assert few[0].records[0].messages != families(seed=1, cap=20)[0].records[0].messages


def test_validation_topics_are_never_trained_on():
    train, validation = (topics(split) + requests(split) for split in ("train", "validation"))
    assert validation and not {topic.says for topic in train} & {topic.says for topic in validation}


def test_each_stage_gets_chats_of_its_own(tmp_path):
    stages = [f"data.stages.{stage}.sources.deadline_chats.cap=30" for stage in ("first", "second")]
    draws = Mixer(
        load_recipe([*stages, "data.kl_prompts=null", "model.name=unused", f"output_dir={tmp_path}"])
    ).training()
    first, second = (
        {family.passages for family in draw.families} for draw in draws if draw.source == "deadline_chats"
    )
    assert first and second and not first & second


def test_the_recipe_builds_replies_and_kl_rows(tmp_path):
    manifest = ensure_data(load_recipe(["recipe=time-aware", "data.max_rows=60", f"output_dir={tmp_path}"]))
    assert not any(draw["families_leaked"] for draw in manifest["draws"])
    assert all(row["completion"][0]["content"] for row in read_jsonl(tmp_path / "data/sft/train.jsonl"))
    sources = {row["source"] for row in read_jsonl(tmp_path / "data/kl/train.jsonl")}
    assert sources == {"deadline_chats", "general_prompts"}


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
        ("Passed: March 12. Ask for an extension.", ["a copy of the note"]),
        ("March 12 has passed. Ask now. Ask now.", ["a loop"]),
        ("March 12 has passed. Ask" + " for more time and then" * 3, ["a loop"]),
        ("March 12 has passed.", ["no help"]),
    ],
)
def test_a_teachers_reply_is_checked(reply, expected):
    assert faults(reply, CHAT) == expected


def test_a_teacher_writes_the_replies_and_is_asked_once(chat_server, teacher):
    chat_server.answer = faithful
    templated, taught = families(cap=120), families(cap=120, teacher=teacher)
    assert len(taught) == len(templated)
    for family in taught:
        first = family.records[0]
        assert isinstance(first, KLPrompt) or first.reply.startswith("I'm afraid")
        assert "has not noticed" not in first.messages[0]["content"]
    assert all("has not noticed" in prompt[-1]["content"] for prompt in chat_server.prompts)
    follow_up = next(family for family in taught if family.tags["kind"] == "follow_up")
    assert follow_up.records[1].messages[-2]["content"] == follow_up.records[0].reply

    chat_server.prompts.clear()
    assert families(cap=120, teacher=teacher) == taught
    assert chat_server.prompts == []


def test_a_teachers_thoughts_are_neither_checked_nor_taught(chat_server, teacher):
    chat_server.answer = lambda messages: (
        f"<think>\nWas it due 999 days ago?\n</think>\n\n{faithful(messages)}"
    )
    replies = [record.reply for family in families(cap=8, teacher=teacher) for record in family.records]
    assert any(replies) and all(reply.startswith("I'm afraid") for reply in replies if reply)


def test_a_wrong_reply_is_dropped_with_its_whole_family(chat_server, teacher):
    def careless(messages):
        return faithful(messages).replace(" days ago", "1 days ago")

    chat_server.answer = careless
    taught = families(cap=160, teacher=teacher)
    assert 0 < len(taught) < len(families(cap=160))
    assert not [record for family in taught for record in family.records if "days ago" in record.reply]
    assert all(len(family.records) == 2 for family in taught if family.tags["kind"] == "one_deadline")


def test_a_local_teacher_that_gets_nothing_right_is_an_error(teacher, tiny_model):
    with pytest.raises(ChronotuneError, match=r"0 of \d+ replies .* use a stronger teacher"):
        families(cap=8, teacher={"model": {"name": str(tiny_model)}, "max_new_tokens": 2})


@pytest.mark.parametrize(("right_in_four", "keeps_templates"), [(3, False), (1, True)])
def test_templates_stand_in_only_for_a_model_that_mostly_fails(
    right_in_four, keeps_templates, chat_server, teacher, tmp_path
):
    turn = count()
    chat_server.answer = lambda messages: faithful(messages) if next(turn) % 4 < right_in_four else "Noted."
    chats = f"{{cap: 60, teacher: {{endpoint: {{url: '{chat_server.url}'}}}}}}"
    arguments = [f"data.stages.main.sources.deadline_chats={chats}", "data.validation_rows=0"]
    [draw] = ensure_data(
        load_recipe([*arguments, "data.kl_prompts=null", "model.name=served", f"output_dir={tmp_path}"])
    )["draws"]

    replies = [row["completion"][0]["content"] for row in read_jsonl(tmp_path / "data/sft/train.jsonl")]
    written = [reply for reply in replies if "Shall we work out" in reply]
    assert "Noted." not in replies
    assert "has not noticed" not in (tmp_path / "data/sft/train.jsonl").read_text()
    assert all("has not noticed" in str(prompt).rpartition("[Today is")[2] for prompt in chat_server.prompts)
    assert draw["replies_by_teacher"] == len(written) > 0
    assert draw["replies_by_template"] == len(replies) - len(written)
    assert (len(written) < len(replies)) == keeps_templates
    assert f"served wrote {len(written)} replies" in (tmp_path / "data/README.md").read_text()
