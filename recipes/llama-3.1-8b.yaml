# LoRA on all the data, SFT then DPO, for GPUs of 80 GB. One and eight take the same steps. Not run on a GPU.
#   accelerate launch --config_file accelerate_configs/ddp.yaml train/sft.py recipe=llama-3.1-8b
model:
  name: meta-llama/Llama-3.1-8B-Instruct

data:
  validation_rows: 1024
  format:
    styles: [structured, natural]
  kl_prompts:  # ordinary requests, on which the KL penalty holds the model to its untuned replies
    general_prompts: {}
    dolly: {}
  stages:
    # Three stages of two-sentence stories warm up before/after, and each adds one difficulty.
    told_order:
      sources:
        timelines: {cap: 23000, max_events: 2, cues: [flashback], mentions: [verbatim], relations: [before], out_of_order: 0}
    flashbacks:
      sources:
        timelines: {cap: 23000, max_events: 2, cues: [flashback, relative], mentions: [verbatim], relations: [before], out_of_order: 0.3}
    both_relations:
      sources:
        timelines: {cap: 30000, max_events: 2, cues: [flashback, relative], mentions: [verbatim]}
    # A cap counts rows, and a source without one is taken whole.
    main:
      sources:
        tram: {cap: 42500, short_answer_share: 0.6}  # evenly over its subtasks, with all of a small one
        date_problems: {cap: 24000}
        rocstories: {cap: 32000, chains: 2, objectives: [generation, ranking]}
        caters_brat: {objectives: [generation, ranking]}
        proscript: {pairs: 6, objectives: [generation, ranking]}
        tracie: {objectives: [generation, ranking]}
        timeml: {pairs: 32}
        matres: {pairs: 32}
        tdg: {pairs: 32}
        timeml_sentences: {source: timeml, pairs: 32, context: sentences}
        tdg_sentences: {source: tdg, pairs: 32, context: sentences}
        tempevalqa_bi: {balanced: false}
        timeqa: {}
        mctaco: {balanced: false}
        durationqa: {}
        timelines: {cap: 36000, max_events: 12, pairs: 6, mixed_order: true, distractors: 4}
        stale_results: {}
        # A teacher with no model of its own is the model itself.
        deadline_chats: {objectives: [generation, opening], teacher: {max_new_tokens: 512}}

sft:
  step_tokens: 30000  # with the KL rows, eight packs
  pack_tokens: 4096
  learning_rate: 2e-4
  lr_scheduler_type: cosine
  warmup_steps: 0.03
  kl_rows: 16
  save_steps: 0.1  # validation follows it
  keep: best

dpo:
  enabled: true
  pairs: both  # the built ones, and those that `chronotune mine` gets from the model after SFT
  mining: {questions: 8000, samples: 4}
  contradictions: 0.25
  loss_type: [sigmoid]
  beta: 0.1
  step_tokens: 24000
  pack_tokens: 4096
  learning_rate: 2e-5
  lr_scheduler_type: cosine
  warmup_steps: 0.03
  kl_rows: 16
  save_steps: 0.1
  keep: best

eval:
  tasks: [timelines, mctaco, caters, caters_ranked, tempevalqa_bi, tempevalqa_bi_evidence, tram,
          tram_answer_first, date_problems, timeset_evidence, timedial, time_elapse_v2,
          time_elapse_messy]
