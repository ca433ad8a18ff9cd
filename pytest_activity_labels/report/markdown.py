"""results/latest.md. The step summary is made of the same sections."""

import re
from collections.abc import Iterator

from ..checks.names import ANY
from ..recording.records import Record
from ..scoring.assessment import Assessment
from ..scoring.measures import DECISIVE
from ..scoring.regression import Regression, Wording
from ..suite.chain import Arm
from ..support.diff import line_diff
from ..support.text import counted, listed
from . import notes, tables
from . import regression as regression_words
from .gaps import gap_lines
from .markup import bullets, escape, fenced, join, table
from .tables import Table
from .verdicts import reason_and_gate

_GUIDE = (
    "A verdict asks whether new traffic like these cases would show the same. Each rate is the "
    "share of steps with an error or a flag: `untruth` is whether a label is false, `substance` "
    "whether it is true, specific and new, and `form` how it is written."
)
MOST_QUOTED = 20  # of the labels on one arm's new cases
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])")


def render(assessment: Assessment) -> str:
    regression = assessment.regression
    return join(
        [
            *verdicts(assessment),
            *(new_cases(assessment, regression) if regression else ()),
            *(wordings(regression) if regression else ()),
            *(changed_labels(assessment, regression) if regression else ()),
            *gates(assessment),
            *rates(assessment),
            *_comparisons(assessment),
            *_per_case(assessment),
        ]
    )


def verdicts(assessment: Assessment) -> Iterator[str]:
    yield "# Activity labels"
    yield escape(notes.headline_of(assessment))
    if regression := assessment.regression:
        yield from _verdicts_against_earlier(assessment, regression)
    if assessment.verdicts:
        against = f" against {escape(assessment.against)}" if len(assessment.models) == 1 else ""
        yield f"## Verdicts{against}"
        yield table(tables.verdict_table(assessment))
        yield table(tables.false_label_table(assessment, assessment.verdicts))
    if regression or assessment.verdicts:
        yield _GUIDE
    if votes := table(tables.preference_table(assessment)):
        yield "### Blind votes"
        yield votes
        yield escape(" ".join(tables.vote_lines(assessment)))
    yield escape(tables.judge_line(assessment))
    yield bullets(notes.notes(assessment))


def new_cases(assessment: Assessment, regression: Regression) -> Iterator[str]:
    for new in regression.new_cases:
        yield f"## New cases: {escape(assessment.names[new.arm])}"
        yield escape(f"{regression_words.new_case_rates(new)}.")
        rows = [[tables.step_name(r.case_id, r.step_id), tables.labelled(r)] for r in new.flagged]
        yield table(Table(["step", "flagged label"], rows[:MOST_QUOTED], 2))
        if rows[MOST_QUOTED:]:
            yield f"And {counted(len(rows) - MOST_QUOTED, 'more flagged label')}."


def wordings(regression: Regression) -> Iterator[str]:
    titles = {"instruction": "Instruction", "settings": "Prompt settings", "prompt": "Prompt"}
    for wording in regression.wordings:
        yield f"## {titles[wording.part]} of {escape(wording.variant)}\n\n{_diff(wording)}"


def changed_labels(assessment: Assessment, regression: Regression) -> Iterator[str]:
    flagged = sum(bool(change.new_flags) for change in regression.changes)
    yield f"## Labels that changed: {len(regression.changes)}"
    if flagged:
        yield f"First {counted(flagged, 'label')} with a new flag."
    yield table(tables.change_table(assessment, regression.changes))


def gates(assessment: Assessment) -> Iterator[str]:
    yield "## Gates"
    rows = [
        [name, status.replace("failed", "FAILED"), detail]
        for name, status, detail in tables.gate_rows(assessment)
    ]
    yield table(Table(["variant", "gate", "detail"], rows, 3))
    if assessment.commands:
        yield fenced("\n".join(gap_lines(assessment)), "text")


def rates(assessment: Assessment) -> Iterator[str]:
    yield "## Aggregate"
    yield table(tables.aggregate_table(assessment))
    yield bullets(notes.not_applicable(assessment))
    if assessment.by_tag:
        yield "## Rates by tag"
        yield table(tables.tag_table(assessment))
    yield from _mismatches(assessment)


def _mismatches(assessment: Assessment) -> Iterator[str]:
    if rows := table(tables.mismatch_table(assessment)):
        yield "## Where the flags or the judge differ from the votes"
        yield rows


def _verdicts_against_earlier(assessment: Assessment, regression: Regression) -> Iterator[str]:
    yield f"## Compared with {escape(regression.file)}"
    if regression.weakenings:
        yield "**This change loosens the suite:**"
        yield bullets(map(regression_words.weakening, regression.weakenings))
    rows = [
        [assessment.names[v.arms[0]], v.verdict, reason_and_gate(assessment, v)]
        for v in regression.verdicts
    ]
    yield table(Table(["variant", "verdict", "reason"], rows, 3))
    yield table(tables.false_label_table(assessment, regression.verdicts))
    clear = [row for row in regression.comparisons if row.verdict != "unclear"]
    yield table(tables.comparison_table(assessment, clear, "before"))
    yield bullets(regression_words.notes(regression))


def _diff(wording: Wording) -> str:
    """An instruction is often one long paragraph, so it is compared sentence by sentence."""
    before, after = (
        text.splitlines()
        if wording.part == "prompt"
        else [part for part in _SENTENCE_END.split(" ".join(text.split())) if part]
        for text in (wording.before, wording.after)
    )
    if before == after:
        return "Only its spaces or line breaks changed."
    return fenced("\n".join(line_diff(before, after)), "diff")


def _comparisons(assessment: Assessment) -> Iterator[str]:
    if assessment.comparisons:
        yield "## Comparisons"
        yield "p and the interval allow for the number of comparisons."
        rows = [
            row
            for row in assessment.comparisons
            if row.rate or row.against_rate or row.measure in (ANY, *DECISIVE)
        ]
        yield table(tables.comparison_table(assessment, rows))
    if steps := tables.disagreeing_steps(assessment):
        yield "## Steps whose samples disagree"
        yield "In brackets, the samples flagged."
        yield bullets(f"{variant}: {listed(names)}" for variant, names in steps.items())


def _per_case(assessment: Assessment) -> Iterator[str]:
    yield "## Per-case"
    shipped = {record.case_id: record.arm for record in assessment.production}
    is_numbered = max(assessment.samples, default=1) > 1
    for case, steps in assessment.steps.items():
        yield f"### {escape(case)}"
        if stored := assessment.run.cases.get(case):
            yield escape((stored.notes or "").strip())
        arms = [*([shipped[case]] if case in shipped else []), *assessment.arms]
        rows = [
            row
            for step, records in steps.items()
            for row in _step_rows(step, records, arms, is_numbered)
        ]
        yield table(Table(["step", *(assessment.names[arm] for arm in arms)], rows, 1 + len(arms)))


def _step_rows(
    step: str, records: list[Record], arms: list[Arm], is_numbered: bool
) -> Iterator[list[str]]:
    samples: dict[int, dict[Arm, str]] = {}
    for record in records:
        samples.setdefault(record.sample, {})[record.arm] = tables.labelled(record)
    for sample, cells in sorted(samples.items()):
        yield [f"{step} #{sample}" if is_numbered else step, *(cells.get(arm, "") for arm in arms)]
