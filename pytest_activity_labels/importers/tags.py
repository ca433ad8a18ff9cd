"""What kind of case a run is: its tags, which a sample also aims to cover."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from .events import Batch
from .languages import ENGLISH, language_of
from .values import as_text

FAILURE = "failure"
LARGE_BATCH = "large-batch"
LONG_RUN = "long-run"

LARGE_BATCH_CALLS = 5
LONG_RUN_STEPS = 10
_SHORT_RUN_STEPS = 2
_PROSE = 300  # characters by which a step's language is judged


class Traits(NamedTuple):
    """Of one batch."""

    tools: tuple[str, ...]
    failed_tools: tuple[str, ...]
    size: int
    language: str | None


def traits_of(batch: Batch) -> Traits:
    results = [(call.name, call.result) for call in batch.calls if call.result]
    said = " ".join([batch.intent[-_PROSE:], *(thought[:_PROSE] for thought in batch.thoughts)])
    language = language_of(said.strip())
    if not language and results:
        language = language_of(as_text(results[0][1].output, _PROSE)[:_PROSE])
    tools = tuple(dict.fromkeys(name for name, _ in results))
    failed = tuple(dict.fromkeys(name for name, result in results if result.failed))
    return _shared(Traits(tools, failed, len(results), language))


def tags_of(steps: Sequence[Traits]) -> list[str]:
    tags = [_as_tag(tool) for step in steps for tool in step.tools]
    tags += [FAILURE] * any(step.failed_tools for step in steps)
    tags += [LARGE_BATCH] * any(step.size >= LARGE_BATCH_CALLS for step in steps)
    tags += [LONG_RUN] * (len(steps) >= LONG_RUN_STEPS)
    tags += [f"lang:{language}" for language in _languages(steps) if language != ENGLISH]
    return list(dict.fromkeys(filter(None, tags)))


def kinds_of(steps: Sequence[Traits]) -> tuple[frozenset[str], frozenset[str]]:
    """What a sample must cover, and the finer kinds that it covers if it has room."""
    main = {*tags_of(steps), *(f"lang:{language}" for language in _languages(steps))}
    main.update(["short-run"] * (len(steps) <= _SHORT_RUN_STEPS))
    finer = {f"{_as_tag(tool)} failing" for step in steps for tool in step.failed_tools}
    finer.add(f"{len(steps).bit_length()} steps")
    finer.add(f"{max(step.size for step in steps).bit_length()} calls")
    return frozenset(main), frozenset(finer)


def _languages(steps: Sequence[Traits]) -> list[str]:
    """Those of at least a quarter of the steps that have one, since a single guess may be wrong."""
    counts = Counter(step.language for step in steps if step.language)
    return [language for language, count in counts.items() if count >= counts.total() / 4]


@lru_cache(maxsize=10_000)
def _as_tag(tool: str) -> str:
    return re.sub(r"[^\w.:/-]+", "-", tool).strip("-")[:200]


@lru_cache(maxsize=10_000)
def _shared(traits: Traits) -> Traits:
    """One object for equal traits, since most steps have the same few."""
    return traits
