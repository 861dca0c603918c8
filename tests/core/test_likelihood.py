import traceback
from contextlib import nullcontext
from unittest.mock import Mock

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from peft import LoraConfig, get_peft_model
from tiny import make_model
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_leaves

from chronotune.modeling.compat import UnsupportedVersion
from chronotune.modeling.hardware import to_device
from chronotune.modeling.likelihood import Likelihood
from chronotune.modeling.prefix_tree import attention as tree_attention
from chronotune.modeling.prefix_tree import sdpa
from chronotune.modeling.prefix_tree.attention import BLOCKWISE, DENSE, attention_inputs
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer, build_tree, partition, tree_size

# Three token ids make shared prefixes, duplicates and sequences inside others all common.
tokens = st.lists(st.integers(0, 2), min_size=1, max_size=7).map(tuple)
forests = st.lists(st.builds(TokenizedAnswer, tokens, tokens), min_size=1, max_size=8)
FAMILY = [TokenizedAnswer((5, 6, 7, 8, 9, n), (n, 1, 2)) for n in range(4)] + [TokenizedAnswer((3,), (4,))]


@pytest.fixture(autouse=True, scope="module")
def small_blocks():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sdpa, "BLOCK_SIZE", 5)
        yield


def separately(model, sequences):
    results = []
    for sequence in sequences:
        log_probs = model(torch.tensor([sequence.prompt + sequence.answer])).logits[0].log_softmax(-1)
        results.append(log_probs[len(sequence.prompt) - 1 : -1][range(len(sequence.answer)), sequence.answer])
    return results


def assert_same_values_and_gradients(model, sequences, **options):
    actual = Likelihood(model, **options).token_log_probs(model, sequences)
    expected = separately(model, sequences)
    torch.testing.assert_close(actual, expected, atol=1e-4, rtol=1e-4)
    gradients = [
        torch.autograd.grad(-torch.cat(side).mean(), model.parameters()) for side in (actual, expected)
    ]
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-3)


@pytest.mark.parametrize(
    ("attention", "training"), [("sdpa", True), ("eager", True), (BLOCKWISE, True), (BLOCKWISE, False)]
)
@given(sequences=forests)
def test_a_tree_equals_separate_sequences(attention, training, sequences):
    model = make_model(attention=attention, num_attention_heads=4, num_key_value_heads=2).train(training)
    assert_same_values_and_gradients(model, sequences)


@given(sequences=forests)
def test_a_flat_batch_equals_separate_sequences(sequences):
    assert_same_values_and_gradients(make_model(), sequences, use_tree=False)


@given(sequences=forests)
def test_each_distinct_prefix_is_one_node(sequences):
    prefixes = {item.inputs[:end] for item in sequences for end in range(1, len(item.inputs) + 1)}
    assert len(build_tree(sequences).tokens) == tree_size(sequences) == len(prefixes)


@given(sequences=forests, budget=st.integers(1, 30))
def test_a_partition_holds_each_sequence_once_in_bounded_trees(sequences, budget):
    groups = list(partition(sequences, budget))
    longest = max(len(sequence.inputs) for sequence in sequences)
    assert sorted(index for group in groups for index in group) == list(range(len(sequences)))
    assert all(tree_size([sequences[i] for i in group]) <= longest + max(budget, longest) for group in groups)


@pytest.mark.parametrize("attention", ["sdpa", BLOCKWISE])
@given(sequences=forests, budget=st.integers(1, 30))
def test_scores_do_not_depend_on_the_budget(attention, sequences, budget):
    model = make_model(attention=attention)
    expected = [log_probs.sum().item() for log_probs in separately(model, sequences)]
    assert Likelihood(model).score(model, sequences, budget) == pytest.approx(expected, abs=1e-4)


