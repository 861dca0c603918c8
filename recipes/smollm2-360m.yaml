# smollm2-1.7b on SmolLM2-360M, as a pilot of its mixture. Not yet run whole.
extends: smollm2-1.7b

model:
  name: HuggingFaceTB/SmolLM2-360M-Instruct

lora:
  rank: 16
  alpha: 32
  last_layers: 21

sft:
  learning_rate: 8e-4
