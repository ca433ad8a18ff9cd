"""The finalist meets the held-out cases, and is written to the suite with its recordings."""

import shlex

import msgspec

from ..engine import Options, assess
from ..recording import cassettes
from ..recording.inventory import borrowed
from ..recording.jobs import ChainJob
from ..recording.store import Store
from ..scoring.assessment import Assessment
from ..scoring.measures import DECISIVE
from ..scoring.stats import ALPHA
from ..scoring.verdicts import Verdict
from ..suite.suite import Suite
from ..suite.variants import Variant
from ..support import file_changes
from ..support.errors import UserError
from ..support.file_changes import Changes
from ..support.text import digest
from .goal import Goal
from .purchases import Purchases, judgements_of, require_answers, usable_answers
from .state import history_path, save_state


class Proof(msgspec.Struct, frozen=True):
    variant: Variant
    assessment: Assessment
    verdict: Verdict
    finalists: int  # how many have met these held-out cases, with this one

    @property
    def may_be_luck(self) -> bool:
        """Whether the gain would be no surprise in one of so many finalists."""
        rows = (self.verdict.evidence.comparisons[measure] for measure in DECISIVE)
        gains = [row.p for row in rows if row.verdict == "better"]
        is_gain = self.verdict.verdict in ("better", "unconfirmed")
        return is_gain and bool(gains) and min(gains) * self.finalists > ALPHA


def prove(goal: Goal, purchases: Purchases, instruction: str) -> Proof:
    suite, variant = goal.suite, goal.finalist(instruction)
    goal.history.finalists[_identity(suite, variant)] = list(goal.split.tuning.values())
    save_state(history_path(suite), goal.history)
    for whose, plan in (
        (goal.start.name, goal.start_plan),
        ("the finalist", goal.plan(goal.candidate(instruction))),
    ):
        chains = list(plan.sweep.chains.values())
        require_answers(purchases.judged_labels(plan, chains), chains, whose)

    changes = _recordings(goal, variant) | {suite.variants_path: goal.variants_file_with(variant)}
    command = shlex.join(["activity-labels", "improve", goal.start.name])
    with file_changes.applied(changes, suite.intent_path, command):
        if Suite(suite.root, suite.path).variants[variant.name].instruction != instruction:
            raise UserError("the instruction can't be stored exactly, so nothing was written.")
        options = Options(variants=[goal.start, variant], against=goal.start.name)
        assessment = assess(goal.make_plan(options, suite, None))
        if not assessment.verdicts:
            raise UserError(
                "there is no verdict, because several models answered under one name. Record "
                f"{goal.start} again, with --record-mode=rewrite."
            )
    return Proof(variant, assessment, assessment.verdicts[0], len(finalists_so_far(goal)))


def finalists_so_far(goal: Goal) -> set[str]:
    """Those that met most of today's cases. The suite's tuned variants count on any machine."""
    known = {
        _identity(goal.suite, variant): [content for _, content in variant.tuned_on]
        for variant in goal.suite.variants.values()
    }
    known = {name: cases for name, cases in known.items() if cases} | goal.history.finalists
    today = set(goal.split.tuning.values())
    return {name for name, own in known.items() if 2 * len(today.intersection(own)) > len(today)}


def _identity(suite: Suite, variant: Variant) -> str:
    return digest((variant.instruction, variant.model or suite.settings.model))[:16]


def _recordings(goal: Goal, variant: Variant) -> Changes:
    """Returns the finalist's cassettes and judgements, at their places in the suite."""
    suite, plan = goal.suite, goal.plan(goal.candidate(variant.instruction))
    chains, folder = plan.sweep.chains.values(), suite.cassette_folder
    answers = {}
    for chain in chains:
        named = ChainJob(msgspec.structs.replace(chain, variant=variant))
        answers[folder / named.cassette] = usable_answers(plan.store, ChainJob(chain))
    for job in judgements_of(plan, chains):
        if not usable_answers(Store(folder), job):
            answers[folder / job.cassette] = usable_answers(plan.store, job)
    # A variant that once had this name may still be replayed from these files.
    if any(path.exists() for path in answers):
        answers |= {chain.own: chain.exchanges for chain in borrowed(suite, goal.model.name)}
    return {path: cassettes.serialize(own).encode() for path, own in answers.items() if own}
