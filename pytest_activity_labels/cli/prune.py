"""activity-labels prune."""

import argparse
from pathlib import Path

from ..corpus.folder import unread_message
from ..recording import cassettes
from ..recording.lock import recording_lock
from ..recording.unused import orphans, renamed, unused_judgements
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
    models = [name.strip() for name in (options.model or suite.settings.model).split(",")]
    with recording_lock(suite, say):
        _prune(suite, models, dry=options.dry)


def _prune(suite: Suite, models: list[str], *, dry: bool) -> None:
    found = {model: orphans(suite, model) for model in models}
    moves = [move for model, paths in found.items() for move in renamed(suite, model, paths)]
    moved = {move.old for move in moves}
    unused = [path for paths in found.values() for path in paths if path not in moved]
    judge = Judge.of(suite)
    judgements = unused_judgements(suite, judge, unused) if judge else []
    for move in moves:
        if not dry:
            cassettes.save(move.new, move.exchanges)
        say(f"{relative_path(move.old)} → {relative_path(move.new)}")
    for path in [*unused, *judgements]:
        say(relative_path(path))
    for path in [] if dry else [*moved, *unused, *judgements]:
        _delete(path)
    if moves:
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
