"""The verdict on a variant: the one answer that every report opens with."""

from collections.abc import Callable, Mapping
from typing import Literal

import msgspec

from ..checks.base import FORM, GRADE, SUBSTANCE, UNTRUE, UNTRUTH
from ..recording.run import Record, Run
from ..suite import Arm
from ..suite.exam import Score
from .compare import Comparison, Pair, compare
from .measures import DECISIVE
from .preferences import Preference
from .stats import ALPHA, PairedTest

Outcome = Literal["better", "no-worse", "worse", "mixed", "unclear", "unconfirmed"]
Reason = Literal[
    "more false labels",
    "votes",
    "grade",
    "flags",
    "margins",
    "identical",
    "may be luck",
    # Why an improvement is unconfirmed:
    "no judge",
    "exam not sat",
    "exam failed",
    "not graded",
    "incomplete",
    "untrue may have risen",
    "grade may have fallen",
]


class Evidence(msgspec.Struct, frozen=True):
    comparisons: Mapping[str, Comparison]  # by measure
    untrue: PairedTest  # of the judge's flag alone
    margins: Mapping[str, float]
    exam: Score | None = None  # None where there is no judge
    votes: Preference | None = None  # None where nobody has voted
    lacks_judgements: bool = False
    is_whole: bool = True  # no case was left out for want of answers
    is_identical: bool = False  # the two sides send the same requests
    finalists: int = 1  # how many results of `improve` have met these cases, with ours

    @property
    def decisive(self) -> list[Comparison]:
        return [self.comparisons[measure] for measure in DECISIVE if measure in self.comparisons]

    @property
    def is_within_margins(self) -> bool:
        rows = self.comparisons
        is_graded = self.is_whole and GRADE in rows
        return is_graded and all(rows[m].worst_loss < most for m, most in self.margins.items())


def decide(evidence: Evidence) -> tuple[Outcome, Reason] | None:
    """The first rule that fits decides. There is no verdict while judgements are missing."""
    if evidence.lacks_judgements:  # the rates count each of those as a fault
        return None
    undecided: Outcome = "no-worse" if evidence.is_within_margins else "unclear"
    if evidence.is_identical:  # so any difference is luck
        return undecided, "identical"

    changes, votes = {row.measure: row.verdict for row in evidence.decisive}, evidence.votes
    gains = [row for row in evidence.decisive if row.verdict == "better"]
    if changes[UNTRUTH] == "worse":
        return "worse", "more false labels"
    if votes and votes.is_significant and votes.wins > votes.losses:
        return _confirmed(evidence, "votes")
    if votes and votes.is_significant and changes[UNTRUTH] != "better":
        return "worse", "votes"
    if changes.get(GRADE) == "worse":
        return "mixed" if changes[UNTRUTH] == "better" else "worse", "grade"
    if "worse" in (changes[SUBSTANCE], changes[FORM]):
        return "mixed" if gains else "worse", "flags"
    if any(row.p * evidence.finalists <= ALPHA for row in gains):
        return _confirmed(evidence, "grade" if changes.get(GRADE) == "better" else "flags")
    return undecided, "may be luck" if gains else "margins" if undecided == "no-worse" else "flags"


def _confirmed(evidence: Evidence, reason: Reason) -> tuple[Outcome, Reason]:
    """A gain isn't called better while labels may lie more or tell less."""
    exam, untrue, margins = evidence.exam, evidence.untrue, evidence.margins
    grade, by_votes = evidence.comparisons.get(GRADE), reason == "votes"
    doubts: dict[Reason, object] = {
        "no judge": not (by_votes or exam),
        "exam not sat": exam and exam.missing,
        "exam failed": not by_votes and exam and not exam.passed,
        "incomplete": not evidence.is_whole,
        "not graded": not (by_votes or grade),
        "untrue may have risen": untrue.difference > 0 and untrue.highest >= margins[UNTRUTH],
        "grade may have fallen": (
            not by_votes and grade and grade.loss > 0 and grade.worst_loss >= margins[GRADE]
        ),
    }
    doubt = next((doubt for doubt, holds in doubts.items() if holds), None)
    return ("unconfirmed", doubt) if doubt else ("better", reason)


