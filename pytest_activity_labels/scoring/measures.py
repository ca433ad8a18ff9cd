"""Each step's result for each measure, and their sums. Every rate, gate and page reads it here."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from typing import Literal, TypeVar

import msgspec

from ..checks import Check
from ..checks.base import (
    ANY,
    ERRORS,
    FLAGS_OF_UNTRUTH,
    FORM,
    GRADE,
    HIGHEST_GRADE,
    SUBSTANCE,
    TOP_OPENER,
    UNTRUTH,
)
from ..checks.settings import Hint
from ..recording.run import Record
from ..suite.judge_prompt import JudgeCheck

StepResult = Literal["passed", "flagged", "error", "not applicable"]
Number = TypeVar("Number", float, Fraction)

TOTALS = (UNTRUTH, SUBSTANCE, FORM)
DECISIVE = (UNTRUTH, GRADE, SUBSTANCE, FORM)  # a verdict rests on these


def loss_in(measure: str, change: Number) -> Number:
    """A rate is worse when it rises, and the grade when it falls."""
    return -change if measure == GRADE else change


class Count(msgspec.Struct, frozen=True):
    flagged: int  # for the grade, the sum of the grades, so that `rate` is their mean
    errors: int
    steps: int  # those where the measure applies

    @property
    def total(self) -> int:
        """An error counts against a rate, as a flag does."""
        return self.flagged + self.errors

    @property
    def rate(self) -> float | None:
        return self.total / self.steps if self.steps else None

    def meets(self, measure: str, limit: Fraction) -> bool:
        return loss_in(measure, self.total - limit * self.steps) <= 0


class StepResults(msgspec.Struct, frozen=True, eq=False):
    """One step's measures, by their result. It passed all the others."""

    flagged: frozenset[str]
    errors: frozenset[str]
    not_applicable: frozenset[str]
    failed: frozenset[str]  # the first two together, which is what a rate counts

    def __getitem__(self, measure: str) -> StepResult:
        if measure in self.failed:
            return "flagged" if measure in self.flagged else "error"
        return "not applicable" if measure in self.not_applicable else "passed"


class Measures:
    def __init__(self, checks: Sequence[Check]) -> None:
        self._checks = checks
        self.flags = [check.name for check in checks]
        self.compared = [ANY, FORM, SUBSTANCE, UNTRUTH, *self.flags]
        self._raised_by = {check.name: _raised_by(check) for check in checks}
        asked = [check.name for check in checks if isinstance(check, JudgeCheck)]
        self.need_judge = self.raised_by(asked) | {ERRORS, GRADE}
        self._known: dict[tuple[object, ...], StepResults] = {}

    def raised_by(self, flags: Iterable[str]) -> frozenset[str]:
        """Returns the measures that a label with these flags counts against."""
        return frozenset().union(*(self._raised_by.get(flag, ()) for flag in flags))

    def within(self, measure: str) -> list[str]:
        """Lists the flags that count against a measure such as `substance`."""
        return [flag for flag in self.flags if measure in self._raised_by[flag]]

    def results(self, record: Record) -> StepResults:
        """Most steps are graded alike, and those share one answer."""
        kind = (
            *record.findings,
            record.not_applicable,
            record.error is None,
            record.unanswered,
            record.judge_error is None,
        )
        if kind not in self._known:
            self._known[kind] = self._results(record)
        return self._known[kind]

    def loss(self, record: Record, measure: str) -> int:
        """What a step counts against a measure: 1 or 0, or its distance from the highest grade."""
        if measure == GRADE:
            return HIGHEST_GRADE - (record.grade or HIGHEST_GRADE)
        return measure in self.results(record).failed

    def without(self, flags: Collection[str]) -> "Measures":
        return Measures([check for check in self._checks if check.name not in flags])

    def is_false(self, record: Record) -> bool:
        return UNTRUTH in self.results(record).flagged

    def count(self, records: Sequence[Record]) -> dict[str, Count]:
        """Returns the counts by measure."""
        flagged, errors, skipped = Counter[str](), Counter[str](), Counter[str]()
        for results, number in Counter(map(self.results, records)).items():
            flagged.update(dict.fromkeys(results.flagged, number))
            errors.update(dict.fromkeys(results.errors, number))
            skipped.update(dict.fromkeys(results.not_applicable, number))
        flagged[TOP_OPENER] = max(openers(records).values(), default=0)
        return {GRADE: _grades(records)} | {
            measure: Count(flagged[measure], errors[measure], len(records) - skipped[measure])
            for measure in [*self.compared, ERRORS, TOP_OPENER]
        }

    def _results(self, record: Record) -> StepResults:
        errors: frozenset[str] = frozenset()
        if record.error is not None:
            errors = frozenset([*self.compared, ERRORS, TOP_OPENER])
            if not record.unanswered:
                # An empty reply tells no lie. If it counted as one, it would hide the other side's.
                errors -= {UNTRUTH}
        elif record.judge_error is not None:
            errors = self.need_judge
        flagged = self.raised_by(record.findings) - errors
        not_applicable = frozenset(record.not_applicable) - errors
        return StepResults(flagged, errors, not_applicable, flagged | errors)


