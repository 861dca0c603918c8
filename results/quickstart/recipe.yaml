format_version: 1
output_dir: outputs/quickstart
seed: 0
model:
  name: HuggingFaceTB/SmolLM2-135M-Instruct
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
  last_layers: 18
data:
  stages:
    told_order:
      rows: null
      sources:
        timelines:
          min_events: 2
          max_events: 2
          pairs: 3
          cues:
            flashback: 1.0
          out_of_order: 0.0
          mixed_order: false
          swapped: true
          mentions:
            verbatim: 1.0
          date_questions: 0.15
          distractors: 0
          chains: false
          rationales: false
          source: null
          cap: 220
          weight: null
          rows_per_family: null
          objectives:
          - generation
          relations:
          - before
          paired: true
          kinds:
          - order
          - chain
          balanced: false
    flashbacks:
      rows: null
      sources:
        timelines:
          min_events: 2
          max_events: 2
          pairs: 3
          cues:
            flashback: 1.0
            relative: 1.0
          out_of_order: 0.3
          mixed_order: false
          swapped: true
          mentions:
            verbatim: 1.0
          date_questions: 0.15
          distractors: 0
          chains: false
          rationales: false
          source: null
          cap: 400
          weight: null
          rows_per_family: null
          objectives:
          - generation
          relations:
          - before
          paired: true
          kinds:
          - order
          - chain
          balanced: false
    both_relations:
      rows: null
      sources:
        timelines:
          min_events: 2
          max_events: 2
          pairs: 3
          cues:
            flashback: 1.0
            relative: 1.0
          out_of_order: 0.5
          mixed_order: false
          swapped: true
          mentions:
            verbatim: 1.0
          date_questions: 0.15
          distractors: 0
          chains: false
          rationales: false
          source: null
          cap: 480
          weight: null
          rows_per_family: null
          objectives:
          - generation
          relations:
          - before
          - after
          paired: true
          kinds:
          - order
          - chain
          balanced: false
        before_only:
          min_events: 2
          max_events: 2
          pairs: 3
          cues:
            flashback: 1.0
            connective: 1.0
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
          source: timelines
          cap: 120
          weight: null
          rows_per_family: null
          objectives:
          - generation
          relations:
          - before
          paired: true
          kinds:
          - order
          - chain
          balanced: false
    main:
      rows: null
      sources:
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
          cap: 2000
          weight: null
          rows_per_family: null
          objectives:
          - generation
          relations:
          - before
          - after
          paired: true
          kinds:
          - order
          - chain
          balanced: false
  kl_prompts:
    general_prompts:
      source: null
      cap: null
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
  validation_rows: 160
  max_rows: null
sft:
  learning_rate: 0.0006
  num_train_epochs: 1.0
  max_steps: -1
  per_device_train_batch_size: 1
  gradient_accumulation_steps: 1
  warmup_steps: 5.0
  logging_steps: 15.0
  save_steps: 1000.0
  save_total_limit: 2
  enabled: true
  stages: null
  muon: true
  max_length: 4096
  activation_checkpointing: false
  step_tokens: null
  pack_tokens: 256
  prefix_tree: true
  keep: best
  kl_weight: 1.0
  kl_final_weight: 3.0
  kl_rows: 0.3
  kl_tokens: 24
  kl_text_rows: 0.0
  kl_text_tokens: 64
  kl_text_prompts: []
  first_token_weight: 1.0
  consistency_weight: 0.0
  ranking_weight: 1.0
  lr_scheduler_type: warmup_stable_decay
  lr_scheduler_kwargs:
    num_decay_steps: 150
dpo:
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
  beta: 0.1
  loss_type:
  - sigmoid
  loss_weights: null
  rehearse: {}
  rehearsal_weight: 0.3
grpo:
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
    level: null
  perplexity_text: null
  drift:
    file: null
    untuned: null
    replies: 24
    max_tokens: 32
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
  - timelines
  checks: true
  files: {}
  name: null
  split: validation
  limit: null
  limits:
    timelines: 40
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
  endpoint: null
  pack_tokens: null
release:
  on_regression: warn
  max_perplexity_rise: 5.0
  max_reply_shortening: 33.0
  license: null
wandb:
  mode: auto
  project: chronotune
  entity: null
  group: null
  timeout: 30.0
