"""Guesses the language of a short text, well enough to spread a sample over languages."""

from collections import Counter
from functools import cache, lru_cache

import regex
from stop_words import get_stop_words

ENGLISH = "english"

# Where several languages share a script, the tag names the script. Japanese also uses Han.
_SCRIPTS = {
    "japanese": r"[\p{Hiragana}\p{Katakana}]",
    "korean": r"\p{Hangul}",
    "chinese": r"\p{Han}",
    **{
        script.lower(): rf"\p{{{script}}}"
        for script in (
            "Cyrillic",
            "Arabic",
            "Hebrew",
            "Greek",
            "Thai",
            "Devanagari",
            "Bengali",
            "Tamil",
        )
    },
}
_IN_LATIN_SCRIPT = (
    *(ENGLISH, "french", "spanish", "german", "portuguese", "italian", "dutch", "polish"),
    *("swedish", "danish", "finnish", "czech", "romanian", "hungarian", "turkish"),
    *("indonesian", "vietnamese"),
)
_TELLING_LETTERS = {
    "spanish": "ñ¿¡",
    "french": "èêçœùîû",
    "german": "äöüß",
    "portuguese": "ãõçê",
    "polish": "ąęłńśż",
    "czech": "ěřů",
    "turkish": "ğış",
    "vietnamese": "ơưđ",
}
_SHORT_ENGLISH = regex.compile("a[mnst]|b[ey]|[dgnst]o|[hmw]e|i[fnst]|ll|my|o[fnr]|u[ps]")
_WORD = regex.compile(r"(?<![^\s'¿])\p{L}{2,}(?=[,.:?!]?(?:\s|$))")  # of prose, and not of code


@lru_cache(maxsize=1000)  # an intent lasts for several steps
def language_of(text: str) -> str | None:
    if not text.isascii():
        for name, letters in _SCRIPTS.items():
            if len(regex.findall(letters, text)) >= 3:
                return name
    words = set(_WORD.findall(text.lower()))
    votes = Counter(language for word in words for language in _languages_by_word().get(word, ()))
    if not text.isascii():
        votes.update(name for name, own in _TELLING_LETTERS.items() if set(own) & set(text))
    best = max(_IN_LATIN_SCRIPT, key=votes.__getitem__) if votes else ENGLISH
    return best if votes[best] >= max(2, len(words) / 5) else None


def is_common_english(word: str) -> bool:
    return ENGLISH in _languages_by_word().get(word.lower(), ())


@cache
def _languages_by_word() -> dict[str, list[str]]:
    """The commonest words of each language."""
    languages: dict[str, list[str]] = {}
    for language in _IN_LATIN_SCRIPT:
        for word in set(get_stop_words(language)):
            # The English list is long enough to hold other languages' articles, such as `de`.
            if language != ENGLISH or len(word) > 2 or _SHORT_ENGLISH.fullmatch(word):
                languages.setdefault(word, []).append(language)
    return languages
