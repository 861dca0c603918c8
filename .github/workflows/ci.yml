name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - uses: mamba-org/setup-micromamba@v2  # with which make installs llama.cpp and Ollama
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          # The published files, as owner/repo/commit, and nothing that the tests derive from them.
          path: .pytest_cache/chronotune/*/*/*
          key: data-${{ hashFiles('src/chronotune/data/checksums.txt', 'tests/eval/published_predictions.txt') }}
          restore-keys: data-
      - run: bash .ci/run
        env:
          # Tests on the real data run only with a mirror named. Here that is the original host.
          CHRONOTUNE_DATA_MIRROR: https://raw.githubusercontent.com
