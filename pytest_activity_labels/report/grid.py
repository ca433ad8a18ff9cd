"""The page's step × arm grid, and the details behind each label."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from markupsafe import Markup, escape

from ..checks import Finding
from ..checks.base import GRADE, HIGHEST_GRADE, POOR_GRADE, SUBSTANCE, UNTRUE, UNTRUTH
from ..checks.settings import Hint
from ..recording.run import Record
from ..scoring import Assessment
from ..suite import Arm
from ..support import listed
from ..support.javascript import clip
from ..support.text import split_at
from .phrases import grade_reason, link_to, step_name
from .tables import meanings

GIST_LENGTH = 200

# `<` could end a script element. `printable` would give the others escapes that JSON lacks.
_UNSAFE_IN_JSON = re.compile("[<\x7f-\x9f]")


class GridRow(NamedTuple):
    step: str
    gist: str
    cells: list[Markup]


class Grid:
    def __init__(self, assessment: Assessment) -> None:
        self._assessment = assessment
        self.arms = list(assessment.every_arm)
        self.columns = [assessment.names[arm] for arm in self.arms]
        self._column_of = {arm: index for index, arm in enumerate(self.arms)}
        self._references = _references(self.arms, assessment.against)
        self.has_reference = bool(self._references) and len(self.arms) > 1
        self.kinds = {
            check.name: "minor" if isinstance(check, Hint) else check.family
            for check in assessment.checks
        }
        every = assessment.run.records + assessment.production
        self.samples = max((record.sample for record in every), default=1)
        self._false_flags = assessment.measures.within(UNTRUTH)
        self._contents: dict[int, str] = {}  # of each record's button, by the record's id()
        self._gists: dict[tuple[str, str], str] = {}
        self._texts: dict[str | None, int] = {None: 0}  # many labels share a prompt
        self._gradings: dict[tuple[object, ...], int] = {}  # most labels are graded alike
        self._grading_details: list[dict[str, object]] = []
        self._details: list[tuple[object, ...]] = []
        self._numbers: dict[tuple[object, ...], int] = {}
        self._steps: list[tuple[str, str]] = []
        self.cases = {
            case: [self._row(step, records) for step, records in steps.items()]
            for case, steps in assessment.steps.items()
        }

    def label(self, record: Record, opens: Record | None = None) -> Markup:
        """Draws a label outside the grid. An earlier run's label `opens` today's."""
        number, mark = self._numbers[_key(opens or record)], " data-earlier" if opens else ""
        return Markup(f'<button data-i="{number}"{mark}>{self._content(record)}</button>')

    def step_line(self, record: Record) -> Markup:
        """Names a label's step, as a link that opens the label, and says what its calls did."""
        case, step, sample = record.case_id, record.step_id, str(record.sample)
        link = link_to(open=[case, step, self._assessment.names[record.arm], sample])
        name = step_name(record) + (f" #{sample}" if self.samples > 1 else "")
        gist = self._gists[case, step]
        return Markup('<a href="{}">{}</a> <span class="gist">{}</span>').format(link, name, gist)

    def marks_of(self, case: str) -> list[str]:
        """Says why some comparisons leave this case out."""
        regression, tuned = self._assessment.regression, self._assessment.run.tuned_on
        marks = []
        if regression and any(case in new.cases for new in regression.new_cases):
            marks.append("new")
        if variants := [variant for variant, cases in tuned.items() if case in cases]:
            marks.append(f"used to tune {listed(variants)}")
        return marks

    def data(self) -> Markup:
        """Returns what page.js needs, as JSON that can't end the script element that holds it."""
        assessment = self._assessment
        references = set(self._references.values())
        data = {
            "columns": [
                {
                    "name": name,
                    "instruction": assessment.run.instructions.get(arm.variant),
                    "isReference": arm in references,
                    "cases": self._new_and_known(arm) | self._held_out(),
                }
                for arm, name in zip(self.arms, self.columns, strict=True)
            ],
            "steps": self._steps,
            "tags": list(assessment.by_tag),
            "stepTags": [assessment.tags_of(case, step) for case, step in self._steps],
            "labels": self._details,
            "texts": list(self._texts),
            "gradings": self._grading_details,
            "about": meanings(assessment),
        }
        text = msgspec.json.encode(data).decode()
        return Markup(_UNSAFE_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", text))

    def _new_and_known(self, arm: Arm) -> dict[str, list[str]]:
        regression = self._assessment.regression
        for new in regression.new_cases if regression else ():
            if new.arm == arm:
                known = self._assessment.sides[arm].chains.keys() - set(new.cases)
                return {"new": new.cases, "known": sorted(known)}
        return {}

    def _held_out(self) -> dict[str, list[str]]:
        tuned = {case for cases in self._assessment.run.tuned_on.values() for case in cases}
        held_out = [case for case in self.cases if case not in tuned]
        return {"held-out": held_out, "tuning": sorted(tuned)} if tuned else {}

    def _gist(self, record: Record) -> str:
        """Says in one line what the step's calls did."""
        batch = self._assessment.run.batch(record)
        if not batch or not batch.calls:
            return ""
        call = next((call for call in batch.calls if call.failed), batch.calls[0])
        others = len(batch.calls) + batch.omitted - 1
        output = " ".join(call.output.split()) or "(no output)"
        name = f"{call.name} failed" if call.failed else call.name
        if others:
            name += f" (+{others} more)"
        return f"{name} → {clip(output, GIST_LENGTH)}"

    def _row(self, step: str, records: list[Record]) -> GridRow:
        columns: list[list[Record]] = [[] for _ in self.arms]
        for record in records:
            columns[self._column_of[record.arm]].append(record)
        cells = []
        for column, (arm, own) in enumerate(zip(self.arms, columns, strict=True)):
            reference = columns[self._column_of[self._references.get(arm, arm)]]
            theirs = {record.label for record in reference}
            buttons = [self._add(record, column, record.label not in theirs) for record in own]
            cells.append(Markup("".join(buttons)))
        self._steps.append((records[0].case_id, step))
        gist = self._gists[self._steps[-1]] = self._gist(records[0])
        return GridRow(step, gist, cells)

    def _add(self, record: Record, column: int, differs: bool) -> str:
        """Keeps what page.js needs of a label, and returns its button for the grid."""
        number = self._numbers[_key(record)] = len(self._details)
        place = len(self._steps), column, record.sample, int(differs)
        texts = (self._texts.setdefault(t, len(self._texts)) for t in (record.prompt, record.reply))
        call = record.latency_ms, record.input_tokens, record.output_tokens, record.stop_reason
        self._details.append((*place, self._grading(record), *texts, *call))
        start = f'<button data-i="{number}" tabindex="-1"'
        if self.samples == 1:
            return f"{start}>{self._content(record)}</button>"
        start += f' style="grid-row:{record.sample + 1}"><span class="sample">#{record.sample}'
        return f"{start}</span>{self._content(record)}</button>"

    def _grading(self, record: Record) -> int:
        results = self._assessment.measures.results(record)
        is_cleared = bool(record.is_judged and record.judgement and not record.judgement.flags)
        poor = [GRADE] if record.grade and record.grade < HIGHEST_GRADE else []
        if (key := (results, is_cleared, *poor)) not in self._gradings:
            self._gradings[key] = len(self._gradings)
            self._grading_details.append(
                {
                    "flagged": [*sorted(results.flagged), *poor],
                    "errors": sorted(results.errors),
                    "notApplicable": sorted(results.not_applicable),
                    "isCleared": is_cleared,
                }
            )
        return self._gradings[key]

    def _content(self, record: Record) -> str:
        """Draws a label with its flags. A template's macro would take several times as long."""
        if id(record) in self._contents:
            return self._contents[id(record)]
        if record.error is not None:
            kind = "No answer" if record.unanswered else "No label"
            parts = [f'<q class="error"><strong>{kind}</strong> {escape(record.error)}</q>']
        else:
            pieces = map(escape, split_at(record.label or "", _spans(record)))
            marked = (f"<mark>{text}</mark>" if i % 2 else text for i, text in enumerate(pieces))
            parts = [f"<q>{''.join(marked)}</q>"]
        for name, finding in sorted(record.findings.items(), key=self._place_of_flag):
            text = escape(f"{name}:{finding.detail}" if finding.detail else name)
            parts.append(f' <b class="{self.kinds[name]}" data-flag="{escape(name)}">{text}</b>')
            if finding.source:
                parts.append(f"<small>{escape(finding.source)}</small>")
        if record.grade:
            kind = "substance" if record.grade <= POOR_GRADE else "minor"
            parts.append(f' <b class="{kind}" data-flag="{GRADE}">grade {record.grade}</b>')
            if reason := grade_reason(record):
                parts.append(f"<small>{escape(reason)}</small>")
        if record.is_cut_short:
            parts.append("<i>Cut off at the token limit</i>")
        if record.judge_error:
            cause = escape(record.judge_error)
            parts.append(f'<i class="error"><strong>No judgement</strong> {cause}</i>')
        return self._contents.setdefault(id(record), "".join(parts))

    def _place_of_flag(self, flag: tuple[str, Finding]) -> tuple[bool, ...]:
        """What makes a label false comes first. Flags that quote nothing share a line."""
        name, finding = flag
        is_false, is_substance = name in self._false_flags, self.kinds[name] == SUBSTANCE
        return name != UNTRUE, not is_false, bool(finding.source), not is_substance


def _key(record: Record) -> tuple[object, ...]:
    return record.variant, record.model, record.case_id, record.step_id, record.sample


def _references(arms: list[Arm], against: str) -> dict[Arm, Arm]:
    """Maps each arm to its baseline, which is `against`, on the same model if it runs there."""
    own = [arm for arm in arms if arm.variant == against]
    return {
        arm: next((other for other in own if other.model == arm.model and other != arm), own[0])
        for arm in (arms if own else ())
    }


def _spans(record: Record) -> Iterator[tuple[int, int]]:
    """Yields the parts of the label that set its flags off."""
    label = record.label or ""
    for finding in record.findings.values():
        if finding.spans:
            yield from (span for span in finding.spans if 0 <= span[0] < span[1] <= len(label))
            continue
        for word in filter(None, finding.words):
            # Prefer a whole word: the "3" of "3 tests", not of "v13".
            places = (m.span() for m in re.finditer(re.escape(word), label))
            yield from sorted(places, key=lambda span: _is_inside_a_word(label, *span))[:1]


def _is_inside_a_word(label: str, start: int, end: int) -> bool:
    return label[:start][-1:].isalnum() or label[end:][:1].isalnum()
