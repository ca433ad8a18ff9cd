"""Cassettes that nothing in the suite needs any more."""

import re
from collections.abc import Iterator
from pathlib import Path

from ..suite.suite import Suite
from ..suite.sweep import Judge
from ..support.files import file_name
from . import cassettes
from .jobs import JUDGE_FOLDER, judge_folder, judge_jobs, labels_in
from .store import CHAIN_CASSETTE


def orphans(suite: Suite, model: str) -> list[Path]:
    """The model's cassettes and checkpoints whose variant or case has left the suite."""
    names = _file_names(suite)
    return sorted(
        path
        for folder in (suite.cassette_folder / file_name(model)).glob("*")
        if folder.is_dir() and not folder.is_symlink()
        for path in folder.iterdir()
        if _is_orphan(folder.name, path.name.removesuffix(".partial"), *names) and path.is_file()
    )


def is_orphan(suite: Suite, cassette: str) -> bool:
    path = Path(cassette)
    return _is_orphan(path.parent.name, path.name, *_file_names(suite))


def _is_orphan(folder: str, file: str, variants: set[str], cases: set[str]) -> bool:
    name = CHAIN_CASSETTE.fullmatch(file)
    return name is not None and (folder not in variants or name["case"] not in cases)


def _file_names(suite: Suite) -> tuple[set[str], set[str]]:
    return set(map(file_name, suite.variant_names)), set(map(file_name, suite.cases))


def unused_judgements(suite: Suite, judge: Judge, leaving: list[Path]) -> list[Path]:
    """Those of this judge whose label is in no cassette that stays, on any model."""
    folder = suite.cassette_folder / judge_folder(judge)
    needed = set(_judged_names(suite, judge, set(leaving)))
    return sorted(
        path
        for path in folder.glob("*.yaml")
        if re.fullmatch("[0-9a-f]{20}", path.stem) and path.stem not in needed
    )


def _judged_names(suite: Suite, judge: Judge, leaving: set[Path]) -> Iterator[str]:
    # A cassette with an old name may still be replayed for a renamed variant or case, so a name
    # that the suite doesn't know stands for any that it does.
    variants = {file_name(name): [variant] for name, variant in suite.variants.items()}
    cases = {file_name(name): [name] for name in suite.cases}
    for path in suite.cassette_folder.glob("*/*/*.yaml"):
        name = CHAIN_CASSETTE.fullmatch(path.name)
        if not name or path.parts[-3] == JUDGE_FOLDER or path in leaving:
            continue
        exchanges = cassettes.load(path) or []
        readers = variants.get(path.parent.name, suite.variants.values())
        for labels in {tuple(labels_in(variant, exchanges)) for variant in readers}:
            for case in cases.get(name["case"], suite.cases):
                jobs = judge_jobs(judge, suite.batches(case), labels)
                yield from (job.name for job in jobs if job)
