"""Each step's result for each measure. Every rate, gate, comparison and page reads it here."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

import msgspec

from ..checks import Check
from ..checks.names import ANY, ERRORS, FLAGS_OF_UNTRUTH, FORM, SUBSTANCE, TOP_OPENER, UNTRUTH
from ..checks.settings import Hint
from ..recording.records import Record
from ..suite.questions import JudgeCheck

StepResult = Literal["passed", "flagged", "error", "not applicable"]

DECISIVE = (UNTRUTH, SUBSTANCE, FORM)  # a verdict rests on these


class Count(msgspec.Struct, frozen=True):
    flagged: int
    errors: int
    steps: int  # those where the measure applies

    @property
    def total(self) -> int:
        """An error counts against a rate, as a flag does."""
        return self.flagged + self.errors

    @property
    def rate(self) -> float | None:
        return self.total / self.steps if self.steps else None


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
        self.flags = [check.name for check in checks]
        self.compared = [ANY, FORM, SUBSTANCE, UNTRUTH, *self.flags]
        self._raised_by = {check.name: _raised_by(check) for check in checks}
        asked = [check.name for check in checks if isinstance(check, JudgeCheck)]
        self.need_judge = self.raised_by(asked) | {ERRORS}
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
        return {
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


def _raised_by(check: Check) -> frozenset[str]:
    if isinstance(check, Hint):
        return frozenset([check.name])
    truth = [UNTRUTH, SUBSTANCE] if check.name in FLAGS_OF_UNTRUTH else []
    return frozenset([check.name, check.family, ANY, *truth])
