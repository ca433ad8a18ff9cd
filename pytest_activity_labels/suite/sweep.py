"""What a run covers: variants × cases × samples on one model, with the checks and gates."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TypeVar

from ..checks import Check
from ..checks.names import RESERVED
from ..checks.settings import all_checks
from ..corpus.batch import Batch, batch_of
from ..corpus.cases import Case
from ..support.errors import UserError
from ..support.text import listed
from .chain import Chain, ChainKey
from .suite import Suite
from .variants import Variant

MAX_CHAINS = 1_000_000

T = TypeVar("T")


@dataclass(frozen=True)
class Sweep:
    suite: Suite
    model: str
    variants: dict[str, Variant]
    cases: dict[str, Case]
    samples: int
    checks: list[Check]
    always: frozenset[str]
    limits: dict[str, dict[str, Fraction]]

    @classmethod
    def plan(
        cls,
        suite: Suite,
        own_checks: Iterable[object],
        *,
        model: str | None,
        variants: Sequence[str] | None,
        cases: Sequence[str] | None,
        samples: int,
    ) -> "Sweep":
        checks = all_checks(suite.settings.checks, own_checks)
        flags = [check.name for check in checks]
        sweep = cls(
            suite=suite,
            model=model or suite.settings.model,
            variants=choose(suite.variants, variants, "variant"),
            cases=choose(suite.cases, cases, "case"),
            samples=samples,
            checks=checks,
            always=suite.always(flags),
            limits=suite.limits([*RESERVED, *flags]),
        )
        if len(sweep.variants) * len(sweep.cases) * samples > MAX_CHAINS:
            raise UserError(f"this run would have more than the limit of {MAX_CHAINS:,} chains")
        return sweep

    @cached_property
    def batches(self) -> dict[str, list[Batch]]:
        limit = self.suite.settings.char_limit
        return {
            case.id: [batch_of(step, limit) for step in case.steps] for case in self.cases.values()
        }

    @cached_property
    def chains(self) -> dict[ChainKey, Chain]:
        """In the order of the records."""
        chains = (
            Chain(self.model, variant, case, sample, self.batches[case.id])
            for variant in self.variants.values()
            for sample in range(1, self.samples + 1)
            for case in self.cases.values()
        )
        return {chain.key: chain for chain in chains}


def choose(available: Mapping[str, T], names: Sequence[str] | None, kind: str) -> dict[str, T]:
    """Those named, or all, in the suite's order."""
    if names is None:
        return dict(available)
    wanted = set()
    for name in names:
        if name not in available or name in wanted:
            problem = "repeated" if name in wanted else "unknown"
            raise UserError(f"{problem} {kind} `{name}`. The {kind}s are: {listed(available)}")
        wanted.add(name)
    return {name: value for name, value in available.items() if name in wanted}
