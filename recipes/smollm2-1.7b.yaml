# The large recipe at the size of a CPU: its sources in about 1.1M tokens. Not yet run whole.
#   accelerate launch train/sft.py recipe=smollm2-1.7b sft.leg_minutes=90
extends: llama-3.1-8b

model:
  name: HuggingFaceTB/SmolLM2-1.7B-Instruct

lora:
  rank: 8
  alpha: 16
  last_layers: 14  # the backward pass stops at the lowest

data:
  validation_rows: 0
  format:
    styles: [structured]
    choices: text  # a model this small knows more answers than it can match to letters
  kl_prompts:
    general_prompts: {cap: 120}
    dolly: {cap: 400}
  stages:
    told_order:
      sources:
        timelines: {cap: 260, max_events: 2, cues: [flashback], mentions: [verbatim], relations: [before], out_of_order: 0}
    flashbacks:
      sources:
        timelines: {cap: 500, max_events: 2, cues: [flashback, relative], mentions: [verbatim], relations: [before], out_of_order: 0.3}
    both_relations:
      sources:
        timelines: {cap: 780, max_events: 2, cues: [flashback, relative], mentions: [verbatim]}
    main:
      sources:
        tram: {cap: 2000, short_answer_share: 0.9}
        date_problems: {cap: 1400}
        rocstories: {cap: 400, objectives: [ranking]}
        caters_brat: {objectives: [ranking]}
        proscript: {cap: 100, pairs: 3, objectives: [ranking]}
        tracie: {cap: 100, objectives: [ranking]}
        # Not balanced: in a real article, the order of the text is evidence.
        timeml: {cap: 560, pairs: 10, balanced: false}
        matres: {cap: 100, pairs: 10, balanced: false}
        tdg: {cap: 560, pairs: 10, balanced: false}
        timeml_sentences: {source: timeml, cap: 400, pairs: 4, context: sentences}
        tdg_sentences: {source: tdg, cap: 500, pairs: 4, context: sentences}
        tempevalqa_bi: {balanced: false}
        timeqa: {cap: 1000, context_words: 250, balanced: false}
        mctaco: {balanced: false}
        durationqa: {cap: 300}
        timelines: {cap: 800, max_events: 8, pairs: 4, mixed_order: true, distractors: 2}
        stale_results: {}
        deadline_chats: {objectives: [generation, opening]}

sft:
  muon: true
  keep: last
  step_tokens: 1400
  min_stage_steps: 30
  pack_tokens: 700
  learning_rate: 6e-4
  lr_scheduler_type: linear
  warmup_steps: 5
  kl_rows: 0.7
  save_steps: 25

dpo:
  enabled: false  # it has gained nothing on validation data at this size
