"""Chains that are replayed from another chain's cassette, as they are after a rename."""

import contextlib
from collections.abc import Iterable
from pathlib import Path

import msgspec

from ..suite.suite import Suite
from ..suite.sweep import Sweep
from . import cassettes
from .cassettes import DamagedCassette, Exchange
from .jobs import ChainJob
from .store import Store


class Borrowed(msgspec.Struct, frozen=True):
    source: Path
    own: Path  # where the chain's cassette belongs
    exchanges: list[Exchange]


def borrowed(suite: Suite, model: str, samples: int = 1) -> list[Borrowed]:
    """Of every variant, case and sample on this model. `samples` is how many a run asked for."""
    store, found = Store(suite.cassette_folder), []
    required = max(samples, suite.settings.samples)
    for variant in suite.variants.values():
        if variant.model not in (None, model):
            continue
        sweep = Sweep.of_cases(suite).of_one(variant, model)
        [arm] = sweep.arms
        for sample in store.chain_cassettes(model):
            for job in map(ChainJob, sweep.sample(arm, sample)):
                with contextlib.suppress(DamagedCassette):
                    source = (
                        store.find(job) if sample <= required else store.find_further(job.chain)
                    )
                    if source and source[0] != job.cassette:
                        paths = store.folder / source[0], store.folder / job.cassette
                        found.append(Borrowed(*paths, source[1]))
    return found


def give_own_cassettes(chains: Iterable[Borrowed]) -> None:
    """Pass all of a model's at once: one chain's own cassette may be the source of another's."""
    for chain in chains:
        cassettes.save(chain.own, chain.exchanges)
