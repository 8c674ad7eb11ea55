PYTHON ?= python3
VENV := .venv
ifeq ($(OS),Windows_NT)
BIN := $(VENV)/Scripts
else
BIN := $(VENV)/bin
endif

.PHONY: build test test-quick lint bench setup clean

# Options pass through: make ARGS="--paper a4"
build: setup
	$(BIN)/printer build alien-dawn $(ARGS)

test: setup $(VENV)/.dev
	$(BIN)/pytest -n auto $(ARGS)

test-quick: setup $(VENV)/.dev
	$(BIN)/pytest -n auto -m "not slow" $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# Needs chromium too. Some works only: make bench ARGS="cards help"
bench: setup
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[bench]'
	$(BIN)/python tools/benchmark/run.py $(ARGS)

setup: $(VENV)/.installed
	@$(BIN)/python tools/install_libraries.py

$(VENV)/.installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "printer needs Python 3.11 or later; name one with: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.dev: $(VENV)/.installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@

clean:
	rm -rf $(VENV) dist output/*
