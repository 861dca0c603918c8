# SmolLM2-1.7B on past dates and old tool results, in about 100 minutes of one CPU core with bfloat16.
model:
  name: HuggingFaceTB/SmolLM2-1.7B-Instruct

lora:
  last_layers: 14  # the backward pass stops at the lowest

data:
  validation_rows: 0
  kl_prompts:
    general_prompts: {cap: 48}
  stages:
    # When to give news is slow to learn, and costs fewer tokens without the replies.
    openings:
      sources:
        deadline_chats: {objectives: [opening]}
        stale_results: {cap: 200}
    main:
      sources:
        deadline_chats: {cap: 1100, objectives: [generation, opening]}
        stale_results: {cap: 90}

sft:
  muon: true
  keep: last
  pack_tokens: 750
  false_alarm_weight: 4
  kl_final_weight: 8
  kl_rows: 0.4
  kl_tokens: 32
  learning_rate: 8e-4
  lr_scheduler_type: warmup_stable_decay
  lr_scheduler_kwargs: {num_decay_steps: 260}
  warmup_steps: 5
  save_steps: 25

eval:
  tasks: [time_elapse_messy, tictoc_yes_no]
  time_elapse_messy: {levels: [5], questions: false}
  tictoc: {level: 5}
