"""activity-labels schemas."""

import argparse

from ..report.progress import say
from ..runner.project import find_project
from ..suite.suite import schema_files
from ..support import relative_path, write_text


def run(options: argparse.Namespace) -> None:
    for path, text in schema_files(find_project().suite.path.parent).items():
        write_text(path, text)
        say(f"wrote {relative_path(path)}")
