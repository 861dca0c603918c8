format_version: 1
defaults_version: 2
output_dir: outputs/smollm2-360m
seed: 0
model:
  name: HuggingFaceTB/SmolLM2-360M-Instruct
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
  last_layers: 21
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
          cap: 260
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
          cap: 500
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
          cap: 780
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
    main:
      rows: null
      sources:
        tram:
          source: null
          cap: 2000
          weight: null
          rows_per_family: null
          objectives:
          - generation
          worked_share: 0.9
          subtasks:
          - '*'
          short_answer_share: 0.9
          shots: true
          mirrored: true
        date_problems:
          source: null
          cap: 1400
          weight: null
          rows_per_family: null
          objectives:
          - generation
          worked_share: 0.9
        rocstories:
          source: null
          cap: 400
          weight: null
          rows_per_family: null
          objectives:
          - ranking
          chains: 1
        caters_brat:
          source: null
          cap: null
          weight: null
          rows_per_family: null
          objectives:
          - ranking
          chains: 4
        proscript:
          source: null
          cap: 100
          weight: null
          rows_per_family: null
          objectives:
          - ranking
          chains: 4
          relations:
          - before
          - after
          paired: true
          kinds:
          - order
          - chain
          balanced: true
          pairs: 3
        tracie:
          source: null
          cap: 100
          weight: null
          rows_per_family: null
          objectives:
          - ranking
          chains: 4
          relations:
          - before
          - after
          paired: true
          kinds:
          - order
          - chain
          balanced: true
        timeml:
          source: null
          cap: 560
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
          context: article
          pairs: 10
          screened: true
        matres:
          source: null
          cap: 100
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
          context: article
          pairs: 10
          screened: true
        tdg:
          source: null
          cap: 560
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
          context: article
          pairs: 10
          screened: true
        timeml_sentences:
          source: timeml
          cap: 400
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
          context: sentences
          pairs: 4
          screened: true
        tdg_sentences:
          source: tdg
          cap: 500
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
          balanced: true
          context: sentences
          pairs: 4
          screened: true
        tempevalqa_bi:
          source: null
          cap: null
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
        timeqa:
          source: null
          cap: 1000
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
          context_words: 250
          years: 2
        mctaco:
          source: null
          cap: null
          weight: null
          rows_per_family: null
          objectives:
          - generation
          balanced: false
        durationqa:
          source: null
          cap: 300
          weight: null
          rows_per_family: null
          objectives:
          - generation
          balanced: true
        timelines:
          min_events: 2
          max_events: 8
          pairs: 4
          cues:
            connective: 7.0
            flashback: 6.0
            year: 3.0
            relative: 2.0
            date: 1.0
            bc: 1.0
          out_of_order: 0.5
          mixed_order: true
          swapped: true
          mentions:
            verbatim: 7.0
            nominal: 2.0
            paraphrase: 1.0
          date_questions: 0.15
          distractors: 2
          chains: false
          rationales: false
          source: null
          cap: 800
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
        stale_results:
          source: null
          cap: null
          weight: null
          rows_per_family: null
          objectives:
          - generation
          stamped_share: 0.5
        deadline_chats:
          source: null
          cap: null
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
      cap: 120
      weight: null
      rows_per_family: null
      objectives:
      - generation
    dolly:
      source: null
      cap: 400
      weight: null
      rows_per_family: null
      objectives:
      - generation
  licences: any
  format:
    chains: tagged
    choices: text
    styles:
    - structured
  validation_rows: 0
  max_rows: null
sft:
  learning_rate: 0.0008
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
  leg_minutes: null
  step_tokens: 1400
  min_stage_steps: 30
  pack_tokens: 700
  prefix_tree: true
  keep: last
  kl_weight: 1.0
  kl_final_weight: 8.0
  kl_rows: 0.7
  kl_tokens: 56
  kl_text_rows: 0.0
  kl_text_tokens: 64
  kl_text_prompts: []
  first_token_weight: 8.0
  consistency_weight: 0.0
  ranking_weight: 1.0
  false_alarm_weight: 2.0
  lr_scheduler_type: linear
dpo:
  learning_rate: 2.0e-05
  num_train_epochs: 1.0
  max_steps: -1
  per_device_train_batch_size: 1
  gradient_accumulation_steps: 1
  warmup_steps: 0.03
  logging_steps: 10.0
  save_steps: 0.1
  save_total_limit: 2
  enabled: false
  stages: null
  muon: false
  max_length: 4096
  activation_checkpointing: false
  leg_minutes: null
  step_tokens: 24000
  min_stage_steps: null
  pack_tokens: 4096
  prefix_tree: true
  keep: best
  kl_weight: 1.0
  kl_final_weight: null
  kl_rows: 16.0
  kl_tokens: 56
  kl_text_rows: 0.0
  kl_text_tokens: 64
  kl_text_prompts: []
  pairs: both
  mining:
    questions: 8000
    samples: 4
    temperature: 0.8
    max_new_tokens: 512
    endpoint: null
    served_model: null
  contradictions: 0.25
  beta: 0.1
  loss_type:
  - sigmoid
  loss_weights: null
  rehearse: {}
  rehearsal_weight: 0.3
  lr_scheduler_type: cosine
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
    - 2
    - 5
    max_new_tokens: 128
    instruction: null
    instruction_position: system_end
    judge: null
    free_replies: true
    questions: true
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
  - timelines
  - mctaco
  - caters
  - caters_ranked
  - tempevalqa_bi
  - tempevalqa_bi_evidence
  - tram
  - tram_answer_first
  - date_problems
  - timeset_evidence
  - timedial
  - time_elapse_v2
  - time_elapse_messy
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
