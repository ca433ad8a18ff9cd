"""Makes cases from parts of runs: masks their batches, cuts them to size, and names them."""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from ..suite import Case, Step
from ..suite.cases import Entry, Payload
from ..suite.prompt import CONTEXT_LIMIT, summary_of
from ..support import digest, javascript, numbered, unique
from ..support.documents import depth_of
from ..support.javascript import clip
from .candidates import MAX_STEPS, Candidate, Part
from .events import LoggedBatch, ToolCall, ToolResult
from .privacy.human_words import with_output_replaced
from .privacy.masker import Masker, Surroundings
from .privacy.revealed import command_of, revealed_secrets
from .privacy.stand_ins import MASK, SECRET
from .reading import Spool
from .traits import tags_of

THOUGHT_LIMIT = 300
_DEEPEST = 20  # a value that is nested deeper is stored as text
_MARGIN = 4  # times the limit is masked, since a stand-in can be shorter than its original
_SEARCHED = 20_000  # characters of a value that is too large for a prompt
_RUN_DIGITS = 12
ORIGIN_DIGITS = 8
_ORIGIN = re.compile(rf"-([\da-f]{{{ORIGIN_DIGITS}}})(?:-\d+)?\Z")
_STEPS = re.compile(r"steps? (?:(\d{1,6}) to )?(\d{1,6})\.")
_MOST_WORDS = 4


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


class _MaskedRun(msgspec.Struct):
    """Up to MAX_STEPS steps of a run, as numbers in the spool."""

    steps: list[int]
    stand_ins: int
    origin: str


class CaseMaker:
    """Masks a whole run even for a window of it, since any step may show what is private."""

    def __init__(self, spool: Spool, limit: int, mask: bool, mask_personal: bool) -> None:
        self.limit = limit
        self._spool, self._masks, self._masks_personal = spool, mask, mask_personal
        self._runs: dict[tuple[int, int], _MaskedRun] = {}

    def origin(self, candidate: Candidate) -> str:
        """A digest of the run, made from masked text so that it confirms no guessed secret."""
        return self._masked(candidate, 0).origin

    def steps(self, part: Part) -> tuple[Step, ...]:
        first = part.start - part.start % MAX_STEPS
        numbers = self._masked(part.candidate, first).steps[part.start - first : part.end - first]
        return tuple(map(self._spool.get, numbers))

    def case(self, part: Part, run: str, taken: Container[str]) -> tuple[Case, Counter[str]]:
        """Returns the case, and how many values of each kind are masked in it."""
        masked = self._masked(part.candidate, part.start - part.start % MAX_STEPS)
        steps, identifier = self.steps(part), self._step_maker().identifier
        traits = [step.traits for step in part.steps]
        tools = unique(tool for step in traits for tool in step.tools)[:3]
        origin = self.origin(part.candidate)
        description = identifier(part.candidate.run.description)
        case = Case(
            id=case_id(steps, list(map(identifier, tools)), origin, taken),
            notes=notes(description, part.start + 1, part.end),
            run=run,
            tags=tuple(tag for tag in tags_of(traits) if identifier(tag) == tag),
            steps=steps,
        )
        text, stand_ins = msgspec.json.encode(case).decode(), self._spool.get(masked.stand_ins)
        used = sorted({value for new, value in stand_ins.items() if new != MASK and new in text})
        return case, Counter({SECRET: text.count(MASK)}) + Counter(kind for kind, _ in used)

    def _masked(self, candidate: Candidate, first: int) -> _MaskedRun:
        if (key := (id(candidate), first)) not in self._runs:
            maker, wanted = self._step_maker(), candidate.steps[first : first + MAX_STEPS]
            steps = maker.steps(self._spool.get(step.number) for step in wanted)
            # A run with a key keeps its digest as it grows. The key of captured prompts is a digest
            # of their unmasked text, so it is left out.
            name = "" if candidate.run.kind == "captured" else candidate.run.key
            origin = digest((name, candidate.first_ids, calls_digest(steps[:1] if name else steps)))
            stand_ins = self._spool.add(maker.masker.stand_ins if maker.masker else {})
            numbers = list(map(self._spool.add, steps))
            self._runs[key] = _MaskedRun(numbers, stand_ins, origin[:_RUN_DIGITS])
        return self._runs[key]

    def _step_maker(self) -> StepMaker:
        return StepMaker(self.limit, Masker(self._masks_personal) if self._masks else None)


def calls_digest(steps: Iterable[Step]) -> str:
    calls = [step.payload.entries if step.payload else step.verbatim for step in steps]
    return digest(msgspec.to_builtins(calls))


def case_id(steps: Sequence[Step], tools: Sequence[str], origin: str, taken: Container[str]) -> str:
    """Joins the first tool, a few words and the run's digest: `bash-checking-stock-3fa9c1d2`."""
    said = steps[0].production_label or (steps[0].payload and steps[0].payload.last_assistant_text)
    plain = (word.strip(".,:!?") for word in (said or "").replace(MASK, "").split())
    words = [word for word in plain if word.isascii() and word.isalpha()][:_MOST_WORDS]
    parts = [*tools[:1], *words] if words else tools[:3]
    slug = re.sub(r"[^a-z\d_]+", "-", "-".join(parts).lower())[:60].strip("-_") or "case"
    return next(name for name in numbered(f"{slug}-{origin[:ORIGIN_DIGITS]}") if name not in taken)


def notes(description: str, first: int, last: int) -> str:
    steps = f"step {first}" if first == last else f"steps {first} to {last}"
    return f"Imported from {description[:200]}, {steps}."


def source_of(case: Case) -> tuple[str, range]:
    """Reads the run's digest from a case's id, and its steps from its notes, counted from 0."""
    origin, noted = _ORIGIN.search(case.id), _STEPS.search(case.notes or "")
    first, last = (noted[1] or noted[2], noted[2]) if noted else (1, len(case.steps))
    return origin[1] if origin else "", range(int(first) - 1, int(last))
