"""The steps of the training scripts in `train/`: rows become examples, examples packs, and packs a loss."""
