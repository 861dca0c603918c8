# LoRA on all the data, SFT then DPO, for GPUs of 80 GB. One and eight take the same steps. Not run on a GPU.
#   accelerate launch --config_file accelerate_configs/ddp.yaml train/sft.py recipe=llama-3.1-8b
model:
  name: meta-llama/Llama-3.1-8B-Instruct

data:
  validation_rows: 1024
  format:
    styles: [structured, natural]
  kl_prompts:  # ordinary requests, on which the KL penalty holds the model to its untuned replies
    general_prompts: {cap: 380}
    dolly: {cap: 1700}
  stages:
    # Three stages of two-sentence stories warm up before/after, and each adds one difficulty.
    told_order:
      sources:
        timelines: {cap: 26000, max_events: 2, cues: [flashback], mentions: [verbatim], relations: [before], out_of_order: 0}
    flashbacks:
      sources:
        timelines: {cap: 26000, max_events: 2, cues: [flashback, relative], mentions: [verbatim], relations: [before], out_of_order: 0.3}
    both_relations:
      sources:
        timelines: {cap: 36000, max_events: 2, cues: [flashback, relative], mentions: [verbatim]}
    # A cap counts rows. TRAM's is spread evenly over its subtasks; other published sources are taken whole.
    main:
      sources:
        tram: {cap: 70000, short_answer_share: 0.2}
        rocstories: {cap: 18000, objectives: [generation, ranking]}
        caters_brat: {cap: 40, objectives: [generation, ranking]}
        proscript: {cap: 16000, objectives: [generation, ranking]}
        tracie: {cap: 5000, objectives: [generation, ranking]}
        timeml: {cap: 8000, pairs: 32}
        matres: {cap: 2000, pairs: 32}
        tdg: {cap: 8000, pairs: 32}
        tempevalqa_bi: {cap: 80, balanced: false}
        timeqa: {cap: 3000}
        mctaco: {cap: 3300, balanced: false}
        durationqa: {cap: 1700}
        timelines: {cap: 32000, max_events: 12, pairs: 6, mixed_order: true, distractors: 4}
        deadline_chats: {cap: 4000, lookalike_share: 0.2, teacher: {}}  # the model writes its own replies

sft:
  step_tokens: 32768
  pack_tokens: 4096
  learning_rate: 2e-4
  lr_scheduler_type: cosine
  warmup_steps: 0.03
  kl_rows: 16
  save_steps: 0.1  # validation follows it
  keep: best

dpo:
  enabled: true
  loss_type: [sigmoid]
  beta: 0.1
  step_tokens: 24576
  pack_tokens: 4096
  learning_rate: 2e-5
  lr_scheduler_type: cosine
  warmup_steps: 0.03
  kl_rows: 16
  save_steps: 0.1
  keep: best

eval:
  tasks: [timelines, mctaco, caters, caters_ranked, tempevalqa_bi, tempevalqa_bi_evidence, tram,
          timeset_evidence, timedial, time_elapse_v2]
  time_elapse_v2: {levels: [2, 5]}

release:
  on_regression: refuse
