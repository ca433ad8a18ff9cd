"""The page's step × arm grid, and the details behind each label."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from markupsafe import Markup, escape

from ..checks.names import ERRORS, SUBSTANCE, UNTRUE
from ..checks.settings import Hint
from ..corpus.batch import clip
from ..results.records import Record
from ..scoring.assessment import Assessment
from ..suite.chain import Arm
from ..support.text import split_at

GIST_LENGTH = 200


class GridRow(NamedTuple):
    step: str
    gist: str
    cells: list[Markup]


class Grid:
    def __init__(self, assessment: Assessment) -> None:
        self._assessment = assessment
        production = dict.fromkeys(record.arm for record in assessment.production)
        self.arms = [*assessment.arms, *production]
        self.columns = [assessment.names[arm] for arm in self.arms]
        self._column_of = {arm: index for index, arm in enumerate(self.arms)}
        self._references = _references(self.arms, assessment.against)
        self.has_reference = bool(self._references) and len(self.arms) > 1
        self.kinds = {
            check.name: "minor" if isinstance(check, Hint) else check.family
            for check in assessment.checks
        }
        self._texts: dict[str | None, int] = {None: 0}  # many labels share a prompt
        self._gradings: dict[tuple[object, ...], int] = {}  # and most share how they were graded
        self._grading_details: list[dict[str, object]] = []
        self._details: list[tuple[object, ...]] = []
        self._numbers: dict[tuple[object, ...], int] = {}
        self._steps: list[tuple[str, str]] = []
        self.cases = {
            case: [self._row(step, records) for step, records in steps.items()]
            for case, steps in assessment.steps.items()
        }

    def label(self, record: Record, opens: Record | None = None) -> Markup:
        """A label outside the grid. One of an earlier run `opens` the label that replaced it."""
        number = self._numbers[_key(opens or record)]
        return Markup(self._button(record, number, " data-earlier" if opens else ""))

    def name_of(self, record: Record) -> str:
        return self._assessment.names[record.arm]

    def gist(self, record: Record) -> str:
        """One line of what the step's calls did, to read its labels against."""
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

    def judged(self) -> list[Record]:
        """The labels that the judge flagged, with the untrue ones first."""
        flagged: dict[tuple[object, ...], Record] = {}
        for record in self._assessment.run.records:
            if record.judgement and record.judgement.flags:
                flagged.setdefault((record.case_id, record.step_id, record.label), record)
        return sorted(flagged.values(), key=lambda record: UNTRUE not in record.findings)

    def data(self, about: dict[str, str]) -> Markup:
        """JSON that is safe inside a script element, which only `<` can end."""
        assessment = self._assessment
        references = set(self._references.values())
        data = {
            "columns": [
                {
                    "name": name,
                    "instruction": assessment.run.instructions.get(arm.variant),
                    "isReference": arm in references,
                }
                for arm, name in zip(self.arms, self.columns, strict=True)
            ],
            "steps": self._steps,
            "tags": list(assessment.by_tag),
            "stepTags": [assessment.tags_of(case, step) for case, step in self._steps],
            "labels": self._details,
            "texts": list(self._texts),
            "gradings": self._grading_details,
            "about": about,
        }
        return Markup(msgspec.json.encode(data).decode().translate(_JSON_ESCAPES))

    def _row(self, step: str, records: list[Record]) -> GridRow:
        columns: list[list[Record]] = [[] for _ in self.arms]
        for record in records:
            columns[self._column_of[record.arm]].append(record)
        cells = []
        for column, (arm, own) in enumerate(zip(self.arms, columns, strict=True)):
            reference = columns[self._column_of[self._references.get(arm, arm)]]
            theirs = {record.label for record in reference}
            numbers = [self._add(record, column, record.label not in theirs) for record in own]
            buttons = (
                self._button(r, n, ' tabindex="-1"') for r, n in zip(own, numbers, strict=True)
            )
            cells.append(Markup("".join(buttons)))
        self._steps.append((records[0].case_id, step))
        return GridRow(step, self.gist(records[0]), cells)

    def _add(self, record: Record, column: int, differs: bool) -> int:
        """Keep what the script needs of a label, and give the number that finds it again."""
        number = self._numbers[_key(record)] = len(self._details)
        self._details.append(
            (
                len(self._steps),
                column,
                record.sample,
                int(differs),
                self._grading(record),
                self._texts.setdefault(record.prompt, len(self._texts)),
                self._texts.setdefault(record.reply, len(self._texts)),
                record.latency_ms,
                record.input_tokens,
                record.output_tokens,
                record.stop_reason,
            )
        )
        return number

    def _grading(self, record: Record) -> int:
        results = self._assessment.measures.results(record)
        is_cleared = bool(record.is_judged and record.judgement and not record.judgement.flags)
        if (key := (results, is_cleared)) not in self._gradings:
            self._gradings[key] = len(self._gradings)
            self._grading_details.append(
                {
                    "measures": sorted(results.flagged | (results.errors & {ERRORS})),
                    "notApplicable": sorted(results.not_applicable),
                    "isCleared": is_cleared,
                }
            )
        return self._gradings[key]

    def _button(self, record: Record, number: int, attributes: str) -> str:
        """There are thousands of these, and a template's macro takes several times as long."""
        if record.error is not None:
            kind = "No answer" if record.unanswered else "No label"
            parts = [f'<q class="error"><strong>{kind}</strong> {escape(record.error)}</q>']
        else:
            pieces = map(escape, split_at(record.label or "", _spans(record)))
            marked = (f"<mark>{text}</mark>" if i % 2 else text for i, text in enumerate(pieces))
            parts = [f"<q>{''.join(marked)}</q>"]
        # A flag with a source ends its line, so the others come first, and substance leads.
        for name, finding in sorted(
            record.findings.items(),
            key=lambda item: (bool(item[1].source), self.kinds[item[0]] != SUBSTANCE),
        ):
            text = escape(f"{name}:{finding.detail}" if finding.detail else name)
            parts.append(f' <b class="{self.kinds[name]}" data-flag="{escape(name)}">{text}</b>')
            if finding.source:
                parts.append(f"<small>{escape(finding.source)}</small>")
        if record.is_cut_short:
            parts.append("<i>Cut off at the token limit</i>")
        if record.judge_error:
            cause = escape(record.judge_error)
            parts.append(f'<i class="error"><strong>No judgement</strong> {cause}</i>')
        return f'<button data-i="{number}"{attributes}>{"".join(parts)}</button>'


