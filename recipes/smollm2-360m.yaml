# The data and settings of smollm2-135m at the next size.
extends: smollm2-135m

model:
  name: HuggingFaceTB/SmolLM2-360M-Instruct
