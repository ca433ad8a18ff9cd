"""Step 2. Records what a plan lacks, behind every guard: keys, the lock, staleness and cost."""

import asyncio
import contextlib
import shutil
import tempfile
import weakref
from collections.abc import Coroutine, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

from ..recording import cassettes
from ..recording.apis.client import Client, quiet_http_logs
from ..recording.apis.credentials import Environment
from ..recording.budget import Budget, Estimate, PriceList
from ..recording.caller import Caller
from ..recording.checkpoints import Journal
from ..recording.inventory import borrowed, give_own_cassettes, needed_cassettes
from ..recording.jobs import EXAM_FOLDER, Job, judge_folder
from ..recording.planner import NEW_EPISODES, REWRITING, Phases, Planner, Workload, plan_tasks
from ..recording.recorder import Listener, Recorder
from ..recording.store import Store
from ..suite import Chain, Model, Suite
from ..support import UserError, relative_path, reporting
from ..support.garbage import lasting_imports
from .lock import LockedSuite
from .plan import Plan

T = TypeVar("T")


async def record(
    plan: Plan, budget: Budget, listener: Listener, chains: Sequence[Chain] | None = None
) -> Plan:
    """Records the plan's chains, or only these. Returns the plan to assess."""
    async with Recording(plan.suite, budget, listener, plan.options.concurrency) as recording:
        return await recording.record(plan, chains)


def estimate(plan: Plan, chains: Sequence[Chain] | None = None) -> Estimate:
    """Works out what recording would cost, with no key and no call."""
    plan = _in_scratch_folder(plan) if plan.options.disable_recording else plan
    return _planner(plan, chains).phases().estimate(PriceList(plan.suite.root))


def run_to_end(work: Coroutine[Any, Any, T]) -> T:
    """Unlike asyncio.run(), this doesn't unset the event loop, which the user's tests may need."""
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        return runner.run(work)


class Recording:
    """Calls for any number of plans. They share the budget, the connections and the pacing."""

    def __init__(self, suite: Suite, budget: Budget, listener: Listener, concurrency: int) -> None:
        self._suite = suite
        self._budget = budget
        self._listener = listener
        self._concurrency = concurrency
        self._prices = PriceList(suite.root)
        self._caller = Caller(self._prices, concurrency, budget, listener.warn)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        with quiet_http_logs():
            for client in self._caller.clients.values():
                await client.close()

    async def record(
        self, plan: Plan, chains: Sequence[Chain] | None = None, *, only_labels: bool = False
    ) -> Plan:
        plan = _in_scratch_folder(plan) if plan.options.disable_recording else plan
        suite, folder = plan.suite, plan.store.folder
        is_shared = folder == suite.cassette_folder
        if is_shared and not (isinstance(suite, LockedSuite) and suite.is_locked):
            raise RuntimeError("make the plan and record it inside one SuiteLock")

        planner = _planner(plan, chains)
        phases = planner.phases()
        if only_labels:
            phases = Phases(Workload(), phases.labels, Workload())
        needed = phases.estimate(self._prices)
        self._listener.announce(needed)
        self._budget.require_room(needed, relative_path(suite.path))
        recorder = self._recorder(folder, planner.journal)
        if any(phase.tasks for phase in phases):
            self.connect(phases.models)
            _prepare_folders(folder, [phases.exam, phases.labels])
            if is_shared:
                _keep_borrowed(plan, phases.labels)
            with self._calling(needed.calls):
                if only_labels:
                    await recorder.run(phases.labels)
                else:
                    await self._run(planner, phases, recorder)
        if planner.mode in REWRITING and not recorder.unfinished:
            planner.journal.close(lambda: needed_cassettes(suite, folder))
        return plan.after_recording(folder, recorder.unfinished)

    async def record_job(self, job: Job, folder: Path) -> None:
        """Records a job that is part of no plan."""
        journal = Journal(folder)
        work = plan_tasks([(job, NEW_EPISODES)], Store(folder), journal)
        self.connect([job.model])
        _prepare_folders(folder, [work])
        with self._calling(work.calls):
            await self._recorder(folder, journal).run(work)

    def _recorder(self, folder: Path, journal: Journal) -> Recorder:
        return Recorder(self._caller, folder, journal, self._concurrency, self._listener)

    @contextlib.contextmanager
    def _calling(self, calls: int) -> Iterator[None]:
        self._listener.expect(calls, self._budget.spending)
        with contextlib.closing(self._listener), quiet_http_logs():
            yield

    async def _run(self, planner: Planner, phases: Phases, recorder: Recorder) -> None:
        """The exam comes first, and judgements last, when their labels are known."""
        exam = phases.exam
        if planner.renews_judge:
            await recorder.run(planner.first_question())
            planner = planner.knowing_the_judge(recorder.unfinished)
            exam = planner.exam()
        await self._sit_exam(exam, recorder)
        planner.require_exam_not_refused(recorder.unfinished)
        await recorder.run(phases.labels)
        judgements = planner.judgements(recorder.unfinished)
        _prepare_folders(planner.folder, [judgements])
        self._listener.expect(judgements.calls, self._budget.spending)
        await recorder.run(judgements)

    async def _sit_exam(self, exam: Workload, recorder: Recorder) -> None:
        """Stops the run, before any label is bought, if the judge answers neither of two questions.

        The first call goes alone. It shows which extras the server takes, and fills its cache.
        """
        waiting, failures = list(exam.tasks), []
        while waiting and not self._caller.has_answered(judge := waiting[0].job.model):
            task = waiting.pop(0)
            await recorder.run(Workload([task]))
            if failed := recorder.unfinished.get(task.job.cassette):
                failures.append(failed.failure)
            if len(failures) == 2 or (failures and not waiting):
                raise UserError(
                    f"no label was bought, since the judge {judge.name} can't be called: "
                    f"{failures[-1]}"
                )
        await recorder.run(Workload(waiting))

    def connect(self, models: Iterable[Model]) -> None:
        """Finds a missing key or server before the first call is paid for."""
        environment, clients = Environment(self._suite.root), self._caller.clients
        new = {model.name: model for model in models if model.name not in clients}
        found = [(model, environment.credentials(model)) for model in new.values()]
        with lasting_imports():
            cassettes.prepare_to_save()
            for model, credentials in found:
                clients[model.name] = Client(model, credentials, self._suite.settings.timeout)
                self._listener.connect(model.name, credentials.host, credentials.key_variable)


