"""Guesses the language of a short text, well enough to spread a sample over languages."""

from functools import cache, lru_cache
from typing import Any

import regex

from ..checks.english import is_english, is_surely_english

ENGLISH = "en"

_SURE = 0.5  # probability
_PROSE_SHARE = 0.5  # of a text's characters. With less, it is code or data with a few words in it.
_JSON_KEYS = regex.compile(r'"\w+" ?:|[{}[\]"]')
_WORD = regex.compile(
    r"(?<![^\s'’\"¿¡(])[\p{L}\p{M}]+(?=[,.:;?!'’\")]*(?:\s|$))|[[\p{L}\p{M}]--\p{Latin}]{3,}",
    regex.V1,
)


@lru_cache(maxsize=1000)  # an intent lasts for several steps
def language_of(text: str) -> str | None:
    """An ISO 639 code, or None if the text doesn't show it."""
    prose = " ".join(_WORD.findall(_JSON_KEYS.sub(" ", text)))
    if len(prose) < (_PROSE_SHARE * len(text) if prose.isascii() else 4):
        return None
    if is_english(prose):
        return ENGLISH if is_surely_english(prose) else None
    language, probability = _identifier().classify(prose)
    is_latin = regex.search(r"\p{Latin}", prose)
    return str(language) if probability >= _SURE or not is_latin else None


def free_model() -> None:
    """Unloads the language model, so that its 100 MB are free for masking."""
    _identifier.cache_clear()


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
