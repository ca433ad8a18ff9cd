"""activity-labels import."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Self

from tqdm import tqdm

from ..importers.importing import Choices, Imported, import_files
from ..importers.reading import files_in
from ..importers.sampling import SampleCoverage
from ..report.progress import say
from ..runner.project import find_project
from ..suite.suite import Suite
from ..support.files import relative_path
from ..support.text import counted, listed

MOST_LISTED = 20
BYTES_BETWEEN_LINES = 50_000_000


def run(options: argparse.Namespace) -> None:
    suite = find_project().suite
    choices = Choices(
        suite.settings.char_limit,
        limit=options.limit,
        steps=options.steps,
        sample=options.sample,
        mask=not options.keep_secrets,
        mask_personal=not options.keep_personal_data,
    )
    if import_into(suite, options.files, choices):
        say("next: `pytest evals/ --dry` shows the prompts and the cost")


def import_into(suite: Suite, paths: Sequence[Path], choices: Choices) -> int:
    """Imports files and folders, prints a summary, and returns the number of new cases."""
    files = files_in(paths)
    with ReadingProgress(sum(file.stat().st_size for file in files if file.is_file())) as progress:
        imported = import_files(
            files, suite.corpus_folder, suite.results_folder, choices, progress.advance
        )
    for line in _summary(imported, suite.corpus_folder, choices):
        say(line)
    return len(imported.cases)


def _summary(imported: Imported, folder: Path, choices: Choices) -> Iterator[str]:
    cases, steps = len(imported.cases), sum(imported.cases.values())
    labels = f", {imported.labels} with a production label" if imported.labels else ""
    yield f"imported {counted(cases, 'case')} ({counted(steps, 'step')}{labels})"
    yield from _first_few(
        f"  {relative_path(folder / name)}.yaml  {counted(count, 'step')}"
        for name, count in imported.cases.items()
    )
    yield from _first_few(f"skipped {problem}" for problem in imported.problems)
    yield from _first_few(f"skipped {n}: {reason}" for reason, n in imported.skipped.most_common())
    if imported.coverage and cases:
        yield from _coverage(imported.coverage, steps)
    if cases < min(choices.sample or 0, choices.limit or choices.sample or 0):
        yield "The traffic has no more windows that the corpus lacks."
    if cases:
        yield _masking(imported.masked, choices)
        yield "Read the cases before you commit them: names that no field gives can't be found."


def _first_few(lines: Iterable[str]) -> list[str]:
    lines = list(lines)
    more = len(lines) - MOST_LISTED
    return [*lines[:MOST_LISTED], f"  and {more} more"] if more > 0 else lines


def _coverage(coverage: SampleCoverage, steps: int) -> Iterator[str]:
    kinds = sorted(coverage.in_traffic.items(), key=lambda item: (-item[1], item[0]))
    covered = [f"{k} {coverage.in_sample[k]}/{n}" for k, n in kinds if coverage.in_sample[k]]
    missing = [f"{kind} 0/{count}" for kind, count in kinds if not coverage.in_sample[kind]]
    runs = f"{coverage.chosen_runs} of {counted(coverage.runs, 'run')}"
    yield f"sampled {steps} of {counted(coverage.steps, 'step')}, from {runs}"
    yield f"  steps covered: {listed(covered)}"
    yield f"  not covered: {listed(missing) or 'nothing'}"


def _masking(masked: Counter[str], choices: Choices) -> str:
    if not choices.mask:
        return "masked nothing: secrets and personal data were kept"
    counts = (counted(n, kind).replace("addresss", "addresses") for kind, n in masked.most_common())
    found = f"masked {listed(counts)}" if masked else "found nothing to mask"
    return found if choices.mask_personal else f"{found}, and kept personal data"


class ReadingProgress:
    def __init__(self, total: int) -> None:
        self._total = total
        self._read = 0
        self._bar = tqdm(
            total=total,
            desc="reading",
            unit="B",
            unit_scale=True,
            delay=0.5,
            leave=False,
            disable=None,
        )

    def advance(self, size: int) -> None:
        before, self._read = self._read, self._read + size
        self._bar.update(size)
        if self._bar.disable and before // BYTES_BETWEEN_LINES != self._read // BYTES_BETWEEN_LINES:
            print(f"read {self._read // 10**6} of {self._total // 10**6} MB", file=sys.stderr)
        if before < self._read == self._total >= BYTES_BETWEEN_LINES:
            self._bar.close()
            print("choosing, masking and writing the cases", file=sys.stderr)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()