def _planner(plan: Plan, chains: Sequence[Chain] | None) -> Planner:
    options, suite = plan.options, plan.suite
    is_live = options.disable_recording or (options.dry and not options.renew_judge)
    chosen = list(plan.sweep.chains.values() if chains is None else chains)
    if plan.sweep.production == "beside":
        cases = {chain.case.id for chain in chosen}
        chosen += [chain for chain in plan.sweep.shipped if chain.case.id in cases]
    return Planner(
        plan.sweep,
        chosen,
        plan.store.folder,
        NEW_EPISODES if is_live and options.record_mode == "none" else options.record_mode,
        waiting_since=suite.waiting_since if isinstance(suite, LockedSuite) else None,
        renews_judge=options.renew_judge and plan.sweep.judge is not None,
    )


def _in_scratch_folder(plan: Plan) -> Plan:
    """For --disable-recording. The folder starts with the judge's exam, which is sat only once."""
    folder = Path(tempfile.mkdtemp(prefix="activity-labels-"))
    weakref.finalize(plan.sweep, shutil.rmtree, folder, ignore_errors=True)
    if plan.sweep.judge:
        exam = Path(judge_folder(plan.sweep.judge), EXAM_FOLDER)
        if (plan.store.folder / exam).is_dir():
            shutil.copytree(plan.store.folder / exam, folder / exam)
    return plan.after_recording(folder, {})


def _keep_borrowed(plan: Plan, labels: Workload) -> None:
    """Before a cassette is replaced, copies it for the chains that are replayed from it."""
    written = {plan.store.folder / task.job.cassette: task.job.model.name for task in labels.tasks}
    for model in {model for path, model in written.items() if path.exists()}:
        chains = borrowed(plan.suite, model, plan.sweep.samples)
        others = [chain for chain in chains if chain.own not in written]
        if any(chain.source in written for chain in others):
            give_own_cassettes(others)


def _prepare_folders(root: Path, phases: list[Workload]) -> None:
    """Finds out before paying that an answer would have nowhere to go."""
    for folder in {(root / task.job.cassette).parent for phase in phases for task in phase.tasks}:
        with reporting("write in", folder):
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            for draft in [*folder.glob("*.partial.*.tmp"), *root.glob("*.txt.*.tmp")]:
                draft.unlink()  # left by a run that was killed
