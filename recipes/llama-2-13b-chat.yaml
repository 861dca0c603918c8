# LoRA on a model of the published comparison. Not run on a GPU.
#   accelerate launch --config_file accelerate_configs/zero2.yaml train/sft.py recipe=llama-2-13b-chat
extends: llama-2-7b-chat

model:
  name: meta-llama/Llama-2-13b-chat-hf

sft:
  activation_checkpointing: true

dpo:
  activation_checkpointing: true
