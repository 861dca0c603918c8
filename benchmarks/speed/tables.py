"""The results as Markdown, for the terminal and for docs/speed.md."""

from collections.abc import Iterator, Mapping
from typing import Any

from chronotune.runtime.markdown import markdown_table


def tables(results: Mapping[str, Any]) -> str:
    rate = results["matrix_gigaflops_per_second"]
    works = markdown_table(
        ["Work", "Ratio", "Seconds", "Tokens", "Peak MB", "MFU"],
        [
            [
                f"`{name}`",
                f"**{work['ratio']:.1f}**",
                *_both(work, "seconds", "tokens", "peak_megabytes"),
                " / ".join(f"{work[side]['gigaflops_per_second'] / rate:.0%}" for side in ("ours", "peer")),
            ]
            for name, work in results["works"].items()
        ],
        escape=False,
    )
    sharing = markdown_table(
        ["Work", "Rows", "Token ratio", "In all its data", "The reference's settings"],
        [
            [
                f"`{name}`",
                str(work["rows"]),
                f"{work['peer']['tokens'] / work['ours']['tokens']:.1f}",
                f"{work['whole_token_ratio']:.1f}",
                ", ".join(_in_words(work["peer_settings"])),
            ]
            for name, work in results["works"].items()
        ],
        escape=False,
    )
    scaling = markdown_table(
        ["Ten times the work", "Rows", "Tokens", "Seconds", "Peak MB"],
        [
            [name, *(" → ".join(map(_number, pair)) for pair in figures.values())]
            for name, figures in results["scaling"].items()
        ],
    )
    hardware = results["hardware"]
    setting = (
        f"{hardware['name']}, {hardware['threads']} threads, {hardware['dtype']}, with a measured peak "
        f"matmul rate of {rate:.0f} GFLOP/s.\nPairs of figures are chronotune / the reference."
    )
    return "\n\n".join([setting, works, sharing, scaling, *_generation(results["generation"])])


def _generation(work: Mapping[str, Any]) -> Iterator[str]:
    hardware = work["hardware"]
    yield (
        f"Generating {work['rows']} replies with {work['model'].rpartition('/')[2]}, "
        f"on {hardware['threads']} threads of {hardware['name']} in {hardware['dtype']},\n"
        f"the ratio to the faster peer is **{work['ratio']:.1f}**."
    )
    rows = []
    for name, side in work["sides"].items():
        rows.append([name, _number(side["tokens_per_second"]), str(side.get("batch_size", ""))])
    yield markdown_table(["Engine", "Tokens a second", "Its best batch size"], rows)


def _both(work: Mapping[str, Any], *figures: str) -> list[str]:
    return [f"{_number(work['ours'][figure])} / {_number(work['peer'][figure])}" for figure in figures]


def _number(value: float) -> str:
    return f"{value:,}" if isinstance(value, int) else f"{value:.1f}"


def _in_words(settings: Mapping[str, Any]) -> Iterator[str]:
    yield f"batches of {settings.get('batch_size') or settings['per_device_train_batch_size']}"
    if settings.get("padding_free"):
        yield "padding-free"
    if settings.get("precompute_ref_log_probs"):
        yield "precomputed reference"
