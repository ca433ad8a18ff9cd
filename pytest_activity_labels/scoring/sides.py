"""The two sides of a comparison, lined up case by case."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from statistics import fmean

import msgspec

from ..checks.names import GRADE
from ..recording.records import Record, by_arm, by_chain
from ..recording.run import StoredJudge
from ..suite.chain import Arm
from .measures import Count, Measures, StepResults
from .stats import PairedTest


class Side(msgspec.Struct, frozen=True, eq=False, dict=True):
    """An arm's labels, in the cases for which every sample has every answer."""

    arm: Arm
    chains: dict[str, list[list[Record]]]  # by case
    measures: Measures

    @classmethod
    def of(cls, arm: Arm, records: Iterable[Record], measures: Measures) -> "Side":
        cases: dict[str, list[list[Record]]] = {}
        for key, chain in by_chain(records).items():
            cases.setdefault(key.case, []).append(chain)
        samples = max(map(len, cases.values()), default=0)
        whole = {
            case: chains
            for case, chains in cases.items()
            if len(chains) == samples
            and len({len(chain) for chain in chains}) == 1
            and not any(record.unanswered for chain in chains for record in chain)
        }
        return cls(arm, whole, measures)

    @property
    def samples(self) -> int:
        return max(map(len, self.chains.values()), default=0)

    def steps(self, case: str) -> int:
        return len(self.chains[case][0])

    def records(self, cases: Iterable[str]) -> Iterator[Record]:
        return (record for case in cases for chain in self.chains[case] for record in chain)

    @cached_property
    def results(self) -> dict[str, Counter[StepResults]]:
        """How many steps of each case, over all its samples, have each set of results."""
        return {c: Counter(map(self.measures.results, self.records([c]))) for c in self.chains}

    @cached_property
    def losses(self) -> dict[str, dict[str, int]]:
        """How much the steps of each case count against each measure."""
        losses = {}
        for case, own in self.results.items():
            lost = sum(self.measures.loss(record, GRADE) for record in self.records([case]))
            counts = losses[case] = {GRADE: lost}
            for results, number in own.items():
                for measure in results.failed:
                    counts[measure] = counts.get(measure, 0) + number
        return losses


class Pair(msgspec.Struct, frozen=True, eq=False, dict=True):
    ours: Side
    theirs: Side
    tuned_on: frozenset[str] = frozenset()  # cases that are left out, as a side was fitted to them

    def without(self, tuned_on: Iterable[str]) -> "Pair":
        cases = frozenset(tuned_on)
        return Pair(self.ours, self.theirs, cases) if cases else self

    @property
    def arms(self) -> tuple[Arm, Arm]:
        return self.ours.arm, self.theirs.arm

    @cached_property
    def cases(self) -> list[str]:
        ours, theirs = self.ours, self.theirs
        shared = (
            case for case in ours.chains if case in theirs.chains and case not in self.tuned_on
        )
        return [case for case in shared if ours.steps(case) == theirs.steps(case)]

    @cached_property
    def counts(self) -> dict[str, tuple[Count, Count]]:
        """Ours and theirs on those cases, for each measure that applies on both sides."""
        measures = self.ours.measures
        ours, theirs = (
            measures.count(list(side.records(self.cases))) for side in (self.ours, self.theirs)
        )
        tested = *measures.compared, GRADE
        return {m: (ours[m], theirs[m]) for m in tested if ours[m].steps and theirs[m].steps}

    def test(self, measure: str) -> PairedTest:
        """A positive difference is a loss for our side."""
        ours, theirs = (
            [side.losses[case].get(measure, 0) for case in self.cases]
            for side in (self.ours, self.theirs)
        )
        our_count, their_count = self.counts[measure]
        return PairedTest.of_rates(ours, our_count.steps, theirs, their_count.steps, self._length)

    def test_of_flag(self, flag: str) -> PairedTest:
        """As `test`, but a step with an error counts as one without the flag."""
        ours, theirs = (
            [sum(n for r, n in side.results[c].items() if flag in r.flagged) for c in self.cases]
            for side in (self.ours, self.theirs)
        )
        steps = sum(map(self.ours.steps, self.cases))
        return PairedTest.of_rates(
            ours, steps * self.ours.samples, theirs, steps * self.theirs.samples, self._length
        )

    @cached_property
    def _length(self) -> float:
        return fmean(map(self.ours.steps, self.cases))

    def records(self) -> Iterator[Record]:
        yield from self.ours.records(self.cases)
        yield from self.theirs.records(self.cases)

    def matched(self) -> Iterator[tuple[Record, Record]]:
        """Yields our record and theirs, for each step and sample that both have."""
        theirs = {(r.case_id, r.step_id, r.sample): r for r in self.theirs.records(self.cases)}
        for record in self.ours.records(self.cases):
            if other := theirs.get((record.case_id, record.step_id, record.sample)):
                yield record, other


def sides(records: Iterable[Record], measures: Measures) -> dict[Arm, Side]:
    return {arm: Side.of(arm, own, measures) for arm, own in by_arm(records).items()}


def pair_up(all_sides: dict[Arm, Side], against: str, first_model: str) -> list[Pair]:
    """Pairs each variant with `against` on its model, and each further model with the first.

    A variant that is pinned to a model that `against` doesn't run on meets it where it does run.
    """
    references = [arm for arm in all_sides if arm.variant == against]
    within, across = [], []
    for arm in all_sides:
        on_first = Arm(arm.variant, first_model)
        if arm.variant != against and references:
            on_its_model = (other for other in references if other.model == arm.model)
            within.append((arm, next(on_its_model, references[0])))
        if on_first != arm and on_first in all_sides:
            across.append((arm, on_first))
    pairs = (Pair(all_sides[ours], all_sides[theirs]) for ours, theirs in within + across)
    return [pair for pair in pairs if pair.cases]


def mixed_models(records: Iterable[Record], judge: StoredJudge | None) -> dict[str, list[str]]:
    """Lists the models that answered under each such name, as after an alias has moved."""
    served: dict[str, set[str | None]] = {}
    judge_name = f"the judge {judge.model}" if judge else ""
    for record in records:
        served.setdefault(record.model, set()).add(record.served_by)
        if judge and record.judgement:
            served.setdefault(judge_name, set(judge.exam_served_by)).add(record.judgement.served_by)
    known = {name: sorted(filter(None, models)) for name, models in served.items()}
    return {name: models for name, models in known.items() if len(models) > 1}
