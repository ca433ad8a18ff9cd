"""Cassettes that nothing in the suite needs any more."""

import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from ..suite.suite import Suite
from ..suite.sweep import Judge, Sweep
from ..support.files import file_name
from . import cassettes
from .cassettes import Exchange
from .jobs import JUDGE_FOLDER, ChainJob, judge_folder, judge_jobs, labels_in
from .store import CHAIN_CASSETTE, Store


class Renamed(msgspec.Struct, frozen=True):
    """A chain that is replayed from a cassette which has an old name."""

    old: Path
    new: Path
    exchanges: list[Exchange]


def orphans(suite: Suite, model: str) -> list[Path]:
    """The model's cassettes and checkpoints whose variant or case has left the suite."""
    variants = set(map(file_name, suite.variant_names))
    cases = set(map(file_name, suite.cases))
    return sorted(
        path
        for folder in (suite.cassette_folder / file_name(model)).glob("*")
        if folder.is_dir() and not folder.is_symlink()
        for path in folder.iterdir()
        if (name := CHAIN_CASSETTE.fullmatch(path.name.removesuffix(".partial")))
        and (folder.name not in variants or name["case"] not in cases)
        and path.is_file()
    )


def renamed(suite: Suite, model: str, candidates: list[Path]) -> list[Renamed]:
    """The chains of any variant, case and sample that need one of these cassettes."""
    if not candidates:
        return []
    store, paths = Store(suite.cassette_folder), set(candidates)
    found = []
    for variant in suite.variants.values():
        sweep = Sweep.of_cases(suite).of_one(variant, model)
        [arm] = sweep.arms
        for sample in store.chain_cassettes(model):
            for chain in sweep.sample(arm, sample):
                source = store.find_further(chain)
                if source and store.folder / source[0] in paths:
                    new = store.folder / ChainJob(chain).cassette
                    found.append(Renamed(store.folder / source[0], new, source[1]))
    return found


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
