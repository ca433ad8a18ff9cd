"""The page's first screen: each verdict, with what a reader needs in order to act on it."""

from collections.abc import Iterator

import msgspec

from ..scoring.assessment import Assessment
from ..scoring.compare import Comparison
from ..scoring.gaps import WHOLE_RUN
from ..scoring.gates import Gate
from ..scoring.measures import DECISIVE
from ..scoring.preferences import Preference
from ..scoring.regression import Regression, Wording
from ..scoring.verdicts import Verdict
from .examples import Example, telling_examples, voted_examples

_ADVICE = {
    "better": "Yes",
    "unconfirmed": "Not yet",
    "mixed": "Not as it is",
    "worse": "No",
    "unclear": "This run can't tell",
}
# A sweep looks for a winner, and --compare for a fault. Each leads with what it looks for.
_WINNERS_FIRST = list(_ADVICE)
_FAULTS_FIRST = ["worse", "mixed", "better", "unconfirmed", "unclear"]


class Answer(msgspec.Struct, frozen=True, kw_only=True):
    verdict: Verdict
    name: str
    against: str  # the other side's name
    comparisons: dict[str, Comparison]  # by measure
    votes: Preference | None
    examples: list[Example]
    gates: list[Gate]  # its own, and those of the whole run
    is_against_earlier: bool = False
    changed_labels: int = 0  # since the earlier run
    has_new_cases: bool = False
    wordings: list[Wording] = []

    @property
    def key(self) -> str:
        """Names it in the URL."""
        return f"{self.name} {'since' if self.is_against_earlier else 'against'} {self.against}"

    @property
    def failed_gates(self) -> list[Gate]:
        return [gate for gate in self.gates if gate.status == "failed"]

    @property
    def advice(self) -> str:
        if self.failed_gates and self.verdict.verdict != "worse":
            return "Not while a gate fails"
        if self.is_against_earlier and not self.changed_labels and not self.moved:
            return "No known label changed" if self.has_new_cases else "No label changed"
        return _ADVICE[self.verdict.verdict]

    @property
    def moved(self) -> list[Comparison]:
        """The measures that differ significantly, with those that got worse first."""
        rows = [row for row in self.comparisons.values() if row.verdict != "unclear"]
        return sorted(rows, key=lambda row: -row.difference)

    @property
    def worse_measures(self) -> list[str]:
        return [row.measure for row in self.moved if row.verdict == "worse"]


def answers(assessment: Assessment) -> list[Answer]:
    """Lists the verdicts, with the most pressing first."""
    earlier = _against_earlier(assessment, assessment.regression) if assessment.regression else ()
    return [
        *sorted(earlier, key=_fault_rank),
        *sorted(_within_run(assessment), key=_winner_rank),
    ]


def _winner_rank(answer: Answer) -> tuple[float, ...]:
    outcome = _WINNERS_FIRST.index(answer.verdict.verdict)
    changes = (answer.comparisons[family].difference for family in DECISIVE)
    return outcome, bool(answer.failed_gates), *changes


def _fault_rank(answer: Answer) -> tuple[float, ...]:
    outcome = _FAULTS_FIRST.index(answer.verdict.verdict)
    return not answer.worse_measures, not answer.failed_gates, outcome, -answer.changed_labels


def _within_run(assessment: Assessment) -> Iterator[Answer]:
    for (pair, rows), verdict in zip(assessment.results.items(), assessment.verdicts, strict=True):
        labels = [Example(theirs, ours) for ours, theirs in pair.matched()]
        yield _answer(assessment, verdict, rows, labels)


def _against_earlier(assessment: Assessment, regression: Regression) -> Iterator[Answer]:
    for verdict in regression.verdicts:
        arm = verdict.arms[0]
        rows = {row.measure: row for row in regression.comparisons if row.arms[0] == arm}
        labels = [Example(c.before, c.after) for c in regression.changes if c.after.arm == arm]
        yield msgspec.structs.replace(
            _answer(assessment, verdict, rows, labels),
            against=regression.file,
            is_against_earlier=True,
            changed_labels=len(labels),
            has_new_cases=any(new.arm == arm for new in regression.new_cases),
            wordings=[w for w in regression.wordings if w.variant == arm.variant],
        )


def _answer(
    assessment: Assessment,
    verdict: Verdict,
    comparisons: dict[str, Comparison],
    labels: list[Example],
) -> Answer:
    ours, theirs = verdict.arms
    votes = verdict.evidence.votes
    if votes and verdict.reason == "votes":
        examples = voted_examples(labels, votes, assessment.run, assessment.votes)
    else:
        examples = telling_examples(labels, verdict, comparisons, assessment.measures)
    return Answer(
        verdict=verdict,
        name=assessment.names[ours],
        against=assessment.names.get(theirs, theirs.variant),
        comparisons=comparisons,
        votes=votes,
        examples=examples,
        gates=[gate for gate in assessment.gates if gate.arm in (ours, WHOLE_RUN)],
    )
