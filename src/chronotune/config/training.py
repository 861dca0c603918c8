"""What the sections of training methods and baselines share, and `wandb.*`."""

from typing import Any, ClassVar, Literal

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, field_validator

from chronotune.config.pass_through import PassThroughSection, argument_types
from chronotune.config.section import Section


class TrainerSection(PassThroughSection):
    """A section that also takes the fields of a TRL or transformers arguments class, by their own names."""

    arguments_class: ClassVar[str] = "transformers:TrainingArguments"
    reserved: ClassVar[dict[str, str]] = {
        "output_dir": "set the top-level output_dir",
        "seed": "set the top-level seed",
        "deepspeed": "pass one of accelerate_configs/ to accelerate launch --config_file",
        "push_to_hub": "run `chronotune release push=USER/NAME` when the run is finished",
        "ignore_data_skip": "a resumed run goes on where it stopped",
        "hub_token": "run `hf auth login`, so that no key is saved with the recipe",
        "resume_from_checkpoint": "run the same command again to resume",
        "save_only_model": "a checkpoint must be enough to resume from",
        "label_smoothing_factor": "the loss is the plain likelihood of the answers",
        "train_sampling_strategy": "the order of rows follows data.stages",
    }
    common: ClassVar[dict[str, Any]] = {
        "lr_scheduler_type": Literal["linear", "cosine", "constant", "warmup_stable_decay"],
        "lr_scheduler_kwargs": dict[str, Any],
        "weight_decay": float,
    }
    ignored: ClassVar[dict[str, str]] = (
        dict.fromkeys(("do_train", "do_eval", "do_predict"), "the command decides what runs")
        | dict.fromkeys(("data_seed", "length_column_name"), "the order of rows follows seed and data.stages")
        | dict.fromkeys(
            ("hub_model_id", "hub_private_repo", "hub_strategy", "hub_always_push", "hub_revision"),
            "`chronotune release push=USER/NAME` uploads",
        )
    )
    """Fields that are accepted but have no effect, each with the reason that a run warns of."""
    cosmetic: ClassVar[set[str]] = {
        "enabled", "logging_steps", "save_total_limit", "disable_tqdm", "report_to", "run_name", "log_level",
    }  # fmt: skip
    """Keys that change what is shown or kept, and never the weights, so a resumed run may change them."""

    # The library's own fields, declared here for their bounds or because the default differs.
    learning_rate: PositiveFloat = 5e-5
    num_train_epochs: PositiveFloat = 1
    max_steps: int = Field(-1, ge=-1)
    per_device_train_batch_size: PositiveInt = 1
    gradient_accumulation_steps: PositiveInt = 1
    warmup_steps: NonNegativeFloat = 0.03
    logging_steps: PositiveFloat = 10
    save_steps: PositiveFloat = 200
    save_total_limit: PositiveInt | None = 2
    """The best and the newest checkpoint are kept whatever this says."""

    @field_validator("logging_steps", "save_steps")
    @classmethod
    def _whole_or_a_share(cls, steps: float) -> float:
        if steps > 1 and steps % 1:
            raise ValueError("give a whole number of steps, or a share of them below 1")
        return steps

    def trainer_arguments(self) -> dict[str, Any]:
        """Return the settings that are fields of `arguments_class`. This imports the class."""
        return self.model_dump(include=set(argument_types(self.arguments_class)))


class MethodConfig(TrainerSection):
    """The base of a training method's section."""

    reserved: ClassVar[dict[str, str]] = TrainerSection.reserved | {"model_init_kwargs": "set model.*"}

    enabled: bool = False
    """Whether `chronotune run` includes this method."""
    stages: tuple[str, ...] | None = Field(None, min_length=1)
    """Which of `data.stages` to train on. The default is all of them."""
    muon: bool = False
    """Optimize the adapter with Muon instead of `optim`. Its momentum is `adam_beta1`."""
    max_length: PositiveInt = 4096
    activation_checkpointing: bool = False


