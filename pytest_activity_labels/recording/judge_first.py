"""Calls the judge before any label is bought, so that a judge that fails wastes no money."""

from ..providers.failure import CallFailed
from ..support.errors import UserError
from .caller import Caller
from .recorder import Listener, Recorder
from .tasks import Workload


async def start_with_judge(
    exam: Workload, probe: Workload, recorder: Recorder, caller: Caller, listener: Listener
) -> None:
    """Records what the exam lacks. Raises UserError if the judge can't be called.

    The first question goes alone. It shows which extras the server takes, and fills its cache.
    """
    await recorder.run(Workload(exam.tasks[:1]))
    jobs = [task.job for task in [*exam.tasks, *probe.tasks] if task.calls]
    if jobs and not caller.has_answered(jobs[-1].model):
        try:
            await caller.call(jobs[-1], jobs[-1].request(0, []))  # its answer isn't kept
        except CallFailed as failure:
            raise UserError(
                f"no label was bought, since the judge {jobs[-1].model.name} can't be called: "
                f"{failure}"
            ) from None
        listener.advance()
    await recorder.run(Workload(exam.tasks[1:]))
