"""Run every arm of a study, write its file in `results/ablations/`, and print its table."""

from argparse import ArgumentParser

from benchmarks.ablations.studies import STUDIES
from benchmarks.ablations.table import table
from chronotune.runtime.provenance import software
from chronotune.runtime.storage import write_json

ABLATIONS_VERSION = 1


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.ablations", description=__doc__)
    parser.add_argument("study", choices=STUDIES)
    study = STUDIES[parser.parse_args().study]
    runs = []
    for arm in study.arms:
        for seed in arm.seeds:
            study.run(arm, seed)
            runs.append(study.record(arm, seed))
    results = {"format_version": ABLATIONS_VERSION, "runs": runs}
    write_json(study.file, results | software())
    print(table(study, results))


if __name__ == "__main__":
    main()