class PackedConfig(MethodConfig):
    """The base of the section of a method that trains on packed prefix trees."""

    reserved: ClassVar[dict[str, str]] = MethodConfig.reserved | {
        "dataloader_drop_last": "every step is already whole",
        "load_best_model_at_end": "set keep to best or last",
        "chat_template_path": "save the template with the model's tokenizer",
        "truncation_mode": "a row is never cut; max_length drops it and says so",
        "use_liger_kernel": "logits are computed only at answers already",
        "auto_find_batch_size": "set pack_tokens",
        "padding_free": "the prefix tree has no padding; set pack_tokens",
    }
    ignored: ClassVar[dict[str, str]] = (
        TrainerSection.ignored
        | dict.fromkeys(
            ("per_device_eval_batch_size", "eval_accumulation_steps", "prediction_loss_only",
             "eval_do_concat_batches", "eval_use_gather_object", "include_for_metrics", "batch_eval_metrics",
             "bf16_full_eval", "fp16_full_eval"),
            "validation scores trees of pack_tokens tokens, with the model as it is trained",
        )
        | dict.fromkeys(
            ("dataset_num_proc", "remove_unused_columns", "label_names", "pad_to_multiple_of", "pad_token",
             "include_num_input_tokens_seen", "average_tokens_across_devices"),
            "chronotune tokenizes, packs and counts the rows itself",
        )
        | {
            "trust_remote_code": "a model's own code is never run",
            "router_aux_loss_coef": "packed batches have no router loss",
            "liger_kernel_config": "Liger is not used",
            "use_cache": "training keeps no cache",
        }
    )  # fmt: skip
    cosmetic: ClassVar[set[str]] = TrainerSection.cosmetic | {"leg_minutes"}

    leg_minutes: PositiveFloat | None = None
    """Save and stop once the run has taken this long. The same command goes on."""
    step_tokens: PositiveInt | None = None
    """The tokens of an optimizer step, on any number of ranks. Without it, batch sizes count packs."""
    min_stage_steps: PositiveInt | None = None
    """A stage with too few tokens for this many steps of `step_tokens` takes smaller ones."""
    pack_tokens: PositiveInt = 512
    """Families are packed into trees of about this many tokens, and a forward pass reads one."""
    prefix_tree: bool = True
    keep: Literal["best", "last"] = "best"
    """Which weights become the result: those that validated best, or the final ones."""
    kl_weight: NonNegativeFloat = 1.0
    """The weight of the KL penalty towards the untuned model, if the data has rows for it."""
    kl_final_weight: PositiveFloat | None = None
    """Raises the weight on `data.kl_prompts` linearly from zero to this. A stage's rows keep `kl_weight`."""
    kl_rows: PositiveFloat = 1.0
    """How many rows of `data.kl_prompts` each step takes. 0.5 is one in every other step."""
    kl_tokens: PositiveInt = 56
    """How many tokens of a reply the penalty covers."""
    kl_text_rows: NonNegativeFloat = 0.0
    """How many more rows of `data.kl_prompts` each step reads as plain text, with no chat template."""
    kl_text_tokens: PositiveInt = 64
    """How many tokens of such a text the penalty covers."""
    kl_text_prompts: tuple[str, ...] = ()
    """Further layouts for those texts, such as `Q: {request} A:`, after which the reply is covered."""

    @field_validator("kl_text_prompts")
    @classmethod
    def _has_a_place_for_the_request(cls, layouts: tuple[str, ...]) -> tuple[str, ...]:
        if any("{request}" not in layout for layout in layouts):
            raise ValueError("each layout needs {request}, where a row's request goes")
        return layouts


class WandbConfig(Section):
    mode: Literal["auto", "online", "offline", "disabled"] = "auto"
    """`auto` follows WANDB_MODE, or else is online. Without a key, online becomes offline."""
    project: str = "chronotune"
    entity: str | None = None
    group: str | None = None
    """Groups the stages of one experiment. The default is the name of `output_dir`."""
    timeout: PositiveFloat = 30
    """Seconds to wait for the server before recording offline."""
