"""The finalist meets the held-out cases, and is written to the suite with its recordings."""

import shlex

from msgspec.structs import replace

from ..engine import Options, assess
from ..recording import cassettes
from ..recording.inventory import borrowed
from ..recording.jobs import ChainJob, Job, exam_jobs
from ..recording.store import Store
from ..report.notes import notes
from ..scoring.assessment import Assessment
from ..scoring.verdicts import Verdict
from ..suite.suite import Suite
from ..suite.variants import Variant
from ..support import file_changes
from ..support.errors import UserError
from ..support.file_changes import Changes
from .goal import Goal
from .purchases import Purchases, judgements_of, require_answers, usable_answers
from .state import history_path, save_state


def prove(goal: Goal, purchases: Purchases, instruction: str) -> tuple[Assessment, Verdict]:
    suite, variant, tried = goal.suite, goal.finalist(instruction), goal.candidate(instruction)
    if instruction != goal.start.instruction:
        goal.history.finalists[goal.identity(variant)] = list(goal.split.tuning.values())
        save_state(history_path(suite), goal.history)
    for whose, plan in ((goal.start.name, goal.start_plan), ("the finalist", goal.plan(tried))):
        require_answers(purchases.labels(plan, [*plan.sweep.chains.values()], judged=True), whose)

    keep_start(goal)
    changes = _recordings(goal, tried, variant)
    changes[suite.variants_path] = goal.variants_file_with(variant)
    with file_changes.applied(changes, suite.intent_path, _command(goal)):
        after = Suite(suite.root, suite.path)
        if after.variants[variant.name].instruction != instruction:
            raise UserError("the instruction can't be stored exactly, so nothing was written.")
        # Every variant is replayed, so that the verdict is the one that pytest gives.
        assessment = assess(goal.make_plan(Options(against=goal.start.name), after, None))
        for verdict in assessment.verdicts:
            if verdict.arms[0].variant == variant.name:
                return assessment, verdict
        raise UserError(f"no verdict, so nothing was written. {' '.join(notes(assessment))}")


def keep_start(goal: Goal) -> None:
    """Adds the exam and the start's answers to the suite, so that pytest needn't buy them again."""
    changes = _recordings(goal, goal.start, goal.start)
    file_changes.apply(changes, goal.suite.intent_path, _command(goal))


def _command(goal: Goal) -> str:
    return shlex.join(["activity-labels", "improve", goal.start.name])


def _recordings(goal: Goal, recorded: Variant, named: Variant) -> Changes:
    """Returns what the working folder has of a variant and the suite lacks, under a new name."""
    suite, plan = goal.suite, goal.plan(recorded)
    chains, theirs = plan.sweep.chains.values(), Store(suite.cassette_folder)
    jobs: list[Job] = [ChainJob(replace(chain, variant=named)) for chain in chains]
    if goal.judge:
        jobs += [*judgements_of(plan, chains), *(job for _, job in exam_jobs(goal.judge))]
    answers = {
        theirs.folder / job.cassette: own
        for job in jobs
        if (own := usable_answers(plan.store, job)) and own != theirs.load_if_whole(job.cassette)
    }
    # A variant that once had this name may still be replayed from these files.
    if any(path.exists() for path in answers):
        others = (chain for model in plan.sweep.models for chain in borrowed(suite, model))
        answers = {chain.own: chain.exchanges for chain in others} | answers
    return {path: cassettes.serialize(own).encode() for path, own in answers.items()}
