"""activity-labels init."""

import argparse
import re
import textwrap
from pathlib import Path

from ..report.progress import say
from ..suite import Suite, librechat_yaml
from ..suite.cases import corpus_files
from ..suite.models import without_default_api
from ..suite.suite import DEFAULT_MODEL, modeline, schema_files
from ..support import UserError, read_text, relative_path, write_text, yaml_text
from . import init_models
from .import_cases import STARTER
from .init_models import Labeller, judge_entry, judge_lines, judge_remark
from .init_project import SUITE, git_files, pytest_configuration, workflow_remarks
from .init_sources import HARNESS, Baseline, find_baseline, is_for_librechat, move_in

LIBRECHAT_DEADLINE = 12  # seconds after which LibreChat gives up on a label

_OWN_PROMPT = re.compile(rb"^[ \t]*activityPrompt:", re.MULTILINE)


def run(options: argparse.Namespace) -> None:
    root = Path.cwd()
    suite = Suite(root, root / SUITE)
    folder = suite.path.parent
    labeller, settings = _settings(options)
    baseline = find_baseline(options.baseline, options.endpoint, root)
    judge = init_models.choose_judge(labeller)
    if is_for_librechat(options.baseline, root):
        settings["deadline"] = LIBRECHAT_DEADLINE
    files = _suite_files(baseline, _settings_text(labeller, settings, judge), suite)
    places = dict.fromkeys([suite.variants_path, folder / "baseline.txt"], "baseline")
    for path, option in (places | {suite.path: "model"}).items():
        if getattr(options, option) and path in files and path.exists():
            problem = f"{relative_path(path)} exists, and init overwrites nothing"
            raise UserError(f"{problem}. Set the {option} there.")
    additions = {**pytest_configuration(root), **git_files(root, needs_build=baseline.is_built)}

    remarks = [*baseline.remarks, *labeller.remarks]
    config = root / "librechat.yaml"
    if not options.baseline and config.is_file() and _OWN_PROMPT.search(config.read_bytes()):
        advice = "give the baseline `librechat: ../librechat.yaml` in evals/variants.yaml"
        remarks.append(f"librechat.yaml sets activityPrompt. If that is what you ship, {advice}.")
    is_new = not suite.path.exists()
    for path, text in files.items():
        if path.exists() or path.is_symlink():
            say(f"kept     {relative_path(path)}")
        else:
            write_text(path, text)
            say(f"wrote    {relative_path(path)}")
    for path, text in additions.items():
        verb = "added to" if path.exists() else "wrote   "
        write_text(path.resolve(), text)
        say(f"{verb} {relative_path(path)}")
    for problem in list(move_in(suite)) if (root / HARNESS).is_dir() else ():
        say(f"\n{problem}")
    for remark in [*remarks, judge_remark(judge, labeller)] if is_new else []:
        say(f"\n{remark}")
    for remark in workflow_remarks(additions):
        say(f"\n{remark}")
    say("\nnext: activity-labels import FILE       adds cases from your own traffic")
    variables = " and ".join(labeller.variables)
    needs = f", with {variables} set" if is_new and variables else ""
    say(f"      pytest evals/ --record-mode=once  records and reports{needs}")


def _settings(options: argparse.Namespace) -> tuple[Labeller, dict[str, object]]:
    """Returns the model that writes the labels, and any further settings for suite.yaml."""
    file = options.baseline
    if not file or not librechat_yaml.is_config(file):
        if options.endpoint:
            raise UserError("--endpoint goes with --baseline=librechat.yaml")
        return Labeller(without_default_api(options.model or DEFAULT_MODEL)), {}
    found = librechat_yaml.read(file, options.endpoint)
    labeller = init_models.librechat_labeller(found, options.model)
    if not found.is_on:
        labeller.remarks.append(
            f"LibreChat writes no labels until {relative_path(file)} has `activityLabel: true`."
        )
    if not found.char_limit:
        return labeller, {}
    if not re.fullmatch("0*[1-9][0-9]{0,8}", found.char_limit):
        raise UserError(f"{relative_path(file)}: activityCharLimit isn't a whole number from 1")
    return labeller, {"char_limit": int(found.char_limit)}


def _settings_text(labeller: Labeller, settings: dict[str, object], judge: str | None) -> str:
    settings = {"model": labeller.model} | settings
    if labeller.server:
        settings["models"] = {labeller.model: labeller.server}
    elif judge:
        settings["models"] = {judge: judge_entry(judge)}
    return yaml_text.dump(settings) + judge_lines(judge)


def _suite_files(baseline: Baseline, settings: str, suite: Suite) -> dict[Path, str]:
    folder = suite.path.parent
    definition = textwrap.indent(yaml_text.dump(baseline.definition), "  ")
    variants = f"baseline:\n{definition}{_starter('variants.yaml')}"
    files = {
        suite.path: modeline("suite", folder, folder) + settings + _starter("suite.yaml"),
        folder / "variants.yaml": modeline("variants", folder, folder) + variants,
    }
    test = folder / "test_labels.py"
    # The project may have an unrelated test of that name.
    if test.is_file() and b"label_chain" not in test.read_bytes():
        test = folder / "test_activity_labels.py"
    files[test] = _starter("test_labels.py.txt")
    if baseline.text is not None:
        files[folder / "baseline.txt"] = baseline.text
    if not corpus_files(suite.corpus_folder):
        schema = modeline("corpus", suite.corpus_folder, folder)
        files[suite.corpus_folder / "example.yaml"] = schema + _starter("example.yaml")
    return files | schema_files(folder)


def _starter(name: str) -> str:
    return read_text(STARTER / name)
