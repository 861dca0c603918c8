import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from tiny import make_model
from transformers import GPT2Config, GPT2LMHeadModel

from chronotune.modeling.compat import UnsupportedVersion
from chronotune.modeling.likelihood import TREE_ARCHITECTURES, Likelihood
from chronotune.modeling.prefix_tree import attention as tree_attention
from chronotune.modeling.prefix_tree.attention import BLOCKWISE, DENSE, attention_inputs
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer, build_tree, partition, tree_size

# Three token ids make shared prefixes, duplicates and sequences inside others all common.
tokens = st.lists(st.integers(0, 2), min_size=1, max_size=7).map(tuple)
forests = st.lists(st.builds(TokenizedAnswer, tokens, tokens), min_size=1, max_size=8)
FAMILY = [TokenizedAnswer((5, 6, 7, 8, 9, n), (n, 1, 2)) for n in range(4)] + [TokenizedAnswer((3,), (4,))]


@pytest.fixture(autouse=True, scope="module")
def small_blocks():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tree_attention, "BLOCK_SIZE", 5)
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


@pytest.mark.parametrize("attention", ["sdpa", BLOCKWISE])
@pytest.mark.parametrize("architecture", TREE_ARCHITECTURES)
def test_every_listed_architecture_takes_the_tree(architecture, attention, capsys):
    assert_same_values_and_gradients(make_model(architecture, attention=attention), FAMILY)
    assert "flat" not in capsys.readouterr().err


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


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: make_model("mistral", sliding_window=3), "sliding window of 3"),
        (lambda: GPT2LMHeadModel(GPT2Config(n_layer=1, n_embd=16, n_head=2, vocab_size=20)).eval(), "gpt2"),
    ],
)
def test_a_model_that_cannot_take_the_mask_goes_flat_and_says_so(make, reason, capsys):
    assert_same_values_and_gradients(make(), FAMILY)
    assert reason in capsys.readouterr().err


def test_an_attention_back_end_that_cannot_take_the_mask_goes_flat_and_says_so(capsys):
    model = make_model()
    model.config._attn_implementation = "flash_attention_2"
    groups = Likelihood(model).groups(FAMILY[:4], budget=17)
    assert groups == [[0, 1], [2, 3]]  # as a tree, all four would fit
    assert "flash_attention_2 attention takes no tree mask" in capsys.readouterr().err


@pytest.mark.parametrize("use_tree", [True, False])
def test_close_answers_do_not_tie_in_bfloat16(use_tree):
    model = make_model().bfloat16()
    head = model.lm_head.weight.data
    head[1, 0] = 0
    head[2] = head[1]
    head[2, 0] = 1e-4  # far too small a difference to survive in a bfloat16 logit
    answers = [TokenizedAnswer((5, 6, 7), (token,)) for token in (1, 2)]
    first, second = Likelihood(model, use_tree).score(model, answers)

    rounded = model(torch.tensor([[5, 6, 7]]), output_hidden_states=True)
    assert rounded.logits[0, -1, 1] == rounded.logits[0, -1, 2]
    assert second - first == pytest.approx(1e-4 * rounded.hidden_states[-1][0, -1, 0].item(), rel=0.1)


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
