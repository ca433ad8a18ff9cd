"""The test of the --compare gate: did the labels of these very cases get worse?

A verdict is about new traffic, so each case is one observation there. The gate is about the known
cases alone, so here each sample of a case is one observation.
"""

import itertools
import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from ..checks.base import ANY, FORM, GRADE, UNTRUTH
from .compare import Pair, Side, correction_groups
from .measures import loss_in
from .stats import ALPHA, holm

_NEGLIGIBLE = 1e-18
# If most labels are now false and their rate rose this much, the gate doesn't pass, even where
# the rise isn't significant.
_ALARMING_RISE = 0.25


class Rise(msgspec.Struct, frozen=True):
    """Of a rate. For the grade, it is a fall that is worse."""

    measure: str
    before: float
    after: float

    @property
    def is_loss(self) -> bool:
        return loss_in(self.measure, self.after - self.before) > 0


class KnownCases(msgspec.Struct, frozen=True, rename="camel"):
    worse: list[Rise]  # significantly
    alarming: Rise | None  # of false labels, if it is large and not significant
    # If no difference could be significant: the cases, or else the samples, that it would take.
    enough: tuple[int, int] | None
    accepted: list[Rise]  # in form, where the same change raises or adds a limit that covers it
    acceptable: list[str]  # what to set a limit on, if only form is worse
    could_miss: dict[str, float]  # the largest loss in untruth and the grade that isn't ruled out


class Stratum(NamedTuple):
    """One case: how much counts against each chain of either side."""

    ours: tuple[int, ...]
    theirs: tuple[int, ...]


def on_known_cases(pairs: Mapping[Pair, Collection[str]]) -> dict[Pair, KnownCases]:
    """Each pair comes with the measures whose limits the same change raises or adds."""
    worse: dict[Pair, list[Rise]] = {pair: [] for pair in pairs}
    tests = dict.fromkeys(pairs, 1)
    for group in correction_groups(list(pairs)):
        strata = {(pair, measure): _strata(pair, measure) for pair, measure in group}
        # Holm's correction counts equal data once, and skips the measures that never vary.
        p_values = holm({own: p_value(own) for own in strata.values() if own})
        for (pair, measure), own in strata.items():
            rise = _rise(pair, measure)
            if rise.is_loss or measure == ANY:
                tests[pair] = max(tests[pair], len(p_values))
            if rise.is_loss and p_values.get(own, 1) <= ALPHA:
                worse[pair].append(rise)
    return {p: _summed_up(p, worse[p], tests[p], raised) for p, raised in pairs.items()}


def _summed_up(pair: Pair, rises: list[Rise], tests: int, raised: Collection[str]) -> KnownCases:
    measures = pair.ours.measures
    of_form = measures.within(FORM)
    covered = [flag for flag in of_form if measures.raised_by([flag]).intersection(raised)]
    others = measures.without(covered)
    rest = Pair(replace(pair.ours, measures=others), replace(pair.theirs, measures=others))

    def is_accepted(measure: str) -> bool:
        if measure not in (FORM, ANY) or not covered:
            return measure in covered
        return not _rise(rest, measure).is_loss or p_value(_strata(rest, measure)) > ALPHA

    worse = [rise for rise in rises if not is_accepted(rise.measure)]
    names = [rise.measure for rise in worse]
    is_only_form = set(names) <= {FORM, ANY, *of_form} and set(names) != {ANY}
    return KnownCases(
        worse=worse,
        alarming=_alarming(pair),
        enough=_enough(pair, tests),
        accepted=[rise for rise in rises if rise not in worse],
        acceptable=[name for name in names if name != ANY] if is_only_form else [],
        could_miss={m: pair.test(m).highest for m in (UNTRUTH, GRADE) if m in pair.counts},
    )


def p_value(strata: Sequence[Stratum]) -> float:
    """A two-sided permutation test, which shuffles chains between the sides within each case.

    The distribution of our side's total is worked out exactly, so there is no seed to depend on.
    """
    chances, lowest = [1.0], 0
    observed, expected = 0, 0.0
    for stratum in strata:
        pooled = tuple(sorted(stratum.ours + stratum.theirs))
        if pooled[0] == pooled[-1]:
            continue
        observed += sum(stratum.ours)
        expected += sum(pooled) * len(stratum.ours) / len(pooled)
        chances, shift = _convolve(chances, _subset_sums(pooled, len(stratum.ours)))
        lowest += shift
    distance = abs(observed - expected) - 1e-9
    if distance <= 0:
        return 1.0
    extreme = (p for total, p in enumerate(chances, lowest) if abs(total - expected) >= distance)
    return min(1.0, sum(extreme))


def _strata(pair: Pair, measure: str) -> tuple[Stratum, ...]:
    """Leaves out the cases whose chains all count alike, since shuffling those changes nothing."""

    # A grade that moves only with false labels then gives the same test as they do, and no second.
    graded = pair.records() if measure == GRADE else ()
    unit = math.gcd(*(pair.ours.measures.loss(record, GRADE) for record in graded))

    def counts(side: Side, case: str) -> tuple[int, ...]:
        if not side.losses[case].get(measure):
            return (0,) * len(side.chains[case])
        losses = (sum(side.measures.loss(r, measure) for r in own) for own in side.chains[case])
        return tuple(loss // (unit or 1) for loss in losses)

    strata = (Stratum(counts(pair.ours, case), counts(pair.theirs, case)) for case in pair.cases)
    return tuple(stratum for stratum in strata if len({*stratum.ours, *stratum.theirs}) > 1)


def _rise(pair: Pair, measure: str) -> Rise:
    ours, theirs = pair.counts[measure]
    return Rise(measure, theirs.rate or 0, ours.rate or 0)


def _alarming(pair: Pair) -> Rise | None:
    rise = _rise(pair, UNTRUTH)
    return rise if rise.after > 0.5 and rise.after - rise.before >= _ALARMING_RISE else None


def _enough(pair: Pair, tests: int) -> tuple[int, int] | None:
    def can_be_significant(cases: int, samples: int) -> bool:
        ours, theirs = max(samples, pair.ours.samples), max(samples, pair.theirs.samples)
        return cases * math.log(math.comb(ours + theirs, ours)) >= math.log(2 * tests / ALPHA)

    if can_be_significant(len(pair.cases), 1):
        return None
    return (
        next(n for n in itertools.count(1) if can_be_significant(n, 1)),
        next(n for n in itertools.count(1) if can_be_significant(len(pair.cases), n)),
    )


@lru_cache(maxsize=4096)
def _subset_sums(values: tuple[int, ...], size: int) -> list[tuple[int, float]]:
    """Returns the chance of each total of `size` values drawn without replacement."""
    ways = [Counter({0: 1}), *(Counter[int]() for _ in range(size))]  # by how many are drawn
    for value in values:
        for drawn in range(size, 0, -1):
            ways[drawn].update({total + value: n for total, n in ways[drawn - 1].items()})
    subsets = math.comb(len(values), size)
    return sorted((total, count / subsets) for total, count in ways[size].items())


def _convolve(chances: list[float], other: list[tuple[int, float]]) -> tuple[list[float], int]:
    """Returns the distribution of a sum without its negligible tails, and its first total."""
    result = [0.0] * (len(chances) + other[-1][0])
    for total, weight in other:
        end = total + len(chances)
        pairs = zip(result[total:end], chances, strict=True)
        result[total:end] = [so_far + chance * weight for so_far, chance in pairs]
    kept = [index for index, chance in enumerate(result) if chance > _NEGLIGIBLE]
    return result[kept[0] : kept[-1] + 1], kept[0]
