"""Tests whether two sets of labels differ, measure by measure, on this corpus."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Literal

import msgspec

from ..checks.names import ANY, UNTRUTH
from ..results.records import Record
from ..suite.chain import Arm
from . import stats
from .aggregate import cost_of, judging_cost_of
from .measures import FAMILIES, counts_against_any
from .sides import Pair
from .stats import Stratum

# A verdict rests on these, so one correction covers them all.
DECISIVE = (*FAMILIES, *UNTRUTH)


class Comparison(msgspec.Struct, frozen=True, rename="camel", kw_only=True):
    """Of one measure. Its `verdict` is about that rate alone."""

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
    cases: int
    samples_to_settle: int | None = None
    cost_to_settle: float | None = None
    model: str
    against_model: str
    tests: float  # how many the correction covers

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
    """By pair and measure. Holm's correction covers `any`, the decisive ones and the rest apart."""
    groups: dict[tuple[bool, bool], list[_Test]] = {}
    for pair in pairs:
        for measure, strata in pair.strata.items():
            group = groups.setdefault((measure == ANY, measure in DECISIVE), [])
            group.append(_Test(pair, measure, strata))
    found = {}
    for tests in groups.values():
        # A test whose labels don't differ at all can't be a false alarm, and needs no correction.
        varying = [test for test in tests if test.varies]
        # Only a rise in untrue labels can decide a verdict, and half of false alarms are falls.
        risks = [0.5 if test.measure in UNTRUTH else 1 for test in varying]
        corrected = dict(zip(varying, stats.holm([t.p for t in varying], risks), strict=True))
        for test in tests:
            found[test.pair, test.measure] = test.result(corrected.get(test, 1), max(1, sum(risks)))
    return {pair: {measure: found[pair, measure] for measure in pair.strata} for pair in pairs}


def disagreements(records: Iterable[Record]) -> list[Disagreement]:
    steps: dict[tuple[str, str, str, str], list[bool]] = {}
    for record in records:
        if not record.unanswered:
            key = record.variant, record.model, record.case_id, record.step_id
            steps.setdefault(key, []).append(counts_against_any(record))
    return [
        Disagreement(*key, sum(flagged), len(flagged))
        for key, flagged in steps.items()
        if 0 < sum(flagged) < len(flagged)
    ]


class _Test(msgspec.Struct, frozen=True, eq=False, dict=True):
    pair: Pair
    measure: str
    strata: list[Stratum]

    @cached_property
    def varies(self) -> bool:
        return any(len({*stratum.ours, *stratum.theirs}) > 1 for stratum in self.strata)

    @cached_property
    def p(self) -> float:
        return stats.p_value(self.strata) if self.varies else 1.0

    def result(self, corrected_p: float, tests: float) -> Comparison:
        ours, theirs = self.pair.ours, self.pair.theirs
        rate, against_rate = stats.rates(self.strata)
        difference, error = rate - against_rate, stats.standard_error(self.strata)
        reach = stats.critical_value(tests) * error
        is_clear, samples = corrected_p <= stats.ALPHA, None
        if not is_clear and difference and self.measure in (ANY, *FAMILIES):
            have = min(ours.samples, theirs.samples)
            samples = stats.samples_to_settle(difference, error, have, tests)
        return Comparison(
            variant=ours.arm.variant,
            model=ours.arm.model,
            against=theirs.arm.variant,
            against_model=theirs.arm.model,
            measure=self.measure,
            verdict="unclear" if not is_clear else "better" if difference < 0 else "worse",
            p=float(corrected_p),
            raw_p=self.p,
            rate=rate,
            against_rate=against_rate,
            difference=difference,
            interval=(max(-1, difference - reach), min(1, difference + reach)),
            cases=len(self.strata),
            samples_to_settle=samples,
            cost_to_settle=self._cost_of(samples) if samples else None,
            tests=tests,
        )

    def _cost_of(self, samples: int) -> float | None:
        """Of bringing both sides up to that many samples, judgements included."""
        total = 0.0
        for side in (self.pair.ours, self.pair.theirs):
            records = list(side.records(self.pair.cases))
            labels, judging = cost_of(records), judging_cost_of(records)
            if labels.known is None or labels.partial or judging.partial:
                return None
            paid = labels.known + (judging.known or 0)
            total += paid * max(0, samples - side.samples) / side.samples
        return total
