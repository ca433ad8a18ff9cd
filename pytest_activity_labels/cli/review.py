"""activity-labels review."""

import argparse
import contextlib
import threading
import webbrowser

from msgspec.structs import replace

from ..engine import Options, Plan, assess
from ..engine.gaps import record_command
from ..report.progress import say
from ..review.ballots import BallotBox
from ..review.server import ReviewServer
from ..review.sitting import Sitting
from ..runner.project import find_project
from ..scoring import Assessment, Pair
from ..scoring.stats import FEWEST_CASES
from ..suite import Arm, Suite
from ..support import UserError, counted, listed, relative_path


def run(options: argparse.Namespace) -> None:
    project = find_project()
    suite = project.suite
    arms = _arm(options.a, suite), _arm(options.b, suite)
    if arms[0] == arms[1]:
        raise UserError("name two different variants, or one on two models: NAME@MODEL")
    box = BallotBox(suite.votes_path, suite.results_folder / ".votes.lock")
    box.votes()  # a broken file stops the command at once
    # Every variant is replayed, so that p is corrected for as many comparisons as in pytest.
    plan = project.plan(Options(model=_models(arms, suite)))
    assessment = replace(assess(plan), also_compare=arms)
    pair = _pair(plan, assessment, arms)
    sitting = Sitting(assessment, pair, suite.cases, box)
    if sitting.ballots:
        _serve(sitting, options, relative_path(box.path))
    else:
        say("There is nothing to review: no step has two different labels.")


def _arm(name: str, suite: Suite) -> Arm:
    """Reads a variant's name, or NAME@MODEL. Either part can have an @ of its own."""
    if name in suite.variants:
        return Arm(name, suite.variants[name].model or suite.settings.model)
    for variant in sorted(suite.variants, key=len, reverse=True):
        if name.startswith(f"{variant}@") and (model := name[len(variant) + 1 :]):
            if (pinned := suite.variants[variant].model) not in (None, model):
                raise UserError(f"`{variant}` runs on {pinned} alone, as variants.yaml says")
            return Arm(variant, model)
    raise UserError(f"unknown variant `{name}`. The variants are: {listed(suite.variants)}")


def _models(arms: tuple[Arm, Arm], suite: Suite) -> list[str] | None:
    """Returns the models to replay, starting with the suite's or else the second arm's."""
    named = dict.fromkeys(a.model for a in arms[::-1] if not suite.variants[a.variant].model)
    if set(named) <= {suite.settings.model}:
        return None
    return sorted(named, key=lambda model: model != suite.settings.model)


def _pair(plan: Plan, assessment: Assessment, arms: tuple[Arm, Arm]) -> Pair:
    """Orders the two arms as the reports do, and says which cases are left out."""
    usual = (p for p in assessment.results if set(p.arms) == set(arms))
    pair, suite = next(usual, None) or assessment.pair_of(*arms), plan.suite
    if pair.tuned_on:
        say(f"The review leaves out {counted(len(pair.tuned_on), 'case')} used for tuning.")
    if missing := len(suite.cases) - len(pair.tuned_on) - len(pair.cases):
        lacking = [gap.arm for gap in assessment.gaps if gap.arm in arms]
        samples = max(plan.further_samples[arm].highest for arm in lacking)
        command = record_command(plan, [arm.variant for arm in lacking], samples)
        problem = f"{missing} of {counted(len(suite.cases), 'case')}"
        problem = f"labels are stale or unrecorded in {problem}. To record them: {command}"
        if not pair.cases:
            raise UserError(f"there is nothing to review, since {problem}")
        say(f"Some cases are left out, since {problem}")
    elif not pair.cases:
        raise UserError("there is nothing to review, since every case was used for tuning")
    return pair


def _serve(sitting: Sitting, options: argparse.Namespace, file: str) -> None:
    total = len(sitting.ballots)
    with ReviewServer(sitting, options.port) as server, contextlib.suppress(KeyboardInterrupt):
        say(f"{len(sitting.unvoted())} of {counted(total, 'pair')} to vote on, at {server.url}")
        say(f"Each vote is saved at once in {file}. Stop with Ctrl-C.")
        if (cases := len({ballot.case for ballot in sitting.ballots})) < FEWEST_CASES:
            say(f"The labels differ in {counted(cases, 'case')}. A verdict takes {FEWEST_CASES}.")
        if not options.no_browser:
            # Opening a browser can block until that browser is closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    if voted := total - len(sitting.unvoted()):
        say(f"\nVoted on {voted} of {counted(total, 'pair')}. pytest reports the votes.")
        say(f"Commit {file} and the .gitattributes beside it.")
