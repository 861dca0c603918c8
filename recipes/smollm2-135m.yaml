# The reference checkpoint: SmolLM2-135M on every kind of data, sized for two CPU cores.
model:
  name: HuggingFaceTB/SmolLM2-135M-Instruct

data:
  validation_rows: 0
  format:
    choices: text  # a model this small knows more answers than it can match to letters
  stages:
    # The warm-up: one source of difficulty at a time.
    told_order:
      sources:
        timelines: {cap: 320, max_events: 2, cues: [flashback], mentions: [verbatim], relations: [before], out_of_order: 0}
    flashbacks:
      sources:
        timelines: {cap: 600, max_events: 2, cues: [flashback, relative], mentions: [verbatim], relations: [before], out_of_order: 0.3}
        drills: {source: time_elapse, cap: 300, replies: [drill], twins: 3, levels: [2], corrections: 0, long_share: 0}
    both_relations:
      sources:
        timelines: {cap: 800, max_events: 2, cues: [flashback, relative], mentions: [verbatim]}
        before_only: {source: timelines, cap: 160, max_events: 2, cues: [flashback, connective], relations: [before]}
        drills: {source: time_elapse, cap: 600, replies: [drill], twins: 3, levels: [2], corrections: 0, long_share: 0}
    # Then everything, three times over, in contexts that grow.
    short:
      sources:
        timelines: {cap: 1400}
        mctaco: {balanced: false}
        tram: {cap: 700}
        everyday_stories: {cap: 380, chains: 2}
        story_chains: {source: tracie, kinds: [chain], cap: 200}
        drills: {source: time_elapse, cap: 3000, replies: [drill], twins: 3, levels: [2], corrections: 0, long_share: 0}
        time_elapse: {cap: 100, replies: [brief], long_share: 0}
        everyday_chats: {cap: 120}
        news_prose: {cap: 40}
    news:
      sources:
        timelines: {cap: 700}
        timeml: {cap: 800, context: sentences, pairs: 4}
        mctaco: {balanced: false}
        tram: {cap: 700}
        everyday_stories: {cap: 380, chains: 2}
        story_chains: {source: tracie, kinds: [chain], cap: 200}
        verdicts: {source: time_elapse, cap: 1300, replies: [verdict], twins: 2, corrections: 0, long_share: 0.1}
        time_elapse: {cap: 160, replies: [brief]}
        everyday_chats: {cap: 120}
        news_prose: {cap: 60}
    long:
      sources:
        timelines: {cap: 600, min_events: 4, max_events: 8, pairs: 4, mixed_order: true, distractors: 4}
        timeml: {cap: 480, pairs: 6}
        tempevalqa_bi: {balanced: false}
        mctaco: {balanced: false}
        tram: {cap: 700}
        everyday_stories: {cap: 380, chains: 2}
        story_chains: {source: tracie, kinds: [chain], cap: 200}
        caters_brat: {}
        verdicts: {source: time_elapse, cap: 300, replies: [verdict], twins: 2, corrections: 0, long_share: 0.3, max_turns: 23}
        time_elapse: {cap: 400, replies: [brief, direct], corrections: 0.3, max_turns: 23}
        everyday_chats: {cap: 120}
        news_prose: {cap: 110}
    preferences:
      sources:
        time_elapse: {cap: 800, replies: [direct], corrections: 0, long_share: 0.2, max_turns: 23}
        replies: {source: time_elapse, cap: 200, replies: [brief], corrections: 0.35, long_share: 0.2, max_turns: 23}

sft:
  stages: [told_order, flashbacks, both_relations, short, news, long]
  muon: true
  keep: last
  learning_rate: 6e-4
  lr_scheduler_type: warmup_stable_decay
  lr_scheduler_kwargs: {num_decay_steps: 1100}
  warmup_steps: 5
  logging_steps: 50

# Twins prefer opposite replies, so the gradients of a pair nearly cancel. More than a trace of the
# SFT loss would drown what is left.
dpo:
  enabled: true
  stages: [preferences]
  muon: true
  keep: last
  loss_type: [sigmoid_norm, sft]
  loss_weights: [1, 0.05]
  beta: 2
  rehearse: {news_prose: 70, everyday_chats: 80, timelines: 200, mctaco: 300, everyday_stories: 60}
  learning_rate: 3e-4
  warmup_steps: 5

eval:
  tasks: [timelines, mctaco, caters, tempevalqa_bi, tempevalqa_bi_evidence, tram, time_elapse, perplexity, everyday_chat]
  limits: {tram: 1152}
