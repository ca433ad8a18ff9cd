"""The tags of a case, and the kinds of step that a sample aims to cover."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from ..corpus.tags import FAILURE, LARGE_BATCH, LARGE_BATCH_CALLS, tag_of_tool
from .events import LoggedBatch
from .languages import ENGLISH, language_of
from .values import as_text

LONG_RUN = "long-run"
LONG_RUN_STEPS = 10
_PROSE = 300  # characters by which a step's language is judged


class Traits(Struct, frozen=True):
    """What tags and sampling need to know about one batch."""

    tools: tuple[str, ...]
    failed_tools: tuple[str, ...]
    size: int
    language: str | None


def traits_of(batch: LoggedBatch) -> Traits:
    results = [(call.name, call.result) for call in batch.calls if call.result]
    said = " ".join([batch.intent[-_PROSE:], *(thought[:_PROSE] for thought in batch.thoughts)])
    language = language_of(said.strip())
    if not language and results:
        language = language_of(as_text(results[0][1].output, _PROSE)[:_PROSE])
    tools = tuple(dict.fromkeys(name for name, _ in results))
    failed = tuple(dict.fromkeys(name for name, result in results if result.failed))
    return _shared(Traits(tools, failed, len(results), language))


def tags_of(steps: Sequence[Traits]) -> list[str]:
    tags = [tag_of_tool(tool) for step in steps for tool in step.tools]
    if any(step.failed_tools for step in steps):
        tags.append(FAILURE)
    if any(step.size >= LARGE_BATCH_CALLS for step in steps):
        tags.append(LARGE_BATCH)
    if len(steps) >= LONG_RUN_STEPS:
        tags.append(LONG_RUN)
    tags += [f"lang:{language}" for language in languages_of(steps) if language != ENGLISH]
    return list(dict.fromkeys(filter(None, tags)))


def kinds_of(step: Traits, languages: Sequence[str]) -> set[str]:
    """What a sample aims to cover. A step's language counts if it is among those of its run."""
    kinds = {tag for tag in tags_of([step]) if not tag.startswith("lang:")}
    return kinds | {f"lang:{step.language}"} if step.language in languages else kinds


def languages_of(steps: Sequence[Traits]) -> list[str]:
    """A language counts if a quarter of the guesses name it, since one guess may be wrong."""
    counts = Counter(step.language for step in steps if step.language)
    return [language for language, count in counts.items() if count >= counts.total() / 4]


@lru_cache(maxsize=10_000)
def _shared(traits: Traits) -> Traits:
    """Returns one object for all equal traits, which saves memory."""
    return traits
