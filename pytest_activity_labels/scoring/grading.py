"""Runs the checks over a chain's labels."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from ..checks import Check, Finding, Label, NotApplicable, words
from ..checks.base import Batch, Expectation
from ..recording.run import Record, Run, by_chain
from ..suite.judge_answer import Judgement

MOST_REFUSED = 0.02  # of all steps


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
        is_read = record.is_judged and not record.is_left_out
        judgement = record.judgement.flags if record.judgement and is_read else None
        place = record.case_id, record.step_id
        label = Label(record.label, earlier, instruction, batch, *place, expect, judgement)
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
                flags=[f"{name}:{f.detail}" if f.detail else name for name, f in findings.items()],
                findings=findings,
                not_applicable=tuple(not_applicable),
                word_count=len(split),
                first_word=split[0] if split else "",
            )
        )
        earlier += (record.label,)
    return graded


def regrade(run: Run, checks: Sequence[Check]) -> Run:
    def graded(records: Iterable[Record]) -> Iterator[Record]:
        for (arm, case, _), chain in by_chain(records).items():
            instruction = run.instructions.get(arm.variant, "")
            expectations = run.cases[case].expectations if case in run.cases else None
            yield from grade_chain(chain, map(run.batch, chain), instruction, checks, expectations)

    shipped = list(graded(run.production_records))
    return replace(run, records=list(graded(run.records)), production_records=shipped)


def refused_steps(records: Sequence[Record]) -> set[tuple[str, str]]:
    """The steps that the judge refused, if they are few enough to be left out for every arm."""
    steps = {(r.case_id, r.step_id) for r in records if r.judgement and r.judgement.is_refused}
    total = len({(record.case_id, record.step_id) for record in records}) if steps else 0
    return steps if len(steps) <= max(1, MOST_REFUSED * total) else set()


def leaving_out(steps: Collection[tuple[str, str]], records: Iterable[Record]) -> list[Record]:
    """Takes the judge's answers off these steps. The records then have to be graded again."""

    def left_out(record: Record) -> Record:
        known = record.judgement or Judgement()
        judgement = replace(known, flags={}, error=None, grade=None, is_refused=True)
        return replace(record, judgement=judgement, grade=None)

    return [left_out(r) if (r.case_id, r.step_id) in steps else r for r in records]


def _as_finding(found: Finding | str | bool) -> Finding:
    return found if isinstance(found, Finding) else Finding(found if isinstance(found, str) else "")
