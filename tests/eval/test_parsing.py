import pytest

from chronotune.eval.parsing import (
    exact_match_reward,
    first_yes_or_no,
    parse_chain,
    parse_letter,
    parse_option,
    parse_short_answer,
    parse_yes_no,
)
from chronotune.eval.predictions import parse_reply
from chronotune.prompts import PromptFormat, answer_for, prompt_for
from chronotune.records import CandidateAnswer, Event, EventChain, MultipleChoice, OrderQuestion, ShortAnswer

OPTIONS = ("A week later", "3:20 PM", "TRUE", "None of the options")


@pytest.mark.parametrize(
    ("reply", "letter"),
    [
        ("B", "B"),
        (" b. ", "B"),
        ("(C)", "C"),
        ("**D**", "D"),
        ("B) 3:20 PM", "B"),
        ("C. TRUE, as the text says", "C"),
        ("B\nBecause it is later.", "B"),
        ("The answer is (B).", "B"),
        ("Answer: **C**", "C"),
        ("The answer is A because it is sooner.", "A"),
        ("The correct option is D", "D"),
        (r"so \boxed{C}", "C"),
        ("Option A is too early. So the answer is B.", "B"),
        ("The answer is A. No, wait: the answer is C.", "C"),
        ("<think>The answer is A.</think>B", "B"),
        ("<answer>B</answer>", "B"),
        ("<answer> 3:20 PM </answer>", "B"),
        ("Answer: b", "B"),
        (r"$\boxed{\text{C}}$", "C"),
        ('{"answer": "D"}', "D"),
        ("__C__", "C"),
        ("<think>So the answer is A", None),
        ("3:20 pm", "B"),
        ("So the answer is none of the options.", "D"),
        ("A day earlier, I think", None),
        ("The answer is A day earlier", None),
        ("A.D. 300 is the year", None),
        ("I do not know", None),
        ("Either option A or option B", None),
        ("The answer is Both", None),
        ("The answer is A or B.", None),
        ("A. is too early, so C is correct.", "C"),
        ("Counting on from noon.\nFinal answer: 3:20 PM", "B"),
        ("B\nQuestion: And then?\nAnswer: C", "B"),
        ("The answer is B and I am sure.", "B"),
        ("E", None),
        ("", None),
    ],
)
def test_letters(reply, letter):
    assert parse_letter(reply, OPTIONS) == letter


def test_an_option_whose_text_is_a_letter():
    assert parse_option("A", ("B", "A"), text_first=True) == 1
    assert parse_option("A", ("B", "A")) == 0


def test_reward_takes_strings_and_chats_and_ignores_other_columns():
    completions = ["The answer is B.", [{"role": "assistant", "content": "C"}], "no idea"]
    assert exact_match_reward(completions=completions, answer=["B", "c", "A"], prompts=[]) == [1, 1, 0]


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("Yes.", True),
        ("NO, it did not", False),
        ("Yesterday nobody knew", None),
        ("Well, yes and no", None),
        ("Yes/No", None),
        ("Yes and no. On balance, the answer is no.", False),
        ("There is no doubt about it: yes.", True),
        ("You ask for a yes or no answer. No.", False),
        ("I cannot give a 'yes' or 'no' here.", None),
        ("The text gives no dates, but the order is plain.\n\nFinal answer: **Yes**", True),
        ("No dates are given, so I cannot tell.", None),
        ("No one says so, but yes, she did.", True),
        ("No-one knows.", None),
        ("No it did not", False),
        ("No\nThe flood came first.", False),
        ("**No** - the flood came first.", False),
        ("No—the flood came first.", False),
        ("_No_", False),
        ("No Mara sold the boat later.", False),
        ("Yes, there is no doubt.", True),
        ("Yes. Had it been after, the answer would be no.", True),
        ("Yes, she actually left first, so there was no delay.", True),
        ("No. He was asked, and actually said yes.", False),
        ("Yes. Wait, the flood came first, so no.", False),
        ("At first sight yes. But the answer is: no.", False),
        ("One might say yes, and one might say no.", None),
        ("The answer is no longer clear.", None),
        ("The answer is not yes.", None),
        ('{"reason": "no dates", "answer": "yes"}', True),
        (r"No date is given. \boxed{\text{Yes}}", True),
        ("<answer>No</answer> Yes, I am sure.", False),
        ("**Answer:**\nNo", False),
        ("Answer (Yes or No): Yes", True),
        ("Yes\nQuestion: Did it rain after that?\nAnswer: No", True),
        ("Question: Did it rain first?\nAnswer: No", False),
        ("Let me restate it.\nQuestion: Did it rain first?\nAnswer: No", False),
        ("No. The kiln was lit later. If it were earlier the answer is yes.", False),
        ("Answer: No\nExplanation: a wrong answer is yes", False),
        ("I don't think the answer is yes", None),
        ("If we read it closely, A is first, so the answer is yes.", True),
        ("Let me check if A came first: the answer is Yes", True),
        ("There is no", None),
        ("", None),
    ],
)
def test_yes_no(reply, answer):
    assert parse_yes_no(reply) is answer


