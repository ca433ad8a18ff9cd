"""Which of two sides a person prefers by their blind votes, and how often the graders agree."""

import itertools
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Literal

import msgspec

from ..checks.base import ANY, POOR_GRADE
from ..recording.run import Record, Run
from ..suite import Arm
from ..support import digest
from .compare import Pair
from .measures import Measures
from .stats import PairedTest
from .votes import BOTH_BAD, PairKey, Vote, batch_id, by_pair, review_name

VoteResult = Literal["win", "loss", "tie", "both bad"]  # for our side

# People look at the result as they vote, and each look is a chance of a false preference. This is
# the p of six straight wins. It keeps that chance under 5% over ten looks.
VOTE_ALPHA = 1 / 32
Grader = Literal["flags", "judge"]


class Preference(msgspec.Struct, frozen=True, rename="camel", kw_only=True):
    """The tested votes on one arm's labels against another's."""

    variant: str
    against: str
    wins: int
    ties: int
    losses: int
    both_bad: int
    p: float  # each review is tested alone
    raw_p: float  # the same
    cases: int  # how many have a tested vote
    pairs: int  # how many pairs of labels differ, voted on or not
    waiting: int  # votes that aren't tested yet, because an earlier pair has no vote
    blanks: int  # steps where only the leading side has no label. Each is tested as its loss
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
        return self.p <= VOTE_ALPHA


class LabelPair(msgspec.Struct, frozen=True):
    """Two different labels for one batch."""

    key: PairKey
    ours: Record
    theirs: Record


def label_pairs(pair: Pair, run: Run) -> list[LabelPair]:
    """Lists each pair once, in the order of the review: every case once before any twice.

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
    distinct = [
        max(ways.values(), key=len)[0]
        for ways in found.values()
        if len({len(way) for way in ways.values()}) == len(ways)
    ]
    turns, placed = Counter[str](), []
    for one in sorted(distinct, key=lambda one: _sort_key(one, "within its case")):
        turns[one.ours.case_id] += 1
        placed.append((turns[one.ours.case_id], _sort_key(one, "among the cases"), one))
    return [one for *_, one in sorted(placed, key=lambda place: place[:2])]


class Tally(msgspec.Struct, frozen=True, eq=False, dict=True):
    """The votes that apply to today's labels of two sides.

    The pairs have a fixed pseudo-random order. Only the unbroken run of voted pairs from its start
    is tested, so the tested pairs are a random draw, whenever and wherever the votes were cast.
    """

    pair: Pair
    pairs: int
    results: list[tuple[LabelPair, VoteResult]]  # in the order of the review
    unbroken: int  # how many of them come before the first pair with no vote

    @cached_property
    def counts(self) -> Counter[VoteResult]:
        return Counter(result for _, result in self.results[: self.unbroken])

    @cached_property
    def blanks(self) -> Counter[str]:
        """Counts the leading side's missing labels by case, since nobody can vote against them."""
        we_lead = self.counts["win"] > self.counts["loss"]
        matched = (both if we_lead else both[::-1] for both in self.pair.matched())
        steps = {(a.case_id, a.step_id) for a, b in matched if b.label and not a.label}
        return Counter(case for case, _ in steps)

    @cached_property
    def test(self) -> PairedTest:
        """Tests each case's wins less its losses and blanks. p is 1 if blanks undo the lead."""
        sign = 1 if self.counts["win"] > self.counts["loss"] else -1
        leads = Counter({case: -blanks for case, blanks in self.blanks.items()})
        for found, result in self.results[: self.unbroken]:
            leads[found.ours.case_id] += sign * {"win": 1, "loss": -1}.get(result, 0)
        return PairedTest(tuple(leads.values()) if leads.total() > 0 else ())

    def preference(self) -> Preference:
        ours, theirs = self.pair.arms
        return Preference(
            variant=ours.variant,
            against=theirs.variant,
            wins=self.counts["win"],
            ties=self.counts["tie"],
            losses=self.counts["loss"],
            both_bad=self.counts["both bad"],
            p=self.test.p,
            raw_p=self.test.p,
            cases=len({found.ours.case_id for found, _ in self.results[: self.unbroken]}),
            pairs=self.pairs,
            waiting=len(self.results) - self.unbroken,
            blanks=self.blanks.total(),
            model=ours.model,
            against_model=theirs.model,
        )


