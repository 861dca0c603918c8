# LoRA on one GPU. Not run on a GPU.
#   accelerate launch --config_file accelerate_configs/single_gpu.yaml train/sft.py recipe=llama-3.2-1b
extends: llama-3.1-8b

model:
  name: meta-llama/Llama-3.2-1B-Instruct

sft:
  learning_rate: 3e-4
