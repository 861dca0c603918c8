"""How often the note of level 5 is right about what has passed: `python -m benchmarks.notes`."""
