"""Tests whether two sides would differ on new traffic, measure by measure."""

from collections.abc import Iterable, Sequence
from typing import Literal

import msgspec

from ..checks.names import ANY, GRADE, HIGHEST_GRADE, LOWEST_GRADE
from ..recording.records import Record
from ..suite.chain import Arm
from . import stats
from .aggregate import cost_of, judging_cost_of
from .measures import DECISIVE, Measures, loss_in
from .sides import Pair
from .stats import ALPHA, PairedTest


class Comparison(msgspec.Struct, frozen=True, rename="camel", kw_only=True):
    """The test of one measure. Its `verdict` is about that rate, or that mean grade, alone."""

    variant: str
    against: str
    measure: str
    verdict: Literal["better", "worse", "unclear"]
    p: float  # after Holm's correction
    raw_p: float
    rate: float
    against_rate: float
    difference: float
    interval: tuple[float, float]
    worst_loss: float  # the one-sided 95% bound on a rise of the rate, or a fall of the grade
    cases: int
    cases_to_settle: int | None = None  # how many more
    cost_to_settle: float | None = None
    model: str
    against_model: str
    tests: int  # how many the correction covers

    @property
    def loss(self) -> float:
        return loss_in(self.measure, self.difference)

    @property
    def arms(self) -> tuple[Arm, Arm]:
        return Arm(self.variant, self.model), Arm(self.against, self.against_model)


class Disagreement(msgspec.Struct, frozen=True, rename="camel"):
    """A step that is flagged in some samples and clean in others."""

    variant: str
    model: str
    case_id: str
    step_id: str
    flagged: int
    samples: int


def compare(pairs: Sequence[Pair]) -> dict[Pair, dict[str, Comparison]]:
    """Returns the comparisons by pair and measure."""
    found = {}
    for group in correction_groups(pairs):
        tests = [pair.test(measure) for pair, measure in group]
        # The grade sees most of what the flags see, and more, so it gets a larger share.
        grades = (test for (_, measure), test in zip(group, tests, strict=True) if measure == GRADE)
        p_values, covered = stats.corrected(tests, grades)
        # With more cases, every test that differs at all would count in the correction.
        level_later = ALPHA / max(1, len({test.differences for test in tests if test.sizes}))
        for (pair, measure), test, p in zip(group, tests, p_values, strict=True):
            found[pair, measure] = _comparison(pair, measure, test, p, covered, level_later)
    return {pair: {measure: found[pair, measure] for measure in pair.counts} for pair in pairs}


def correction_groups(pairs: Sequence[Pair]) -> Iterable[list[tuple[Pair, str]]]:
    """One correction covers all that verdicts rest on, one `any`, and one the single flags."""
    groups: dict[tuple[bool, bool], list[tuple[Pair, str]]] = {}
    for pair in pairs:
        for measure in pair.counts:
            groups.setdefault((measure == ANY, measure in DECISIVE), []).append((pair, measure))
    return groups.values()


def disagreements(records: Iterable[Record], measures: Measures) -> list[Disagreement]:
    steps: dict[tuple[str, str, str, str], list[bool]] = {}
    for record in records:
        if not record.unanswered:
            key = record.variant, record.model, record.case_id, record.step_id
            steps.setdefault(key, []).append(ANY in measures.results(record).failed)
    return [
        Disagreement(*key, sum(flagged), len(flagged))
        for key, flagged in steps.items()
        if 0 < sum(flagged) < len(flagged)
    ]


def _comparison(
    pair: Pair, measure: str, test: PairedTest, p: float, tests: int, level_later: float
) -> Comparison:
    (ours, theirs), (our_count, their_count) = pair.arms, pair.counts[measure]
    more_cases = None
    if p > ALPHA and test.difference and measure in (ANY, *DECISIVE):
        more_cases = test.cases_to_settle(level_later)
    # The interval gets the same correction as p, so that the two agree.
    ends = test.interval(ALPHA * test.p / p if 0 < p < 1 else ALPHA / tests)
    most = HIGHEST_GRADE - LOWEST_GRADE if measure == GRADE else 1
    low, high = sorted(loss_in(measure, max(-most, min(most, end))) for end in ends)
    return Comparison(
        variant=ours.variant,
        model=ours.model,
        against=theirs.variant,
        against_model=theirs.model,
        measure=measure,
        verdict="unclear" if p > ALPHA else "better" if test.difference < 0 else "worse",
        p=p,
        raw_p=test.p,
        rate=our_count.rate or 0,
        against_rate=their_count.rate or 0,
        difference=loss_in(measure, test.difference) or 0.0,
        interval=(low, high),
        worst_loss=min(most, test.highest),
        cases=len(pair.cases),
        cases_to_settle=more_cases,
        cost_to_settle=cost_of_cases(pair, more_cases) if more_cases else None,
        tests=tests,
    )


def cost_of_cases(pair: Pair, cases: int) -> float | None:
    """What this many more cases would cost on both sides, judgements included."""
    records = list(pair.records())
    labels, judging = cost_of(records), judging_cost_of(records)
    if labels.known is None or labels.partial or judging.partial:
        return None
    return (labels.known + (judging.known or 0)) * cases / len(pair.cases)
