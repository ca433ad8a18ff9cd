"""One run of `activity-labels review`. Its methods answer the page's requests."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from ..scoring.assessment import Assessment
from ..scoring.preferences import label_pairs
from ..scoring.sides import Pair
from ..scoring.votes import Vote, by_pair
from ..suite.cases import Case
from ..support.errors import UserError
from .ballot_box import BallotBox
from .ballots import Button, ballots
from .result import review_result

State = dict[str, Any]


class Sitting:
    """The page names a pair by its place in the order. Votes are always read from votes.yaml."""

    def __init__(
        self,
        assessment: Assessment,
        pair: Pair,
        cases: Mapping[str, Case],
        box: BallotBox,
        say: Callable[[str], None],
    ) -> None:
        self._assessment = assessment
        self._pair = pair
        self._box = box
        self._say = say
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
            self._say(announcement)
            self._announced = announcement
        return result
