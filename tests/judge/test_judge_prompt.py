import json
from collections import Counter

import pytest
from hypothesis import given

from pytest_activity_labels.checks.base import Batch, Call
from pytest_activity_labels.suite import exam
from pytest_activity_labels.suite.judge_answer import Judgement, read_answer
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
    assert read_answer(text, UNTRUE, with_grade=False).flags == flags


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
        read_answer(text, UNTRUE, with_grade=False)


@pytest.mark.parametrize("grade", ["0", "6", "4.5", "true", "null", '"good"'])
def test_a_grade_is_a_whole_number_from_1_to_5(grade):
    text = NO[:-1] + ', "grade": {"reason": "Say which.", "answer": %s}}'
    assert read_answer(text % 4, UNTRUE) == Judgement(grade=4, grade_reason="Say which.")
    with pytest.raises(ValueError, match="number from 1 to 5"):
        read_answer(text % grade, UNTRUE)


@pytest.mark.parametrize(
    ("missed", "rejected", "unranked", "passes"),
    [(4, 2, 5, True), (5, 0, 0, False), (0, 3, 0, False), (0, 0, 6, False)],
)
def test_the_exam_s_pass_marks(missed, rejected, unranked, passes):
    mistakes, answers = Counter(untrue=missed, good=rejected, weak=unranked), {}
    for label in (asked := exam.exam_labels()):
        mistakes[label.kind] -= 1
        is_wrong = mistakes[label.kind] >= 0
        flags = {"untrue": ""} if (label.kind == "untrue") != is_wrong else {}
        grade = 3 if label.kind == "weak" and not is_wrong else 4
        answers[label] = Judgement(flags=flags, grade=grade)
    assert exam.score(asked, answers).passed == passes
    answers.popitem()
    assert not exam.score(asked, answers).passed
