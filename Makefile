PYTHON ?= python3
BIN := .venv/bin

.PHONY: eval test lint gate bench accuracy

eval: .venv/has-plugin
	$(BIN)/pytest evals/

# Without cached bytecode, each process that a test starts would compile the plugin again.
test: .venv/has-dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest tests -n auto --maxprocesses=4

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

gate: .venv/has-plugin
	$(BIN)/pytest evals/ --require-gate

bench: .venv/has-dev
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.limits
	$(BIN)/python -m benchmarks.importing
	$(BIN)/python -m benchmarks.gates
	$(BIN)/python -m benchmarks.improve
	$(BIN)/python -m benchmarks.user_moves
	$(BIN)/python -m benchmarks.missing_fixes
	$(BIN)/python -m benchmarks.masking
	$(BIN)/python -m benchmarks.verdicts

accuracy: .venv/has-meaning
	$(BIN)/python -m benchmarks.accuracy

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-plugin: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

# An extra: dev or meaning.
.venv/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@ .venv/has-plugin
