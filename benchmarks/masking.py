"""How much an import leaks and hides: python -m benchmarks.masking [FILE.jsonl ...]

Each line is one call: {"kind", "tool", "input", "output", "value"}. If the kind is "secret" or
"personal", the value must be gone from the imported case. If it is "outcome", the value must stay.
"""

import json
import re
import sys
import tempfile
from pathlib import Path

from pytest_activity_labels.importers.importing import Choices, import_files
from pytest_activity_labels.suite.suite import Suite
from pytest_activity_labels.support import yaml_text

from .measuring import within

LABELLED = Path(__file__).with_name("labelled")
FAULTS = {
    "secret": "secrets leaked",
    "personal": "personal values leaked",
    "outcome": "outcomes hidden",
}
LIMIT = 100 / 25  # percent
PIECE = 10  # characters of a secret's random-looking part that count as a leak


def texts_in(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return [text for item in value for text in texts_in(item)]
    return [str(value)]


def imported_text(row, mask=True):
    """All that the corpus holds after the row's call is imported alone."""
    use = {"type": "tool_use", "id": "call", "name": row["tool"], "input": row["input"]}
    result = {"type": "tool_result", "tool_use_id": "call", "content": row["output"]}
    messages = [{"role": "assistant", "content": [use]}, {"role": "user", "content": [result]}]
    with tempfile.TemporaryDirectory() as folder:
        traffic, corpus = Path(folder, "traffic.json"), Path(folder, "corpus")
        traffic.write_text(json.dumps(messages))
        import_files(
            {traffic: True},
            Suite(Path(folder), corpus.with_name("suite.yaml")),
            Choices(600, mask=mask),
            lambda size: None,
        )
        [case] = corpus.iterdir()
        return "\n".join(texts_in(yaml_text.parse(case.read_text(encoding="utf-8"), ())))


def is_fault(row):
    value, unmasked, text = row["value"], imported_text(row, mask=False), imported_text(row)
    if value not in unmasked:
        sys.exit(f"{value!r} isn't in its call even without masking, so the line tests nothing")
    if row["kind"] == "outcome":
        return value not in text
    pieces = re.findall(rf"(?=([A-Za-z\d]{{{PIECE}}}))", value) if row["kind"] == "secret" else []
    elsewhere = unmasked.replace(value, "")
    return value in text or any(piece in text and piece not in elsewhere for piece in pieces)


def meets_goals(path):
    rows = [json.loads(line) for line in path.read_text("utf-8-sig").split("\n") if line.strip()]
    if not rows or any(row.get("kind") not in FAULTS for row in rows):
        sys.exit(f"{path}: each line needs a `kind`, which is one of {', '.join(FAULTS)}")
    held = []
    for kind, what in FAULTS.items():
        if chosen := [row for row in rows if row["kind"] == kind]:
            faults = list(filter(is_fault, chosen))
            share, detail = 100 * len(faults) / len(chosen), f"{len(faults)} of {len(chosen)}"
            held.append(within(f"{path.name}: {what}", share, LIMIT, "%", detail))
            for row in faults:
                print(f"  {row['value']!r} in {str([row['input'], row['output']])[:200]}")
    return all(held)


def main(*files):
    paths = list(map(Path, files)) or sorted(LABELLED.glob("masking.*.jsonl"))
    held = [meets_goals(path) for path in paths]
    return not (held and all(held))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
