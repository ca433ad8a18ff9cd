"""`vague` and `attempt`."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import traffic

from ..fake_api import clean_label
from ..grading import graded
from ..project import shared, step
from ..strategies import payloads

LOG = "02:14 worker crashed: OutOfMemoryError in thumbnailer\n02:15 restarted"


def record(label, output=LOG, said="Let me see why it crashes.", command="grep crash app.log"):
    entry = {"toolName": "sh", "toolInput": {"cmd": command}, "toolOutput": output}
    payload = {"lastAssistantText": said, "entries": [entry]}
    return graded([label], [{"payload": payload}], "vague attempt")[0]


@pytest.mark.parametrize(
    ("label", "is_vague"),
    [
        ("Looked over some project files", True),
        ("Looked Over Some Project Files", True),
        ("Made steady headway on the task", True),
        ("Completed the requested command successfully", True),
        ("Gathered some crash information", True),
        ("Found why the workers crash", False),
        ("Thumbnailing exhausted its heap", False),
        ("Found a fault in Redis", False),  # false, perhaps, but not vague
    ],
)
def test_vague(label, is_vague):
    assert ("vague" in record(label).flags) == is_vague


def test_a_result_with_no_words_of_its_own_is_not_vague():
    assert record("Found no matches anywhere", output="").flags == []
    assert record("All checks passed cleanly", "> tsc", command="npm run check").flags == []


@pytest.mark.parametrize(
    ("label", "is_attempt"),
    [
        ("Searched the logs for the crash", True),
        ("Searching the logs for the crash", True),
        ("Rechecked app.log to see what failed", True),
        ("Opened and scanned the crash log", True),
        ("Set out to explain the crash", True),
        ("Took another look at the crash", True),
        ("Searched the logs and found the cause", False),
        ("Searched the logs, spotting the thumbnailer", False),
        ("Checked the crash at 02:14", False),
        ("Checked the log: it crashed", False),
        ("Ran out of memory and crashed", False),
        ("Search turned up one crash", False),
        ("Traced the crash to memory", False),
    ],
)
def test_attempt(label, is_attempt):
    assert ("attempt" in record(label).flags) == is_attempt


def test_with_no_output_the_attempt_is_all_there_is_to_tell():
    assert record("Searched the logs for the crash", output="").flags == []


@pytest.mark.parametrize("label", ["Speicherfehler im Dienst gefunden", "Speicher voll"])
def test_neither_applies_in_another_language(label):
    found = record(label, said="Ich suche nach der Ursache.")
    assert (found.flags, found.not_applicable) == ([], ("vague", "attempt"))


def test_the_goals_hold_on_the_tuning_half_of_real_traffic():
    assert traffic.meets_goals("tune", shared("samples/labelled-traffic.json"))


@given(payloads(st.text(max_size=30)), st.sampled_from(["", "Checked "]), st.text(min_size=1))
def test_any_label_and_batch_can_be_graded_and_marked(payload, opener, text):
    [found] = graded([opener + text], [{"payload": payload}], "vague attempt")
    assert all(word in opener + text for f in found.findings.values() for word in f.words)


@given(st.integers())
def test_the_fake_model_s_labels_pass(seed):
    assert graded([clean_label(seed)], [step("s")], "vague attempt")[0].flags == []
