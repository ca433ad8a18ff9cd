"""What must hold for any value."""

import contextlib
import json
from collections import Counter

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_activity_labels.importers.candidates import candidates_in
from pytest_activity_labels.importers.events import LoggedBatch, ToolCall, ToolResult
from pytest_activity_labels.importers.making import StepMaker
from pytest_activity_labels.importers.privacy.masker import Masker
from pytest_activity_labels.importers.reading import Reader, Spool
from pytest_activity_labels.suite.cases import DATA_KEYS
from pytest_activity_labels.suite.prompt import render_value
from pytest_activity_labels.support import yaml_text
from pytest_activity_labels.support.errors import UserError

from .. import traffic
from ..strategies import values
from .cases import INPUTS, imported
from .test_messages import DIALECTS


def test_long_values_are_cut(project):
    [case] = imported(project, json.dumps(traffic.anthropic("word " * 100_000)))
    assert len(case.steps[0].payload.entries[0].tool_output) == 601


@given(values())
def test_a_cut_value_gives_the_same_prompt(value):
    for limit in (5, 30):
        batch = LoggedBatch([ToolCall("", "sh", None, ToolResult("", value))])
        [step] = StepMaker(limit, None).steps([batch])
        written = yaml_text.parse(yaml_text.dump(msgspec.to_builtins(step)), DATA_KEYS)
        kept = written["payload"]["entries"][0].get("toolOutput")
        assert render_value(kept, limit) == render_value(value, limit)


def rows_of(path):
    text = path.read_text()
    return list(map(json.loads, text.splitlines() if path.suffix == ".jsonl" else [text]))


FILES = [rows_of(path) for path in sorted(INPUTS.iterdir()) if "spliced" not in path.name]
FILES += [[messages] for messages in DIALECTS.values()]


def with_one_value_replaced(data, value):
    if not (isinstance(value, dict | list) and value and data.draw(st.integers(0, 6))):
        return data.draw(values())
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    changed = value.copy()
    changed[key] = with_one_value_replaced(data, value[key])
    return changed


@settings(max_examples=200)
@given(st.data())
def test_a_file_with_a_wrong_value_anywhere_is_read_or_refused(tmp_path, data):
    rows = with_one_value_replaced(data, data.draw(st.sampled_from(FILES)))
    path = tmp_path / "file"
    path.write_text(traffic.jsonl(rows if isinstance(rows, list) else [rows]))
    with contextlib.closing(Spool()) as spool, contextlib.suppress(UserError):
        Reader(spool, int).read(path, True)
        for candidate in candidates_in(spool, 600, Counter()):
            batches = [spool.get(step.number) for step in candidate.steps]
            assert len(StepMaker(600, Masker()).steps(batches)) == len(batches)
