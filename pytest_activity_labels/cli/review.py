"""activity-labels review."""

import argparse
import contextlib
import threading
import webbrowser

from ..review.ballot_box import BallotBox
from ..review.server import ReviewServer
from ..review.sitting import Sitting
from ..scoring.assessment import Assessment
from ..scoring.preferences import FEWEST_CASES
from ..scoring.sides import Pair
from ..suite.chain import Arm
from ..suite.sources import shell_command
from ..suite.suite import Suite
from ..suite.variants import BASELINE
from ..support.errors import UserError
from ..support.files import relative_path
from ..support.text import counted, listed
from .project import find_project, say
from .replaying import replay_suite


def run(options: argparse.Namespace) -> None:
    project = find_project()
    suite = project.required_suite()
    arms = _arm(options.a, suite), _arm(options.b, suite)
    if arms[0] == arms[1]:
        raise UserError("name two different variants, or one on two models: NAME@MODEL")
    box = BallotBox(suite.votes_path, suite.results_folder / ".votes.lock")
    box.votes()  # a broken file stops the command at once
    # The whole sweep is replayed, so that the result has the same corrections as pytest's.
    sweep, replayed = replay_suite(project, models=_models(arms, suite))
    assessment = Assessment(
        replayed,
        [],
        sweep.checks,
        BASELINE,
        [],
        suite_model=suite.settings.model,
        also_compare=arms,
    )
    pair = _pair(assessment, arms, suite)
    sitting = Sitting(assessment, pair, suite.cases, box, say)
    if sitting.ballots:
        _serve(sitting, options, relative_path(box.path))
    else:
        say("There is nothing to review: no step has two different labels.")


def _arm(name: str, suite: Suite) -> Arm:
    """A variant's name, or NAME@MODEL. Either part can have an @ of its own."""
    if name in suite.variants:
        return Arm(name, suite.variants[name].model or suite.settings.model)
    for variant in sorted(suite.variants, key=len, reverse=True):
        if name.startswith(f"{variant}@") and (model := name[len(variant) + 1 :]):
            if (pinned := suite.variants[variant].model) not in (None, model):
                raise UserError(f"`{variant}` runs on {pinned} alone, as variants.yaml says")
            return Arm(variant, model)
    raise UserError(f"unknown variant `{name}`. The variants are: {listed(suite.variants)}")


def _models(arms: tuple[Arm, Arm], suite: Suite) -> list[str]:
    """The one to compare with comes first: the suite's, or else that of the second arm."""
    named = dict.fromkeys(a.model for a in arms[::-1] if not suite.variants[a.variant].model)
    return sorted(named, key=lambda model: model != suite.settings.model)


def _pair(assessment: Assessment, arms: tuple[Arm, Arm], suite: Suite) -> Pair:
    """The way round that the reports have it. It leaves out cases that are stale or unrecorded."""
    usual = (p for p in assessment.results if {p.ours.arm, p.theirs.arm} == set(arms))
    pair = next(usual, None) or Pair(*(assessment.sides[arm] for arm in arms))
    if missing := len(suite.cases) - len(pair.cases):
        options = [f"--variants={','.join(dict.fromkeys(arm.variant for arm in arms))}"]
        if (models := _models(arms, suite)) not in ([], [suite.settings.model]):
            options.append(f"--model={','.join(models)}")
        folder = relative_path(suite.path.parent)
        command = shell_command(["pytest", folder, *options, "--record-mode=new_episodes"])
        problem = f"{missing} of {counted(len(suite.cases), 'case')}"
        problem = f"labels are stale or unrecorded in {problem}. To record them: {command}"
        if not pair.cases:
            raise UserError(f"there is nothing to review, since {problem}")
        say(f"Some cases are left out, since {problem}")
    return pair


def _serve(sitting: Sitting, options: argparse.Namespace, file: str) -> None:
    total = len(sitting.ballots)
    with ReviewServer(sitting, options.port) as server, contextlib.suppress(KeyboardInterrupt):
        say(f"{len(sitting.waiting())} of {counted(total, 'pair')} to vote on, at {server.url}")
        say(f"Each vote is saved at once in {file}. Stop with Ctrl-C.")
        if (cases := len({ballot.case for ballot in sitting.ballots})) < FEWEST_CASES:
            say(
                f"The labels differ in {counted(cases, 'case')}, and it takes {FEWEST_CASES} "
                "for votes to decide a verdict."
            )
        if not options.no_browser:
            # Opening a browser can block until that browser is closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    if voted := total - len(sitting.waiting()):
        say(
            f"\nVoted on {voted} of {counted(total, 'pair')}. pytest puts the votes in the reports."
        )
        say(f"Commit {file} and the .gitattributes beside it.")
