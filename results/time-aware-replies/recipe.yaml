format_version: 1
defaults_version: 2
output_dir: outputs/time-aware-replies
seed: 0
model:
  name: outputs/time-aware-openings/sft
  revision: null
  dtype: auto
  device: auto
  device_map: null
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
  layers_to_transform: null
  last_layers: 14
data:
  stages:
    main:
      rows: null
      sources:
        deadline_chats:
          source: null
          cap: 360
          weight: null
          rows_per_family: null
          objectives:
          - generation
          - opening
          teacher: null
          max_turns: 13
  kl_prompts:
    general_prompts:
      source: null
      cap: 12
      weight: null
      rows_per_family: null
      objectives:
      - generation
  licences: any
  format:
    chains: tagged
    choices: letter
    styles:
    - structured
  validation_rows: 0
  max_rows: null
sft:
  leg_minutes: null
  learning_rate: 0.0004
  num_train_epochs: 1.0
  max_steps: -1
  per_device_train_batch_size: 1
  gradient_accumulation_steps: 1
  warmup_steps: 5.0
  logging_steps: 10.0
  save_steps: 25.0
  save_total_limit: 2
  enabled: true
  stages: null
  muon: true
  max_length: 4096
  activation_checkpointing: false
  step_tokens: null
  min_stage_steps: null
  pack_tokens: 500
  prefix_tree: true
  keep: last
  kl_weight: 1.0
  kl_final_weight: null
  kl_rows: 0.2
  kl_tokens: 32
  kl_text_rows: 0.0
  kl_text_tokens: 64
  kl_text_prompts: []
  first_token_weight: 1.0
  consistency_weight: 0.0
  ranking_weight: 1.0
  false_alarm_weight: 3.0
  lr_scheduler_type: linear
dpo:
  leg_minutes: null
  learning_rate: 5.0e-05
  num_train_epochs: 1.0
  max_steps: -1
  per_device_train_batch_size: 1
  gradient_accumulation_steps: 1
  warmup_steps: 0.03
  logging_steps: 10.0
  save_steps: 200.0
  save_total_limit: 2
  enabled: false
  stages: null
  muon: false
  max_length: 4096
  activation_checkpointing: false
  step_tokens: null
  min_stage_steps: null
  pack_tokens: 512
  prefix_tree: true
  keep: best
  kl_weight: 1.0
  kl_final_weight: null
  kl_rows: 1.0
  kl_tokens: 56
  kl_text_rows: 0.0
  kl_text_tokens: 64
  kl_text_prompts: []
  pairs: built
  mining:
    questions: 2000
    samples: 4
    temperature: 0.8
    max_new_tokens: 512
    endpoint: null
    served_model: null
  contradictions: 0.0
  beta: 0.1
  loss_type:
  - sigmoid
  loss_weights: null
  rehearse: {}
  rehearsal_weight: 0.3
grpo:
  leg_minutes: null
  learning_rate: 5.0e-05
  num_train_epochs: 1.0
  max_steps: -1
  per_device_train_batch_size: 8
  gradient_accumulation_steps: 1
  warmup_steps: 0.03
  logging_steps: 10.0
  save_steps: 200.0
  save_total_limit: 2
  enabled: false
  stages: null
  muon: false
  max_length: 4096
  activation_checkpointing: false
  num_generations: 8
  max_completion_length: 32
  thinking_tokens: 512
  beta: 0.0
  shuffle_dataset: false
baseline: null
eval:
  subtasks:
  - '*'
  time_elapse_v2:
    levels:
    - 2
    - 5
    max_new_tokens: 128
    instruction: null
    instruction_position: system_end
    judge: null
    free_replies: true
    questions: true
    scenarios: null
  time_elapse_messy:
    levels:
    - 5
    max_new_tokens: 128
    instruction: null
    instruction_position: system_end
    judge: null
    free_replies: true
    questions: false
  time_elapse_experiment:
    levels:
    - 1
    - 2
    - 3
    - 4
    max_new_tokens: 128
    instruction: null
    instruction_position: system_end
    judge: null
    free_replies: true
    questions: true
  tictoc:
    level: 5
  perplexity_text: null
  drift:
    file: null
    untuned: null
    replies: 24
    max_tokens: 128
  chat_logs:
    levels:
    - 2
    - 5
    max_new_tokens: 128
    instruction: null
    instruction_position: system_end
    judge: null
    file: null
    min_gap_hours: 1.0
  tasks:
  - time_elapse_messy
  - tictoc_yes_no
  checks: true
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
  answer_first: false
  system: null
  samples: 1
  temperature: 0.0
  max_new_tokens: null
  context_words: null
  joint: false
  endpoint: null
  pack_tokens: null
release:
  on_regression: refuse
  max_perplexity_rise: 5.0
  max_reply_shortening: 33.0
  license: null
wandb:
  mode: auto
  project: chronotune
  entity: null
  group: null
  timeout: 30.0
