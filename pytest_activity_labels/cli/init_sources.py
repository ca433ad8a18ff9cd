"""What init takes from the project: the baseline, and the cases and variants of a harness."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from ..importers.importing import Choices
from ..report.progress import say
from ..suite import BASELINE, Case, Suite, librechat_yaml, sources
from ..suite.cases import read_cases
from ..suite.sources import node_export
from ..suite.suite import modeline
from ..suite.variants import PREVIOUS_LABELS
from ..support import UserError, counted, file_name, read_text, relative_path, write_text, yaml_text
from ..support.yaml_edit import editable, edited
from .import_cases import STARTER, import_into, remove_starter_case
from .init_project import SUITE

_BUILD_SUFFIXES = (".cjs", ".js", ".mjs")
HARNESS = "scripts/activity-labels"

T = TypeVar("T")


class Baseline(msgspec.Struct):
    definition: dict[str, object]
    text: str | None = None  # for evals/baseline.txt
    remarks: list[str] = []

    @property
    def is_built(self) -> bool:
        """Whether it is read from the build of this checkout, which CI has to make."""
        source = self.definition.get("librechat")
        return source is True or str(source).endswith(sources.LOCAL_BUILD)


def find_baseline(file: Path | None, endpoint: str | None, root: Path) -> Baseline:
    if file is None:
        remark = "Put the instruction that you ship in evals/baseline.txt."
        starter = read_text(STARTER / "baseline.txt")
        return _from_checkout(root) or Baseline({"file": "baseline.txt"}, starter, [remark])
    if librechat_yaml.is_config(file):
        return _from_config(file, endpoint, root)
    if ".py:" in file.name:
        reference = Path(os.path.relpath(file, root)).as_posix()
        sources.python_text(reference, root)  # so that a mistake is reported now
        return Baseline({"python": reference})
    if file.suffix.lower() in _BUILD_SUFFIXES:
        sources.librechat_build(root, file)  # so that a mistake is reported now
        return Baseline({"librechat": _reference(file, root)})
    text = sources.text_file(file)
    if not text:
        raise UserError(f"{relative_path(file)}: the instruction is empty")
    if _is_inside(file, root):
        return Baseline({"file": _reference(file, root)})
    return Baseline({"file": "baseline.txt"}, text + "\n")


def is_for_librechat(file: Path | None, root: Path) -> bool:
    """Tells whether this is a LibreChat checkout, or --baseline names a file of LibreChat's."""
    is_theirs = file and (librechat_yaml.is_config(file) or file.suffix.lower() in _BUILD_SUFFIXES)
    return bool(is_theirs or _from_checkout(root))


def _from_checkout(root: Path) -> Baseline | None:
    manifest = root / "packages/api/package.json"
    builds = sources.LOCAL_BUILD, "node_modules/@librechat/api/dist"
    if any((root / build).exists() for build in builds):
        remark = "The baseline is read from LibreChat's build."
    elif manifest.is_file() and '"@librechat/api"' in read_text(manifest):
        remark = f"Before the first run: {sources.NO_BUILD}"
    else:
        return None
    return Baseline({"librechat": True}, remarks=[remark])


def _from_config(file: Path, endpoint: str | None, root: Path) -> Baseline:
    if not librechat_yaml.read(file, endpoint).prompt and (built := _from_checkout(root)):
        return built
    prompt = librechat_yaml.read_prompt(file, endpoint)
    if not _is_inside(file, root):
        return Baseline({"file": "baseline.txt"}, prompt)
    chosen = {"endpoint": endpoint} if endpoint else {}
    return Baseline({"librechat": _reference(file, root), **chosen})


def _is_inside(file: Path, root: Path) -> bool:
    """A file in the project is read on every run. One outside it is copied, since CI lacks it."""
    return file.resolve().is_relative_to(root.resolve())


def _reference(file: Path, root: Path) -> str:
    return Path(os.path.relpath(file.resolve(), (root / SUITE).parent.resolve())).as_posix()


class _Variant(msgspec.Struct, rename="camel"):
    name: str
    instruction: str
    use_previous_labels: bool = False
    previous_label_cap: int | str = PREVIOUS_LABELS


def move_in(suite: Suite) -> Iterator[str]:
    """Adds only what the suite lacks, so init can be run again. Yields what it couldn't read."""
    for bring in (_bring_cases, _bring_variants):
        try:
            bring(suite)
        except UserError as error:
            yield f"{error}\nThen run `activity-labels init` again, which adds what is missing."
    captured = suite.root / HARNESS / "captured.json"
    if captured.is_file() and not _has_captured_run(suite):
        say(f"found {relative_path(captured)}")
        import_into(suite, [captured], Choices(suite.settings.char_limit))


def _bring_cases(suite: Suite) -> None:
    folder, has_captured = suite.corpus_folder, _has_captured_run(suite)
    known = {part for case in read_cases(folder) for part in (case.id, case.content_id())}
    cases = {
        folder / f"{file_name(case.id)}.yaml": case
        for case in _export(suite, "corpus", "cases", list[Case]) or ()
        if not ({case.id, case.content_id()} & known or (has_captured and _is_captured(case)))
    }
    schema = modeline("corpus", folder, folder.parent)
    if new := [path for path in cases if not path.exists()]:
        for path in new:
            write_text(path, schema + yaml_text.dump(msgspec.to_builtins(cases[path])))
        say(f"wrote    {counted(len(new), 'case')} of the harness to {relative_path(folder)}")
        remove_starter_case(suite)


def _bring_variants(suite: Suite) -> None:
    entries: dict[str, Any] = editable(suite.variants_path)
    is_new = entries.keys() == {BASELINE}
    if not (is_new and (found := _export(suite, "variants", "variants", list[_Variant]))):
        return
    for variant in found:
        entry = entries.setdefault(variant.name, {"instruction": variant.instruction.strip()})
        window = variant.previous_label_cap if variant.use_previous_labels else 0
        if window != PREVIOUS_LABELS:
            entry.setdefault("previous_labels", str(window))
    write_text(suite.variants_path, edited(suite.variants_path, entries).decode())
    say(f"added    {counted(len(entries) - 1, 'variant')} of the harness to variants.yaml")


def _export(suite: Suite, module: str, name: str, kind: type[T]) -> T | None:
    files = (suite.root / HARNESS / f"{module}.{end}" for end in ("mts", "js", "mjs", "cjs"))
    if not (file := next(filter(Path.is_file, files), None)):
        return None
    answer = node_export(name, [str(file)], suite.root)
    try:
        if "error" in answer:
            raise ValueError(answer["error"])
        return msgspec.convert(answer.get("value"), kind)
    except (ValueError, msgspec.ValidationError) as error:
        needs = "It needs LibreChat's build, and a .mts file needs Node.js 22.18 or later."
        raise UserError(f"{relative_path(file)} wasn't read: {error}\n{needs}") from None


def _has_captured_run(suite: Suite) -> bool:
    return any(map(_is_captured, read_cases(suite.corpus_folder)))


def _is_captured(case: Case) -> bool:
    return all(step.verbatim and step.production_label for step in case.steps)
