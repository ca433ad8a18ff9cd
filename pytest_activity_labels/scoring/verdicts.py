"""The verdict on a variant: the one answer that every report opens with."""

from collections.abc import Collection, Iterator, Mapping
from typing import Literal

import msgspec

from ..checks.names import SUBSTANCE, UNTRUE, UNTRUTH
from ..recording.records import Record
from ..recording.run import Run
from ..suite.chain import Arm
from ..suite.exam import Score
from .compare import Comparison
from .measures import DECISIVE
from .preferences import Preference
from .sides import Pair
from .stats import ALPHA, PairedTest

Outcome = Literal["better", "worse", "mixed", "unclear", "unconfirmed"]
Reason = Literal[
    "more false labels",
    "votes",
    "flags",
    "identical",
    # Why an improvement is unconfirmed:
    "no judge",
    "exam not sat",
    "exam failed",
    "incomplete",
    "untrue may have risen",
    "substance may have risen",
    "a flag rose",
]

# A rate that rose counts as no worse only if its bound rules out a rise of this much.
UNTRUE_MARGIN = 0.05
SUBSTANCE_MARGIN = 0.10


class Evidence(msgspec.Struct, frozen=True):
    comparisons: Mapping[str, Comparison]  # by measure
    untrue: PairedTest  # of the judge's flag alone
    exam: Score | None = None  # None where there is no judge
    votes: Preference | None = None  # None where nobody has voted
    unjudged: int = 0  # labels of either side that the judge hasn't read
    is_whole: bool = True  # no case was left out for want of answers
    is_identical: bool = False  # the two sides replay the same recordings
    substance_flags: Collection[str] = ()

    @property
    def highest_rise_of_untrue(self) -> float:
        """The one-sided 95% bound."""
        return self.untrue.interval(2 * ALPHA)[1]

    @property
    def risen_flags(self) -> list[Comparison]:
        rows = (self.comparisons.get(flag) for flag in self.substance_flags)
        return [row for row in rows if row and row.verdict == "worse"]


class Verdict(msgspec.Struct, frozen=True):
    pair: Pair
    verdict: Outcome
    reason: Reason
    evidence: Evidence

    @property
    def arms(self) -> tuple[Arm, Arm]:
        return self.pair.arms

    @property
    def newly_false(self) -> list[tuple[Record, Record]]:
        """Our false labels, each with their label of that step, where theirs isn't false."""
        found: dict[object, tuple[Record, Record]] = {}
        is_false = self.pair.ours.measures.is_false
        for ours, theirs in _beside_theirs(self.pair):
            if is_false(ours) and not is_false(theirs):
                found.setdefault((ours.case_id, ours.step_id, ours.label), (ours, theirs))
        return sorted(found.values(), key=lambda both: UNTRUE not in both[0].findings)


def decide(evidence: Evidence) -> tuple[Outcome, Reason]:
    rows, votes = evidence.comparisons, evidence.votes
    if rows[UNTRUTH].verdict == "worse":
        return "worse", "more false labels"
    if votes and votes.is_significant:
        if votes.wins < votes.losses:
            return "worse", "votes"
        doubt = _doubt_about_truth(evidence)
        return ("unconfirmed", doubt) if doubt else ("better", "votes")

    found = {rows[measure].verdict for measure in DECISIVE}
    if "worse" in found:
        return "mixed" if "better" in found else "worse", "flags"
    if "better" not in found:
        return "unclear", "identical" if evidence.is_identical else "flags"
    doubt = (
        _doubt_about_judge(evidence.exam)
        or _doubt_about_truth(evidence)
        or _doubt_about_substance(evidence)
    )
    return ("unconfirmed", doubt) if doubt else ("better", "flags")


def verdict_on(
    pair: Pair,
    comparisons: Mapping[str, Comparison],
    runs: tuple[Run, Run],
    cases: int,
    votes: Preference | None,
) -> Verdict:
    """`runs` hold our side and theirs. `cases` is how many would be compared if all had answers."""
    (ours, theirs), judge = pair.arms, runs[0].judge
    same_words = runs[0].instructions.get(ours.variant) == runs[1].instructions.get(theirs.variant)
    evidence = Evidence(
        comparisons,
        untrue=pair.test_of_flag(UNTRUE),
        exam=judge.exam if judge else None,
        votes=votes,
        unjudged=sum(not r.is_judged for r in pair.records() if r.label) if judge else 0,
        is_whole=len(pair.cases) == cases,
        is_identical=same_words and _share_recordings(pair),
        substance_flags=pair.ours.measures.within(SUBSTANCE),
    )
    return Verdict(pair, *decide(evidence), evidence)


def _doubt_about_judge(exam: Score | None) -> Reason | None:
    if exam is None:
        return "no judge"
    return "exam not sat" if exam.missing else None if exam.passed else "exam failed"


def _doubt_about_truth(evidence: Evidence) -> Reason | None:
    has_failed = _doubt_about_judge(evidence.exam) == "exam failed"  # so it will read no label
    if not evidence.is_whole or (evidence.unjudged and not has_failed):
        return "incomplete"
    if evidence.untrue.difference > 0 and evidence.highest_rise_of_untrue >= UNTRUE_MARGIN:
        return "untrue may have risen"
    return None


def _doubt_about_substance(evidence: Evidence) -> Reason | None:
    """Tidier labels aren't better if they may say less."""
    substance = evidence.comparisons[SUBSTANCE]
    if substance.difference > 0 and substance.interval[1] >= SUBSTANCE_MARGIN:
        return "substance may have risen"
    # Where most labels are flagged anyway, a new fault doesn't show in the rate of substance.
    return "a flag rose" if substance.verdict != "better" and evidence.risen_flags else None


def _beside_theirs(pair: Pair) -> Iterator[tuple[Record, Record]]:
    """Yields all our records. Where we have more samples, theirs are used again."""
    for case in pair.cases:
        theirs = pair.theirs.chains[case]
        for number, chain in enumerate(pair.ours.chains[case]):
            yield from zip(chain, theirs[number % len(theirs)], strict=True)


def _share_recordings(pair: Pair) -> bool:
    """Two separate calls hardly ever agree on every reply and on its latency too."""
    alike = [
        ours.latency_ms is not None
        and (ours.model, ours.prompt, ours.reply, ours.label, ours.latency_ms)
        == (theirs.model, theirs.prompt, theirs.reply, theirs.label, theirs.latency_ms)
        for ours, theirs in pair.matched()
    ]
    return bool(alike) and all(alike)
