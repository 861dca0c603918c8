# Under ten minutes on two cores, with no download but the model.
model:
  name: HuggingFaceTB/SmolLM2-135M-Instruct

lora:
  last_layers: 18  # the backward pass stops at the lowest

# An answer is (order of telling) XOR (flashback) XOR (before or after). Given all three at once, a
# small model stays at chance. So each stage adds one, as a minority, which keeps the last lesson useful.
data:
  validation_rows: 160
  stages:
    told_order:
      sources:
        timelines: {cap: 220, max_events: 2, cues: [flashback], mentions: [verbatim], relations: [before], out_of_order: 0}
    flashbacks:
      sources:
        timelines: {cap: 400, max_events: 2, cues: [flashback, relative], mentions: [verbatim], relations: [before], out_of_order: 0.3}
    both_relations:
      sources:
        timelines: {cap: 480, max_events: 2, cues: [flashback, relative], mentions: [verbatim]}
        before_only: {source: timelines, cap: 120, max_events: 2, cues: [flashback, connective], relations: [before]}
    main:
      sources:
        timelines: {cap: 2000}

sft:
  muon: true
  pack_tokens: 256
  kl_final_weight: 3  # the KL penalty stays light during the warm-up
  kl_rows: 0.3
  kl_tokens: 24
  learning_rate: 6e-4
  lr_scheduler_type: warmup_stable_decay
  lr_scheduler_kwargs: {num_decay_steps: 150}
  warmup_steps: 5
  logging_steps: 15
  save_steps: 1000

eval:
  tasks: [timelines]
  limits: {timelines: 40}
  drift: {max_tokens: 32}
