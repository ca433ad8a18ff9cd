"""activity-labels promote."""

import argparse
import itertools
import json
import shlex
from collections.abc import Iterator
from pathlib import Path

from ..recording.lock import recording_lock
from ..recording.promotion import Answers, cassettes_of, handed_over, recorded_answers
from ..suite.promotion import Promotion, settings_of
from ..suite.selection import choose
from ..suite.suite import Suite
from ..suite.sweep import Sweep
from ..suite.variants import BASELINE
from ..support import file_changes
from ..support.errors import UserError
from ..support.file_changes import Changes, content_of
from ..support.files import relative_path
from ..support.text import counted, listed, printable
from .project import Project, find_project, say
from .promoted_gates import describe_changes, exceeded, promoted_settings
from .replaying import replay_suite
from .whole_results import require_whole

_RULE = "-" * 40


def run(options: argparse.Namespace) -> None:
    project = find_project()
    with recording_lock(project.required_suite(), say):
        lines = _promote(project, options.variant)
    say("\n".join(lines))


def _promote(project: Project, name: str) -> list[str]:
    """Returns what to tell the user."""
    suite = project.required_suite()
    choose(suite.variants, [name], "variant")
    if name == BASELINE:
        raise UserError(f"{BASELINE} is the baseline already. Name the variant to take its place.")
    sweep, replayed = replay_suite(project, [name])
    require_whole(sweep, replayed, f"{name} wasn't promoted")

    promotion, answers = Promotion(suite, name), recorded_answers(suite)
    files = promotion.changes | {
        suite.path: promoted_settings(sweep, replayed, is_waiting=promotion.is_waiting)
    }
    files = {path: content for path, content in files.items() if content != content_of(path)}
    cassettes = {} if promotion.is_waiting else handed_over(suite, name, answers)
    backup, copies = _backup(suite, files, cassettes)
    moved, replaced = (len(cassettes_of(suite, variant)) for variant in (name, BASELINE))

    with file_changes.applied(copies | files | cassettes):
        after = Suite(suite.root, suite.path)
        _verify(suite, after, promotion, answers)
        limits = Sweep.plan(after, project.own_checks).limits[BASELINE]

    if promotion.is_waiting:
        lines = [f"{name} is ready to ship. {BASELINE} will follow the product's code."]
    else:
        lines = [
            f"{name} is now the {BASELINE}, and its old name has left the suite.",
            f"moved {counted(moved, 'cassette')} to {BASELINE}, in place of the {replaced} it had",
        ]
    lines += [f"wrote {relative_path(path)}" for path in files]
    lines += describe_changes(sweep.limits.get(BASELINE, {}), limits)
    if promotion.remarks:
        lines += ["", "The other variants make the same requests as before:"]
        lines += [f"  {remark}" for remark in promotion.remarks]
    if copies:
        lines += ["", f"What was replaced is kept in {relative_path(backup)}."]
    if over := exceeded(sweep, replayed, limits):
        lines += ["", f"{name} was over its limit for {listed(over)}, and that gate still fails."]
    return [*lines, *_for_the_product(promotion)]


def _backup(suite: Suite, files: Changes, cassettes: Changes) -> tuple[Path, Changes]:
    """A new folder, and a copy in it of everything that the changes would lose."""
    folders = (suite.results_folder / f"before-promote-{n}" for n in itertools.count(1))
    folder = next(folder for folder in folders if not folder.exists())
    copies: Changes = {folder / path.name: content_of(path) for path in files if path.exists()}
    surviving = set(cassettes.values())
    for path in cassettes:
        if (old := content_of(path)) and old not in surviving:
            copies[folder / path.relative_to(suite.root)] = old
    return folder, copies


def _verify(before: Suite, after: Suite, promotion: Promotion, answers: Answers) -> None:
    """Every variant must have the instruction, the settings and the answers that it had."""
    new_names = {name: name for name in before.variants}
    if not promotion.is_waiting:
        new_names.pop(BASELINE, None)
        new_names[promotion.variant.name] = BASELINE
    changed = {
        name
        for name, new_name in new_names.items()
        if (old := before.variants[name]).instruction != after.variants[new_name].instruction
        or settings_of(old) != settings_of(after.variants[new_name])
    }
    replayed = recorded_answers(after)
    for key, (_, exchanges) in answers.items():
        if new_name := new_names.get(key.arm.variant):
            found = replayed.get(key._replace(arm=key.arm._replace(variant=new_name)))
            if not found or found[1] != exchanges:
                changed.add(key.arm.variant)
    if changed:
        raise UserError(
            f"nothing was changed, because {listed(sorted(changed))} wouldn't replay as before. "
            "Give it an `instruction` and settings of its own, and try again."
        )


def _for_the_product(promotion: Promotion) -> Iterator[str]:
    variant, text = promotion.variant, promotion.variant.instruction
    if promotion.has_other_settings:
        model = f" · model: {variant.model}" if variant.model else ""
        yield f"\nThe product needs the new settings too: {variant.prompt_settings}{model}"
    if promotion.detached:
        yield f"\n{promotion.detached}"
    if not promotion.needs_paste:
        return
    yield f"\nPaste this as {promotion.code}:\n{_RULE}\n{text}\n{_RULE}"
    if text != printable(text).strip():
        yield f"Spaces and line breaks count. As a string, it is exactly:\n{json.dumps(text)}"
    if promotion.is_waiting:
        again = shlex.join(["activity-labels", "promote", variant.name])
        yield f"\nThen run `{again}` again, which moves its cassettes and gates to {BASELINE}."
        if promotion.has_other_settings:
            yield f"Between the paste and that, {BASELINE} has the old settings, and is stale."
