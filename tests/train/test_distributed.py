"""Two real CPU ranks, through `accelerate launch`, against one process."""

import json
import os
import re
import shutil
import signal
import subprocess
from importlib.util import find_spec

import psutil
import pytest
import torch
from accelerate.commands.config.config_args import load_config_from_file
from peft import AutoPeftModelForCausalLM
from runs import (
    CHAINS,
    KL_POOL,
    NOTES,
    ROOT,
    assert_same_weights,
    environment,
    launcher,
    logged,
    record,
    run,
    tiny_arguments,
    tune,
)
from transformers import AutoModelForCausalLM

from chronotune.cli import main
from chronotune.config import load_recipe
from chronotune.config.model import ModelConfig
from chronotune.eval.results import load_results
from chronotune.modeling.loading import load_chat_format
from chronotune.train.examples import tokenize_rows
from chronotune.train.packing import PackedBatchSampler
from chronotune.train.rows import read_rows

needs_deepspeed = pytest.mark.skipif(not find_spec("deepspeed"), reason="needs the deepspeed extra")
SETTINGS = ["sft.consistency_weight=1", "dpo.loss_type=sigmoid,sft", "sft.pack_tokens=1", "dpo.pack_tokens=1"]
VARIANTS = {"muon": ["muon=true"], "full": ["learning_rate=0.002"]}


def accumulating(passes):
    return [*SETTINGS, *(f"{method}.gradient_accumulation_steps={passes}" for method in ("sft", "dpo"))]


