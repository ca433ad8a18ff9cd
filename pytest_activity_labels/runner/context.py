"""What the controller and the workers each work out from the configuration."""

import contextlib
import os
import shlex
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pytest

from ..chain import Chain
from ..errors import UserError
from ..sources import DIST_VARIABLE
from ..suite import Suite
from ..sweep import Sweep
from ..text import printable
from .options import Options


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

    def record_command(self, chain: Chain, test_file: Path) -> str:
        """The command that buys what this chain's variant lacks, and nothing else."""
        options = self.options
        given = {
            "variants": chain.variant.name,
            "cases": ",".join(options.cases or ()),
            "model": options.model,
            "samples": options.samples > 1 and options.samples,
        }
        folder = os.path.relpath(test_file.parent, self.config.invocation_params.dir)
        flags = [f"{options.spellings[name]}={value}" for name, value in given.items() if value]
        command = shlex.join(["pytest", f"{folder}/", *flags, "--record-mode=new_episodes"])
        build = os.environ.get(DIST_VARIABLE)
        return f"{DIST_VARIABLE}={shlex.quote(build)} {command}" if build else command
