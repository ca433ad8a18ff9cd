"""One review, from its first pair to its result. votes.yaml says what has been voted on."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from ..corpus.cases import Case
from ..report import notes, tables, verdicts
from ..scoring.assessment import Assessment
from ..scoring.sides import Pair
from ..support.errors import UserError
from ..support.text import printable
from .ballot_box import BallotBox
from .ballots import Button, ballots


class Sitting:
    """Its methods answer the page. A pair is known by its place in this sitting's order."""

    def __init__(
        self,
        assessment: Assessment,
        pair: Pair,
        cases: Mapping[str, Case],
        box: BallotBox,
        say: Callable[[str], None],
    ) -> None:
        self._assessment = assessment
        self._arms = pair.ours.arm, pair.theirs.arm
        self._box = box
        self._say = say
        self._cast: list[int] = []  # in this sitting, for undo
        self._announced = ""
        self.ballots = ballots(pair, assessment.run, cases)
        self._claim_older_votes()

    def waiting(self) -> list[int]:
        voted = {vote.key for vote in self._box.votes()}
        return [number for number, ballot in enumerate(self.ballots) if ballot.key not in voted]

    def state(self, notice: str = "", *, reveal: bool = False) -> dict[str, Any]:
        """The next pair. The names come only with the result, when no pair is shown."""
        waiting = self.waiting()
        state = {
            "voted": len(self.ballots) - len(waiting),
            "total": len(self.ballots),
            "last": self._cast[-1] if self._cast else None,
            "notice": notice,
        }
        if reveal or not waiting:
            return state | {"result": self._result()}
        return state | {"pair": {"id": waiting[0], **self.ballots[waiting[0]].shown()}}

    def vote(self, number: int, choice: Button) -> dict[str, Any]:
        if not 0 <= number < len(self.ballots):
            raise UserError("there is no such pair. Reload the page")
        if not self._box.add(self.ballots[number].vote(choice)):
            return self.state("That pair already had a vote, which stands.")
        self._cast = [*(other for other in self._cast if other != number), number]
        return self.state()

    def undo(self, number: int) -> dict[str, Any]:
        """The page names the vote, so that an undo that is sent twice takes back only one."""
        if number not in self._cast:
            return self.state("That vote was already taken back.")
        self._box.remove(self.ballots[number].key)
        self._cast.remove(number)
        return self.state("Your last vote is taken back.")

    def _claim_older_votes(self) -> None:
        """The reports list only the reviews that some vote names. This one may cast no new vote."""
        votes = self._box.votes()
        if self.ballots and not any(vote.review == self.ballots[0].review for vote in votes):
            first = self.ballots[0]
            for vote in [vote for vote in votes if vote.key == first.key][:1]:
                self._box.repeat(replace(vote, review=first.review))

    def _result(self) -> dict[str, Any]:
        """Returns the result as the reports will give it."""
        assessment = replace(self._assessment, votes=self._box.votes())
        verdict = next((v for v in assessment.verdicts if v.arms == self._arms), None)
        votes = next((p for p in assessment.preferences if p.arms == self._arms), None)
        ours, theirs = (printable(assessment.names[arm]) for arm in self._arms)
        wins, losses, ties, both_bad = (
            (votes.wins, votes.losses, votes.ties, votes.both_bad) if votes else (0, 0, 0, 0)
        )
        outcome = verdict.verdict if verdict else "no verdict"
        reason = printable(
            verdicts.reason_and_gate(assessment, verdict)
            if verdict
            else " ".join(notes.notes(assessment))
        )
        false_labels = tables.false_label_table(assessment, [verdict] if verdict else []).rows
        if (announcement := f"{ours} against {theirs}: {outcome}. {reason}") != self._announced:
            self._say(announcement)
            self._announced = announcement
        return {
            "title": f"{ours} against {theirs}",
            "verdict": outcome,
            "reason": reason,
            "counts": [
                [f"for {ours}", wins],
                [f"for {theirs}", losses],
                ["tied", ties],
                ["both bad", both_bad],
            ],
            "notes": [
                *(printable(f"Newly false, {step}: {quote}") for _, step, quote, _ in false_labels),
                *([f"p is {tables.p_value(votes.p)}, with the case as the unit."] if votes else []),
                *map(printable, tables.vote_lines(assessment)),
            ],
        }
