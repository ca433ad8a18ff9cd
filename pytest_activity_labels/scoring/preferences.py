"""Which of two sides a person prefers, by their blind votes."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Literal

import msgspec

from ..results.records import Record
from ..results.run import Run
from ..results.votes import BOTH_BAD, PairKey, Vote, batch_id, by_pair
from ..suite.chain import Arm
from . import stats
from .sides import Pair

Result = Literal["win", "loss", "tie", "both bad"]  # for our side

FEWEST_CASES = 6  # with fewer, even a clean sweep has a p above 0.05


class Preference(msgspec.Struct, frozen=True, rename="camel", kw_only=True):
    """The votes on one arm's labels against another's."""

    variant: str
    against: str
    wins: int
    ties: int
    losses: int
    both_bad: int
    p: float  # after Holm's correction
    raw_p: float
    cases: int  # that have a vote
    pairs: int  # of labels that differ, with a vote or without
    blanks: int  # steps where only the side with more votes has no label. The test counts them
    is_representative: bool  # false for votes that are left over from other labels
    model: str
    against_model: str

    @property
    def arms(self) -> tuple[Arm, Arm]:
        return Arm(self.variant, self.model), Arm(self.against, self.against_model)

    @property
    def votes(self) -> int:
        return self.wins + self.ties + self.losses + self.both_bad

    @property
    def is_significant(self) -> bool:
        return self.p <= stats.ALPHA


class LabelPair(msgspec.Struct, frozen=True):
    """Two different labels for one batch."""

    key: PairKey
    ours: Record
    theirs: Record


def label_pairs(pair: Pair, run: Run) -> list[LabelPair]:
    """Each pair once, however many samples or cases show it.

    Where the sides swap two labels between samples, each label belongs to the side that wrote it
    more often. If that is neither, a vote could say nothing of the sides, so the pair is left out.
    """
    found: dict[PairKey, dict[str, list[LabelPair]]] = {}
    for ours, theirs in pair.matched():
        batch = run.batch(ours)
        if batch and ours.label and theirs.label and ours.label != theirs.label:
            key = PairKey(batch_id(batch), frozenset((ours.label, theirs.label)))
            by_our_label = found.setdefault(key, {})
            by_our_label.setdefault(ours.label, []).append(LabelPair(key, ours, theirs))
    return [
        max(ways.values(), key=len)[0]
        for ways in found.values()
        if len({len(way) for way in ways.values()}) == len(ways)
    ]


class Tally(msgspec.Struct, frozen=True, eq=False, dict=True):
    """The votes that apply to today's labels of two sides."""

    pair: Pair
    pairs: int
    results: list[tuple[LabelPair, Result]]
    is_representative: bool

    @cached_property
    def counts(self) -> Counter[Result]:
        return Counter(result for _, result in self.results)

    @cached_property
    def blanks(self) -> Counter[str]:
        """By case. Nobody votes on a missing label, and a side mustn't win by withholding some."""
        we_lead = self.counts["win"] > self.counts["loss"]
        matched = (both if we_lead else both[::-1] for both in self.pair.matched())
        steps = {(a.case_id, a.step_id) for a, b in matched if b.label and not a.label}
        return Counter(case for case, _ in steps)

    @cached_property
    def p(self) -> float:
        """A sign-flip test, with the case as its unit."""
        lead, trail = (
            ("win", "loss") if self.counts["win"] > self.counts["loss"] else ("loss", "win")
        )
        ahead = Counter(found.ours.case_id for found, result in self.results if result == lead)
        behind = Counter(found.ours.case_id for found, result in self.results if result == trail)
        behind += self.blanks
        if ahead.total() <= behind.total():
            return 1.0
        steps = ahead + behind
        return stats.p_value([stats.Stratum((ahead[c],), (behind[c],), steps[c]) for c in steps])

    def preference(self, corrected_p: float) -> Preference:
        ours, theirs = self.pair.ours.arm, self.pair.theirs.arm
        return Preference(
            variant=ours.variant,
            against=theirs.variant,
            wins=self.counts["win"],
            ties=self.counts["tie"],
            losses=self.counts["loss"],
            both_bad=self.counts["both bad"],
            p=corrected_p,
            raw_p=self.p,
            cases=len({found.ours.case_id for found, _ in self.results}),
            pairs=self.pairs,
            blanks=self.blanks.total(),
            is_representative=self.is_representative,
            model=ours.model,
            against_model=theirs.model,
        )


def tally(pairs: Iterable[Pair], run: Run, votes: Sequence[Vote]) -> list[Tally]:
    """One for each pair of sides that has a vote. `run` holds our side."""
    cast, tallies = by_pair(votes), []
    rounds = Counter(name for own in cast.values() for name in {vote.round for vote in own})
    for pair in pairs if votes else ():
        differing = label_pairs(pair, run)
        if voted := [found for found in differing if found.key in cast]:
            results = [(found, _result(found, cast[found.key])) for found in voted]
            is_fair = _is_representative([cast[f.key] for f in voted], len(differing), rounds)
            tallies.append(Tally(pair, len(differing), results, is_fair))
    return tallies


def preferences(tallies: Sequence[Tally]) -> dict[Pair, Preference]:
    corrected = stats.holm([own.p for own in tallies])
    return {own.pair: own.preference(p) for own, p in zip(tallies, corrected, strict=True)}


def _result(found: LabelPair, votes: Collection[Vote]) -> Result:
    """Votes on one pair that disagree count as a tie, in whichever order a merge left them."""
    winners = {vote.winner for vote in votes}
    if winners == {found.ours.label}:
        return "win"
    if winners == {found.theirs.label}:
        return "loss"
    return "both bad" if all(vote.vote == BOTH_BAD for vote in votes) else "tie"


def _is_representative(
    voted: Sequence[Collection[Vote]], pairs: int, rounds: Mapping[str, int]
) -> bool:
    """Whether the votes speak for at least half of today's pairs. `rounds` counts all their votes.

    A review draws its pairs at random, so even a short one speaks for all that it drew from. The
    labels that outlive a change of instruction are no random draw. The share of a round's votes
    that still apply estimates how many of the pairs that it drew from are still here.
    """
    if 2 * len(voted) >= pairs:
        return True
    left = Counter(name for own in voted for name in {vote.round for vote in own})
    drawn_fairly = sum(
        any(2 * vote.pairs * left[vote.round] >= pairs * rounds[vote.round] for vote in own)
        for own in voted
    )
    return 2 * drawn_fairly >= len(voted)
