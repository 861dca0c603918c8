"""The tree trainers against stock TRL, on the same rows and the same weights."""

import copy

import pytest
import torch
from datasets import Dataset
from hypothesis import given
from hypothesis import strategies as st
from tiny import make_model, make_tokenizer
from trl import DPOConfig, DPOTrainer, SFTConfig, SFTTrainer

from chronotune.config import Recipe
from chronotune.config.methods import DpoConfig, SftConfig
from chronotune.modeling.chat_format import ChatFormat
from chronotune.train.dpo import TreeDPOTrainer
from chronotune.train.examples import drop_overlong, tokenize_rows
from chronotune.train.losses import ConsistencyLoss
from chronotune.train.packing import PackedBatchSampler
from chronotune.train.rows import kind_of_stored_row
from chronotune.train.sft import TreeSFTTrainer

# Stock TRL also trains whatever the template writes after the end of the turn, so this one writes nothing.
TOKENIZER = make_tokenizer()
TOKENIZER.chat_template = TOKENIZER.chat_template.replace("<|im_end|>\n", "<|im_end|>")
TOKENIZER.pad_token = TOKENIZER.eos_token
CHAT = ChatFormat(TOKENIZER)
ON_CPU = {"use_cpu": True, "bf16": False, "activation_checkpointing": False, "report_to": []}


def said(text, role="assistant"):
    return [{"role": role, "content": text}]


def question(first, relation, second, answer=None, family="story"):
    earlier, later = (first, second) if relation == "before" else (second, first)
    row = {
        "prompt": said(f"A story. Was {first} {relation} {second}?", "user"),
        "source": "s",
        "family": family,
    }
    row |= {"earlier": earlier, "later": later, "relation": relation}
    return row | ({"completion": said(answer)} if answer else {})


PAIRS = [
    {"prompt": said(prompt, "user"), "chosen": said(chosen), "rejected": said(rejected)}
    for prompt, chosen, rejected in [
        ("The storm came. Was it before the harvest?", "Yes", "No"),
        ("The storm came. Was it after the harvest?", "No", "Yes"),
        ("Put the events in time order", "she opened the shop, they went home", "they went home"),
    ]
]


def examples_of(rows, **options):
    labelled = [{"source": "s", "family": "f", "kind": kind_of_stored_row(row)} | row for row in rows]
    return tokenize_rows(labelled, CHAT, **options)


def loss_and_gradients(trainer):
    loss = trainer.compute_loss(trainer.model.train(), next(iter(trainer.get_train_dataloader())))
    return loss, torch.autograd.grad(
        loss, [weight for weight in trainer.model.parameters() if weight.requires_grad]
    )


def tree_sft(examples, folder, **settings):
    config = SftConfig(pack_tokens=4000, **settings)
    args = SFTConfig(folder, remove_unused_columns=False, **ON_CPU)
    sampler = PackedBatchSampler(examples, config, ranks=1, seed=0)
    return TreeSFTTrainer(sampler, config, [], model=make_model(), args=args, processing_class=TOKENIZER)


@pytest.mark.parametrize("prefix_tree", [True, False])
def test_sft_equals_trl(prefix_tree, tmp_path):
    rows = [{"prompt": pair["prompt"], "completion": pair["chosen"]} for pair in PAIRS]
    stock = SFTTrainer(
        make_model(),
        SFTConfig(tmp_path, **ON_CPU),
        train_dataset=Dataset.from_list(rows),
        processing_class=TOKENIZER,
    )
    ours = tree_sft(examples_of(rows), tmp_path, prefix_tree=prefix_tree)
    torch.testing.assert_close(loss_and_gradients(ours), loss_and_gradients(stock), atol=1e-4, rtol=1e-3)


@pytest.mark.parametrize(
    ("losses", "loss_weights", "flat"),
    [
        (["sigmoid"], None, False),
        (["sigmoid_norm"], None, False),
        (["ipo"], None, False),
        (["sigmoid", "sft"], [1, 0.3], False),
        (["hinge"], None, True),
    ],
)
def test_preference_tuning_equals_trl(losses, loss_weights, flat, tmp_path, capsys):
    def parts():
        reference = make_model()
        policy = copy.deepcopy(reference)
        for weight in policy.parameters():
            weight.data += 0.02 * torch.randn_like(weight)
        args = DPOConfig(
            tmp_path, loss_type=losses, loss_weights=loss_weights, remove_unused_columns=False, **ON_CPU
        )
        return {"model": policy, "ref_model": reference, "args": args, "processing_class": TOKENIZER}

    config = DpoConfig(pack_tokens=4000)
    ours = TreeDPOTrainer(
        PackedBatchSampler(examples_of(PAIRS), config, ranks=1, seed=0), config, [], **parts()
    )
    ours.precompute_references()
    stock = DPOTrainer(train_dataset=Dataset.from_list(PAIRS), **parts())
    torch.testing.assert_close(loss_and_gradients(ours), loss_and_gradients(stock), atol=2e-4, rtol=1e-3)
    assert ("flat batches" in capsys.readouterr().err) == flat


