"""Step 1. A plan says which chains a run has, and where their recordings are."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ..recording.replay import Replay, Replayer, Unfinished
from ..recording.store import FurtherSamples, Store
from ..results.votes import Vote, load_votes
from ..scoring.earlier import Earlier
from ..scoring.grading import grade_chain
from ..suite.chain import Arm, Chain
from ..suite.selection import choose
from ..suite.suite import Suite
from ..suite.sweep import Sweep
from .base import find_base
from .options import Options
from .preflight import preflight


class Plan(msgspec.Struct, frozen=True, eq=False, dict=True):
    options: Options
    sweep: Sweep
    store: Store
    further_samples: dict[Arm, FurtherSamples]
    base: Earlier | None  # the run that --compare names
    unfinished: dict[str, Unfinished] = {}  # the jobs that failed while recording, by cassette

    @property
    def suite(self) -> Suite:
        return self.sweep.suite

    @cached_property
    def votes(self) -> list[Vote]:
        return load_votes(self.suite.votes_path)

    @cached_property
    def replayer(self) -> Replayer:
        return Replayer(self.sweep.judge, self.store, self.unfinished)

    @cached_property
    def setting_notes(self) -> list[str]:
        return preflight(self.sweep)

    def check(self) -> None:
        """Raises UserError for any fault that must stop a run before it calls or writes."""
        _ = self.votes, self.setting_notes

    def after_recording(self, folder: Path, unfinished: dict[str, Unfinished]) -> "Plan":
        """Returns the same plan, with nothing remembered of the cassettes."""
        return replace(self, store=Store(folder), unfinished=unfinished)

    def grade(self, chain: Chain) -> Replay:
        """Replays a chain and runs the checks. Every label takes this path, live or not."""
        played = self.replayer.replay(chain)
        instruction, expectations = chain.variant.instruction, chain.case.expectations
        records = grade_chain(
            played.records, chain.batches, instruction, self.sweep.checks, expectations
        )
        return replace(played, records=records)


def make_plan(
    suite: Suite, options: Options, own_checks: Iterable[object] = (), folder: Path | None = None
) -> Plan:
    """`folder` holds the cassettes. By default it is the suite's."""
    sweep = Sweep.select(
        suite,
        own_checks,
        models=options.model,
        variants=options.variants,
        cases=options.cases,
        samples=options.samples,
    )
    choose(sweep.variants, [options.against] if options.against else [], "selected variant")
    store, further = Store(folder or suite.cassette_folder), {}
    if not (options.samples or options.disable_recording):
        further = {arm: store.further_samples(sweep, arm) for arm in sweep.arms}
        sweep = replace(sweep, further_samples={arm: own.whole for arm, own in further.items()})
    base = find_base(options, sweep) if options.compare else None
    return Plan(options, sweep, store, further, base)
