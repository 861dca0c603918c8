# Every source, task and key that a later release removed.
model: {name: tiny-llama, dtype: float32, device: cpu}
lora: {rank: 2}
data:
  validation_rows: 0
  stages:
    main:
      sources:
        timelines: {cap: 8, max_events: 2}
        everyday_chats: {cap: 4}
        time_elapse: {cap: 4, replies: [brief], long_share: 0}
sft: {max_steps: 2, keep: last}
eval:
  tasks: [timelines, time_elapse, everyday_chat]
  limit: 2
  limits: {time_elapse: 1, everyday_chat: 1}
  max_new_tokens: 4
  time_elapse: {levels: [2], max_new_tokens: 4}
