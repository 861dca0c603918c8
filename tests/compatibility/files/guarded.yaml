# KL prompts, KL rows in a stage, ranking rows and the general checks, which 0878b89 did not have.
model: {name: tiny-ascii, dtype: float32, device: cpu}
lora: {rank: 2, dropout: 0}
data:
  validation_rows: 0
  kl_prompts:
    general_prompts: {cap: 4}
  stages:
    main:
      sources:
        timelines: {cap: 12, max_events: 2}
        chains: {source: timelines, cap: 24, min_events: 3, max_events: 3, chains: true, objectives: [ranking]}
        deadline_chats: {cap: 6, long_share: 0, max_turns: 5}
sft: {max_steps: 6, save_steps: 6, kl_tokens: 4, learning_rate: 0.02, adam_epsilon: 0.01, warmup_steps: 2, logging_steps: 1, keep: last}
dpo: {enabled: true, max_steps: 4, save_steps: 4, kl_tokens: 4, learning_rate: 0.02, adam_epsilon: 0.01, warmup_steps: 0, logging_steps: 1, keep: last}
eval:
  tasks: [timelines, time_elapse_v2, drift_bundled]
  limit: 2
  max_new_tokens: 4
  time_elapse_v2: {levels: [5], max_new_tokens: 4}
  drift: {replies: 2, max_tokens: 4}
