# A short run that learns to order stories and does not forget how to chat. Under an hour on one CPU core.
model:
  name: HuggingFaceTB/SmolLM2-135M-Instruct

lora:
  last_layers: 22  # the backward pass stops at the lowest

data:
  validation_rows: 0
  kl_prompts:
    general_prompts: {cap: 100}
    dolly: {cap: 150}
  stages:
    # The quickstart's warm-up for before/after, with stories to rank throughout.
    told_order:
      sources:
        timelines: {cap: 220, max_events: 2, cues: [flashback], mentions: [verbatim], relations: [before], out_of_order: 0}
        rocstories: {cap: 100, objectives: [ranking]}
    flashbacks:
      sources:
        timelines: {cap: 400, max_events: 2, cues: [flashback, relative], mentions: [verbatim], relations: [before], out_of_order: 0.3}
        rocstories: {cap: 150, objectives: [ranking]}
    both_relations:
      sources:
        timelines: {cap: 480, max_events: 2, cues: [flashback, relative], mentions: [verbatim]}
        before_only: {source: timelines, cap: 120, max_events: 2, cues: [flashback, connective], relations: [before]}
        rocstories: {cap: 150, objectives: [ranking]}
    main:
      sources:
        timelines: {cap: 600}
        rocstories: {cap: 600, objectives: [ranking]}

sft:
  muon: true
  keep: last
  pack_tokens: 384
  kl_rows: 0.5
  learning_rate: 6e-4
  lr_scheduler_type: warmup_stable_decay
  lr_scheduler_kwargs: {num_decay_steps: 150}
  warmup_steps: 5
  logging_steps: 20
  save_steps: 100

eval:
  tasks: [caters_ranked, timelines]
