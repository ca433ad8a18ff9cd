"""What the controller and the workers each work out from the configuration."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

import pytest
from msgspec.structs import replace

from ..recording.outcome import Outcome
from ..recording.replay import Replayer
from ..recording.store import Store
from ..report.files import withdraw_reports
from ..suite.chain import Arm
from ..suite.suite import Suite
from ..suite.sweep import Sweep
from ..support.errors import UserError
from ..support.text import printable
from .options import Options
from .own_checks import own_checks


@dataclass(repr=False)
class Context:
    config: pytest.Config
    suite: Suite
    ungraded_samples: dict[Arm, list[int]] = field(default_factory=dict)  # stale or incomplete

    @cached_property
    def options(self) -> Options:
        return Options.of(self.config)

    @cached_property
    def sweep(self) -> Sweep:
        """Read when first needed, so that the project's other tests don't depend on the suite."""
        options = self.options
        sweep = Sweep.plan(
            self.suite,
            own_checks(self.config, self.suite),
            models=options.model,
            variants=options.variants,
            cases=options.cases,
            samples=options.samples,
        )
        if options.samples or options.disable_recording:
            return sweep
        further, self.ungraded_samples = self._store.further_samples(sweep)
        return replace(sweep, further_samples=further)

    def replayer(self, recorded: Outcome | None) -> Replayer:
        """`recorded` is None if this run recorded nothing. What was read is then current."""
        if recorded:
            return Replayer(self.sweep.judge, recorded)
        return Replayer(self.sweep.judge, Outcome(self._store.folder), self._store)

    @contextlib.contextmanager
    def stopping_on_errors(self) -> Iterator[None]:
        """End the run with the error's message alone."""
        try:
            yield
        except UserError as error:
            if not (self.options.dry or self.config.option.collectonly):
                withdraw_reports(self.suite.results_folder)
            raise pytest.UsageError(printable(str(error))) from None

    @cached_property
    def _store(self) -> Store:
        return Store(self.suite.cassette_folder)
