"""One run of `activity-labels review`. Its methods answer the page's requests."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from ..scoring.assessment import Assessment
from ..scoring.preferences import label_pairs
from ..scoring.sides import Pair
from ..scoring.votes import Vote, by_pair
from ..suite.cases import Case
from ..support.errors import UserError
from .ballot_box import BallotBox
from .ballots import Ballot, Button, ballots
from .result import false_winners, review_result

State = dict[str, Any]

_CHANGED_ELSEWHERE = "That pair's vote has changed since, so it stays as it is."


class _Receipt(msgspec.Struct, frozen=True):
    """A pair's votes before and after the page voted on it."""

    ballot: Ballot
    before: list[Vote]
    after: list[Vote]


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
        self._receipts: dict[str, _Receipt] = {}
        self._announced = ""
        self._label_pairs = label_pairs(pair, assessment.run)
        self.ballots = ballots(self._label_pairs, pair, assessment.run, cases)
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
        return state | {"pair": self._shown(unvoted[0])}

    def vote(self, number: int, choice: Button) -> State:
        ballot = self._ballot(number)
        receipt = self._cast(ballot, [], [ballot.vote(choice)])
        return (
            self.state("" if receipt else "That pair already had a vote, which stands.") | receipt
        )

    def reopen(self, number: int) -> State:
        """Shows a pair that a false label won. Its votes stay until a new one replaces them."""
        if not self._votes_to_replace(number):
            return self.state(_CHANGED_ELSEWHERE, reveal=True)
        state = self.state("Your vote on this pair stays until you vote again.")
        state.pop("result", None)
        return state | {"pair": self._shown(number) | {"isAgain": True}}

    def vote_again(self, number: int, choice: Button) -> State:
        before, ballot = self._votes_to_replace(number), self._ballot(number)
        vote = ballot.vote(choice)
        if before and vote.winner == before[0].winner:
            return self.state("You chose the same label, so your vote stands.", reveal=True)
        # A replaced vote may be the only one that names another review, which must keep its row.
        reviews = sorted({vote.review, *(old.review for old in before if old.review)})
        after = [replace(vote, review=review) for review in reviews]
        receipt = self._cast(ballot, before, after) if before else {}
        notice = "Your new vote has replaced the old one." if receipt else _CHANGED_ELSEWHERE
        return self.state(notice, reveal=True) | receipt

    def undo(self, receipt: str) -> State:
        """Only the tab that cast a vote has its receipt, and a receipt works once."""
        if not (cast := self._receipts.get(receipt)):
            return self.state("That vote was already taken back.")
        is_undone = self._box.replace(cast.ballot.key, cast.after, cast.before)
        del self._receipts[receipt]
        done = "Your earlier vote is back." if cast.before else "Your last vote is taken back."
        return self.state(done if is_undone else _CHANGED_ELSEWHERE, reveal=bool(cast.before))

    def _ballot(self, number: int) -> Ballot:
        if not 0 <= number < len(self.ballots):
            raise UserError("there is no such pair. Reload the page")
        return self.ballots[number]

    def _shown(self, number: int) -> State:
        return {"id": number, **self.ballots[number].shown()}

    def _cast(self, ballot: Ballot, before: list[Vote], after: list[Vote]) -> State:
        """Returns the receipt, or nothing if the pair's votes are no longer `before`."""
        if not self._box.replace(ballot.key, before, after):
            return {}
        receipt = secrets.token_hex(8)
        self._receipts[receipt] = _Receipt(ballot, before, after)
        return {"receipt": receipt}

    def _votes_to_replace(self, number: int) -> list[Vote]:
        """A second vote isn't blind, so it is allowed only where a false label won."""
        assessment = self._with_votes()
        if number not in false_winners(assessment, self._label_pairs):
            return []
        return by_pair(assessment.votes)[self.ballots[number].key]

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
