"""One run of `activity-labels review`: it answers the page's requests, and ends in the result."""

import secrets
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from ..checks.base import UNTRUE, UNTRUTH
from ..recording.run import Record
from ..report import notes, phrases, reasons
from ..report.contents import agreement_lines, vote_lines
from ..report.gate_details import detail
from ..report.progress import say
from ..report.tables import is_judged
from ..scoring import Assessment, Pair
from ..scoring.preferences import VOTE_ALPHA, LabelPair, agreement, label_pairs, result_of, tally
from ..scoring.votes import Vote, by_pair
from ..suite import Case
from ..support import UserError, printable
from .ballots import BallotBox, Button, ballots

State = dict[str, Any]


class Sitting:
    """The page names a pair by its place in the order. Votes are always read from votes.yaml."""

    def __init__(
        self, assessment: Assessment, pair: Pair, cases: Mapping[str, Case], box: BallotBox
    ) -> None:
        self._assessment = assessment
        self._pair = pair
        self._box = box
        self._receipts: dict[str, Vote] = {}
        self._announced = ""
        self.ballots = ballots(label_pairs(pair, assessment.run), pair, assessment.run, cases)
        self._name_this_review()

    def unvoted(self) -> list[int]:
        voted = {vote.key for vote in self._box.votes()}
        return [number for number, ballot in enumerate(self.ballots) if ballot.key not in voted]

    def state(self, notice: str = "", *, reveal: bool = False) -> State:
        """Returns the next pair or the result. The variants' names are only in the result."""
        unvoted, total = self.unvoted(), len(self.ballots)
        counted = unvoted[0] if unvoted else total
        ahead = total - len(unvoted) - counted  # votes that count once their pair's turn comes
        state = {"voted": counted, "ahead": ahead, "total": total, "notice": notice}
        if reveal or not unvoted:
            return state | {"result": self._result()}
        return state | {"pair": {"id": unvoted[0], **self.ballots[unvoted[0]].shown()}}

    def vote(self, number: int, choice: Button) -> State:
        if not 0 <= number < len(self.ballots):
            raise UserError("there is no such pair. Reload the page")
        vote = self.ballots[number].vote(choice)
        if not self._box.replace(vote.key, [], [vote]):
            return self.state("That pair already had a vote, which stands.")
        receipt = secrets.token_hex(8)
        self._receipts[receipt] = vote
        return self.state() | {"receipt": receipt}

    def undo(self, receipt: str) -> State:
        """Only the tab that cast a vote has its receipt, and a receipt works once."""
        if not (vote := self._receipts.get(receipt)):
            return self.state("That vote was already taken back.")
        is_undone = self._box.replace(vote.key, [vote], [])
        del self._receipts[receipt]
        if is_undone:
            return self.state("Your last vote is taken back.")
        return self.state("That pair's vote has changed since, so it stays as it is.")

    def _with_votes(self) -> Assessment:
        if (votes := self._box.votes()) != self._assessment.votes:
            self._assessment = replace(self._assessment, votes=votes)
        return self._assessment

    def _name_this_review(self) -> None:
        """Copies the first pair's older vote under this review's name, if no vote has that name.

        The reports have a row only for a review that some vote names. Older votes may answer every
        pair, and this review would then cast none of its own.
        """
        cast = by_pair(self._box.votes())
        if not self.ballots or not (older := cast.get(self.ballots[0].key)):
            return
        named = {vote.review for ballot in self.ballots for vote in cast.get(ballot.key, ())}
        if (review := self.ballots[0].review) not in named:
            self._box.replace(older[0].key, older, [*older, replace(older[0], review=review)])

    def _result(self) -> State:
        result = review_result(self._with_votes(), self._pair)
        verdict = f"{result['title']}: {result['verdict']}. {result['reason']}"
        if (announcement := "\n".join([verdict, *result["gates"]])) != self._announced:
            say(announcement)
            self._announced = announcement
        return result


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
    reason = reasons.reason(assessment, verdict) if verdict else ""
    failed = reasons.failed_gates(assessment, verdict) if verdict else ()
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
        why = reasons.why_false(record, assessment.measures)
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
