"""The statistics behind a verdict. The unit is a chain, since its steps depend on each other."""

import math
from collections.abc import Sequence
from functools import lru_cache
from statistics import NormalDist
from typing import NamedTuple

ALPHA = 0.05
POWER = 0.8

_NEGLIGIBLE = 1e-18


class Stratum(NamedTuple):
    """One case: how many steps count against each chain of either side."""

    ours: tuple[int, ...]
    theirs: tuple[int, ...]
    steps: int


def rates(strata: Sequence[Stratum]) -> tuple[float, float]:
    ours = sum(sum(s.ours) for s in strata) / sum(len(s.ours) * s.steps for s in strata)
    theirs = sum(sum(s.theirs) for s in strata) / sum(len(s.theirs) * s.steps for s in strata)
    return ours, theirs


def p_value(strata: Sequence[Stratum]) -> float:
    """Two-sided, over every way to shuffle chains between the sides within each case.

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


def can_be_significant(cases: int, ours: int, theirs: int, tests: float) -> bool:
    """Whether even the widest difference passes Holm's correction, with these sample counts."""
    return cases * math.log(math.comb(ours + theirs, ours)) >= math.log(2 * tests / ALPHA)


def standard_error(strata: Sequence[Stratum]) -> float:
    """Of the difference in rates, under those shuffles. Every case has the same samples."""
    ours, theirs = len(strata[0].ours), len(strata[0].theirs)
    spread = 0.0
    for stratum in strata:
        pooled = stratum.ours + stratum.theirs
        spread += (sum(x * x for x in pooled) - sum(pooled) ** 2 / len(pooled)) / (len(pooled) - 1)
    # As if one more step disagreed, so that two equal sets of labels don't claim certainty.
    spread += 1 / (ours + theirs)
    return math.sqrt(spread * (1 / ours + 1 / theirs)) / sum(s.steps for s in strata)


def holm(p_values: Sequence[float], risks: Sequence[float] | None = None) -> list[float]:
    """A test's risk is the share of its false alarms that matter. By default they all do."""
    risks = risks or [1] * len(p_values)
    adjusted, highest, remaining = [1.0] * len(p_values), 0.0, sum(risks)
    for index in sorted(range(len(p_values)), key=p_values.__getitem__):
        highest = max(highest, max(1, remaining) * p_values[index])
        adjusted[index] = min(1.0, highest)
        remaining -= risks[index]
    return adjusted


@lru_cache
def critical_value(tests: float) -> float:
    return NormalDist().inv_cdf(1 - ALPHA / 2 / tests)


def samples_to_settle(difference: float, error: float, samples: int, tests: float) -> int:
    """About how many samples would show a true difference of this size, four times in five."""
    needed = (critical_value(tests) + NormalDist().inv_cdf(POWER)) * error / abs(difference)
    return max(samples + 1, math.ceil(samples * needed**2))


def rate_interval(chains: Sequence[tuple[int, int]]) -> tuple[float, float]:
    """Wilson's 95% interval from each chain's (count, steps), widened where steps move together."""
    steps = sum(size for _, size in chains)
    rate = sum(count for count, _ in chains) / steps
    spread = sum((count - rate * size) ** 2 for count, size in chains)
    n = steps / max(1, spread / (steps * rate * (1 - rate))) if 0 < rate < 1 else steps
    z = critical_value(1)
    centre, reach = rate + z * z / (2 * n), z * math.sqrt(rate * (1 - rate) / n + (z / n / 2) ** 2)
    return max(0, (centre - reach) / (1 + z * z / n)), min(1, (centre + reach) / (1 + z * z / n))


@lru_cache(maxsize=4096)
def _subset_sums(values: tuple[int, ...], size: int) -> list[tuple[int, float]]:
    """The chance of each total of `size` values drawn without replacement."""
    # Each polynomial of counts is one integer, with a slot of bits for each total.
    subsets = math.comb(len(values), size)
    slot = len(values) + 1
    ways = [1] + [0] * size
    for value in values:
        for drawn in range(size, 0, -1):
            ways[drawn] += ways[drawn - 1] << slot * value
    counts = (
        (total, ways[size] >> slot * total & (1 << slot) - 1) for total in range(sum(values) + 1)
    )
    return [(total, count / subsets) for total, count in counts if count]


def _convolve(chances: list[float], other: list[tuple[int, float]]) -> tuple[list[float], int]:
    """The distribution of a sum, less its negligible tails, and how many totals were cut below."""
    result = [0.0] * (len(chances) + other[-1][0])
    for total, weight in other:
        end = total + len(chances)
        result[total:end] = [
            a + b * weight for a, b in zip(result[total:end], chances, strict=True)
        ]
    kept = [index for index, chance in enumerate(result) if chance > _NEGLIGIBLE]
    return result[kept[0] : kept[-1] + 1], kept[0]
