"""The tables that the reports share, as plain text. Each format escapes the cells itself."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..checks.names import ANY
from ..providers.prices import dollars
from ..results.records import Record
from ..scoring.aggregate import Aggregate, Cost
from ..scoring.assessment import Assessment
from ..scoring.compare import Comparison
from ..scoring.gates import Gate, Status
from ..scoring.regression import Change

MOST_SAMPLES = 1000  # past this, the figure only says that the difference is tiny
MOST_PASSED = 2  # gates of one variant that are spelled out


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: list[list[str]]
    text_columns: int = 1  # the first ones; the rest align right


def aggregate_table(assessment: Assessment) -> Table:
    def row(variant: Aggregate) -> list[str]:
        top = variant.openers.most_common(1)
        return [
            variant.variant,
            f"{variant.labels} +{variant.errors} err" if variant.errors else str(variant.labels),
            str(variant.any),
            *(str(variant.flags[flag]) for flag in assessment.flags),
            str(len(variant.openers)),
            f"{top[0][0]} ×{top[0][1]}" if top else "-",
            "-" if variant.words is None else f"{variant.words:.1f}",
            "-" if variant.latency_ms is None else f"{variant.latency_ms:.0f} ms",
            cost(variant.cost),
        ]

    figures = ["openers", "top opener", "avg words", "latency", "cost"]
    return Table(
        ["variant", "steps", ANY, *assessment.flags, *figures],
        list(map(row, assessment.aggregates)),
    )


def verdict_table(comparisons: Sequence[Comparison], against: str) -> Table:
    rows = [
        [c.variant, c.verdict, *figures(c), to_settle(c)] for c in comparisons if c.measure == ANY
    ]
    return Table(
        ["variant", "verdict", ANY, against, "points", "interval", "p", "to settle"], rows, 2
    )


def flag_table(comparisons: Iterable[Comparison], against: str) -> Table:
    rows = [[c.variant, c.measure, c.verdict, *figures(c)] for c in comparisons if c.measure != ANY]
    return Table(
        ["variant", "flag", "verdict", "rate", against, "points", "interval", "p"], rows, 3
    )


def change_table(changes: Sequence[Change]) -> Table:
    rows = [
        [
            c.after.variant,
            f"{step_name(c.after.case_id, c.after.step_id)} #{c.after.sample}",
            labelled(c.before),
            labelled(c.after),
        ]
        for c in changes
    ]
    return Table(["variant", "step", "before", "now"], rows, 4)


def gate_rows(gates: Iterable[Gate]) -> list[tuple[str, Status, str]]:
    """One row for each gate that didn't pass, and one for all of a variant's that did."""
    variants: dict[str, list[Gate]] = {}
    for gate in gates:
        variants.setdefault(gate.variant or "run", []).append(gate)
    rows: list[tuple[str, Status, str]] = []
    for name, own in variants.items():
        rows += [(name, gate.status, gate.detail) for gate in own if gate.status != "passed"]
        passed = [gate.detail for gate in own if gate.status == "passed"]
        if passed and not any(gate.status == "failed" for gate in own):
            more = [f"{len(passed) - MOST_PASSED} more"] * (len(passed) > MOST_PASSED)
            rows.append((name, "passed", " · ".join(passed[:MOST_PASSED] + more)))
    return rows


def figures(comparison: Comparison) -> list[str]:
    low, high = comparison.interval
    return [
        f"{comparison.rate:.1%}",
        f"{comparison.against_rate:.1%}",
        f"{100 * comparison.difference:+.1f}",
        f"{round(100 * low):+d} to {round(100 * high):+d}",
        "<0.001" if comparison.p < 0.001 else f"{comparison.p:.3f}",
    ]


def to_settle(comparison: Comparison) -> str:
    samples, price = comparison.samples_to_settle, comparison.cost_to_settle
    if comparison.verdict != "unclear":
        return ""
    if samples is None:
        return "equal rates"
    if samples > MOST_SAMPLES:
        return f"over {MOST_SAMPLES} samples"
    return f"~{samples} samples, {'cost n/a' if price is None else dollars(price)}"


def cost(amount: Cost) -> str:
    return ("≥" if amount.partial and amount.known is not None else "") + dollars(amount.known)


def labelled(record: Record) -> str:
    if record.error is not None:
        return f"⚠error: {record.error}"
    cut = ["(cut off at max_tokens)"] if record.stop_reason == "max_tokens" else []
    return " ".join([record.label or "", *(_marked(flag, record) for flag in record.flags), *cut])


def _marked(flag: str, record: Record) -> str:
    """A flag with no detail of its own names what set it off."""
    source = record.findings[flag].source if flag in record.findings else ""
    return f"⚠{flag} (“{source}”)" if source else f"⚠{flag}"


def step_name(case: str, step: str) -> str:
    return case if step == case else f"{case}/{step}"


def partial_comparisons(assessment: Assessment) -> list[str]:
    """A verdict that rests on fewer cases than the run has says so."""
    return [
        f"{c.variant} is compared on the {c.cases} of {len(assessment.steps)} cases with answers."
        for c in assessment.comparisons
        if c.measure == ANY and c.cases < len(assessment.steps)
    ]


def disagreeing_steps(assessment: Assessment) -> dict[str, list[str]]:
    steps: dict[str, list[str]] = {}
    for found in assessment.disagreements:
        name = step_name(found.case_id, found.step_id)
        steps.setdefault(found.variant, []).append(f"{name} ({found.flagged}/{found.samples})")
    return steps
