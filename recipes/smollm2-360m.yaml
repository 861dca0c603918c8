# The data and settings of smollm2-135m at the next size. Only a twentieth of its SFT has been run.
extends: smollm2-135m

model:
  name: HuggingFaceTB/SmolLM2-360M-Instruct
