"""The block-sparse mask that a GPU uses. On a CPU, FlexAttention has a forward pass only."""

import shutil

import pytest
import torch
from tiny import make_model
from torch._dynamo.testing import CompileCounterWithBackend
from torch.nn.attention.flex_attention import create_block_mask

from chronotune.modeling.likelihood import Likelihood
from chronotune.modeling.prefix_tree import attention, flex
from chronotune.modeling.prefix_tree.attention import BLOCKWISE
from chronotune.modeling.prefix_tree.flex import (
    FLEX_BLOCK,
    FLEX_FROM,
    Heads,
    flex_runs,
    should_use_flex_attention,
    sparse_mask,
)
from chronotune.modeling.prefix_tree.sdpa import ancestry
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer, build_tree

CPU, GPU = torch.device("cpu"), torch.device("cuda", 0)
HEADS = Heads(queries=2, keys=1, key_width=16, value_width=16)


def articles(count):
    texts = torch.randint(400, (count, 270), generator=torch.Generator().manual_seed(0)).tolist()
    return [TokenizedAnswer((*text, n, 7, 8), (n, 9)) for text in texts for n in range(12)]


def use_the_kernel_on_a_cpu(monkeypatch):
    def as_on_a_gpu(subtree_ends, config, dtype, device, cached=0):
        if len(subtree_ends) - cached <= FLEX_BLOCK:
            return attention.attention_inputs(subtree_ends, config, dtype, device, cached)
        return attention._instead_of_a_mask(tree_mask=sparse_mask(subtree_ends, device, cached))

    monkeypatch.setattr("chronotune.modeling.likelihood.attention_inputs", as_on_a_gpu)


def test_blocks_between_articles_are_skipped():
    ends = build_tree(articles(4)).subtree_ends
    size = len(ends)
    tree, one_sequence = (sparse_mask(each, CPU).block_mask(size, size) for each in (ends, [size] * size))
    assert tree.to_dense().sum() < 0.6 * one_sequence.to_dense().sum()


@pytest.mark.parametrize("cached", [0, 5, 3 * FLEX_BLOCK])
def test_the_blocks_are_those_that_torch_finds_pair_by_pair(cached):
    ends = build_tree(articles(4)).subtree_ends
    mask = sparse_mask(ends, CPU, cached)

    def visible(_, __, query, key):
        return ancestry(mask.ends, query + cached, key)

    expected = create_block_mask(visible, None, None, len(ends) - cached, len(ends), device="cpu")
    assert expected.full_kv_num_blocks.sum() > 0
    torch.testing.assert_close(mask.tables, {name: getattr(expected, name) for name in mask.tables})


def test_the_trial_compiles_all_that_training_and_scoring_need(monkeypatch):
    """Dynamo traces the kernel as for a GPU, and torch's reference code then runs it, backward too."""
    compiler = CompileCounterWithBackend("eager")
    torch._dynamo.reset()
    monkeypatch.setattr("torch.nn.attention.flex_attention._validate_device", lambda *_: None)
    monkeypatch.setattr(
        flex, "_kernel", lambda: torch.compile(flex._attend, backend=compiler, fullgraph=True)
    )
    dense, model = make_model("granite").train(), make_model("granite", attention=BLOCKWISE).train()
    likelihood, expected = Likelihood(model), Likelihood(dense).score(dense, articles(3), budget=300)
    loss = torch.cat(Likelihood(dense).token_log_probs(dense, articles(2))).mean()
    gradients = torch.autograd.grad(loss, dense.parameters())

    assert flex_runs.__wrapped__(*flex.heads_of(model.config), torch.float32, CPU)
    assert compiler.frame_count == 2
    use_the_kernel_on_a_cpu(monkeypatch)
    assert likelihood.score(model, articles(3), budget=300) == pytest.approx(expected, abs=1e-3)
    model.activation_checkpointing_enable()
    loss = torch.cat(likelihood.token_log_probs(model, articles(2))).mean()
    torch.testing.assert_close(torch.autograd.grad(loss, model.parameters()), gradients, atol=1e-4, rtol=1e-3)

    model.requires_grad_(False).model.layers[1].self_attn.v_proj.requires_grad_(True)
    model.disable_input_require_grads()
    for sequences in (articles(1), [TokenizedAnswer((5,) * 3 * FLEX_BLOCK, (6,))]):
        torch.cat(likelihood.token_log_probs(model, sequences)).mean().backward()
        with torch.no_grad():
            likelihood.token_log_probs(model, sequences)
    assert compiler.frame_count == 2


def test_a_kernel_that_gives_wrong_results_is_not_used(monkeypatch, capsys):
    def unmasked(query, key, value, _):
        return torch.nn.functional.scaled_dot_product_attention(query, key, value, is_causal=True)

    monkeypatch.setattr(flex, "_kernel", lambda: unmasked)
    assert not flex_runs.__wrapped__(HEADS, torch.float32, CPU)
    assert "differ from those of a dense mask" in capsys.readouterr().err


@pytest.mark.parametrize("ranks", [1, 8])
def test_all_ranks_compile_at_their_first_tree_with_the_real_heads(ranks, monkeypatch):
    tried, config = [], make_model().config
    monkeypatch.setenv("WORLD_SIZE", str(ranks))
    monkeypatch.setattr(flex, "flex_runs", lambda heads, *_: not tried.append(heads))
    assert not should_use_flex_attention(config, 1, 0, torch.bfloat16, GPU)
    assert tried == ([HEADS] if ranks > 1 else [])
    assert should_use_flex_attention(config, FLEX_FROM, 0, torch.bfloat16, GPU)


def test_attention_dropout_takes_a_dense_mask(monkeypatch):
    model, sequences = make_model(attention=BLOCKWISE, attention_dropout=1e-9).train(), articles(2)
    expected = Likelihood(model).token_log_probs(model, sequences)
    use_the_kernel_on_a_cpu(monkeypatch)
    torch.testing.assert_close(
        Likelihood(model).token_log_probs(model, sequences), expected, atol=1e-4, rtol=0
    )


@pytest.mark.skipif(not shutil.which("g++"), reason="the kernel is compiled")
def test_the_compiled_kernel_scores_like_a_dense_mask():
    dense, sparse = make_model(), make_model(attention="flex_attention")
    sequences = articles(2)
    expected = Likelihood(dense).score(dense, sequences, budget=10_000)
    # The second pass begins inside the second article, so it has cached keys as well.
    assert Likelihood(sparse).score(sparse, sequences, budget=600) == pytest.approx(expected, abs=1e-3)


def test_a_device_that_cannot_run_it_is_told_so(capsys):
    assert not flex_runs(HEADS, torch.float32, CPU)
    assert "Using a dense attention mask" in capsys.readouterr().err


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
def test_a_large_tree_on_a_gpu_has_the_gradients_of_a_dense_mask():
    sequences, found = articles(4), []
    assert len(build_tree(sequences).tokens) >= FLEX_FROM
    assert flex_runs(HEADS, torch.float32, GPU)
    for name in ("sdpa", BLOCKWISE):
        model = make_model(attention=name).cuda().train()
        loss = torch.cat(Likelihood(model).token_log_probs(model, sequences)).mean()
        found.append((loss, torch.autograd.grad(loss, list(model.parameters()))))
    torch.testing.assert_close(*found, atol=1e-3, rtol=1e-2)
