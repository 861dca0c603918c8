"""The commands that build training data and look into it."""

import sys
from collections import defaultdict
from pathlib import Path
from typing import Literal

from chronotune.cli.parser import Arguments, Command, Count
from chronotune.config.explain import validated
from chronotune.config.user_files import UserFile
from chronotune.errors import ChronotuneError


class Build(Command):
    """Build the training data in OUTPUT_DIR/data, with a manifest and a data card.

    Data that the same settings have already built is reused.

    Example: chronotune build output_dir=outputs/sums data.stages.main.sources.tram.subtasks='arithmetic_*'
    """

    name = "build"
    script = "data_builders/build.py"


class Preview(Command):
    """Show built rows as the recipe's model reads them.

    Each token that is trained on stands in ⟦brackets⟧. The data is built if it is not there yet.
    """

    name = "preview"

    rows: Count = 2
    """How many rows to show for each source of each stage."""
    set: Literal["sft", "preference"] = "sft"
    """The data set: sft or preference."""

    def run(self, given: Arguments) -> None:
        recipe = given.recipe
        from chronotune.train.preview import previews

        for text in previews(recipe, self.set, self.rows):
            print(text, end="\n\n")


class Audit(Command):
    """Check a training file for contamination by any validation or test set.

    FILE is CSV, TSV, JSON Lines, JSON, Parquet, xlsx or a Hub name, with any columns. A row leaks if it
    shares ten words in a row with a held-out passage, the whole of a shorter passage, or the whole of a
    templated item. The exit status is 1 if any row does.
    """

    name = "audit"
    operands = "FILE"

    report: Path | None = None
    """A JSON Lines file to write, with one line for each leak."""
    lines: bool = False
    """Take each line as a row, as in a .txt file."""
    encoding: str | None = None
    """The file's encoding. The default is to detect it."""
    sheet: str | None = None
    """The sheet of a workbook."""
    hub_split: str | None = None
    """The split of a Hub data set."""
    hub_config: str | None = None
    """Its configuration."""
    hub_revision: str | None = None
    """Its revision."""

    def run(self, given: Arguments) -> None:
        if len(given.operands) != 1 or not given.operands[0]:
            raise ChronotuneError("name the file to check, and only one: chronotune audit FILE")
        how_to_read = self.model_dump(exclude={"report", "lines"})
        file = validated(UserFile, {"path": given.operands[0], **how_to_read})
        report = self.report and self.report.expanduser()
        if report and report.exists():
            raise ChronotuneError(f"{report} exists already; name another report")
        from chronotune.data.audit import audit, rows_to_audit, write_leaks
        from chronotune.data.held_out import contamination_index

        rows = rows_to_audit(file, self.lines)  # first, so that a bad file is reported at once
        index = contamination_index()
        leaks = audit(rows, index)
        by_set = defaultdict(list)
        for leak in leaks:
            by_set[leak.held_out].append(leak)

        width = max(map(len, index.names)) + 2
        print(f"{'Held-out set':<{width}}{'Rows':>8}  First")
        for name in index.names:
            first = [f'{leak.where}: "{leak.shared[:80]}"' for leak in by_set[name][:1]]
            print(f"{name:<{width}}{len(by_set[name]):>8,}  {''.join(first)}".rstrip())
        print(f"{len({leak.where for leak in leaks}):,} of {len(rows):,} rows leak.")
        if report:
            write_leaks(report, leaks)
        if leaks:
            sys.exit(1)