def test_a_prefix_is_read_once_however_many_passes_follow():
    model, article = make_model(attention=BLOCKWISE), tuple(range(10, 70))
    questions = [TokenizedAnswer((*article, n, 1, 2), (3,)) for n in range(8)]
    likelihood, passes = Likelihood(model), []
    model.register_forward_pre_hook(lambda _, __, inputs: passes.append(inputs), with_kwargs=True)
    likelihood.score(model, questions, budget=6)
    assert [inputs["input_ids"].numel() for inputs in passes] == [63, 6, 6, 6, 3]
    assert likelihood.tokens_computed == tree_size(questions)


def test_the_masks_of_an_article_grow_only_with_its_length():
    config, cpu = make_model(attention=BLOCKWISE).config, torch.device("cpu")
    blocks = attention_inputs([1000] * 1000, config, torch.float32, cpu)["tree_blocks"]
    storages = {block.mask.untyped_storage().data_ptr(): block.mask.untyped_storage() for block in blocks}
    assert sum(storage.nbytes() for storage in storages.values()) < 1000 * 1000 / 10


def test_gradients_under_autocast_are_those_of_float32_to_rounding():
    model, gradients = make_model(attention=BLOCKWISE).train(), []
    for rounded in (False, True):
        with torch.autocast("cpu", torch.bfloat16, enabled=rounded):
            loss = torch.cat(Likelihood(model).token_log_probs(model, FAMILY)).mean()
        gradients.append(
            torch.cat([part.flatten() for part in torch.autograd.grad(loss, model.parameters())])
        )
    assert 0 < (gradients[1] - gradients[0]).norm() < 0.05 * gradients[0].norm()


def test_attention_dropout_applies_only_in_training():
    model = make_model(attention=BLOCKWISE, attention_dropout=0.5)
    assert_same_values_and_gradients(model, FAMILY)
    first, second = (torch.cat(Likelihood(model).token_log_probs(model.train(), FAMILY)) for _ in range(2))
    assert not torch.allclose(first, second)


def test_an_attention_back_end_that_cannot_take_the_mask_goes_flat_and_says_so(capsys):
    model = make_model()
    model.config._attn_implementation = "flash_attention_2"
    groups = Likelihood(model).groups(FAMILY[:4], budget=17)
    assert groups == [[0, 1], [2, 3]]  # as a tree, all four would fit
    assert "flash_attention_2 attention takes no tree mask" in capsys.readouterr().err


@pytest.mark.parametrize(("architecture", "use_tree"), [("llama", True), ("llama", False), ("phi", True)])
def test_close_answers_do_not_tie_in_bfloat16(architecture, use_tree):
    model = make_model(architecture).bfloat16()
    head = model.lm_head.weight.data
    head[1, 0] = 0
    head[2] = head[1]
    head[2, 0] = 1e-4  # far too small a difference to survive in a bfloat16 logit
    answers = [TokenizedAnswer((5, 6, 7), (token,)) for token in (1, 2)]
    first, second = Likelihood(model, use_tree).score(model, answers)

    rounded = model(torch.tensor([[5, 6, 7]]), output_hidden_states=True)
    assert rounded.logits[0, -1, 1] == rounded.logits[0, -1, 2]
    assert second - first == pytest.approx(1e-4 * rounded.hidden_states[-1][0, -1, 0].item(), rel=0.1)


def test_logits_are_computed_only_where_a_flat_batch_is_scored():
    model, shapes = make_model(), []
    model.lm_head.register_forward_hook(lambda _, __, logits: shapes.append(logits.shape[:-1].numel()))
    rows = [TokenizedAnswer((n,) * n, (1,)) for n in range(1, 9)]
    Likelihood(model, use_tree=False).token_log_probs(model, rows)
    assert shapes == [8]


