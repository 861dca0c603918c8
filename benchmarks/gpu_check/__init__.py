"""`make gpu-check`: whether this machine trains correctly and fast, before hours are spent on it."""
