"""Limits for gates, proposed from recorded rates with room for sampling noise."""

import math
from collections.abc import Sequence
from fractions import Fraction
from statistics import variance

from ..checks.base import GRADE, HIGHEST_GRADE, LOWEST_GRADE, TOP_OPENER
from ..recording.run import Record, by_chain
from .measures import Count, Measures

RISK = 0.002  # that a new recording of the same instruction goes over one given limit

# The variance is a weighted mean of a cautious guess and of the spread between samples. The guess
# weighs as much as this many observations of that spread.
_GUESS_WEIGHT = 8
# A label imitates those before it, so neighbouring steps are taken to be at least this correlated.
_CORRELATION = 0.3

Cases = Sequence[Sequence[Count]]  # for each case, one count for each sample


def propose(records: Sequence[Record], measures: Measures, samples: int) -> dict[str, Fraction]:
    """Returns a limit for each measure of one arm, for a new recording of this many samples."""
    by_case: dict[str, list[dict[str, Count]]] = {}
    for key, chain in by_chain(records).items():
        by_case.setdefault(key.case, []).append(measures.count(chain))
    limits = {}
    for measure, count in measures.count(records).items():
        cases = [[counts[measure] for counts in chains] for chains in by_case.values()]
        if count.steps and measure != TOP_OPENER:
            limits[measure] = (_lowest_grade if measure == GRADE else limit_for)(cases, samples)
    return limits


def _lowest_grade(cases: Cases, samples: int) -> Fraction:
    """Each step has four points to lose, and the limit is on the share that is lost."""
    points = HIGHEST_GRADE - LOWEST_GRADE
    lost = [
        [Count(HIGHEST_GRADE * own.steps - own.total, 0, points * own.steps) for own in case]
        for case in cases
    ]
    return Fraction(math.floor(100 * (HIGHEST_GRADE - points * limit_for(lost, samples))), 100)


def limit_for(cases: Cases, samples: int) -> Fraction:
    """Returns the rate that a new recording exceeds with the chance `RISK`, rounded up."""
    total = sum(chain.total for case in cases for chain in case)
    steps = sum(chain.steps for case in cases for chain in case)
    rate = Fraction(total, steps)
    new_steps = math.ceil(steps * samples / len(cases[0]))
    # Dividing by the dispersion gives the effective number of independent steps.
    dispersion = _dispersion(cases, total, steps)
    draws = max(1, round(new_steps / dispersion))
    highest = _upper_quantile(total / dispersion + 0.5, (steps - total) / dispersion + 0.5, draws)
    limit = Fraction(highest, draws)
    if rate <= 0.5:  # however small the corpus, a flag on every label then fails
        limit = min(limit, Fraction(new_steps - 1, new_steps))
    precision = 100 if new_steps <= 200 else 1000
    return Fraction(math.ceil(max(limit, rate) * precision), precision)


def _dispersion(cases: Cases, total: int, steps: int) -> float:
    """Returns the variance between recordings, divided by that of independent steps."""
    neighbours = sum(max(0, chain.steps - 1) for case in cases for chain in case)
    least = 1 + 2 * _CORRELATION * neighbours / steps
    if total in (0, steps):
        return least
    rate, samples = total / steps, len(cases[0])
    independent = steps * rate * (1 - rate)
    # One sample can't tell a hard case from noise, so the guess counts all spread as noise.
    spread = sum((chain.total - rate * chain.steps) ** 2 for case in cases for chain in case)
    guess = max(least, spread / independent)
    if samples == 1:
        return guess
    within = samples * sum(variance(chain.total for chain in case) for case in cases)
    weight = (samples - 1) * min(len(cases), min(total, steps - total) / samples)
    return (weight * within / independent + _GUESS_WEIGHT * guess) / (weight + _GUESS_WEIGHT)


def _upper_quantile(a: float, b: float, draws: int) -> int:
    """Returns the lowest count that a beta-binomial variable exceeds with at most `RISK`."""

    def log_beta(x: float, y: float) -> float:
        return math.lgamma(x) + math.lgamma(y) - math.lgamma(x + y)

    covered = 0.0
    for count in range(draws):
        log_ways = -math.log(draws + 1) - log_beta(count + 1, draws - count + 1)
        covered += math.exp(log_ways + log_beta(count + a, draws - count + b) - log_beta(a, b))
        if covered >= 1 - RISK:
            return count
    return draws


def written(measure: str, limit: Fraction) -> str:
    """Writes a limit for suite.yaml. It rounds a rate up, so that one that met it still does."""
    if measure == GRADE:
        return f"{float(limit):g}"
    return f"{math.ceil(10_000 * limit) / 100:g}%" if limit else "0"
