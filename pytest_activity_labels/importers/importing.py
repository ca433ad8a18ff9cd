"""`activity-labels import`: every file is read, and every case made, before any is added."""

import contextlib
import itertools
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from ..corpus.cases import Case, read_cases
from ..suite.schemas import modeline
from ..support import javascript, yaml_text
from ..support.errors import UserError
from ..support.files import relative_path, write_text
from ..support.text import digest
from . import langfuse
from .formats import read_file
from .masking import MASK, Masker
from .spool import Spool
from .steps import StepMaker, batches_of

MAX_STEPS = 1000  # of one case. A longer run goes on in another.


@dataclass(frozen=True)
class Choices:
    char_limit: int
    limit: int | None = None  # cases
    steps: int | None = None  # of each run
    mask: bool = True


@dataclass
class Imported:
    cases: dict[str, int] = field(default_factory=dict)  # steps, by id
    labels: int = 0
    masked: int = 0
    skipped: Counter[str] = field(default_factory=Counter)  # by reason


def import_files(
    paths: Sequence[Path], corpus: Path, choices: Choices, advance: Callable[[int], object]
) -> Imported:
    present = {case.id: case.fingerprint() for case in read_cases(corpus)}
    try:
        corpus.mkdir(parents=True, exist_ok=True)
        with (
            contextlib.closing(Spool()) as spool,
            tempfile.TemporaryDirectory(prefix=".import-", dir=corpus) as staging,
        ):
            barren = [why for path in paths if (why := read_file(path, spool, advance))]
            if len(barren) == len(paths):
                raise UserError("\n".join(barren))
            spool.skipped.update(barren)
            imported = _stage(spool, choices, present, corpus, Path(staging))
            for name in imported.cases:
                Path(staging, f"{name}.yaml").rename(corpus / f"{name}.yaml")
    except OSError as error:
        raise UserError(f"can't write in {relative_path(corpus)}: {error.strerror}") from None
    except sqlite3.Error as error:
        raise UserError(f"can't keep a temporary copy of the traffic: {error}") from None
    return imported


def _stage(
    spool: Spool, choices: Choices, present: dict[str, str], corpus: Path, staging: Path
) -> Imported:
    imported = Imported(skipped=spool.skipped)
    contents = set(present.values())
    schema = modeline("corpus", corpus, corpus.parent)
    found = False
    for case in _cases(spool, choices):
        found = True
        fingerprint = case.fingerprint()
        if fingerprint in contents:
            imported.skipped["cases that the corpus already has"] += 1
        elif case.id in present or (corpus / f"{case.id}.yaml").exists():
            remedy = "To replace that, delete it and import all of the run's files together"
            imported.skipped[f"{case.id} differs from the corpus's copy. {remedy}"] += 1
        else:
            text = yaml_text.dump(msgspec.to_builtins(case))
            write_text(staging / f"{case.id}.yaml", schema + text)
            contents.add(fingerprint)
            imported.cases[case.id] = len(case.steps)
            imported.labels += sum(step.production_label is not None for step in case.steps)
            imported.masked += text.count(MASK)
    if not found:
        reasons = "; ".join(f"{reason}: {count}" for reason, count in spool.skipped.items())
        raise UserError(f"{spool.file}: nothing to import. No batch is complete ({reasons}).")
    return imported


def _cases(spool: Spool, choices: Choices) -> Iterator[Case]:
    made = 0
    for source, file, parts in spool.runs():
        if source.kind == langfuse.TRACE:
            parts = langfuse.in_batches(source, parts, spool)
        batches = batches_of(source, parts, spool)
        name = f"{source.kind}-{digest(source.key)[:10]}"
        wanted = itertools.islice(batches, choices.steps)
        for part, first in enumerate(wanted, 1):
            if made == choices.limit:
                spool.skipped["runs past --limit"] += 1
                break
            masker = Masker() if choices.mask else None
            chunk = itertools.chain([first], itertools.islice(wanted, MAX_STEPS - 1))
            steps = StepMaker(choices.char_limit, masker).steps(chunk)
            notes = javascript.well_formed(f"Imported from {file}: {source.about[:200]}.")
            made += 1
            yield Case(id=name if part == 1 else f"{name}-part-{part}", notes=notes, steps=steps)
        else:
            if past := sum(1 for _ in batches):
                spool.skipped["steps past --steps"] += past
