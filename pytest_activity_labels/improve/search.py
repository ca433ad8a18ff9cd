"""The adapter through which gepa searches. It is given the tuning cases alone.

gepa picks a few cases, asks for a proposal, and tries it on those cases. Only a proposal that does
better there than the best so far goes on to all the searched cases.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import msgspec
from gepa.api import optimize
from gepa.core.adapter import EvaluationBatch

from ..checks.names import ANY, UNTRUTH
from ..engine import Budget
from ..engine.lock import Say
from ..recording.budget import OverBudget
from ..recording.records import Record
from ..recording.replay import Replay
from ..scoring.sides import mixed_models
from ..suite import batch as prompt_wording
from ..support.errors import UserError
from ..support.text import counted, dollars, listed
from . import proposer
from .forecast import Forecast
from .goal import Goal
from .guards import Guards, longest_allowed
from .purchases import Purchases, require_answers
from .quotes import Quotable
from .scores import WORST, Labels, Scorer, records_of

MOST_PROPOSALS = 20
# The search ends after this many proposals in a row were tried, or were made, with no new best.
MOST_TRIED_IN_VAIN = 4
MOST_MADE_IN_VAIN = 8
FIRST_TRY_LABELS = 20
FEWEST_FIRST_TRY_CASES = 6
MOST_REMEMBERED = 4  # the earlier proposals in a request

_COMPONENT = "instruction"


class _Silent:
    def log(self, message: str) -> None:
        pass


def first_try_size(goal: Goal) -> int:
    """How many cases a proposal meets first."""
    cases = goal.split.searched
    steps = sum(len(goal.suite.cases[case].steps) for case in cases)
    wanted = math.ceil(FIRST_TRY_LABELS * len(cases) / steps)
    return min(len(cases), max(FEWEST_FIRST_TRY_CASES, wanted))


class Search:
    def __init__(
        self,
        goal: Goal,
        purchases: Purchases,
        budget: Budget,
        forecast: Forecast,
        protect_proof: Callable[[], None],
        say: Say,
    ) -> None:
        self._goal, self._purchases, self._budget = goal, purchases, budget
        self._forecast, self._protect_proof, self._say = forecast, protect_proof, say
        self._scorer = Scorer(goal.start_plan.sweep.checks)
        self._cases = goal.split.searched
        self._guards = _guards(goal)

        self.best = goal.start.instruction
        self.proposals = 0
        self.ending = ""  # why the search ended
        self._best_name = "the start"
        self._labels: dict[str, dict[str, Sequence[Record]]] = {}  # by instruction, then by case
        self._outcomes: list[dict[str, object]] = []
        self._tried_in_vain = self._made_in_vain = 0
        self._error: Exception | None = None

    def run(self) -> None:
        seed = self._goal.seed
        plan = self._goal.plan(seed)
        chains = self._goal.searched_chains(plan)
        replays = self._purchases.judged_labels(plan, chains)
        # A fault that the start didn't earn would make any proposal look good.
        require_answers(replays, chains, self._goal.start.name)
        self._remember(self.best, self._cases, replays)
        self._say(f"the start: {self._scorer.rates(self._labels[self.best])} · {self._spent}")
        try:
            optimize(
                seed_candidate={_COMPONENT: self.best},
                trainset=self._cases,
                adapter=self,  # type: ignore[arg-type]
                candidate_selection_strategy="current_best",
                reflection_minibatch_size=first_try_size(self._goal),
                perfect_score=0,
                stop_callbacks=self._should_stop,
                logger=_Silent(),
            )
            if self._error:
                raise self._error
        except OverBudget:
            self.ending = f"it has used its share of {self._budget.cap}"

    # gepa calls the next three methods.

    def evaluate(
        self, batch: list[str], candidate: dict[str, str], capture_traces: bool = False
    ) -> EvaluationBatch[str, None]:
        instruction, cases = candidate[_COMPONENT], list(dict.fromkeys(batch))
        if instruction == self.best or self._try(instruction, cases):
            points = {case: self._scorer.total(self._labels[instruction][case]) for case in cases}
        else:
            points = {case: WORST * len(self._goal.suite.cases[case].steps) for case in cases}
        # gepa repeats cases to fill a batch. Each counts once, so that it agrees with `_try`.
        scores = [-float(points.pop(case, 0)) for case in batch]
        return EvaluationBatch([None] * len(batch), scores, list(batch))

    def make_reflective_dataset(
        self,
        candidate: dict[str, str],
        eval_batch: EvaluationBatch[str, None],
        components_to_update: list[str],
    ) -> Mapping[str, Sequence[Mapping[str, Any]]]:
        return {_COMPONENT: [{"case": case} for case in eval_batch.trajectories or ()]}

    def propose_new_texts(
        self,
        candidate: dict[str, str],
        reflective_dataset: Mapping[str, Sequence[Mapping[str, Any]]],
        components_to_update: list[str],
    ) -> dict[str, str]:
        try:
            proposal = self._propose([row["case"] for row in reflective_dataset[_COMPONENT]])
        except Exception as error:  # gepa would swallow it, and ask again
            self._error, proposal = error, None
        return {_COMPONENT: proposal} if proposal else {}

    def _should_stop(self, gepa_state: object) -> bool:
        if not self._scorer.total(records_of(self._labels[self.best])):
            self.ending = "no fault is left on the tuning cases"
        elif self._tried_in_vain >= MOST_TRIED_IN_VAIN or self._made_in_vain >= MOST_MADE_IN_VAIN:
            self.ending = f"the last {self._made_in_vain} didn't help"
        elif self.proposals >= MOST_PROPOSALS:
            self.ending = "that is the limit"
        return bool(self.ending or self._error)

    def _propose(self, cases: Sequence[str]) -> str | None:
        """Returns None if the proposal is refused."""
        longest = longest_allowed(self._goal.start.instruction)
        name = f"proposal-{self.proposals + 1}.yaml"
        job = proposer.ProposalJob(self._goal.proposer, self._message(cases), name, longest)
        if not (exchange := self._purchases.recorded_proposal(job)):
            if not self._budget.has_room(*self._forecast.room_for_proposal):
                raise OverBudget
            if not (exchange := self._purchases.proposal(job)):
                self.ending = f"the proposer {job.model.name} gave no answer"
                if self.best == self._goal.start.instruction:
                    raise UserError(f"{self.ending}.")
                return None
        self.proposals += 1
        self._made_in_vain += 1
        try:
            proposal = job.answer(exchange)
        except ValueError as error:
            self._report("", f"refused: {error}")
            return None
        if refusal := self._guards.refusal(proposal):
            self._report(
                proposal if refusal.may_show_proposal else "", f"refused: {refusal.reason}"
            )
            return None
        self._tried_in_vain += 1
        if any(proposal.split() == tried.split() for tried in self._labels):
            self._report(proposal, "it was tried already")
            return None
        self._labels[proposal] = {}
        return proposal

    def _try(self, instruction: str, cases: Sequence[str]) -> bool:
        """Returns whether a proposal beats the best so far on these cases."""
        scorer, best = self._scorer, {case: self._labels[self.best][case] for case in cases}
        plan, known = self._goal.plan(self._goal.candidate(instruction)), self._labels[instruction]
        new = [case for case in cases if case not in known]
        chains = self._goal.searched_chains(plan, new)
        ours = self._remember(instruction, new, self._purchases.labels(plan, chains))
        ours = {case: ours[case] for case in cases}
        where = f"on {counted(len(cases), 'case')}"
        if self._goal.judge:
            if scorer.has_clearly_lost(ours, best):
                self._report(instruction, f"lost on the free checks {where}, so it wasn't judged")
                return False
            ours = self._remember(instruction, new, self._purchases.judged_labels(plan, chains))
            ours = {case: ours[case] for case in cases}

        rates = scorer.rates(best, ours)
        if scorer.total(records_of(ours)) >= scorer.total(records_of(best)):
            self._report(instruction, f"no better {where}: {rates}")
            return False
        if len(cases) < len(self._cases):
            return True
        if scorer.is_less_truthful(ours, self._labels[self._goal.start.instruction]):
            self._report(instruction, f"more false labels than the start {where}: {rates}")
            return False
        self.best, self._best_name = instruction, f"proposal {self.proposals}"
        self._tried_in_vain = self._made_in_vain = 0
        self._report(instruction, f"better {where}: {rates}")
        return True

    def _remember(self, instruction: str, cases: Sequence[str], replays: list[Replay]) -> Labels:
        labels = self._labels.setdefault(instruction, {})
        labels.update(zip(cases, (replay.records for replay in replays), strict=True))
        self._forecast.learn_from(records := records_of(labels))
        self._protect_proof()
        start = records_of(self._labels[self._goal.start.instruction])
        for name, served in mixed_models([*start, *records], None).items():
            raise UserError(
                f"{name} was answered by several models ({listed(served)}), so there could be no "
                f"verdict. Record {self._goal.start} again, with --record-mode=rewrite."
            )
        return labels

    def _report(self, proposal: str, outcome: str) -> None:
        self._outcomes.append({"number": self.proposals, "proposal": proposal, "outcome": outcome})
        self._say(f"proposal {self.proposals}: {outcome}")
        rates = self._scorer.rates(self._labels[self.best])
        self._say(f"  best so far: {self._best_name} ({rates}) · {self._spent}")

    @property
    def _spent(self) -> str:
        spending = self._budget.spending
        cost = "" if spending.amount is None else f"{dollars(spending.amount)} on "
        return f"spent {cost}{counted(spending.calls, 'call')}"

    def _message(self, first: Sequence[str]) -> str:
        """As JSON, so that no label or output can pass for another part of the request."""
        records = records_of(self._labels[self.best])
        measures = self._scorer.measures
        counts, false = measures.count(records), measures.within(UNTRUTH)
        faults = [
            {
                "flag": check.name,
                "kind": "false" if check.name in false else check.family,
                "means": " ".join(check.about.split()),
                "labels": counts[check.name].flagged,
            }
            for check in self._scorer.checks
            if counts[check.name].flagged and check.name in measures.within(ANY)
        ]
        others = [case for case in self._cases if case not in first]
        failures = [*self._failures(list(dict.fromkeys(first))), *self._failures(others)]
        data = {
            "instruction": self.best,
            "must_keep": self._goal.options.keep,
            "json_field": self._goal.start.json_field or None,
            "most_characters": longest_allowed(self._goal.start.instruction),
            "labels": len(records),
            "faults": faults,
            "failures": proposer.as_many_as_fit(failures),
            "earlier_proposals": self._outcomes[-MOST_REMEMBERED:],
        }
        return msgspec.json.encode(data).decode()

    def _failures(self, cases: Sequence[str]) -> list[dict[str, Any]]:
        """The worst come first."""
        found = []
        for case in cases:
            records = self._labels[self.best][case]
            for index, batch in enumerate(self._goal.suite.batches(case)):
                if points := self._scorer.points(records[index]):
                    earlier = [record.label for record in records[:index] if record.label]
                    found.append((points, proposer.failure(records[index], batch, earlier)))
        return [failure for _, failure in sorted(found, key=lambda pair: -pair[0])]


def _guards(goal: Goal) -> Guards:
    suite, start = goal.suite, goal.start

    def texts(cases: Mapping[str, str]) -> Iterator[str]:
        for case in cases:
            for step, batch in zip(suite.cases[case].steps, suite.batches(case), strict=True):
                yield from (case, batch.context, step.production_label or "")
                yield from (text for c in batch.calls for text in (c.name, c.input, c.output))

    # An instruction may refer to the fixed parts of the prompt.
    fixed = [prompt_wording.HEADING, prompt_wording.PREVIOUS_HEADING, start.heading, start.cue]
    allowed = "\n".join(filter(None, [start.instruction, start.json_field, *fixed]))
    return Guards(
        start,
        goal.options.keep,
        Quotable(texts(goal.split.tuning), allowed),
        Quotable(texts(goal.split.held_out), allowed),
    )
