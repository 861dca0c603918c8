# Goes on from `time-aware`, and teaches it when to give news of a past date.
extends: time-aware
output_dir: outputs/time-aware-openings

model:
  name: outputs/time-aware/sft

data:
  stages:
    main:
      sources:
        deadline_chats: {objectives: [opening]}
        replies: {source: deadline_chats, cap: 80}
        stale_results: {}

sft:
  pack_tokens: 900
  false_alarm_weight: 2
  learning_rate: 1.5e-3
  lr_scheduler_type: warmup_stable_decay
  lr_scheduler_kwargs: {num_decay_steps: 140}
