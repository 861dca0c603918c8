# LoRA on GPUs of 80 GB. The model is tuned to answer with its thinking off. Not run on a GPU.
#   accelerate launch --config_file accelerate_configs/ddp.yaml train/sft.py recipe=qwen3-8b
extends: llama-3.1-8b

model:
  name: Qwen/Qwen3-8B
