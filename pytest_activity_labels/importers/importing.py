"""Runs an import. No case is added until all files are read, so a bad file changes nothing."""

import contextlib
import os
import shutil
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

import msgspec

from ..corpus.cases import Case
from ..suite.schemas import modeline
from ..support import yaml_text
from ..support.errors import UserError
from ..support.files import relative_path
from ..support.text import digest
from . import formats, naming
from .candidates import candidates_in
from .choosing import Corpus, Part, SampleCoverage, distinct_parts, in_covering_order
from .privacy.masker import Masker
from .privacy.stand_ins import MASK, SECRET
from .reading import Reader
from .spool import Spool
from .steps import StepMaker
from .tags import tags_of


class Choices(msgspec.Struct, frozen=True):
    char_limit: int
    limit: int | None = None  # new cases
    steps: int | None = None  # of each run
    sample: int | None = None  # cases, new or not
    mask: bool = True
    mask_personal: bool = True


class Imported(msgspec.Struct):
    skipped: Counter[str]  # by reason
    problems: list[str]  # files and lines that were skipped
    cases: dict[str, int] = {}  # the number of steps, by id
    labels: int = 0
    masked: Counter[str] = msgspec.field(default_factory=Counter)  # by kind
    coverage: SampleCoverage | None = None


def import_files(
    files: Mapping[Path, bool],
    corpus: Path,
    scratch: Path,
    choices: Choices,
    advance: Callable[[int], object],
) -> Imported:
    """`files` is what `files_in` returns, and `advance` is told how many bytes were read.

    `scratch` is a folder that git ignores, where each case is written before it is moved.
    """
    try:
        for folder in (corpus, scratch):
            folder.mkdir(parents=True, exist_ok=True)
            _remove_litter(folder)
        with contextlib.closing(Spool()) as spool:
            reader = Reader(spool, advance)
            for path, is_named in files.items():
                reader.read(path, is_named)
            imported = Imported(reader.skipped, reader.problems())
            schema = modeline("corpus", corpus, corpus.parent)
            texts = {
                case.id: spool.add(schema + yaml_text.dump(msgspec.to_builtins(case)))
                for case in _new_cases(spool, corpus, choices, imported)
            }
            draft = scratch / f".import-{os.getpid():08}"
            try:
                for name, number in texts.items():
                    draft.write_bytes(spool.get(number).encode())
                    shutil.move(draft, corpus / f"{name}.yaml")
            finally:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"can't write in {relative_path(corpus)}: {error.strerror}") from None
    except sqlite3.Error as error:
        raise UserError(f"can't keep a temporary copy of the traffic: {error}") from None
    except RecursionError:
        raise UserError("a tool's input or output is nested too deeply") from None
    return imported


def _remove_litter(folder: Path) -> None:
    """Removes the draft of an import that was killed. Up to version 0.2 that was a folder."""
    for path in folder.glob(".import-????????"):
        if path.is_dir():
            shutil.rmtree(path, ignore_errors=True)
        elif path.name[-8:].isdigit():
            path.unlink(missing_ok=True)


def _new_cases(spool: Spool, folder: Path, choices: Choices, imported: Imported) -> Iterator[Case]:
    skipped = imported.skipped
    parts = distinct_parts(
        candidates_in(spool, choices.char_limit, skipped), choices.steps, skipped
    )
    if not parts:
        raise _nothing_found(imported)
    corpus = Corpus(folder, spool, choices.char_limit)
    taken = {*corpus.origins.sizes, *(path.stem.lower() for path in folder.iterdir())}
    contents = set()
    coverage = SampleCoverage(len(parts))
    if choices.sample:
        imported.coverage = coverage
        coverage.in_traffic.update(kind for part in parts for kind in part.kinds.main)
    for part in in_covering_order(parts) if choices.sample else parts:
        if coverage.chosen == choices.sample:
            break
        if new := corpus.new_steps(part, skipped):
            if len(imported.cases) == choices.limit:
                skipped["runs past --limit"] += 1
                continue
            case, masked = _case(new, spool, choices, taken)
            if (content := _calls_digest(case)) in contents:  # the same once they are masked
                skipped["cases with the same calls as another"] += 1
                continue
            contents.add(content)
            taken.add(case.id)
            imported.cases[case.id] = len(case.steps)
            imported.labels += sum(step.production_label is not None for step in case.steps)
            imported.masked += masked
            yield case
        coverage.chosen += 1
        coverage.in_sample.update(part.kinds.main)


def _case(part: Part, spool: Spool, choices: Choices, taken: set[str]) -> tuple[Case, Counter[str]]:
    """Returns the case, and what was masked in it."""
    masker = Masker(choices.mask_personal) if choices.mask else None
    maker = StepMaker(choices.char_limit, masker)
    steps = maker.steps(spool.get(step.number) for step in part.steps)
    tools = list(dict.fromkeys(tool for step in part.steps for tool in step.traits.tools))
    tags = tags_of([step.traits for step in part.steps])
    case = Case(
        id=naming.case_id(steps, list(map(maker.text, tools[:3])), part.candidate.origin, taken),
        notes=naming.notes(maker.text(part.candidate.run.description), part.start + 1, part.end),
        tags=tuple(tag for tag in tags if maker.text(tag) == tag),
        steps=steps,
    )
    return case, count_stand_ins(case, masker.stand_ins if masker else {})


def count_stand_ins(case: Case, stand_ins: Mapping[str, tuple[str, int]]) -> Counter[str]:
    """Counts by kind each mask in a case, and each distinct value that has a stand-in there."""
    text = msgspec.json.encode(case).decode()
    used = sorted({value for new, value in stand_ins.items() if new != MASK and new in text})
    return Counter({SECRET: text.count(MASK)}) + Counter(kind for kind, _ in used)


def _calls_digest(case: Case) -> str:
    return digest([step.payload.entries if step.payload else step.verbatim for step in case.steps])


def _nothing_found(imported: Imported) -> UserError:
    lines = imported.problems[:20]
    if imported.skipped or not lines:
        reasons = "; ".join(f"{reason}: {count}" for reason, count in imported.skipped.items())
        lines.append(f"nothing to import. No batch of calls is complete ({reasons}).")
    if "tool calls with no result" in imported.skipped:
        lines.append(
            "A trace has its calls' results only if the tracer was set to capture content."
        )
    if any("nothing to import" in problem for problem in imported.problems):
        lines.append(formats.KNOWN)
    return UserError("\n".join(lines))
