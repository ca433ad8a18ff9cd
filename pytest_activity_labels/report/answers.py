"""The page's verdicts, each with what a reader needs in order to act on it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from ..checks.names import UNTRUE, UNTRUTH
from ..scoring.assessment import Assessment
from ..scoring.compare import Comparison
from ..scoring.gates import WHOLE_RUN, Gate, Status, overall_status
from ..scoring.measures import DECISIVE, Count
from ..scoring.regression import NewCases, Regression, Wording
from ..scoring.verdicts import Verdict
from ..support.text import counted
from . import tables, verdicts
from .changes import NEWLY_FAILS, NEWLY_PASSES, ChangeList
from .examples import Example, ExampleList, differing, examples_for, only_one_side_fails
from .gates import detail
from .grid import Grid, link_to

_ADVICE = {
    "better": "Yes",
    "unconfirmed": "Not yet",
    "mixed": "Not as it is",
    "worse": "No",
    "unclear": "This run can't tell",
}
_FAULTS_FIRST = ["worse", "mixed", "better", "unconfirmed", "unclear"]
_WAYS = {"worse": ("Got worse", "gained"), "better": ("Improved", "lost")}
_PLURALS = {NEWLY_FAILS: "newly fail", NEWLY_PASSES: "newly pass"}


class GateLine(NamedTuple):
    """Sums up the gates of one variant."""

    status: Status
    title: str
    details: list[str]  # of the gates that have that status, unless they passed


class Shift(NamedTuple):
    """Something that got worse or improved, with a link to the pairs of labels that show it."""

    name: str
    figures: str
    link: str


class ShiftGroup(NamedTuple):
    direction: str  # "worse" or "better"
    title: str
    shifts: list[Shift]


class Answer(msgspec.Struct, frozen=True, kw_only=True):
    verdict: Verdict
    name: str
    against: str  # the other arm's name, or the earlier run's
    question: tuple[str, str, str]  # the words before its subject, the subject, and the rest
    sides: tuple[str, str]  # what to call their labels and ours
    grounds: str  # the reason, without the counts of false labels
    gate: GateLine | None
    is_unchanged: bool
    newly_false: list[Example]
    examples: ExampleList
    shifts: list[ShiftGroup]
    link: str  # to all the labels that were compared
    hint: str = ""  # a command that would decide by votes
    is_against_earlier: bool = False
    changed_labels: int = 0  # since the earlier run
    new_cases: NewCases | None = None
    wordings: list[Wording] = []

    @property
    def key(self) -> str:
        """Names the answer in the URL."""
        return f"{self.name} {'since' if self.is_against_earlier else 'against'} {self.against}"

    @property
    def is_blocked(self) -> bool:
        return self.gate is not None and self.gate.status == "failed"

    @property
    def advice(self) -> str:
        if self.is_blocked and self.verdict.verdict != "worse":
            return "Not while a gate fails"
        return self.no_change if self.is_unchanged else _ADVICE[self.verdict.verdict]

    @property
    def no_change(self) -> str:
        return "No known label changed" if self.new_cases else "No label changed"

    @property
    def tone(self) -> str:
        """The colour of its verdict. A variant that fails a gate is never green."""
        outcome = self.verdict.verdict
        return "unclear" if self.is_blocked and outcome != "worse" else outcome

    @property
    def false_labels(self) -> tuple[Count, Count]:
        """Theirs and ours."""
        return self.verdict.pair.counts[UNTRUTH][::-1]

    @property
    def is_judged(self) -> bool:
        return UNTRUE in self.verdict.pair.counts

    @property
    def decisive(self) -> list[Comparison]:
        return [self.verdict.evidence.comparisons[measure] for measure in DECISIVE]

    @property
    def tested(self) -> list[Comparison]:
        """Leaves out the flags that neither side has."""
        rows = self.verdict.evidence.comparisons.values()
        return [row for row in rows if row.rate or row.against_rate or row.measure in DECISIVE]


def answers(assessment: Assessment, grid: Grid, changes: ChangeList) -> list[Answer]:
    """Those of --compare come first, led by what got worse. The rest have the terminal's order."""
    found = []
    if earlier := assessment.regression:
        compared = filter(_has_every_judgement, earlier.verdicts)
        found = [_against_earlier(assessment, earlier, verdict, changes) for verdict in compared]
    ranked = filter(_has_every_judgement, verdicts.most_promising_first(assessment))
    return sorted(found, key=_fault_rank) + [_within_run(assessment, v, grid) for v in ranked]


def gate_line(gates: Sequence[Gate]) -> GateLine | None:
    if not gates:
        return None
    status = overall_status(gates)
    found = [gate for gate in gates if gate.status == status]
    title = f"{len(found)} gates {status}" if found[1:] else f"gate {status}"
    return GateLine(status, title, [] if status == "passed" else list(map(detail, found)))


def _has_every_judgement(verdict: Verdict) -> bool:
    """A comparison counts a missing judgement as a fault, so its verdict would mislead."""
    return not any(record.judge_error for record in verdict.pair.records())


