"""activity-labels rescore."""

import argparse
import time
from pathlib import Path

from ..engine.assess import assess_stored
from ..recording.budget import Spending
from ..recording.run import newest_run
from ..report import terminal
from ..report.contents import closing_line, outline_of
from ..report.progress import say
from ..report.writing import write_reports
from ..runner.project import project_here
from ..support import UserError, relative_path


def run(options: argparse.Namespace) -> None:
    started = time.time()
    project = project_here()
    suite = project.suite if project else None
    folder = suite.results_folder if suite else Path.cwd() / "results"
    path = options.file or newest_run(folder)
    if path is None or not path.exists():
        why = f"there is no {relative_path(path)}" if path else f"{relative_path(folder)} has none"
        raise UserError(f"no stored results to rescore: {why}")
    assessment = assess_stored(path, suite, project.own_checks if project else [], options.against)
    outline = outline_of(assessment)
    paths = write_reports(outline, assessment, folder)
    say(outline.headline)
    closing = closing_line(assessment, Spending(), time.time() - started)
    for line in terminal.summary(outline, closing, verbose=options.verbose):
        say(line.text)
    say(f"report: {'  '.join(map(relative_path, paths))}")
