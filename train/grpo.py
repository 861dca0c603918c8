"""Reinforcement learning: `accelerate launch train/grpo.py recipe=NAME [dotted.key=value ...]`."""

from chronotune.cli import launch

if __name__ == "__main__":
    launch("grpo")
