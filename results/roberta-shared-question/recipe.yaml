format_version: 1
output_dir: outputs/roberta
seed: 0
model:
  name: FacebookAI/roberta-base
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
    main:
      rows: null
      sources:
        mctaco:
          source: null
          cap: null
          weight: null
          rows_per_family: null
          balanced: false
        tram:
          source: null
          cap: 1300
          weight: null
          rows_per_family: null
          subtasks:
          - '*'
          short_answer_share: 0.0
          shots: true
          mirrored: true
        tempevalqa_bi:
          source: null
          cap: null
          weight: null
          rows_per_family: null
          relations:
          - before
          - after
          paired: true
          kinds:
          - order
          - chain
          balanced: false
        timelines:
          min_events: 2
          max_events: 4
          pairs: 3
          cues:
            connective: 7.0
            flashback: 6.0
            year: 3.0
            relative: 2.0
            date: 1.0
            bc: 1.0
          out_of_order: 0.5
          mixed_order: false
          swapped: true
          mentions:
            verbatim: 7.0
            nominal: 2.0
            paraphrase: 1.0
          date_questions: 0.15
          distractors: 0
          chains: false
          rationales: false
          source: null
          cap: 1000
          weight: null
          rows_per_family: null
          relations:
          - before
          - after
          paired: true
          kinds:
          - order
          - chain
          balanced: false
  format:
    chains: tagged
    choices: letter
    styles:
    - structured
  validation_rows: 256
  max_rows: null
sft:
  enabled: true
  pack_tokens: 512
  prefix_tree: true
  keep: best
  learning_rate: 0.0005
  num_train_epochs: 1.0
  max_steps: -1
  per_device_train_batch_size: 1
  gradient_accumulation_steps: 1
  max_length: 4096
  warmup_steps: 0.03
  logging_steps: 10.0
  save_steps: 200.0
  save_total_limit: 2
  activation_checkpointing: false
  consistency_weight: 0.0
dpo:
  enabled: false
  pack_tokens: 512
  prefix_tree: true
  keep: best
  learning_rate: 5.0e-05
  num_train_epochs: 1.0
  max_steps: -1
  per_device_train_batch_size: 1
  gradient_accumulation_steps: 1
  max_length: 4096
  warmup_steps: 0.03
  logging_steps: 10.0
  save_steps: 200.0
  save_total_limit: 2
  activation_checkpointing: false
  beta: 0.1
  loss_type:
  - sigmoid
  loss_weights: null
baseline:
  kind: roberta
  repeats:
    mctaco: 6
  frozen_layers: 2
  max_length: 512
  shared_question: true
  indexed: false
  deletion_rate: 0.15
  max_events: null
  learning_rate: 4.0e-05
  num_train_epochs: 1
  max_steps: -1
  per_device_train_batch_size: 8
  gradient_accumulation_steps: 1
  warmup_steps: 0.06
  logging_steps: 10.0
  save_steps: 200.0
  save_total_limit: 2
  weight_decay: 0.01
eval:
  tasks:
  - mctaco
  - tempevalqa_bi
  - tram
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
