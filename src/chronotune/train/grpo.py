"""The entry point of `accelerate launch -m chronotune.train.grpo`. The method is in `methods/grpo.py`."""

from chronotune.shipped import run_script

if __name__ == "__main__":
    run_script("train/grpo.py")
