"""Is one set of labels better than another, on this corpus?"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import msgspec

from ..checks.names import ANY
from ..results.records import Record, by_chain, by_variant
from . import stats
from .aggregate import cost_of
from .measures import counts_against
from .stats import Stratum

Verdict = Literal["better", "worse", "unclear"]


class Comparison(msgspec.Struct, frozen=True, rename="camel"):
    variant: str
    against: str
    measure: str
    verdict: Verdict
    p: float  # after Holm's correction
    raw_p: float
    rate: float
    against_rate: float
    difference: float
    interval: tuple[float, float]
    cases: int
    samples_to_settle: int | None = None
    cost_to_settle: float | None = None


class Disagreement(msgspec.Struct, frozen=True, rename="camel"):
    """A step that is flagged in some samples and clean in others."""

    variant: str
    case_id: str
    step_id: str
    flagged: int
    samples: int


@dataclass(frozen=True)
class Side:
    """A variant's labels, in the cases for which every sample has every answer."""

    name: str
    chains: dict[str, list[list[Record]]]  # by case

    @classmethod
    def of(cls, name: str, records: Iterable[Record]) -> "Side":
        cases: dict[str, list[list[Record]]] = {}
        for (_, case, _), chain in by_chain(records).items():
            cases.setdefault(case, []).append(chain)
        samples = max(map(len, cases.values()), default=0)
        whole = {
            case: chains
            for case, chains in cases.items()
            if len(chains) == samples
            and len({len(chain) for chain in chains}) == 1
            and not any(record.unanswered for chain in chains for record in chain)
        }
        return cls(name, whole)

    @cached_property
    def counts(self) -> dict[str, list[Counter[str]]]:
        """For each chain, the steps with each flag. Errors, which count for all, are under ``."""
        return {
            case: [Counter(name for record in chain for name in _marks(record)) for chain in chains]
            for case, chains in self.chains.items()
        }

    def against(self, case: str, measure: str) -> tuple[int, ...]:
        return tuple(count.get(measure, 0) + count.get("", 0) for count in self.counts[case])

    def steps(self, case: str) -> int:
        return len(self.chains[case][0])


def sides(records: Iterable[Record]) -> dict[str, Side]:
    return {name: Side.of(name, own) for name, own in by_variant(records).items()}


def shared_cases(ours: Side, theirs: Side) -> list[str]:
    return [c for c in ours.chains if c in theirs.chains and ours.steps(c) == theirs.steps(c)]


def compare_variants(
    all_sides: Mapping[str, Side], against: str, flags: Sequence[str]
) -> list[Comparison]:
    if against not in all_sides:
        return []
    return compare(
        [(side, all_sides[against]) for side in all_sides.values() if side.name != against], flags
    )


def compare(pairs: Sequence[tuple[Side, Side]], flags: Sequence[str]) -> list[Comparison]:
    """The headline rows are one family for Holm's correction, and all the flags' rows another."""
    pairs = [pair for pair in pairs if shared_cases(*pair)]
    headlines = _family([_Test(*pair, ANY) for pair in pairs])
    details = _family([_Test(*pair, flag) for pair in pairs for flag in flags])
    order = {ours.name: index for index, (ours, _) in enumerate(pairs)}
    return sorted(headlines + details, key=lambda comparison: order[comparison.variant])


def disagreements(records: Iterable[Record]) -> list[Disagreement]:
    steps: dict[tuple[str, str, str], list[bool]] = {}
    for record in records:
        if not record.unanswered:
            key = record.variant, record.case_id, record.step_id
            steps.setdefault(key, []).append(counts_against(record, ANY))
    return [
        Disagreement(*key, sum(flagged), len(flagged))
        for key, flagged in steps.items()
        if 0 < sum(flagged) < len(flagged)
    ]


@dataclass(frozen=True)
class _Test:
    ours: Side
    theirs: Side
    measure: str

    @cached_property
    def cases(self) -> list[str]:
        return shared_cases(self.ours, self.theirs)

    @cached_property
    def strata(self) -> list[Stratum]:
        return [
            Stratum(
                self.ours.against(case, self.measure),
                self.theirs.against(case, self.measure),
                self.ours.steps(case),
            )
            for case in self.cases
        ]

    @cached_property
    def p(self) -> float:
        return stats.p_value(self.strata)

    @property
    def counts(self) -> bool:
        """A flag that neither side raised can't be a false alarm, so it needs no correction."""
        return self.measure == ANY or any(any(s.ours) or any(s.theirs) for s in self.strata)

    def cost_of(self, samples: int) -> float | None:
        """Of bringing both sides up to that many samples."""
        total = 0.0
        for side in (self.ours, self.theirs):
            cost = cost_of([r for case in self.cases for chain in side.chains[case] for r in chain])
            if cost.known is None or cost.partial:
                return None
            have = len(side.chains[self.cases[0]])
            total += cost.known * max(0, samples - have) / have
        return total


def _family(tests: list[_Test]) -> list[Comparison]:
    counting = [index for index, test in enumerate(tests) if test.counts]
    adjusted = dict(zip(counting, stats.holm([tests[index].p for index in counting]), strict=True))
    size = max(1, len(counting))
    return [_conclude(test, adjusted.get(index, 1.0), size) for index, test in enumerate(tests)]


def _conclude(test: _Test, p: float, family_size: int) -> Comparison:
    ours, theirs = stats.rates(test.strata)
    difference = ours - theirs
    error = stats.standard_error(test.strata)
    reach = stats.critical_value(family_size) * error
    verdict: Verdict = "unclear" if p > stats.ALPHA else "better" if difference < 0 else "worse"
    samples = None
    if verdict == "unclear" and difference and test.measure == ANY:
        have = min(len(test.strata[0].ours), len(test.strata[0].theirs))
        samples = stats.samples_to_settle(difference, error, have, family_size)
    return Comparison(
        variant=test.ours.name,
        against=test.theirs.name,
        measure=test.measure,
        verdict=verdict,
        p=p,
        raw_p=test.p,
        rate=ours,
        against_rate=theirs,
        difference=difference,
        interval=(max(-1, difference - reach), min(1, difference + reach)),
        cases=len(test.cases),
        samples_to_settle=samples,
        cost_to_settle=test.cost_of(samples) if samples else None,
    )


def _marks(record: Record) -> list[str]:
    if record.error is not None:
        return [""]
    return [*record.findings, ANY] if counts_against(record, ANY) else [*record.findings]
