format_version: 1
output_dir: outputs/time-elapse
seed: 0
model:
  name: HuggingFaceTB/SmolLM2-135M-Instruct
  revision: null
  dtype: auto
  device: auto
  attention: sdpa
  quantization: null
  chat_template: true
lora:
  enabled: true
  rank: 16
  alpha: 32
  dropout: 0.0
  target_modules:
  - all-linear
data:
  stages:
    drills:
      rows: null
      sources:
        time_elapse:
          levels:
          - 2
          replies:
          - drill
          twins: 2
          corrections: 0.0
          long_share: 0.0
          max_turns: 13
          source: null
          cap: 4800
          weight: null
          rows_per_family: null
        replies:
          levels:
          - 2
          - 2
          - 2
          - 2
          - 2
          - 2
          - 2
          - 1
          - 3
          - 4
          replies:
          - brief
          twins: 1
          corrections: 0.1
          long_share: 0.0
          max_turns: 13
          source: time_elapse
          cap: 240
          weight: null
          rows_per_family: null
    verdicts:
      rows: null
      sources:
        time_elapse:
          levels:
          - 2
          - 2
          - 2
          - 2
          - 2
          - 2
          - 2
          - 1
          - 3
          - 4
          replies:
          - verdict
          twins: 2
          corrections: 0.0
          long_share: 0.15
          max_turns: 13
          source: null
          cap: 1600
          weight: null
          rows_per_family: null
        replies:
          levels:
          - 2
          - 2
          - 2
          - 2
          - 2
          - 2
          - 2
          - 1
          - 3
          - 4
          replies:
          - brief
          twins: 1
          corrections: 0.1
          long_share: 0.15
          max_turns: 13
          source: time_elapse
          cap: 200
          weight: null
          rows_per_family: null
    replies:
      rows: null
      sources:
        time_elapse:
          levels:
          - 2
          - 2
          - 2
          - 2
          - 2
          - 2
          - 2
          - 1
          - 3
          - 4
          replies:
          - brief
          twins: 1
          corrections: 0.15
          long_share: 0.15
          max_turns: 13
          source: null
          cap: 640
          weight: null
          rows_per_family: null
    preferences:
      rows: null
      sources:
        time_elapse:
          levels:
          - 2
          - 2
          - 2
          - 2
          - 2
          - 2
          - 2
          - 1
          - 3
          - 4
          replies:
          - direct
          twins: 1
          corrections: 0.0
          long_share: 0.2
          max_turns: 21
          source: null
          cap: 720
          weight: null
          rows_per_family: null
        replies:
          levels:
          - 2
          - 2
          - 2
          - 2
          - 2
          - 2
          - 2
          - 1
          - 3
          - 4
          replies:
          - brief
          twins: 1
          corrections: 0.25
          long_share: 0.3
          max_turns: 21
          source: time_elapse
          cap: 260
          weight: null
          rows_per_family: null
  format:
    chains: tagged
    choices: letter
    styles:
    - structured
  validation_rows: 0
  max_rows: null
sft:
  enabled: true
  stages:
  - drills
  - verdicts
  - replies
  pack_tokens: 256
  prefix_tree: true
  keep: last
  muon: true
  learning_rate: 0.0006
  num_train_epochs: 1.0
  max_steps: -1
  per_device_train_batch_size: 1
  gradient_accumulation_steps: 1
  max_length: 4096
  warmup_steps: 5.0
  logging_steps: 10.0
  save_steps: 50.0
  save_total_limit: 2
  activation_checkpointing: false
  consistency_weight: 0.0
  lr_scheduler_type: warmup_stable_decay
  lr_scheduler_kwargs:
    num_decay_steps: 250
dpo:
  enabled: true
  stages:
  - preferences
  pack_tokens: 256
  prefix_tree: true
  keep: last
  muon: true
  learning_rate: 0.0003
  num_train_epochs: 1.0
  max_steps: -1
  per_device_train_batch_size: 1
  gradient_accumulation_steps: 1
  max_length: 4096
  warmup_steps: 5.0
  logging_steps: 10.0
  save_steps: 50.0
  save_total_limit: 2
  activation_checkpointing: false
  pairs: built
  beta: 2.0
  loss_type:
  - sigmoid_norm
  - sft
  loss_weights:
  - 1.0
  - 0.05
baseline: null
eval:
  tasks:
  - time_elapse
  files: {}
  name: null
  split: test
  limit: null
  limits: {}
  method: auto
  styles:
  - structured
  shots: 0
  reasoning: false
  system: null
  samples: 1
  temperature: 0.0
  max_new_tokens: null
  context_words: null
  joint: false
  subtasks:
  - '*'
  perplexity_text: null
  scenarios: null
  time_elapse:
    levels:
    - 1
    - 2
    - 3
    - 4
    free_replies: true
    max_new_tokens: 96
    instruction: null
    instruction_position: system_end
    judge: null
  endpoint: null
  pack_tokens: null
wandb:
  mode: auto
  project: chronotune
  entity: null
  group: null
  timeout: 30.0
