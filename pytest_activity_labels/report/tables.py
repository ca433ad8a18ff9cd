"""The tables that the reports share, as plain text. Each format escapes the cells itself."""

from collections.abc import Iterable, Sequence

import msgspec

from ..checks.names import ANY, FORM, SUBSTANCE, UNTRUTH
from ..recording.records import Record
from ..scoring.aggregate import Aggregate, Cost, judging_cost_of
from ..scoring.agreement import Agreement
from ..scoring.assessment import Assessment
from ..scoring.compare import Comparison
from ..scoring.gates import Status
from ..scoring.measures import DECISIVE, Count
from ..scoring.preferences import Preference
from ..scoring.regression import Change
from ..scoring.verdicts import Verdict
from ..suite.chain import Arm
from ..support.text import counted, dollars
from .gates import detail, gates_by_arm
from .verdicts import reason_and_gate, why_false

MOST_PASSED = 2  # how many of an arm's passed gates are named

# The word "better" is kept for verdicts, since one lower rate doesn't make the labels better.
CHANGE_WORDS = {"better": "improved", "worse": "worse", "unclear": "unclear"}


class Table(msgspec.Struct, frozen=True):
    header: list[str]
    rows: list[list[str]]
    text_columns: int = 1  # this many columns align left, and the rest right


def verdict_table(assessment: Assessment) -> Table:
    """With several models, each row also names the other side, the cost and the latency."""
    names = assessment.names
    if len(assessment.models) == 1:
        rows = [
            [names[v.arms[0]], v.verdict, reason_and_gate(assessment, v)]
            for v in assessment.verdicts
        ]
        return Table(["variant", "verdict", "reason"], rows, 3)
    rows = [
        [
            names[v.arms[0]],
            names[v.arms[1]],
            v.verdict,
            reason_and_gate(assessment, v),
            *cost_and_latency(assessment, v),
        ]
        for v in assessment.verdicts
    ]
    return Table(
        ["variant", "against", "verdict", "reason", "per 1,000 labels", "latency"], rows, 4
    )


def false_label_table(assessment: Assessment, verdicts: Iterable[Verdict]) -> Table:
    """Quotes each label that is false where the other side's isn't."""
    rows = [
        [
            assessment.names[ours.arm],
            step_name(ours.case_id, ours.step_id),
            why_false(ours, assessment.measures),
            labelled(theirs),
        ]
        for verdict in verdicts
        for ours, theirs in verdict.newly_false
    ]
    return Table(["variant", "step", "newly false", "in place of"], rows, 4)


def cost_and_latency(assessment: Assessment, verdict: Verdict) -> tuple[str, str]:
    """Returns the cost and the latency, each as the other side's figure → the variant's."""
    ours, theirs = (assessment.aggregates[arm] for arm in verdict.arms)
    return (
        f"{dollars(theirs.cost_per_thousand)} → {dollars(ours.cost_per_thousand)}",
        f"{latency(theirs)} → {latency(ours)}",
    )


def judge_line(assessment: Assessment) -> str:
    judge = assessment.run.judge
    if judge is None:
        return ""
    if judge.exam.missing:
        return f"The judge {judge.model} hasn't sat its exam: {judge.exam}."
    if not judge.exam.passed:
        return f"The judge {judge.model} failed its exam, and decides nothing: {judge.exam}."
    paid = cost(judging_cost_of(assessment.run.records))
    return f"The judge {judge.model} passed its exam: {judge.exam}. These judgements cost {paid}."


def summary_table(assessment: Assessment) -> Table:
    """An arm that lacks answers gets no rates, since its missing labels would read as faults."""
    lacking = {record.arm for record in assessment.run.records if record.unanswered}
    rows = [
        [
            assessment.names[arm],
            _with_errors(str(summary.labels), summary.errors),
            *("-" if arm in lacking else rate(summary.counts[measure]) for measure in DECISIVE),
            *_figures_of(summary),
        ]
        for arm, summary in assessment.aggregates.items()
    ]
    return Table(["variant", "steps", *DECISIVE, "words", "latency", "p95", "cost"], rows)


