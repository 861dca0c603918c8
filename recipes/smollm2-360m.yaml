# smollm2-1.7b's mixture on SmolLM2-360M, in under two hours of one CPU core with bfloat16.
extends: smollm2-1.7b

model:
  name: HuggingFaceTB/SmolLM2-360M-Instruct

lora:
  rank: 16
  alpha: 32
  last_layers: 21

sft:
  learning_rate: 8e-4
  first_token_weight: 8  # most answers are one word, and a few are long
  false_alarm_weight: 2
  kl_final_weight: 8  # the penalty stays light during the warm-up
