"""activity-labels mend."""

import argparse
import re
import shlex
from collections.abc import Collection, Iterator
from pathlib import Path

import msgspec

from ..engine import Options, Plan
from ..engine.gaps import MEND_COMMAND, pytest_command
from ..engine.leaks import is_guarded, leaks_in, pattern_of, without
from ..recording.inventory import conflicted_labels, recorded_models, resolved_judgements
from ..recording.jobs import EXAM_FOLDER, JUDGE_FOLDER
from ..recording.planner import NEW_EPISODES
from ..recording.store import Store
from ..report.progress import say
from ..runner.project import find_project
from ..suite import Suite
from ..suite.cases import cases_by_file
from ..support import counted, file_changes, javascript, relative_path, unique, yaml_text
from ..support.file_changes import Changes


def run(options: argparse.Namespace) -> None:
    project = find_project()
    with project.lock() as suite:
        has_found = _resolve_conflicts(suite)
        if suite.settings.judge:
            models = [suite.settings.model, *recorded_models(suite, Store(suite.cassette_folder))]
            has_found |= _mask_leaks(project.plan(Options(model=unique(models)), suite))
    if not has_found:
        say("No judgement holds a merge conflict or names a private value.")


def _resolve_conflicts(suite: Suite) -> bool:
    resolved = resolved_judgements(suite)
    changes: Changes = {path: text.encode() if text else None for path, text in resolved.items()}
    file_changes.apply(changes, suite.intent_path, MEND_COMMAND)
    if changes:
        say(f"resolved the merge conflicts in {counted(len(changes), 'judgement')}")
    if lost := list(changes.values()).count(None):
        say(f"deleted {lost} of them, since neither side was whole")
    if left := conflicted_labels(suite):
        say("These labels are still in conflict. Take one side with `git checkout --ours FILE`:")
        say("\n".join(f"  {relative_path(path)}" for path in left))
    if changes:
        say(f"next: git add {shlex.quote(relative_path(suite.cassette_folder / JUDGE_FOLDER))}")
    return bool(changes or left)


def _mask_leaks(plan: Plan) -> bool:
    suite, chains = plan.suite, [*plan.sweep.chains.values(), *plan.sweep.shipped]
    records = (record for chain in chains for record in plan.replayer.replay(chain).records)
    if not (values := set().union(*leaks_in(records, suite).values())):
        return False
    masked, holders = dict(_masked_files(suite, values)), list(_holders(suite, values))
    file_changes.apply(masked | dict.fromkeys(holders), suite.intent_path, MEND_COMMAND)
    say(f"masked {counted(len(values), 'private value')} in:")
    say("\n".join(f"  {relative_path(path)}" for path, content in masked.items() if content))
    say(f"deleted the {counted(len(holders), 'file')} in cassettes/ and results/ that may hold one")
    say("If any was committed before, it is still in git's history, so change that secret.")
    say(f"To record it: {pytest_command(plan, model=None, record_mode=NEW_EPISODES)}")
    return True


def _masked_files(suite: Suite, values: Collection[str]) -> Iterator[tuple[Path, bytes | None]]:
    """A case's id and its file's name come from its first words, so they are masked too."""
    slugs = "|".join(re.escape(re.sub(r"[^a-z\d_]+", "-", value.lower())) for value in values)
    in_name = re.compile(rf"(?<![^-])({slugs})(?=-)")
    for document, cases in cases_by_file(suite.corpus_folder):
        new = [
            without(own, case) if (own := [v for v in values if is_guarded(case, v)]) else case
            for case in cases
        ]
        if new == cases:
            continue
        data = [msgspec.to_builtins(case) | {"id": in_name.sub("masked", case.id)} for case in new]
        whole, path = data if isinstance(document.data, list) else data[0], document.path
        comments = "".join(re.findall(r"\A(?:#.*\n)*", document.text))
        is_json = path.suffix.lower() == ".json"
        text = javascript.stringify(whole) + "\n" if is_json else comments + yaml_text.dump(whole)
        yield path, None
        yield path.with_name(in_name.sub("masked", path.name)), text.encode()


def _holders(suite: Suite, values: Collection[str]) -> Iterator[Path]:
    """The reports escape text in their own ways, so they all go."""
    pattern = pattern_of(values)
    for path in (*suite.cassette_folder.rglob("*"), *suite.results_folder.rglob("*")):
        if path.is_file() and path.parent.name != EXAM_FOLDER:
            text = path.read_text(encoding="utf-8", errors="replace")
            if path.stem.endswith("latest") or pattern.search(text):
                yield path
