# Every weight, sharded over eight GPUs. Not run on a GPU.
#   accelerate launch --config_file accelerate_configs/zero3.yaml train/sft.py recipe=llama-3.1-8b-full
extends: llama-3.1-8b

lora:
  enabled: false

sft:
  learning_rate: 1e-5
  activation_checkpointing: true

dpo:
  learning_rate: 5e-7
  activation_checkpointing: true
