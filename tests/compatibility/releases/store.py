"""Runs a release's own source once, and archives what it stores. README.md has the command."""

import io
import json
import os
import shutil
import signal
import sys
import tempfile
from contextlib import chdir, redirect_stdout
from itertools import count
from pathlib import Path
from unittest.mock import patch

import torch
from compatibility.releases.archive import HERE, fixed_values, pack, projections
from safetensors.torch import load_file, save_file
from tiny import CHATML, CORPUS, make_model, save_tiny_model
from tokenizers import ByteLevelBPETokenizer, Tokenizer
from tokenizers.decoders import Fuse
from tokenizers.models import BPE
from torch.optim.optimizer import register_optimizer_step_post_hook
from transformers import (
    AutoConfig,
    AutoModelForMaskedLM,
    AutoModelForSeq2SeqLM,
    PreTrainedTokenizerFast,
    RobertaTokenizer,
    Trainer,
)

import chronotune
from chronotune.cli import main
from chronotune.config import load_recipe
from chronotune.release import packaging

FIRST_RELEASE = "0878b89"
SOURCE_TREE = Path(chronotune.__file__).parents[2]
PUBLISHED_TASKS = (
    "mctaco,caters,caters_by_pairs,tempevalqa_bi,tempevalqa_bi_evidence,tram,tram_short,perplexity,"
    "telling_order,telling_odds"
)
LATER_PUBLISHED_TASKS = "caters_ranked,timeset,timeset_evidence,timedial,tictoc_yes_no,piqa,arc_easy"

RULES = {}
"""The rule of each tensor that was replaced, by the tensor's bytes."""
MEASURED = {}
"""Figures of what the release computed, where its weights cannot be kept."""


def chronotune_command(line):
    main(line.split())


def write_json(path, content):
    Path(path).write_text(json.dumps(content, indent=1), encoding="utf-8")


def fixed_like(tensor, label, low, high):
    """Return the tensor that takes this one's place. A copy of one that was replaced stays as it is."""
    if tensor.numpy().tobytes() in RULES:
        return tensor
    rule = (label, tensor.numel(), low, high)
    values = fixed_values(*rule)
    RULES[values.tobytes()] = rule
    return torch.from_numpy(values).reshape(tensor.shape)


def replace_weights(folder):
    for path in sorted(Path(folder).rglob("*.safetensors")):
        weights = load_file(path)
        for name, tensor in weights.items():
            is_scale = "norm" in name.lower() and name.endswith("weight")
            low, high = (0.5, 1.5) if is_scale else (-0.25, 0.25)
            weights[name] = fixed_like(tensor.clone(), str(len(RULES)), low, high)
        save_file(weights, path, metadata={"format": "pt"})


def replace_moments(path):
    optimizer = torch.load(path)
    for state in optimizer["state"].values():
        assert state.keys() == {"step", "exp_avg", "exp_avg_sq"}
        state["exp_avg"] = fixed_like(state["exp_avg"], str(len(RULES)), -0.01, 0.01)
        state["exp_avg_sq"] = fixed_like(state["exp_avg_sq"], str(len(RULES)), 1e-6, 1e-5)
    torch.save(optimizer, path)


def fixed_checkpoints():
    """Replace a checkpoint's tensors once it is saved, before the release takes its checksums."""
    save = Trainer._save_checkpoint

    def save_and_replace(trainer, *arguments, **keywords):
        save(trainer, *arguments, **keywords)
        checkpoint = Path(trainer.args.output_dir, f"checkpoint-{trainer.state.global_step}")
        replace_weights(checkpoint)
        replace_moments(checkpoint / "optimizer.pt")
        # These name the base model by its absolute path, and the folder must work wherever it is unpacked.
        for file in [*checkpoint.glob("README.md"), *checkpoint.rglob("adapter_config.json")]:
            file.write_text(file.read_text().replace(f"{Path.cwd()}/", ""))

    return patch.object(Trainer, "_save_checkpoint", save_and_replace)


