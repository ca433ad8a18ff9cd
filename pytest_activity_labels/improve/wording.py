"""What `improve` prints before it starts and when it ends."""

from collections.abc import Iterator

from ..recording.budget import Spending
from ..report import reasons
from ..report.next_step import after_verdict
from ..report.outline import Quote, Quotes, Text
from ..report.phrases import bought
from ..report.terminal import as_plain_text
from ..scoring import Assessment, Verdict
from ..support import counted, dollars, listed, relative_path
from ..support.diff import as_text, word_diff
from .forecast import Forecast, Share
from .goal import Goal
from .search import MOST_PROPOSALS, MOST_TRIED_IN_VAIN, first_try_size

MOST_QUOTED = 3
FEW_HELD_OUT = 25


def share_text(share: Share, forecast: Forecast) -> str:
    calls = counted(share.calls, "call")
    return calls if forecast.unpriced else f"{calls}, about {dollars(share.cost)}"


def plan_lines(goal: Goal, forecast: Forecast) -> Iterator[str]:
    split, start = goal.split, goal.start
    judge = f"judged by {goal.judge.model.name}" if goal.judge else "on the free checks alone"
    yield f"improving {start} for {goal.model.name}, {judge}"
    yield f"proposer: {goal.proposer.name}"
    if goal.seed is not start:
        yield f"the verdict will compare it with {start} on {goal.start_model.name}"
    yield f"split: {counted(len(split.tuning), 'case')} to tune on, {len(split.held_out)} held out"
    searched = counted(len(split.searched), "case")
    yield f"start:  {share_text(forecast.start, forecast)}, for what isn't recorded yet"
    yield f"search: for each proposal up to {share_text(forecast.proposal, forecast)}"
    yield f"  It is tried on {first_try_size(goal)} of {searched}, and on all if it wins."
    yield f"  {MOST_TRIED_IN_VAIN} in a row that don't help end it, or {MOST_PROPOSALS} in all."
    yield f"proof:  up to {share_text(forecast.proof, forecast)}, which is set aside first"
    yield f"with one proposal: up to {share_text(forecast.least, forecast)}"
    if forecast.unpriced:
        yield f"No price is known for {listed(forecast.unpriced)}, so the cost isn't estimated."
    if not goal.judge:
        yield "With no judge, the best verdict is `unconfirmed`."
    elif (exam := goal.in_suite(goal.start_plan).replayer.exam) and not exam.exam.weak:
        yield "The judge gives no grades until `pytest --renew-judge`, so the search counts faults."
    if len(split.held_out) < FEW_HELD_OUT:
        yield f"Only a large gain can show on {counted(len(split.held_out), 'held-out case')}."
    if earlier := len(goal.finalists_so_far()):
        yield (
            f"These held-out cases have met {counted(earlier, 'finalist')} already, so another "
            "needs stronger evidence."
        )


def result_lines(
    goal: Goal, assessment: Assessment, verdict: Verdict, spending: Spending
) -> Iterator[str]:
    (ours, theirs), start = verdict.arms, goal.start.instruction
    name, reason = ours.variant, reasons.reason_and_gate(assessment, verdict)
    price = f"{reasons.cost_and_latency(verdict)}."
    yield ""
    if ours.model != theirs.model:  # the saving comes first, since it is the point
        reason = f"On {ours.model} in place of {theirs.model}. {price} {reason.replace(price, '')}"
    reason = reason if price in reason else f"{reason} {price}"
    yield as_plain_text([Text(f"{name}  {verdict.verdict}  {reason}")])
    measures = assessment.measures
    false = [Quote([r], why=reasons.why_false(r, measures)) for r, _ in verdict.newly_false]
    yield from as_plain_text([Quotes("Newly false", [], false, MOST_QUOTED)]).splitlines()
    if (instruction := assessment.run.instructions[name]) == start:
        yield f"\nNo proposal did better there, so it has the instruction of {goal.start}.\n"
    else:
        yield f"\nDifference from {goal.start}, as [-removed-] and {{+added+}}"
        # The bar keeps a line of the instruction from passing for one of ours.
        yield from (f"| {line}" for line in as_text(word_diff(start, instruction)).split("\n"))
        yield ""
    yield f"wrote {name} to {relative_path(goal.suite.variants_path)}, with its cassettes"
    if verdict.verdict in ("worse", "mixed"):
        yield "To discard it, delete it there and run `activity-labels prune`."
    yield bought(spending)
    review = reasons.review_command(assessment, ours, theirs)
    mending = next((command for gap in assessment.gaps for command in gap.commands), None)
    yield f"next: {mending or after_verdict(assessment, verdict) or review}"
