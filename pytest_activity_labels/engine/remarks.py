"""Things about the suite and its cassettes that the reader of a report should know."""

from collections.abc import Iterator

from ..recording.inventory import borrowed, orphans
from ..recording.run import Run
from ..recording.tasks import NEW_EPISODES
from ..suite.variants import BASELINE, PRODUCTION
from ..support.files import relative_path
from ..support.text import counted, first_few, listed
from .commands import prune_command, pytest_command
from .plan import Plan

SHIPPING = "shipping"
MOST_PATHS = 20


def remarks(plan: Plan, run: Run, *, is_narrowed: bool) -> Iterator[str]:
    sweep, suite = plan.sweep, plan.suite
    baseline, shipping = map(suite.variants.get, (BASELINE, SHIPPING))
    if baseline and shipping and baseline.instruction != shipping.instruction:
        yield f"The instruction of {BASELINE} differs from that of {SHIPPING}."
    yield from plan.setting_notes
    unjudged = sum(not record.is_judged for record in run.production_records)
    if unjudged and run.judge and sweep.production != "unjudged":
        command = pytest_command(plan, variants=[PRODUCTION], record_mode=NEW_EPISODES)
        yield (
            f"The judge hasn't read {counted(unjudged, 'label')} of {PRODUCTION}, so more of those "
            f"may be false than it shows. To judge them: {command}"
        )
    for arm, further in plan.further_samples.items():
        if left_out := sorted(further.stale + further.partial):
            yield (
                f"Not graded, being stale or incomplete: sample {listed(map(str, left_out))} of "
                f"{sweep.arms[arm]}. To record and grade it, use --samples={max(left_out)}."
            )
    if not (is_narrowed or suite.unread_files) and sweep.variants.keys() == suite.variants.keys():
        for model in sweep.models:
            yield from _unused(plan, model)


def _unused(plan: Plan, model: str) -> Iterator[str]:
    paths, command = orphans(plan.suite, model), prune_command(plan, model)
    if not paths:
        return
    sources = {move.source for move in borrowed(plan.suite, model, plan.sweep.samples)}
    if needed := sources.intersection(paths):
        count = counted(len(needed), "cassette")
        yield f"Replayed under an old name: {count} (`{command}` renames)."
    if unused := [path for path in paths if path not in sources]:
        yield (
            f"No variant or case uses {counted(len(unused), 'cassette')} "
            f"(`{command}` deletes): {first_few(map(relative_path, unused), MOST_PATHS)}"
        )
