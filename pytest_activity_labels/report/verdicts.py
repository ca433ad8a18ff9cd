"""Puts a verdict into words. The false labels come first."""

import shlex

from ..checks import Check, Finding
from ..checks.names import FORM, SUBSTANCE, UNTRUE, UNTRUTH
from ..recording.records import Record
from ..scoring.assessment import Assessment
from ..scoring.compare import Comparison
from ..scoring.gates import WHOLE_RUN, Gate
from ..scoring.measures import DECISIVE, Count, Measures
from ..scoring.preferences import Preference
from ..scoring.stats import FEWEST_CASES
from ..scoring.verdicts import Verdict
from ..suite.chain import Arm
from ..suite.questions import JudgeCheck
from ..support.text import counted, dollars, listed
from .gate_details import detail

MOST_CASES = 10_000  # past this, the figure would only say that the difference is tiny
_PROMISE = ("better", "unconfirmed", "mixed", "unclear", "worse")
_CHANGES = {"better": "improved", "worse": "got worse", "unclear": "shows no clear change"}


def reason(assessment: Assessment, verdict: Verdict) -> str:
    """Returns the false labels, the grounds of the verdict, and what would settle it."""
    sentences = [false_labels(verdict), _grounds(assessment, verdict)]
    votes, unjudged = verdict.evidence.votes, verdict.evidence.unjudged
    if tuned_on := verdict.pair.tuned_on:
        sentences.append(
            f"This is on {counted(len(verdict.pair.cases), 'unseen case')}, without the "
            f"{len(tuned_on)} used for tuning"
        )
    if votes and votes.votes and verdict.reason != "votes":
        sentences.append(_preference(votes))
    if unjudged and verdict.evidence.exam and verdict.evidence.exam.passed:
        sentences.append(f"The judge hasn't read {counted(unjudged, 'label')}")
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
        changes = (verdict.evidence.comparisons[measure].difference for measure in DECISIVE)
        return _PROMISE.index(verdict.verdict), bool(failed_gates(assessment, verdict)), *changes

    return sorted(assessment.verdicts if found is None else found, key=rank)


def failed_gates(assessment: Assessment, verdict: Verdict) -> list[Gate]:
    return [gate for gate in assessment.failed_gates if gate.arm in (verdict.arms[0], WHOLE_RUN)]


def false_labels(verdict: Verdict) -> str:
    ours, theirs = verdict.pair.counts[UNTRUTH]
    return f"False labels: {_counts(theirs, ours)}"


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
    rows, votes = verdict.evidence.comparisons, verdict.evidence.votes
    changes = _changes(verdict)
    match verdict.verdict, verdict.reason:
        case _, "more false labels" if not verdict.newly_false:
            return f"{changes}. A label with no judgement counts against these rates"
        case _, "more false labels":
            return f"{changes}. More false labels outweigh any gain"
        case _, "votes" if votes:
            return f"{_preference(votes)}, which decides. {changes}"
        case _, "identical":
            rates = f"substance {rows[SUBSTANCE].rate:.0%} flagged, form {rows[FORM].rate:.0%}"
            return f"The two are identical, since they share their recordings ({rates})"
        case "unclear", _:
            rates = listed(f"{measure} {_rates(rows[measure])}" for measure in DECISIVE)
            return f"No rate differs significantly ({rates}){_what_would_settle(verdict)}"
        case "better", _:
            return f"{changes}, and a judge that passed its exam has read both sides"
        case "unconfirmed", _:
            return f"{changes}, but {_doubt(assessment, verdict)}"
    return changes


def _changes(verdict: Verdict) -> str:
    """Untruth is named only if it changed, since the counts of false labels come before this."""
    rows = [verdict.evidence.comparisons[measure] for measure in DECISIVE]
    *first, last = (
        f"{row.measure} {_CHANGES[row.verdict]} ({_rates(row)} flagged)"
        for row in rows
        if row.measure != UNTRUTH or row.verdict != "unclear"
    )
    return f"{listed(first).capitalize()} and {last}"


def _doubt(assessment: Assessment, verdict: Verdict) -> str:
    """Says why an improvement isn't called better yet, and what would confirm it."""
    evidence = verdict.evidence
    if verdict.reason == "untrue may have risen":
        ours, theirs = verdict.pair.counts[UNTRUE]
        points = round(100 * evidence.highest_rise_of_untrue)
        return (
            f"the judge finds more labels untrue ({_counts(theirs, ours)}), and the rise may be "
            f"{points} points: to confirm it, mend those labels or add cases"
        )
    if verdict.reason == "incomplete":
        return "some labels or judgements are missing: to confirm it, record them"
    if verdict.reason == "a flag rose":
        row = evidence.risen_flags[0]
        doubt = f"`{row.measure}` got worse ({_rates(row)}): to confirm it, mend that"
    elif verdict.reason == "substance may have risen":
        points = round(100 * evidence.comparisons[SUBSTANCE].interval[1])
        doubt = f"substance may be up to {points} points worse: to tell, add cases"
    else:
        doubt = {
            "no judge": "truth wasn't checked: to confirm it, set a `judge` in suite.yaml",
            "exam not sat": "the judge hasn't sat its exam: to confirm it, record that",
            "exam failed": "the judge failed its exam: to confirm it, use a stronger judge",
        }[verdict.reason]
    if any(verdict is own for own in assessment.verdicts):
        return f"{doubt}, or run `{review_command(assessment, *verdict.arms)}`"
    command = shlex.join(["activity-labels", "review", verdict.arms[0].variant, "OLD"])
    return f"{doubt}, or keep the earlier version as a variant OLD and run `{command}`"


def _preference(votes: Preference) -> str:
    counts = {
        "won": votes.wins,
        "lost": votes.losses,
        "tied": votes.ties,
        "both bad": votes.both_bad,
    }
    score = listed(f"{n} {word}" for word, n in counts.items() if n or word in ("won", "lost"))
    finding = "show no clear preference"
    if votes.is_significant:
        finding = "prefer it" if votes.wins > votes.losses else "prefer the other side"
    return f"Blind votes {finding} ({score}, in {counted(votes.cases, 'case')})"


def _what_would_settle(verdict: Verdict) -> str:
    rows = (verdict.evidence.comparisons[measure] for measure in DECISIVE)
    row = min(rows, key=lambda row: row.cases_to_settle or MOST_CASES)
    if row.cases_to_settle and row.cases_to_settle < MOST_CASES:
        more = row.cases_to_settle
        cost = "" if row.cost_to_settle is None else f", for about {dollars(row.cost_to_settle)}"
        return (
            f". About {counted(more, 'more case')} would settle {row.measure}{cost}: "
            f"`{import_command(more)}`"
        )
    if row.cases < FEWEST_CASES:
        more = FEWEST_CASES - row.cases
        return (
            f". Any verdict takes at least {counted(more, 'more case')}: `{import_command(more)}`"
        )
    return ", and they are too close for more cases to be likely to part them"


def _counts(before: Count, after: Count) -> str:
    if before.steps == after.steps:
        return f"{before.flagged} → {after.flagged} of {after.steps}"
    return f"{before.flagged} of {before.steps} → {after.flagged} of {after.steps}"


def _rates(row: Comparison) -> str:
    """Adds a digit where the two rates differ and would look the same."""
    digits = int(f"{row.rate:.0%}" == f"{row.against_rate:.0%}" and bool(row.difference))
    return f"{row.against_rate:.{digits}%} → {row.rate:.{digits}%}"
