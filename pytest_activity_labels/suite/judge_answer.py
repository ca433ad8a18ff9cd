"""Reads the judge's answer out of its reply."""

import contextlib
import itertools
import json
import re
from collections.abc import Sequence
from typing import Any

from ..support import javascript, thinking
from .questions import Question

LONGEST_REASON = 300
MOST_OBJECTS = 1000  # in one reply, broken ones included

_YES_OR_NO = {"true": True, "yes": True, "false": False, "no": False}
_OBJECT_OR_CLOSING_TAG = re.compile(rf'(?P<object>\{{\s*")|{thinking.CLOSING.pattern}')
_TRACE_OF_ANSWER = re.compile(r"""["']untrue["']\s*:""", re.IGNORECASE)
_NOT_ONE_OBJECT = "the reply isn't one JSON object"

Answers = dict[str, tuple[bool, str]]  # yes or no, and the reason, by the question's flag


def read_answer(text: str, questions: Sequence[Question]) -> dict[str, str]:
    """Returns the reason for each flag that the judge raised.

    Raises ValueError unless every question has a yes or a no, and only one of them.
    """
    found, prose = _split(text, questions)
    # An answer that is malformed might disagree with one that can be read.
    if not found or thinking.OPENING.match(prose) or _TRACE_OF_ANSWER.search(prose):
        raise ValueError(_NOT_ONE_OBJECT)
    fullest = max(reversed(found), key=len)
    for question in questions:
        if question.flag not in fullest:
            raise ValueError(f"the reply has no yes or no for `{question.key}`")
        if len({answers[question.flag][0] for answers in found if question.flag in answers}) > 1:
            raise ValueError(f"the reply has two answers for `{question.key}`, which disagree")
    return {flag: reason for flag, (is_yes, reason) in fullest.items() if is_yes}


def _split(text: str, questions: Sequence[Question]) -> tuple[list[Answers], str]:
    """Returns the JSON objects that hold answers, and the text around them, after any thinking.

    A closing tag inside a JSON object is only quoted there, so it doesn't end the thinking.
    """
    found: list[Answers] = []
    prose, prose_start, position = "", 0, 0
    for count in itertools.count():
        if not (mark := _OBJECT_OR_CLOSING_TAG.search(text, position)):
            break
        if count == MOST_OBJECTS:
            raise ValueError(_NOT_ONE_OBJECT)
        position = mark.end()
        if not mark["object"]:
            found, prose, prose_start = [], "", position
            continue
        with contextlib.suppress(ValueError, RecursionError):
            value, position = _DECODER.raw_decode(text, mark.start())
            if answers := _answers_in(value, questions):
                found.append(answers)
                prose, prose_start = prose + text[prose_start : mark.start()], position
    return found, prose + text[prose_start:]


def _answers_in(value: dict[str, Any], questions: Sequence[Question]) -> Answers:
    answers = {}
    for question in questions:
        match value.get(question.key.lower()):
            case {"answer": answer, **rest} if str(answer).lower() in _YES_OR_NO:
                is_yes = _YES_OR_NO[str(answer).lower()]
                answers[question.flag] = is_yes, _one_line(rest.get("reason"))
    return answers


def _lowered(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {key.lower(): value for key, value in pairs}
    if len(found) < len(pairs):
        raise ValueError("a question is answered twice")
    return found


_DECODER = json.JSONDecoder(object_pairs_hook=_lowered)


def _one_line(reason: object) -> str:
    text = javascript.well_formed(javascript.collapse(str(reason or "")))
    return text if len(text) <= LONGEST_REASON else f"{text[: LONGEST_REASON - 1]}…"
