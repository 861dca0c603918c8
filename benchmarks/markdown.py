"""The tables that the benchmarks write into the README and docs/."""

from collections.abc import Iterable, Sequence


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]], numeric_columns: int = 0) -> str:
    """The last `numeric_columns` are aligned to the right."""
    rule = ["---"] * (len(header) - numeric_columns) + ["--:"] * numeric_columns
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (header, rule, *rows))
