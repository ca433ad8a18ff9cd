"""`evaluate`: a run of the suite from Python, without pytest's items."""

import asyncio
import contextlib
import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict, Unpack

import msgspec

from .engine import Budget, Options, SuiteLock, assess, open_suite
from .engine.record import estimate, record, run_to_end
from .recording.budget import Estimate
from .recording.run import Record
from .report import terminal
from .report.contents import closing_line, outline_of
from .report.gate_details import what_is_missing
from .report.progress import Progress, estimate_text, say
from .report.results_file import GateRow, VerdictRow, gate_rows, save_results, verdict_rows
from .report.writing import withdraw_reports, write_reports
from .runner.options import checked_options
from .runner.project import project_of
from .scoring import Comparison
from .suite.sources import fresh_imports
from .support import UserError, relative_path

__all__ = ["Evaluation", "UserError", "evaluate", "evaluate_async"]


class Keywords(TypedDict, total=False):
    """pytest's options, with `_` for `-`."""

    variants: str | Sequence[str] | None
    cases: str | Sequence[str] | None
    samples: int | None
    model: str | Sequence[str] | None
    concurrency: int
    dry: bool
    max_cost: float | None
    require_gate: bool
    against: str | None
    compare: str | os.PathLike[str] | None
    record_mode: str
    disable_recording: bool
    renew_judge: bool


class Evaluation(msgspec.Struct, frozen=True, kw_only=True):
    passed: bool  # no gate failed, so pytest would exit with 0
    verdicts: list[VerdictRow] = []
    earlier_verdicts: list[VerdictRow] = []  # against the run that `compare` names
    comparisons: list[Comparison] = []
    gates: list[GateRow] = []
    records: list[Record] = []
    missing: str = ""  # what the results lack, and the command that mends it
    calls: int = 0
    spent: float | None = 0.0  # US dollars, or None if a call had no known price
    estimate: Estimate | None = None  # of a dry run
    summary: str = ""  # what pytest would print

    def __repr__(self) -> str:
        return self.summary


def evaluate(suite: str | os.PathLike[str], **options: Unpack[Keywords]) -> Evaluation:
    """Replays the suite, or records what it lacks, then grades it and writes the reports.

    Raises UserError where pytest would stop with a message.
    """
    with contextlib.suppress(RuntimeError):
        asyncio.get_running_loop()
        raise UserError("an event loop is running, so use `await evaluate_async(...)`")
    return run_to_end(evaluate_async(suite, **options))


async def evaluate_async(suite: str | os.PathLike[str], **options: Unpack[Keywords]) -> Evaluation:
    """Does the same as `evaluate`, inside a running event loop. Cancelling it stops the calls."""
    with fresh_imports():
        return await _evaluate(Path(suite), checked_options(options))


async def _evaluate(suite: Path, chosen: Options) -> Evaluation:
    started = time.time()
    project, budget = project_of(suite), Budget(chosen.max_cost)
    root, path = project.suite.root, project.suite.path
    if chosen.dry:
        say(estimate_text(needed := estimate(project.plan(chosen))))
        budget.require_room(needed, relative_path(path))
        return Evaluation(passed=False, estimate=needed, summary=estimate_text(needed))

    withdraw_reports(project.suite.results_folder)
    lock = SuiteLock(root, path, say) if chosen.changes_cassettes else None
    async with lock or contextlib.nullcontext(open_suite(root, path, say)) as opened:
        plan = project.plan(chosen, opened)
        if chosen.may_call:
            plan = await record(plan, budget, Progress())
        assessment = assess(plan)
    save_results(assessment, opened.results_folder)
    write_reports(outline := outline_of(assessment), assessment, opened.results_folder)
    closing = closing_line(assessment, budget.spending, time.time() - started)
    return Evaluation(
        passed=not assessment.failed_gates,
        verdicts=verdict_rows(assessment),
        earlier_verdicts=verdict_rows(assessment, against_earlier=True),
        comparisons=assessment.comparisons,
        gates=gate_rows(assessment),
        records=assessment.run.records,
        missing=terminal.as_plain_text(what_is_missing(assessment)),
        calls=budget.spending.calls,
        spent=budget.spending.amount,
        summary="\n".join(line.text for line in terminal.summary(outline, closing)),
    )
