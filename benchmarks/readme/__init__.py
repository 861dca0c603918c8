"""The parts of the README and of docs/results.md that are made from `results/`: `make readme`."""