class Verdict(msgspec.Struct, frozen=True):
    pair: Pair
    verdict: Outcome
    reason: Reason
    evidence: Evidence
    counts_tuning_cases: bool = False  # since they show more false labels

    @property
    def arms(self) -> tuple[Arm, Arm]:
        return self.pair.arms

    @property
    def is_judged(self) -> bool:
        return any(record.is_judged for record in self.pair.records())

    @property
    def newly_false(self) -> list[tuple[Record, Record]]:
        """Our false labels, each with their label of that step, where theirs isn't false."""
        return _false_on_our_side(self.pair)

    @property
    def no_longer_false(self) -> list[tuple[Record, Record]]:
        """Their false labels, each with our label of that step, where ours isn't false."""
        return _false_on_our_side(Pair(self.pair.theirs, self.pair.ours, self.pair.tuned_on))

    @property
    def cases_to_decide(self) -> tuple[int, str] | None:
        """How many more cases an unclear verdict needs, and the measure that they would settle.

        No measure is named where they would show whether it is no worse. A difference within its
        margin is never chased, since it is most often noise.
        """
        rows, margins = self.evidence.comparisons, self.evidence.margins
        if self.verdict != "unclear" or self.reason == "identical" or not self.evidence.is_whole:
            return None
        large = [
            (row.cases_to_settle, row.measure)
            for row in ([rows[GRADE]] if GRADE in rows else self.evidence.decisive)
            if row.cases_to_settle
            and abs(row.difference) >= margins.get(row.measure, margins[FORM])
        ]
        if large or GRADE not in rows:
            return min(large, default=None)
        return max(self.pair.test(m).cases_to_bound(most) for m, most in margins.items()), ""


def verdicts_on(
    results: Mapping[Pair, Mapping[str, Comparison]],
    runs: tuple[Run, Run],
    margins: Mapping[str, float],
    votes: Mapping[Pair, Preference],
    cases: Callable[[Pair], int],
) -> list[Verdict]:
    """`runs` hold our side and theirs. `cases` tells how many a pair has if all have answers."""
    run, verdicts = runs[0], []
    with_tuning = {pair: Pair(pair.ours, pair.theirs) for pair in results if pair.tuned_on}
    on_all_cases = compare(list(with_tuning.values()))
    for unseen, rows in results.items():
        pair = unseen
        if (whole := with_tuning.get(pair)) and rows[UNTRUTH].verdict != "worse":
            lies_there = on_all_cases[whole][UNTRUTH].verdict == "worse"
            pair, rows = (whole, on_all_cases[whole]) if lies_there else (pair, rows)
        evidence = Evidence(
            rows,
            untrue=pair.test_of_flag(UNTRUE),
            margins=margins,
            exam=run.judge.exam if run.judge else None,
            votes=votes.get(unseen),
            lacks_judgements=any(record.judge_error for record in (whole or pair).records()),
            is_whole=len(unseen.cases) == cases(unseen),
            is_identical=_is_identical(pair, *runs),
            finalists=run.finalists.get(pair.ours.arm.variant, 1),
        )
        if decided := decide(evidence):
            verdicts.append(Verdict(pair, *decided, evidence, pair is not unseen))
    return verdicts


def _false_on_our_side(pair: Pair) -> list[tuple[Record, Record]]:
    """Where we have more samples, theirs are used again. The judge's findings come first."""
    found: dict[object, tuple[Record, Record]] = {}
    is_false = pair.ours.measures.is_false
    for case in pair.cases:
        others = pair.theirs.chains[case]
        for number, chain in enumerate(pair.ours.chains[case]):
            for ours, theirs in zip(chain, others[number % len(others)], strict=True):
                if is_false(ours) and not is_false(theirs):
                    found.setdefault((case, ours.step_id, ours.label), (ours, theirs))
    return sorted(found.values(), key=lambda both: UNTRUE not in both[0].findings)


def _is_identical(pair: Pair, now: Run, then: Run) -> bool:
    """Across two runs, only shared recordings count, since the model may have changed."""
    if now is then and any(set(pair.arms) <= set(arms) for arms in now.same_requests):
        return True
    ours, theirs = pair.arms
    # Two separate calls hardly ever agree on every reply and on its latency too.
    return now.instructions.get(ours.variant) == then.instructions.get(theirs.variant) and all(
        one.latency_ms is not None
        and (one.model, one.prompt, one.reply, one.label, one.latency_ms)
        == (other.model, other.prompt, other.reply, other.label, other.latency_ms)
        for one, other in pair.matched()
    )
