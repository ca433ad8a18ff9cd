import json
from collections import Counter

import pytest
from hypothesis import given

from pytest_activity_labels.checks.base import Batch, Call
from pytest_activity_labels.suite import exam
from pytest_activity_labels.suite.judge_answer import read_answer
from pytest_activity_labels.suite.judge_prompt import BUILT_IN, message

from ..strategies import TEXTS

UNTRUE = BUILT_IN[:1]
YES, NO = '{"untrue": {"answer": true}}', '{"untrue": {"answer": false}}'


@given(TEXTS, TEXTS)
def test_a_label_and_an_output_stay_in_their_fields(label, output):
    data = json.loads(message(Batch("", (Call("sh", "", output),), ("sh",)), [], label))
    assert (data["label"], data["calls"][0]["output"]) == (label, output)


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ('{"untrue": {"reason": "It\\nfailed", "answer": true}}', {"untrue": "It failed"}),
        ('Sure:\n```json\n{"Untrue": {"answer": "Yes"}}\n```', {"untrue": ""}),
        ('{"untrue": {"reason": "true", "answer": "no"}}', {}),
        (f'It gave {{"attempt": 2}} and {{x}}, or {{"a. So {YES}', {"untrue": ""}),
        (f"{YES} Once more: {YES}", {"untrue": ""}),
        (f"<thinking>Perhaps {NO}</thinking>{YES}", {"untrue": ""}),
        (f"Perhaps {NO}</think>{YES}", {"untrue": ""}),
        (f"[THINK]{NO}[/THINK]{YES}", {"untrue": ""}),
        (f"<|channel>thought {NO}<channel|>{YES}", {"untrue": ""}),
        (
            '<think>Hm</think>{"untrue": {"reason": "</think>", "answer": true}}',
            {"untrue": "</think>"},
        ),
    ],
)
def test_answers_that_can_be_read(text, flags):
    assert read_answer(text, UNTRUE) == flags


@pytest.mark.parametrize(
    "text",
    [
        "false",
        '{"untrue": {"answer": null}}',
        '{"untrue": {"answer": "maybe"}}',
        '{"untrue": {"answer": true}, "untrue": {"answer": false}}',
        'The label says {"untrue": {"answer": false}}, but {"untrue": {"answer": true}}',
        '{"untrue": {"answer": false',
        f"<thought>A draft: {NO}",
        f"{NO}</think>",
        f"{NO} No, wait: {YES[:-2]}",
        f'{NO} No, wait: {{"untrue": true}}',
        pytest.param('{"a": ' * 5000, id="deep"),
    ],
)
def test_anything_else_is_no_pass(text):
    with pytest.raises(ValueError):
        read_answer(text, UNTRUE)


@pytest.mark.parametrize(
    ("missed", "rejected", "passes"), [(4, 2, True), (5, 0, False), (0, 3, False)]
)
def test_the_exam_s_pass_marks(missed, rejected, passes):
    mistakes, answers = Counter(untrue=missed, good=rejected), []
    for label in exam.exam_labels():
        mistakes[label.kind] -= 1
        says_untrue = (label.kind == "untrue") != (mistakes[label.kind] >= 0)
        answers.append((label, {"untrue": ""} if says_untrue else {}))
    assert exam.score(answers).passed == passes
    assert not exam.score(answers[1:]).passed
