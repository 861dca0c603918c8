"""Stock TRL and lm-evaluation-harness, on the same model, dtype, device and token ids."""

import math
from collections.abc import Sequence
from dataclasses import replace
from tempfile import TemporaryDirectory
from typing import Any

import datasets
import torch
from peft.helpers import disable_input_dtype_casting
from transformers import AutoModelForCausalLM, TrainingArguments
from trl import DPOConfig, DPOTrainer, SFTConfig, SFTTrainer

from benchmarks.speed.meter import Measurement, Meter
from benchmarks.speed.training import SHARED_ARGUMENTS, Training, measured_training, seed_adapter
from benchmarks.speed.works import Settings
from chronotune.config import Recipe
from chronotune.eval.backends.base import LikelihoodRequest
from chronotune.modeling import compat
from chronotune.modeling.hardware import choose_device, choose_dtype, keep_freed_memory
from chronotune.modeling.loading import load_chat_format
from chronotune.train.examples import Example
from chronotune.train.muon import Muon
from chronotune.train.policy import peft_config_of


class _TokenizedDPOTrainer(DPOTrainer):
    """TRL would also train on the line break after a turn, and then no two numbers could be compared."""

    def _prepare_dataset(self, dataset: datasets.Dataset, *_: Any, **__: Any) -> datasets.Dataset:
        return dataset


def train(training: Training, settings: Settings) -> Measurement:
    recipe, method, config = training.recipe, training.method, training.config
    by_length = [row for step in training.steps for row in sorted(step, key=lambda row: -row.length)]
    losses = {"loss_type": config.loss_type, "beta": config.beta} if method == "dpo" else {}
    # TRL's default would cost it a third.
    checkpointing = {"activation_checkpointing": config.activation_checkpointing}
    muon = Muon, {"lr": config.learning_rate, "momentum": TrainingArguments.adam_beta1}
    datasets.disable_progress_bars()
    with TemporaryDirectory() as folder:
        args = {"sft": SFTConfig, "dpo": DPOConfig}[method](
            output_dir=folder,
            use_cpu=choose_device(recipe.model).type == "cpu",
            bf16=choose_dtype(recipe.model) == torch.bfloat16,
            fp16=choose_dtype(recipe.model) == torch.float16,
            gradient_accumulation_steps=math.ceil(
                len(training.steps[0]) / settings["per_device_train_batch_size"]
            ),
            train_sampling_strategy="sequential",
            num_train_epochs=1,
            learning_rate=config.learning_rate,
            max_length=None,
            dataloader_pin_memory=False,
            **SHARED_ARGUMENTS | losses | checkpointing | settings,
        )
        if args.n_gpu > 1:
            compat.use_one_gpu(args)
        model = plain_model(recipe)
        meter = Meter(model)
        trainer = {"sft": SFTTrainer, "dpo": _TokenizedDPOTrainer}[method](
            model,
            args=args,
            train_dataset=datasets.Dataset.from_list([_as_trl_row(row) for row in by_length]),
            processing_class=load_chat_format(recipe.model).tokenizer,
            peft_config=peft_config_of(recipe, model, None),
        )
        trainer.optimizer_cls_and_kwargs = muon if config.muon else None
        trainer.model.disable_input_require_grads()  # its backward pass too ends at the lowest adapter
        seed_adapter(trainer.model)
        with disable_input_dtype_casting(trainer.model, trainer.accelerator.native_amp):  # as ours does
            measurement = measured_training(trainer, meter)
    # TRL multiplies by the head's weight itself, unseen by the meter: forward, backward and for a reference.
    scored = sum(len(sequence.answer) for example in by_length for sequence in example.sequences)
    head_flops = 2 * model.lm_head.weight.numel() * scored * (3 if method == "dpo" else 2)
    return replace(measurement, flops=measurement.flops + head_flops)


def score(requests: Sequence[LikelihoodRequest], settings: Settings) -> Measurement:
    from lm_eval.models.huggingface import HFLM  # only a process that scores should pay for this import

    recipe = Recipe()
    tokenizer = load_chat_format(recipe.model).tokenizer
    model = plain_model(recipe).to(choose_device(recipe.model))
    harness = HFLM(model, tokenizer=tokenizer, softmax_dtype="float32", **settings)
    meter = Meter(model)
    meter.start()
    # `loglikelihood` would move the line break that ends a chat prompt into the answer. Then the harness
    # scores another quantity, and reads each prompt once for every answer instead of once for all.
    rows = []
    for request in requests:
        prompt = harness.apply_chat_template(list(request.messages)) if request.messages else ""
        prompt_ids = harness.tok_encode(prompt) or [harness.prefix_token_id]
        rows += [((prompt, answer), prompt_ids, harness.tok_encode(answer)) for answer in request.answers]
    return meter.stop([log_prob for log_prob, _ in harness._loglikelihood_tokens(rows, disable_tqdm=True)])


def plain_model(recipe: Recipe) -> Any:
    """Return the recipe's model as transformers loads it, on the CPU."""
    if choose_device(recipe.model).type == "cpu":
        keep_freed_memory()  # as ours does, since two environment variables would do the same for anyone
    dtype = choose_dtype(recipe.model)
    return AutoModelForCausalLM.from_pretrained(recipe.model.name, dtype=dtype, use_kernels=False)


def _as_trl_row(example: Example) -> dict[str, Any]:
    chosen, *rejected = example.sequences
    if rejected:
        answers = {"chosen_ids": chosen.answer, "rejected_ids": rejected[0].answer}
        return {"prompt_ids": chosen.prompt} | answers
    labels = (-100,) * len(chosen.prompt) + chosen.answer
    return {"input_ids": chosen.prompt + chosen.answer, "labels": labels}
