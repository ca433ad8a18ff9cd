"""Runs the checks over a chain's labels."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from ..checks import Check, Finding, Label, NotApplicable, words
from ..corpus.batch import Batch
from ..corpus.cases import Expectation
from ..results.records import Record, by_chain
from ..results.run import Run
from ..suite.variants import PRODUCTION


def grade_chain(
    records: Sequence[Record],
    batches: Iterable[Batch | None],
    instruction: str,
    checks: Sequence[Check],
    expectations: Mapping[str, Expectation] | None = None,
) -> list[Record]:
    graded: list[Record] = []
    earlier: tuple[str, ...] = ()
    for record, batch in zip(records, batches, strict=True):
        if not record.label:
            graded.append(replace(record, flags=(), findings={}, not_applicable=()))
            continue
        expect = expectations.get(record.step_id) if expectations else None
        judgement = record.judgement.flags if record.judgement and record.is_judged else None
        label = Label(
            record.label,
            earlier,
            instruction,
            batch,
            record.case_id,
            record.step_id,
            expect,
            judgement,
        )
        findings, not_applicable = {}, []
        for check in checks:
            try:
                if found := check.find(label):
                    findings[check.name] = _as_finding(found)
            except NotApplicable:
                not_applicable.append(check.name)
        split = words.split(record.label)
        graded.append(
            replace(
                record,
                flags=[
                    f"{name}:{found.detail}" if found.detail else name
                    for name, found in findings.items()
                ],
                findings=findings,
                not_applicable=tuple(not_applicable),
                word_count=len(split),
                first_word=split[0] if split else "",
            )
        )
        earlier += (record.label,)
    return graded


def regrade(run: Run, checks: Sequence[Check]) -> Run:
    records = []
    for (arm, case, _), chain in by_chain(run.records).items():
        instruction = run.instructions.get(arm.variant, "")
        expectations = run.cases[case].expectations if case in run.cases else None
        records += grade_chain(chain, map(run.batch, chain), instruction, checks, expectations)
    return replace(run, records=records)


def grade_production(run: Run, checks: Sequence[Check]) -> list[Record]:
    """Grades the labels that shipped, as one more variant. The judge doesn't read them."""
    shipped = {
        (record.case_id, record.step_id): record.production
        for record in run.records
        if record.production
    }
    records = [Record(PRODUCTION, 1, case, step, label) for (case, step), label in shipped.items()]
    return regrade(replace(run, records=records), checks).records


def _as_finding(found: Finding | str | bool) -> Finding:
    return found if isinstance(found, Finding) else Finding(found if isinstance(found, str) else "")
