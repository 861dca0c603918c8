# The data and losses of smollm2-135m, for GPUs. The other Llama recipes extend this one. None has run on a GPU.
#   accelerate launch --config_file accelerate_configs/ddp.yaml train/sft.py recipe=llama-3.1-8b
extends: smollm2-135m

model:
  name: meta-llama/Llama-3.1-8B-Instruct

lora:
  last_layers: null

data:
  validation_rows: 1024
  format:
    choices: letter  # a model this large can match answers to letters
    styles: [structured, natural]

# Many ranks make few steps, so both methods take every stage and the schedule scales with their number.
# AdamW, unlike Muon, also serves full tuning and offloading.
sft:
  stages: null
  muon: false
  keep: best
  pack_tokens: 1024
  kl_rows: 4
  learning_rate: 2e-4
  lr_scheduler_type: cosine
  lr_scheduler_kwargs: null
  warmup_steps: 0.03
  activation_checkpointing: true
  logging_steps: 10
  save_steps: 50

dpo:
  stages: null
  rehearse: {}
  rehearsal_weight: 0.3
  weight_decay: 0
  muon: false
  keep: best
  pack_tokens: 1024
  kl_rows: 4
  learning_rate: 2e-5
  lr_scheduler_type: cosine
  warmup_steps: 0.03
  activation_checkpointing: true
  save_steps: 50

eval:
  limits: {tram: null}
  time_elapse_v2: {levels: [2, 5], questions: true}