def test_the_reference_reads_a_pair_once_in_all_epochs(tmp_path):
    config = DpoConfig(pack_tokens=1, num_train_epochs=3)
    reference, passes = make_model(), []
    reference.register_forward_pre_hook(lambda *_: passes.append(1))
    args = DPOConfig(tmp_path, num_train_epochs=1, per_device_train_batch_size=1, **ON_CPU)
    args.remove_unused_columns, args.save_strategy = False, "no"
    sampler = PackedBatchSampler(examples_of(PAIRS), config, ranks=1, seed=0)
    parts = {"model": make_model(), "ref_model": reference, "args": args, "processing_class": TOKENIZER}
    assert TreeDPOTrainer(sampler, config, [], **parts).train().global_step == 3
    assert len(passes) == 1


def violation(rows, p_yes):
    return ConsistencyLoss(examples_of(rows, verdicts=True)).violation(torch.tensor(p_yes)).item()


def test_flipped_and_swapped_questions_must_agree():
    flipped = [question("a", "before", "b"), question("a", "after", "b")]
    assert violation(flipped, [0.8, 0.2]) == pytest.approx(0, abs=1e-9)
    assert violation(flipped, [0.9, 0.7]) == pytest.approx((0.9 + 0.7 - 1) ** 2)
    restated = [question("a", "before", "b"), question("b", "after", "a")]
    assert violation(restated, [0.8, 0.8]) == 0
    assert violation(restated, [0.8, 0.3]) == pytest.approx(0.25)


@given(order=st.permutations("abc"))
def test_a_cycle_is_punished_and_a_true_order_is_not(order):
    first, second, third = order
    rows = [
        question(first, "before", second),
        question(second, "before", third),
        question(first, "before", third),
    ]
    assert violation(rows, [1.0, 1.0, 1.0]) == 0
    assert violation(rows, [1.0, 1.0, 0.0]) == violation(rows, [0.0, 0.0, 1.0]) == 1


def test_overlapping_events_and_other_families_are_not_constrained():
    assert violation([question("a", "before", "b", "No"), question("a", "after", "b", "No")], [0.0, 0.0]) == 0
    assert (
        violation([question("a", "before", "b"), question("a", "after", "b", family="other")], [1.0, 1.0])
        == 0
    )


def test_unlabelled_pairs_train_through_the_weighted_consistency_loss(tmp_path):
    examples = examples_of([question("a", "before", "b"), question("a", "after", "b")], verdicts=True)
    trainer = tree_sft(examples, tmp_path, consistency_weight=3)
    scores = trainer.likelihood.score(
        trainer.model, [verdict for row in examples for verdict in (row.yes, row.no)]
    )
    p_yes = torch.tensor(scores).view(2, 2).softmax(-1)[:, 0]
    loss, gradients = loss_and_gradients(trainer)
    assert loss.item() == pytest.approx(3 * (p_yes.sum().item() - 1) ** 2, rel=1e-3)
    assert gradients[0].abs().sum() > 0


@given(
    ranks=st.integers(1, 5), budget=st.integers(1, 300), limit=st.integers(20, 400), seed=st.integers(0, 9)
)
def test_twins_share_a_pack_and_each_row_trains_once(ranks, budget, limit, seed):
    rows = [
        question(f"e{pair}", relation, f"f{pair}", "Yes", family=f"story{story}")
        for story in range(3)
        for pair in range(story * 3 + 1)
        for relation in ("before", "after")
    ]
    examples = examples_of(rows)
    packs = PackedBatchSampler(examples, SftConfig(pack_tokens=budget, max_length=limit), ranks, seed).packs
    assert len(packs) % ranks == 0
    assert sorted(id(example) for pack in packs for example in pack) == sorted(map(id, examples))
    for pack in packs:
        claims = {(example.family, example.claim) for example in pack}
        assert claims == {(family, claim[::-1]) for family, claim in claims}


def test_a_large_family_is_divided_only_where_that_costs_little():
    def packs(prompts):
        rows = [{"prompt": said(prompt, "user"), "completion": said("Yes")} for prompt in prompts]
        return PackedBatchSampler(examples_of(rows), SftConfig(pack_tokens=200), 1, 0).packs

    assert len(packs(letter * 200 for letter in "xyz")) == 3
    assert len(packs("q" * 300 + letter * 200 for letter in "xyz")) == 1


def test_long_articles_run_side_by_side_on_the_ranks():
    rows = [question("a" * (600 if n % 4 == 0 else 60), "before", "b", "Yes", f"story{n}") for n in range(16)]
    packs = PackedBatchSampler(examples_of(rows), SftConfig(pack_tokens=80), ranks=2, seed=0).packs
    is_long = [any(example.length > 600 for example in pack) for pack in packs]
    assert is_long.count(True) == 4
    assert is_long[::2] == is_long[1::2]


def test_a_stage_runs_all_its_epochs_before_the_next():
    rows = [
        question("a", "before", "b", "Yes", f"{stage}{n}") | {"stage": stage}
        for stage in "yx"
        for n in range(4)
    ]
    packs = PackedBatchSampler(examples_of(rows), SftConfig(num_train_epochs=1.5), ranks=1, seed=0).packs
    assert "".join(example.stage for pack in packs for example in pack) == "y" * 6 + "x" * 6


def test_an_overlong_row_takes_its_family_with_it_and_is_counted(capsys):
    rows = [question("a", "before", "b", "Yes"), question("a", "after", "b" * 200, "No")]
    kept = drop_overlong(
        examples_of([*rows, question("a", "before", "b", "Yes", "short")]),
        Recipe(sft=SftConfig(max_length=100)),
        "sft",
    )
    assert [example.family for example in kept] == ["short"]
    assert "Dropped 1 families with a row over sft.max_length=100. Rows lost: s: 2" in capsys.readouterr().err
