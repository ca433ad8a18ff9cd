"""Everything that a suite has recorded, on every model and in every sample."""

import contextlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from ..suite.chain import Chain, ChainKey
from ..suite.suite import Suite
from ..suite.sweep import Judge
from ..support.files import file_name
from . import cassettes
from .cassettes import DamagedCassette, Exchange
from .jobs import ChainJob, judge_jobs, labels_in
from .store import Found, Store


class Borrowed(msgspec.Struct, frozen=True):
    """A chain that is replayed from another chain's cassette, as it is after a rename."""

    source: Path
    own: Path  # where the chain's cassette belongs
    exchanges: list[Exchange]


def recorded_models(suite: Suite, store: Store) -> Iterator[str]:
    """A folder's name may be a digest, so the model's name is also read from a cassette in it."""
    names = [suite.settings.model, *(suite.settings.models or ())]
    names += filter(None, (variant.model for variant in suite.variants.values()))
    for folder in sorted(store.folder.glob("[!_]*/")):
        paths = (str(path.relative_to(store.folder)) for path in folder.glob("*/*.yaml"))
        first = next(filter(None, map(store.load_if_whole, paths)), None)
        asked = [first[0].request["model"]] if first else []
        spelled = [f"{api}:{name}" for name in asked for api in ("openai", "anthropic")]
        for name in [*names, *asked, *spelled, folder.name]:
            if file_name(name) == folder.name:
                yield name
                break


def every_chain(suite: Suite, store: Store, models: Iterable[str] | None = None) -> Iterator[Chain]:
    """Yields the suite's chains, for each model and sample that has any cassette."""
    for name in recorded_models(suite, store) if models is None else models:
        model = suite.model(name)
        for variant in suite.variants.values():
            for sample in store.chain_cassettes(name) if variant.model in (None, name) else ():
                for case in suite.cases.values():
                    yield Chain(model, variant, case, sample, suite.batches(case.id))


def current_answers(suite: Suite) -> dict[ChainKey, Found]:
    return {chain.key: found for chain, found in _current(suite, Store(suite.cassette_folder))}


def needed_cassettes(suite: Suite, folder: Path) -> set[str]:
    """Returns the names of the chains' cassettes, and those of their current labels' judgements."""
    store, judge = Store(folder), Judge.of(suite)
    needed = {ChainJob(chain).cassette for chain in every_chain(suite, store)}
    if judge:
        for chain, found in _current(suite, store):
            jobs = judge_jobs(judge, chain.batches, labels_in(chain, found.exchanges))
            needed.update(job.cassette for job in jobs if job)
    return needed


def borrowed(suite: Suite, model: str, samples: int = 1) -> list[Borrowed]:
    """Lists the model's chains that have no current cassette of their own, and replay another."""
    store = Store(suite.cassette_folder)
    return [
        Borrowed(store.folder / found.cassette, store.folder / own, found.exchanges)
        for chain, found in _current(suite, store, [model], samples)
        if found.cassette != (own := ChainJob(chain).cassette)
    ]


def give_own_cassettes(chains: Iterable[Borrowed]) -> None:
    """Give it all of a model's chains, since saving one may replace the source of another."""
    for chain in chains:
        cassettes.save(chain.own, chain.exchanges)


def _current(
    suite: Suite, store: Store, models: Iterable[str] | None = None, samples: int = 1
) -> Iterator[tuple[Chain, Found]]:
    required = max(samples, suite.settings.samples)
    for chain in every_chain(suite, store, models):
        with contextlib.suppress(DamagedCassette):
            is_required = chain.sample <= required
            if found := store.find(ChainJob(chain)) if is_required else store.find_further(chain):
                yield chain, found
