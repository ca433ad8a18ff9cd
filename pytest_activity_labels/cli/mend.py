"""activity-labels mend."""

import argparse
import shlex

from ..recording.conflicts import conflicted_labels, resolved_judgements
from ..recording.jobs import JUDGE_FOLDER
from ..report.progress import say
from ..runner.project import find_project
from ..support import file_changes
from ..support.file_changes import Changes
from ..support.files import relative_path
from ..support.text import counted


def run(options: argparse.Namespace) -> None:
    with find_project().lock() as suite:
        resolved = resolved_judgements(suite)
        changes: Changes = {
            path: text.encode() if text else None for path, text in resolved.items()
        }
        file_changes.apply(changes, suite.intent_path, "activity-labels mend")
        left = conflicted_labels(suite)
    if changes:
        say(f"resolved the merge conflicts in {counted(len(changes), 'judgement')}")
    else:
        say("No judgement holds a merge conflict.")
    if lost := list(changes.values()).count(None):
        say(f"deleted {lost} of them, since neither side was whole")
    if left:
        say("These labels are still in conflict. Take one side with `git checkout --ours FILE`:")
        say("\n".join(f"  {relative_path(path)}" for path in left))
    if changes:
        say(f"next: git add {shlex.quote(relative_path(suite.cassette_folder / JUDGE_FOLDER))}")
