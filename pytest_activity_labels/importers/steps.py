"""From a run's parts to its steps: batched, masked, and cut to what can reach a prompt."""

import itertools
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from ..corpus.batch import (
    CONTEXT_LIMIT,
    MAX_CALLS,
    MAX_THOUGHTS,
    render_value,
    summary_of,
    without_previous,
)
from ..corpus.cases import Entry, Payload, Step
from ..support import javascript
from .masking import Masker
from .parts import Captured, Human, Part, Result, Source, Text, Thought, ToolCall
from .spool import Spool

THOUGHT_LIMIT = 300
_DEEPEST = 20  # levels of a value that stay readable as data


@dataclass
class RawBatch:
    intent: str
    thoughts: list[str]
    calls: list[ToolCall]


def batches_of(
    source: Source, parts: Iterable[Part], spool: Spool
) -> Iterator[RawBatch | Captured]:
    """The intent lasts until the agent or a person says more. Thoughts belong to one batch."""
    intent = ""
    thoughts: deque[str] = deque(maxlen=MAX_THOUGHTS)
    current = None
    for part in parts:
        match part:
            case Captured(prompt) if without_previous(prompt).strip():
                yield part
            case Human():
                intent = ""
                thoughts.clear()
            case Text(text) if text.strip():
                intent = text.strip()
            case Thought(text) if text.strip():
                thoughts.append(text.strip())
            case ToolCall():
                result = part.result or spool.recall(("result", source.key, part.id))
                if result is None or not part.name:
                    spool.skipped[f"tool calls with no {'result' if part.name else 'name'}"] += 1
                    continue
                if current is None or current.calls[0].batch != part.batch:
                    if current:
                        yield current
                    current = RawBatch(intent, list(thoughts), [])
                    thoughts.clear()
                shown = len(current.calls) < MAX_CALLS
                current.calls.append(
                    replace(part, result=result)
                    if shown
                    else replace(part, input=None, result=Result(None, result.failed))
                )
    if current:
        yield current


@dataclass(frozen=True)
class StepMaker:
    limit: int
    masker: Masker | None

    def steps(self, batches: Iterable[RawBatch | Captured]) -> tuple[Step, ...]:
        steps: dict[str, Step] = {}
        for number, batch in enumerate(batches, 1):
            wanted = batch.id if isinstance(batch, Captured) else f"{number}-{batch.calls[0].name}"
            name = re.sub(r"[^\w.-]+", "-", self._text(wanted))[:60] or f"step-{number}"
            names = itertools.chain([name], (f"{name}-{n}" for n in itertools.count(number)))
            name = next(free for free in names if free not in steps)
            steps[name] = self._step(name, batch)
        if not self.masker:
            return tuple(steps.values())
        again = self.masker.for_repeats()
        return tuple(
            msgspec.convert(_each_text(msgspec.to_builtins(step), again) | {"id": name}, Step)
            for name, step in steps.items()
        )

    def _step(self, name: str, batch: RawBatch | Captured) -> Step:
        if isinstance(batch, Captured):
            prompt = self._text(without_previous(batch.prompt))
            return Step(name, self._text(batch.label or ""), verbatim=prompt)
        # Masked before it is cut, since half a secret is harder to recognise.
        intent = self._text(batch.intent)
        payload = Payload(
            last_assistant_text=javascript.head(intent[::-1], CONTEXT_LIMIT)[::-1] or None,
            thinking_excerpts=tuple(
                javascript.head(self._text(t), THOUGHT_LIMIT) for t in batch.thoughts
            )
            or None,
            entries=tuple(map(self._entry, batch.calls)),
        )
        return Step(name, self._text(batch.calls[0].label or ""), payload)

    def _entry(self, call: ToolCall) -> Entry:
        assert call.result
        name, given, output = (
            self._text(call.name),
            self._value(call.input),
            self._value(call.result.output),
        )
        if not call.result.failed:
            return Entry(name, given, output)
        error = (
            output
            if output is None or isinstance(output, str)
            else render_value(output, self.limit)
        )
        return Entry(name, given, error=error, status="error")

    def _text(self, text: str) -> str:
        text = javascript.well_formed(text)
        return self.masker.text(text) if self.masker else text

    def _value(self, value: Any) -> Any:
        """A smaller value that the prompt shows in just the same way."""
        if summary := summary_of(value, self.limit):
            return summary
        value = _each_text(value, javascript.well_formed, javascript.well_formed)
        value = self.masker.value(value) if self.masker else value
        cut = _each_text(value, lambda text: text[: self.limit + 1])
        if isinstance(cut, dict | list) and (
            len(javascript.stringify(cut)) > 3 * self.limit or _depth(cut) > _DEEPEST
        ):
            return render_value(value, self.limit)
        return cut


def _each_text(
    value: Any, change: Callable[[str], str], change_key: Callable[[str], str] = str
) -> Any:
    if isinstance(value, dict):
        return {
            change_key(key): _each_text(item, change, change_key) for key, item in value.items()
        }
    if isinstance(value, list | tuple):
        return [_each_text(item, change, change_key) for item in value]
    return change(value) if isinstance(value, str) else value


def _depth(value: Any) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)
