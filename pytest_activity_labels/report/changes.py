"""The page's list of the labels that changed since an earlier run, and its filters."""

from collections import Counter
from typing import NamedTuple

from ..checks.names import ANY
from ..scoring.assessment import Assessment
from ..scoring.measures import Measures
from ..scoring.regression import Change

NEWLY_FAILS, NEWLY_PASSES = "newly fails", "newly passes"


class ChangeRow(NamedTuple):
    change: Change
    name: str  # of the arm
    kinds: list[str]  # the filters that find it, such as "newly fails" and "gained md"

    @property
    def mark(self) -> str:
        return next((kind for kind in (NEWLY_FAILS, NEWLY_PASSES) if kind in self.kinds), "")


class ChangeList:
    """The steps that newly fail come first, then those with a new flag."""

    def __init__(self, assessment: Assessment) -> None:
        measures = assessment.measures
        changes = assessment.regression.changes if assessment.regression else []
        rows = (ChangeRow(c, assessment.names[c.after.arm], _kinds(c, measures)) for c in changes)
        self.rows = sorted(
            rows, key=lambda row: (row.mark != NEWLY_FAILS, not row.change.new_flags)
        )
        self.names = list(dict.fromkeys(row.name for row in self.rows))
        self._counts = Counter((row.name, kind) for row in self.rows for kind in row.kinds)
        # An error counts against every check, but only flags that were raised are worth a filter.
        raised = {
            m for c in changes for r in (c.before, c.after) for m in measures.results(r).flagged
        }
        offered = [NEWLY_FAILS, NEWLY_PASSES]
        offered += [
            f"{way} {m}" for way in ("gained", "lost") for m in measures.compared if m in raised
        ]
        self.filters = [kind for kind in offered if any(self.count(n, kind) for n in self.names)]

    def count(self, name: str, kind: str) -> int:
        return self._counts[name, kind]

    def for_script(self) -> list[tuple[str, list[str]]]:
        return [(row.name, row.kinds) for row in self.rows]


def _kinds(change: Change, measures: Measures) -> list[str]:
    if change.before.judge_error or change.after.judge_error:
        return []  # a missing judgement would read as a fault
    before, after = (measures.results(r).failed - {ANY} for r in (change.before, change.after))
    kinds = [f"gained {m}" for m in after - before] + [f"lost {m}" for m in before - after]
    if change.newly_fails:
        kinds.append(NEWLY_FAILS)
    if change.newly_passes:
        kinds.append(NEWLY_PASSES)
    return sorted(kinds)
