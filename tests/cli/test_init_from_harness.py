"""A LibreChat checkout brings the cases and variants of its own harness."""

import json
import os

import pytest
import yaml

from pytest_activity_labels.suite.cases import load_corpus

from ..importers.cases import run_import
from ..project import case, git, needs_node
from ..traffic import turn

PROMPT = "Tool calls:\n- sh(ls) → a.py\n\nLabel:"
CAPTURED = [{"id": "one", "prompt": PROMPT, "productionLabel": "Found a.py"}]
BUILD = "packages/api/dist/index.cjs"


@pytest.fixture
def checkout(empty):
    run = {"id": "run", "steps": [{"id": "one", "verbatim": PROMPT, "productionLabel": "Found it"}]}
    variants = [
        {"name": "baseline", "instruction": "Built.", "usePreviousLabels": True},
        {"name": "alone", "instruction": "Be short.", "usePreviousLabels": False},
    ]
    empty.write(BUILD, "exports.ACTIVITY_INSTRUCTION = 'Built.'")
    for name, text in {
        "corpus.js": f"exports.cases = {json.dumps([run, case('a', 2), case('b')])}",
        "variants.js": f"exports.variants = {json.dumps(variants)}",
        "captured.json": json.dumps(CAPTURED),
    }.items():
        empty.write(f"scripts/activity-labels/{name}", text)
    git("init", "-q")
    return empty


@needs_node
def test_one_command_brings_it_all_once(checkout):
    assert checkout.cli("init").ret == 0
    assert list(load_corpus(checkout.root / "evals/corpus")) == ["a", "b", "run"]
    variants = yaml.safe_load(checkout.read("evals/variants.yaml"))
    assert variants["alone"] == {"instruction": "Be short.", "previous_labels": 0}
    assert "npm run build:api" in checkout.read(".github/workflows/activity-labels.yml")
    before = checkout.files("evals")
    assert (checkout.cli("init").ret, checkout.files("evals")) == (0, before)
    assert checkout.record("--require-gate").ret == 0


@needs_node
def test_a_build_that_is_older_than_its_source_is_refused(checkout):
    checkout.cli("init")
    checkout.write("packages/api/src/agents/activityLabels/runtime.ts", "// new")
    os.utime(checkout.root / BUILD, (1, 1))
    result = checkout.run()
    assert (result.ret, "Build it again: npm run" in result) == (4, True)


@pytest.mark.parametrize("is_edited", [False, True])
def test_the_first_import_removes_the_starter_case_unless_it_was_edited(empty, is_edited):
    empty.cli("init")
    if is_edited:
        empty.edit("evals/corpus/example.yaml", "steps:", "steps:  # mine")
    run_import(empty, turn("a", "x"))
    assert (empty.root / "evals/corpus/example.yaml").exists() == is_edited
