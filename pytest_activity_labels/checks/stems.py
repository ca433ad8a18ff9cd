"""Word stems, from Snowball.

PyStemmer is its C build. It imports in a millisecond, which keeps replay fast.
"""

from functools import cache, lru_cache

import Stemmer


@lru_cache(maxsize=65536)
def stem(word: str, language: str = "english") -> str:
    """The stem of a lower-case word."""
    return str(_stemmer(language).stemWord(word))


@cache
def stems_of(words: str) -> frozenset[str]:
    """The stems of a list of English words, separated by white space."""
    return frozenset(map(stem, words.split()))


@cache
def other_languages() -> list[str]:
    """Those that Snowball knows, apart from English."""
    return [name for name in Stemmer.algorithms() if name not in ("english", "porter")]


@cache
def _stemmer(language: str) -> Stemmer.Stemmer:
    return Stemmer.Stemmer(language)
