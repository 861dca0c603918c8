"""The entry point of `accelerate launch -m chronotune.train.sft`. The method is in `methods/sft/`."""

from chronotune.shipped import run_script

if __name__ == "__main__":
    run_script("train/sft.py")
