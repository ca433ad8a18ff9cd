"""Recognises calls that the corpus already has, without masking them first.

A stored call is a pattern: whatever was masked or cut off matches anything. So it doesn't matter
which release imported a case, or with which options.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ..suite.batch import summary_of
from ..suite.cases import Case, Step
from ..support import javascript
from .events import LoggedBatch, ToolCall, ToolResult
from .formats.librechat import bare_error
from .privacy.human_words import without_human_words
from .privacy.stand_ins import STAND_IN
from .prompts import batch_from_prompt
from .values import without_layout

_WORD = re.compile(r"[^\W_]+")
_CLIPPED_END = 30  # characters that are ignored before a cut, which may have split a stand-in
_SEARCHED = 20_000  # characters of a new value, since one mask can stand for a whole private key

Pattern = tuple[str, ...]  # pieces of text with anything between them


class StoredCall(NamedTuple):
    name: str
    input: Pattern
    output: Pattern


class Lead(NamedTuple):
    """How many of a run's first steps are in one stored case."""

    steps: int = 0
    is_whole_case: bool = False


class KnownCalls:
    def __init__(self, cases: Iterable[Case], limit: int) -> None:
        self._limit = limit
        self._sizes: list[int] = []  # the number of calls in each case
        self._steps: list[tuple[str, int]] = []  # each case's id and number of steps
        self._cases: defaultdict[StoredCall, set[int]] = defaultdict(set)
        for case in cases:
            calls = [self._stored(call) for step in case.steps for call in _calls_of(step)]
            for call in calls:
                self._cases[call].add(len(self._sizes))
            self._sizes.append(len(calls))
            self._steps.append((case.id, len(case.steps)))
        self._tools = {call.name for call in self._cases}
        # A call is filed under its rarest word, so that few need to be compared.
        frequency = Counter(word for call in self._cases for word in _whole_words(call))
        self._by_word: defaultdict[tuple[str, str], list[StoredCall]] = defaultdict(list)
        for call in self._cases:
            word = min(_whole_words(call), key=frequency.__getitem__, default="")
            self._by_word[call.name, word].append(call)

    def lead(self, batches: Iterable[LoggedBatch]) -> Lead:
        steps = calls = 0
        cases: set[int] = set()  # the stored cases that have all the calls so far
        for batch in batches if self._sizes else ():
            new = _calls_or_prompt(batch)
            having = set.intersection(*map(self._cases_with, new))
            if steps:
                having &= cases
            if not any(self._sizes[case] >= calls + len(new) for case in having):
                break
            steps, calls, cases = steps + 1, calls + len(new), having
        return Lead(steps, any(self._sizes[case] == calls for case in cases))

    def cases_within(self, batches: Iterable[LoggedBatch]) -> Iterator[tuple[str, int, int]]:
        """Each stored case that these batches repeat in full, with where it starts and ends."""
        streaks: dict[int, int] = {}  # how many of the latest batches each case has
        for end, batch in enumerate(batches, 1):
            having = set.intersection(*map(self._cases_with, _calls_or_prompt(batch)))
            streaks = {case: streaks.get(case, 0) + 1 for case in sorted(having)}
            for case, streak in streaks.items():
                name, size = self._steps[case]
                if streak >= size:
                    yield name, end - size, end

    def _cases_with(self, call: ToolCall) -> set[int]:
        if call.name not in self._tools:
            return set()
        values = (summary_of(value, self._limit) or value for value in _values(call))
        given, output = (without_layout(_text(value)) for value in values)
        found = [
            self._cases[stored]
            for word in {"", *_WORD.findall(given), *_WORD.findall(output)}
            for stored in self._by_word.get((call.name, word), ())
            if _matches(stored.input, given) and _matches(stored.output, output)
        ]
        return found[0] if len(found) == 1 else set().union(*found)

    def _stored(self, call: ToolCall) -> StoredCall:
        assert call.result
        patterns = []
        for value, stored in zip(_values(call), (call.input, call.result.output), strict=True):
            text = _text(value)
            pieces = STAND_IN.split(without_layout(text[: self._limit].removesuffix("…")))
            if javascript.length(_text(stored)) >= self._limit or text.endswith("…"):
                end = min(_CLIPPED_END, sum(map(len, pieces)) // 2)
                pieces[-1:] = pieces[-1][: max(0, len(pieces[-1]) - end)], ""
            patterns.append(tuple(pieces))
        return StoredCall(call.name, *patterns)


def _values(call: ToolCall) -> tuple[Any, Any]:
    """A call's input and output, without the wording that releases store differently."""
    assert call.result
    output = call.result.output
    output = bare_error(output) if isinstance(output, str) else output
    return call.input, without_human_words(call.name, output, failed=True)


def _text(value: Any) -> str:
    text = value or "" if value is None or isinstance(value, str) else javascript.stringify(value)
    return javascript.well_formed(text[:_SEARCHED])


def _calls_of(step: Step) -> list[ToolCall]:
    if not step.payload:
        return _calls_or_prompt(batch_from_prompt(step.verbatim or "", None))
    return [
        _call(e.tool_name, e.tool_input, e.tool_output if e.error is None else e.error)
        for e in step.payload.entries
    ]


def _calls_or_prompt(batch: LoggedBatch) -> list[ToolCall]:
    return batch.calls or [_call("", batch.prompt, None)]


def _call(name: str, given: Any, output: Any) -> ToolCall:
    return ToolCall("", name, given, ToolResult("", output))


def _whole_words(call: StoredCall) -> set[str]:
    """The words that every matching call has. A word beside a gap may be cut, so it is omitted."""
    words = set()
    for pattern in (call.input, call.output):
        for index, piece in enumerate(pattern):
            end = None if index == len(pattern) - 1 else -1
            words.update(_WORD.findall(piece)[min(index, 1) : end])
    return words


def _matches(pattern: Pattern, text: str) -> bool:
    if len(pattern) == 1:
        return text == pattern[0]
    first, *middle, last = pattern
    if not text.startswith(first):
        return False
    position = len(first)
    for piece in middle:
        if (position := text.find(piece, position)) < 0:
            return False
        position += len(piece)
    return text.endswith(last, position)
