"""activity-labels prune."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

from ..recording import cassettes
from ..recording.inventory import Borrowed, borrowed, orphans, sample_of, unused_judgements
from ..report.progress import say
from ..runner.options import comma_separated
from ..runner.project import find_project
from ..suite import Judge, Suite
from ..suite.cases import unread_message
from ..suite.sweep import choose
from ..support import UserError, counted, file_changes, file_name, listed, relative_path, yaml_edit
from ..support.file_changes import Changes


def run(options: argparse.Namespace) -> None:
    with find_project().lock() as suite:
        if suite.unread_files:
            files = [relative_path(path) for path in suite.unread_files]
            raise UserError(f"nothing was deleted, because {unread_message(files)}")
        names = comma_separated(options.model or suite.settings.model)
        _prune(suite, [suite.model(name).name for name in names], options)


def _prune(suite: Suite, models: list[str], options: argparse.Namespace) -> None:
    is_dropped = _dropped_by(suite, options)
    folders = (suite.cassette_folder / file_name(model) for model in models)
    leaving = {path for folder in folders for path in folder.glob("*/*") if is_dropped(path)}
    leaving.update(path for model in models for path in orphans(suite, model))
    moves = [m for model in models for m in borrowed(suite, model) if not is_dropped(m.own)]
    gone = [name for name in suite.settings.variant_gates or () if name not in suite.variants]
    moves = moves if leaving or gone else []
    moved = {move.source for move in moves}.intersection(leaving)
    unused = sorted(leaving - moved)
    judge = Judge.of(suite)
    judgements = unused_judgements(suite, judge, unused) if judge else []
    heirs = {name: _heir(suite, name, moves) for name in gone}

    changes: Changes = dict.fromkeys([*leaving, *judgements])
    changes |= {move.own: cassettes.serialize(move.exchanges).encode() for move in moves}
    if heirs:
        changes[suite.path] = _without_limits(suite, heirs)
    if not options.dry:
        file_changes.apply(changes, suite.intent_path, "activity-labels prune")

    for move in moves:
        say(f"{relative_path(move.source)} → {relative_path(move.own)}")
    for path in [*unused, *judgements]:
        say(relative_path(path))
    for name, heir in heirs.items():
        say(f"the limits of {name} → {heir}" if heir else f"the limits of {name}")
    if moved:
        say(f"{'would rename' if options.dry else 'renamed'} {counted(len(moved), 'cassette')}")
    also = f" and {counted(len(judgements), 'unused judgement')}" if judge else ""
    verb = "would delete" if options.dry else "deleted"
    say(f"{verb} {counted(len(unused), 'unused cassette')} of {listed(models)}{also}")


def _dropped_by(suite: Suite, options: argparse.Namespace) -> Callable[[Path], bool]:
    """Returns a test of whether --samples gives up a cassette or a checkpoint."""
    if options.samples is None:
        if options.variants:
            raise UserError("--variants goes with --samples")
        return lambda _: False
    if options.samples < suite.settings.samples:
        needed = counted(suite.settings.samples, "sample")
        raise UserError(f"nothing was deleted, because {suite.path.name} asks for {needed}")
    folders = set(map(file_name, choose(suite.variants, options.variants, "variant")))
    return lambda path: path.parent.name in folders and sample_of(path) > options.samples


def _heir(suite: Suite, name: str, moves: Sequence[Borrowed]) -> str | None:
    """Finds a variant that replays the cassettes of the one that has gone, and has no limits."""
    folders = {move.own.parent.name for move in moves if move.source.parent.name == file_name(name)}
    limited = suite.settings.variant_gates or {}
    return next((v for v in suite.variants if file_name(v) in folders and v not in limited), None)


def _without_limits(suite: Suite, heirs: dict[str, str | None]) -> bytes:
    settings = yaml_edit.editable(suite.path)
    for name, heir in heirs.items():
        limits = settings["variant_gates"].pop(name)
        if heir:
            settings["variant_gates"][heir] = limits
    return yaml_edit.edited(suite.path, settings)
