"""One arm's records, summed up."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

import msgspec

from ..checks.names import ANY, ERRORS, UNTRUTH
from ..recording.records import Record
from .measures import Count, Measures, openers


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
    costs = {
        r.judgement.id: r.judgement.cost_usd for r in records if r.judgement and r.judgement.id
    }
    return Cost.of(list(costs.values()))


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
