"""A recording from start to end: lock, plan, show the cost and the hosts, then make the calls."""

import asyncio
import contextlib
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ..providers import prices
from ..providers.client import Client
from ..providers.credentials import Environment
from ..providers.logs import quiet_http_logs
from ..suite.chain import Chain
from ..suite.models import Model, Price
from ..suite.sweep import Sweep
from ..support.errors import UserError
from ..support.files import relative_path
from ..support.text import counted, listed
from . import cassettes
from .borrowing import borrowed, give_own_cassettes
from .budget import Budget
from .caller import Caller
from .lock import Say, recording_lock
from .outcome import Outcome
from .plan import REWRITING, Plan
from .planner import Planner
from .progress import Progress
from .recorder import Recorder
from .rewrite import Journal
from .spending import Spending
from .unused import is_orphan


class Recording:
    def __init__(
        self,
        sweep: Sweep,
        chains: Sequence[Chain],
        folder: Path,
        mode: str,
        max_cost: float | None,
        say: Say,
    ) -> None:
        self._sweep = sweep
        self._chains = chains
        self._folder = folder
        self._mode = mode
        self._max_cost = max_cost
        self._say = say
        self._environment = Environment(sweep.suite.root)
        self._prices: dict[str, Price | None] = {}

    def estimate(self) -> None:
        self._announce(self._planner(None))

    def run(self, concurrency: int, spending: Spending, started: float) -> Outcome:
        suite = self._sweep.suite
        is_shared = self._folder == suite.cassette_folder
        with recording_lock(suite, self._say) if is_shared else contextlib.nullcontext() as waited:
            planner = self._planner(started if waited else None)
            plans = self._announce(planner)
            outcome = Outcome(self._folder)
            if any(plan.tasks for plan in plans):
                clients = self._connect(plans)
                if is_shared:
                    self._keep_borrowed(plans[0])
                # asyncio.run() would unset the event loop, which the user's tests may need.
                with (
                    quiet_http_logs(),
                    asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner,
                ):
                    outcome = runner.run(
                        self._record(planner, plans, clients, concurrency, spending)
                    )
            if self._mode in REWRITING and not outcome.unfinished:
                planner.journal.close(lambda cassette: is_orphan(suite, cassette))
            return outcome

    def _keep_borrowed(self, plan: Plan) -> None:
        """Before a cassette is replaced, copy it for the chains that are replayed from it."""
        written = {self._folder / task.job.cassette: task.job.model.name for task in plan.tasks}
        for model in {model for path, model in written.items() if path.exists()}:
            chains = borrowed(self._sweep.suite, model, self._sweep.samples)
            others = [chain for chain in chains if chain.own not in written]
            if any(chain.source in written for chain in others):
                give_own_cassettes(others)

    def _planner(self, waiting_since: float | None) -> Planner:
        journal = Journal(self._folder)
        return Planner(self._sweep, self._chains, self._folder, self._mode, journal, waiting_since)

    def _announce(self, planner: Planner) -> list[Plan]:
        """Print the calls of each phase, and refuse them if they would cost too much."""
        labels, exam = planner.labels(), planner.exam()
        plans = [labels, exam, planner.expected_judgements(labels, exam)]
        for model in _models_called(plans):
            self._prices[model.name] = prices.price_of(model, self._base_url(model))
        unpriced = [name for name, price in self._prices.items() if price is None]
        calls, reused = sum(plan.calls for plan in plans), sum(plan.reused for plan in plans)
        cost = sum(map(self._cost, plans))
        amount = (
            f"n/a (no price is known for {listed(unpriced)})" if unpriced else prices.dollars(cost)
        )
        self._say(
            f"{counted(calls, 'call')} needed · {reused} reused"
            + f" · estimated cost {amount}" * bool(calls)
        )
        if self._sweep.judge and calls > labels.calls:
            self._say(self._describe_judging(self._sweep.judge.model, plans))
        if self._max_cost is not None and unpriced:
            raise UserError(
                f"--max-cost needs a price, and none is known for {listed(unpriced)}. "
                f"Set one under `prices` in {relative_path(self._sweep.suite.path)}."
            )
        if self._max_cost is not None and cost > self._max_cost:
            raise UserError(
                f"the estimated cost, {amount}, is over --max-cost={self._max_cost:g}. "
                "No call was made."
            )
        return plans

    def _describe_judging(self, judge: Model, plans: list[Plan]) -> str:
        labels, exam, judgements = plans
        parts = [f"{exam.calls} for its exam"] * bool(exam.calls)
        parts.append("up to " * bool(labels.calls) + f"{judgements.calls} to read the labels")
        cost = self._cost(exam) + self._cost(judgements) if self._prices[judge.name] else None
        return (
            f"of those, the judge {judge.name} needs {' and '.join(parts)} ({prices.dollars(cost)})"
        )

    def _cost(self, plan: Plan) -> float:
        return sum(
            prices.cost(usage, price) or 0
            for task in plan.tasks
            for usage in task.calls
            if (price := self._prices[task.job.model.name])
        )

    def _base_url(self, model: Model) -> str | None:
        with contextlib.suppress(UserError):  # --dry needs no server
            return self._environment.base_url(model)
        return None

    def _connect(self, plans: list[Plan]) -> dict[str, Client]:
        """Find every fault that we can before the first call is paid for."""
        found = [(model, self._environment.credentials(model)) for model in _models_called(plans)]
        _prepare_folders(self._folder, plans[:2])
        cassettes.prepare_to_save()
        clients = {}
        for model, credentials in found:
            clients[model.name] = Client(model, credentials, self._sweep.suite.settings.timeout)
            self._say(
                f"calling {credentials.host} for {model.name}, "
                f"with {credentials.key_variable or 'no key'}"
            )
        return clients

    async def _record(
        self,
        planner: Planner,
        plans: list[Plan],
        clients: dict[str, Client],
        concurrency: int,
        spending: Spending,
    ) -> Outcome:
        labels, exam, _ = plans
        progress = Progress(sum(plan.calls for plan in plans), spending)
        budget = None if self._max_cost is None else Budget(self._max_cost)
        caller = Caller(clients, self._prices, concurrency, budget, spending, progress.tell)
        recorder = Recorder(caller, self._folder, planner.journal, concurrency, progress)
        try:
            await recorder.run(exam)
            await recorder.run(labels)
            judgements = planner.judgements(recorder.unfinished)
            _prepare_folders(self._folder, [judgements])
            progress.expect(judgements.calls)
            await recorder.run(judgements)
        finally:
            progress.close()
            for client in clients.values():
                await client.close()
        return Outcome(self._folder, recorder.unfinished)


def _models_called(plans: list[Plan]) -> list[Model]:
    tasks = (task for plan in plans for task in plan.tasks if task.calls)
    return list({task.job.model.name: task.job.model for task in tasks}.values())


def _prepare_folders(root: Path, plans: list[Plan]) -> None:
    """Find out before paying that an answer would have nowhere to go."""
    for folder in {(root / task.job.cassette).parent for plan in plans for task in plan.tasks}:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            for draft in [*folder.glob("*.partial.*.tmp"), *root.glob("*.txt.*.tmp")]:
                draft.unlink()  # left by a run that was killed
        except OSError as error:
            raise UserError(f"can't write in {relative_path(folder)}: {error.strerror}") from None
