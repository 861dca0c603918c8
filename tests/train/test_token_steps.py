"""Steps that are sized in tokens, and packs that a model has to pad."""

import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from runs import KL_POOL, assert_same_weights, logged, record, tune

from chronotune.config.methods import SftConfig
from chronotune.modeling.likelihood import Likelihood
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer, tree_size
from chronotune.train.examples import AnswerExample, ConsistencyExample, KLExample, KLTarget, sequences_of
from chronotune.train.packing import PackedBatchSampler, tokens_read


def article(number, words, pairs, stage="main", verdicts=False):
    """A family whose questions follow one chain of events, each pair asked both ways."""
    rows = []
    for pair in range(pairs):
        for flipped in (0, 1):
            prompt = (1, 2, 3, *[10 + number] * words, 1000 + pair, flipped, *[4] * 8)
            answer, claim = TokenizedAnswer(prompt, (5, 6)), (f"e{pair + flipped}", f"e{pair + 1 - flipped}")
            if verdicts:
                rows.append(ConsistencyExample("s", f"f{number}", stage, answer, answer, answer, claim=claim))
            else:
                rows.append(AnswerExample("s", f"f{number}", stage, answer, claim=claim))
    return rows


def general_prompt(number):
    target = KLTarget((9, number), (9, number), (0,) * 5 * (1 + number), is_generated=True)
    return KLExample("pool", f"p{number}", "kl_prompts", target)


WARM_UP = [row for number in range(100) for row in article(number, 10, 1, "warm_up")]
MAIN = [row for number in range(100, 400) for row in article(number, 150 if number % 10 == 0 else 20, 2)]
ROWS = WARM_UP + MAIN + [general_prompt(number) for number in range(7)]


def steps_of(sampler):
    return [sorted(map(id, sampler.step_examples(step))) for step in range(sampler.steps)]


def sizes_of(packs):
    return [tree_size(sequences_of(pack)) for pack in packs]


@given(ranks=st.integers(2, 16), step_tokens=st.integers(100, 4000), pack_tokens=st.integers(50, 800))
def test_any_number_of_ranks_takes_the_same_steps(ranks, step_tokens, pack_tokens):
    config = SftConfig(step_tokens=step_tokens, pack_tokens=pack_tokens, kl_rows=2)
    alone, shared = (PackedBatchSampler(ROWS, config, count, seed=0) for count in (1, ranks))
    assert steps_of(shared) == steps_of(alone)
    assert shared.packs_per_step % ranks == 0
    trained = Counter(id(row) for pack in shared.packs for row in pack if not row.in_kl_pool)
    assert trained == Counter(map(id, WARM_UP + MAIN))


def test_a_step_has_its_tokens_and_the_ranks_have_equal_shares():
    sampler = PackedBatchSampler(ROWS, SftConfig(step_tokens=3200, pack_tokens=400, kl_rows=3), 8, seed=0)
    assert sampler.packs_per_step == 8 and sampler.steps > 5
    for step in range(sampler.steps - 1):
        own_rows = [row for row in sampler.step_examples(step) if not row.in_kl_pool]
        assert 3000 < tree_size(sequences_of(own_rows)) <= 3200
        sizes = sizes_of(sampler.step_packs(step))
        assert sum(sizes) / (8 * max(sizes)) > 0.9


def test_a_short_stage_takes_smaller_steps_and_a_long_one_keeps_its_own():
    plain, raised = (
        PackedBatchSampler(ROWS, SftConfig(step_tokens=800, min_stage_steps=least), 1, seed=0)
        for least in (None, 20)
    )
    before, after = plain.steps_by_stage(), raised.steps_by_stage()
    assert before["warm_up"] < 6 and 20 <= after["warm_up"] <= 26
    assert after["main"] == pytest.approx(before["main"], abs=1)
    assert raised.examples == plain.examples


