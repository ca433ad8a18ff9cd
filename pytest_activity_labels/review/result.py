"""What the page shows once the voter asks for the names."""

from collections.abc import Mapping
from typing import Any

from ..checks.names import UNTRUE, UNTRUTH
from ..recording.records import Record
from ..report import notes, phrases, verdicts
from ..report.contents import agreement_lines, vote_lines
from ..report.gate_details import detail
from ..report.tables import is_judged
from ..scoring.agreement import agreement
from ..scoring.assessment import Assessment
from ..scoring.preferences import VOTE_ALPHA, LabelPair, label_pairs, result_of, tally
from ..scoring.sides import Pair
from ..scoring.votes import by_pair
from ..support.text import printable


def review_result(assessment: Assessment, pair: Pair) -> dict[str, Any]:
    """Returns the verdict as the reports give it, with the false labels and the votes."""
    verdict = next((v for v in assessment.verdicts if v.arms == pair.arms), None)
    votes = next((p for p in assessment.preferences if p.arms == pair.arms), None)
    names = ours, theirs = [assessment.names[arm] for arm in pair.arms]
    pairs, cast = label_pairs(pair, assessment.run), by_pair(assessment.votes)
    unvoted = {_place(one.ours) for one in pairs if one.key not in cast}
    counts = (votes.wins, votes.losses, votes.ties, votes.both_bad) if votes else (0, 0, 0, 0)
    choices = f"for {ours}", f"for {theirs}", "tied", "both bad"
    remarks = list(vote_lines([(ours, theirs, votes)] if votes else []))
    tallies = tally([pair], assessment.run, assessment.votes)
    remarks += agreement_lines(agreement(tallies, assessment.measures))
    least = "" if is_judged(pair.records()) else "at least "
    if votes:
        needed = f"A preference needs p ≤ 1/{1 / VOTE_ALPHA:.0f}"
        remarks.insert(0, f"p is {phrases.p_value(votes.p)}. {needed}.")
    reason = verdicts.reason(assessment, verdict) if verdict else ""
    failed = verdicts.failed_gates(assessment, verdict) if verdict else ()
    result = {
        "title": f"{ours} against {theirs}",
        "verdict": verdict.verdict if verdict else "no verdict",
        "reason": reason or " ".join(notes.notes(assessment)),
        "gates": [f"Gate FAILED: {detail(gate)}" for gate in failed],
        "falseWinners": [_quote(assessment, *both) for both in _false_winners(assessment, pairs)],
        "falseCounts": [
            [f"from {name}", f"{least}{count.flagged} of {count.steps}"]
            for name, count in zip(names, pair.counts.get(UNTRUTH, ()), strict=False)
        ],
        "newlyFalse": [
            {"isUnvoted": _place(both[0]) in unvoted, **_quote(assessment, *both)}
            for both in (verdict.newly_false if verdict else ())
        ],
        "variant": ours,
        "counts": [list(row) for row in zip(choices, counts, strict=True)],
        "notes": remarks,
    }
    return {key: _printable(value) for key, value in result.items()}


def _quote(assessment: Assessment, false: Record, other: Record) -> dict[str, str]:
    def quoted(record: Record) -> str:
        why = verdicts.why_false(record, assessment.measures)
        return f"“{record.label}”{f' ({why})' if why else ''}" if record.label else "no label"

    return {"step": phrases.step_name(false), "label": quoted(false), "other": quoted(other)}


def _place(record: Record) -> tuple[str, str, str | None]:
    return record.case_id, record.step_id, record.label


def _printable(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _printable(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_printable, value))
    return printable(value) if isinstance(value, str) else value


def _false_winners(assessment: Assessment, pairs: list[LabelPair]) -> list[tuple[Record, Record]]:
    """Returns the winner and the loser of each pair that a false label won."""
    cast, won = by_pair(assessment.votes), []
    for one in pairs:
        if one.key in cast and (result := result_of(one, cast[one.key])) in ("win", "loss"):
            won.append((one.ours, one.theirs) if result == "win" else (one.theirs, one.ours))
    false = (both for both in won if assessment.measures.is_false(both[0]))
    return sorted(false, key=lambda both: UNTRUE not in both[0].findings)