def _fault_rank(answer: Answer) -> tuple[int, ...]:
    return (
        not answer.is_blocked,
        not any(group.direction == "worse" for group in answer.shifts),
        _FAULTS_FIRST.index(answer.verdict.verdict),
        -answer.new_cases.counts[UNTRUTH].flagged if answer.new_cases else 0,
        -answer.changed_labels,
    )


def _within_run(assessment: Assessment, verdict: Verdict, grid: Grid) -> Answer:
    ours, theirs = verdict.arms
    name, against = assessment.names[ours], assessment.names[theirs]
    question = "Should I ship", name, f"in place of {against}?"
    if ours.variant == theirs.variant:
        question = "Should I move", ours.variant, f"from {theirs.model} to {ours.model}?"

    def shifts(direction: str, way: str) -> Iterator[Shift]:
        for row in _moved_flags(verdict, direction):
            title = f"{name} {way} {row.measure} against {against}"
            pairs = only_one_side_fails(verdict.pair, row.measure, is_ours=direction == "worse")
            grid.name_pairs(title, pairs)
            link = link_to(pairs=title, show=[against, name], at="labels")
            yield _shift(row, len(pairs), link)

    answer = _answer(assessment, verdict, name, against, question, (against, name))
    return msgspec.structs.replace(
        answer,
        shifts=_groups({d: list(shifts(d, way)) for d, (_, way) in _WAYS.items()}),
        link=link_to(show=[against, name], at="labels"),
        hint=verdicts.review_command(assessment, ours, theirs)
        if verdict.verdict == "unclear" and not answer.is_unchanged
        else "",
    )


def _against_earlier(
    assessment: Assessment, regression: Regression, verdict: Verdict, changes: ChangeList
) -> Answer:
    ours, theirs = verdict.arms
    name, base = assessment.names[ours], regression.file
    question, before = ("Should I ship", name, f"as it is now, in place of {base}?"), base
    if ours.variant != theirs.variant:
        question = (
            "Should I ship",
            name,
            f"in place of {theirs.variant}, which has gone since {base}?",
        )
        before = f"{theirs.variant} in {base}"
    elif ours.model != theirs.model:
        question = (
            "Should I move",
            ours.variant,
            f"from {theirs.model}, as in {base}, to {ours.model}?",
        )

    def shifts(direction: str, way: str) -> Iterator[Shift]:
        kind = NEWLY_FAILS if direction == "worse" else NEWLY_PASSES
        if number := changes.count(name, kind):
            words = f"{counted(number, 'step')} {kind if number == 1 else _PLURALS[kind]}"
            yield Shift("", words, link_to(change=kind, of=name, at="changes"))
        for row in _moved_flags(verdict, direction):
            kind = f"{way} {row.measure}"
            yield _shift(
                row, changes.count(name, kind), link_to(change=kind, of=name, at="changes")
            )

    answer = _answer(assessment, verdict, name, base, question, (before, f"{name} now"))
    changed = next(m.changed_labels for m in regression.matchups if m.arm == ours)
    return msgspec.structs.replace(
        answer,
        is_unchanged=answer.is_unchanged and not changed,
        shifts=_groups({d: list(shifts(d, way)) for d, (_, way) in _WAYS.items()}),
        link=link_to(of=name, at="changes") if changed else "",
        is_against_earlier=True,
        changed_labels=changed,
        new_cases=next((new for new in regression.new_cases if new.arm == ours), None),
        wordings=[wording for wording in regression.wordings if wording.variant == ours.variant],
    )


def _answer(
    assessment: Assessment,
    verdict: Verdict,
    name: str,
    against: str,
    question: tuple[str, str, str],
    sides: tuple[str, str],
) -> Answer:
    newly_false = [Example(theirs, ours) for ours, theirs in verdict.newly_false]
    pairs, reason = differing(verdict.pair), verdicts.reason(assessment, verdict)
    return Answer(
        verdict=verdict,
        name=name,
        against=against,
        question=question,
        sides=sides,
        grounds=reason.removeprefix(f"{verdicts.false_labels(verdict)}. "),
        gate=gate_line([g for g in assessment.gates if g.arm in (verdict.arms[0], WHOLE_RUN)]),
        is_unchanged=verdict.verdict == "unclear" and not (pairs or newly_false),
        newly_false=newly_false,
        examples=examples_for(assessment, verdict, pairs, newly_false),
        shifts=[],
        link="",
    )


def _moved_flags(verdict: Verdict, direction: str) -> list[Comparison]:
    flags, rows = verdict.pair.ours.measures.flags, verdict.evidence.comparisons.values()
    moved = [row for row in rows if row.verdict == direction and row.measure in flags]
    return sorted(moved, key=lambda row: -abs(row.difference))


def _shift(row: Comparison, pairs: int, link: str) -> Shift:
    rates = f"{tables.percent(row.against_rate)} → {tables.percent(row.rate)}"
    return Shift(row.measure, f"{rates} ({counted(pairs, 'pair')})", link)


def _groups(shifts: dict[str, list[Shift]]) -> list[ShiftGroup]:
    return [ShiftGroup(way, _WAYS[way][0], own) for way, own in shifts.items() if own]
