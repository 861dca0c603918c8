"""Time chronotune against TRL, lm-evaluation-harness, transformers and Ollama, on an idle machine."""

import json
import time
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from benchmarks.speed.comparison import compare
from benchmarks.speed.generation import MODEL, generation
from benchmarks.speed.meter import matrix_rate
from benchmarks.speed.scaling import scaling
from benchmarks.speed.search import peer_settings
from benchmarks.speed.tables import tables
from benchmarks.speed.works import works
from chronotune.config import load_recipe
from chronotune.config.model import ModelConfig
from chronotune.modeling.hardware import choose_device, choose_dtype, describe_hardware
from chronotune.modeling.loading import load_chat_format
from chronotune.runtime.logs import logger
from chronotune.runtime.provenance import software
from chronotune.runtime.storage import write_json

SPEED_VERSION = 2
_HEADLINE = ("sft", "dpo", "mctaco", "tempevalqa_bi")


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--search", action="store_true", help="search for the peers' best settings again")
    parser.add_argument(
        "--generation", action="store_true", help="time only that, and keep the other figures"
    )
    parser.add_argument("--output", type=Path, default=Path("results/speed.json"))
    options = parser.parse_args()

    generated = generation(load_recipe([f"model.name={MODEL}"]))
    if options.generation:
        results = json.loads(options.output.read_text(encoding="utf-8"))
    else:
        results = training_and_scoring(options.search)
    results["ratios"]["generation"] = generated["ratio"]
    results["generation"] = generated
    write_json(options.output, results)
    print(tables(results))


def training_and_scoring(search: bool) -> dict[str, Any]:
    model, provenance = ModelConfig(), software("lm_eval")
    chat, hardware = load_chat_format(model), describe_hardware(model)
    compared = works(chat)
    settings = peer_settings(compared, str(hardware["device"]), str(hardware["dtype"]), search)

    started, measured, rates = time.monotonic(), dict[str, Any](), []
    for name, work in compared.items():
        rates.append(matrix_rate(choose_dtype(model), choose_device(model)))
        runs = 1 if name in ("sft", "dpo") else 3  # those two take minutes
        measured[name] = compare(name, work, settings[name], str(hardware["dtype"]), runs)
        logger.info(f"{name}: the outputs agree, and the peer takes {measured[name]['ratio']} times as long.")
    results = {
        "format_version": SPEED_VERSION,
        "ratios": {name: measured[name]["ratio"] for name in _HEADLINE},
        "model": model.name,
        "hardware": hardware,
        "matrix_gigaflops_per_second": round(max(rates) / 1e9, 1),
        "works": measured,
        "scaling": scaling(chat),
        "minutes": round((time.monotonic() - started) / 60, 1),
    }
    return results | provenance


if __name__ == "__main__":
    main()
