"""activity-labels mend."""

import argparse

from ..project import find_project
from ..recording.conflicts import resolved_judgements
from ..report.progress import say
from ..support import file_changes
from ..support.file_changes import Changes
from ..support.text import counted


def run(options: argparse.Namespace) -> None:
    with find_project().lock() as suite:
        resolved = resolved_judgements(suite)
        changes: Changes = {
            path: text.encode() if text else None for path, text in resolved.items()
        }
        file_changes.apply(changes, suite.intent_path, "activity-labels mend")
    if not changes:
        say("No judgement holds a merge conflict.")
        return
    say(f"resolved the merge conflicts in {counted(len(changes), 'judgement')}")
    if lost := list(changes.values()).count(None):
        say(f"deleted {lost} of them, since neither side was whole")
    say("next: git add cassettes")