def then_replace_merged(function, name):
    """Wrap a function whose second argument is the folder of a merged model, to measure and replace it."""

    def wrapped(model, folder, *arguments):
        result = function(model, folder, *arguments)
        MEASURED[name] = projections(load_file(folder / "model.safetensors"))
        replace_weights(folder)
        return result

    return wrapped


def save_ascii_model():
    """Its 128 tokens are as many as the KL penalty keeps, so the penalty is exact in every release."""
    tokenizer = Tokenizer(BPE({chr(code): code - 2 for code in range(2, 128)}, merges=[]))
    tokenizer.decoder = Fuse()
    tokenizer.add_special_tokens(["<|im_start|>", "<|im_end|>"])
    wrapped = PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, eos_token="<|im_end|>", pad_token="<|im_end|>", chat_template=CHATML
    )
    wrapped.save_pretrained("tiny-ascii")
    make_model(vocab_size=128, eos_token_id=wrapped.eos_token_id).save_pretrained("tiny-ascii")


def save_baseline_models():
    trained = ByteLevelBPETokenizer()
    specials = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    marks = " • »" * 9  # TemporalBART needs each to be one token
    trained.train_from_iterator([*CORPUS, marks], vocab_size=420, special_tokens=specials)
    bpe = json.loads(trained.to_str())["model"]
    vocab = bpe["vocab"]
    tokenizer = RobertaTokenizer(vocab=vocab, merges=[tuple(pair) for pair in bpe["merges"]])
    roberta = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}
    bart = {"d_model": 32}
    for side in ("encoder", "decoder"):
        bart |= {f"{side}_layers": 1, f"{side}_attention_heads": 2, f"{side}_ffn_dim": 64}
    models = [("roberta", AutoModelForMaskedLM, roberta), ("bart", AutoModelForSeq2SeqLM, bart)]
    for name, model_class, sizes in models:
        config = AutoConfig.for_model(name, vocab_size=len(vocab), max_position_embeddings=514, **sizes)
        model_class.from_config(config).save_pretrained(f"tiny-{name}")
        tokenizer.save_pretrained(f"tiny-{name}")


def store_unfinished(recipe, method, last_step):
    """Stop a run with SIGTERM, and measure how the release itself goes on from there."""
    output_dir = f"outputs/{recipe}-stopped-in-{method}"
    if method == "dpo":
        shutil.copytree(f"outputs/{recipe}", output_dir, ignore=shutil.ignore_patterns("dpo", "eval"))
    steps = count(1)

    def terminate(*_):
        if next(steps) == last_step:
            signal.raise_signal(signal.SIGTERM)

    with fixed_checkpoints(), register_optimizer_step_post_hook(terminate):
        try:
            chronotune_command(f"{method} recipe={recipe}.yaml output_dir={output_dir}")
        except SystemExit as stop:
            assert stop.code == 128 + signal.SIGTERM

    shutil.copytree(output_dir, "resumed")
    chronotune_command(f"{method} recipe={recipe}.yaml output_dir=resumed")
    entries = map(json.loads, Path("resumed", method, "metrics.jsonl").read_text().splitlines())
    MEASURED[output_dir] = {
        "losses": [entry["loss"] for entry in entries if "loss" in entry],
        "weights": projections(load_file(f"resumed/{method}/adapter_model.safetensors")),
    }
    shutil.rmtree("resumed")


def store_finished(recipe, overrides=""):
    with fixed_checkpoints():
        chronotune_command(f"run recipe={recipe}.yaml {overrides}")
    chronotune_command(f"report outputs/{recipe} output_dir=outputs/reports/{recipe}")


def store_runs(release):
    for recipe in ("small", "encoder", "bart"):
        store_finished(recipe)
    store_unfinished("small", "sft", 5)
    store_unfinished("small", "dpo", 2)

    shutil.copytree("outputs/small", "outputs/packaged")
    with patch.object(packaging, "verify", then_replace_merged(packaging.verify, "merged")):
        chronotune_command("release recipe=small.yaml output_dir=outputs/packaged")
    chronotune_command("mine recipe=small.yaml output_dir=outputs/packaged rows=16")
    if release == FIRST_RELEASE:
        return

    store_finished("guarded")
    store_unfinished("guarded", "sft", 3)
    store_unfinished("guarded", "dpo", 2)
    write_merged = then_replace_merged(packaging.write_merged, "exported")
    with patch("chronotune.release.export.write_merged", write_merged):
        chronotune_command(
            "export model.name=outputs/small/dpo model.dtype=float32 output_dir=outputs/exported"
        )


