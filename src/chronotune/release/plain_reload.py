"""What someone without chronotune would run: python plain_reload.py REQUEST.json OUTPUT.safetensors"""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save_file
from transformers import AutoModelForCausalLM, AutoTokenizer

_LAST_POSITIONS = 16


@torch.inference_mode()
def next_token_probabilities(model: Any, prompts: Sequence[Sequence[int]]) -> torch.Tensor:
    logits = [model(torch.tensor([ids])).logits[0, -_LAST_POSITIONS:] for ids in prompts]
    return torch.cat(logits).float().softmax(-1).cpu()


def main(request_file: str, output_file: str) -> None:
    request = json.loads(Path(request_file).read_text(encoding="utf-8"))
    tokenizer = AutoTokenizer.from_pretrained(request["tokenizer"])
    prompts = tokenizer.apply_chat_template(request["prompts"], add_generation_prompt=True)["input_ids"]
    outputs = {"ids": torch.tensor([token for ids in prompts for token in ids])}
    for name, folder in request["models"].items():
        model = AutoModelForCausalLM.from_pretrained(folder, use_kernels=False, **request["options"])
        outputs[name] = next_token_probabilities(model.eval(), prompts)
        del model
    save_file(outputs, output_file)


if __name__ == "__main__":
    main(*sys.argv[1:])
