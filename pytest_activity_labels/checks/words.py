"""Words and their stems, in scripts with and without spaces."""

from functools import cache, lru_cache

import regex
import snowballstemmer

from ..support import javascript

UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}]"
LETTER = rf"[[\p{{L}}\p{{M}}\p{{N}}]--{UNSPACED}]"  # of a script with spaces; needs regex.V1

_UNSPACED = regex.compile(UNSPACED)
OTHER_LANGUAGES = sorted(set(snowballstemmer.algorithms()) - {"english", "porter"})

_stemmer = cache(snowballstemmer.stemmer)  # it uses the faster PyStemmer, if that is installed


def split(label: str) -> list[str]:
    collapsed = javascript.collapse(label)
    return collapsed.split(" ") if collapsed else []


def is_headline(label: str) -> bool:
    """Whether the label is in title case, so that a capital letter doesn't mark a name."""
    words = [word for word in label.split() if word.isalpha()]
    capitalised = sum(word[0].isupper() for word in words)
    return capitalised > 2 and all(word[0].isupper() for word in words if len(word) > 4)


def is_unspaced(label: str) -> bool:
    """Whether the label is mostly in a script without spaces, so that words can't be counted."""
    words = split(label)
    spaced = sum(not _UNSPACED.search(word) for word in words)
    return len(_UNSPACED.findall(label)) > spaced and spaced < 4 * (len(words) - spaced)


@lru_cache(maxsize=65536)
def stem(word: str, language: str = "english") -> str:
    """The stem of a lower-case word."""
    return str(_stemmer(language).stemWord(word))


def stems_of(words: str) -> frozenset[str]:
    """The stems of a list of English words, separated by white space."""
    return frozenset(map(stem, words.split()))
