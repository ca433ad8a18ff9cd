"""What the page shows once the voter asks for the names."""

from collections.abc import Mapping
from typing import Any

from ..checks.names import UNTRUE, UNTRUTH
from ..recording.records import Record
from ..report import gates, notes, tables, verdicts
from ..scoring.assessment import Assessment
from ..scoring.preferences import VOTE_ALPHA, LabelPair, label_pairs, result_of
from ..scoring.sides import Pair
from ..scoring.votes import by_pair
from ..support.text import printable


def false_winners(
    assessment: Assessment, pairs: list[LabelPair]
) -> dict[int, tuple[Record, Record]]:
    """Returns the winner and the loser of each pair that a false label won, by the pair's place."""
    cast, found = by_pair(assessment.votes), {}
    for number, one in enumerate(pairs):
        if one.key in cast and (result := result_of(one, cast[one.key])) in ("win", "loss"):
            both = (one.ours, one.theirs) if result == "win" else (one.theirs, one.ours)
            if _is_false(both[0], assessment):
                found[number] = both
    return dict(sorted(found.items(), key=lambda item: UNTRUE not in item[1][0].findings))


def review_result(assessment: Assessment, pair: Pair) -> dict[str, Any]:
    """Returns the verdict as the reports give it, with the false labels and the votes."""
    verdict = next((v for v in assessment.verdicts if v.arms == pair.arms), None)
    votes = next((p for p in assessment.preferences if p.arms == pair.arms), None)
    names = ours, theirs = [assessment.names[arm] for arm in pair.arms]
    pairs, cast = label_pairs(pair, assessment.run), by_pair(assessment.votes)
    unvoted = {_place(one.ours) for one in pairs if one.key not in cast}
    counts = (votes.wins, votes.losses, votes.ties, votes.both_bad) if votes else (0, 0, 0, 0)
    choices = f"for {ours}", f"for {theirs}", "tied", "both bad"
    remarks = tables.vote_lines(assessment)
    if votes:
        needed = f"A preference needs p ≤ 1/{1 / VOTE_ALPHA:.0f}"
        remarks.insert(0, f"p is {tables.p_value(votes.p)}. {needed}.")
    result = {
        "title": f"{ours} against {theirs}",
        "verdict": verdict.verdict if verdict else "no verdict",
        "reason": verdicts.reason(assessment, verdict)
        if verdict
        else " ".join(notes.notes(assessment)),
        "gates": [
            f"Gate FAILED: {gates.detail(gate)}"
            for gate in (verdicts.failed_gates(assessment, verdict) if verdict else ())
        ],
        "falseWinners": [
            {"pair": number, **_quote(assessment, *both)}
            for number, both in false_winners(assessment, pairs).items()
        ],
        "falseCounts": [
            [f"from {name}", f"{count.flagged} of {count.steps}"]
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
    measures = assessment.measures
    is_other_false = _is_false(other, assessment)
    return {
        "step": tables.step_name(false.case_id, false.step_id),
        "label": verdicts.why_false(false, measures),
        "other": verdicts.why_false(other, measures) if is_other_false else _quoted(other),
    }


def _quoted(record: Record) -> str:
    return f"“{record.label}”" if record.label else "no label"


def _is_false(record: Record, assessment: Assessment) -> bool:
    return assessment.measures.results(record)[UNTRUTH] == "flagged"


def _place(record: Record) -> tuple[str, str, str | None]:
    return record.case_id, record.step_id, record.label


def _printable(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _printable(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_printable, value))
    return printable(value) if isinstance(value, str) else value
