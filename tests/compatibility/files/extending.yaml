# As a user writes one: a shipped recipe with a few changes.
extends: quickstart
output_dir: runs/mine
lora: {rank: 8}
data:
  stages:
    mine:
      sources:
        pairs: {path: pairs.csv}
        chats: {source: everyday_chats, cap: 20}
sft: {learning_rate: 2e-4}
eval:
  tasks: [timelines, time_elapse, mctaco, everyday_chat]
  limits: {timelines: 10, time_elapse: 4}
  time_elapse: {levels: [1, 2], instruction: Mind the date., instruction_position: before_message}
