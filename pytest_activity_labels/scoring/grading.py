"""Runs the checks over a chain's labels."""

from collections.abc import Iterable, Mapping, Sequence
from operator import index

from msgspec.structs import replace

from ..checks import Check, Finding, Label, NotApplicable, words
from ..corpus.batch import Batch
from ..corpus.cases import Expectation
from ..results.records import Record, by_chain
from ..results.run import Run
from ..suite.variants import PRODUCTION
from ..support.errors import UserError
from ..support.javascript import well_formed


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
                if found := _run(check, label):
                    findings[check.name] = found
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
    """The labels that shipped, as the records of one more variant. The judge doesn't read them."""
    shipped = {
        (record.case_id, record.step_id): record.production
        for record in run.records
        if record.production
    }
    records = [Record(PRODUCTION, 1, case, step, label) for (case, step), label in shipped.items()]
    return regrade(replace(run, records=records), checks).records


def _run(check: Check, label: Label) -> Finding | None:
    try:
        found = check.find(label)
    except (UserError, NotApplicable):
        raise
    except Exception as error:
        problem = f"the check `{check.name}` raised {error!r} on the label {label.text!r}"
        raise UserError(problem) from error
    if found is None or found is False or (isinstance(found, str) and not found):
        return None
    if found is True:
        return Finding()
    return _with_plain_strings(Finding(found) if isinstance(found, str) else found, check)


def _with_plain_strings(found: object, check: Check) -> Finding:
    """Findings are sent between processes as JSON, which takes no subclass of str."""
    if not isinstance(found, Finding):
        raise UserError(
            f"the check `{check.name}` returned a value of the type {type(found).__name__}. "
            "It must return None, True, False, a string or a Finding."
        )
    if not isinstance(found.words, tuple | list):
        raise _wrong_type(check, "words", found.words, "a tuple of strings")

    def plain(field: str, text: object) -> str:
        if not isinstance(text, str):
            raise _wrong_type(check, field, text, "a string")
        return well_formed(str.__str__(text))

    marked = tuple(plain("words", word) for word in found.words)
    try:
        spans = tuple((index(start), index(end)) for start, end in found.spans)
    except (TypeError, ValueError):
        raise _wrong_type(check, "spans", found.spans, "a tuple of (start, end) pairs") from None
    return Finding(plain("detail", found.detail), marked, plain("source", found.source), spans)


def _wrong_type(check: Check, field: str, value: object, expected: str) -> UserError:
    return UserError(
        f"the check `{check.name}` returned a Finding with a value of the type "
        f"{type(value).__name__} in `{field}`, where {expected} belongs."
    )
