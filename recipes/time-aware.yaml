# Step 1 of 3 to a time-aware SmolLM2-1.7B: whole replies. Alone, it raises too many false alarms.
model:
  name: HuggingFaceTB/SmolLM2-1.7B-Instruct

lora:
  last_layers: 14  # the backward pass stops at the lowest

data:
  validation_rows: 0
  kl_prompts:
    general_prompts: {cap: 32}
  stages:
    main:
      sources:
        deadline_chats: {}
        stale_results: {}

sft:
  muon: true
  keep: last
  pack_tokens: 1024
  first_token_weight: 12  # a reply's first word decides whether it gives any news
  kl_rows: 0.2
  kl_tokens: 32
  learning_rate: 6e-4
  lr_scheduler_type: linear
  warmup_steps: 5
  save_steps: 25

eval:
  tasks: [time_elapse_messy, tictoc_yes_no]
  time_elapse_messy: {levels: [5], questions: false}
  tictoc: {level: 5}
