import csv

import pytest

from chronotune.data.flipped_pairs import UNFLIPPED
from chronotune.data.sources.caters import read_chains
from chronotune.data.sources.mctaco import read_mctaco
from chronotune.data.sources.tempevalqa_bi import read_pairs
from chronotune.data.splits import split_by_share
from chronotune.errors import ChronotuneError
from chronotune.records import Family


def test_mctaco_groups_by_sentence_and_keeps_the_line_order_in_its_ids(tmp_path):
    path = tmp_path / "made.tsv"
    path.write_text(
        '"Ida rowed home.\tHow long did it take?\tan hour\tyes\tEvent Duration\n'
        "Bo slept.\tWhen?\tNone\tno\tTypical Time\n"
        '"Ida rowed home.\tHow long did it take?\ta decade\tno\tEvent Duration\n'
    )
    rowed, slept = read_mctaco(path, "dev")
    assert rowed.passages == ('"Ida rowed home.',)
    in_order = sorted([*rowed.records, *slept.records], key=lambda record: record.id)
    assert [(r.candidate, r.plausible) for r in in_order] == [
        ("an hour", True),
        ("None", False),
        ("a decade", False),
    ]


def test_mctaco_names_a_broken_line(tmp_path):
    (tmp_path / "made.tsv").write_text("A.\tB?\tc\tyes\tFrequency\nA.\tB?\tc\tmaybe\tFrequency\n")
    with pytest.raises(ChronotuneError, match="line 2"):
        read_mctaco(tmp_path / "made.tsv", "dev")


def test_chains_are_cut_to_the_events_shown(tmp_path):
    target = "<EVENT> dug <ARGS> Al dug, hard <EVENT> sowed <ARGS> Al sowed <EVENT> ate <ARGS> Al ate"
    shown = [
        "<EVENT> Al ate <EVENT> Al dug, hard <EVENT> Al sowed",
        "<EVENT> Al ate <EVENT> Al sowed",
        "<EVENT> Al ate",
    ]
    (tmp_path / "made.csv").write_text("source\ttarget\n" + "".join(f"{text}\t{target}\n" for text in shown))
    (family,) = read_chains(tmp_path / "made.csv", "made")
    assert [([event.verb for event in chain.events], chain.shown) for chain in family.records] == [
        (["dug", "sowed", "ate"], (2, 0, 1)),
        (["sowed", "ate"], (1, 0)),
    ]


def test_pairs_lose_their_hints_and_unflipped_ones_are_marked(tmp_path):
    sides = {
        "original": [("Did it rain before the fair? (YES)", "yes"), ("Will it snow?", "yes")],
        "negative": [("Did it rain after the fair? (YES)", "no"), ("Will it snow?", "no")],
    }
    for side, rows in sides.items():
        with (tmp_path / side).open("w", newline="") as file:
            csv.writer(file).writerows(
                [("filename", "relation", "question", "answer", "events")]
                + [("a.tml", "IS ei1 AFTER ei2", *row, "Rain, then\nthe fair.") for row in rows]
            )
    (family,) = read_pairs({"test-news": (tmp_path / "original", tmp_path / "negative")}, "test")
    first, twin, *unflipped = family.records
    assert (first.question, first.relation, first.answer) == ("Did it rain before the fair?", "before", True)
    assert (twin.question, twin.relation, twin.answer) == ("Did it rain after the fair?", "after", False)
    assert first.claim == twin.claim[::-1]
    assert [record.category for record in family.records] == ["news", "news", UNFLIPPED, UNFLIPPED]
    assert sorted(family.records, key=lambda record: record.id) == [first, unflipped[0], twin, unflipped[1]]


def test_a_split_does_not_depend_on_order():
    families = [Family(f"f{number}", "made", ()) for number in range(20)]
    held_out = split_by_share(families, "validation", 0.15)
    assert len(held_out) == 3
    assert split_by_share(families[::-1], "validation", 0.15) == held_out
    assert sorted(f.id for f in held_out + split_by_share(families, "train", 0.15)) == sorted(
        f.id for f in families
    )
