"""From the selected chains to their recordings: lock, plan, announce, then call."""

import asyncio
import contextlib
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..providers.credentials import find_credentials
from ..providers.logs import quiet_http_logs
from ..providers.prices import dollars, list_price
from ..suite.chain import Chain, ChainKey
from ..suite.models import Price
from ..suite.suite import Suite
from ..support.errors import UserError
from ..support.files import relative_path
from . import cassettes
from .lock import Say, recording_lock
from .plan import Plan, make_plan
from .replay import Unsaved
from .spending import Spending


@dataclass(frozen=True)
class Purchase:
    suite: Suite
    model: str
    mode: str
    keep: bool  # False under --disable-recording
    max_cost: float | None
    say: Say

    @cached_property
    def price(self) -> Price | None:
        return self.suite.own_price(self.model) or list_price(self.model)

    def quote(self, chains: Sequence[Chain], newer_than: float | None = None) -> Plan:
        """Plan and print the calls, and refuse them if they would cost too much."""
        folder = self.suite.cassette_folder
        modes = [
            (
                chain,
                "new_episodes"
                if _written_since(cassettes.path_of(chain, folder), newer_than)
                else self.mode,
            )
            for chain in chains
        ]
        plan = make_plan(modes, folder if self.keep else None)
        self.say(plan.describe(self.price if plan.calls else None))
        if self.max_cost is not None and (cost := plan.cost(self.required_price())) > self.max_cost:
            raise UserError(
                f"the estimated cost, {dollars(cost)}, is over --max-cost={self.max_cost:g}. "
                "No call was made."
            )
        return plan

    def required_price(self) -> Price:
        if self.price is None:
            raise UserError(
                f"--max-cost needs a price, and none is known for {self.model}. "
                f"Set one under `prices` in {relative_path(self.suite.path)}."
            )
        return self.price

    def make(
        self, chains: Sequence[Chain], concurrency: int, spending: Spending, started: float
    ) -> dict[ChainKey, Unsaved]:
        lock = recording_lock(self.suite, self.model, self.say)
        with lock if self.keep else contextlib.nullcontext(False) as waited:
            # What the other run recorded meanwhile is as new as `all` and `rewrite` ask for.
            plan = self.quote(chains, started if waited else None)
            if not plan.jobs:
                return {}
            credentials = find_credentials(self.suite.root)
            for folder in {job.cassette.parent for job in plan.jobs if job.cassette}:
                _prepare(folder)

            cassettes.prepare_to_save()
            from ..providers.client import Client  # the SDK takes over a second to import
            from .recorder import Recorder

            client = Client(credentials, self.suite.settings.timeout)
            recorder = Recorder(plan, client, self.price, self.max_cost, spending)
            with quiet_http_logs():
                return asyncio.run(recorder.run(concurrency))


def _written_since(cassette: Path, moment: float | None) -> bool:
    return bool(moment and cassette.exists() and moment < cassette.stat().st_mtime <= time.time())


def _prepare(folder: Path) -> None:
    """Find out before paying that an answer would have nowhere to go."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        for draft in folder.glob("*.partial.*.tmp"):  # of a run that was killed
            draft.unlink()
    except OSError as error:
        raise UserError(f"can't write in {relative_path(folder)}: {error.strerror}") from None
