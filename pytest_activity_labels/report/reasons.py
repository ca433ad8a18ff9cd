"""Puts a verdict into words. The false labels come first."""

import shlex

from ..checks import Check, Finding
from ..checks.base import GRADE, UNTRUE, UNTRUTH
from ..recording.run import Record
from ..scoring import Assessment, Comparison, Count, Gate, Measures, Preference, Verdict
from ..scoring.compare import cost_of_cases
from ..scoring.gates import WHOLE_RUN
from ..scoring.measures import TOTALS, Aggregate
from ..scoring.stats import ALPHA, FEWEST_CASES
from ..suite import Arm
from ..suite.judge_prompt import JudgeCheck
from ..support import counted, dollars, listed
from .gate_details import detail
from .phrases import duration, largest_losses

_PROMISE = ("better", "unconfirmed", "no-worse", "mixed", "unclear", "worse")
_CHANGES = {"better": "improved", "worse": "got worse", "unclear": "shows no clear change"}
NO_JUDGE = "no judge read them"


def reason(assessment: Assessment, verdict: Verdict) -> str:
    """Returns the false labels, the grounds of the verdict, and what would settle it."""
    sentences = [false_labels(verdict), _grounds(assessment, verdict)]
    votes, (ours, theirs), cases = verdict.evidence.votes, verdict.arms, len(verdict.pair.cases)
    if verdict.counts_tuning_cases:
        sentences.append(f"This is on all {cases} cases, with those used for tuning")
    elif tuned_on := verdict.pair.tuned_on:
        unseen = counted(cases, "unseen case")
        sentences.append(f"This is on {unseen}, without the {len(tuned_on)} used for tuning")
    if votes and votes.votes and verdict.reason != "votes":
        sentences.append(_preference(votes))
    if ours.model != theirs.model or verdict.reason == "margins":
        sentences.append(cost_and_latency(verdict))
    return " ".join(f"{sentence}." for sentence in sentences)


def reason_and_gate(assessment: Assessment, verdict: Verdict) -> str:
    """A verdict is never shown without its variant's failed gate."""
    text, failed = reason(assessment, verdict), failed_gates(assessment, verdict)
    if not failed:
        return text
    more = f" (and {counted(len(failed) - 1, 'more gate')})" if failed[1:] else ""
    return f"{text} Gate FAILED: {detail(failed[0])}{more}."


def most_promising_first(
    assessment: Assessment, found: list[Verdict] | None = None
) -> list[Verdict]:
    def rank(verdict: Verdict) -> tuple[float, ...]:
        rows = verdict.evidence.comparisons
        changes = (rows[m].loss if m in rows else 0 for m in (GRADE, *TOTALS))
        return _PROMISE.index(verdict.verdict), bool(failed_gates(assessment, verdict)), *changes

    return sorted(assessment.verdicts if found is None else found, key=rank)


def failed_gates(assessment: Assessment, verdict: Verdict) -> list[Gate]:
    return [gate for gate in assessment.failed_gates if gate.arm in (verdict.arms[0], WHOLE_RUN)]


def false_labels(verdict: Verdict) -> str:
    """The free checks find only about half of all lies."""
    counts = _counts(*verdict.pair.counts[UNTRUTH][::-1])
    return f"False labels: {counts if verdict.is_judged else f'at least {counts} ({NO_JUDGE})'}"


def cost_and_latency(verdict: Verdict) -> str:
    sides, cases = (verdict.pair.theirs, verdict.pair.ours), verdict.pair.cases
    both = [Aggregate.of(list(side.records(cases)), side.measures) for side in sides]
    before, after = (own.cost_per_thousand for own in both)
    latency = " → ".join(duration(own.latency_ms) for own in both)
    if before is None and after is None:
        return f"Latency {latency}"
    change = f" ({after / before - 1:+.0%})" if before and after is not None else ""
    return f"Cost per 1,000 labels {dollars(before)} → {dollars(after)}{change}, latency {latency}"


def why_false(record: Record, measures: Measures) -> str:
    """Gives the judge's reason, or what else set off the flags that make a label false."""
    causes = [
        f"{flag}: {found.source or found.detail}" if found.source or found.detail else flag
        for flag in sorted(measures.within(UNTRUTH), key=lambda flag: flag != UNTRUE)
        if (found := record.findings.get(flag))
    ]
    return "; ".join(causes)


def why_flagged(check: Check, finding: Finding) -> str:
    """Gives the judge's reason, or else what the check found and what it looks for."""
    if isinstance(check, JudgeCheck) and finding.source:
        return finding.source
    about = " ".join(check.about.split()).partition(". ")[0].removesuffix(".") or check.name
    evidence = finding.source or finding.detail or " ".join(finding.words)
    return f"[{evidence}] {about}" if evidence else about


def review_command(assessment: Assessment, *arms: Arm) -> str:
    usual = assessment.suite_model or assessment.run.model
    is_plain = all(arm.model == usual for arm in arms)
    names = [arm.variant if is_plain else "@".join(arm) for arm in arms]
    return shlex.join(["activity-labels", "review", *names])


def import_command(cases: int) -> str:
    return f"activity-labels import FILE --sample={cases}"


