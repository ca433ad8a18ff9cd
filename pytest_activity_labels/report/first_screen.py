"""Chooses the cards of the page's first screen, and their order."""

import re
from typing import NamedTuple

import msgspec

from ..checks.names import ANY, ERRORS
from ..recording.records import Record
from ..scoring.aggregate import commonest_faults
from ..scoring.assessment import Assessment
from ..scoring.gates import WHOLE_RUN, Gate
from ..scoring.measures import DECISIVE
from ..suite.chain import Arm
from ..support.text import counted
from . import notes, regression
from .answers import Answer, GateLine, answers, gate_line
from .changes import ChangeList
from .gaps import gap_lines
from .grid import Grid
from .rate_tables import Rate, RateTables

MOST_FAULTS = 4
_MARKED_WORDS = re.compile(r"(\[-.*?-]|\{\+.*?\+})")


class GapCause(NamedTuple):
    text: str
    diff: list[tuple[str, str]]  # what made the recordings stale, in the runs of a word diff


class GapCard(NamedTuple):
    causes: list[GapCause]
    commands: list[tuple[str, str]]  # each after the words that introduce it


class Overview(msgspec.Struct, frozen=True, kw_only=True):
    """What is wrong with one arm's labels. A run that has no verdict shows these instead."""

    name: str
    subject: str
    headline: str
    gate: GateLine | None
    is_judged: bool
    rates: list[Rate]
    faults: list[tuple[Rate, Record]]  # each with a label that shows it


class FirstScreen:
    def __init__(
        self, assessment: Assessment, rates: RateTables, grid: Grid, changes: ChangeList
    ) -> None:
        gaps, earlier = assessment.gaps, assessment.regression
        is_incomplete = any(g.is_failure and (g.commands or rates.missing(g.arm)) for g in gaps)
        self.gap = _gap_card(assessment) if is_incomplete else None
        self.answers: list[Answer] = answers(assessment, grid, changes)
        whole = [arm for arm in assessment.arms or rates.records if not rates.missing(arm)]
        if not (self.gap or whole):  # such as the labels that shipped, before they are judged
            whole = list(rates.records)
        alone = [] if self.answers else whole
        self.overviews = [_overview(assessment, rates, arm) for arm in alone]

        shown = {*alone, *(answer.verdict.arms[0] for answer in self.answers)}
        if shown:
            shown.add(WHOLE_RUN)
        self.other_failed_gates: list[Gate] = [
            gate
            for gate in assessment.failed_gates
            if gate.arm not in shown and not (self.gap and gate.gap)
        ]
        quoted = [wording for answer in self.answers for wording in answer.wordings]
        self.other_wordings = [w for w in (earlier.wordings if earlier else ()) if w not in quoted]
        # The card of an incomplete run already gives these causes and commands.
        causes = [gap.cause for gap in gaps if gap.cause and self.gap]
        self.notes = [
            *(regression.notes(earlier) if earlier else ()),
            *(note for note in notes.notes(assessment) if not any(c in note for c in causes)),
            *(gap_lines(assessment) if assessment.commands and not self.gap else ()),
        ]

    @property
    def cards(self) -> int:
        return len(self.answers) + len(self.overviews) + (1 if self.gap else 0)

    @property
    def title(self) -> str:
        if self.gap or not self.cards:
            return "results are incomplete"
        if self.answers:
            return f"{self.answers[0].key}: {self.answers[0].advice}"
        return f"{self.overviews[0].name}: {self.overviews[0].headline}"


def _gap_card(assessment: Assessment) -> GapCard:
    card = GapCard([], [])
    commands = [*assessment.commands, *(gap.way_out for gap in assessment.gaps if gap.way_out)]
    for line in gap_lines(assessment):
        if line.startswith("  "):
            card.causes[-1].diff.extend(map(_diff_run, _MARKED_WORDS.split(f"{line[2:]}\n")))
        elif command := next((c for c in commands if line.endswith(f": {c}")), None):
            card.commands.append((line.removesuffix(command), command))
        else:
            card.causes.append(GapCause(line, []))
    return card


def _diff_run(text: str) -> tuple[str, str]:
    if not _MARKED_WORDS.fullmatch(text):
        return "same", text
    return "removed" if text.startswith("[") else "added", text[2:-2]


def _overview(assessment: Assessment, rates: RateTables, arm: Arm) -> Overview:
    records, flagged = rates.records[arm], rates.rate(arm, ANY)
    faults = commonest_faults(records, assessment.measures)[:MOST_FAULTS]
    number = flagged.count.flagged if flagged.missing else flagged.count.total
    steps = counted(flagged.count.steps, "step")
    is_shipped = arm not in assessment.arms
    gates = [gate for gate in assessment.gates if gate.arm in (arm, WHOLE_RUN)]
    return Overview(
        name=assessment.names[arm],
        subject="the labels that shipped" if is_shipped else assessment.names[arm],
        headline=f"{number} of {steps} {'has' if number == 1 else 'have'} a fault",
        gate=gate_line(
            [gate for gate in gates if gate.status == "failed"] if is_shipped else gates
        ),
        is_judged=any(record.is_judged for record in records),
        rates=[rates.rate(arm, measure) for measure in DECISIVE],
        faults=[
            (rates.rate(arm, fault.measure), fault.example)
            for fault in faults
            if not (fault.measure == ERRORS and flagged.missing)
        ],
    )
