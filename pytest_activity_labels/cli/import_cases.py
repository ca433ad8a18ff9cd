"""activity-labels import."""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from tqdm import tqdm

from ..importers.importing import Choices, Imported, import_files
from ..importers.reading import files_in
from ..importers.sampling import SampleCoverage
from ..report.progress import say
from ..runner.project import find_project
from ..suite import Suite
from ..suite.suite import modeline
from ..support import counted, listed, read_text, relative_path

STARTER = Path(__file__).with_name("starter")
MOST_LISTED = 20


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
    size = sum(file.stat().st_size for file in files if file.is_file())
    with tqdm(desc="reading", total=size, unit_scale=True, leave=False, disable=None) as bar:
        imported = import_files(files, suite, choices, bar.update)
    for line in _summary(imported, suite.corpus_folder, choices):
        say(line)
    if imported.cases:
        remove_starter_case(suite)
    return len(imported.cases)


def remove_starter_case(suite: Suite) -> None:
    """It is made up, so it mustn't enter the rates once there are real cases."""
    path, starter = suite.corpus_folder / "example.yaml", read_text(STARTER / "example.yaml")
    schema = modeline("corpus", path.parent, suite.path.parent)
    if path.is_file() and read_text(path) == schema + starter:
        path.unlink()
        say(f"removed the starter case, {relative_path(path)}")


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
        yield "Masking misses some. Before you commit, record with a judge, which finds more."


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
    if coverage.rare:
        yield f"  {coverage.rare} of the windows were taken for their kind, and are tagged `rare`"
    yield f"  steps covered: {listed(covered)}"
    yield f"  not covered: {listed(missing) or 'nothing'}"


def _masking(masked: Counter[str], choices: Choices) -> str:
    if not choices.mask:
        return "masked nothing: secrets and personal data were kept"
    counts = (counted(n, kind) for kind, n in masked.most_common())
    found = f"masked {listed(counts)}" if masked else "found nothing to mask"
    return found if choices.mask_personal else f"{found}, and kept personal data"
