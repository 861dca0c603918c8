"""McTACO (Zhou et al. 2019): candidate answers to questions of temporal common sense."""

from collections import defaultdict
from pathlib import Path

from chronotune.config.sources import CandidateOptions
from chronotune.data.downloads import fetch
from chronotune.data.source import UNSTATED, source
from chronotune.data.splits import family_id, split_by_share
from chronotune.errors import ChronotuneError
from chronotune.records import CandidateAnswer, Family, Split

_VALIDATION_SHARE = 0.15


@source("mctaco", options=CandidateOptions, credit="Zhou et al. 2019", licence=UNSTATED)
def mctaco_families(split: Split) -> list[Family]:
    """Plausible and implausible answers to questions of temporal common sense.

    McTACO has no training file, so its dev file is divided, by sentence.
    """
    if split == "test":
        return read_mctaco(fetch("CogComp/MCTACO/dataset/test_9442.tsv"), "test")
    dev = read_mctaco(fetch("CogComp/MCTACO/dataset/dev_3783.tsv"), "dev")
    return split_by_share(dev, split, _VALIDATION_SHARE)


def read_mctaco(path: Path, part: str) -> list[Family]:
    """Return a family for each sentence. The file has no header, and its quotation marks are text."""
    by_sentence = defaultdict(list)
    for index, line in enumerate(path.read_text(encoding="utf-8").rstrip("\n").split("\n")):
        cells = [cell.strip() for cell in line.split("\t")]
        if len(cells) != 5 or cells[3] not in ("yes", "no"):
            raise ChronotuneError(
                f"{path}, line {index + 1}: expected sentence, question, candidate, yes or no, and category"
            )
        sentence, question, candidate, label, category = cells
        by_sentence[sentence].append(
            CandidateAnswer(
                f"mctaco/{part}/{index:05d}", sentence, question, candidate, label == "yes", category
            )
        )
    return [
        Family(family_id("mctaco", part, sentence), "mctaco", tuple(records), (sentence,))
        for sentence, records in by_sentence.items()
    ]
