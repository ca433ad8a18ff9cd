"""Turns batches into a case's steps: masks them, and cuts them to what a prompt can show."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct

from ..suite.batch import CONTEXT_LIMIT, summary_of
from ..suite.cases import Entry, Payload, Step
from ..support import javascript
from ..support.documents import depth_of
from ..support.javascript import clip
from ..support.text import numbered
from .events import LoggedBatch, ToolCall, ToolResult
from .privacy.human_words import with_output_replaced
from .privacy.masker import Masker, Surroundings
from .privacy.revealed import command_of, revealed_secrets
from .privacy.stand_ins import MASK

THOUGHT_LIMIT = 300
_DEEPEST = 20  # a value that is nested deeper is stored as text
_MARGIN = 4  # times the limit is masked, since a stand-in can be shorter than its original
_SEARCHED = 20_000  # characters of a value that is too large for a prompt


class StepMaker(Struct, frozen=True):
    """Everything is masked before it is cut, since half a secret is harder to recognise."""

    limit: int
    masker: Masker | None

    def steps(self, batches: Iterable[LoggedBatch]) -> tuple[Step, ...]:
        """Masks all batches first, since a late one can show that an early value is private."""
        steps: dict[str, Step] = {}
        for number, batch in enumerate([self._masked(batch) for batch in batches], 1):
            wanted = batch.id if batch.prompt else f"{number}-{batch.calls[0].name}"
            name = re.sub(r"[^\w.-]+", "-", wanted)[:60] or f"step-{number}"
            name = next(free for free in numbered(name) if free not in steps)
            steps[name] = self._step(name, batch)
        return tuple(steps.values())

    def text(self, text: str) -> str:
        text = javascript.well_formed(text)
        return self.masker.text(text) if self.masker and text else text

    def identifier(self, name: str) -> str:
        """Masks the name of a tool, a step or a session, which may well look random."""
        name = javascript.well_formed(name)
        return self.masker.text(name, Surroundings(is_identifier=True)) if self.masker else name

    def _masked(self, batch: LoggedBatch) -> LoggedBatch:
        calls, prompt = [], batch.prompt
        for call in batch.calls:
            assert call.result
            output, command = call.result.output, command_of(call.input)
            revealed = revealed_secrets(call.name, command, output) if self.masker else set()
            keep = _MARGIN * max(self.limit, 200)
            around = Surroundings(command, revealed, record=call.name, keep=keep)
            if not prompt:
                given = self._masked_value(call.input, around)
                result = ToolResult("", self._masked_value(output, around), call.result.failed)
                calls.append(ToolCall("", self.identifier(call.name), given, result))
            elif self.masker and revealed:
                masked = re.sub("|".join(map(re.escape, sorted(revealed)[::-1])), MASK, output)
                self.masker.text(output, around)  # notes the secrets, in case they recur
                prompt = with_output_replaced(prompt, output, masked)
        texts = (batch.intent, batch.label or "", prompt or "", *batch.thoughts)
        intent, label, prompt, *thoughts = map(self.text, texts)
        return LoggedBatch(calls, intent, thoughts, label, prompt, self.identifier(batch.id))

    def _masked_value(self, value: Any, around: Surroundings) -> Any:
        if summary := summary_of(value, self.limit):
            if self.masker:  # the agent may repeat what the prompt doesn't show
                self.masker.text(javascript.stringify(value)[:_SEARCHED], around)
            return summary
        value = _each_text(value, javascript.well_formed)
        return self.masker.value(value, around) if self.masker else value

    def _step(self, name: str, batch: LoggedBatch) -> Step:
        label = self._without_repeats(batch.label)
        if batch.prompt:
            return Step(name, label, verbatim=self._without_repeats(batch.prompt))
        intent, thoughts = self._without_repeats([batch.intent, batch.thoughts])
        payload = Payload(
            last_assistant_text=javascript.head(intent[::-1], CONTEXT_LIMIT)[::-1] or None,
            thinking_excerpts=tuple(javascript.head(t, THOUGHT_LIMIT) for t in thoughts) or None,
            entries=tuple(map(self._entry, batch.calls)),
        )
        return Step(name, label, payload)

    def _entry(self, call: ToolCall) -> Entry:
        assert call.result
        given, output = map(self._cut, self._without_repeats([call.input, call.result.output]))
        if not call.result.failed:
            return Entry(call.name, given, output)
        if not (output is None or isinstance(output, str)):
            output = clip(javascript.stringify(output), self.limit)
        return Entry(call.name, given, error=output, status="error")

    def _without_repeats(self, value: Any) -> Any:
        return _each_text(value, self.masker.repeats) if self.masker else value

    def _cut(self, value: Any) -> Any:
        """Cuts off what the prompt wouldn't show."""
        cut = _each_text(value, lambda text: text[: self.limit + 1])
        if isinstance(cut, dict | list) and (
            len(javascript.stringify(cut)) > 3 * self.limit or depth_of(cut) > _DEEPEST
        ):
            return clip(javascript.stringify(value), self.limit)
        return cut


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {change(key): _each_text(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [_each_text(item, change) for item in value]
    return change(value) if isinstance(value, str) else value
