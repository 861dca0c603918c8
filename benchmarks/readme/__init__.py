"""The README's examples, table and figure, made from `results/`: `make readme`."""
