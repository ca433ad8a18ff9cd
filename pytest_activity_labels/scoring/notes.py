"""Things about a run's records that the reader should know before trusting its rates."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ..results.records import NOT_REACHED, Record
from ..results.run import Run
from ..suite.chain import Arm
from ..support.text import counted, listed
from .aliases import mixed_models


def on_run(
    run: Run, arms: Mapping[Arm, Sequence[Record]], names: Mapping[Arm, str]
) -> Iterator[str]:
    samples = max(record.sample for record in run.records)
    for name, models in mixed_models(run.records, run.judge).items():
        yield (
            f"The replies of {name} came from different models ({listed(models)}), so there is no "
            "verdict across them. Record them again with --record-mode=rewrite"
            + (f" --samples={samples}." if samples > 1 else ".")
            + " To repeat its exam, delete that first." * name.startswith("the judge ")
        )
    yield from _errors(arms, names)
    yield from _not_applicable(run.records)
    answered = [record for record in run.records if not record.unanswered]
    if cut := sum(record.is_cut_short for record in answered):
        yield f"Replies cut off at their token limit: {cut}."
    if thinking := sum("think>" in (record.reply or "") for record in answered if record.label):
        yield (
            f"The server left its thinking in the text of {counted(thinking, 'label')}. LibreChat "
            "would show it, so it is graded. Turn thinking off, or a reasoning parser on."
        )
    if unknown := sum(None in (r.input_tokens, r.output_tokens) for r in answered):
        yield f"No usage came with {counted(unknown, 'answer')}, whose cost is unknown."


def _errors(arms: Mapping[Arm, Sequence[Record]], names: Mapping[Arm, str]) -> Iterator[str]:
    causes: dict[str, Counter[str]] = {}
    for arm, records in arms.items():
        for record in records:
            if record.error is not None:
                cause = record.error.removeprefix(NOT_REACHED)
            elif record.judge_error:
                cause = f"no judgement: {record.judge_error}"
            else:
                continue
            causes.setdefault(cause, Counter())[names[arm]] += 1
    for cause, counts in causes.items():
        where = listed(f"{counted(count, 'step')} of {name}" for name, count in counts.items())
        yield f"Error in {where}: {cause}."


def _not_applicable(records: Sequence[Record]) -> Iterator[str]:
    labels = sum(record.label is not None for record in records)
    by_count: dict[int, list[str]] = {}
    for name, count in Counter(name for r in records for name in r.not_applicable).items():
        by_count.setdefault(count, []).append(name)
    parts = [
        f"{listed(checks)} on {count} of {counted(labels, 'label')}"
        for count, checks in by_count.items()
    ]
    if parts:
        yield f"Left out of their rates as not applicable (n/a): {'; '.join(parts)}."
