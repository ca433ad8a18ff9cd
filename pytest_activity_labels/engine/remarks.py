"""Finds things about the suite and its cassettes that the reader of a report should know."""

from collections.abc import Iterator

from ..recording.inventory import borrowed, orphans
from ..recording.run import Run
from ..recording.tasks import NEW_EPISODES
from ..scoring.assessment import Remark
from ..suite.variants import BASELINE, PRODUCTION
from ..support.files import relative_path
from .commands import prune_command, pytest_command, record_command, renew_judge_command
from .plan import Plan


def remarks(plan: Plan, run: Run, *, is_narrowed: bool) -> Iterator[Remark]:
    sweep, suite = plan.sweep, plan.suite
    baseline, shipping = map(suite.variants.get, (BASELINE, "shipping"))
    if baseline and shipping and baseline.instruction != shipping.instruction:
        yield Remark("shipping differs")
    for arms in sweep.same_requests:
        yield Remark("same requests", [sweep.arms[arm] for arm in arms])
    unjudged = sum(not record.is_judged for record in run.production_records)
    if unjudged and run.judge and sweep.production != "unjudged":
        command = pytest_command(plan, variants=[PRODUCTION], record_mode=NEW_EPISODES)
        yield Remark("unjudged production", count=unjudged, command=command)
    if older := sum(r.is_judged and not (r.grade or r.is_left_out) for r in run.records):
        yield Remark("not graded", count=older, command=renew_judge_command(plan))
    for arm, further in plan.further_samples.items():
        if left_out := further.stale + further.partial:
            command = record_command(plan, [arm.variant], max(left_out))
            yield Remark("samples left out", [sweep.arms[arm]], len(left_out), command)
    if not (is_narrowed or suite.unread_files) and sweep.variants.keys() == suite.variants.keys():
        for model in sweep.models:
            yield from _unused(plan, model)


def _unused(plan: Plan, model: str) -> Iterator[Remark]:
    paths, command = orphans(plan.suite, model), prune_command(plan, model)
    if not paths:
        return
    sources = {move.source for move in borrowed(plan.suite, model, plan.sweep.samples)}
    if needed := sources.intersection(paths):
        yield Remark("old names", count=len(needed), command=command)
    if unused := [relative_path(path) for path in paths if path not in sources]:
        yield Remark("unused cassettes", unused, len(unused), command)
