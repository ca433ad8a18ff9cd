"""activity-labels import."""

import argparse
import itertools
from collections.abc import Sequence
from pathlib import Path

from ..importers.importing import Choices, import_files
from ..suite.suite import Suite
from ..support.files import relative_path
from ..support.text import counted
from .project import find_project, say
from .reading import ReadingProgress

MOST_LISTED = 20


def run(options: argparse.Namespace) -> None:
    suite = find_project().required_suite()
    choices = Choices(
        suite.settings.char_limit, options.limit, options.steps, not options.keep_secrets
    )
    if import_into(suite, options.files, choices):
        say("next: `pytest evals/ --dry` shows the prompts and the cost")


def import_into(suite: Suite, files: Sequence[Path], choices: Choices) -> int:
    with ReadingProgress(sum(file.stat().st_size for file in files if file.is_file())) as progress:
        imported = import_files(files, suite.corpus_folder, choices, progress.advance)
    cases, steps = len(imported.cases), sum(imported.cases.values())
    labels = f", {imported.labels} with a production label" if imported.labels else ""
    say(f"imported {counted(cases, 'case')} ({counted(steps, 'step')}{labels})")
    for name, count in itertools.islice(imported.cases.items(), MOST_LISTED):
        say(f"  {relative_path(suite.corpus_folder / name)}.yaml  {counted(count, 'step')}")
    if cases > MOST_LISTED:
        say(f"  and {cases - MOST_LISTED} more")
    for reason, count in imported.skipped.most_common(MOST_LISTED):
        say(f"skipped {count}: {reason}")
    if cases:
        masked = (
            f"masked {counted(imported.masked, 'secret')}" if choices.mask else "kept all secrets"
        )
        say(f"{masked}. Read the cases before you commit them: personal data isn't masked.")
    return cases
