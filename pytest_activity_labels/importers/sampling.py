"""Picks windows of consecutive steps, so that a few cases describe the traffic."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache

from msgspec import Struct, field

from ..support import digest
from .candidates import Part
from .traits import kinds_of, languages_of

RARE_SHARE = 1 / 5


class SampleCoverage(Struct):
    """How many steps of each kind are in the traffic and in the sample."""

    runs: int
    steps: int
    chosen_runs: int = 0
    rare: int = 0  # windows
    in_traffic: Counter[str] = field(default_factory=Counter)
    in_sample: Counter[str] = field(default_factory=Counter)


class _Window(Struct, frozen=True, eq=False):
    part: Part
    whole: Part  # the run that it was cut from
    kinds: list[str]  # each kind, once for every step that is of that kind


def sample(
    parts: list[Part],
    size: int,
    count: int,
    new_parts: Callable[[Part], list[Part]],
    add: Callable[[Part, bool], bool],
) -> SampleCoverage:
    """Offers windows to `add`, with whether each is rare, until it has accepted `count`.

    Every step has the same chance. The draw goes by a hash of the content, so the order of the
    input doesn't matter. `new_parts` returns the stretches of a part that the corpus lacks.
    """
    windows = sorted(_windows(parts, size), key=lambda w: digest([s.content for s in w.part.steps]))
    runs = {id(part.candidate) for part in parts}
    coverage = SampleCoverage(len(runs), sum(len(part.steps) for part in parts))
    coverage.in_traffic.update(kind for window in windows for kind in window.kinds)
    waiting, chosen = dict.fromkeys(windows), list[Part]()
    wholes = {id(part): part for part in parts}
    # A run is masked in order to be compared with the corpus, which is slow.
    new_in = cache(lambda key: new_parts(wholes[key]))

    def offer(window: _Window, *, is_rare: bool = False) -> None:
        del waiting[window]
        for new in new_in(id(window.whole)):
            start, end = max(new.start, window.part.start), min(new.end, window.part.end)
            if start < end and add(part := Part(new.candidate, start, end), is_rare):
                chosen.append(part)
                coverage.in_sample.update(window.kinds)
                coverage.rare += is_rare
                return

    def draw_evenly(wanted: int) -> None:
        for window in list(waiting):
            if len(chosen) < wanted:
                offer(window)

    def gain(window: _Window) -> float:
        """A common kind weighs more than a rare one, but far less than in proportion."""
        new = set(window.kinds) - coverage.in_sample.keys()
        return math.fsum(math.log1p(coverage.in_traffic[kind]) for kind in new)

    draw_evenly(count - math.floor(RARE_SHARE * count))
    useful = list(waiting) if len(chosen) + len(waiting) > count else []
    while len(chosen) < count and (useful := [w for w in useful if w in waiting and gain(w)]):
        offer(max(useful, key=gain), is_rare=True)
    draw_evenly(count)
    coverage.chosen_runs = len({id(part.candidate) for part in chosen})
    return coverage


def _windows(parts: list[Part], size: int) -> Iterator[_Window]:
    for whole in parts:
        languages = languages_of([step.traits for step in whole.steps])
        for start in range(whole.start, whole.end, size):
            part = Part(whole.candidate, start, min(start + size, whole.end))
            kinds = [kind for step in part.steps for kind in kinds_of(step.traits, languages)]
            yield _Window(part, whole, kinds)
