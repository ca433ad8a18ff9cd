import json
import subprocess

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_activity_labels.suite.cases import Step
from pytest_activity_labels.suite.prompt import batch_of, render_value
from pytest_activity_labels.suite.variants import Variant
from pytest_activity_labels.support import javascript
from pytest_activity_labels.support.javascript import clip

from ..project import needs_node, reference
from ..strategies import payloads, values

HEADING = "What it called, and what came back (do not restate these):"
PREVIOUS = "Previous headers in this run (most recent last):"


def prompt(step, earlier=(), limit=600, **settings):
    step = msgspec.convert(step, Step)
    return Variant("v", "Caption.", **settings).prompt(step, batch_of(step, limit), earlier)


def calls(*entries):
    return {"payload": {"entries": [{"toolName": "sh"} | entry for entry in entries]}}


def test_reference_prompts():
    for row in reference("prompts.json"):
        assert prompt({"payload": row["payload"]}, row["previousLabels"]) == row["prompt"]


def test_every_section_in_order():
    step = calls({"toolInput": {"n": 1.0}, "toolOutput": [True, None]}, {"status": "error"})
    step["payload"] |= {"lastAssistantText": "Looking.", "thinkingExcerpts": list("abcde")}
    assert prompt(step, ["one", "two", "th  \n ree", "four"]) == (
        f"{PREVIOUS}\n- two\n- th ree\n- four\n\n"
        "Intent (assistant's last message): Looking.\n\n"
        "Reasoning excerpts:\n- a\n- b\n- c\n- d\n\n"
        f'{HEADING}\n- sh({{"n":1}}) → [true,null]\n- sh() → ERROR: unknown error\n\nHeader:'
    )


@pytest.mark.parametrize(("count", "ending"), [(13, "1 more tool call"), (14, "2 more tool calls")])
def test_calls_past_the_twelfth_are_counted(count, ending):
    assert prompt(calls(*[{}] * count)) == (
        HEADING + "\n- sh() → " * 12 + f"\n- …and {ending}\n\nHeader:"
    )


def test_a_variant_sets_window_heading_and_cue():
    text = prompt(calls({}), list("abcde"), previous_labels=None, heading="Calls:", cue="Label:")
    assert text == f"{PREVIOUS}\n- a\n- b\n- c\n- d\n- e\n\nCalls:\n- sh() → \n\nLabel:"


def test_a_captured_prompt_gets_this_run_s_earlier_labels_alone():
    step = {"verbatim": f"{PREVIOUS}\n- old\n\nTool calls:\n- sh(x) → y\n\nLabel:"}
    assert prompt(step, ["new"], previous_labels=0) == "Tool calls:\n- sh(x) → y\n\nLabel:"
    assert prompt(step, ["new"]) == f"{PREVIOUS}\n- new\n\nTool calls:\n- sh(x) → y\n\nLabel:"


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_heading_and_cue_replace_those_of_a_captured_prompt(end):
    text = "Intent (assistant's last message): a\nTool calls:\nb\n\n{}\n- sh(x) → Label:\n\n{}"
    step = {"verbatim": text.format("Tool calls:", "Label:").replace("\n", end)}
    assert prompt(step) == step["verbatim"]
    changed = prompt(step, heading=HEADING, cue=r"\1:")
    assert changed == text.format(HEADING, r"\1:").replace("\n", end)


@given(payloads(st.text("abc 123", max_size=30).map(str.strip)), *[st.sampled_from(["", "X:"])] * 2)
def test_settings_change_a_captured_prompt_as_they_change_its_payload(payload, heading, cue):
    captured = {"verbatim": prompt({"payload": payload})}
    expected = prompt({"payload": payload}, heading=heading, cue=cue)
    assert prompt(captured, heading=heading, cue=cue).rstrip() == expected.rstrip()


def test_lengths_count_utf16_units():
    assert clip("😀😀😀", 6) == "😀😀😀"
    assert clip("😀😀😀", 5) == "😀😀…"
    assert clip("😀😀😀", 4) == "😀…"


def test_a_value_over_its_budget_is_summed_up():
    assert render_value(["x" * 10] * 5, 10) == "[Array(5)]"
    assert render_value({str(n): n for n in range(6)}, 10) == "[Object]"
    assert render_value([1, 2, 3, 4], 10) == "[1,2,3,4]"


@given(st.text(), st.integers(1, 20))
def test_a_clipped_text_fits_and_is_a_prefix(text, limit):
    clipped = clip(text, limit)
    assert len(clipped.encode("utf-16-le")) <= 2 * limit
    assert clipped == text or (clipped.endswith("…") and text.startswith(clipped[:-1]))


@given(payloads(st.text("abc 123", max_size=30).map(str.strip)))
def test_a_captured_prompt_reads_back_as_its_batch(payload):
    original = batch_of(msgspec.convert({"payload": payload}, Step), 600)
    read_back = batch_of(Step(verbatim=prompt({"payload": payload}, ["earlier"])), 600)
    assert (read_back.calls, read_back.omitted) == (original.calls, original.omitted)


@needs_node
def test_values_print_as_node_prints_them():
    samples = [1e21, 1e-7, 0.000001, -0.0, 2**53 + 1, {"b": 1, "10": 2, "2": 3}, "\u2028\x7f\x01"]
    given(values())(lambda value: samples.append(value))()
    script = "for (const v of JSON.parse(fs.readFileSync(0))) console.log(JSON.stringify(v))"
    printed = subprocess.check_output(["node", "-e", script], input=json.dumps(samples).encode())
    assert printed.decode().split("\n")[:-1] == list(map(javascript.stringify, samples))
