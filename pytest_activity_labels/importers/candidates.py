"""Turns the runs in the spool into candidates for cases, with each step in only one of them.

Logs repeat themselves: every request holds the conversation so far, and a resumed session starts
with the steps of the one before. A run that goes on from another is joined to it.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import Struct

from ..checks.language import identifier
from ..support import digest
from .batching import complete_batches
from .events import AgentRun, LoggedBatch
from .reading import Spool
from .traits import Traits, traits_of
from .values import as_text, without_layout

MAX_STEPS = 1000  # of one case. A longer run goes on in another.
_UNIQUE_ID = 16  # characters. Shorter call ids, such as call_0, recur in other conversations.
_CLEARED = re.compile("cleared|omitted|elided|pruned|truncated|removed|compacted")


class StepRef(Struct, frozen=True, gc=False):
    """The part of a batch that stays in memory. The rest is in the spool."""

    number: int  # in the spool
    content: int  # a hash of what a prompt shows of its calls, the same in every process
    traits: Traits


class Candidate(Struct):
    """A run, without the steps that another run also holds."""

    run: AgentRun
    first_ids: list[str]  # of the calls in its first step
    has_unique_ids: bool
    opening: str
    steps: list[StepRef]


class Part(Struct, frozen=True):
    """Consecutive steps of a candidate."""

    candidate: Candidate
    start: int
    end: int

    @property
    def steps(self) -> list[StepRef]:
        return self.candidate.steps[self.start : self.end]


class _Step(Struct, frozen=True, gc=False):
    ref: StepRef
    calls: int  # a hash of the calls and their ids, without the results
    is_cleared: bool  # the agent replaced an old result with a placeholder, to save context


class _Position(NamedTuple):
    candidate: Candidate
    position: int


def candidates_in(spool: Spool, limit: int, skipped: Counter[str]) -> list[Candidate]:
    found = []
    for run, items in spool.runs():
        for events in run.arrange(items) if run.arrange else [items]:
            steps, first = [], None
            for batch in complete_batches(events, skipped):
                first = first or batch
                steps.append(_stored(batch, spool, limit))
            if first:
                found.append((_candidate(run, first, steps), steps))
            else:
                skipped["runs with no complete tool call"] += 1
    identifier.cache_clear()  # the language model's 100 MB are needed for what follows
    joiner = _Joiner(skipped)
    for candidate, steps in found:
        joiner.add(candidate, steps)
    return joiner.candidates


def distinct_parts(
    candidates: list[Candidate], most_steps: int | None, skipped: Counter[str]
) -> list[Part]:
    """Cuts runs to `most_steps`, splits those over MAX_STEPS, and drops duplicates."""
    parts: dict[tuple[int, ...], Part] = {}
    for candidate in candidates:
        size = min(len(candidate.steps), most_steps or len(candidate.steps))
        if past := len(candidate.steps) - size:
            skipped["steps past --steps"] += past
        for start in range(0, size, MAX_STEPS):
            part = Part(candidate, start, min(start + MAX_STEPS, size))
            if parts.setdefault(tuple(step.content for step in part.steps), part) is not part:
                skipped["cases with the same calls as another"] += 1
    return list(parts.values())


def _stored(batch: LoggedBatch, spool: Spool, limit: int) -> _Step:
    inputs = [(call.name, _shown(call.input, limit)) for call in batch.calls]
    outputs = [call.result.output for call in batch.calls if call.result]
    shown = (inputs, [_shown(output, limit) for output in outputs]) if inputs else batch.prompt
    ref = StepRef(spool.add(batch), int(digest(shown)[:15], 16), traits_of(batch))
    is_cleared = any(isinstance(o, str) and len(o) < 200 and _CLEARED.search(o) for o in outputs)
    return _Step(ref, hash((*inputs, *(call.id for call in batch.calls))), is_cleared)


def _shown(value: Any, limit: int) -> str:
    return without_layout(as_text(value, limit)[:limit])


def _candidate(run: AgentRun, first: LoggedBatch, steps: list[_Step]) -> Candidate:
    ids = [call.id for call in first.calls]
    has_unique_ids = run.resumable or min(map(len, ids), default=0) >= _UNIQUE_ID
    return Candidate(run, ids, has_unique_ids, first.opening, [step.ref for step in steps])


class _Joiner:
    def __init__(self, skipped: Counter[str]) -> None:
        self.candidates: list[Candidate] = []
        self._skipped = skipped
        self._by_history: dict[int, _Position] = {}  # by a hash of the run up to the step
        self._by_calls: dict[int, _Position] = {}  # by a hash of the step's calls and ids

    def add(self, new: Candidate, steps: list[_Step]) -> None:
        histories = list(_histories(new.opening, steps))
        repeated, last = 0, None
        for step, history in zip(steps, histories, strict=True):
            place = self._by_history.get(history) if new.opening else None
            if not (place := place or self._same_calls(new, step, is_first=not repeated)):
                break
            repeated, last = repeated + 1, place
        target = new
        if last and (repeated == len(steps) or last.position == len(last.candidate.steps) - 1):
            target = last.candidate
        elif not new.has_unique_ids:  # two conversations can start alike
            repeated = 0
        if repeated:
            self._skipped["steps that another request or session also holds"] += repeated
        if target is new:
            new.steps = []
            self.candidates.append(new)
        for step, history in zip(steps[repeated:], histories[repeated:], strict=True):
            place = _Position(target, len(target.steps))
            target.steps.append(step.ref)
            self._by_history.setdefault(history, place)
            if new.has_unique_ids:
                self._by_calls.setdefault(step.calls, place)
                self._by_calls.setdefault(hash((step.calls, step.ref.content)), place)

    def _same_calls(self, new: Candidate, step: _Step, is_first: bool) -> _Position | None:
        """Finds a step by its ids, for a log that drops or clears old turns."""
        place = self._by_calls.get(hash((step.calls, step.ref.content)))
        if not place and step.is_cleared:
            place = self._by_calls.get(step.calls)
        if place and is_first and place.position == 0 and not new.run.resumable:
            openings = new.opening, place.candidate.opening
            if all(openings) and openings[0] != openings[1]:  # the ids were reused
                return None
        return place


def _histories(opening: str, steps: list[_Step]) -> Iterator[int]:
    history = hash(opening)
    for step in steps:
        history = hash((history, step.calls, step.ref.content))
        yield history
