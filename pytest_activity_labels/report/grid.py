"""The page's step × variant grid, and the details behind each label."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from markupsafe import Markup

from ..results.records import Record
from ..scoring.assessment import Assessment
from ..suite.variants import PRODUCTION
from ..support.text import split_at


class Entry(NamedTuple):
    record: Record
    number: int  # of its details
    differs: bool  # from every label that the baseline gave this step
    pieces: list[str]  # of the label, plain and marked by turns


class Row(NamedTuple):
    step: str
    cells: list[list[Entry]]


class Grid:
    def __init__(self, assessment: Assessment) -> None:
        self._names = assessment.names
        self._against = assessment.against
        self._texts: dict[str | None, int] = {None: 0}  # many labels share a prompt
        self._details: list[tuple[object, ...]] = []
        self.columns = [PRODUCTION] * bool(assessment.production) + [
            assessment.names[arm] for arm in assessment.arms
        ]
        self.cases = {
            case: [self._row(step, records) for step, records in steps.items()]
            for case, steps in assessment.steps.items()
        }
        self._instructions = assessment.run.instructions
        self.about = {check.name: check.about for check in assessment.checks}

    def data(self) -> Markup:
        """JSON that is safe inside a script element, which only `<` can end."""
        data = {
            "texts": list(self._texts),
            "labels": self._details,
            "instructions": self._instructions,
            "about": self.about,
        }
        return Markup(msgspec.json.encode(data).decode().translate(_JSON_ESCAPES))

    def _row(self, step: str, records: list[Record]) -> Row:
        baseline = {record.label for record in records if record.variant == self._against}
        cells: dict[str, list[Entry]] = {name: [] for name in self.columns}
        for record in records:
            pieces = split_at(record.label or "", _spans(record))
            entry = Entry(record, len(self._details), record.label not in baseline, pieces)
            cells[self._names[record.arm]].append(entry)
            texts = (
                self._texts.setdefault(t, len(self._texts)) for t in (record.prompt, record.reply)
            )
            self._details.append(
                (
                    *texts,
                    record.sample,
                    record.latency_ms,
                    record.input_tokens,
                    record.output_tokens,
                    record.stop_reason,
                )
            )
        return Row(step, list(cells.values()))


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
