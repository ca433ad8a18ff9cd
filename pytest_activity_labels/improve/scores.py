"""How the search ranks instructions: each fault of a label costs points."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from ..checks import Check
from ..checks.names import FORM, SUBSTANCE, UNTRUTH
from ..recording.records import Record
from ..scoring.measures import DECISIVE, Measures
from ..scoring.stats import ALPHA, PairedTest
from ..suite.questions import JudgeCheck

# A false label is a fault of substance too, so it costs 20 points in all.
POINTS = {UNTRUTH: 15, SUBSTANCE: 5, FORM: 1}
WORST = sum(POINTS.values())
# This leaves room for a stray false label, where a dull start says too little to have any.
FALSE_RISE = 0.02

Labels = Mapping[str, Sequence[Record]]  # one instruction's graded records, by case


class Scorer:
    def __init__(self, checks: Sequence[Check]) -> None:
        self.checks = checks
        self.measures = Measures(checks)
        self._judge_flags = {check.name for check in checks if isinstance(check, JudgeCheck)}

    def points(self, record: Record) -> int:
        """A missing label or judgement costs the most, so it can't pass for a good one."""
        results = self.measures.results(record)
        return WORST if results.errors else sum(POINTS.get(name, 0) for name in results.flagged)

    def total(self, records: Iterable[Record]) -> int:
        return sum(map(self.points, records))

    def has_clearly_lost(self, ours: Labels, theirs: Labels) -> bool:
        """Whether our labels, by the free checks alone, aren't worth judging."""
        our_points, their_points = (
            [self.total(map(self._unjudged, side[case])) for case in ours]
            for side in (ours, theirs)
        )
        # The judge can only add points.
        if sum(our_points) >= sum(self.total(theirs[case]) for case in ours):
            return True
        # Slips of form alone never lose clearly, since the judge may find fewer false labels.
        test = PairedTest(tuple(a - b for a, b in zip(our_points, their_points, strict=True)))
        return test.difference > POINTS[FORM] * len(records_of(ours)) and test.p <= ALPHA

    def is_less_truthful(self, ours: Labels, theirs: Labels) -> bool:
        """No other gain makes up for a rise in false labels of this size."""
        our_rate, their_rate = (
            self.measures.count(records_of(side))[UNTRUTH].rate or 0 for side in (ours, theirs)
        )
        return our_rate - their_rate >= FALSE_RISE

    def rates(self, *sides: Labels) -> str:
        """Gives one side's rates, or the change from one side to another."""
        counts = [self.measures.count(records_of(side)) for side in sides]
        return ", ".join(
            f"{name} {' → '.join(f'{own[name].rate or 0:.0%}' for own in counts)}"
            for name in DECISIVE
        )

    def _unjudged(self, record: Record) -> Record:
        free = {f: found for f, found in record.findings.items() if f not in self._judge_flags}
        return replace(record, findings=free, judgement=None)


def records_of(labels: Labels) -> list[Record]:
    return [record for records in labels.values() for record in records]
