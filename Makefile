PYTHON ?= python$(shell cat .python-version)
VENV ?= .venv
EDITS ?= ../shared/edits
BIN := $(VENV)/bin

.PHONY: run test test-all test-floors lint rankers

run: $(VENV)/installed
	$(BIN)/lexenrich

test: $(VENV)/installed
	$(BIN)/pytest --numprocesses 2 --dist loadfile

# Also the tests that need the full wordnets in ../shared.
test-all: $(VENV)/installed
	$(BIN)/pytest -m ""

# The tests, with every dependency at the oldest version that pyproject.toml allows.
test-floors: $(VENV)/installed
	sed -nE 's/^    "([a-z-]+)>=([0-9.]+).*/\1==\2/p' pyproject.toml | xargs $(BIN)/pip install --quiet
	$(BIN)/pytest

lint: $(VENV)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --num-workers 2
	$(BIN)/lint-imports

# Rebuilds lexenrich/ranking/shipped. Needs oewn:2024, omw-en:2.0 and omw-pt:2.0 installed,
# with the references that docs/ranking.md lists, and the curators' edits in $(EDITS).
rankers: $(VENV)/installed
	$(BIN)/python -m lexenrich.training.rebuild_all $(EDITS)

$(VENV)/installed: pyproject.toml .python-version
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