def _grounds(assessment: Assessment, verdict: Verdict) -> str:
    evidence, rows, changes = verdict.evidence, verdict.evidence.comparisons, _changes(verdict)
    rates = listed(f"{row.measure} {_rates(row)}" for row in evidence.decisive)
    losses = largest_losses({m: rows[m].worst_loss for m in evidence.margins if m in rows})
    bounds = f"With 95% confidence it loses at most {losses}, which is within the margins"
    match verdict.verdict, verdict.reason:
        case _, "identical":
            return f"The two send the same requests, so any difference is chance ({rates})"
        case _, "more false labels":
            return f"{changes}. More false labels outweigh any gain"
        case _, "votes" if evidence.votes:
            return f"{_preference(evidence.votes)}, which decides. {changes}"
        case _, "may be luck":
            return (
                f"{changes}, but that may be luck: {evidence.finalists} finalists have met these "
                f"held-out cases, so a gain takes p ≤ {ALPHA / evidence.finalists:.2g}"
            ) + (f". {bounds}" if verdict.verdict == "no-worse" else "")
        case "no-worse", _:
            return f"Nothing differs significantly ({rates}). {bounds}"
        case "unclear", _:
            return f"Nothing differs significantly ({rates}){_what_would_settle(verdict)}"
        case "unconfirmed", _:
            return f"{changes}, but {_doubt(assessment, verdict)}"
    return changes


def _changes(verdict: Verdict) -> str:
    """Untruth is named only if it changed, since the counts of false labels come before this."""
    *first, last = (
        f"{row.measure} {_CHANGES[row.verdict]} "
        f"({_rates(row)}{'' if row.measure == GRADE else ' flagged'})"
        for row in verdict.evidence.decisive
        if row.measure != UNTRUTH or row.verdict != "unclear"
    )
    return f"{listed(first).capitalize()} and {last}"


def _doubt(assessment: Assessment, verdict: Verdict) -> str:
    """Says why an improvement isn't called better yet, and what would confirm it."""
    evidence = verdict.evidence
    if verdict.reason == "untrue may have risen":
        counts, rise = _counts(*verdict.pair.counts[UNTRUE][::-1]), evidence.untrue.highest
        return (
            f"the judge finds more labels untrue ({counts}), and the rise may be "
            f"{100 * rise:.0f} points: to confirm it, mend those labels or add cases"
        )
    if verdict.reason in ("incomplete", "exam not sat"):
        return "some labels or judgements are missing: to confirm it, record them"
    if verdict.reason == "grade may have fallen":
        fall = evidence.comparisons[GRADE].worst_loss
        doubt = f"the grade may have fallen by up to {fall:.2f}: to tell, add cases"
    else:
        doubt = {
            "no judge": "truth wasn't checked: to confirm it, set a `judge` in suite.yaml",
            "exam failed": "the judge failed its exam: to confirm it, use a stronger judge",
            "not graded": "no judge has graded both sides: to confirm it, use --renew-judge",
        }[verdict.reason]
    if any(verdict is own for own in assessment.verdicts):
        return f"{doubt}, or run `{review_command(assessment, *verdict.arms)}`"
    command = shlex.join(["activity-labels", "review", verdict.arms[0].variant, "OLD"])
    return f"{doubt}, or keep the earlier version as a variant OLD and run `{command}`"


def _what_would_settle(verdict: Verdict) -> str:
    if found := verdict.cases_to_decide:
        more, measure = found
        goals = {"": "tell if it is no-worse", GRADE: "settle the grade"}
        goal = goals.get(measure, f"settle {measure}")
        price = cost_of_cases(verdict.pair, more)
        cost = "" if price is None else f", for about {dollars(price)}"
        return f". About {counted(more, 'more case')} would {goal}{cost}: `{import_command(more)}`"
    if (more := FEWEST_CASES - len(verdict.pair.cases)) > 0:
        return f". Any verdict takes {counted(more, 'more case')}: `{import_command(more)}`"
    return "" if GRADE in verdict.evidence.comparisons else ". Only grades can show no-worse"


def _preference(votes: Preference) -> str:
    score = f"{votes.wins} won, {votes.losses} lost"
    score += f", {votes.ties} tied" if votes.ties else ""
    score += f", {votes.both_bad} both bad" if votes.both_bad else ""
    finding = "show no clear preference"
    if votes.is_significant:
        finding = "prefer it" if votes.wins > votes.losses else "prefer the other side"
    return f"Blind votes {finding} ({score}, in {counted(votes.cases, 'case')})"


def _counts(before: Count, after: Count) -> str:
    if before.steps == after.steps:
        return f"{before.flagged} → {after.flagged} of {after.steps}"
    return f"{before.flagged} of {before.steps} → {after.flagged} of {after.steps}"


def _rates(row: Comparison) -> str:
    """Adds a digit where the two rates differ and would look the same."""
    if row.measure == GRADE:
        return f"{row.against_rate:.2f} → {row.rate:.2f}"
    digits = int(f"{row.rate:.0%}" == f"{row.against_rate:.0%}" and bool(row.difference))
    return f"{row.against_rate:.{digits}%} → {row.rate:.{digits}%}"
