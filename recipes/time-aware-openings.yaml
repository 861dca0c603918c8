# Goes on from `time-aware`, and teaches it when to give news of a past date.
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
  pack_tokens: 1500
  false_alarm_weight: 2
  num_train_epochs: 1.25
  learning_rate: 5e-4
