"""Cassettes that nothing in the suite needs any more."""

import contextlib
import itertools
import json
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from ..suite.suite import Suite
from ..suite.sweep import Judge
from ..suite.variants import Variant
from ..support.files import file_name
from . import cassettes
from .jobs import judge_folder
from .store import CHAIN_CASSETTE, Store


def orphans(suite: Suite, model: str) -> list[Path]:
    """Lists the model's cassettes and checkpoints whose variant or case has left the suite."""
    names = _file_names(suite)
    return sorted(
        path
        for folder in (suite.cassette_folder / file_name(model)).glob("*")
        if folder.is_dir() and not folder.is_symlink()
        for path in folder.iterdir()
        if _is_orphan(folder.name, path.name.removesuffix(".partial"), *names) and path.is_file()
    )


def sample_of(path: Path) -> int:
    """Returns the sample in the name of a cassette or a checkpoint, or 0 for any other file."""
    name = CHAIN_CASSETTE.fullmatch(path.name.removesuffix(".partial"))
    return int(name["sample"]) if name else 0


def _is_orphan(folder: str, file: str, variants: set[str], cases: set[str]) -> bool:
    name = CHAIN_CASSETTE.fullmatch(file)
    return name is not None and (folder not in variants or name["case"] not in cases)


def _file_names(suite: Suite) -> tuple[set[str], set[str]]:
    return set(map(file_name, suite.variant_names)), set(map(file_name, suite.cases))


def unused_judgements(suite: Suite, judge: Judge, leaving: Collection[Path]) -> list[Path]:
    """Lists this judge's judgements whose label didn't ship and is in no cassette that stays.

    Only the label's text counts, so a judgement outlives an edit of its case that is put back.
    """
    labels = set(_recorded_labels(suite, set(leaving)))
    store = Store(suite.cassette_folder)
    return [
        path
        for path in sorted((store.folder / judge_folder(judge)).glob("*.yaml"))
        if re.fullmatch("[0-9a-f]{20}", path.stem)
        for judgement in store.load_if_whole(str(path.relative_to(store.folder)))[:1]
        if json.loads(judgement.prompt)["label"] not in labels
    ]


def _recorded_labels(suite: Suite, leaving: set[Path]) -> Iterator[str]:
    """A cassette may be replayed for any variant, so each reply is read in every variant's way."""
    yield from (step.production_label or "" for c in suite.cases.values() for step in c.steps)
    readers = {v.json_field: v for v in (Variant("", ""), *suite.variants.values())}.values()
    for path in suite.cassette_folder.glob("[!_]*/*/*.yaml"):
        if CHAIN_CASSETTE.fullmatch(path.name) and path not in leaving:
            for exchange, variant in itertools.product(cassettes.load(path) or [], readers):
                with contextlib.suppress(ValueError):
                    yield variant.label(exchange.reply.text)