def aggregate_table(assessment: Assessment) -> Table:
    measures = assessment.measures

    def row(arm: Arm, summary: Aggregate) -> list[str]:
        top, steps = summary.openers.most_common(1), summary.labels + summary.errors
        return [
            assessment.names[arm],
            _with_errors(str(summary.labels), summary.errors),
            *(
                _with_errors(str(count.flagged), count.errors)
                for count in (summary.counts[name] for name in (ANY, FORM, SUBSTANCE, UNTRUTH))
            ),
            *(_flag_count(summary.counts[flag], steps) for flag in measures.flags),
            str(len(summary.openers)),
            f"{top[0][0]} ×{top[0][1]}" if top else "-",
            *_figures_of(summary),
        ]

    figures = ["openers", "top opener", "avg words", "latency", "p95", "cost"]
    rows = [row(arm, summary) for arm, summary in assessment.aggregates.items()]
    return Table(["variant", "steps", *measures.compared, *figures], rows)


def tag_table(assessment: Assessment) -> Table:
    rows = [
        [tag, assessment.names[arm], str(counts[ANY].steps)]
        + [rate(counts[name]) for name in (ANY, FORM, SUBSTANCE, UNTRUTH)]
        for tag, arms in assessment.by_tag.items()
        for arm, counts in arms.items()
    ]
    return Table(["tag", "variant", "steps", ANY, FORM, SUBSTANCE, UNTRUTH], rows, 2)


def comparison_table(
    assessment: Assessment, comparisons: Iterable[Comparison], against: str | None = None
) -> Table:
    """`against` heads the column of the other side's rates. By default, that is its variant."""
    names, is_across_models = assessment.names, against is None and len(assessment.models) > 1
    rows = [
        [
            names[row.arms[0]],
            *([names[row.arms[1]]] if is_across_models else []),
            row.measure,
            CHANGE_WORDS[row.verdict],
            *figures(row),
        ]
        for row in comparisons
    ]
    lead = ["variant", *(["against"] if is_across_models else []), "measure", "change"]
    other = "its rate" if is_across_models else against or assessment.against
    return Table([*lead, other, "rate", "points", "interval", "p"], rows, len(lead))


def change_table(assessment: Assessment, changes: Sequence[Change]) -> Table:
    rows = [
        [
            assessment.names[c.after.arm],
            f"{step_name(c.after.case_id, c.after.step_id)} #{c.after.sample}",
            labelled(c.before),
            labelled(c.after),
        ]
        for c in changes
    ]
    return Table(["variant", "step", "before", "now"], rows, 4)


def preference_table(assessment: Assessment) -> Table:
    """Lists the votes against an earlier run first, and then those between this run's arms."""
    rows = [
        [
            ours,
            theirs,
            *map(str, (row.wins, row.ties, row.losses, row.both_bad)),
            f"{row.votes}/{row.pairs}",
            str(row.cases),
            p_value(row.p),
        ]
        for ours, theirs, row in _named_preferences(assessment)
    ]
    counts = ["wins", "ties", "losses", "both bad", "pairs voted", "cases"]
    return Table(["variant", "against", *counts, "p"], rows, 2)


def vote_lines(assessment: Assessment, *, with_agreement: bool = True) -> list[str]:
    """The sentences that go under the preference table."""
    waiting = [
        f"{counted(row.waiting, 'vote')} on {ours} against {theirs} will count once the pairs "
        "that come before them have votes too. Run `activity-labels review` to go on."
        for ours, theirs, row in _named_preferences(assessment)
        if row.waiting
    ]
    blanks = [
        f"{ours if row.wins > row.losses else theirs} has no label on "
        f"{counted(row.blanks, 'step')} where the other side has one. p counts each as a loss."
        for ours, theirs, row in _named_preferences(assessment)
        if row.blanks and row.wins != row.losses
    ]
    return (
        waiting + blanks + [agreement_line(row) for row in assessment.agreement if with_agreement]
    )


def agreement_line(row: Agreement) -> str:
    who, s = ("The judge", "s") if row.grader == "judge" else ("The flags", "")
    return (
        f"{who} agree{s} with {row.agreed} of {counted(row.votes, 'vote')} ({row.rate:.0%}), "
        f"and favour{s} the label that lost in {row.opposite}."
    )


