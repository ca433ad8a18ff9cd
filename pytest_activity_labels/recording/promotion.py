"""Hands a variant's cassettes to the baseline."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from ..suite.chain import ChainKey
from ..suite.suite import Suite
from ..suite.sweep import Sweep
from ..suite.variants import BASELINE
from ..support.file_changes import Changes, content_of
from ..support.files import file_name
from .cassettes import DamagedCassette, Exchange
from .jobs import JUDGE_FOLDER, ChainJob, chain_cassette
from .store import CHAIN_CASSETTE, Store

Answers = dict[ChainKey, tuple[str, list[Exchange]]]  # each chain's cassette, and what it plays


def recorded_answers(suite: Suite) -> Answers:
    """Of every variant, on every model and sample that has cassettes."""
    store, answers = Store(suite.cassette_folder), {}
    for model in dict.fromkeys(_recorded_models(suite, store)):
        for variant in suite.variants.values():
            sweep = Sweep.of_cases(suite).of_one(variant, model)
            [arm] = sweep.arms
            for sample in store.chain_cassettes(model):
                for chain in sweep.sample(arm, sample):
                    with contextlib.suppress(DamagedCassette):
                        is_needed = sample <= suite.settings.samples
                        found = (
                            store.find(ChainJob(chain)) if is_needed else store.find_further(chain)
                        )
                        if found:
                            answers[chain.key] = found
    return answers


def cassettes_of(suite: Suite, variant: str) -> list[Path]:
    """On every model, with the checkpoints of unfinished chains."""
    return sorted(
        path
        for path in suite.cassette_folder.glob(f"*/{file_name(variant)}/*")
        if path.parts[-3] != JUDGE_FOLDER
        and CHAIN_CASSETTE.fullmatch(path.name.removesuffix(".partial"))
    )


def handed_over(suite: Suite, variant: str, answers: Answers) -> Changes:
    """The baseline's cassettes go, and the variant's take their place."""
    changes: Changes = dict.fromkeys(cassettes_of(suite, BASELINE))
    for path in cassettes_of(suite, variant):
        changes[path] = None
        changes[path.parent.with_name(BASELINE) / path.name] = content_of(path)
    # A chain may be replayed from another's cassette. It gets a copy if either of them moves.
    moved = set(changes)
    for (arm, case, sample), (cassette, _) in answers.items():
        source = suite.cassette_folder / cassette
        if arm.variant == variant or (arm.variant != BASELINE and source in moved):
            owner = BASELINE if arm.variant == variant else arm.variant
            own = suite.cassette_folder / chain_cassette(arm.model, owner, case, sample)
            changes[own] = content_of(source)
    return changes


def _recorded_models(suite: Suite, store: Store) -> Iterator[str]:
    """A folder's name may be a digest of the model's, so the requests in it are asked too."""
    names = [suite.settings.model, *(suite.settings.models or ())]
    names += filter(None, (variant.model for variant in suite.variants.values()))
    for folder in sorted(store.folder.glob("*/")):
        cassettes = (str(path.relative_to(store.folder)) for path in folder.glob("*/*.yaml"))
        first = next(filter(None, map(store.load_if_whole, cassettes)), None)
        asked = [first[0].request["model"]] if first else []
        for name in [*names, *asked, *(f"openai:{name}" for name in asked), folder.name]:
            if file_name(name) == folder.name:
                yield name
                break
