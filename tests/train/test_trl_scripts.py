"""The public trainers against stock TRL, with the same arguments on the same data sets."""

import pytest
import torch
import trl
from datasets import Dataset
from peft import LoraConfig, get_peft_model
from tiny import make_model, make_tokenizer

import chronotune
from chronotune.modeling import compat
from chronotune.train.trl_trainers import SharedPrefixSampler

STORIES = ["The storm came, and then the harvest. " * 3, "Put the wedding before the election in 1990. " * 2]
QUESTIONS = [
    (f"{story}{question}", chosen, rejected)
    for story in STORIES
    for question, chosen, rejected in [
        ("Was it before?", " Yes", " No"),
        ("Was it after the day?", " No", " Yes"),
        ("What then?", " they went home on Monday", " she opened the shop"),
        ("When?", " Today", " Today is the day"),
    ]
]
SETTINGS = {
    "use_cpu": True, "bf16": False, "report_to": [], "save_strategy": "no", "disable_tqdm": True,
    "per_device_train_batch_size": 3, "gradient_accumulation_steps": 2, "num_train_epochs": 1,
    "train_sampling_strategy": "sequential", "optim": "sgd", "learning_rate": 0.05, "logging_steps": 1,
}  # fmt: skip
TIMINGS = ("runtime", "per_second", "flos")


def said(text, role="assistant"):
    return [{"role": role, "content": text}]


FORMATS = {
    "completion": lambda prompt, chosen, _: {"prompt": prompt, "completion": chosen},
    "chat": lambda prompt, chosen, _: {"prompt": said(prompt, "user"), "completion": said(chosen)},
    "messages": lambda prompt, chosen, _: {"messages": said(prompt, "user") + said(chosen)},
    "text": lambda prompt, chosen, _: {"text": prompt + chosen},
    "pairs": lambda prompt, chosen, rejected: {"prompt": prompt, "chosen": chosen, "rejected": rejected},
    "chat pairs": lambda prompt, chosen, rejected: {
        "prompt": said(prompt, "user"),
        "chosen": said(chosen),
        "rejected": said(rejected),
    },
}


def trainer_of(library, form, lora, folder, architecture="llama", **settings):
    rows = Dataset.from_list([FORMATS[form](*question) for question in QUESTIONS])
    method = "DPO" if "pairs" in form else "SFT"
    parts = {"peft_config": LoraConfig(task_type="CAUSAL_LM", target_modules="all-linear")} if lora else {}
    if method == "DPO" and not lora:
        parts["ref_model"] = make_model(architecture)
    return getattr(library, f"{method}Trainer")(
        make_model(architecture),
        args=getattr(trl, f"{method}Config")(folder, **SETTINGS | settings),
        train_dataset=rows,
        eval_dataset=rows.select(range(4)),
        processing_class=make_tokenizer(),
        **parts,
    )


def trained(trainer):
    """Return the logged numbers, the weights, and how many tokens the model read."""
    read = []
    trainer.model.get_input_embeddings().register_forward_pre_hook(lambda _, x: read.append(x[0].numel()))
    trainer.train()
    trainer.evaluate()
    logs = [
        {name: float(value) for name, value in entry.items() if not any(map(name.__contains__, TIMINGS))}
        for entry in trainer.state.log_history
    ]
    return logs, trainer.model.state_dict(), sum(read)


@pytest.mark.parametrize(
    ("form", "lora", "settings"),
    [
        ("completion", False, {}),
        ("chat", True, {}),
        ("messages", True, {"loss_type": "dft", "activation_checkpointing": False}),
        ("text", False, {"max_length": 30}),
        ("pairs", False, {"loss_type": ["hinge", "sft"], "ld_alpha": 0.5}),
        ("chat pairs", True, {}),
        ("chat", False, {"architecture": "gemma3"}),
        ("pairs", False, {"architecture": "gpt_oss", "router_aux_loss_coef": 0.0}),
    ],
)
def test_a_script_trains_as_with_trl_on_fewer_tokens(form, lora, settings, tmp_path):
    (logs, weights, tokens), (trl_logs, trl_weights, trl_tokens) = (
        trained(trainer_of(library, form, lora, tmp_path, **settings)) for library in (chronotune, trl)
    )
    assert "eval_loss" in logs[-1]
    torch.testing.assert_close(logs, trl_logs, atol=1e-4, rtol=1e-3)
    torch.testing.assert_close(weights, trl_weights, atol=1e-5, rtol=0)
    assert tokens < 0.7 * trl_tokens


@pytest.mark.parametrize("settings", [{"packing": True}, {"architecture": "mixtral"}])
def test_packing_and_a_balancing_loss_are_left_to_trl_with_a_warning(settings, tmp_path, capsys):
    ours, stock = (
        trained(trainer_of(each, "text", True, tmp_path, **settings)) for each in (chronotune, trl)
    )
    torch.testing.assert_close(ours, stock)
    assert "without the prefix tree" in capsys.readouterr().err


def test_shuffling_keeps_the_rows_on_one_story_in_one_batch(tmp_path):
    settings = {"train_sampling_strategy": "random", "per_device_train_batch_size": 4}
    loader = trainer_of(chronotune, "chat", True, tmp_path, **settings).get_train_dataloader()
    assert [len(batch["input_ids"][:, :20].unique(dim=0)) for batch in loader] == [1, 1]


def test_each_epoch_has_every_row_once_in_a_new_order():
    sampler, orders = SharedPrefixSampler([range(9), [9], [10, 11]], batch_size=4, seed=0), []
    for epoch in (0, 1, 0):
        sampler.set_epoch(epoch)
        orders.append(list(sampler))
    assert sorted(orders[1]) == list(range(len(sampler))) == list(range(12))
    assert orders[0] == orders[2] != orders[1]


def test_a_missing_reference_adapter_is_an_error_rather_than_the_base_model():
    model = get_peft_model(make_model(), LoraConfig(target_modules="all-linear"))
    with pytest.raises(chronotune.ChronotuneError, match=r"assumes that TRL copies.*constraints\.txt"):
        compat.reference_adapter(model, continues_adapter=True)
