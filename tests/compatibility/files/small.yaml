# SFT goes round its data a second time. Dropout is off, since its masks differ between builds of torch.
model: {name: tiny-llama, dtype: float32, device: cpu}
lora: {rank: 4, dropout: 0}
data:
  validation_rows: 8
  stages:
    warmup:
      sources:
        timelines: {cap: 8, relations: [before], max_events: 2}
    main:
      sources:
        timelines: {cap: 24}
sft: {max_steps: 10, save_steps: 4, learning_rate: 0.02, adam_epsilon: 0.01, warmup_steps: 2, logging_steps: 1, keep: last}
dpo: {enabled: true, max_steps: 4, save_steps: 4, learning_rate: 0.02, adam_epsilon: 0.01, warmup_steps: 0, logging_steps: 1, keep: last}
eval:
  tasks: [timelines, time_elapse]
  files: {pairs: pairs.csv, events: events.tsv, choices: choices.json}
  limit: 2
  max_new_tokens: 4
  time_elapse: {levels: [2], max_new_tokens: 4}
