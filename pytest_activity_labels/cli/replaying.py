"""Replays and grades the suite's cassettes for a command, as a run of pytest would."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..recording.outcome import Outcome
from ..recording.replay import Replayer
from ..recording.store import Store
from ..results.run import Run
from ..scoring.grading import regrade
from ..suite.sweep import Sweep
from .project import Project


def replay_suite(
    project: Project, variants: Sequence[str] | None = None, models: Sequence[str] | None = None
) -> tuple[Sweep, Run]:
    """A step whose recording is missing or stale gets a record that is `unanswered`."""
    suite = project.required_suite()
    store = Store(suite.cassette_folder)
    sweep = Sweep.plan(suite, project.own_checks, variants=variants, models=models)
    sweep = replace(sweep, further_samples=store.further_samples(sweep)[0])
    replayer = Replayer(sweep.judge, Outcome(store.folder), store)
    records = [r for chain in sweep.chains.values() for r in replayer.replay(chain).records]
    return sweep, regrade(Run.of(sweep, records, replayer.exam, {}), sweep.checks)
