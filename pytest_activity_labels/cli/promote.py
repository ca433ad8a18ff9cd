"""activity-labels promote."""

import argparse
import itertools
import json
import shlex
from collections.abc import Iterator, Mapping
from fractions import Fraction
from pathlib import Path

from ..checks.base import FLAGS_OF_UNTRUTH, GRADE, UNTRUE, UNTRUTH
from ..engine import Options, Plan, assess
from ..recording.inventory import cassettes_of, current_answers, handed_over, recorded_models
from ..recording.store import Found, Store
from ..report.gate_details import require_whole
from ..report.progress import say
from ..report.reasons import reason
from ..runner.project import Project, find_project
from ..scoring import Assessment
from ..scoring.limits import propose, written
from ..scoring.measures import loss_in
from ..suite import BASELINE, ChainKey, Suite, Sweep
from ..suite.promotion import Promotion, settings_of
from ..suite.sweep import choose
from ..support import UserError, counted, file_name, listed, printable, relative_path, unique
from ..support.file_changes import Changes, applied, content_of
from ..support.yaml_edit import editable, edited
from .write_gates import change_of

_RULE = "-" * 40


def run(options: argparse.Namespace) -> None:
    project, name = find_project(), options.variant
    with project.lock() as suite:
        choose(suite.variants, [name], "variant")
        if name == BASELINE:
            raise UserError(f"{name} is the baseline already. Name the variant to take its place.")
        lines = _promote(project, suite, name, force=options.force)
    say("\n".join(lines))


def _models_of(suite: Suite, name: str) -> list[str]:
    """Lists the suite's model, and any other on which the variant has cassettes to hand over."""
    folders = {path.parts[-3] for path in cassettes_of(suite, name)}
    recorded = recorded_models(suite, Store(suite.cassette_folder))
    others = (model for model in recorded if file_name(model) in folders)
    return unique([suite.settings.model, *others])


def _refuse_if_worse(with_baseline: Plan, name: str) -> None:
    assessment = assess(with_baseline)
    for verdict in assessment.verdicts:
        untrue = verdict.evidence.comparisons.get(UNTRUE)
        is_worse = verdict.verdict == "worse" or (untrue and untrue.verdict == "worse")
        if is_worse and [arm.variant for arm in verdict.arms] == [name, BASELINE]:
            raise UserError(
                f"{name} wasn't promoted, because it is worse than {BASELINE}. "
                f"{reason(assessment, verdict)}\nTo promote it all the same, add --force."
            )


def _promote(project: Project, suite: Suite, name: str, *, force: bool) -> list[str]:
    """Returns what to tell the user."""
    models = _models_of(suite, name)
    others = models if models[1:] else None
    plan = project.plan(Options(variants=[name], model=others), suite)
    sweep, assessment = plan.sweep, assess(plan)
    require_whole(assessment, f"{name} wasn't promoted")
    if BASELINE in suite.variants and not force:
        both = Options(variants=[BASELINE, name], model=others)
        _refuse_if_worse(project.plan(both, suite), name)

    promotion, answers = Promotion(suite, name), current_answers(suite)
    kept = {} if force else _limits_to_keep(sweep, assessment)
    settings = promoted_settings(sweep, assessment, kept, is_waiting=promotion.is_waiting)
    files = promotion.changes | {suite.path: settings}
    files = {path: content for path, content in files.items() if content != content_of(path)}
    cassettes = {} if promotion.is_waiting else handed_over(suite, name, answers)
    backup, copies = _backup(suite, files, cassettes)
    moved, replaced = (len(cassettes_of(suite, variant)) for variant in (name, BASELINE))

    command = shlex.join(["activity-labels", "promote", name])
    with applied(copies | files | cassettes, suite.intent_path, command):
        after = Suite(suite.root, suite.path)
        _verify(suite, after, promotion, answers)
        limits = project.plan(Options(samples=1), after).sweep.limits[BASELINE]

    if promotion.is_waiting:
        lines = [f"{name} is ready to ship. {BASELINE} will follow the product's code."]
    else:
        lines = [
            f"{name} is now the {BASELINE}, and its old name has left the suite.",
            f"moved {counted(moved, 'cassette')} to {BASELINE}, in place of the {replaced} it had, "
            "over all models",
        ]
    lines += [f"wrote {relative_path(path)}" for path in files]
    lines += describe_changes(sweep.limits.get(BASELINE, {}), limits)
    if copies:
        lines += ["", f"What was replaced is kept in {relative_path(backup)}."]
    if over := exceeded(sweep, assessment, limits):
        lines.append(f"\n{name} didn't meet its limit for {listed(over)}, so that gate fails.")
    return [*lines, *_for_the_product(promotion)]


