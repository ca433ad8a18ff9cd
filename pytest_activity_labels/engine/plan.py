"""Step 1. A plan says which chains a run has, and where their recordings are."""

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ..recording.apis.credentials import Environment
from ..recording.replay import Replay, Replayer, Unfinished
from ..recording.run import load_run
from ..recording.store import FurtherSamples, Store
from ..scoring.earlier import Earlier
from ..scoring.grading import grade_chain, leaving_out
from ..scoring.votes import Vote, load_votes
from ..suite import Arm, Chain, Suite, Sweep, Variant
from ..suite.sweep import choose
from ..support import UserError

DEFAULT_CONCURRENCY = 6


class Shell(msgspec.Struct, frozen=True):
    """How a pytest command is spelled in this project, for the commands that we print."""

    spellings: dict[str, str] = {}  # such as --labels-model, where the project has a --model
    targets: Sequence[str] = ()  # the tests to run. By default, the suite's folder
    keyword: str = ""  # pytest's -k


class Options(msgspec.Struct, frozen=True, kw_only=True):
    """The fields have the names of pytest's options."""

    variants: Sequence[str | Variant] | None = None  # a Variant needn't be in the suite
    cases: Sequence[str] | None = None
    samples: int | None = None
    model: Sequence[str] | None = None
    concurrency: int = DEFAULT_CONCURRENCY
    dry: bool = False
    max_cost: float | None = None
    require_gate: bool = False
    against: str | None = None
    compare: str | None = None
    record_mode: str = "none"
    disable_recording: bool = False
    renew_judge: bool = False
    shell: Shell = Shell()

    @property
    def may_call(self) -> bool:
        return self.disable_recording or self.renew_judge or self.record_mode != "none"

    @property
    def changes_cassettes(self) -> bool:
        return self.may_call and not (self.dry or self.disable_recording)


class Plan(msgspec.Struct, frozen=True, eq=False, dict=True):
    options: Options
    sweep: Sweep
    store: Store
    further_samples: dict[Arm, FurtherSamples]
    base: Earlier | None  # the run that --compare names
    votes: list[Vote]
    unfinished: dict[str, Unfinished] = {}  # the jobs that failed while recording, by cassette

    @property
    def suite(self) -> Suite:
        return self.sweep.suite

    @cached_property
    def replayer(self) -> Replayer:
        return Replayer(self.sweep.judge, self.store, self.unfinished)

    def after_recording(self, folder: Path, unfinished: dict[str, Unfinished]) -> "Plan":
        """Returns the same plan, with nothing remembered of the cassettes."""
        return replace(self, store=Store(folder), unfinished=unfinished)

    def grade(self, chain: Chain, refused: Collection[tuple[str, str]] = ()) -> Replay:
        """Replays a chain and runs the checks. Every label takes this path, live or not."""
        played = self.replayer.replay(chain)
        instruction, expectations = chain.variant.instruction, chain.case.expectations
        records = leaving_out(refused, played.records) if refused else played.records
        records = grade_chain(records, chain.batches, instruction, self.sweep.checks, expectations)
        return replace(played, records=records)


def make_plan(
    suite: Suite, options: Options, own_checks: Iterable[object] = (), folder: Path | None = None
) -> Plan:
    """Raises UserError for any fault that must stop a run before it calls or writes.

    `folder` holds the cassettes. By default it is the suite's.
    """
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
    base = _find_base(options, sweep) if options.compare else None
    _refuse_keys(sweep, _own_prompts(sweep))
    return Plan(options, sweep, store, further, base, load_votes(suite.votes_path))


def _find_base(options: Options, sweep: Sweep) -> Earlier:
    """The name is that of a results file if there is such a file, and else a git revision."""
    name = options.compare or ""
    path = Path(os.path.abspath(os.path.expanduser(name)))  # noqa: PTH100, PTH111
    if os.path.isfile(path) or path.suffix.lower() == ".json":  # noqa: PTH113
        name, run = path.name, load_run(path)
    else:
        from ..recording.history import run_at

        run = run_at(name, sweep, on_same_models=bool(options.model))
    earlier = Earlier.of(name, run, sweep.suite, sweep.suite.variants | sweep.variants)
    earlier.require_common(sweep.variants, sweep.cases)
    return earlier


def _own_prompts(sweep: Sweep) -> dict[str, list[str]]:
    """Runs each template and builder on every step, so that one that fails does so now."""
    chains = {(c.variant.name, c.case.id): c for c in sweep.chains.values() if c.variant.own_prompt}
    prompts: dict[str, list[str]] = {}
    for (variant, _), chain in chains.items():
        own = chain.trial_prompts()
        if variant not in prompts and own != chain.trial_prompts():
            raise UserError(
                f"the variant `{variant}` gives another message each time for the same step, so "
                "no recording could be replayed. Leave out times and random values."
            )
        prompts.setdefault(variant, []).extend(own)
    return prompts


def _refuse_keys(sweep: Sweep, prompts: Mapping[str, list[str]]) -> None:
    """Cassettes, results and failure messages all quote the suite, so it must hold no key."""
    suite = sweep.suite
    parts: dict[str, object] = {
        **{f"the case `{name}`": case for name, case in suite.cases.items()},
        **{f"the variant `{name}`": v for name, v in (suite.variants | sweep.variants).items()},
        **{f"the prompt of the variant `{name}`": own for name, own in prompts.items()},
        suite.path.name: suite.settings,
    }
    models = map(suite.model, suite.settings.models or ())
    for variable, key in Environment(suite.root).keys(models):
        for place, part in parts.items():
            if key in repr(part):
                raise UserError(f"{place} holds the value of {variable}. Take it out.")
