"""What the controller and the workers each work out from the configuration."""

import contextlib
import os
import shlex
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

import pytest

from ..suite.chain import Chain
from ..suite.sources import DIST_VARIABLE
from ..suite.suite import Suite
from ..suite.sweep import Sweep
from ..support.errors import UserError
from ..support.text import printable
from .options import DEFAULT_CONCURRENCY, Options


@contextlib.contextmanager
def usage_errors() -> Iterator[None]:
    """End the run with the message alone."""
    try:
        yield
    except UserError as error:
        raise pytest.UsageError(printable(str(error))) from None


@dataclass(frozen=True, repr=False)
class Context:
    config: pytest.Config
    suite: Suite
    own_checks: Callable[[], list[object]]

    @cached_property
    def options(self) -> Options:
        return Options.of(self.config)

    @cached_property
    def sweep(self) -> Sweep:
        """Read when first needed, so that the project's other tests don't depend on the suite."""
        options = self.options
        return Sweep.plan(
            self.suite,
            self.own_checks(),
            model=options.model,
            variants=options.variants,
            cases=options.cases,
            samples=options.samples,
        )

    def record_command(self, chain: Chain, item: pytest.Item) -> str:
        """The command that buys what this chain's variant lacks, within this run's limits."""
        options, config = self.options, self.config
        given = {
            "variants": chain.variant.name,
            "cases": ",".join(options.cases or ()),
            "model": options.model,
            "samples": options.samples > 1 and options.samples,
            "concurrency": options.concurrency != DEFAULT_CONCURRENCY and options.concurrency,
            "max-cost": options.max_cost is not None and str(options.max_cost),
        }
        flags = [f"{options.spellings[name]}={value}" for name, value in given.items() if value]
        flags += ["-k", config.option.keyword] if config.option.keyword else []
        if options.record_mode in ("all", "rewrite"):  # another mode would replay the old labels
            flags += ["--lf", f"--record-mode={options.record_mode}"]
        else:
            flags.append("--record-mode=new_episodes")
        target = f"{os.path.relpath(item.path.parent, config.invocation_params.dir)}/"
        if any("::" in argument for argument in config.args):
            target += f"{item.path.name}::{item.nodeid.partition('::')[2]}"
        command = shlex.join(["pytest", target, *flags])
        build = os.environ.get(DIST_VARIABLE)
        return f"{DIST_VARIABLE}={shlex.quote(build)} {command}" if build else command
