"""What describes a step: its tools, failures, size and language. Tags and samples rest on these."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import regex
from msgspec import Struct

from ..checks.english import is_english, is_surely_english
from ..checks.language import ENGLISH, identifier
from ..suite.tags import FAILURE, LARGE_BATCH, LARGE_BATCH_CALLS, tag_of_tool
from ..support import unique
from .events import LoggedBatch
from .values import as_text

LONG_RUN = "long-run"
LONG_RUN_STEPS = 10
_PROSE = 300  # characters by which a step's language is judged

_SURE = 0.5  # probability
_PROSE_SHARE = 0.5  # of a text's characters. With less, it is code or data with a few words in it.
_JSON_KEYS = regex.compile(r'"\w+" ?:|[{}[\]"]')
_WORD = regex.compile(
    r"(?<![^\s'’\"¿¡(])[\p{L}\p{M}]+(?=[,.:;?!'’\")]*(?:\s|$))|[[\p{L}\p{M}]--\p{Latin}]{3,}",
    regex.V1,
)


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
    return unique(filter(None, tags))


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


@lru_cache(maxsize=1000)  # an intent lasts for several steps
def language_of(text: str) -> str | None:
    """An ISO 639 code, or None if the text doesn't show it."""
    prose = " ".join(_WORD.findall(_JSON_KEYS.sub(" ", text)))
    if len(prose) < (_PROSE_SHARE * len(text) if prose.isascii() else 4):
        return None
    if is_english(prose):
        return ENGLISH if is_surely_english(prose) else None
    language, probability = identifier().classify(prose)
    is_latin = regex.search(r"\p{Latin}", prose)
    return str(language) if probability >= _SURE or not is_latin else None
