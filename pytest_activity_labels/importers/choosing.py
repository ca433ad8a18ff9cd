"""Chooses what to import: the steps that are new, of the runs that the options ask for."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct, field

from ..corpus.cases import read_cases
from ..support.text import digest
from .candidates import Candidate, StepRef
from .known import KnownCalls
from .naming import Origins
from .sampling import Kinds, covering_order
from .spool import Spool
from .tags import kinds_of

MAX_STEPS = 1000  # of one case. A longer run goes on in another.
ALREADY_THERE = "cases that the corpus already has"
_SHARED_START = 3  # steps that show a session to be a fork of one in the corpus


class Part(Struct, frozen=True):
    """The steps of a candidate that make one case."""

    candidate: Candidate
    start: int
    end: int

    @property
    def steps(self) -> list[StepRef]:
        return self.candidate.steps[self.start : self.end]

    @property
    def kinds(self) -> Kinds:
        return Kinds(*kinds_of([step.traits for step in self.steps]))


class SampleCoverage(Struct):
    """How many cases of each kind are in the traffic and in the sample."""

    cases: int
    chosen: int = 0
    in_traffic: Counter[str] = field(default_factory=Counter)
    in_sample: Counter[str] = field(default_factory=Counter)


def distinct_parts(
    candidates: Iterable[Candidate], most_steps: int | None, skipped: Counter[str]
) -> list[Part]:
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


def in_covering_order(parts: list[Part]) -> Iterator[Part]:
    hashes = (int(digest([step.content for step in part.steps]), 16) for part in parts)
    cases = [(part.kinds, content) for part, content in zip(parts, hashes, strict=True)]
    return (parts[index] for index in covering_order(cases))


class Corpus:
    """The cases that were there before this import."""

    def __init__(self, folder: Path, spool: Spool, limit: int) -> None:
        self.origins = Origins()
        self._known = KnownCalls(map(self.origins.add, read_cases(folder)), limit)
        self._spool = spool

    def new_steps(self, part: Part, skipped: Counter[str]) -> Part | None:
        """Returns the part without the leading steps that the corpus has, if any are left."""
        candidate, start = part.candidate, self._first_unknown(part)
        if start == part.end:
            skipped[ALREADY_THERE] += 1
            return None
        last, name = self.origins.last_step(candidate.origin)
        if old := self.origins.first_release_id(candidate.run):
            has_grown = candidate.run.resumable and start >= self.origins.sizes[old]
            last, name = (last, name) if has_grown else (part.end, old)
        if last >= part.end:
            remedy = "To replace that, delete it and import all of the run's files together"
            skipped[f"{name} differs from the corpus's copy. {remedy}"] += 1
            return None
        start = max(start, last)
        if start > part.start:
            skipped["steps that the corpus already has"] += start - part.start
        return Part(candidate, start, part.end)

    def _first_unknown(self, part: Part) -> int:
        candidate, start = part.candidate, part.start
        while start < part.end:
            steps = candidate.steps[start : part.end]
            lead = self._known.lead(self._spool.get(step.number) for step in steps)
            goes_on = lead.is_whole_case and candidate.has_unique_ids
            is_fork = lead.steps >= _SHARED_START and candidate.run.resumable
            if not (lead.steps == len(steps) or goes_on or is_fork):
                break
            start += lead.steps
        return start
