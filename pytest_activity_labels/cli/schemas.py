"""activity-labels schemas."""

import argparse

from ..suite.schemas import schema_files
from ..support.files import relative_path, write_text
from .project import find_project, say


def run(options: argparse.Namespace) -> None:
    for path, text in schema_files(find_project().required_suite().path.parent).items():
        write_text(path, text)
        say(f"wrote {relative_path(path)}")