def openers(records: Iterable[Record]) -> Counter[str]:
    return Counter(record.first_word.casefold() for record in records if record.first_word)


def _grades(records: Iterable[Record]) -> Count:
    """The grade applies only where every step has one, since a mean of some could mislead."""
    grades = [record.grade or 0 for record in records if not record.is_left_out]
    return Count(sum(grades), 0, len(grades)) if all(grades) else Count(0, 0, 0)


def _raised_by(check: Check) -> frozenset[str]:
    if isinstance(check, Hint):
        return frozenset([check.name])
    truth = [UNTRUTH, SUBSTANCE] if check.name in FLAGS_OF_UNTRUTH else []
    return frozenset([check.name, check.family, ANY, *truth])


class Cost(msgspec.Struct, frozen=True):
    known: float | None  # None where no call has a known cost
    partial: bool  # some calls have none, so the true cost is higher

    @classmethod
    def of(cls, costs: Sequence[float | None]) -> "Cost":
        known = [cost for cost in costs if cost is not None]
        return cls(sum(known) if known else None, len(known) < len(costs))


class Aggregate(msgspec.Struct, frozen=True):
    labels: int
    errors: int  # steps with no label
    counts: dict[str, Count]  # by measure
    openers: Counter[str]
    words: float | None
    latency_ms: float | None
    latency_p95_ms: float | None
    cost: Cost
    cost_per_thousand: float | None

    @classmethod
    def of(cls, records: Sequence[Record], measures: Measures) -> "Aggregate":
        labels = sum(record.error is None for record in records)
        mean_cost = _mean(record.cost_usd for record in records)
        return cls(
            labels=labels,
            errors=len(records) - labels,
            counts=measures.count(records),
            openers=openers(records),
            words=_mean(record.word_count for record in records),
            latency_ms=_mean(record.latency_ms for record in records),
            latency_p95_ms=_percentile_95(record.latency_ms for record in records),
            cost=cost_of(records),
            cost_per_thousand=None if mean_cost is None else 1000 * mean_cost,
        )


def cost_of(records: Iterable[Record]) -> Cost:
    return Cost.of([record.cost_usd for record in records if not record.unanswered])


def judging_cost_of(records: Iterable[Record]) -> Cost:
    """A judgement that several labels share is counted once."""
    judgements = {record.judgement.id: record.judgement for record in records if record.judgement}
    return Cost.of([judgement.cost_usd for name, judgement in judgements.items() if name])


def _percentile_95(values: Iterable[float | None]) -> float | None:
    """Returns the lowest value that 95% of the known ones don't exceed."""
    known = sorted(value for value in values if value is not None)
    return known[math.ceil(0.95 * len(known)) - 1] if known else None


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None


class Fault(msgspec.Struct, frozen=True):
    measure: str  # a flag, or `errors`
    count: Count
    example: Record


def commonest_faults(records: Sequence[Record], measures: Measures) -> list[Fault]:
    """The commonest kind of false label comes first, however rare it is."""
    counts = measures.count(records)
    numbers = {flag: counts[flag].flagged for flag in measures.within(ANY)}
    numbers[ERRORS] = counts[ERRORS].errors
    ranked = sorted(filter(numbers.get, numbers), key=lambda measure: -numbers[measure])
    false = [measure for measure in ranked if measure in measures.within(UNTRUTH)]

    faults: list[Fault] = []
    for measure in dict.fromkeys([*false[:1], *ranked]):
        wanted = "error" if measure == ERRORS else "flagged"
        shown = {fault.example.label for fault in faults}
        # A short label with few other flags shows the fault most plainly.
        example = min(
            (record for record in records if measures.results(record)[measure] == wanted),
            key=lambda r: (r.label in shown, len(r.findings), len(r.label or "")),
        )
        faults.append(Fault(measure, counts[measure], example))
    return faults


class Disagreement(msgspec.Struct, frozen=True, rename="camel"):
    """A step that is flagged in some samples and clean in others."""

    variant: str
    model: str
    case_id: str
    step_id: str
    flagged: int
    samples: int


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
