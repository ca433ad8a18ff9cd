"""Brings the cases and variants of LibreChat's own harness into the suite."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from ..importers.importing import Choices
from ..report.progress import say
from ..suite.cases import Case, read_cases
from ..suite.json_schemas import modeline
from ..suite.sources import node_export
from ..suite.suite import Suite
from ..suite.variants import BASELINE, PREVIOUS_LABELS
from ..support import yaml_edit, yaml_text
from ..support.errors import UserError
from ..support.files import file_name, relative_path, write_text
from ..support.text import counted
from .import_cases import import_into, remove_starter_case

HARNESS = "scripts/activity-labels"

T = TypeVar("T")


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
    entries: dict[str, Any] = yaml_edit.editable(suite.variants_path)
    if entries.keys() != {BASELINE} or not (
        found := _export(suite, "variants", "variants", list[_Variant])
    ):
        return
    for variant in found:
        entry = entries.setdefault(variant.name, {"instruction": variant.instruction.strip()})
        window = variant.previous_label_cap if variant.use_previous_labels else 0
        if window != PREVIOUS_LABELS:
            entry.setdefault("previous_labels", str(window))
    write_text(suite.variants_path, yaml_edit.edited(suite.variants_path, entries).decode())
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
