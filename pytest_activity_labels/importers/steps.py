"""Turns batches into a case's steps: masks them, and cuts them to what a prompt can show."""

import itertools
import re
from collections.abc import Callable, Collection, Iterable
from typing import Any

import msgspec

from ..corpus.batch import CONTEXT_LIMIT, clip, summary_of
from ..corpus.cases import Entry, Payload, Step
from ..support import javascript
from .events import LoggedBatch, ToolCall
from .privacy.human_words import with_output_replaced
from .privacy.masker import Masker
from .privacy.revealed import revealed_secrets

THOUGHT_LIMIT = 300
_DEEPEST = 20  # a value that is nested deeper is stored as text
_MARGIN = 4  # times a limit is searched for personal data, since stand-ins can be shorter


class StepMaker(msgspec.Struct, frozen=True):
    """Everything is masked before it is cut, since half a secret is harder to recognise."""

    limit: int
    masker: Masker | None

    def steps(self, batches: Iterable[LoggedBatch]) -> tuple[Step, ...]:
        steps: dict[str, Step] = {}
        for number, batch in enumerate(batches, 1):
            wanted = batch.id if batch.prompt else f"{number}-{batch.calls[0].name}"
            name = re.sub(r"[^\w.-]+", "-", self.text(wanted))[:60] or f"step-{number}"
            names = itertools.chain([name], (f"{name}-{n}" for n in itertools.count(number)))
            name = next(free for free in names if free not in steps)
            steps[name] = self._step(name, batch)
        if not self.masker:
            return tuple(steps.values())
        again = self.masker.for_repeats()
        return tuple(_with_texts_changed(step, again) for step in steps.values())

    def text(self, text: str, revealed: Collection[str] = ()) -> str:
        text = javascript.well_formed(text)
        return self.masker.text(text, revealed) if self.masker and text else text

    def _step(self, name: str, batch: LoggedBatch) -> Step:
        label = self.text(batch.label or "")
        if batch.prompt:
            return Step(name, label, verbatim=self.text(self._prompt(batch.prompt, batch.calls)))
        intent = javascript.head(self.text(batch.intent)[::-1], CONTEXT_LIMIT)[::-1]
        thoughts = tuple(javascript.head(self.text(t), THOUGHT_LIMIT) for t in batch.thoughts)
        payload = Payload(
            last_assistant_text=intent or None,
            thinking_excerpts=thoughts or None,
            entries=tuple(map(self._entry, batch.calls)),
        )
        return Step(name, label, payload)

    def _prompt(self, prompt: str, calls: list[ToolCall]) -> str:
        """Masks what each call's input reveals about its output."""
        for call in calls:
            if self.masker and call.result and (revealed := self._revealed(call)):
                masked = self.masker.secrets(call.result.output, revealed)
                prompt = with_output_replaced(prompt, call.result.output, masked)
        return prompt

    def _entry(self, call: ToolCall) -> Entry:
        assert call.result
        revealed = self._revealed(call)
        name = self.text(call.name)
        given, output = (self._value(v, revealed) for v in (call.input, call.result.output))
        if not call.result.failed:
            return Entry(name, given, output)
        if not (output is None or isinstance(output, str)):
            output = clip(javascript.stringify(output), self.limit)
        return Entry(name, given, error=output, status="error")

    def _revealed(self, call: ToolCall) -> set[str]:
        if not (self.masker and call.result):
            return set()
        return revealed_secrets(call.name, call.input, call.result.output)

    def _value(self, value: Any, revealed: set[str]) -> Any:
        """Masks a value, and cuts off what the prompt wouldn't show."""
        if summary := summary_of(value, self.limit):
            return summary
        value = _each_text(value, javascript.well_formed, javascript.well_formed)
        if self.masker:
            value = self.masker.value(value, revealed, keep=_MARGIN * max(self.limit, 200))
        cut = _each_text(value, lambda text: text[: self.limit + 1])
        if isinstance(cut, dict | list) and (
            len(javascript.stringify(cut)) > 3 * self.limit or _depth(cut) > _DEEPEST
        ):
            return clip(javascript.stringify(value), self.limit)
        return cut


def _with_texts_changed(step: Step, change: Callable[[str], str]) -> Step:
    """Ids, tool names and statuses stay as they are."""
    fields = _each_text(msgspec.to_builtins(step), change) | {"id": step.id}
    for index, entry in enumerate(step.payload.entries if step.payload else ()):
        fields["payload"]["entries"][index] |= {"toolName": entry.tool_name, "status": entry.status}
    return msgspec.convert(fields, Step)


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