@pytest.fixture(scope="module")
def alone(tiny_model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("alone")
    for method in ("sft", "dpo"):
        tune(method, tiny_model, folder, *accumulating(4))
    return folder


def test_the_data_here_is_uneven_and_leaves_a_rank_idle(alone, tiny_model):
    chat = load_chat_format(ModelConfig(name=str(tiny_model)))
    examples = tokenize_rows(read_rows(alone / "data/sft/train.jsonl"), chat)
    sizes = [len(pack) for pack in PackedBatchSampler(examples, load_recipe(accumulating(2)).sft, 2, 0).packs]
    assert sum(map(bool, sizes)) % 2 == 1
    assert len(set(sizes)) > 2


def with_every_loss(model, folder, variant, passes):
    sources = f"timelines: {{cap: 8}}, chains: {CHAINS}, notes: {NOTES}"
    shared = ["kl_tokens=4", "kl_rows=1.5", "max_steps=3", "save_steps=2", *VARIANTS[variant]]
    return tiny_arguments(
        model,
        folder / variant,
        f"data.stages={{main: {{sources: {{{sources}}}}}}}",
        "data.validation_rows=4",
        KL_POOL,
        f"lora.enabled={variant != 'full'}",
        *accumulating(passes),
        *(f"{method}.{setting}" for method in ("sft", "dpo") for setting in shared),
        *("dpo.enabled=true", "eval.tasks=timelines", "eval.limit=1"),
    )


@pytest.fixture(scope="module")
def alone_with_every_loss(wide_model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("every-loss")
    for command in commands_with_every_loss(wide_model, folder, passes=2):
        main(command)
    return folder


def commands_with_every_loss(model, folder, passes):
    return [
        ["run", *with_every_loss(model, folder, "muon", passes)],
        *([method, *with_every_loss(model, folder, "full", passes)] for method in ("sft", "dpo")),
    ]


@pytest.fixture(
    scope="module",
    params=[
        ("cpu_ddp", "DistributedDataParallel", None),
        pytest.param(("cpu_zero2", "DeepSpeedEngine", 2), marks=needs_deepspeed),
        pytest.param(("cpu_zero3", "DeepSpeedEngine", 3), marks=needs_deepspeed),
    ],
    ids=lambda layout: layout[0],
)
def launched(request, tiny_model, wide_model, tmp_path_factory):
    """The folder, engine and ZeRO stage of one launch that trains every variant."""
    (config, *layout), folder = request.param, tmp_path_factory.mktemp("ranks")
    commands = [[method, *tiny_arguments(tiny_model, folder, *accumulating(2))] for method in ("sft", "dpo")]
    commands += commands_with_every_loss(wide_model, folder, passes=1)
    said = run([*launcher(config), "tests/commands.py", json.dumps(commands)]).stderr
    assert re.search(r"Training sft on cpu .* in float32, 2 ranks with (DDP|ZeRO-\d)", said)
    return folder, *layout


@pytest.mark.parametrize("variant", VARIANTS)
def test_two_ranks_give_the_kl_penalty_and_ranking_loss_of_one(variant, launched, alone_with_every_loss):
    for method, names in {"sft": ("kl", "ranking_loss"), "dpo": ("kl",)}.items():
        folder, expected = launched[0] / variant / method, alone_with_every_loss / variant / method
        for name in ("loss", "grad_norm", *names):
            assert max(logged(expected, name)) > 1e-4
            assert logged(folder, name) == pytest.approx(logged(expected, name), rel=2e-3, abs=1e-6)
        assert_same_weights(folder, expected, tolerance=1e-4)


def test_a_run_on_two_ranks_goes_on_to_evaluate(launched, alone_with_every_loss):
    for name in ("base", "sft", "dpo"):
        found, expected = (
            load_results(folder / "muon/eval" / name)["tasks"]["timelines"]["metrics"]
            for folder in (launched[0], alone_with_every_loss)
        )
        assert found == expected


def test_two_ranks_train_the_weights_of_one(launched, alone, tiny_model):
    output_dir, engine, stage = launched
    for method in ("sft", "dpo"):
        folder, summary = output_dir / method, record(output_dir / method)["summary"]
        assert (summary["engine"], summary["zero_stage"], summary["ranks"]) == (engine, stage, 2)
        assert_same_weights(folder, alone / method)
        for name in ("loss", "grad_norm", "eval_loss", "eval_accuracy"):
            assert logged(folder, name) == pytest.approx(logged(alone / method, name), rel=1e-3)

    probe = torch.tensor([[5, 6, 7]])
    reloaded = AutoPeftModelForCausalLM.from_pretrained(output_dir / "dpo")(probe).logits
    assert not torch.allclose(
        reloaded, AutoModelForCausalLM.from_pretrained(tiny_model)(probe).logits, atol=1e-2
    )


def stopped_by_sigterm(command, victim):
    with subprocess.Popen(command, cwd=ROOT, env=environment(), stderr=subprocess.PIPE, text=True) as process:
        said = []
        for line in process.stderr:
            said.append(line)
            if "step 1/" in line:
                os.kill(victim(psutil.Process(process.pid)).pid, signal.SIGTERM)
    assert "Run the same command to go on" in "".join(said), "".join(said)


@needs_deepspeed
def test_full_tuning_under_zero3_resumes_after_one_rank_is_signalled(tiny_model, tmp_path):
    full = ["lora.enabled=false", "sft.max_steps=12", "sft.activation_checkpointing=true", "dpo.max_steps=2"]
    arguments = tiny_arguments(tiny_model, tmp_path / "ranks", *full, *accumulating(1))
    stopped_by_sigterm(
        [*launcher("cpu_zero3"), "train/sft.py", *arguments], lambda parent: parent.children()[-1]
    )
    assert "Resuming from" in run([*launcher("cpu_zero3"), "train/sft.py", *arguments]).stderr
    run([*launcher("cpu_zero3"), "train/dpo.py", *arguments])
    for method in ("sft", "dpo"):
        expected = tune(method, tiny_model, tmp_path / "alone", *full, *accumulating(2))
        assert_same_weights(tmp_path / "ranks" / method, expected, tolerance=1e-4)


@needs_deepspeed
def test_a_dry_run_under_zero3_counts_every_weight(tiny_model, tmp_path):
    arguments = tiny_arguments(tiny_model, tmp_path, "dry_run=true")
    printed = run([*launcher("cpu_zero3"), "train/sft.py", *arguments]).stdout
    count = AutoModelForCausalLM.from_pretrained(tiny_model).num_parameters()
    assert printed.count("on each of 2 device(s), ZeRO-3") == 1
    assert f"for {count:,} weights" in printed


def in_token_steps(model, folder, method, *settings):
    shared = ["step_tokens=900", "pack_tokens=450", "kl_rows=2", "kl_tokens=6", "max_steps=8", *settings]
    own = [f"{method}.{setting}" for setting in shared]
    return [method, *tiny_arguments(model, folder, "data.kl_prompts={general_prompts: {cap: 8}}", *own)]


@pytest.fixture(scope="module")
def watched(tiny_model, tmp_path_factory):
    """The folder of SFT and DPO in token-sized steps under ZeRO-3, and what each rank did."""
    if not find_spec("deepspeed"):
        pytest.skip("needs the deepspeed extra")
    folder = tmp_path_factory.mktemp("watched")
    commands = [in_token_steps(tiny_model, folder / "trees", method) for method in ("sft", "dpo")]
    commands.append(
        in_token_steps(tiny_model, folder / "padded", "sft", "prefix_tree=false", "max_length=450")
    )
    commands.append(
        [*in_token_steps(tiny_model, folder / "full", "dpo", "max_steps=1"), "lora.enabled=false"]
    )
    run([*launcher("cpu_zero3"), "tests/train/watched_ranks.py", str(folder), json.dumps(commands)])
    return folder, [json.loads((folder / f"rank-{rank}.json").read_text()) for rank in (0, 1)]


def test_two_ranks_take_the_token_sized_steps_of_one(watched, tiny_model, tmp_path):
    folder, _ = watched
    for method in ("sft", "dpo"):
        main(in_token_steps(tiny_model, tmp_path, method))
        for name in ("loss", "grad_norm", "kl", "eval_loss"):
            expected = logged(tmp_path / method, name)
            assert logged(folder / "trees" / method, name) == pytest.approx(expected, rel=2e-3, abs=1e-6)
        assert_same_weights(folder / "trees" / method, tmp_path / method, tolerance=1e-4)
    assert_same_weights(folder / "padded/sft", tmp_path / "sft", tolerance=1e-4)


def test_only_one_rank_builds_and_tokenizes_the_data(watched):
    assert [rank["calls"] for rank in watched[1]] == [{"build": 4, "tokenize": 4}, {}]


def test_sharing_objects_leaves_the_default_group_to_accelerate(watched):
    """Or `run overwrite=true`, which shares some first, would send its gradients over Gloo."""
    assert [(rank["ranks"], rank["made_default_group"]) for rank in watched[1]] == [(["0", "1"], False)] * 2


def test_the_ranks_share_the_prompts_of_the_kl_penalty_under_zero3(watched):
    in_sft = [rank["decoded"][0] for rank in watched[1]]
    first, second = ({tuple(prompt) for prompt in prompts if len(prompt) > 1} for prompts in in_sft)
    assert min(len(first), len(second)) >= 4
    assert len(first & second) <= 2  # a rank that is a batch short repeats one


def test_deepspeed_does_not_keep_the_models_of_finished_stages(watched):
    assert [rank["models_left"] for rank in watched[1]] == [0, 0]


def test_zero3_keeps_its_prefetching_trace_from_step_to_step(watched):
    sft, dpo = watched[1][0]["traces"][:8], watched[1][0]["traces"][8:16]
    assert sft[4:] == dpo[4:] == [True] * 4


def test_signalling_the_launcher_of_one_process_saves_too(tiny_model, tmp_path):
    arguments = tiny_arguments(tiny_model, tmp_path, "sft.max_steps=2000")
    stopped_by_sigterm([*launcher("single_gpu"), "train/sft.py", *arguments], lambda parent: parent)


@pytest.mark.parametrize(
    "file", sorted((ROOT / "accelerate_configs").glob("*.yaml")), ids=lambda file: file.stem
)
def test_accelerate_reads_each_config(file):
    config = load_config_from_file(str(file))
    assert (config.distributed_type == "DEEPSPEED") == bool(config.deepspeed_config)


def test_the_slurm_script_gives_each_node_its_rank(tmp_path):
    stand_ins = {
        "scontrol": "echo node-a; echo node-b",
        "srun": 'for node in 0 1; do SLURM_NODEID=$node "$@"; done',
        "accelerate": 'echo "$@"',
    }
    for name, body in stand_ins.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    job = {"SLURM_JOB_NODELIST": "node-[a-b]", "SLURM_NNODES": "2", "SLURM_GPUS_ON_NODE": "8"}
    command = [shutil.which("bash"), "accelerate_configs/multi_node.slurm", "train/sft.py", "recipe=x"]
    lines = run(command, PATH=f"{tmp_path}:{os.environ['PATH']}", **job).stdout.splitlines()
    for rank, line in zip((0, 1), lines, strict=True):
        assert f"--num_processes 16 --machine_rank {rank} --main_process_ip node-a" in line
        assert line.endswith("train/sft.py recipe=x")
