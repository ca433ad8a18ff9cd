"""The paired test behind every verdict, for flags and for votes. Its unit is the case.

If two sides are equal on traffic, each case's difference is as likely to have the other sign. p is
the share of all the ways to flip the signs that give a total as far from zero as the observed one.
"""

import bisect
import itertools
import math
import operator
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from statistics import NormalDist, fmean
from typing import TypeVar

import msgspec

ALPHA = 0.05
POWER = 0.8
FEWEST_CASES = 6  # with fewer, even a clean sweep has a p above ALPHA
# If no case of n differs, up to 3 in n still may on other traffic (the "rule of three").
_UNSEEN_CASES = 3
_MOST_EXACT_WORK = 1_000_000  # past this, the normal approximation is close and much faster

K = TypeVar("K", bound=Hashable)


class PairedTest(msgspec.Struct, frozen=True, dict=True):
    differences: tuple[int, ...]  # one for each case, ours less theirs
    unit: float = 1  # of the differences, as a share of all steps
    length: float = 1  # the mean number of steps in a case

    @classmethod
    def of_rates(
        cls, ours: list[int], our_steps: int, theirs: list[int], their_steps: int, length: float = 1
    ) -> "PairedTest":
        """Takes each case's count over all its samples, and each side's steps in all.

        Dividing by those steps averages the samples, so they never count as more evidence.
        """
        exact = [a * their_steps - b * our_steps for a, b in zip(ours, theirs, strict=True)]
        factor = math.gcd(*exact) or 1
        return cls(tuple(d // factor for d in exact), factor / (our_steps * their_steps), length)

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        return tuple(sorted(abs(d) for d in self.differences if d))

    @property
    def difference(self) -> float:
        return sum(self.differences) * self.unit

    @cached_property
    def p(self) -> float:
        return _p_of_totals(self.sizes)(abs(sum(self.differences)))

    @property
    def can_be_significant(self) -> bool:
        return len(self.sizes) >= FEWEST_CASES

    def interval(self, level: float) -> tuple[float, float]:
        """The difference, give or take the largest one that the flips explain at this level.

        So the interval leaves out zero exactly where p is at most the level.
        """
        p_of, largest = _p_of_totals(self.sizes), sum(self.sizes)
        if p_of(largest) > level:  # too few cases differ to show how much cases vary
            reach = largest * self.unit + _UNSEEN_CASES / len(self.differences)
        else:
            totals = range(largest % 2, largest + 1, 2)
            first = bisect.bisect_left(totals, True, key=lambda total: p_of(total) <= level)
            reach = (totals[first] - 1) * self.unit
        return self.difference - reach, self.difference + reach

    def cases_to_settle(self, level: float) -> int:
        """About how many more cases would show a true difference of this size 4 times in 5."""
        z = NormalDist().inv_cdf(1 - level / 2) + NormalDist().inv_cdf(POWER)
        growth = z * z * sum(size * size for size in self.sizes) / sum(self.differences) ** 2
        return max(1, math.ceil(len(self.differences) * (growth - 1)))

    @cached_property
    def highest(self) -> float:
        """The one-sided 95% bound on the true difference.

        Where a few cases have large differences, a higher mean would bring more spread with it. The
        bound allows for that, as Wilson's interval does for a rate.
        """
        z, (variance, skew) = NormalDist().inv_cdf(1 - ALPHA), self._moments
        shift = z * z * max(0, skew) / 2
        reach = shift + math.sqrt(shift * shift + z * z * variance)
        return self.difference + max(reach, self._unseen / len(self.differences))

    def cases_to_bound(self, margin: float) -> int:
        """About how many more cases would rule out a difference of the margin, or else show it."""
        if self.highest < margin:
            return 0
        cases = len(self.differences)
        distance = max(margin - max(0, self.difference), self.difference)
        z = NormalDist().inv_cdf(1 - ALPHA) + NormalDist().inv_cdf(POWER)
        needed = max(cases * z * z * self._moments[0] / distance**2, self._unseen / distance + 1)
        return math.ceil(max(needed - cases, cases / 5))

    @property
    def _unseen(self) -> float:
        """How many cases' worth of steps may differ unseen, if a case's steps correlate by half."""
        return _UNSEEN_CASES * (self.length + 1) / (2 * self.length)

    @cached_property
    def _moments(self) -> tuple[float, float]:
        """The variance of the difference, and how fast it grows with the difference."""
        cases, mean = len(self.differences), fmean(self.differences)
        errors = [(own - mean) * self.unit for own in self.differences]
        squares = sum(error**2 for error in errors)
        # Dividing by two cases fewer widens the bound about as much as Student's t would.
        return squares * cases / max(1, cases - 2), sum(e**3 for e in errors) / (squares or 1)


def holm(p_values: Mapping[K, float], doubled: Collection[K] = ()) -> dict[K, float]:
    """Holm's correction. Each test that is `doubled` gets twice the others' share of the level."""
    weights = {key: 2 if key in doubled else 1 for key in p_values}
    adjusted, highest, left = {}, 0.0, sum(weights.values())
    for key in sorted(p_values, key=lambda key: p_values[key] / weights[key]):
        highest = max(highest, p_values[key] * left / weights[key])
        adjusted[key], left = min(1.0, highest), left - weights[key]
    return adjusted


def corrected(
    tests: Sequence[PairedTest], doubled: Iterable[PairedTest] = ()
) -> tuple[list[float], int]:
    """Returns each p after Holm's correction, and the number of tests that it covers.

    A test that can't be significant can't be a false alarm either, and equal tests are one.
    """
    p_values = {test.differences: test.p for test in tests if test.can_be_significant}
    adjusted = holm(p_values, {test.differences for test in doubled})
    return [adjusted.get(test.differences, test.p) for test in tests], max(1, len(adjusted))


def rate_interval(cases: Sequence[tuple[int, int]]) -> tuple[float, float]:
    """Wilson's 95% interval from each case's (count, steps), widened where steps move together."""
    steps = sum(size for _, size in cases)
    rate = sum(count for count, _ in cases) / steps
    spread = sum((count - rate * size) ** 2 for count, size in cases)
    n = steps / max(1, spread / (steps * rate * (1 - rate))) if 0 < rate < 1 else len(cases)
    z = NormalDist().inv_cdf(1 - ALPHA / 2)
    centre, reach = rate + z * z / (2 * n), z * math.sqrt(rate * (1 - rate) / n + (z / n / 2) ** 2)
    return max(0, (centre - reach) / (1 + z * z / n)), min(1, (centre + reach) / (1 + z * z / n))


@lru_cache(maxsize=256)
def _p_of_totals(sizes: tuple[int, ...]) -> Callable[[int], float]:
    """Returns the function from a total's distance from zero to its two-sided p."""
    largest = sum(sizes)
    if largest * (len(sizes) + 1) > _MOST_EXACT_WORK:
        flips = NormalDist(0, math.sqrt(sum(size * size for size in sizes)))
        return lambda total: min(1.0, 2 * flips.cdf(1 - total))
    ways = [1]  # in how many ways the flipped sizes add up to 0, 1, 2 and so on
    for size in sizes:
        ways = list(map(operator.add, ways + [0] * size, [0] * size + ways))
    up_to = list(itertools.accumulate(ways))
    return lambda total: min(1.0, 2 * up_to[(largest - total) // 2] / 2 ** len(sizes))
