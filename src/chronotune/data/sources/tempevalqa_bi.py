"""TempEvalQA-Bi (Llorens et al. 2015, Qiu et al. 2023): flipped pairs of questions on articles."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from chronotune.config.sources import OrderOptions
from chronotune.data.downloads import fetch
from chronotune.data.flipped_pairs import UNFLIPPED
from chronotune.data.source import source
from chronotune.data.sources.published_csv import read_csv
from chronotune.data.splits import family_id, split_by_share
from chronotune.errors import ChronotuneError
from chronotune.records import Family, OrderQuestion, Relation, Split

_FILE = "yfqiu-nlp/temporal-llms/dataset/tempeval-bi/bidirectional-{side}-qa-tempeval-{part}.csv"
_COLUMNS = ("filename", "relation", "question", "answer", "events")
_HINT = re.compile(r"\s*\((?:YES|NO)\)")
_RELATION_WORD = re.compile(r"\b(?:before|after)\b", re.IGNORECASE)


@source(
    "tempevalqa_bi",
    options=OrderOptions,
    credit="Llorens et al. 2015, Qiu et al. 2023",
    licence="MIT for the questions, none stated for the articles",
)
def tempevalqa_families(split: Split) -> list[Family]:
    """Flipped before/after pairs on whole articles.

    The test set as published. Half of the validation articles train, and unflipped pairs are left out.
    """
    parts = ("test-blogs", "test-news", "test-wikipedia") if split == "test" else ("validation",)
    files = {}
    for part in parts:
        original, negative = (fetch(_FILE.format(side=side, part=part)) for side in ("original", "negative"))
        files[part] = original, negative
    if split == "test":
        return read_pairs(files, "test")
    families = []
    for family in split_by_share(read_pairs(files, "dev"), split, validation_share=0.5):
        if flipped := [record for record in family.records if getattr(record, "category", "") != UNFLIPPED]:
            families.append(replace(family, records=tuple(flipped)))
    return families


def read_pairs(files: dict[str, tuple[Path, Path]], name: str) -> list[Family]:
    """Return a family for each article. Ids number all the originals, then all the negatives."""
    pairs = []
    for part, paths in files.items():
        originals, negatives = (read_csv(path.read_bytes(), str(path), _COLUMNS) for path in paths)
        if [row["filename"] for row in originals] != [row["filename"] for row in negatives]:
            raise ChronotuneError(f"{paths[0]} and {paths[1]} do not hold the same articles, row by row")
        pairs += [(part.removeprefix("test-"), rows) for rows in zip(originals, negatives, strict=True)]

    by_article = defaultdict(list)
    for number, (genre, rows) in enumerate(pairs):
        questions = [_HINT.sub("", row["question"]) for row in rows]
        relations = _relations(questions, rows[0]["relation"])
        for side, row in enumerate(rows):
            by_article[row["filename"]].append(
                OrderQuestion(
                    id=f"tempevalqa_bi/{name}/{side * len(pairs) + number:03d}",
                    context=row["events"],
                    question=questions[side],
                    answer=row["answer"].lower() == "yes",
                    relation=relations[side],
                    # Not the annotation's event ids: a question's wording does not always follow them.
                    first=f"q{number}a",
                    second=f"q{number}b",
                    category=UNFLIPPED if questions[0] == questions[1] else genre,
                )
            )
    families = []
    for article, records in by_article.items():
        contexts = tuple(dict.fromkeys(record.context for record in records))
        families.append(
            Family(family_id("tempevalqa_bi", name, article), "tempevalqa_bi", tuple(records), contexts)
        )
    return families


def _relations(questions: Sequence[str], annotation: str) -> tuple[Relation, Relation]:
    """Return the relations of a flipped pair, by the original's wording or else by its annotation."""
    word = _RELATION_WORD.search(questions[0]) or _RELATION_WORD.search(annotation)
    return ("after", "before") if word and word[0].lower() == "after" else ("before", "after")
