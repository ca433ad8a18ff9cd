"""How the search ranks two instructions: by the grade, and only then by their faults."""

from collections.abc import Iterator, Mapping

from ..checks.names import FORM, GRADE, SUBSTANCE, UNTRUTH
from ..recording.records import Record
from ..report.phrases import rate
from ..scoring.measures import DECISIVE, TOTALS, Measures
from ..scoring.sides import Pair
from ..scoring.stats import PairedTest
from ..support.text import listed

# A false label is a fault of substance too, so it costs 20 points in all.
POINTS = {UNTRUTH: 15, SUBSTANCE: 5, FORM: 1}
# A change is more than noise if it is over two labels in fifty, and if its p is at most that of
# four cases that all moved one way.
NOISE = 2 / 50
MOST_P = 1 / 8
GROSS_RISE = 0.3  # in a rate of the free checks, after which a proposal isn't worth judging


def points(record: Record, measures: Measures) -> int:
    return sum(cost * measures.loss(record, total) for total, cost in POINTS.items())


def is_ahead(pair: Pair, margins: Mapping[str, float], *, clearly: bool) -> bool:
    """Fewer faults count only where the grades are about the same."""

    def gains(test: PairedTest) -> bool:
        return test.difference < 0 and (not clearly or _is_clear(test))

    if GRADE in pair.counts:
        grade = pair.test(GRADE)
        if gains(grade) or grade.difference > margins[GRADE] / 2:
            return gains(grade)
    ours, theirs = (
        [sum(points(r, side.measures) for r in side.records([case])) for case in pair.cases]
        for side in (pair.ours, pair.theirs)
    )
    steps = sum(map(pair.ours.steps, pair.cases))
    return gains(PairedTest.of_rates(ours, steps, theirs, steps))


def setbacks(pair: Pair, margins: Mapping[str, float]) -> Iterator[str]:
    """Yields the measures that got worse by more than noise, or by more than their margin."""
    for measure in (measure for measure in DECISIVE if measure in pair.counts):
        test = pair.test(measure)
        if test.difference > (0 if _is_clear(test) else margins.get(measure, margins[FORM])):
            yield measure


def gross_losses(pair: Pair) -> list[str]:
    return [total for total in TOTALS if pair.test(total).difference >= GROSS_RISE]


def changes(pair: Pair) -> str:
    """Gives the grades and the rates, and then each flag that became more common."""
    counts, flags = pair.counts, pair.ours.measures.flags
    shown = (measure for measure in DECISIVE if measure in counts)
    parts = [f"{m} {rate(counts[m][1], m)} → {rate(counts[m][0], m)}" for m in shown]
    risen = [(flag, *counts[flag]) for flag in flags if flag in counts]
    more = [f"{f} {old.flagged} → {new.flagged}" for f, new, old in risen if new.total > old.total]
    return listed(parts) + (f" (labels with {listed(more)})" if more else "")


def _is_clear(test: PairedTest) -> bool:
    return abs(test.difference) > NOISE and test.p <= MOST_P