def _backup(suite: Suite, files: Changes, cassettes: Changes) -> tuple[Path, Changes]:
    """Returns a new folder, and a copy in it of everything that the changes would lose."""
    folders = (suite.results_folder / f"before-promote-{n}" for n in itertools.count(1))
    folder = next(folder for folder in folders if not folder.exists())
    copies: Changes = {folder / path.name: content_of(path) for path in files if path.exists()}
    surviving = set(cassettes.values())
    for path in cassettes:
        if (old := content_of(path)) and old not in surviving:
            copies[folder / path.relative_to(suite.root)] = old
    return folder, copies


def _verify(
    before: Suite, after: Suite, promotion: Promotion, answers: dict[ChainKey, Found]
) -> None:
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
    replayed = current_answers(after)
    for key, old_answers in answers.items():
        if new_name := new_names.get(key.arm.variant):
            found = replayed.get(key._replace(arm=key.arm._replace(variant=new_name)))
            if not found or found.exchanges != old_answers.exchanges:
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


def _limits_to_keep(sweep: Sweep, assessment: Assessment) -> dict[str, Fraction]:
    """The baseline's limits on false labels and on the grade, which only --force may loosen."""
    [name], guarded = sweep.variants, (UNTRUTH, GRADE, *FLAGS_OF_UNTRUTH)
    limits = {m: limit for m, limit in sweep.limits.get(BASELINE, {}).items() if m in guarded}
    if over := exceeded(sweep, assessment, limits):
        raise UserError(
            f"{name} wasn't promoted, because it doesn't meet the limit of {BASELINE} on "
            f"{listed(f'{m} ({written(m, limits[m])})' for m in over)}.\n"
            "To promote it all the same, and loosen that, add --force."
        )
    return limits


def promoted_settings(
    sweep: Sweep, assessment: Assessment, kept: Mapping[str, Fraction], *, is_waiting: bool
) -> bytes:
    """Returns the new suite.yaml. The sweep has the variant alone, on the suite's model first."""
    [name], path = sweep.variants, sweep.suite.path
    settings = editable(path)
    gates = settings.get("variant_gates") or {}
    if gates.get(name) and not is_waiting:
        own = sweep.limits[name]
        gates[BASELINE] = gates[name] | {
            measure: written(measure, limit)
            for measure, limit in kept.items()
            if measure not in own or loss_in(measure, own[measure] - limit) > 0
        }
    elif loosened := _loosened(sweep, assessment):
        gates[BASELINE] = gates.get(BASELINE, {}) | loosened
    if not is_waiting:
        gates.pop(name, None)
    if gates:
        settings["variant_gates"] = gates
    return edited(path, settings)


def _loosened(sweep: Sweep, assessment: Assessment) -> dict[str, str]:
    """Loosens those limits of the baseline that the variant wasn't held to and doesn't meet."""
    [name], arm = sweep.variants, next(iter(sweep.arms))
    limits = sweep.limits.get(BASELINE, {})
    allowed = propose(assessment.arms[arm], assessment.measures, len(sweep.samples_of(arm)))
    allowed |= sweep.limits[name]
    return {
        measure: written(measure, allowed.get(measure, Fraction(1)))
        for measure in exceeded(sweep, assessment, limits)
        if loss_in(measure, allowed.get(measure, Fraction(1)) - limits[measure]) > 0
    }


def exceeded(sweep: Sweep, assessment: Assessment, limits: Mapping[str, Fraction]) -> list[str]:
    counts = assessment.aggregates[next(iter(sweep.arms))].counts
    return [name for name, limit in limits.items() if not counts[name].meets(name, limit)]


def describe_changes(old: Mapping[str, Fraction], new: Mapping[str, Fraction]) -> Iterator[str]:
    changes: dict[str, list[str]] = {}
    for measure, limit in new.items():
        before = f"{written(measure, old[measure])} → " if measure in old else ""
        change = change_of(measure, old.get(measure), limit)
        changes.setdefault(change, []).append(f"{measure} {before}{written(measure, limit)}")
    changes["dropped"] = [f"{name} {written(name, old[name])}" for name in old if name not in new]
    for change, limits in changes.items():
        if limits and change != "kept":
            yield f"{change} for {BASELINE}: {listed(limits)}"
