# Step 2 of 3, after time-aware: when to give news of a past date. Its high learning rate harms the replies.
extends: time-aware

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
