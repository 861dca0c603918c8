"""Runs several commands in one launch, since starting the ranks takes longer than training a tiny model."""

import gc
import json
import sys

from chronotune.cli import main

if __name__ == "__main__":
    for command in json.loads(sys.argv[1]):
        main(command)
        gc.freeze()  # or each later collection walks through all of torch and transformers again