def tally(pairs: Iterable[Pair], run: Run, votes: Sequence[Vote]) -> list[Tally]:
    """Returns one tally for each pair of sides that was reviewed. `run` holds our side.

    Variants share labels, so a vote can apply to sides that nobody reviewed. Each vote gives a row
    to the sides that it names. If it names none of today's, as after a rename, the row goes to the
    sides with the most tested votes.
    """
    cast, tallies = by_pair(votes), []
    for pair in pairs if votes else ():
        ordered = label_pairs(pair, run)
        results = [(one, result_of(one, cast[one.key])) for one in ordered if one.key in cast]
        unbroken = len(list(itertools.takewhile(lambda one: one.key in cast, ordered)))
        tallies.append(Tally(pair, len(ordered), results, unbroken))

    applying: dict[PairKey, list[Tally]] = {}
    for own in sorted(tallies, key=lambda own: (-own.unbroken, -len(own.results))):
        for one, _ in own.results:
            applying.setdefault(one.key, []).append(own)
    names = {own: review_name(own.pair.arms) for own in tallies}
    reviewed, todays_names = set(), set(names.values())
    for vote in votes:
        found = applying.get(vote.key, [])
        if named := [own for own in found if names[own] == vote.review]:
            reviewed.add(named[0])
        # If the named sides exist, their labels have changed since the vote. Other sides then get
        # a row only with enough votes to decide, as when the old instruction has a new name.
        elif found and (vote.review not in todays_names or found[0].test.can_be_significant):
            reviewed.add(found[0])
    return [own for own in tallies if own in reviewed]


def preferences(tallies: Sequence[Tally]) -> dict[Pair, Preference]:
    return {own.pair: own.preference() for own in tallies}


def _sort_key(one: LabelPair, draw: str) -> str:
    """Returns a sort key from the pair's content alone, so renaming doesn't change the order."""
    return digest((draw, one.key.batch, sorted(one.key.labels)))


def result_of(found: LabelPair, votes: Collection[Vote]) -> VoteResult:
    """Votes on one pair that disagree count as a tie, so their order in the file is irrelevant."""
    winners = {vote.winner for vote in votes}
    if winners == {found.ours.label}:
        return "win"
    if winners == {found.theirs.label}:
        return "loss"
    return "both bad" if all(vote.vote == BOTH_BAD for vote in votes) else "tie"


class Mismatch(msgspec.Struct, frozen=True, rename="camel"):
    """A pair of labels on which a grader and the vote differ."""

    vote: VoteResult  # for `ours`
    is_opposite: bool  # the grader favours the label that lost
    ours: Record
    theirs: Record


class Agreement(msgspec.Struct, frozen=True, rename="camel"):
    grader: Grader  # "flags" are those of every check but the judge
    votes: int  # on pairs that it graded
    agreed: int
    opposite: int
    mismatches: list[Mismatch]  # the opposite ones first

    @property
    def rate(self) -> float:
        return self.agreed / self.votes


def agreement(tallies: Iterable[Tally], measures: Measures) -> list[Agreement]:
    """A grader favours the higher grade, or else the fewer flags. Each vote counts once."""
    results: dict[object, tuple[LabelPair, VoteResult]] = {}
    # Where several arms wrote a label, the pair is named after those with the most votes.
    for tally in sorted(tallies, key=lambda own: -len(own.results)):
        for found, result in tally.results:
            results.setdefault(found.key, (found, result))
    flags = set(measures.within(ANY))
    judged = [(f, r) for f, r in results.values() if f.ours.is_judged and f.theirs.is_judged]
    rows = [
        _agreement("flags", results.values(), flags - measures.need_judge),
        _agreement("judge", judged, flags & measures.need_judge),
    ]
    return [row for row in rows if row.votes]


def _agreement(
    grader: Grader, results: Collection[tuple[LabelPair, VoteResult]], flags: set[str]
) -> Agreement:
    mismatches = []
    for found, vote in results:
        ran = flags.difference(found.ours.not_applicable, found.theirs.not_applicable)
        ours, theirs = (len(ran.intersection(r.findings)) for r in (found.ours, found.theirs))
        are_bad = ours > 0 and theirs > 0
        if grader == "judge" and found.ours.grade and found.theirs.grade:
            ours, theirs = -found.ours.grade, -found.theirs.grade
            are_bad = max(found.ours.grade, found.theirs.grade) <= POOR_GRADE
        agrees = {
            "win": ours < theirs,
            "loss": ours > theirs,
            "tie": ours == theirs,
            "both bad": are_bad,
        }
        if not agrees[vote]:
            is_opposite = vote in ("win", "loss") and ours != theirs
            mismatches.append(Mismatch(vote, is_opposite, found.ours, found.theirs))
    mismatches.sort(key=lambda mismatch: not mismatch.is_opposite)
    opposite = sum(mismatch.is_opposite for mismatch in mismatches)
    return Agreement(grader, len(results), len(results) - len(mismatches), opposite, mismatches)