def mismatch_table(assessment: Assessment) -> Table:
    """The pairs on which a grader and the vote differ, with the preferred label first."""
    rows = []
    for row in assessment.agreement:
        for found in row.mismatches:
            both = (
                (found.theirs, found.ours) if found.vote == "loss" else (found.ours, found.theirs)
            )
            vote = "first is better" if found.vote in ("win", "loss") else found.vote
            labels = [f"{assessment.names[record.arm]}: {labelled(record)}" for record in both]
            step = step_name(found.ours.case_id, found.ours.step_id)
            rows.append((not found.is_opposite, [row.grader, step, vote, *labels]))
    rows.sort(key=lambda row: row[0])
    return Table(["grader", "step", "vote", "first", "second"], [cells for _, cells in rows], 5)


def gate_rows(assessment: Assessment) -> list[tuple[str, Status, str]]:
    """Gives a row to each gate that didn't pass. An arm's passed gates share one row."""
    rows: list[tuple[str, Status, str]] = []
    for name, status, problems, passed in gates_by_arm(assessment):
        rows += [(name, gate.status, detail(gate)) for gate in problems]
        if passed and status != "failed":
            more = [f"{len(passed) - MOST_PASSED} more"] if passed[MOST_PASSED:] else []
            rows.append((name, "passed", " · ".join(passed[:MOST_PASSED] + more)))
    return rows


def figures(comparison: Comparison) -> list[str]:
    low, high = comparison.interval
    return [
        f"{comparison.against_rate:.1%}",
        f"{comparison.rate:.1%}",
        f"{100 * comparison.difference:+.1f}",
        f"{round(100 * low):+d} to {round(100 * high):+d}",
        p_value(comparison.p),
    ]


def p_value(p: float) -> str:
    return "<0.001" if p < 0.001 else f"{p:.3f}"


def cost(amount: Cost) -> str:
    return ("≥" if amount.partial and amount.known is not None else "") + dollars(amount.known)


def rate(count: Count) -> str:
    return "n/a" if count.rate is None else percent(count.rate)


def percent(share: float) -> str:
    """Rounds a share, but never to 0% or 100% unless it is exactly that."""
    rounded = f"{share:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(rounded, rounded) if 0 < share < 1 else rounded


def latency(summary: Aggregate) -> str:
    return milliseconds(summary.latency_ms)


def milliseconds(time: float | None) -> str:
    return "-" if time is None else f"{time:.0f} ms"


def labelled(record: Record) -> str:
    if record.error is not None:
        return f"error: {record.error}"
    parts = [record.label or "", *(_marked(flag, record) for flag in record.flags)]
    if record.is_cut_short:
        parts.append("(cut off at the token limit)")
    if record.judge_error:
        parts.append(f"(no judgement: {record.judge_error})")
    return " ".join(parts)


def step_name(case: str, step: str) -> str:
    return case if step == case else f"{case}/{step}"


def disagreeing_steps(assessment: Assessment) -> dict[str, list[str]]:
    steps: dict[str, list[str]] = {}
    for found in assessment.disagreements:
        name = f"{step_name(found.case_id, found.step_id)} ({found.flagged}/{found.samples})"
        steps.setdefault(assessment.names[Arm(found.variant, found.model)], []).append(name)
    return steps


def _named_preferences(assessment: Assessment) -> list[tuple[str, str, Preference]]:
    names, earlier = assessment.names, assessment.regression
    return [
        *((names[r.arms[0]], r.against, r) for r in (earlier.preferences if earlier else ())),
        *((names[r.arms[0]], names[r.arms[1]], r) for r in assessment.preferences),
    ]


def _marked(flag: str, record: Record) -> str:
    """Shows a flag. One that has no detail, such as `untrue`, is followed by its evidence."""
    source = record.findings[flag].source if flag in record.findings else ""
    return f"⚠{flag} (“{source}”)" if source else f"⚠{flag}"


def _figures_of(summary: Aggregate) -> list[str]:
    words = "-" if summary.words is None else f"{summary.words:.1f}"
    return [words, latency(summary), milliseconds(summary.latency_p95_ms), cost(summary.cost)]


def _with_errors(text: str, errors: int) -> str:
    return f"{text} +{errors} err" if errors else text


def _flag_count(count: Count, steps: int) -> str:
    if count.steps == steps:
        return str(count.flagged)
    return f"{count.flagged}/{count.steps}" if count.steps > count.errors else "n/a"
