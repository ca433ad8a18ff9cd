"""Picks windows of consecutive steps, so that a few cases cover the traffic."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct, field

from ..support.text import digest
from .candidates import Part
from .traits import kinds_of, languages_of


class SampleCoverage(Struct):
    """How many steps of each kind are in the traffic and in the sample."""

    runs: int
    steps: int
    chosen_runs: int = 0
    in_traffic: Counter[str] = field(default_factory=Counter)
    in_sample: Counter[str] = field(default_factory=Counter)


class _Window(Struct, frozen=True):
    part: Part
    kinds: frozenset[str]
    failing_tools: frozenset[str]


class _RunWindows(Struct, eq=False):
    parts: list[Part]
    windows: list[_Window]  # those that can still be picked
    taken: int = 0  # windows in this sample or in the corpus
    is_checked: bool = False  # against the corpus, which is slow and so is put off until needed


class Sampler:
    """No run gets a second window until every run has one, and so on.

    Within that, the windows that add new kinds of step come first. Ties go by a hash of the
    content, so the order of the input doesn't matter.
    """

    def __init__(self, parts: list[Part], size: int, new_parts: Callable[[Part], list[Part]]):
        """`new_parts` returns the stretches of a part that the corpus doesn't have."""
        self._size, self._new_parts = size, new_parts
        by_run: dict[int, list[Part]] = {}
        for part in sorted(parts, key=_content_hash):
            by_run.setdefault(id(part.candidate), []).append(part)
        self._languages = {
            key: languages_of([step.traits for part in each for step in part.steps])
            for key, each in by_run.items()
        }
        self._runs = [_RunWindows(each, self._windows(each)) for each in by_run.values()]
        self.coverage = SampleCoverage(len(by_run), sum(len(part.steps) for part in parts))
        self.coverage.in_traffic.update(kind for part in parts for kind in self._kinds(part))
        self._failing_tools: set[str] = set()  # whose failures are in the sample

    def pick(self, count: int, add: Callable[[Part], bool]) -> None:
        """Offers windows to `add`, until it has accepted `count` or none is left."""
        chosen: list[_RunWindows] = []
        for run in self._runs_in_turn():
            while run.windows:
                window = max(run.windows, key=self._gain)
                run.windows = [other for other in run.windows if other is not window]
                if add(window.part):
                    run.taken += 1
                    chosen.append(run)
                    self.coverage.in_sample.update(self._kinds(window.part))
                    self._failing_tools |= window.failing_tools
                    break
            if len(chosen) == count:
                break
        self.coverage.chosen_runs = len(set(chosen))

    def _runs_in_turn(self) -> Iterator[_RunWindows]:
        runs = self._runs
        while runs := [run for run in runs if run.windows]:
            turn = min(run.taken for run in runs)
            for run in self._most_useful_first([run for run in runs if run.taken == turn]):
                self._check(run)
                if run.taken == turn:
                    yield run

    def _most_useful_first(self, runs: list[_RunWindows]) -> Iterator[_RunWindows]:
        """Is lazy, since each pick changes what the other runs would add."""
        waiting, useful = dict.fromkeys(runs), runs
        while useful:
            gains = {run: max(map(self._gain, run.windows)) for run in useful if run in waiting}
            if useful := [run for run, gain in gains.items() if any(gain)]:
                best = max(useful, key=gains.__getitem__)
                del waiting[best]
                yield best
        yield from waiting

    def _gain(self, window: _Window) -> tuple[float, int]:
        """A common kind weighs more than a rare one, but far less than in proportion."""
        new = window.kinds - self.coverage.in_sample.keys()
        weight = math.fsum(math.log1p(self.coverage.in_traffic[kind]) for kind in new)
        return weight, len(window.failing_tools - self._failing_tools)

    def _check(self, run: _RunWindows) -> None:
        if not run.is_checked:
            new = [stretch for part in run.parts for stretch in self._new_parts(part)]
            held = sum(len(part.steps) for part in run.parts) - sum(len(part.steps) for part in new)
            run.windows, run.is_checked = self._windows(new), True
            run.taken = math.ceil(held / self._size)

    def _windows(self, parts: Iterable[Part]) -> list[_Window]:
        """Cuts parts into windows that don't overlap. The full ones come first, shuffled."""
        windows = []
        for part in parts:
            for start in range(part.start, part.end, self._size):
                piece = Part(part.candidate, start, min(start + self._size, part.end))
                failing = {tool for step in piece.steps for tool in step.traits.failed_tools}
                windows.append(_Window(piece, frozenset(self._kinds(piece)), frozenset(failing)))
        return sorted(windows, key=lambda each: (-len(each.part.steps), _content_hash(each.part)))

    def _kinds(self, part: Part) -> list[str]:
        """Each kind, once for every step that is of that kind."""
        languages = self._languages[id(part.candidate)]
        return [kind for step in part.steps for kind in kinds_of(step.traits, languages)]


def _content_hash(part: Part) -> str:
    return digest([step.content for step in part.steps])
