"""Lines two sides up case by case, and tests whether they would differ on new traffic."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from statistics import fmean
from typing import Literal

import msgspec

from ..checks.base import ANY, GRADE, HIGHEST_GRADE, LOWEST_GRADE
from ..recording.run import Record, StoredJudge, by_arm, by_chain
from ..suite import Arm
from . import stats
from .measures import DECISIVE, Count, Measures, StepResults, cost_of, judging_cost_of, loss_in
from .stats import ALPHA, PairedTest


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
        shared = (c for c in ours.chains if c in theirs.chains and c not in self.tuned_on)
        return [case for case in shared if ours.steps(case) == theirs.steps(case)]

    @cached_property
    def counts(self) -> dict[str, tuple[Count, Count]]:
        """Ours and theirs on those cases, for each measure that applies on both sides."""
        measures = self.ours.measures
        ours = measures.count(list(self.ours.records(self.cases)))
        theirs = measures.count(list(self.theirs.records(self.cases)))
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


class Comparison(msgspec.Struct, frozen=True, rename="camel", kw_only=True):
    """The test of one measure. Its `verdict` is about that rate, or that mean grade, alone."""

    variant: str
    against: str
    measure: str
    verdict: Literal["better", "worse", "unclear"]
    p: float  # after Holm's correction
    raw_p: float
    rate: float
    against_rate: float
    difference: float
    interval: tuple[float, float]
    worst_loss: float  # the one-sided 95% bound on a rise of the rate, or a fall of the grade
    cases: int
    cases_to_settle: int | None = None  # how many more
    cost_to_settle: float | None = None
    model: str
    against_model: str
    tests: int  # how many the correction covers

    @property
    def loss(self) -> float:
        return loss_in(self.measure, self.difference)

    @property
    def arms(self) -> tuple[Arm, Arm]:
        return Arm(self.variant, self.model), Arm(self.against, self.against_model)


def compare(pairs: Sequence[Pair]) -> dict[Pair, dict[str, Comparison]]:
    """Returns the comparisons by pair and measure."""
    found = {}
    for group in correction_groups(pairs):
        tests = [pair.test(measure) for pair, measure in group]
        # The grade sees most of what the flags see, and more, so it gets a larger share.
        grades = (test for (_, measure), test in zip(group, tests, strict=True) if measure == GRADE)
        p_values, covered = stats.corrected(tests, grades)
        # With more cases, every test that differs at all would count in the correction.
        level_later = ALPHA / max(1, len({test.differences for test in tests if test.sizes}))
        for (pair, measure), test, p in zip(group, tests, p_values, strict=True):
            found[pair, measure] = _comparison(pair, measure, test, p, covered, level_later)
    return {pair: {measure: found[pair, measure] for measure in pair.counts} for pair in pairs}


def correction_groups(pairs: Sequence[Pair]) -> Iterable[list[tuple[Pair, str]]]:
    """One correction covers all that verdicts rest on, one `any`, and one the single flags."""
    groups: dict[tuple[bool, bool], list[tuple[Pair, str]]] = {}
    for pair in pairs:
        for measure in pair.counts:
            groups.setdefault((measure == ANY, measure in DECISIVE), []).append((pair, measure))
    return groups.values()


def _comparison(
    pair: Pair, measure: str, test: PairedTest, p: float, tests: int, level_later: float
) -> Comparison:
    (ours, theirs), (our_count, their_count) = pair.arms, pair.counts[measure]
    more_cases = None
    if p > ALPHA and test.difference and measure in (ANY, *DECISIVE):
        more_cases = test.cases_to_settle(level_later)
    # The interval gets the same correction as p, so that the two agree.
    ends = test.interval(ALPHA * test.p / p if 0 < p < 1 else ALPHA / tests)
    most = HIGHEST_GRADE - LOWEST_GRADE if measure == GRADE else 1
    low, high = sorted(loss_in(measure, max(-most, min(most, end))) for end in ends)
    return Comparison(
        variant=ours.variant,
        model=ours.model,
        against=theirs.variant,
        against_model=theirs.model,
        measure=measure,
        verdict="unclear" if p > ALPHA else "better" if test.difference < 0 else "worse",
        p=p,
        raw_p=test.p,
        rate=our_count.rate or 0,
        against_rate=their_count.rate or 0,
        difference=loss_in(measure, test.difference) or 0.0,
        interval=(low, high),
        worst_loss=min(most, test.highest),
        cases=len(pair.cases),
        cases_to_settle=more_cases,
        cost_to_settle=cost_of_cases(pair, more_cases) if more_cases else None,
        tests=tests,
    )


def cost_of_cases(pair: Pair, cases: int) -> float | None:
    """What this many more cases would cost on both sides, judgements included."""
    records = list(pair.records())
    labels, judging = cost_of(records), judging_cost_of(records)
    if labels.known is None or labels.partial or judging.partial:
        return None
    return (labels.known + (judging.known or 0)) * cases / len(pair.cases)
