"""The entry point of `accelerate launch -m chronotune.train.dpo`. The method is in `methods/dpo/`."""

from chronotune.shipped import run_script

if __name__ == "__main__":
    run_script("train/dpo.py")
