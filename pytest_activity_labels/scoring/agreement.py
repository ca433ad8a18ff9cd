"""How often the flags and the judge side with a person's votes."""

from collections.abc import Collection, Iterable
from typing import Literal

import msgspec

from ..checks.names import ANY, POOR_GRADE
from ..recording.records import Record
from .measures import Measures
from .preferences import LabelPair, Tally, VoteResult

Grader = Literal["flags", "judge"]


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
