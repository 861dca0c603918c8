# Step 3 of 3, after time-aware-openings: a few whole replies mend most of that harm.
extends: time-aware

model:
  name: outputs/time-aware-openings/sft

data:
  kl_prompts:
    general_prompts: {cap: 12}
  stages:
    main:
      sources:
        deadline_chats: {cap: 360, objectives: [generation, opening]}

sft:
  pack_tokens: 500
  first_token_weight: 1
  false_alarm_weight: 3
  learning_rate: 4e-4
