"""results/latest.md."""

import re
from collections.abc import Iterable, Iterator

from ..results.records import Record
from ..scoring.assessment import Assessment
from ..scoring.regression import Regression
from ..suite.variants import PRODUCTION
from ..support.text import listed, printable
from . import tables
from .tables import Table

MOST_CHANGES_IN_SUMMARY = 100

# All that GitHub could read as markup, a link, an emoji, a mention or mathematics.
_SPECIAL = re.compile(
    r"[\\`*\[\]<>|~&@]|^#|#$|^[+-](?= )|\$(?=.*\$)"
    r"|_(?:(?<![^\W_]_)|(?![^\W_]))"  # inside a word it is plain
    r"|:(?=//|[\w+-]+:)|\.(?<=www\.)"
)
_VERDICT_GUIDE = (
    "`any` is the share of steps with an error or a flag other than `template`, so lower is "
    "better. A verdict speaks of this corpus alone. p and the interval allow for the number of "
    "comparisons."
)


def escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", printable(text).replace("\n", " "))


def render(assessment: Assessment) -> str:
    return _join([*_overview(assessment, None), *_details(assessment), *_per_case(assessment)])


def summary(assessment: Assessment) -> str:
    return _join(_overview(assessment, MOST_CHANGES_IN_SUMMARY))


def _join(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def _overview(assessment: Assessment, most_changes: int | None) -> Iterator[str]:
    yield "# Activity labels"
    yield escape(assessment.headline)
    yield _bullets(assessment.notes)
    if assessment.comparisons:
        yield f"## Verdicts against {escape(assessment.against)}"
        yield _table(tables.verdict_table(assessment.comparisons, assessment.against))
        yield _VERDICT_GUIDE
        yield _bullets(tables.partial_comparisons(assessment))
    yield "## Gates"
    rows = [
        [name, status.replace("failed", "FAILED"), detail]
        for name, status, detail in tables.gate_rows(assessment.gates)
    ]
    yield _table(Table(["variant", "gate", "detail"], rows, 3))
    if assessment.regression:
        yield from _regression(assessment.regression, most_changes)
    yield "## Aggregate"
    yield _table(tables.aggregate_table(assessment))


def _regression(regression: Regression, most: int | None) -> Iterator[str]:
    yield f"## Compared with {escape(regression.file)}"
    yield _table(tables.verdict_table(regression.comparisons, "before"))
    left_out = [
        f"Left out, {reason}: {listed(names)}" for reason, names in regression.left_out.items()
    ]
    yield _bullets(left_out + regression.notes)
    for title, changes in (("fail", regression.newly_failing), ("pass", regression.newly_passing)):
        cut = f", of which the first {most}" if most and len(changes) > most else ""
        yield f"### Steps that newly {title}: {len(changes)}{cut}"
        yield _table(tables.change_table(changes[:most]))


def _details(assessment: Assessment) -> Iterator[str]:
    if assessment.comparisons:
        yield "## Verdicts by flag"
        yield _table(tables.flag_table(assessment.comparisons, assessment.against))
    if steps := tables.disagreeing_steps(assessment):
        yield "## Steps whose samples disagree"
        yield "In brackets, the samples flagged."
        yield _bullets(f"{variant}: {listed(names)}" for variant, names in steps.items())


def _per_case(assessment: Assessment) -> Iterator[str]:
    yield "## Per-case"
    for case, steps in assessment.steps.items():
        yield f"### {escape(case)}"
        if stored := assessment.run.cases.get(case):
            yield escape((stored.notes or "").strip())
        shipped = any(
            record.variant == PRODUCTION for records in steps.values() for record in records
        )
        columns = [PRODUCTION] * shipped + list(assessment.variants)
        rows = [
            row
            for step, records in steps.items()
            for row in _step_rows(step, records, columns, assessment.samples > 1)
        ]
        yield _table(Table(["step", *columns], rows, 1 + len(columns)))


def _step_rows(
    step: str, records: list[Record], columns: list[str], numbered: bool
) -> Iterator[list[str]]:
    samples: dict[int, dict[str, str]] = {}
    for record in records:
        samples.setdefault(record.sample, {})[record.variant] = tables.labelled(record)
    for sample, cells in sorted(samples.items()):
        yield [
            f"{step} #{sample}" if numbered else step,
            *(cells.get(name, "") for name in columns),
        ]


def _bullets(texts: Iterable[str]) -> str:
    return "\n".join(f"- {escape(text)}" for text in texts)


def _table(table: Table) -> str:
    if not table.rows:
        return ""
    rule = ["---" if index < table.text_columns else "---:" for index in range(len(table.header))]
    rows = [map(escape, table.header), rule, *(map(escape, row) for row in table.rows)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
