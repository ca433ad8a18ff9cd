"""The two sides of a comparison, lined up case by case."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

import msgspec

from ..checks.names import UNTRUTH
from ..results.records import Record, by_arm, by_chain
from ..suite.chain import Arm
from .measures import Measures
from .stats import Stratum

Skipped = tuple[frozenset[str], ...]  # for each step of a case, the checks that couldn't run


class Side(msgspec.Struct, frozen=True, eq=False, dict=True):
    """An arm's labels, in the cases for which every sample has every answer."""

    arm: Arm
    chains: dict[str, list[list[Record]]]  # by case
    measures: Measures
    _counts: dict[tuple[str, Skipped], dict[str, tuple[int, ...]]] = {}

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
    def skipped(self) -> dict[str, Skipped]:
        return {
            case: tuple(
                frozenset(name for record in step for name in record.not_applicable)
                for step in zip(*chains, strict=True)
            )
            for case, chains in self.chains.items()
        }

    def counts(self, case: str, skipped: Skipped) -> dict[str, tuple[int, ...]]:
        """How many steps of each chain count against each measure. Those with none are left out."""
        if (case, skipped) not in self._counts:
            chains = [self._count(chain, skipped) for chain in self.chains[case]]
            self._counts[case, skipped] = {
                measure: tuple(chain.get(measure, 0) for chain in chains)
                for measure in set().union(*chains)
            }
        return self._counts[case, skipped]

    def _count(self, chain: list[Record], skipped: Skipped) -> dict[str, int]:
        counts: dict[str, int] = {}
        for record, ignored in zip(chain, skipped, strict=True):
            if record.error is None:
                raised = self.measures.raised_by(frozenset(record.findings) - ignored)
            else:
                # A missing label tells no lie. Counted as one, it would hide the other side's.
                raised = frozenset(self.measures.compared).difference(ignored, UNTRUTH)
            for measure in raised:
                counts[measure] = counts.get(measure, 0) + 1
        return counts


class Pair(msgspec.Struct, frozen=True, eq=False, dict=True):
    ours: Side
    theirs: Side

    @cached_property
    def cases(self) -> list[str]:
        ours, theirs = self.ours, self.theirs
        return [c for c in ours.chains if c in theirs.chains and ours.steps(c) == theirs.steps(c)]

    @cached_property
    def strata(self) -> dict[str, list[Stratum]]:
        """By measure, one for each case where it applies.

        A check that couldn't run on a step of one side is ignored for that step on both sides, so
        that neither side looks better for having been checked less.
        """
        strata: dict[str, list[Stratum]] = {measure: [] for measure in self.ours.measures.compared}
        our_zeros, their_zeros = (0,) * self.ours.samples, (0,) * self.theirs.samples
        for case in self.cases:
            skipped = tuple(
                map(frozenset.union, self.ours.skipped[case], self.theirs.skipped[case])
            )
            ours, theirs = self.ours.counts(case, skipped), self.theirs.counts(case, skipped)
            left_out = Counter(name for step in skipped for name in step)
            for measure, found in strata.items():
                if steps := len(skipped) - left_out.get(measure, 0):
                    found.append(
                        Stratum(
                            ours.get(measure, our_zeros), theirs.get(measure, their_zeros), steps
                        )
                    )
        return {measure: found for measure, found in strata.items() if found}

    def records(self) -> Iterator[Record]:
        yield from self.ours.records(self.cases)
        yield from self.theirs.records(self.cases)

    def matched(self) -> Iterator[tuple[Record, Record]]:
        """Our record and theirs, for each step and sample that both have."""
        theirs = {(r.case_id, r.step_id, r.sample): r for r in self.theirs.records(self.cases)}
        for record in self.ours.records(self.cases):
            if other := theirs.get((record.case_id, record.step_id, record.sample)):
                yield record, other


def sides(records: Iterable[Record], measures: Measures) -> dict[Arm, Side]:
    return {arm: Side.of(arm, own, measures) for arm, own in by_arm(records).items()}


def pair_up(all_sides: dict[Arm, Side], against: str, first_model: str) -> list[Pair]:
    """Each variant with `against` on the same model, and each further model with the first.

    A variant that is pinned to a model that `against` doesn't run on meets it where it does run.
    """
    references = [arm for arm in all_sides if arm.variant == against]
    within, across = [], []
    for arm in all_sides:
        on_first = Arm(arm.variant, first_model)
        if arm.variant != against and references:
            within.append(
                (arm, next((r for r in references if r.model == arm.model), references[0]))
            )
        if on_first != arm and on_first in all_sides:
            across.append((arm, on_first))
    pairs = (Pair(all_sides[ours], all_sides[theirs]) for ours, theirs in within + across)
    return [pair for pair in pairs if pair.cases]
