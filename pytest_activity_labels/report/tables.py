"""The tables of a report."""

from collections.abc import Iterable, Iterator, Sequence

from ..checks.base import ANY, ERRORS, FORM, GRADE, SUBSTANCE, UNTRUTH
from ..recording.run import Record
from ..scoring import DECISIVE, Assessment, Comparison, Count, Preference, stats
from ..scoring.measures import TOTALS, Aggregate
from ..suite import Arm
from ..support import counted, dollars
from .outline import Cell, Detail, Table
from .phrases import cost, duration, link_to, p_value, rate

Rows = list[list[str | Cell]]

# The word "better" is kept for verdicts, since one lower rate doesn't make the labels better.
_CHANGES = {"better": "improved", "worse": "worse", "unclear": "no clear change"}
_ABOUT = {
    UNTRUTH: "The label says something that the calls don't support.",
    GRADE: "How well the judge finds that the label tells the main result, from 1 to 5.",
    SUBSTANCE: "Whether a label is true, specific and new. It includes the false labels.",
    FORM: "How a label is written.",
    ANY: "Has a flag of substance or form. The built-in flag template isn't counted.",
    ERRORS: "There is no label, or no judgement that can be read.",
}


def meanings(assessment: Assessment) -> dict[str, str]:
    own = "One of this project's own checks."
    return _ABOUT | {check.name: check.about or own for check in assessment.checks}


def shown_totals(assessment: Assessment) -> list[str]:
    return [measure for measure in DECISIVE if measure != GRADE or assessment.run.judge]


def is_judged(records: Iterable[Record]) -> bool:
    return any(record.is_judged for record in records)


def summary_table(assessment: Assessment) -> Table:
    """Has one line for each arm."""
    totals = shown_totals(assessment)
    verdicts = {v.arms[0]: Cell(v.verdict, tone=v.verdict) for v in assessment.verdicts[::-1]}
    rows: Rows = [
        [
            assessment.names[arm],
            *([verdicts.get(arm, "")] if verdicts else []),
            str(own.labels) + (f" +{own.errors} err" if own.errors else ""),
            *(_rate(assessment, arm, measure, own.counts[measure]) for measure in totals),
            "-" if own.words is None else f"{own.words:.1f}",
            duration(own.latency_ms),
            duration(own.latency_p95_ms),
            cost(own.cost),
        ]
        for arm, own in assessment.aggregates.items()
    ]
    lead = ["variant", "verdict"] if verdicts else ["variant"]
    return Table([*lead, "steps", *totals, "words", "latency", "p95", "cost"], rows, len(lead))


def rate_table(assessment: Assessment) -> Table:
    """Has each total, followed by the flags within it that were raised."""
    arms, measures, about = assessment.aggregates, assessment.measures, meanings(assessment)
    totals = shown_totals(assessment)
    listed = [name for total in totals for name in (total, *measures.within(total))]

    def cell(arm: Arm, measure: str, count: Count) -> Cell:
        found = _rate(assessment, arm, measure, count)
        if found.link and measure != GRADE:
            found.note = f"{count.total}/{count.steps}"
            found.note += f" with {counted(count.errors, 'error')}" if count.errors else ""
            found.note += f", {interval(assessment, arm, measure)}" if measure in TOTALS else ""
        return found

    rows: Rows = [
        [
            Cell(measure, tone="total" if measure in _ABOUT else "", about=about[measure]),
            *(cell(arm, measure, own.counts[measure]) for arm, own in arms.items()),
        ]
        for measure in dict.fromkeys([*listed, *measures.flags, ANY, ERRORS])
        if measure in _ABOUT or any(own.counts[measure].flagged for own in arms.values())
    ]
    rows.append(["top opener", *map(_top_opener, arms.values())])
    rows.append(["1,000 labels", *(dollars(own.cost_per_thousand) for own in arms.values())])
    return Table(["", *(assessment.names[arm] for arm in arms)], rows)


