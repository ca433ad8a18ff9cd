"""Reads the judge's answer out of its reply."""

import contextlib
import itertools
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec

from ..checks.base import GRADE
from ..support import javascript
from ..support.text import THINKING_CLOSES, THINKING_OPENS
from .judge_prompt import Question, private_key

LONGEST_REASON = 300
MOST_OBJECTS = 1000  # in one reply, broken ones included

_YES_OR_NO = {"true": True, "yes": True, "false": False, "no": False}
_OBJECT_OR_CLOSING_TAG = re.compile(rf'(?P<object>\{{\s*")|{THINKING_CLOSES.pattern}')
_TRACE_OF_ANSWER = re.compile(r"""["']untrue["']\s*:""", re.IGNORECASE)
_NOT_ONE_OBJECT = "the reply isn't one JSON object"

_GRADES = {f"{grade}{ending}": grade for grade in range(1, 6) for ending in ("", ".0")}


class Judgement(msgspec.Struct, frozen=True, rename="camel", omit_defaults=True, gc=False):
    """What the judge said of a label. Equal labels on the same batch share one."""

    id: str = ""  # the name of its cassette
    flags: dict[str, str] = {}  # the reason for each that it raised
    error: str | None = None  # why there is no answer
    served_by: str | None = None
    cost_usd: float | None = None
    grade: int | None = None
    grade_reason: str = ""
    private: tuple[str, ...] = ()  # the values that it found in the batch
    is_refused: bool = False  # with no error, the step is left out of the judge's measures


def read_answer(text: str, questions: Sequence[Question], *, with_grade: bool = True) -> Judgement:
    """Raises ValueError unless every question has an answer, and only one."""
    allowed: dict[str, Mapping[str, int]] = {question.key: _YES_OR_NO for question in questions}
    allowed |= {GRADE: _GRADES} if with_grade else {}
    found, prose = _split(text, allowed)
    # An answer that is malformed might disagree with one that can be read.
    if not found or THINKING_OPENS.match(prose) or _TRACE_OF_ANSWER.search(prose):
        raise ValueError(_NOT_ONE_OBJECT)
    every = [_answers_in(value, allowed) for value in found]
    fullest = max(reversed(every), key=len)
    for key in allowed:
        if key not in fullest:
            wanted = "number from 1 to 5" if key == GRADE else "yes or no"
            raise ValueError(f"the reply has no {wanted} for `{key}`")
        if len({answers[key][0] for answers in every if key in answers}) > 1:
            raise ValueError(f"the reply has two answers for `{key}`, which disagree")
    grade, reason = fullest.get(GRADE, (None, ""))
    flags = {q.flag: fullest[q.key][1] for q in questions if fullest[q.key][0]}
    private = tuple(_texts([value.get(private_key(questions)) for value in found]))
    return Judgement(flags=flags, grade=grade, grade_reason=reason, private=private)


def _split(text: str, allowed: Mapping[str, Mapping[str, int]]) -> tuple[list[dict[str, Any]], str]:
    """Returns the JSON objects that hold answers, and the text around them, after any thinking.

    A closing tag inside a JSON object is only quoted there, so it doesn't end the thinking.
    """
    found: list[dict[str, Any]] = []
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
            if _answers_in(value, allowed):
                found.append(value)
                prose, prose_start = prose + text[prose_start : mark.start()], position
    return found, prose + text[prose_start:]


def _answers_in(
    value: dict[str, Any], allowed: Mapping[str, Mapping[str, int]]
) -> dict[str, tuple[int, str]]:
    """Returns each answer that is allowed, with its reason."""
    answers = {}
    for key, meanings in allowed.items():
        match value.get(key.lower()):
            case {"answer": answer, **rest} if str(answer).lower() in meanings:
                answers[key] = meanings[str(answer).lower()], _one_line(rest.get("reason"))
    return answers


def _texts(value: object) -> Iterator[str]:
    """A judge may wrap the list as it does its other answers, or give a number for a PIN."""
    if isinstance(value, dict):
        yield from _texts(value.get("answer", value.get("value")))
    elif isinstance(value, list):
        yield from (text for item in value for text in _texts(item))
    elif type(value) in (str, int):
        yield javascript.well_formed(str(value)).strip()


def _lowered(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {key.lower(): value for key, value in pairs}
    if len(found) < len(pairs):
        raise ValueError("a question is answered twice")
    return found


_DECODER = json.JSONDecoder(object_pairs_hook=_lowered)


def _one_line(reason: object) -> str:
    text = javascript.well_formed(javascript.collapse(str(reason or "")))
    return text if len(text) <= LONGEST_REASON else f"{text[: LONGEST_REASON - 1]}…"