def test_the_last_feed_forward_block_reads_only_scored_tokens_under_dropout_too():
    model = get_peft_model(make_model(), LoraConfig(target_modules="all-linear", lora_dropout=0.5)).train()
    tokens_read = []
    projection = model.get_decoder().layers[-1].mlp.up_proj
    projection.register_forward_pre_hook(lambda _, inputs: tokens_read.append(inputs[0].shape[1]))
    Likelihood(model).token_log_probs(model, [TokenizedAnswer((5, 6, 7, 8, 9), (1, 2))])
    assert tokens_read == [2]


class Waits(TorchFunctionMode):
    """Lists the calls that would block on a GPU, for which the meta device stands in. Reading it raises."""

    def __init__(self):
        super().__init__()
        self.calls = []

    def __torch_function__(self, function, _, arguments=(), options=None):
        result = function(*arguments, **(options or {}))
        given = tree_leaves((arguments, options))
        has_host_tensor = any(torch.is_tensor(item) and item.is_cpu and item.ndim for item in given)
        has_list = function in (torch.tensor, torch.as_tensor, torch.Tensor.new_tensor)
        if function is torch.Tensor.__getitem__:
            index = arguments[1] if isinstance(arguments[1], tuple) else (arguments[1],)
            has_list = any(isinstance(part, list) for part in index)
        if torch.is_tensor(result) and result.is_meta and (has_host_tensor or has_list):
            stack = traceback.extract_stack()
            if not any(frame.name == "to_device" for frame in stack):
                self.calls.append(f"{stack[-2].name}: {stack[-2].line}")
        return result


@pytest.mark.parametrize("flex", [False, True])
def test_a_training_pass_never_waits_for_the_device(flex, monkeypatch):
    model = get_peft_model(make_model(attention=BLOCKWISE), LoraConfig(target_modules="all-linear"))
    likelihood = Likelihood(model.to("meta").train())
    monkeypatch.setattr("chronotune.modeling.likelihood.input_device", lambda _: torch.device("meta"))
    monkeypatch.setattr(tree_attention, "should_use_flex_attention", lambda *_: flex)
    monkeypatch.setattr("chronotune.modeling.prefix_tree.flex._kernel", lambda: lambda query, *_: query * 2)
    monkeypatch.setattr(torch, "autocast", lambda *_, **__: nullcontext())  # which the meta device lacks
    with Waits() as waits:
        log_probs, distributions = likelihood.token_log_probs_and_distributions(model, FAMILY, full=2)
        (torch.cat(log_probs).sum() + torch.cat(distributions).sum()).backward()
    assert waits.calls == []


def test_a_copy_to_a_gpu_is_pinned_and_does_not_block(monkeypatch):
    pinned, gpu = Mock(), torch.device("cuda")
    monkeypatch.setattr(torch.Tensor, "pin_memory", lambda _: pinned)
    assert to_device([1, 2], gpu) is pinned.to.return_value
    pinned.to.assert_called_once_with(gpu, non_blocking=True)


def test_a_tree_that_does_not_reach_attention_is_an_error():
    model = make_model(attention=BLOCKWISE)

    def lose_the_tree(_, arguments, options):
        return arguments, {key: value for key, value in options.items() if key != "tree_blocks"}

    model.model.layers[0].self_attn.register_forward_pre_hook(lose_the_tree, with_kwargs=True)
    with pytest.raises(UnsupportedVersion, match="hands its keyword arguments on"):
        Likelihood(model).score(model, [TokenizedAnswer((1, 2, 3), (4,))])


def test_masked_attention_keeps_off_cudnn(monkeypatch):
    model, allowed, attend = make_model(attention=DENSE), [], torch.nn.functional.scaled_dot_product_attention

    def watched(*arguments, **options):
        allowed.append(torch.backends.cuda.cudnn_sdp_enabled())
        return attend(*arguments, **options)

    monkeypatch.setattr(torch.nn.functional, "scaled_dot_product_attention", watched)
    Likelihood(model).score(model, [TokenizedAnswer((1, 2, 3), (4,))])
    assert allowed == [False, False]
    assert torch.backends.cuda.cudnn_sdp_enabled()