def without_text(prediction):
    """Drop what a model may have copied from a benchmark: its reply, and the first word of each event."""
    if isinstance(prediction.get("answer"), list):
        prediction["answer"] = [[index, "word"] for index, _ in prediction["answer"]]
        prediction.pop("reply", None)
    return prediction


def store_published_predictions(release):
    """Keep a few predictions on each public benchmark, with what `score` prints for them."""
    tasks = PUBLISHED_TASKS if release == FIRST_RELEASE else f"{PUBLISHED_TASKS},{LATER_PUBLISHED_TASKS}"
    runs = {
        "llama": f"model.name=tiny-llama eval.tasks={tasks} eval.max_new_tokens=4",
        "whole": "model.name=tiny-llama eval.tasks=tempevalqa_bi_evidence eval.limit=null",
        "by-text": "model.name=tiny-llama eval.tasks=tram data.format.choices=text",
        "roberta": "model.name=outputs/encoder/baseline eval.tasks=tempevalqa_bi",
        "bart": "model.name=outputs/bart/baseline eval.tasks=caters",
    }
    Path("published").mkdir()
    shared = "model.device=cpu model.dtype=float32 eval.limit=6 output_dir=scratch"
    for run, settings in runs.items():
        chronotune_command(f"eval {shared} {settings} eval.name={run}")
        for path in Path("scratch/eval", run, "predictions").iterdir():
            header, *lines = path.read_text(encoding="utf-8").splitlines()
            lines = [json.dumps(without_text(json.loads(line))) for line in lines]
            kept = Path("published", f"{run}-{path.name}")
            kept.write_text("\n".join([header, *lines, ""]), encoding="utf-8")
            with redirect_stdout(io.StringIO()) as printed:
                chronotune_command(f"score predictions={kept}")
            write_json(kept.with_suffix(".json"), json.loads(printed.getvalue()))
    shutil.rmtree("scratch")


def store_recipes():
    """Keep the recipe files of the release's tree, and every key and value that it gave each recipe."""
    for pattern in ("recipes/*.yaml", "benchmarks/size_sample.yaml", "**/recipe.yaml"):
        for path in SOURCE_TREE.glob(pattern):
            copy = "tree" / path.relative_to(SOURCE_TREE)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
    resolved = {"defaults": load_recipe()}
    for path in sorted([*Path("tree").rglob("*.yaml"), Path("extending.yaml"), Path("retired.yaml")]):
        resolved[path.as_posix()] = load_recipe([f"recipe={path}"])
    write_json("resolved.json", {name: recipe.model_dump(mode="json") for name, recipe in resolved.items()})


def store(release):
    assert release == SOURCE_TREE.name, f"chronotune was imported from {SOURCE_TREE}"
    with tempfile.TemporaryDirectory() as work, tempfile.TemporaryDirectory() as empty, chdir(work):
        shutil.copytree(HERE.parent / "files", work, dirs_exist_ok=True)
        save_tiny_model("tiny-llama")
        save_ascii_model()
        save_baseline_models()
        replace_weights(".")
        # As in the tests that read these runs, no published file is at hand.
        with patch.dict(os.environ, CHRONOTUNE_DATA_MIRROR=empty, CHRONOTUNE_CACHE=f"{empty}/cache"):
            store_runs(release)
        # Its everyday_chats are checked against the benchmarks, whose text the general checks would store.
        store_finished("retired", "" if release == FIRST_RELEASE else "eval.checks=false")
        store_published_predictions(release)
        store_recipes()
        write_json("measured.json", MEASURED)
        pack(Path(work), RULES, release)


if __name__ == "__main__":
    store(sys.argv[1])
