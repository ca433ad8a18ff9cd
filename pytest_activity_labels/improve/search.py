"""The search: ask for a proposal, try it on a few tuning cases, and on the rest if it wins."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from ..checks.base import ANY, FORM, GRADE, SUBSTANCE, UNTRUTH
from ..recording.budget import Budget, OverBudget
from ..recording.replay import Replay
from ..recording.run import Record, by_chain
from ..report.phrases import bought, rate
from ..scoring import DECISIVE, Measures, Pair
from ..scoring.compare import Side, mixed_models
from ..scoring.grading import leaving_out, refused_steps
from ..scoring.measures import TOTALS
from ..scoring.stats import PairedTest
from ..suite import Arm
from ..suite.judge_prompt import JudgeCheck, batch_data
from ..support import UserError, counted, listed
from . import proposer
from .forecast import Forecast
from .goal import Goal
from .guards import Guards, longest_allowed, placeholders
from .proposer import ProposalJob
from .purchases import Purchases, require_answers

MOST_PROPOSALS = 20
# The search ends after this many proposals in a row were tried, or were made, with no new best.
MOST_TRIED_IN_VAIN = 4
MOST_MADE_IN_VAIN = 8
FIRST_TRY_LABELS = 20
FEWEST_FIRST_TRY_CASES = 6
MOST_REMEMBERED = 4  # the earlier proposals in a request
MOST_QUOTED = 4  # top labels, and labels on which a proposal lost
# A false label is a fault of substance too, so it costs 20 points in all.
POINTS = {UNTRUTH: 15, SUBSTANCE: 5, FORM: 1}
# A change is more than noise if it is over two labels in fifty, and if its p is at most that of
# four cases that all moved one way.
NOISE = 2 / 50
MOST_P = 1 / 8
GROSS_RISE = 0.3  # in a rate of the free checks, after which a proposal isn't worth judging


def first_try_size(goal: Goal) -> int:
    """How many cases a proposal meets first."""
    cases = goal.split.searched
    steps = sum(len(goal.suite.cases[case].steps) for case in cases)
    wanted = math.ceil(FIRST_TRY_LABELS * len(cases) / steps)
    return min(len(cases), max(FEWEST_FIRST_TRY_CASES, wanted))


class Search:
    """Making one buys the start's labels."""

    def __init__(self, goal: Goal, purchases: Purchases, say: Callable[[str], None]) -> None:
        self._goal, self._purchases, self._say = goal, purchases, say
        self._checks, self._guards = goal.start_plan.sweep.checks, Guards.of(goal)
        self._measures, self._cases = Measures(self._checks), goal.split.searched
        self._outcomes: list[dict[str, Any]] = []
        self._tried = {" ".join(goal.start.instruction.split())}
        self._tried_in_vain = self._made_in_vain = 0

        plan = goal.plan(goal.seed)
        replays = purchases.labels(plan, goal.searched_chains(plan), judged=True)
        # A fault that the start didn't earn would make any proposal look good.
        require_answers(replays, goal.start.name)
        self.start = self._best = _records_in(replays)
        self.best = goal.start.instruction

    def run(self, budget: Budget, forecast: Forecast) -> None:
        counts = self._measures.count(self.start)
        rates = listed(f"{m} {rate(counts[m], m)}" for m in DECISIVE if counts[m].steps)
        self._say(f"the start: {rates} · {bought(budget.spending)}")
        try:
            while not (ending := self._ending()):
                if not self._try_next(may_buy=budget.has_room(*forecast.proposal)):
                    ending = f"the proposer {self._goal.proposer.name} gave no answer"
                    break
                self._say(f"  {bought(budget.spending)}")
        except OverBudget:
            ending = f"it has used its share of {budget.cap}"
        self._say(f"The search ended after {counted(len(self._outcomes), 'proposal')}: {ending}.")
        if not self._is_perfect and not any("lost_on" in own for own in self._outcomes):
            if self._ending():  # none was of use, and kept they would only fail again
                for path in self._goal.search_folder.glob("proposal-*.yaml"):
                    path.unlink()
                last = self._outcomes[-1]["outcome"]
                ending = f"the last was {last}. Run it again for new ones, or change --proposer"
            raise UserError(f"no proposal was tried, since {ending}.")

    @property
    def _is_perfect(self) -> bool:
        return not any(self._measures.loss(r, m) for r in self._best for m in (ANY, GRADE))

    def _ending(self) -> str:
        if self._is_perfect:
            return "nothing is left to mend on the tuning cases"
        if self._tried_in_vain >= MOST_TRIED_IN_VAIN or self._made_in_vain >= MOST_MADE_IN_VAIN:
            return f"the last {self._made_in_vain} didn't help"
        return "that is the limit" if len(self._outcomes) >= MOST_PROPOSALS else ""

    def _try_next(self, *, may_buy: bool) -> bool:
        """Returns False if the proposer's call failed."""
        goal, number = self._goal, len(self._outcomes) + 1
        longest = longest_allowed(goal.start.instruction)
        job = ProposalJob(goal.proposer, self._message(), f"proposal-{number}.yaml", longest)
        if not (exchange := self._purchases.proposal(job, may_buy=may_buy)):
            return False
        self._made_in_vain += 1
        try:
            proposal = job.answer(exchange)
        except ValueError as error:
            outcome: dict[str, Any] = {"outcome": f"unreadable: {error}"}
        else:
            outcome = self._outcome_of(proposal)
        self._outcomes.append(outcome)
        self._say(f"proposal {number}: {outcome['outcome']}")
        return True

    def _outcome_of(self, proposal: str) -> dict[str, Any]:
        if refusal := self._guards.refusal(proposal):
            shown = proposal if refusal.may_show_proposal else ""
            return {"proposal": shown, "outcome": f"refused: {refusal.reason}"}
        self._tried_in_vain += 1
        if (words := " ".join(proposal.split())) in self._tried:
            return {"proposal": proposal, "outcome": "tried already"}
        self._tried.add(words)
        outcome, pair = self._trial(proposal)
        worst = sorted(pair.matched(), key=lambda both: self._rank(both[0]), reverse=True)
        lost = [
            proposer.assessed(ours) | {"in_place_of": theirs.label}
            for ours, theirs in worst
            if self._rank(ours) > self._rank(theirs)
        ]
        if pair.cases:
            outcome += f", on {counted(len(pair.cases), 'case')}: {changes(pair)}"
        return {"proposal": proposal, "outcome": outcome, "lost_on": lost[:MOST_QUOTED]}

    def _trial(self, proposal: str) -> tuple[str, Pair]:
        """Returns how a proposal fared against the best so far, and the labels of both."""
        goal, size = self._goal, first_try_size(self._goal)
        plan = goal.plan(goal.candidate(proposal))
        # Each proposal meets other cases first, so that a few of them can't turn all away.
        offset = size * len(self._outcomes) % len(self._cases)
        first = goal.searched_chains(plan, (self._cases * 2)[offset : offset + size])

        if goal.judge:
            free = Measures([check for check in self._checks if not isinstance(check, JudgeCheck)])
            records = _records_in(self._purchases.labels(plan, first, judged=False))
            unjudged = [replace(record, judgement=None, grade=None) for record in records]
            pair = self._pair(unjudged, self._best, free)
            if pair.cases and (lost := gross_losses(pair)):
                return f"not judged, as the free checks find far more {listed(lost)} faults", pair
        for chains in (first, goal.searched_chains(plan)):
            records = _records_in(self._purchases.labels(plan, chains, judged=True))
            pair = self._pair(records, self._best, self._measures)
            if len(pair.cases) < len(chains) or any(r.judge_error for r in pair.records()):
                return "some of its labels or judgements are missing", pair
            if not is_ahead(pair, goal.margins, clearly=chains is not first):
                return "no better" if chains is first else "no clear gain", pair
        against_start = self._pair(records, self.start, self._measures)
        if worse := list(setbacks(against_start, goal.margins)):
            return f"worse than the start in {listed(worse)}", against_start
        self.best, self._best = proposal, records
        self._tried_in_vain = self._made_in_vain = 0
        return "the best so far", pair

    def _pair(self, ours: list[Record], theirs: list[Record], measures: Measures) -> Pair:
        for name, served in mixed_models([*self.start, *ours], None).items():
            raise UserError(
                f"{name} was answered by several models ({listed(served)}), so there could be no "
                f"verdict. Record {self._goal.start} again, with --record-mode=rewrite."
            )
        refused, arm = refused_steps([*ours, *theirs]), Arm("", "")
        sides = (Side.of(arm, leaving_out(refused, own), measures) for own in (ours, theirs))
        return Pair(next(sides), next(sides))

    def _rank(self, record: Record) -> tuple[int, int]:
        """The worse a label, the higher."""
        return self._measures.loss(record, GRADE), points(record, self._measures)

    def _message(self) -> str:
        """As JSON, so that no label or output can pass for another part of the request."""
        goal, records, measures = self._goal, self._best, self._measures
        counts, false = measures.count(records), measures.within(UNTRUTH)
        faults = [
            {
                "flag": check.name,
                "kind": "false" if check.name in false else check.family,
                "means": " ".join(check.about.split()),
                "labels": counts[check.name].flagged,
            }
            for check in self._checks
            if counts[check.name].flagged and check.name in measures.within(ANY)
        ]
        failures = []
        for key, chain in by_chain(records).items():
            for index, batch in enumerate(goal.suite.batches(key.case)):
                if any(rank := self._rank(chain[index])):
                    shown = batch_data(batch, [r.label for r in chain[:index] if r.label][-3:])
                    failures.append((rank, shown | proposer.assessed(chain[index])))
        failures.sort(key=lambda both: both[0], reverse=True)
        top = [record.label for record in records if not any(self._rank(record))]
        data = {
            "instruction": self.best,
            "must_keep": [*goal.options.keep, *placeholders(goal.start.instruction)],
            "json_field": goal.start.json_field or None,
            "most_characters": longest_allowed(goal.start.instruction) * 9 // 10,  # it overshoots
            "labels": len(records),
            "grades": dict(sorted(Counter(r.grade for r in records if r.grade).items())),
            "faults": faults,
            "failures": proposer.as_many_as_fit([failure for _, failure in failures]),
            "top_labels": top[:: max(1, len(top) // MOST_QUOTED)][:MOST_QUOTED],
            "earlier_proposals": self._outcomes[-MOST_REMEMBERED:],
        }
        return msgspec.json.encode(data).decode()


def _records_in(replays: Sequence[Replay]) -> list[Record]:
    return [record for replay in replays for record in replay.records]


def points(record: Record, measures: Measures) -> int:
    return sum(cost * measures.loss(record, total) for total, cost in POINTS.items())


def is_ahead(pair: Pair, margins: Mapping[str, float], *, clearly: bool) -> bool:
    """Fewer faults count only where the grades are about the same."""

    def gains(test: PairedTest) -> bool:
        return test.difference < 0 and (not clearly or _is_clear(test))

    if GRADE in pair.counts:
        grade = pair.test(GRADE)
        if gains(grade) or grade.difference > margins[GRADE] / 2:
            return gains(grade)
    ours, theirs = (
        [sum(points(r, side.measures) for r in side.records([case])) for case in pair.cases]
        for side in (pair.ours, pair.theirs)
    )
    steps = sum(map(pair.ours.steps, pair.cases))
    return gains(PairedTest.of_rates(ours, steps, theirs, steps))


def setbacks(pair: Pair, margins: Mapping[str, float]) -> Iterator[str]:
    """Yields the measures that got worse by more than noise, or by more than their margin."""
    allowed = {**margins, SUBSTANCE: margins[FORM], UNTRUTH: min(margins[UNTRUTH], NOISE / 2)}
    for measure in (measure for measure in DECISIVE if measure in pair.counts):
        test = pair.test(measure)
        if round(test.difference, 9) > (0 if _is_clear(test) else allowed[measure]):
            yield measure


def gross_losses(pair: Pair) -> list[str]:
    return [total for total in TOTALS if pair.test(total).difference >= GROSS_RISE]


def changes(pair: Pair) -> str:
    """Gives the grades and the rates, and then each flag that became more common."""
    counts, flags = pair.counts, pair.ours.measures.flags
    shown = (measure for measure in DECISIVE if measure in counts)
    parts = [f"{m} {rate(counts[m][1], m)} → {rate(counts[m][0], m)}" for m in shown]
    risen = [(flag, *counts[flag]) for flag in flags if flag in counts]
    more = [f"{f} {old.flagged} → {new.flagged}" for f, new, old in risen if new.total > old.total]
    return listed(parts) + (f" (labels with {listed(more)})" if more else "")


def _is_clear(test: PairedTest) -> bool:
    return abs(test.difference) > NOISE and test.p <= MOST_P
