"""Refuses recordings that a command can't rely on, and says how to complete them."""

import os
from collections.abc import Sequence

from ..corpus.folder import unread_message
from ..recording import rewrite
from ..results.records import by_arm
from ..results.run import Run
from ..suite.sources import shell_command
from ..suite.sweep import Sweep
from ..support.errors import UserError
from ..support.files import relative_path
from ..support.text import counted


def require_whole(sweep: Sweep, run: Run, refusal: str) -> None:
    """`refusal` starts the message, as in "nothing was changed"."""
    if problem := _problem(sweep, run):
        raise UserError(f"{refusal}, because {problem}")


def _problem(sweep: Sweep, run: Run) -> str:
    suite = sweep.suite
    if (journal := suite.cassette_folder / rewrite.FILE_NAME).exists():
        return (
            "a rewrite stopped part-way, so old and new cassettes are mixed. Run that command "
            f"again to finish it, or delete {relative_path(journal)} to give it up."
        )
    if suite.unread_files:
        return unread_message(suite.unread_files)
    if run.judge and not (run.judge.exam.passed or run.judge.exam.missing):
        return (
            f"the judge {run.judge.model} failed its exam. Name a stronger model under `judge` in "
            f"{relative_path(suite.path)}, or take `judge` out."
        )
    gaps, lacking, samples = [], [], 0
    for arm, records in by_arm(run.records).items():
        unanswered = [record for record in records if record.unanswered]
        unjudged = [r for r in records if sweep.judge and r.label and not r.is_judged]
        if unanswered:
            steps = counted(len(records), "step")
            gap = f"no answer for {len(unanswered)} of {steps} ({unanswered[0].error})"
        elif unjudged:
            gap = f"no judgement for {counted(len(unjudged), 'label')}"
        else:
            continue
        gaps.append(f"  {sweep.arms[arm]}: {gap}")
        lacking.append(arm.variant)
        samples = max(samples, *(record.sample for record in unanswered + unjudged))
    if not gaps:
        return ""
    remedy = f"To record it: {_record_command(sweep, lacking, samples)}"
    return "\n".join(["the recordings aren't whole and current:", *gaps, remedy])


def _record_command(sweep: Sweep, variants: Sequence[str], samples: int) -> str:
    suite = sweep.suite
    words = ["pytest", f"{os.path.relpath(suite.path.parent)}/"]
    words.append(f"--variants={','.join(dict.fromkeys(variants))}")
    if list(sweep.model_names) != [suite.settings.model]:
        words.append(f"--model={','.join(sweep.model_names)}")
    if samples > sweep.samples:
        words.append(f"--samples={samples}")
    return shell_command([*words, "--record-mode=new_episodes"])