def tag_table(assessment: Assessment) -> Table:
    totals = [*shown_totals(assessment), ANY]
    rows: Rows = [
        [
            Cell(tag, link=link_to(tag=tag, at="labels")),
            assessment.names[arm],
            str(counts[ANY].steps),
            *(_rate(assessment, arm, name, counts[name], tag=tag) for name in totals),
        ]
        for tag, arms in assessment.by_tag.items()
        for arm, counts in arms.items()
    ]
    return Table(["tag", "variant", "steps", *totals], rows, 2, "By tag")


def comparison_table(
    comparisons: Iterable[Comparison], sides: Sequence[str], columns: list[str], title: str = ""
) -> Table:
    """`sides` name their labels and ours, and `columns` are those of the grid to link to."""
    rows: Rows = [
        [
            Cell(row.measure, link=link_to(flag=row.measure, show=columns, at="labels")),
            *_figures(row),
            p_value(row.p),
        ]
        for row in comparisons
    ]
    detail = Detail.FULL if title else Detail.VERBOSE
    return Table(["measure", *sides, "change", "interval", "p"], rows, 1, title, detail=detail)


def preference_table(assessment: Assessment) -> Table:
    rows = []
    for ours, theirs, row in named_preferences(assessment):
        figures = row.wins, row.ties, row.losses, row.both_bad, f"{row.votes}/{row.pairs}"
        rows.append([ours, theirs, *map(str, figures), str(row.cases), p_value(row.p)])
    counts = ["wins", "ties", "losses", "both bad", "pairs voted", "cases"]
    return Table(["variant", "against", *counts, "p"], rows, 2)


def named_preferences(assessment: Assessment) -> Iterator[tuple[str, str, Preference]]:
    """Yields the votes against an earlier run, and then those between this run's arms."""
    names, earlier = assessment.names, assessment.regression
    yield from ((names[r.arms[0]], r.against, r) for r in (earlier.preferences if earlier else ()))
    yield from ((names[r.arms[0]], names[r.arms[1]], r) for r in assessment.preferences)


def _rate(assessment: Assessment, arm: Arm, measure: str, count: Count, **filters: str) -> Cell:
    """A rate would count missing labels as faults, so there is none until they are recorded."""
    if assessment.lacking[arm][measure].errors:
        return Cell("-")
    if not count.steps:
        return Cell("n/a")
    filters |= {"errors": "1"} if count.errors else {}
    link = link_to(flag=measure, show=assessment.names[arm], **filters, at="labels")
    if measure == GRADE:
        return Cell(rate(count, GRADE), link=link)
    is_lower_bound = measure == UNTRUTH and not is_judged(assessment.every_arm[arm])
    return Cell("≥" * is_lower_bound + rate(count), link=link, share=count.rate)


def _figures(row: Comparison) -> list[str | Cell]:
    (low, high), change = row.interval, Cell(_CHANGES[row.verdict], tone=row.verdict)
    if row.measure == GRADE:
        return [f"{row.against_rate:.2f}", f"{row.rate:.2f}", change, f"{low:+.2f} to {high:+.2f}"]
    points = f"{100 * low:+.0f} to {100 * high:+.0f} points"
    return [f"{row.against_rate:.1%}", f"{row.rate:.1%}", change, points]


def interval(assessment: Assessment, arm: Arm, measure: str) -> str:
    cases: dict[str, list[bool]] = {}
    for record in assessment.counted[arm]:
        has_failed = measure in assessment.measures.results(record).failed
        cases.setdefault(record.case_id, []).append(has_failed)
    low, high = stats.rate_interval([(sum(steps), len(steps)) for steps in cases.values()])
    return f"{100 * low:.0f} to {high:.0%}"


def _top_opener(own: Aggregate) -> str:
    return "".join(f"{word} ×{count}" for word, count in own.openers.most_common(1)) or "-"
