"""Works out which steps of a run the corpus already has.

A step is known by its run's digest and its position, which outlast an edit of its case, or by
equal masked content, which is the same in any log.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..suite.batch import batch_of
from ..suite.cases import Step, read_cases
from .candidates import Part
from .making import CaseMaker
from .naming import ORIGIN_DIGITS, source_of
from .values import without_layout

# Runs often share a step or two by chance, such as a first `ls`. This many in a row are a copy.
_COPIED_STEPS = 3


class Corpus:
    """The cases that were there before this import."""

    def __init__(self, folder: Path, maker: CaseMaker, skipped: Counter[str]) -> None:
        self._maker, self._skipped = maker, skipped
        self.sizes: dict[str, int] = {}  # each case's number of steps, by its id
        self.runs: dict[str, str] = {}  # the `run` that windows have, by their run's digest
        self._run_of: dict[str, str] = {}
        self._by_origin: dict[str, list[tuple[str, range]]] = defaultdict(list)
        self._by_content: dict[int, list[tuple[str, int]]] = defaultdict(list)
        for case in read_cases(folder):
            origin, steps = source_of(case)
            self.sizes[case.id] = len(case.steps)
            self.runs[case.run] = self._run_of[case.id] = case.run
            self._by_origin[origin].append((case.id, steps))
            for index, step in enumerate(case.steps):
                self._by_content[self._content(step)].append((case.id, index))

    def new_parts(self, part: Part) -> list[Part]:
        """Returns the stretches of a part that are new."""
        if not self.sizes:
            return [part]
        numbers = range(part.start, part.end)
        origin, known, edited = self._maker.origin(part.candidate), set[int](), ""
        for name, copied in self._copied(self._maker.steps(part)):
            known.update(part.start + index for index in copied)
            if self._run_of[name]:  # a run with no id gets another digest as it grows
                self.runs.setdefault(origin, self._run_of[name])
        for name, steps in self._by_origin[origin[:ORIGIN_DIGITS]]:
            if not known.issuperset(number for number in steps if number in numbers):
                edited = name
            known.update(steps)
        stretches = itertools.groupby(numbers, known.__contains__)
        new = [list(stretch) for is_old, stretch in stretches if not is_old]
        if not new and edited:
            remedy = "To replace that, delete it and import all of the run's files together"
            self._skipped[f"{edited} differs from the corpus's copy. {remedy}"] += 1
        elif not new:
            self._skipped["cases that the corpus already has"] += 1
        elif old := len(known.intersection(numbers)):
            self._skipped["steps that the corpus already has"] += old
        return [Part(part.candidate, stretch[0], stretch[-1] + 1) for stretch in new]

    def _copied(self, steps: Sequence[Step]) -> Iterator[tuple[str, range]]:
        """Yields each row of steps that a case has, if it is all of either, or long."""
        rows: dict[tuple[str, int], int] = {}  # how many equal steps lead up to each stored one
        for end, step in enumerate(steps, 1):
            places = self._by_content.get(self._content(step), ())
            rows = {(case, index): rows.get((case, index - 1), 0) + 1 for case, index in places}
            for (case, _), length in rows.items():
                if length >= min(_COPIED_STEPS, self.sizes[case], len(steps)):
                    yield case, range(max(end - length, end - _COPIED_STEPS), end)

    def _content(self, step: Step) -> int:
        batch = batch_of(step, self._maker.limit)
        # LibreChat takes the prefix off an error.
        texts = ((c.name, c.input, c.output.removeprefix("Error:")) for c in batch.calls)
        calls = [tuple(map(without_layout, own)) for own in texts]
        return hash((*calls, batch.omitted) if calls else step.verbatim)
