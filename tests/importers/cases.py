"""Importing in a test, and looking at what came of it."""

import json
from pathlib import Path

from pytest_activity_labels.suite.cases import read_cases

INPUTS = Path(__file__).with_name("inputs")


def cases(project):
    """The imported ones, longest first."""
    found = [c for c in read_cases(project.root / "evals/corpus") if c.id not in ("long", "short")]
    return sorted(found, key=lambda case: -len(case.steps))


def run_import(project, content, *options, name="traffic"):
    text = content if isinstance(content, str) else json.dumps(content)
    result = project.cli("import", project.write(name, text.encode()), *options)
    assert result.ret == 0, result
    return result


def imported(project, content, *options):
    run_import(project, content, *options)
    return cases(project)


def calls(case):
    """For each step, each call's name, input, and output or error."""

    def outcome(entry):
        return f"failed: {entry.error}" if entry.status == "error" else entry.tool_output

    steps = (step.payload.entries for step in case.steps)
    return [[(e.tool_name, e.tool_input, outcome(e)) for e in entries] for entries in steps]


def intents(case):
    return [step.payload.last_assistant_text for step in case.steps]


def written(project):
    """All that the corpus holds, with YAML's line breaks undone."""
    files = project.files("evals/corpus")
    return " ".join(" ".join([*files, *map(bytes.decode, files.values())]).split())
