format_version: 1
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
  last_layers: 22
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
          cap: 640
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
          cap: 140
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
    short:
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
          cap: 900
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
        tram:
          source: null
          cap: 150
          weight: null
          rows_per_family: null
          objectives:
          - generation
          subtasks:
          - '*'
          short_answer_share: 0.0
          shots: true
          mirrored: true
        rocstories:
          source: null
          cap: 250
          weight: null
          rows_per_family: null
          objectives:
          - ranking
          chains: 1
        deadline_chats:
          source: null
          cap: 110
          weight: null
          rows_per_family: null
          objectives:
          - generation
          long_share: 0.0
          max_turns: 13
          advice: general
          lookalike_share: 0.15
          teacher: null
    news:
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
          cap: 200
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
        timeml:
          source: null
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
          balanced: false
          context: sentences
          pairs: 4
          screened: true
        tdg:
          source: null
          cap: 600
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
        tram:
          source: null
          cap: 150
          weight: null
          rows_per_family: null
          objectives:
          - generation
          subtasks:
          - '*'
          short_answer_share: 0.0
          shots: true
          mirrored: true
        rocstories:
          source: null
          cap: 150
          weight: null
          rows_per_family: null
          objectives:
          - ranking
          chains: 1
        deadline_chats:
          source: null
          cap: 90
          weight: null
          rows_per_family: null
          objectives:
          - generation
          long_share: 0.1
          max_turns: 9
          advice: general
          lookalike_share: 0.25
          teacher: null
    long:
      rows: null
      sources:
        timelines:
          min_events: 4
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
          distractors: 4
          chains: false
          rationales: false
          source: null
          cap: 160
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
        timeml:
          source: null
          cap: 280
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
          pairs: 12
          screened: true
        tdg:
          source: null
          cap: 320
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
          context: article
          pairs: 12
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
        mctaco:
          source: null
          cap: null
          weight: null
          rows_per_family: null
          objectives:
          - generation
          balanced: false
        tram:
          source: null
          cap: 200
          weight: null
          rows_per_family: null
          objectives:
          - generation
          subtasks:
          - '*'
          short_answer_share: 0.0
          shots: true
          mirrored: true
        rocstories:
          source: null
          cap: 250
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
        deadline_chats:
          source: null
          cap: 180
          weight: null
          rows_per_family: null
          objectives:
          - generation
          long_share: 0.1
          max_turns: 9
          advice: general
          lookalike_share: 0.3
          teacher: null
    preferences:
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
        tdg:
          source: null
          cap: 200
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
        deadline_chats:
          source: null
          cap: 90
          weight: null
          rows_per_family: null
          objectives:
          - generation
          long_share: 0.0
          max_turns: 13
          advice: general
          lookalike_share: 0.75
          teacher: null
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
      cap: 900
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
  learning_rate: 0.0006
  num_train_epochs: 1.0
  max_steps: -1
  per_device_train_batch_size: 1
  gradient_accumulation_steps: 1
  warmup_steps: 5.0
  logging_steps: 50.0
  save_steps: 100.0
  save_total_limit: 2
  enabled: true
  stages:
  - told_order
  - flashbacks
  - both_relations
  - short
  - news
  - long
  muon: true
  max_length: 4096
  activation_checkpointing: false
  pack_tokens: 448
  prefix_tree: true
  keep: last
  kl_weight: 3.0
  kl_final_weight: 24.0
  kl_rows: 0.7
  kl_tokens: 56
  kl_text_rows: 1.0
  kl_text_tokens: 48
  kl_text_prompts: []
  first_token_weight: 12.0
  consistency_weight: 0.0
  ranking_weight: 1.0
  lr_scheduler_type: warmup_stable_decay
  lr_scheduler_kwargs:
    num_decay_steps: 900
dpo:
  learning_rate: 0.0002
  num_train_epochs: 1.0
  max_steps: -1
  per_device_train_batch_size: 1
  gradient_accumulation_steps: 1
  warmup_steps: 5.0
  logging_steps: 10.0
  save_steps: 200.0
  save_total_limit: 2
  enabled: true
  stages:
  - preferences
  muon: true
  max_length: 4096
  activation_checkpointing: false
  pack_tokens: 512
  prefix_tree: true
  keep: last
  kl_weight: 24.0
  kl_final_weight: null
  kl_rows: 2.0
  kl_tokens: 16
  kl_text_rows: 5.0
  kl_text_tokens: 48
  kl_text_prompts:
  - 'Question: {request}

    Answer:'
  pairs: built
  beta: 2.0
  loss_type:
  - sigmoid_norm
  - sft
  loss_weights:
  - 1.0
  - 0.05
  rehearse:
    mctaco: 900
    deadline_chats: 180
  rehearsal_weight: 2.0
  weight_decay: 0.0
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
  tasks:
  - timelines
  - mctaco
  - caters_ranked
  - tempevalqa_bi
  - tempevalqa_bi_evidence
  - tram
  - timeset_evidence
  - timedial
  - time_elapse_v2
  checks: true
  files: {}
  name: null
  split: test
  limit: null
  limits:
    tram: 1152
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
  time_elapse_v2:
    levels:
    - 5
    max_new_tokens: 128
    instruction: null
    instruction_position: system_end
    judge: null
    scenarios: null
    free_replies: true
    questions: false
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
  drift:
    file: null
    untuned: null
    replies: 24
    max_tokens: 128
  perplexity_text: null
  tictoc:
    level: null
  scenarios: null
  time_elapse:
    levels:
    - 1
    - 2
    - 3
    - 4
    max_new_tokens: 96
    instruction: null
    instruction_position: system_end
    judge: null
    free_replies: true
  subtasks:
  - '*'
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