def test_published_predictions_are_read_by_their_first_yes_or_no():
    assert first_yes_or_no("There is no doubt about it: yes.") is False


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("3 days\nThat is from Monday.", "3 days"),
        ("The answer is 3 days. It began on Monday.", "3 days"),
        ("It began on Monday.\n\n**Final answer:** 3 days", "3 days"),
        ("Counting from Monday, the answer is:\n3 days", "3 days"),
        ("Answer: 2 days. No, the answer is 1.5 days.", "1.5 days"),
        ("3 days\nQuestion: And then?\nAnswer: a week", "3 days"),
    ],
)
def test_short_answers_are_read_where_they_are_stated(reply, answer):
    assert parse_short_answer(reply) == answer


def test_a_thought_that_was_cut_off_holds_no_answer():
    reply = "<think>There is no date. Perhaps the answer is B, but"
    assert parse_yes_no(reply) is parse_letter(reply, OPTIONS) is parse_short_answer(reply) is None
    assert parse_yes_no(f"{reply} wait.</think>Yes") is True


def test_a_chain_of_thought_is_read_at_its_conclusion():
    record = OrderQuestion("q", "", "?", True, "before", "a", "b")
    reply = "There is no date for the fair. So the answer is yes."
    assert parse_reply(record, reply, PromptFormat(reasoning=True)) is True
    assert parse_reply(record, reply, PromptFormat()) is True


def test_short_answers_keep_what_makes_a_number():
    assert parse_short_answer("The 3rd of May.\nBecause...") == parse_short_answer("3rd of may")
    assert len({parse_short_answer(text) for text in ("-5", "5", "1.5", "1:5", "15")}) == 5
    assert parse_short_answer(" ... ") is None


def test_chains():
    assert parse_chain("Sure! <EVENT> ran <ARGS> Bo ran <EVENT> Al sat <EVENT>") == [
        Event("Bo ran", "ran"),
        Event("Al sat"),
    ]
    assert parse_chain("Bo ran") is None


EVENTS = (Event("Bo ran", "ran"), Event("Al sat", "sat"))


@pytest.mark.parametrize("reasoning", [False, True])
@pytest.mark.parametrize(
    ("record", "answer"),
    [
        (
            OrderQuestion("q", "Story.", "Was it before?", True, "before", "a", "b", rationale="No doubt."),
            True,
        ),
        (CandidateAnswer("c", "Story.", "How long?", "an age", False), False),
        (EventChain("e", EVENTS, (1, 0), "Story."), list(EVENTS)),
        (MultipleChoice("m", "When?", OPTIONS, 2, "Story."), 2),
        (ShortAnswer("s", "When?", "Noon", "Story."), "noon"),
    ],
)
def test_each_style_asks_in_its_own_words_and_a_trained_answer_parses(record, answer, reasoning):
    forms = [
        PromptFormat(style=style, reasoning=reasoning) for style in ("structured", "natural", "continuation")
    ]
    prompts = {prompt_for(record, form)[0]["content"] for form in forms}
    assert len(prompts) == 3
    assert all("Story." in prompt and ("step by step" in prompt) == reasoning for prompt in prompts)
    assert parse_reply(record, answer_for(record, forms[0]), forms[0]) == answer
