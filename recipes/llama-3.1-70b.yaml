# LoRA with the weights sharded over eight GPUs. Not run on a GPU.
#   accelerate launch --config_file accelerate_configs/zero3.yaml train/sft.py recipe=llama-3.1-70b
extends: llama-3.1-8b

model:
  name: meta-llama/Llama-3.1-70B-Instruct

sft:
  learning_rate: 1e-4
  activation_checkpointing: true

dpo:
  learning_rate: 1e-5
  activation_checkpointing: true
