PYTHON ?= python3
BIN := .venv/bin

.PHONY: eval claude test lint gate bench accuracy

eval: .venv/has-plugin
	$(BIN)/pytest evals/

# Moves the example to Claude, and records it there. This one needs a key, and spends money.
claude: .venv/has-plugin
	perl -pi -e 's/^model: .*/model: claude-haiku-4-5/; s/^  model: .*/  model: claude-sonnet-5-6/' evals/suite.yaml
	$(BIN)/pytest evals/ --record-mode=new_episodes --max-cost=10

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
