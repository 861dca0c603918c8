"""The README's table and figure, made from `results/`: `make readme`."""