def _key(record: Record) -> tuple[object, ...]:
    return record.variant, record.model, record.case_id, record.step_id, record.sample


def _references(arms: list[Arm], against: str) -> dict[Arm, Arm]:
    """What each arm's labels may differ from: `against` on its model, or else on the first."""
    own = [arm for arm in arms if arm.variant == against]
    return {
        arm: next((other for other in own if other.model == arm.model and other != arm), own[0])
        for arm in (arms if own else ())
    }


# Besides `<`, what `printable` would otherwise spell in a way that JSON doesn't know.
_JSON_ESCAPES = {code: f"\\u{code:04x}" for code in (ord("<"), *range(0x7F, 0xA0))}


def _spans(record: Record) -> Iterator[tuple[int, int]]:
    label = record.label or ""
    for finding in record.findings.values():
        if finding.spans:
            yield from (span for span in finding.spans if 0 <= span[0] < span[1] <= len(label))
            continue
        for word in filter(None, finding.words):
            start = first = label.find(word)
            # Prefer it as a whole word: the "3" of "3 tests", not of "v13".
            while start >= 0 and (
                label[:start][-1:].isalnum() or label[start + len(word) :][:1].isalnum()
            ):
                start = label.find(word, start + 1)
            if first >= 0:
                start = start if start >= 0 else first
                yield start, start + len(word)
