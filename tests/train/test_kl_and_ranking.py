"""The KL penalty and the ranking and opening losses, against plain forward passes."""

import json
import math
from itertools import combinations
from statistics import fmean

import pytest
import torch
from own_sources import WITH_NOTE, WITHOUT_NOTE
from peft import AutoPeftModelForCausalLM
from runs import CHAINS, KL_POOL, LONG, NOTES, assert_same_weights, logged, record, terminated, tune, weights
from torch.nn.functional import softplus
from transformers import AutoModelForCausalLM

from chronotune.config import load_recipe
from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.modeling.loading import load_chat_format
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer
from chronotune.prompts import RANKING_ANSWERS
from chronotune.runtime.storage import read_jsonl
from chronotune.train import kl as kl_penalty
from chronotune.train.kl import tokenize_kl_texts


@pytest.fixture(scope="module", autouse=True)
def whole_vocabulary():
    """A random model spreads its mass over all tokens, and these tests compare with the exact divergence."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(kl_penalty, "TOP_TOKENS", 10**6)
        yield


@pytest.fixture(scope="module")
def chat(tiny_model):
    return load_chat_format(ModelConfig(name=str(tiny_model)))


@pytest.fixture(scope="module")
def untuned(tiny_model):
    return AutoModelForCausalLM.from_pretrained(tiny_model)


@pytest.fixture(scope="module")
def penalised(tiny_model, tmp_path_factory):
    return tune("sft", tiny_model, tmp_path_factory.mktemp("penalised"), KL_POOL, *LONG)


@torch.no_grad()
def distributions(model, prompt, reply):
    return model(torch.tensor([[*prompt, *reply[:-1]]])).logits[0, -len(reply) :].log_softmax(-1)


def log_prob(model, item):
    return distributions(model, item.prompt, item.answer)[range(len(item.answer)), item.answer].sum()


def divergences(untuned, tuned):
    return (untuned.exp() * (untuned - tuned)).sum(-1)


def test_ranking_rows_alone_train_under_the_pairwise_loss(tiny_model, chat, untuned, tmp_path):
    stages = f"data.stages={{main: {{sources: {{chains: {CHAINS}}}}}}}"
    settings = ["sft.pack_tokens=9000", "sft.max_steps=8", "sft.ranking_weight=2", "sft.learning_rate=0.003"]
    folder = tune("sft", tiny_model, tmp_path, stages, *settings)
    losses, sizes = [], []
    for row in read_jsonl(tmp_path / "data/ranking/train.jsonl"):
        answers = [
            [chat.encode(prompt, text, False) for text in RANKING_ANSWERS] for prompt in row["prompts"]
        ]
        scores = [log_prob(untuned, end) - log_prob(untuned, beginning) for beginning, end in answers]
        losses.append(softplus(torch.stack([a - b for a, b in combinations(scores, 2)])).mean().item())
        sizes.append(len(scores))
    weighted = sum(loss * size for loss, size in zip(losses, sizes, strict=True)) / sum(sizes)
    assert logged(folder, "loss")[0] == pytest.approx(2 * weighted, rel=1e-3)
    first, *_, last = logged(folder, "ranking_loss")
    assert last < first == pytest.approx(sum(losses) / len(losses), rel=1e-3)


def test_openings_train_and_validate_the_chance_of_any_news_word(tiny_model, chat, tmp_path):
    stages = "data.stages={main: {sources: {deadline_chats: {cap: 8, objectives: [opening]}}}}"
    settings = [stages, "sft.pack_tokens=9000", "sft.max_steps=4", "sft.eval_on_start=true"]
    start = tune("sft", tiny_model, tmp_path / "start", *settings)  # a random model never opens that way
    folder = tune("sft", start, tmp_path, *settings, "sft.false_alarm_weight=5", "sft.max_steps=1")
    model = AutoPeftModelForCausalLM.from_pretrained(start)

    def losses(split):
        for row in read_jsonl(tmp_path / f"data/opening/{split}.jsonl"):
            words = [chat.encode(row["prompt"], word, False) for word in row["words"]]
            assert any(len(word.answer) > 1 for word in words)
            starts = {TokenizedAnswer(word.prompt, word.answer[:1]) for word in words}
            chance = sum(log_prob(model, start).exp().item() for start in starts)
            yield row["wanted"], -math.log(chance if row["wanted"] else 1 - chance)

    plain = fmean(loss for _, loss in losses("train"))
    weighted = fmean(loss if wanted else 5 * loss for wanted, loss in losses("train"))
    assert plain == pytest.approx(logged(folder, "opening_loss")[0], rel=1e-3)
    assert plain < logged(start, "opening_loss")[0]
    assert 1.01 * plain < weighted == pytest.approx(logged(folder, "loss")[0], rel=1e-3)
    held_out = [loss for _, loss in losses("validation")]
    assert logged(folder, "eval_opening_loss")[0] == pytest.approx(fmean(held_out), rel=1e-3)
    right = fmean(math.exp(-loss) > 0.5 for loss in held_out)
    assert logged(folder, "eval_accuracy")[0] == pytest.approx(100 * right)


@pytest.mark.parametrize("final_weight", ["null", "50"])
def test_a_kl_row_of_a_stage_counts_as_a_row_and_reads_its_own_reference(
    final_weight, tiny_model, chat, untuned, tmp_path
):
    stages = f"data.stages={{main: {{sources: {{notes: {NOTES}}}}}}}"
    folder = tune(
        "sft", tiny_model, tmp_path, stages, "sft.kl_weight=3", f"sft.kl_final_weight={final_weight}"
    )
    fresh, stale = chat.encode(WITH_NOTE, "they went home"), chat.encode(WITH_NOTE, "No")
    kl = divergences(
        distributions(untuned, chat.prompt_ids(WITHOUT_NOTE), fresh.answer),
        distributions(untuned, fresh.prompt, fresh.answer),
    )
    penalty = (4 * kl[0] + kl[1:].sum()) / (len(kl) + 3)
    expected = (3 * penalty - log_prob(untuned, stale) / len(stale.answer)) / 2
    assert logged(folder, "kl") == pytest.approx([kl.mean().item()], rel=1e-3)
    assert logged(folder, "loss") == pytest.approx([expected.item()], rel=1e-3)


def test_the_first_token_of_an_answer_can_count_for_more(tiny_model, chat, untuned, tmp_path):
    stages = f"data.stages={{main: {{sources: {{notes: {NOTES}}}}}}}"
    folder = tune("sft", tiny_model, tmp_path, stages, "sft.kl_weight=0", "sft.first_token_weight=5")
    stale = chat.encode(WITH_NOTE, "No")
    tokens = distributions(untuned, stale.prompt, stale.answer)[range(len(stale.answer)), stale.answer]
    expected = -(5 * tokens[0] + tokens[1:].sum()).item() / (len(tokens) + 4)
    assert expected != pytest.approx(-tokens.mean().item(), rel=1e-4)
    assert logged(folder, "loss") == pytest.approx([expected], rel=1e-5)


def test_the_penalty_keeps_the_model_closer_on_its_own_replies(
    penalised, tiny_model, untuned, tmp_path, capsys
):
    free = tune("sft", tiny_model, tmp_path, KL_POOL, *LONG, "sft.kl_weight=0")
    assert "warning: sft.kl_weight=0, so" in capsys.readouterr().err
    assert not logged(free, "kl")
    rows = list(read_jsonl(penalised / "kl_replies.jsonl"))
    for row in rows:
        greedy = untuned.generate(torch.tensor([row["prompt"]]), max_new_tokens=56, do_sample=False)
        assert greedy[0].tolist() == row["prompt"] + row["reply"]

    def drift(folder):
        models = untuned, AutoPeftModelForCausalLM.from_pretrained(folder)
        pairs = ([distributions(model, row["prompt"], row["reply"]) for model in models] for row in rows)
        return sum(divergences(*pair).mean() for pair in pairs)

    assert drift(penalised) < 0.5 * drift(free)


@pytest.mark.usefixtures("real_data")
def test_the_penalty_on_plain_text_covers_it_from_the_start_token(tiny_model, chat, untuned, tmp_path):
    prompts = tmp_path / "prompts.jsonl"
    turns = [{"role": "user", "content": "who went home"}, {"role": "assistant", "content": "they went home"}]
    prompts.write_text(json.dumps({"messages": turns}))
    pool = f"data.kl_prompts={{mine: {{path: {prompts}, validation_share: 0}}}}"
    settings = [pool, "sft.max_steps=4", "dpo.max_steps=1", "dpo.kl_text_rows=1", "dpo.kl_text_tokens=5"]
    tuned = AutoPeftModelForCausalLM.from_pretrained(tune("sft", tiny_model, tmp_path / "run", *settings))
    folder = tune("dpo", tiny_model, tmp_path / "run", *settings)

    exchange, text = (
        chat.encode(turns[:1], "they went home"),
        chat.encode_text("who went home\nthey went home"),
    )
    assert len(text.prompt) == 1 and len(text.answer) > 5
    covered = [(exchange.prompt, exchange.answer), (text.prompt, text.answer[:5])]
    kl = [divergences(distributions(untuned, *row), distributions(tuned, *row)) for row in covered]
    assert torch.cat(kl).mean().item() != pytest.approx(kl[0].mean().item(), rel=1e-2)
    assert logged(folder, "kl") == pytest.approx([torch.cat(kl).mean().item()], rel=1e-3)


def test_the_penalty_covers_the_reply_in_each_further_layout_that_fits(chat):
    def row(request, reply):
        turns = {"prompt": [{"role": "user", "content": request}], "completion": [{"content": reply}]}
        return turns | {"source": "mine", "family": request, "stage": "kl_prompts"}

    rows = [row("who {went} home", "they went home"), row("who went", ""), row("who went " * 40, "they")]
    settings = ["sft.kl_text_prompts=['Question: {request} Answer:']", "sft.kl_tokens=2"]
    examples = tokenize_kl_texts(rows, chat, load_recipe(settings).sft)
    (target,) = [example.target for example in examples if len(example.target.prompt) > 1]
    prompt = chat.encode_text("Question: who {went} home Answer:")
    assert target.prompt == target.reference_prompt == prompt.prompt + prompt.answer
    assert chat.tokenizer.decode(target.reply).strip() == "they went"
    assert len(examples) == len(rows) + 1


def test_a_layout_must_have_a_place_for_the_request():
    with pytest.raises(ChronotuneError, match=r"kl_text_prompts(.|\n)*\{request\}"):
        load_recipe(["sft.kl_text_prompts=['Question: {question} Answer:']"])


def test_the_weight_on_general_prompts_can_rise_over_the_run(tiny_model, tmp_path):
    def losses(name, setting):
        return logged(tune("sft", tiny_model, tmp_path / name, KL_POOL, "sft.max_steps=4", setting), "loss")

    # The first step has no drift to penalise, so all runs begin the second with the same weights.
    rising = losses("rising", "sft.kl_final_weight=40")
    half, whole = losses("half", "sft.kl_weight=20"), losses("whole", "sft.kl_weight=40")
    assert rising[1] == pytest.approx(half[1], rel=1e-4)
    assert rising[1] != pytest.approx(whole[1], rel=1e-3)
    assert rising[2] > half[2] * 1.001


def test_a_penalised_run_resumes_exactly(penalised, tiny_model, tmp_path, capsys):
    terminated("sft", 6, tiny_model, tmp_path, KL_POOL)
    capsys.readouterr()
    assert_same_weights(tune("sft", tiny_model, tmp_path, KL_POOL, *LONG), penalised, tolerance=0)
    assert "Generating" not in capsys.readouterr().err


@pytest.mark.parametrize("lora", ["true", "false"])
def test_dpo_after_sft_is_held_to_the_untuned_model(lora, tiny_model, tmp_path):
    settings = [KL_POOL, f"lora.enabled={lora}", "sft.max_steps=4", "sft.kl_rows=0.5", "dpo.max_steps=1"]
    at_first, later = logged(tune("sft", tiny_model, tmp_path, *settings), "kl")
    assert at_first == pytest.approx(0, abs=1e-6)
    assert later > 1e-3
    assert logged(tune("dpo", tiny_model, tmp_path, *settings), "kl")[0] > 1e-3


def test_validation_covers_every_objective(tiny_model, chat, untuned, tmp_path):
    stages = f"data.stages={{main: {{sources: {{timelines: {{cap: 16}}, chains: {CHAINS}}}}}}}"
    settings = [stages, KL_POOL, "sft.kl_tokens=4", "sft.max_steps=4", "sft.save_steps=0.5", "sft.keep=best"]
    folder = tune("sft", tiny_model, tmp_path, *settings)
    assert len(logged(folder, "eval_loss")) == 2
    tuned, metrics = AutoPeftModelForCausalLM.from_pretrained(folder), record(folder)["summary"]["validation"]

    def held_out(data_set):
        return list(read_jsonl(tmp_path / "data" / data_set / "validation.jsonl"))

    answers = [chat.encode(row["prompt"], row["completion"][0]["content"]) for row in held_out("sft")]
    loss = -sum(log_prob(tuned, item) for item in answers) / sum(len(item.answer) for item in answers)
    assert metrics["eval_sft_loss"] == pytest.approx(loss.item(), rel=1e-3)

    (chain,) = held_out("ranking")
    asked = [[chat.encode(prompt, text, False) for text in RANKING_ANSWERS] for prompt in chain["prompts"]]
    scores = [log_prob(tuned, end) - log_prob(tuned, beginning) for beginning, end in asked]
    gaps = torch.stack([earlier - later for earlier, later in combinations(scores, 2)])
    assert metrics["eval_ranking_loss"] == pytest.approx(softplus(gaps).mean().item(), rel=1e-3)
    assert metrics["eval_accuracy/chains/ranking"] == pytest.approx(100 * (gaps < 0).float().mean().item())

    replies = {tuple(row["prompt"]): row["reply"] for row in read_jsonl(folder / "kl_replies.jsonl")}
    prompts = [chat.prompt_ids(row["prompt"]) for row in held_out("kl")]
    kl = [
        divergences(*(distributions(model, prompt, replies[prompt]) for model in (untuned, tuned)))
        for prompt in prompts
    ]
    assert metrics["eval_kl"] == pytest.approx(torch.cat(kl).mean().item(), rel=1e-3)

    dpo = tune("dpo", tiny_model, tmp_path, *settings, "dpo.max_steps=2", "dpo.eval_on_start=true")
    at_first, at_last = logged(dpo, "eval_dpo_loss")
    assert at_first == pytest.approx(math.log(2), abs=1e-4)
    assert at_last != pytest.approx(math.log(2), abs=1e-4)


def test_the_backward_pass_stops_at_the_lowest_adapted_layer(tiny_model, tmp_path):
    reached = set()

    def note(module, inputs, output):
        if type(module).__name__ == "LlamaDecoderLayer" and output.requires_grad:
            reached.add(module.self_attn.layer_idx)

    settings = ["lora.layers_to_transform=1", "lora.use_rslora=true", "sft.activation_checkpointing=true"]
    with torch.nn.modules.module.register_module_forward_hook(note):
        folder = tune("sft", tiny_model, tmp_path, *settings, "sft.max_steps=1")
    assert reached == {1}
    assert len(weights(folder)) == 14
    assert all(".layers.1." in name and weight.any() for name, weight in weights(folder).items())
    assert json.loads((folder / "adapter_config.json").read_text())["use_rslora"]
