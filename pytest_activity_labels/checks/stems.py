"""Word stems, from PyStemmer, the C build of the Snowball stemmers."""

from functools import cache

import Stemmer

OTHER_LANGUAGES = [name for name in Stemmer.algorithms() if name not in ("english", "porter")]

_stemmer = cache(Stemmer.Stemmer)


def stem(word: str, language: str = "english") -> str:
    """The stem of a lower-case word."""
    return str(_stemmer(language).stemWord(word))


def stems_of(words: str) -> frozenset[str]:
    """The stems of a list of English words, separated by white space."""
    return frozenset(map(stem, words.split()))
