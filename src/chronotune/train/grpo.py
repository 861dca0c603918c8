"""The entry point of `accelerate launch -m chronotune.train.grpo`. The method is in `methods/grpo.py`."""

from importlib import import_module

if __name__ == "__main__":
    import_module("chronotune.cli").launch("grpo")
