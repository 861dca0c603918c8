"""Runs commands on a rank, and then writes down what that rank did: watched_ranks.py FOLDER COMMANDS"""

import gc
import json
import os
import sys
from collections import Counter
from pathlib import Path

import torch.distributed as distributed

from chronotune.cli import main
from chronotune.runtime.ranks import on_every_rank
from chronotune.train import dpo, kl, run, sft
from chronotune.train.trainer import MethodTrainer

seen = {"calls": Counter(), "decoded": [], "traces": []}


def watch(owner, name, note):
    real = getattr(owner, name)

    def watched(*arguments, **options):
        note(*arguments)
        return real(*arguments, **options)

    setattr(owner, name, watched)


def note_trace(trainer, *_):
    offload = getattr(getattr(trainer.model_wrapped, "optimizer", None), "parameter_offload", None)
    if offload:
        seen["traces"].append(offload.get_param_coordinator().is_complete_trace())


if __name__ == "__main__":
    seen["ranks"] = on_every_rank(lambda: os.environ["RANK"])
    seen["made_default_group"] = distributed.is_initialized()
    kl._DECODING_ROWS = 2
    watch(run, "ensure_data", lambda *_: seen["calls"].update(["build"]))
    for method in (sft, dpo):
        watch(method, "training_examples", lambda *_: seen["calls"].update(["tokenize"]))
    watch(kl, "decode", lambda _, writers, *__: seen["decoded"][-1].extend(w.prompt for w in writers))
    watch(MethodTrainer, "training_step", note_trace)
    for command in json.loads(sys.argv[2]):
        seen["decoded"].append([])
        main(command)
    gc.collect()
    seen["models_left"] = sum(type(one).__name__ == "LlamaForCausalLM" for one in gc.get_objects())
    Path(sys.argv[1], f"rank-{os.environ['RANK']}.json").write_text(json.dumps(seen))
