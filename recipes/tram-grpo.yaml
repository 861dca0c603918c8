# Reinforcement learning from the untuned model, on TRAM and flipped pairs. A demonstration for one CPU core.
#   accelerate launch train/grpo.py recipe=tram-grpo
model:
  name: HuggingFaceTB/SmolLM2-135M-Instruct

lora:
  last_layers: 22  # the backward pass stops at the lowest

data:
  validation_rows: 0
  stages:
    main:
      sources:
        tram: {cap: 110, subtasks: [duration, frequency, typical_time, arithmetic]}
        timelines: {cap: 100, max_events: 2}

sft:
  enabled: false

grpo:
  enabled: true
  max_completion_length: 8
  gradient_accumulation_steps: 2
  learning_rate: 5e-4
  lr_scheduler_type: constant
  save_steps: 20

eval:
  tasks: [tram, timelines]
  method: generation
  max_new_tokens: 8
  limits: {tram: 360, timelines: 20}
