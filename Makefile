PYTHON ?= python3
BIN := .venv/bin
CONSTRAINTS ?= --constraint constraints.txt
INSTALL := $(BIN)/python -m pip install --quiet $(CONSTRAINTS)
export PATH := $(CURDIR)/$(BIN):$(PATH)
SERVERS := $(CURDIR)/.venv/servers
CONDA_FORGE := micromamba create --quiet --yes --override-channels --channel conda-forge

.PHONY: install quickstart servers test lint bench gpu-check readme lock

install: .venv/installed

quickstart: .venv/installed
	$(BIN)/chronotune run recipe=quickstart

test: .venv/installed-dev .venv/verifiers servers
	PATH="$(SERVERS)/llama.cpp/bin:$(SERVERS)/ollama/bin:$$PATH" $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: .venv/installed-bench servers
	PATH="$(SERVERS)/ollama/bin:$$PATH" $(BIN)/python -m benchmarks.speed

# CHECKS="sft dpo" runs only those.
gpu-check: .venv/installed-deepspeed
	$(BIN)/python -m benchmarks.gpu_check $(CHECKS)

readme: .venv/installed
	$(BIN)/python -m benchmarks.readme

# Pins what is in .venv now. A local tag such as +cpu is dropped, so that any build of that version fits.
lock: .venv/installed-dev
	$(BIN)/python -m pip list --format=freeze --exclude chronotune --exclude pip | sed 's/+.*//' > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "chronotune needs Python 3.11+: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

.venv/installed-bench: .venv/installed
	$(INSTALL) --editable '.[bench]'
	@touch $@

# DeepSpeed builds against torch, so it comes second.
.venv/installed-deepspeed: .venv/installed
	$(INSTALL) --editable '.[deepspeed]'
	@touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) --editable '.[dev,qlora,deepspeed,gguf]'
	@touch $@

# For the test of environments/tram. It stands apart, since verifiers needs an older openai than the one pinned.
.venv/verifiers: | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile --upgrade --target $@.partial 'verifiers==0.4.0' 'renderers==0.4.1'
	mv $@.partial $@

# llama.cpp and Ollama, for the tests that serve an export.
ifeq ($(shell command -v micromamba > /dev/null && uname -sm),Linux x86_64)
servers: .venv/installed-servers
else
servers:
	@echo "Installing llama.cpp and Ollama needs micromamba on x86-64 Linux. Their tests skip unless they are on PATH."
endif

# Each has a folder of its own, since Ollama crashes on the libraries of llama.cpp.
.venv/installed-servers: Makefile | $(BIN)/python
	rm -rf "$(SERVERS)"
	$(CONDA_FORGE) --prefix "$(SERVERS)/llama.cpp" 'llama.cpp=9222=cpu*'
	$(CONDA_FORGE) --prefix "$(SERVERS)/ollama" 'ollama=0.24.0=cpu*'
	@touch $@
