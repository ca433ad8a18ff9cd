"""activity-labels prune."""

import argparse
from pathlib import Path

from ..corpus.folder import unread_message
from ..recording.borrowing import borrowed, give_own_cassettes
from ..recording.lock import recording_lock
from ..recording.unused import orphans, unused_judgements
from ..runner.options import comma_separated
from ..suite.suite import Suite
from ..suite.sweep import Judge
from ..support.errors import UserError
from ..support.files import relative_path
from ..support.text import counted, listed
from .project import find_project, say


def run(options: argparse.Namespace) -> None:
    suite = find_project().required_suite()
    if suite.unread_files:
        raise UserError(f"nothing was deleted, because {unread_message(suite.unread_files)}")
    models = comma_separated(options.model or suite.settings.model)
    with recording_lock(suite, say):
        _prune(suite, models, dry=options.dry)


def _prune(suite: Suite, models: list[str], *, dry: bool) -> None:
    found = {model: orphans(suite, model) for model in models}
    moves = [move for model, paths in found.items() if paths for move in borrowed(suite, model)]
    sources, leaving = {move.source for move in moves}, [p for own in found.values() for p in own]
    moved, unused = sources.intersection(leaving), [p for p in leaving if p not in sources]
    judge = Judge.of(suite)
    judgements = unused_judgements(suite, judge, unused) if judge else []
    if not dry:
        give_own_cassettes(moves)
    for move in moves:
        say(f"{relative_path(move.source)} → {relative_path(move.own)}")
    for path in [*unused, *judgements]:
        say(relative_path(path))
    for path in [] if dry else [*moved, *unused, *judgements]:
        _delete(path)
    if moved:
        say(f"{'would rename' if dry else 'renamed'} {counted(len(moved), 'cassette')}")
    also = f" and {counted(len(judgements), 'unused judgement')}" * bool(judge)
    verb = "would delete" if dry else "deleted"
    say(f"{verb} {counted(len(unused), 'unused cassette')} of {listed(models)}{also}")


def _delete(path: Path) -> None:
    try:
        path.unlink()
        if next(path.parent.iterdir(), None) is None:
            path.parent.rmdir()
    except OSError as error:
        raise UserError(f"can't delete {relative_path(path)}: {error.strerror}") from None