def test_a_long_tree_is_split_into_parts_that_keep_flipped_pairs():
    config, family = SftConfig(step_tokens=800, pack_tokens=400), article(0, 300, 60)
    assert tree_size(sequences_of(family)) > 1400
    packs = PackedBatchSampler(family, config, 1, seed=0).packs
    assert max(sizes_of(packs)) < 600
    for pack in packs:
        claims = {row.claim for row in pack}
        assert claims == {claim[::-1] for claim in claims}


def test_the_consistency_loss_keeps_linked_events_in_one_pack():
    family = article(0, 300, 60, verdicts=True)
    packs = PackedBatchSampler(family, SftConfig(step_tokens=800, pack_tokens=400), 1, seed=0).packs
    assert max(map(len, packs)) == len(family)


@pytest.mark.parametrize("step_tokens", [None, 4000])
@pytest.mark.parametrize(("window", "most_nodes"), [(0, 0), (100, 10**6), (10**6, 500)])
def test_padded_batches_are_bounded_and_the_steps_stay(step_tokens, window, most_nodes):
    def as_tree(rows):
        return all(row.length <= window for row in rows) and tree_size(sequences_of(rows)) <= most_nodes

    rows = article(0, 300, 60) + MAIN
    config = SftConfig(step_tokens=step_tokens, pack_tokens=1000, max_length=1000)
    trees, flat = (
        PackedBatchSampler(rows, config, 2, 0),
        PackedBatchSampler(rows, config, 2, 0, as_tree=as_tree),
    )
    assert max(tokens_read(pack, as_tree) for pack in trees.packs) > 15_000
    assert max(tokens_read(pack, as_tree) for pack in flat.packs) <= 1100
    assert steps_of(flat) == steps_of(trees)


@pytest.mark.parametrize("method", ["sft", "dpo"])
def test_the_update_depends_on_neither_the_packs_nor_their_padding(method, tiny_model, tmp_path, monkeypatch):
    def tuned(name, *settings):
        own = [f"{method}.{setting}" for setting in ("step_tokens=900", "kl_tokens=4", *settings)]
        return tune(method, tiny_model, tmp_path / name, KL_POOL, *own)

    whole = tuned("whole", "pack_tokens=900")
    assert record(whole)["summary"]["steps"] > 2
    passes, real = [], Likelihood.token_log_probs_and_distributions

    def counted(likelihood, model, sequences, *rest):
        passes.append(len({item.inputs for item in sequences}) * max(len(item.inputs) for item in sequences))
        return real(likelihood, model, sequences, *rest)

    monkeypatch.setattr(Likelihood, "token_log_probs_and_distributions", counted)
    padded = tuned("padded", "pack_tokens=900", "prefix_tree=false", "max_length=900")
    assert max(passes) <= 900
    assert passes.count(1) < 2, "passes in which no rank has rows are skipped"
    assert logged(padded, "loss") == pytest.approx(logged(whole, "loss"), rel=1e-3)
    assert_same_weights(padded, whole)


def test_batch_sizes_have_no_effect_on_steps_in_tokens(tiny_model, tmp_path, capsys):
    steps = [
        record(tune("sft", tiny_model, tmp_path / str(passes), "sft.step_tokens=900", setting))["summary"][
            "steps"
        ]
        for passes, setting in enumerate(
            ["sft.gradient_accumulation_steps=1", "sft.gradient_accumulation_steps=4"]
        )
    ]
    assert steps[0] == steps[1]
    assert capsys.readouterr().err.count("has no effect: sft.step_tokens sizes a step") == 1


def test_a_dry_run_warns_of_a_stage_with_too_few_steps(tiny_model, tmp_path, capsys):
    stages = "{warm_up: {sources: {timelines: {cap: 8}}}, main: {sources: {timelines: {cap: 300}}}}"
    tune("sft", tiny_model, tmp_path, f"data.stages={stages}", "sft.step_tokens=600", "dry_run=true")
    printed = capsys.readouterr()
    assert re.findall(r"warning: The stage (\w+) gets", printed.err) == ["warm_up"]
    assert int(re.search(r"Steps by stage: warm_up \d, main (\d+)", printed.out)[1]) >= 15
