"""activity-labels prune."""

import argparse

from ..recording.lock import recording_lock
from ..recording.unused import unused_cassettes
from ..support.errors import UserError
from ..support.files import relative_path
from ..support.text import counted
from .project import find_project, say


def run(options: argparse.Namespace) -> None:
    suite = find_project().required_suite()
    model = options.model or suite.settings.model
    with recording_lock(suite, model, say):
        paths = unused_cassettes(suite, model)
        for path in paths:
            try:
                if not options.dry:
                    path.unlink()
                    if not any(path.parent.iterdir()):
                        path.parent.rmdir()
            except OSError as error:
                raise UserError(f"can't delete {relative_path(path)}: {error.strerror}") from None
            say(relative_path(path))
    verb = "would delete" if options.dry else "deleted"
    say(f"{verb} {counted(len(paths), 'unused cassette')} of {model}")
