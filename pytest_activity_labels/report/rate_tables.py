"""The page's tables of rates: a row for each measure, and a column for each arm."""

from collections.abc import Sequence
from typing import NamedTuple

from ..checks.names import ANY, FORM, SUBSTANCE, UNTRUTH
from ..results.records import Record, by_arm
from ..scoring import stats
from ..scoring.assessment import Assessment
from ..scoring.measures import Count
from .tables import CHANGE_WORDS

_ABOUT = {
    SUBSTANCE: "Whether a label is true, specific and new.",
    FORM: "How a label is written.",
    UNTRUTH: "Is false: it has the flag untrue, ungrounded, example-leak or masked-failure.",
    ANY: "Has a flag of either family. The built-in flag template isn't counted.",
}


class Cell(NamedTuple):
    name: str  # of the arm
    counted: Count
    change: str  # against the baseline, if it is significant
    interval: tuple[float, float] | None

    @property
    def applies(self) -> bool:
        """An error counts against a check, but doesn't show that the check could have run."""
        return self.interval is not None or self.counted.steps > self.counted.errors


class Row(NamedTuple):
    measure: str
    about: str
    cells: list[Cell]


class FamilyRows(NamedTuple):
    total: Row
    flags: list[Row]
    never_raised: list[str]
    not_applicable: list[str]  # to any label of the run


class RateTables:
    def __init__(self, assessment: Assessment) -> None:
        self._assessment = assessment
        self._records = assessment.arms | by_arm(assessment.production)
        self.changes = {
            (row.arms[0], row.measure): CHANGE_WORDS[row.verdict]
            for row in assessment.comparisons
            if row.verdict != "unclear" and row.variant != row.against == assessment.against
        }
        self.about = _ABOUT | {
            check.name: check.about or "One of this project's own checks."
            for check in assessment.checks
        }
        self.any, self.untruth = self._row(ANY), self._row(UNTRUTH)
        self.families = [self._family(name) for name in (SUBSTANCE, FORM)]

    def _family(self, name: str) -> FamilyRows:
        family = FamilyRows(self._row(name), [], [], [])
        for row in (self._row(c.name) for c in self._assessment.checks if c.family == name):
            if any(cell.counted.flagged for cell in row.cells):
                family.flags.append(row)
            elif any(cell.applies for cell in row.cells):
                family.never_raised.append(row.measure)
            else:
                family.not_applicable.append(row.measure)
        return family

    def _row(self, measure: str) -> Row:
        cells = [
            Cell(
                self._assessment.names[arm],
                summary.counts[measure],
                self.changes.get((arm, measure), ""),
                self._interval(self._records[arm], measure) if measure in _ABOUT else None,
            )
            for arm, summary in self._assessment.aggregates.items()
        ]
        return Row(measure, self.about[measure], cells)

    def _interval(self, records: Sequence[Record], measure: str) -> tuple[float, float]:
        results = self._assessment.measures.results
        cases: dict[str, list[bool]] = {}
        for record in records:
            cases.setdefault(record.case_id, []).append(measure in results(record).failed)
        return stats.rate_interval([(sum(steps), len(steps)) for steps in cases.values()])
