"""Runs an import. No case is added until all files are read, so a bad file changes nothing."""

import contextlib
import itertools
import os
import shutil
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ..suite import Step, Suite
from ..suite.cases import read_cases
from ..suite.prompt import batch_of
from ..suite.suite import modeline
from ..suite.tags import KEEPS_PERSONAL_DATA, KEEPS_SECRETS, RARE
from ..support import UserError, relative_path, yaml_text
from . import formats
from .candidates import Part, candidates_in, distinct_parts
from .making import ORIGIN_DIGITS, CaseMaker, calls_digest, source_of
from .reading import Reader, Spool
from .sampling import SampleCoverage, sample
from .values import without_layout

WINDOW_STEPS = 3
# Runs often share a step or two by chance, such as a first `ls`. This many in a row are a copy.
_COPIED_STEPS = 3


class Choices(msgspec.Struct, frozen=True):
    char_limit: int
    limit: int | None = None  # new cases
    steps: int | None = None  # of each window, or else from the start of each run
    sample: int | None = None  # new windows
    mask: bool = True
    mask_personal: bool = True

    @property
    def tags(self) -> list[str]:
        """They tell later runs what was kept on purpose."""
        if not self.mask:
            return [KEEPS_SECRETS]
        return [] if self.mask_personal else [KEEPS_PERSONAL_DATA]


class Imported(msgspec.Struct):
    skipped: Counter[str]  # by reason
    problems: list[str]  # files and lines that were skipped
    cases: dict[str, int] = {}  # the number of steps, by id
    labels: int = 0
    masked: Counter[str] = msgspec.field(default_factory=Counter)  # by kind
    coverage: SampleCoverage | None = None


def import_files(
    files: Mapping[Path, bool], suite: Suite, choices: Choices, advance: Callable[[int], object]
) -> Imported:
    """`files` is what `files_in` returns, and `advance` is told how many bytes were read."""
    corpus, scratch = suite.corpus_folder, suite.results_folder  # git ignores a draft there
    try:
        for folder in (corpus, scratch):
            folder.mkdir(parents=True, exist_ok=True)
        with contextlib.closing(Spool()) as spool:
            reader = Reader(spool, advance)
            for path, is_named in files.items():
                reader.read(path, is_named)
            imported = Imported(reader.skipped, reader.problems())
            texts = _NewCases(spool, corpus, choices, imported).make()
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


class _NewCases:
    """Chooses and makes the cases to add, and notes them in `imported`."""

    def __init__(self, spool: Spool, folder: Path, choices: Choices, imported: Imported) -> None:
        self._spool, self._choices, self._imported = spool, choices, imported
        candidates = candidates_in(spool, choices.char_limit, imported.skipped)
        most_steps = None if choices.sample else choices.steps
        self._parts = distinct_parts(candidates, most_steps, imported.skipped)
        if not self._parts:
            raise _nothing_found(imported)
        self._maker = CaseMaker(spool, choices.char_limit, choices.mask, choices.mask_personal)
        # A sample looks at only some runs, so a count of what the corpus has would mislead.
        skipped = Counter() if choices.sample else imported.skipped
        self._corpus = Corpus(folder, self._maker, skipped)
        self._taken = {*self._corpus.sizes, *(p.stem.lower() for p in folder.iterdir())}
        self._schema = modeline("corpus", folder, folder.parent)
        self._contents: set[str] = set()
        self._texts: dict[str, int] = {}

    def make(self) -> dict[str, int]:
        """Returns where in the spool each case's YAML is, by id."""
        choices, corpus = self._choices, self._corpus
        if choices.sample:
            size = choices.steps or WINDOW_STEPS
            count = min(choices.sample, choices.limit or choices.sample)
            self._imported.coverage = sample(self._parts, size, count, corpus.new_parts, self._add)
            return self._texts
        for part in self._parts:
            for new in corpus.new_parts(part):
                if len(self._texts) == choices.limit:
                    self._imported.skipped["runs past --limit"] += 1
                else:
                    self._add(new)
        return self._texts

    def _add(self, part: Part, is_rare: bool = False) -> bool:
        imported = self._imported
        origin = self._maker.origin(part.candidate)
        # The steps between a run's windows belong to that run too.
        run = self._corpus.runs.get(origin, origin if self._choices.sample else "")
        case, masked = self._maker.case(part, run, self._taken)
        if (content := calls_digest(case.steps)) in self._contents:
            imported.skipped["cases with the same calls as another"] += 1
            return False
        case = replace(case, tags=(*case.tags, *self._choices.tags, *([RARE] if is_rare else [])))
        self._contents.add(content)
        self._taken.add(case.id)
        text = self._schema + yaml_text.dump(msgspec.to_builtins(case))
        self._texts[case.id] = self._spool.add(text)
        imported.cases[case.id] = len(case.steps)
        imported.labels += sum(step.production_label is not None for step in case.steps)
        imported.masked += masked
        return True


