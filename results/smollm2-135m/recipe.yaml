format_version: 1
output_dir: outputs/smollm2-135m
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
          cap: 320
          weight: null
          rows_per_family: null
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
          cap: 600
          weight: null
          rows_per_family: null
          relations:
          - before
          paired: true
          kinds:
          - order
          - chain
          balanced: false
        drills:
          levels:
          - 2
          replies:
          - drill
          twins: 3
          corrections: 0.0
          long_share: 0.0
          max_turns: 13
          source: time_elapse
          cap: 300
          weight: null
          rows_per_family: null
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
          cap: 800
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
          cap: 160
          weight: null
          rows_per_family: null
          relations:
          - before
          paired: true
          kinds:
          - order
          - chain
          balanced: false
        drills:
          levels:
          - 2
          replies:
          - drill
          twins: 3
          corrections: 0.0
          long_share: 0.0
          max_turns: 13
          source: time_elapse
          cap: 600
          weight: null
          rows_per_family: null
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
          cap: 1400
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
        mctaco:
          source: null
          cap: null
          weight: null
          rows_per_family: null
          balanced: false
        tram:
          source: null
          cap: 700
          weight: null
          rows_per_family: null
          subtasks:
          - '*'
          short_answer_share: 0.0
          shots: true
          mirrored: true
        everyday_stories:
          chains: 2
          source: null
          cap: 380
          weight: null
          rows_per_family: null
        story_chains:
          chains: 4
          source: tracie
          cap: 200
          weight: null
          rows_per_family: null
          relations:
          - before
          - after
          paired: true
          kinds:
          - chain
          balanced: true
        drills:
          levels:
          - 2
          replies:
          - drill
          twins: 3
          corrections: 0.0
          long_share: 0.0
          max_turns: 13
          source: time_elapse
          cap: 3000
          weight: null
          rows_per_family: null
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
          corrections: 0.1
          long_share: 0.0
          max_turns: 13
          source: null
          cap: 100
          weight: null
          rows_per_family: null
        everyday_chats:
          source: null
          cap: 120
          weight: null
          rows_per_family: null
        news_prose:
          source: null
          cap: 40
          weight: null
          rows_per_family: null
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
          cap: 700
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
        timeml:
          context: sentences
          pairs: 4
          source: null
          cap: 800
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
        mctaco:
          source: null
          cap: null
          weight: null
          rows_per_family: null
          balanced: false
        tram:
          source: null
          cap: 700
          weight: null
          rows_per_family: null
          subtasks:
          - '*'
          short_answer_share: 0.0
          shots: true
          mirrored: true
        everyday_stories:
          chains: 2
          source: null
          cap: 380
          weight: null
          rows_per_family: null
        story_chains:
          chains: 4
          source: tracie
          cap: 200
          weight: null
          rows_per_family: null
          relations:
          - before
          - after
          paired: true
          kinds:
          - chain
          balanced: true
        verdicts:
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
          long_share: 0.1
          max_turns: 13
          source: time_elapse
          cap: 1300
          weight: null
          rows_per_family: null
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
          corrections: 0.1
          long_share: 0.15
          max_turns: 13
          source: null
          cap: 160
          weight: null
          rows_per_family: null
        everyday_chats:
          source: null
          cap: 120
          weight: null
          rows_per_family: null
        news_prose:
          source: null
          cap: 60
          weight: null
          rows_per_family: null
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
          cap: 600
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
        timeml:
          context: article
          pairs: 6
          source: null
          cap: 480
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
        mctaco:
          source: null
          cap: null
          weight: null
          rows_per_family: null
          balanced: false
        tram:
          source: null
          cap: 700
          weight: null
          rows_per_family: null
          subtasks:
          - '*'
          short_answer_share: 0.0
          shots: true
          mirrored: true
        everyday_stories:
          chains: 2
          source: null
          cap: 380
          weight: null
          rows_per_family: null
        story_chains:
          chains: 4
          source: tracie
          cap: 200
          weight: null
          rows_per_family: null
          relations:
          - before
          - after
          paired: true
          kinds:
          - chain
          balanced: true
        caters_brat:
          chains: 4
          source: null
          cap: null
          weight: null
          rows_per_family: null
        verdicts:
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
          long_share: 0.3
          max_turns: 23
          source: time_elapse
          cap: 300
          weight: null
          rows_per_family: null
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
          - direct
          twins: 1
          corrections: 0.3
          long_share: 0.15
          max_turns: 23
          source: null
          cap: 400
          weight: null
          rows_per_family: null
        everyday_chats:
          source: null
          cap: 120
          weight: null
          rows_per_family: null
        news_prose:
          source: null
          cap: 110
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
          max_turns: 23
          source: null
          cap: 800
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
          corrections: 0.35
          long_share: 0.2
          max_turns: 23
          source: time_elapse
          cap: 200
          weight: null
          rows_per_family: null
  format:
    chains: tagged
    choices: text
    styles:
    - structured
  validation_rows: 0
  max_rows: null
sft:
  enabled: true
  stages:
  - told_order
  - flashbacks
  - both_relations
  - short
  - news
  - long
  pack_tokens: 512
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
  logging_steps: 50.0
  save_steps: 200.0
  save_total_limit: 2
  activation_checkpointing: false
  consistency_weight: 0.0
  lr_scheduler_type: warmup_stable_decay
  lr_scheduler_kwargs:
    num_decay_steps: 1100
dpo:
  enabled: true
  stages:
  - preferences
  pack_tokens: 512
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
  save_steps: 200.0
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
  rehearse:
    news_prose: 70
    everyday_chats: 80
    timelines: 200
    mctaco: 300
    everyday_stories: 60
  rehearsal_weight: 0.3
baseline: null
eval:
  tasks:
  - timelines
  - mctaco
  - caters
  - tempevalqa_bi
  - tempevalqa_bi_evidence
  - tram
  - time_elapse
  - perplexity
  - everyday_chat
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
