"""What each part of the work will cost, so that the proof's share can be set aside first."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..engine import Plan
from ..engine.record import estimate
from ..recording.apis import prices
from ..recording.budget import PriceList, likely_usage
from ..recording.run import Record
from ..scoring.measures import cost_of, judging_cost_of
from ..suite import Chain
from .goal import Goal
from .guards import longest_allowed
from .proposer import MOST_FAILURE_BYTES, ProposalJob

# The proof gets more than its estimate, for longer replies and for calls that must be repeated.
COST_MARGIN = 1.2
CALLS_MARGIN = 1.03


class Share(NamedTuple):
    cost: float
    calls: int

    def plus(self, *others: tuple[float, int]) -> "Share":
        costs, calls = zip(self, *others, strict=True)
        return Share(sum(costs), int(sum(calls)))


class Forecast:
    def __init__(self, goal: Goal) -> None:
        price_list, text = PriceList(goal.suite.root), goal.start.instruction
        self.models = list({m.name: m for m in [goal.start_model, *goal.searching_models]}.values())
        self.unpriced = [model.name for model in self.models if price_list[model] is None]
        exam = estimate(goal.in_suite(goal.start_plan), [])
        self._last_call = 0.0  # a call starts only if there is room for the most that it could cost

        def needed(plan: Plan, chains: Iterable[Chain]) -> Share:
            found = estimate(goal.in_suite(plan), list(chains))
            self._last_call = max(self._last_call, found.dearest_call)
            return Share(max(0, (found.cost or 0) - (exam.cost or 0)), found.calls - exam.calls)

        def unsearched(plan: Plan) -> set[Chain]:
            return set(plan.sweep.chains.values()) - set(goal.searched_chains(plan))

        # The finalist isn't known yet, so the longest instruction that is allowed stands in for it.
        start, seed = goal.start_plan, goal.plan(goal.seed)
        longest = goal.plan(goal.candidate(text.ljust(longest_allowed(text), "x")))
        rest = unsearched(start) if goal.seed is goal.start else start.sweep.chains.values()
        self.start = needed(seed, goal.searched_chains(seed)).plus((exam.cost or 0, exam.calls))
        self._trial = needed(longest, goal.searched_chains(longest))
        self._proof = needed(start, rest).plus(needed(longest, unsearched(longest)))
        self._factor = 1.0

        job = ProposalJob(goal.proposer, " " * MOST_FAILURE_BYTES, "", longest_allowed(text))
        price, usage = price_list[goal.proposer], likely_usage(job, job.request(0, []))
        self._proposal = Share((price and prices.cost(usage, price)) or 0, 1)

    @property
    def proposal(self) -> Share:
        """One proposal, and its labels and judgements on all the searched cases."""
        trial = Share(self._factor * self._trial.cost + self._last_call, self._trial.calls)
        return self._proposal.plus(trial)

    @property
    def proof(self) -> Share:
        cost = self._factor * self._proof.cost * COST_MARGIN + self._last_call
        return Share(cost, round(self._proof.calls * CALLS_MARGIN))

    @property
    def least(self) -> Share:
        """With less than this, no proposal could reach the proof."""
        return self.start.plus(self.proposal, self.proof)

    def learn_from_start(self, records: Sequence[Record]) -> None:
        """Raises the estimates if the start's labels on the searched cases have cost more."""
        real = (cost_of(records).known or 0) + (judging_cost_of(records).known or 0)
        self._factor = max(1, real / (self._trial.cost or 1))
