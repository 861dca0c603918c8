# The data and settings of smollm2-135m at the next size. It has run only with a tiny model swapped in.
extends: smollm2-135m

model:
  name: HuggingFaceTB/SmolLM2-360M-Instruct
