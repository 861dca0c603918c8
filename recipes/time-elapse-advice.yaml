# Goes on from the time-elapse recipe, whose model says that time has passed but not what is over.
model:
  name: outputs/time-elapse/dpo

data:
  validation_rows: 0
  stages:
    advice:
      sources:
        time_elapse: {cap: 300, replies: [direct], corrections: 0.08}

sft:
  enabled: false

dpo:
  enabled: true
  muon: true
  keep: last
  pack_tokens: 256
  loss_type: [sigmoid_norm, sft]
  loss_weights: [1, 0.5]
  beta: 2
  learning_rate: 3e-4
  warmup_steps: 5
  save_steps: 50

eval:
  tasks: [time_elapse]
