# SmolLM2-360M with a stronger KL penalty than smollm2-135m, and fewer rows so that two CPU cores can train it.
extends: smollm2-135m

model:
  name: HuggingFaceTB/SmolLM2-360M-Instruct

data:
  kl_prompts:
    general_prompts: {cap: 120}
    dolly: {cap: 900}
  stages:
    told_order:
      sources:
        timelines: {cap: 260, max_events: 2, cues: [flashback], mentions: [verbatim], relations: [before], out_of_order: 0}
    flashbacks:
      sources:
        timelines: {cap: 500, max_events: 2, cues: [flashback, relative], mentions: [verbatim], relations: [before], out_of_order: 0.3}
    both_relations:
      sources:
        timelines: {cap: 640, max_events: 2, cues: [flashback, relative], mentions: [verbatim]}
        before_only: {source: timelines, cap: 140, max_events: 2, cues: [flashback, connective], relations: [before]}
    short:
      sources:
        timelines: {cap: 900}
        mctaco: {balanced: false}
        durationqa: {cap: 300}
        tram: {cap: 150}
        rocstories: {cap: 250, objectives: [ranking]}
        deadline_chats: {cap: 110}
    news:
      sources:
        timelines: {cap: 200}
        timeml: {cap: 500, context: sentences, pairs: 4}
        tdg: {cap: 600, context: sentences, pairs: 4}
        tram: {cap: 150}
        rocstories: {cap: 150, objectives: [ranking]}
        deadline_chats: {cap: 90}
    long:
      sources:
        timelines: {cap: 160, min_events: 4, max_events: 8, pairs: 4, mixed_order: true, distractors: 4}
        timeml: {cap: 280}
        tdg: {cap: 320}
        tempevalqa_bi: {balanced: false}
        mctaco: {balanced: false}
        tram: {cap: 200}
        rocstories: {cap: 250, objectives: [ranking]}
        caters_brat: {objectives: [ranking]}
        deadline_chats: {cap: 180}
    preferences:
      sources:
        timelines: {cap: 100}
        tdg: {cap: 200, context: sentences, pairs: 4}
        deadline_chats: {cap: 40}

sft:
  kl_final_weight: 24  # the penalty stays light during the warm-up for before/after
  kl_rows: 0.7
  kl_tokens: 56
  kl_text_rows: 1
  kl_text_tokens: 48

dpo:
  rehearse: {mctaco: 900, deadline_chats: 180}
  weight_decay: 0  # the penalty has kept the drift small, so the adapter need not shrink
  kl_weight: 24
  kl_rows: 2
  kl_tokens: 16
  kl_text_rows: 5
  kl_text_prompts: ["Question: {request}\nAnswer:"]  # tuning on questions shifts what follows this label most
