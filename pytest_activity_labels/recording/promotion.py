"""Hands a variant's cassettes to the baseline."""

from collections.abc import Mapping
from pathlib import Path

from ..suite.chain import ChainKey
from ..suite.suite import Suite
from ..suite.variants import BASELINE
from ..support.file_changes import Changes, content_of
from ..support.files import file_name
from .jobs import JUDGE_FOLDER, chain_cassette
from .store import CHAIN_CASSETTE, Found


def cassettes_of(suite: Suite, variant: str) -> list[Path]:
    """Lists them on every model, with the checkpoints of unfinished chains."""
    return sorted(
        path
        for path in suite.cassette_folder.glob(f"*/{file_name(variant)}/*")
        if path.parts[-3] != JUDGE_FOLDER
        and CHAIN_CASSETTE.fullmatch(path.name.removesuffix(".partial"))
    )


def handed_over(suite: Suite, variant: str, answers: Mapping[ChainKey, Found]) -> Changes:
    """The baseline's cassettes go, and the variant's take their place."""
    changes: Changes = dict.fromkeys(cassettes_of(suite, BASELINE))
    for path in cassettes_of(suite, variant):
        changes[path] = None
        changes[path.parent.with_name(BASELINE) / path.name] = content_of(path)
    # A chain may be replayed from another's cassette. It gets a copy if either of them moves.
    moved = set(changes)
    for (arm, case, sample), found in answers.items():
        source = suite.cassette_folder / found.cassette
        if arm.variant == variant or (arm.variant != BASELINE and source in moved):
            owner = BASELINE if arm.variant == variant else arm.variant
            own = suite.cassette_folder / chain_cassette(arm.model, owner, case, sample)
            changes[own] = content_of(source)
    return changes
