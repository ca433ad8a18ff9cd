"""What each part of the work will cost, so that the proof's share can be set aside first."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from ..engine import Plan
from ..engine.record import estimate
from ..recording.apis import prices
from ..recording.estimate import PriceList, highest_cost, likely_usage
from ..recording.jobs import ChainJob, Job, JudgeJob
from ..recording.records import Record
from ..suite.chain import UNKNOWN_LABEL, Chain
from ..suite.models import Model
from .goal import Goal
from .guards import longest_allowed
from .proposer import MOST_FAILURE_BYTES, ProposalJob

# The proof gets more than its estimate, for longer replies and for calls that must be repeated.
COST_MARGIN = 1.2
CALLS_MARGIN = 1.03


class Share(NamedTuple):
    cost: float
    calls: int

    def plus(self, *others: "Share") -> "Share":
        shares = [self, *others]
        return Share(sum(share.cost for share in shares), sum(share.calls for share in shares))


class _Calls(msgspec.Struct, frozen=True):
    """Calls of one kind, and their estimated cost."""

    kind: str  # the name of the model that writes labels, or _JUDGEMENTS
    number: int
    cost: float


_JUDGEMENTS = ""


class Forecast:
    """It starts from the engine's estimates, and raises them where real calls cost more."""

    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        self._prices = PriceList(goal.suite.root)
        self._cost_per_call: dict[str, float] = {}
        models = [goal.start_model, goal.model, goal.proposer]
        if goal.judge:
            models.append(goal.judge.model)
        self.models: list[Model] = list({model.name: model for model in models}.values())
        self.unpriced = [model.name for model in self.models if self._prices[model] is None]

        start, text = goal.start_plan, goal.start.instruction
        exam = estimate(start, [])
        self._exam = Share(exam.cost or 0, exam.calls)
        # The finalist isn't known yet, so the longest instruction that is allowed stands in for it.
        longest = goal.plan(goal.candidate(text.ljust(longest_allowed(text), "x")))
        seed = start if goal.seed is goal.start else goal.plan(goal.seed)
        self._seed = self._needed(seed, goal.searched_chains(seed))
        self._trial = self._needed(longest, goal.searched_chains(longest))
        rest_of_start = self._unsearched(start) if seed is start else start.sweep.chains.values()
        self._proof = self._needed(start, list(rest_of_start))
        self._proof += self._needed(longest, self._unsearched(longest))
        # A call starts only if there is room for the most that it could cost.
        self._last_call = max(self._highest_costs(start, longest), default=0)

        job = ProposalJob(goal.proposer, " " * MOST_FAILURE_BYTES, "", longest_allowed(text))
        price = self._prices[goal.proposer]
        usage = likely_usage(job, job.request(0, []))
        self.proposal = Share((prices.cost(usage, price) or 0) if price else 0, 1)

    @property
    def start(self) -> Share:
        """The judge's exam, and the starting instruction on the searched cases."""
        return self._exam.plus(self._share(self._seed))

    @property
    def trial(self) -> Share:
        """A proposal's labels and judgements, on all the searched cases."""
        return self._share(self._trial)

    @property
    def room_for_proposal(self) -> Share:
        """With less than this, a proposal would be paid for and its trial cut short."""
        return self.proposal.plus(self.trial, Share(self._last_call, 0))

    @property
    def proof(self) -> Share:
        cost, calls = self._share(self._proof)
        return Share(cost * COST_MARGIN + self._last_call, round(calls * CALLS_MARGIN))

    @property
    def least(self) -> Share:
        """With less than this, no proposal could reach the proof."""
        return self.start.plus(self.room_for_proposal, self.proof)

    def learn_from(self, records: Sequence[Record]) -> None:
        judgements = [record.judgement.cost_usd for record in records if record.judgement]
        labels = [record.cost_usd for record in records]
        for kind, costs in ((records[0].model, labels), (_JUDGEMENTS, judgements)):
            if known := [cost for cost in costs if cost is not None]:
                mean = sum(known) / len(known)
                self._cost_per_call[kind] = max(mean, self._cost_per_call.get(kind, 0))

    def _share(self, parts: Sequence[_Calls]) -> Share:
        costs = (max(p.cost, p.number * self._cost_per_call.get(p.kind, 0)) for p in parts)
        return Share(sum(costs), sum(part.number for part in parts))

    def _needed(self, plan: Plan, chains: Sequence[Chain]) -> list[_Calls]:
        # The suite's cassettes hold the exam, and lend what they have to the working folder.
        plan = plan.after_recording(self._goal.suite.cassette_folder, {})
        needed = estimate(plan, chains)
        judging, [model] = needed.judge_cost or 0, plan.sweep.models
        return [
            _Calls(model, needed.label_calls, max(0, (needed.cost or 0) - judging)),
            _Calls(_JUDGEMENTS, needed.judgement_calls, max(0, judging - self._exam.cost)),
        ]

    def _unsearched(self, plan: Plan) -> list[Chain]:
        searched = set(self._goal.searched_chains(plan))
        return [chain for chain in plan.sweep.chains.values() if chain not in searched]

    def _highest_costs(self, *plans: Plan) -> Iterator[float]:
        judge = self._goal.judge
        for chain in (c for plan in plans for c in plan.sweep.chains.values() if c.sample == 1):
            for index, batch in enumerate(chain.batches):
                earlier = [UNKNOWN_LABEL] * index
                jobs: list[Job] = [ChainJob(chain)]
                if judge:
                    jobs.append(JudgeJob.of(judge, batch, earlier, UNKNOWN_LABEL))
                for job in jobs:
                    if price := self._prices[job.model]:
                        yield highest_cost(job.request(index, earlier), price)