def _nothing_found(imported: Imported) -> UserError:
    lines = imported.problems[:20]
    if imported.skipped or not lines:
        reasons = "; ".join(f"{reason}: {count}" for reason, count in imported.skipped.items())
        lines.append(f"nothing to import. No batch of calls is complete ({reasons}).")
    if "tool calls with no result" in imported.skipped:
        lines.append("A trace has its calls' results only if the tracer captured content.")
    if any("nothing to import" in problem for problem in imported.problems):
        lines.append(formats.KNOWN)
    return UserError("\n".join(lines))


class Corpus:
    """The cases that were there before this import.

    A step is known by its run's digest and its position, which outlast an edit of its case, or by
    equal masked content, which is the same in any log.
    """

    def __init__(self, folder: Path, maker: CaseMaker, skipped: Counter[str]) -> None:
        self._maker, self._skipped = maker, skipped
        self.sizes: dict[str, int] = {}  # each case's number of steps, by its id
        self.runs: dict[str, str] = {}  # the `run` that windows have, by their run's digest
        self._run_of: dict[str, str] = {}
        self._by_origin: dict[str, list[tuple[str, range]]] = defaultdict(list)
        self._by_content: dict[int, list[tuple[str, int]]] = defaultdict(list)
        for case in read_cases(folder):
            origin, steps = source_of(case)
            self.sizes[case.id] = len(case.steps)
            self.runs[case.run] = self._run_of[case.id] = case.run
            self._by_origin[origin].append((case.id, steps))
            for index, step in enumerate(case.steps):
                self._by_content[self._content(step)].append((case.id, index))

    def new_parts(self, part: Part) -> list[Part]:
        """Returns the stretches of a part that are new."""
        if not self.sizes:
            return [part]
        numbers = range(part.start, part.end)
        origin, known, edited = self._maker.origin(part.candidate), set[int](), ""
        for name, copied in self._copied(self._maker.steps(part)):
            known.update(part.start + index for index in copied)
            if self._run_of[name]:  # a run with no id gets another digest as it grows
                self.runs.setdefault(origin, self._run_of[name])
        for name, steps in self._by_origin[origin[:ORIGIN_DIGITS]]:
            if not known.issuperset(number for number in steps if number in numbers):
                edited = name
            known.update(steps)
        stretches = itertools.groupby(numbers, known.__contains__)
        new = [list(stretch) for is_old, stretch in stretches if not is_old]
        if not new and edited:
            remedy = "To replace that, delete it and import all of the run's files together"
            self._skipped[f"{edited} differs from the corpus's copy. {remedy}"] += 1
        elif not new:
            self._skipped["cases that the corpus already has"] += 1
        elif old := len(known.intersection(numbers)):
            self._skipped["steps that the corpus already has"] += old
        return [Part(part.candidate, stretch[0], stretch[-1] + 1) for stretch in new]

    def _copied(self, steps: Sequence[Step]) -> Iterator[tuple[str, range]]:
        """Yields each row of steps that a case has, if it is all of either, or long."""
        rows: dict[tuple[str, int], int] = {}  # how many equal steps lead up to each stored one
        for end, step in enumerate(steps, 1):
            places = self._by_content.get(self._content(step), ())
            rows = {(case, index): rows.get((case, index - 1), 0) + 1 for case, index in places}
            for (case, _), length in rows.items():
                if length >= min(_COPIED_STEPS, self.sizes[case], len(steps)):
                    yield case, range(max(end - length, end - _COPIED_STEPS), end)

    def _content(self, step: Step) -> int:
        batch = batch_of(step, self._maker.limit)
        # LibreChat takes the prefix off an error.
        texts = ((c.name, c.input, c.output.removeprefix("Error:")) for c in batch.calls)
        calls = [tuple(map(without_layout, own)) for own in texts]
        return hash((*calls, batch.omitted) if calls else step.verbatim)
