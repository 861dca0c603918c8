# LoRA on one GPU. The model is tuned to answer with its thinking off. Not run on a GPU.
#   accelerate launch --config_file accelerate_configs/single_gpu.yaml train/sft.py recipe=smollm3-3b
extends: llama-3.1-8b

model:
  name: HuggingFaceTB/SmolLM3-3B
