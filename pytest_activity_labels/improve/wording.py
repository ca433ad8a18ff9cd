"""What `improve` prints before it starts and when it ends."""

import shlex
from collections.abc import Iterator

from ..report import verdicts
from ..report.next_step import next_command
from ..report.outline import Quote, Quotes, Text
from ..report.terminal import as_plain_text
from ..scoring.stats import ALPHA
from ..support.diff import as_text, word_diff
from ..support.files import relative_path
from ..support.text import counted, dollars, listed
from .forecast import Forecast, Share
from .goal import Goal
from .proof import Proof, finalists_so_far
from .search import MOST_PROPOSALS, MOST_TRIED_IN_VAIN, first_try_size

MOST_QUOTED = 3
FEW_HELD_OUT = 25


def share_text(share: Share, forecast: Forecast) -> str:
    calls = counted(share.calls, "call")
    return calls if forecast.unpriced else f"{calls}, about {dollars(share.cost)}"


def plan_lines(goal: Goal, forecast: Forecast, *, names_cases: bool) -> Iterator[str]:
    split, start = goal.split, goal.start
    judge = f"judged by {goal.judge.model.name}" if goal.judge else "on the free checks alone"
    yield f"improving {start} for {goal.model.name}, {judge}"
    yield f"proposer: {goal.proposer.name}"
    if goal.seed is not start:
        yield f"the verdict will compare it with {start} on {goal.start_model.name}"
    yield f"split: {counted(len(split.tuning), 'case')} to tune on, {len(split.held_out)} held out"
    if names_cases:
        yield from _wrapped("  to tune on: ", listed(sorted(split.tuning)))
        yield from _wrapped("  held out: ", listed(sorted(split.held_out)))
    searched = counted(len(split.searched), "case")
    each = forecast.proposal.plus(forecast.trial)
    yield f"start:  {share_text(forecast.start, forecast)}, for what isn't recorded yet"
    yield from _wrapped(
        "search: ",
        f"for each proposal up to {share_text(each, forecast)}. It is tried on "
        f"{first_try_size(goal)} of {searched}, and on the rest only if it wins there. The search "
        f"ends after {MOST_TRIED_IN_VAIN} in a row that don't help, or {MOST_PROPOSALS} in all.",
    )
    yield f"proof:  up to {share_text(forecast.proof, forecast)}, which is set aside first"
    yield f"with one proposal: up to {share_text(forecast.least, forecast)}"
    if forecast.unpriced:
        yield f"No price is known for {listed(forecast.unpriced)}, so the cost isn't estimated."
    if not goal.judge:
        yield "With no judge, the best verdict is `unconfirmed`."
    if len(split.held_out) < FEW_HELD_OUT:
        yield f"Only a large gain can show on {counted(len(split.held_out), 'held-out case')}."
    if earlier := len(finalists_so_far(goal)):
        yield (
            f"These held-out cases have met {counted(earlier, 'finalist')} already, so another "
            "needs stronger evidence."
        )


def result_lines(goal: Goal, proof: Proof) -> Iterator[str]:
    assessment, verdict, variant = proof.assessment, proof.verdict, proof.variant
    yield f"\nDifference from {goal.start}, as [-removed-] and {{+added+}}\n"
    # The bar keeps a line of the instruction from passing for one of ours.
    difference = as_text(word_diff(goal.start.instruction, variant.instruction))
    yield from (f"| {line}" for line in difference.split("\n"))
    yield ""

    outcome, reason = verdict.verdict, verdicts.reason_and_gate(assessment, verdict)
    if proof.may_be_luck:
        outcome = "unclear"
        reason = (
            f"{verdicts.false_labels(verdict)}. The gain may be luck: {proof.finalists} finalists "
            f"have met these held-out cases, so it takes p ≤ {ALPHA / proof.finalists:.2g}. "
            "pytest counts only the variants of its run, and may call it significant."
        )
    yield from _wrapped(f"{variant}  {outcome}  ", reason)
    false = [
        Quote([r], why=verdicts.why_false(r, assessment.measures)) for r, _ in verdict.newly_false
    ]
    yield from as_plain_text([Quotes("Newly false", [], false, MOST_QUOTED)]).splitlines()
    after, before = (dollars(assessment.aggregates[arm].cost_per_thousand) for arm in verdict.arms)
    yield f"Cost per 1,000 labels: {before} → {after}"
    yield f"wrote {variant} to {relative_path(goal.suite.variants_path)}, with its cassettes"
    yield f"`{shlex.join(['activity-labels', 'show', variant.name])}` prints the instruction."
    if outcome in ("worse", "mixed"):
        yield "To discard it, delete it there and run `activity-labels prune`."


def command_after(goal: Goal, proof: Proof) -> str:
    if proof.may_be_luck:
        return verdicts.import_command(len(goal.suite.cases))
    command = next_command(proof.assessment, proof.verdict)
    if command and command.split()[1] in ("promote", "review", "import"):
        return command
    return verdicts.review_command(proof.assessment, *proof.verdict.arms)


def _wrapped(lead: str, text: str) -> Iterator[str]:
    return iter(as_plain_text([Text(lead + text)]).splitlines())
