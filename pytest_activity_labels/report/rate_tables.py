"""The page's rates. Each has a link that opens the labels that it counts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from ..checks.names import ANY, FORM, RESERVED, SUBSTANCE, UNTRUTH
from ..recording.records import Record, by_arm
from ..scoring import stats
from ..scoring.aggregate import Aggregate
from ..scoring.assessment import Assessment
from ..scoring.measures import DECISIVE, Count
from ..scoring.regression import NewCases
from ..suite.chain import Arm
from . import tables
from .grid import link_to

TITLES = {UNTRUTH: "False labels", SUBSTANCE: "Substance", FORM: "Form"}
_ABOUT = {
    UNTRUTH: "The label says something that the calls don't support.",
    SUBSTANCE: "Whether a label is true, specific and new. It includes the false labels.",
    FORM: "How a label is written.",
    ANY: "Has a flag of substance or form. The built-in flag template isn't counted.",
}


class Rate(msgspec.Struct, frozen=True):
    measure: str
    count: Count
    missing: int  # steps that lack an answer, or a judgement that this measure needs
    link: str
    change: str = ""  # against the baseline, if it is significant
    interval: str = ""

    @property
    def text(self) -> str:
        """A rate would count missing labels as faults, so there is none until they are recorded."""
        return "no rate" if self.missing else tables.rate(self.count)

    @property
    def applies(self) -> bool:
        """An error counts against a check, but doesn't show that the check could have run."""
        is_check = self.measure not in RESERVED
        return self.count.steps > (self.count.errors if is_check else 0)

    @property
    def bar(self) -> str:
        """The style of its bar, which draws errors apart from flags."""
        flagged, total = (
            100 * n // self.count.steps for n in (self.count.flagged, self.count.total)
        )
        return f"--flagged:{flagged}%;--all:{total}%"


class RateRow(NamedTuple):
    measure: str
    about: str
    rates: list[Rate]  # one for each arm


class FamilyRows(NamedTuple):
    title: str
    total: RateRow
    flags: list[RateRow]
    never_raised: list[str]


class RateTables:
    def __init__(self, assessment: Assessment) -> None:
        self._assessment, measures = assessment, assessment.measures
        self.records = assessment.arms | by_arm(assessment.production)
        self._missing = {
            arm: measures.count([r for r in records if r.unanswered or r.judge_error])
            for arm, records in self.records.items()
        }
        self.changes = {
            (row.arms[0], row.measure): tables.CHANGE_WORDS[row.verdict]
            for row in assessment.comparisons
            if row.verdict != "unclear"
            and row.variant != row.against == assessment.against
            and not any(self.missing(arm, row.measure) for arm in row.arms)
        }
        self.about = _ABOUT | {
            check.name: check.about or "One of this project's own checks."
            for check in assessment.checks
        }
        self.any = self._row(ANY)
        self.families = list(map(self._family, DECISIVE))
        self.is_empty = all(r.unanswered for own in self.records.values() for r in own)

    def missing(self, arm: Arm, measure: str = ANY) -> int:
        return self._missing[arm][measure].errors if arm in self._missing else 0

    def rate(self, arm: Arm, measure: str) -> Rate:
        rate = self._rate(arm, measure, self._assessment.aggregates[arm].counts[measure])
        interval = self._interval(self.records[arm], measure) if measure in _ABOUT else ""
        change = self.changes.get((arm, measure), "")
        return msgspec.structs.replace(rate, change=change, interval=interval)

    def by_tag(self) -> Iterator[tuple[str, list[list[Rate]]]]:
        """Yields each tag with every arm's rates. An arm has none if it has no such step."""
        for tag, arms in self._assessment.by_tag.items():
            yield (
                tag,
                [
                    [self._rate(arm, m, arms[arm][m], tag=tag) for m in DECISIVE if arm in arms]
                    for arm in self.records
                ],
            )

    def on_new_cases(self, new: NewCases) -> Iterator[tuple[Rate, Rate]]:
        """Yields each rate on the known cases and on the new ones."""
        for measure in DECISIVE:
            yield (
                self._rate(new.arm, measure, new.old_counts[measure], cases="known"),
                self._rate(new.arm, measure, new.counts[measure], cases="new"),
            )

    def facts(self) -> dict[str, list[str]]:
        """Returns the figures other than rates, by title, leaving out those that no arm has."""
        arms = [_facts(summary) for summary in self._assessment.aggregates.values()]
        rows = {title: [own[title] for own in arms] for title in next(iter(arms), ())}
        return {title: cells for title, cells in rows.items() if set(cells) != {"-"}}

    def _rate(self, arm: Arm, measure: str, count: Count, **filters: str) -> Rate:
        missing = self.missing(arm, measure)
        if count.errors and not missing:
            filters["errors"] = "1"
        link = link_to(flag=measure, show=self._assessment.names[arm], **filters, at="labels")
        return Rate(measure, count, missing, link)

    def _family(self, name: str) -> FamilyRows:
        false = self._assessment.measures.within(UNTRUTH)
        family = FamilyRows(TITLES[name], self._row(name), [], [])
        for check in self._assessment.checks:
            if name == (UNTRUTH if check.name in false else check.family):
                row = self._row(check.name)
                if any(rate.count.flagged for rate in row.rates):
                    family.flags.append(row)
                elif any(rate.applies for rate in row.rates):
                    family.never_raised.append(row.measure)
        return family

    def _row(self, measure: str) -> RateRow:
        rates = [self.rate(arm, measure) for arm in self.records]
        return RateRow(measure, self.about[measure], rates)

    def _interval(self, records: Sequence[Record], measure: str) -> str:
        results = self._assessment.measures.results
        cases: dict[str, list[bool]] = {}
        for record in records:
            cases.setdefault(record.case_id, []).append(measure in results(record).failed)
        low, high = stats.rate_interval([(sum(steps), len(steps)) for steps in cases.values()])
        return f"{round(100 * low)} to {high:.0%}"


def _facts(summary: Aggregate) -> dict[str, str]:
    return {
        "words in a label": "-" if summary.words is None else f"{summary.words:.1f}",
        "mean latency": tables.latency(summary),
        "95th percentile": tables.milliseconds(summary.latency_p95_ms),
        "cost": "-" if summary.cost.known is None else tables.cost(summary.cost),
    }
