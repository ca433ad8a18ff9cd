"""Works out which steps of a run the corpus already has."""

import itertools
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ..suite.cases import read_cases
from .candidates import Part
from .known import KnownCalls
from .making import CaseMaker
from .naming import Origins
from .spool import Spool

_SHARED_START = 3  # steps that show a session to be a fork of one in the corpus


class Corpus:
    """The cases that were there before this import."""

    def __init__(self, folder: Path, spool: Spool, maker: CaseMaker, skipped: Counter[str]) -> None:
        self.origins = Origins()
        self.run_names: dict[int, str] = {}  # the `run` of stored windows, by the candidate's id()
        self._known = KnownCalls(map(self.origins.add, read_cases(folder)), maker.limit)
        self._spool, self._maker, self._skipped = spool, maker, skipped

    def new_parts(self, part: Part, anywhere: bool = False) -> list[Part]:
        """Returns the stretches of a part that are new.

        With `anywhere`, steps also count as old if they repeat a case from some other run.
        """
        numbers = range(part.start, part.end)
        held = set(range(part.start, self._first_unknown(part)))
        intact = set()
        if len(held) < len(numbers) and (anywhere or self.origins.has_windows):
            for name, steps in self._repeated_cases(part):
                stored = self.origins.cases[name]
                intact.add(name)
                is_own_window = stored.run and stored.steps == steps and len(steps) > 1
                if is_own_window:
                    self.run_names.setdefault(id(part.candidate), stored.run)
                if anywhere or is_own_window:
                    held.update(steps)
        edited = ""
        if len(held) < len(numbers):
            for name, steps in self._cases_made_from(part, len(held)):
                if name not in intact and not held.issuperset(steps):
                    edited = name
                held.update(steps)
        groups = [
            list(g) for is_old, g in itertools.groupby(numbers, held.__contains__) if not is_old
        ]
        if groups:
            if old := len(held.intersection(numbers)):
                self._skipped["steps that the corpus already has"] += old
        elif edited:
            remedy = "To replace that, delete it and import all of the run's files together"
            self._skipped[f"{edited} differs from the corpus's copy. {remedy}"] += 1
        else:
            self._skipped["cases that the corpus already has"] += 1
        return [Part(part.candidate, group[0], group[-1] + 1) for group in groups]

    def _repeated_cases(self, part: Part) -> Iterator[tuple[str, range]]:
        batches = (self._spool.get(step.number) for step in part.steps)
        for name, first, end in self._known.cases_within(batches):
            yield name, range(part.start + first, part.start + end)

    def _cases_made_from(self, part: Part, known: int) -> Iterator[tuple[str, range]]:
        """The cases whose ids say that they came from this run, with the steps that they took."""
        candidate = part.candidate
        if old := self.origins.first_release_id(candidate.run):
            size = len(self.origins.cases[old].steps)
            has_grown = candidate.run.resumable and part.start + known >= size
            if not has_grown:
                yield old, range(part.end)
        if not self.origins.has_digests:  # which spares masking the run
            return
        for origin in (candidate.old_origin, self._maker.origin(candidate)):
            for name, stored in self.origins.made_from(origin):
                if stored.run:
                    self.run_names.setdefault(id(candidate), stored.run)
                yield name, stored.steps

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
