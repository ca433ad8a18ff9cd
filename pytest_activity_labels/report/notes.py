"""The line that opens a report, and what its reader should know before trusting its rates."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from ..engine import Plan
from ..recording.run import NOT_REACHED, Record
from ..scoring import Assessment
from ..scoring.assessment import Remark
from ..scoring.compare import mixed_models
from ..scoring.stats import FEWEST_CASES
from ..suite import Arm, ChainKey, Sweep
from ..support import counted, first_few, listed, unique
from ..support.text import THINKING_CLOSES
from .phrases import step_name
from .reasons import import_command

MOST_NAMED = 20
_REMARKS = {
    "shipping differs": "The instruction of baseline differs from that of shipping.",
    "same requests": "These variants send the same requests: {names}.",
    "unjudged production": "The judge hasn't read {count} of the labels that shipped, so more of "
    "those may be false than it shows. To judge them: {command}",
    "not graded": "The judge read {count} of the labels before it gave grades, so the grade "
    "doesn't apply, and only votes can give `better`. To grade them: {command}",
    "samples left out": "Not graded, being stale or incomplete: {count} of the further samples of "
    "{names}. To record and grade them: {command}",
    "old names": "Cassettes that are replayed under an old name: {count} (`{command}` renames).",
    "unused cassettes": "No variant or case uses {count} of the cassettes (`{command}` deletes): "
    "{names}",
    "stored": "These are the stored labels of {names}, graded with today's checks.",
    "no batches": "That file doesn't hold the batches, which some checks need.",
    "other judge": "Its judgements are left out, since the suite's judge has changed.",
}


def headline_of(assessment: Assessment) -> str:
    steps = [len(own) for own in assessment.steps.values()]
    return _headline(assessment.models, assessment.arms, assessment.samples, steps)


def planned_headline(sweep: Sweep, keys: Collection[ChainKey]) -> str:
    samples = Counter(arm for arm, _ in {(key.arm, key.sample) for key in keys})
    models = [model for model in sweep.models if any(arm.model == model for arm in samples)]
    steps = [len(sweep.cases[case].steps) for case in {key.case for key in keys}]
    return _headline(models, samples, samples.values(), steps)


def before_recording(plan: Plan) -> Iterator[str]:
    cases, is_comparison = len(plan.sweep.cases), len(plan.sweep.arms) > 1 or plan.base
    if is_comparison and cases < FEWEST_CASES:
        yield (
            f"{counted(cases, 'case')} can't give a verdict other than `unclear`, however many "
            f"samples there are. That takes {FEWEST_CASES} cases, and more likely 50 to 100: "
            f"`{import_command(100)}`"
        )
    for arms in plan.sweep.same_requests:
        yield _remark(Remark("same requests", [plan.sweep.arms[arm] for arm in arms]))


def notes(assessment: Assessment) -> list[str]:
    remarks = map(_remark, assessment.remarks)
    return unique([*_on_verdicts(assessment), *_on_records(assessment), *remarks])


def _headline(
    models: Sequence[str], arms: Collection[Arm], samples: Collection[int], steps: Sequence[int]
) -> str:
    """`steps` has the length of each case."""
    cases = f"{counted(len(steps), 'case')} ({counted(sum(steps), 'step')} each pass)"
    if not models:
        return f"the labels that shipped · {counted(len(steps), 'case')}"
    fewest, most = min(samples), counted(max(samples), "sample")
    return (
        f"{'models' if models[1:] else 'model'} {listed(models)} · "
        f"{counted(len({arm.variant for arm in arms}), 'variant')} × "
        f"{f'{fewest} to {most}' if fewest < max(samples) else most} × "
        f"{cases}"
    )


def _on_verdicts(assessment: Assessment) -> Iterator[str]:
    for pair in assessment.results:
        if len(pair.cases) < (cases := assessment.cases_run(pair)):
            name = assessment.names[pair.ours.arm]
            yield f"{name} is compared on the {len(pair.cases)} of {cases} cases with answers."
    decided = {verdict.arms for verdict in assessment.verdicts}
    for ours, theirs in (pair.arms for pair in assessment.results if pair.arms not in decided):
        names = f"{assessment.names[ours]} against {assessment.names[theirs]}"
        yield f"There is no verdict on {names} while judgements are missing."
    compared = {arm.variant for pair in assessment.results for arm in pair.arms}
    for name in assessment.run.tuned_on.keys() - compared - {assessment.against}:
        if assessment.against in assessment.run.instructions:
            yield f"{name} has no verdict, since no case with answers is one that it hasn't seen."
    variants = {arm.variant for arm in assessment.arms}
    if len(variants) > 1 and assessment.against not in variants:
        yield f"No verdicts: {assessment.against} isn't in this run. Name another with --against."
    samples = max(assessment.samples, default=1)
    for name, models in mixed_models(assessment.run.records, assessment.run.judge).items():
        option = "--record-mode=rewrite" + (f" --samples={samples}" if samples > 1 else "")
        yield (
            f"The replies of {name} came from different models ({listed(models)}), so there is no "
            "verdict across them. Record them again with "
            f"{option if name in assessment.models else '--renew-judge'}."
        )


def _on_records(assessment: Assessment) -> Iterator[str]:
    run = assessment.run
    yield from _errors(assessment.arms, assessment.names)
    if refused := dict.fromkeys(step_name(record) for record in run.records if record.is_left_out):
        yield (
            f"The judge refused {counted(len(refused), 'step')}, which its flags and the grade "
            f"leave out for every variant: {first_few(refused, MOST_NAMED)}."
        )
    answered = [record for record in run.records if not record.unanswered]
    if cut := sum(record.is_cut_short for record in answered):
        yield f"Replies cut off at their token limit: {cut}."
    if thinking := sum(bool(THINKING_CLOSES.search(r.reply or "")) for r in answered if r.label):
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


def _remark(remark: Remark) -> str:
    names = first_few(remark.names, MOST_NAMED)
    return _REMARKS[remark.kind].format(names=names, count=remark.count, command=remark.command)
