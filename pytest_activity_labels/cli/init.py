"""activity-labels init."""

import argparse
import os
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..corpus.cases import corpus_files
from ..importers.importing import Choices
from ..suite import librechat_yaml, sources
from ..suite.schemas import modeline, schema_files
from ..suite.suite import DEFAULT_MODEL, Suite
from ..support import yaml_text
from ..support.errors import UserError
from ..support.files import read_text, relative_path, write_text
from .importing import import_into
from .project import say
from .project_files import SUITE, hidden_configuration, ignore_lines, pytest_configuration

STARTER = Path(__file__).with_name("starter")
CAPTURED = "scripts/activity-labels/captured.json"

_OWN_PROMPT = re.compile(rb"^[ \t]*activityPrompt:", re.MULTILINE)


@dataclass
class Baseline:
    definition: dict[str, object]
    text: str | None = None  # for evals/baseline.txt
    settings: dict[str, object] = field(default_factory=dict)
    remark: str = ""


def run(options: argparse.Namespace) -> None:
    root = Path.cwd()
    suite = Suite(root, root / SUITE)
    folder = suite.path.parent
    baseline = _baseline(options.baseline, options.endpoint, root)
    files = _suite_files(baseline, suite)
    taken = [
        p for p in (folder / "variants.yaml", folder / "baseline.txt") if p in files and p.exists()
    ]
    if options.baseline and taken:
        raise UserError(
            f"{relative_path(taken[0])} exists, and init overwrites nothing. "
            "Set the baseline there."
        )
    additions = {**pytest_configuration(root), **ignore_lines(root)}

    remarks = [baseline.remark, *_cautions(root, additions, options.baseline)]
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
    if is_new and (root / CAPTURED).is_file():
        say(f"found {CAPTURED}")
        import_into(suite, [root / CAPTURED], Choices(suite.settings.char_limit))
    for remark in filter(None, remarks if is_new else []):
        say(f"\n{remark}")
    say("\nnext: activity-labels import FILE       adds cases from your own traffic")
    say("      pytest evals/ --record-mode=once  records and reports, with ANTHROPIC_API_KEY set")


def _cautions(root: Path, additions: dict[Path, str], baseline: Path | None) -> Iterator[str]:
    ini, config = root / "pytest.ini", root / "librechat.yaml"
    if ini in additions and not ini.exists() and (above := hidden_configuration(root)):
        yield f"In this folder pytest now reads pytest.ini, not {above}. Copy what you need of it."
    if not baseline and config.is_file() and _OWN_PROMPT.search(config.read_bytes()):
        yield (
            "librechat.yaml sets activityPrompt. If that is what you ship, give the baseline "
            "`librechat: ../librechat.yaml` in evals/variants.yaml."
        )


def _suite_files(baseline: Baseline, suite: Suite) -> dict[Path, str]:
    folder = suite.path.parent
    settings = yaml_text.dump({"model": DEFAULT_MODEL} | baseline.settings)
    definition = textwrap.indent(yaml_text.dump(baseline.definition), "  ")
    variants = f"baseline:\n{definition}{_starter('variants.yaml')}"
    files = {
        suite.path: modeline("suite", folder, folder) + settings + _starter("suite.yaml"),
        folder / "variants.yaml": modeline("variants", folder, folder) + variants,
    }
    test = folder / "test_labels.py"
    if test.is_file() and b"label_chain" not in test.read_bytes():  # the project's own
        test = folder / "test_activity_labels.py"
    files[test] = _starter("test_labels.py.txt")
    if baseline.text is not None:
        files[folder / "baseline.txt"] = baseline.text
    if not corpus_files(suite.corpus_folder):
        schema = modeline("corpus", suite.corpus_folder, folder)
        files[suite.corpus_folder / "example.yaml"] = schema + _starter("example.yaml")
    return files | schema_files(folder)


def _baseline(file: Path | None, endpoint: str | None, root: Path) -> Baseline:
    if file and librechat_yaml.is_config(file):
        return _from_config(file, endpoint, root)
    if endpoint:
        raise UserError("--endpoint goes with --baseline=librechat.yaml")
    if file is None:
        return _from_checkout(root) or Baseline(
            {"file": "baseline.txt"},
            _starter("baseline.txt"),
            remark="Put the instruction that you ship in evals/baseline.txt.",
        )
    if file.suffix.lower() in (".cjs", ".js", ".mjs"):
        sources.librechat_build(root, file)  # so that a build that doesn't load is found out now
        return Baseline({"librechat": _reference(file, root)})
    text = read_text(file)
    if not text.strip():
        raise UserError(f"{relative_path(file)}: the instruction is empty")
    if file.resolve().is_relative_to(root.resolve()):  # read on every run, so it can't drift
        return Baseline({"file": _reference(file, root)})
    return Baseline({"file": "baseline.txt"}, text)


def _from_checkout(root: Path) -> Baseline | None:
    if any(
        (root / built).exists()
        for built in (sources.LOCAL_BUILD, "node_modules/@librechat/api/dist")
    ):
        return Baseline({"librechat": True}, remark="The baseline is read from LibreChat's build.")
    manifest = root / "packages/api/package.json"
    if manifest.is_file() and '"@librechat/api"' in read_text(manifest):
        return Baseline({"librechat": True}, remark=f"Before the first run: {sources.NO_BUILD}")
    return None


def _from_config(file: Path, endpoint: str | None, root: Path) -> Baseline:
    found = librechat_yaml.read(file, endpoint)
    baseline = None if found.prompt else _from_checkout(root)
    if baseline is None:
        prompt = found.required_prompt()
        if file.resolve().is_relative_to(root.resolve()):
            chosen = {"endpoint": endpoint} if endpoint else {}
            baseline = Baseline({"librechat": _reference(file, root), **chosen})
        else:
            baseline = Baseline({"file": "baseline.txt"}, prompt)
    if found.model and found.model != "current_model":
        baseline.settings["model"] = found.model
    if found.char_limit:
        if not found.char_limit.isdecimal() or int(found.char_limit) < 1:
            raise UserError(f"{relative_path(file)}: activityCharLimit isn't a whole number from 1")
        baseline.settings["char_limit"] = int(found.char_limit)
    return baseline


def _reference(file: Path, root: Path) -> str:
    return Path(os.path.relpath(file.resolve(), (root / SUITE).parent.resolve())).as_posix()


def _starter(name: str) -> str:
    return read_text(STARTER / name)
