# The newest versions that pyproject.toml allows, without constraints.txt. A failure here is an early warning:
# start with src/chronotune/modeling/compat.py, which holds what we assume of other libraries' internals.
name: Newest dependencies

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2  # with which make installs llama.cpp and Ollama
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          # The published files, as owner/repo/commit, and nothing that the tests derive from them.
          path: .pytest_cache/chronotune/*/*/*
          key: data-${{ hashFiles('src/chronotune/data/checksums.txt', 'tests/eval/published_predictions.txt') }}
          restore-keys: data-
      - run: make test CONSTRAINTS=
        env:
          CHRONOTUNE_DATA_MIRROR: https://raw.githubusercontent.com
      - if: always()
        run: .venv/bin/python -m pip list
