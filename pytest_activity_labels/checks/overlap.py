"""`restate` and `template`: a label that shares most of its words with an earlier one."""

import unicodedata
from functools import lru_cache
from typing import Annotated

import regex
from msgspec import Meta

from ..support.documents import Strict
from ..support.text import split_at
from .base import Finding, Label
from .words import LETTER, UNSPACED

_STOPWORDS = (
    "the a an to of and or with for in on at is are was were be been it its as by from that this "
    "both all no not via"
)
_TOKEN = regex.compile(rf"([{LETTER}/._\-]+)|([{UNSPACED}--\p{{P}}]+)", regex.V1)
_NUMBER_OR_PATH = regex.compile(r"[\d/.]")


class Overlap(Strict, frozen=True, cache_hash=True):
    """Shares most of its words with an earlier label."""

    threshold: Annotated[float, Meta(ge=0, le=1)] = 0.5
    stopwords: tuple[str, ...] = tuple(_STOPWORDS.split())
    suffixes: tuple[str, ...] = ("ations", "ation", "ence", "ance", "ings", "ing", "ed", "es", "s")
    min_stem: Annotated[int, Meta(ge=1)] = 4

    def __call__(self, label: Label) -> Finding | None:
        return self._find_repeat(label, has_new_value=False)

    def template(self, label: Label) -> Finding | None:
        return self._find_repeat(label, has_new_value=True)

    def _find_repeat(self, label: Label, *, has_new_value: bool) -> Finding | None:
        own = content_words(label.text, self)
        shared, total, closest = 0, 1, ""  # the highest Jaccard overlap is shared / total
        for earlier in label.earlier:
            earlier_words = content_words(earlier, self)
            both, either = len(own & earlier_words), len(own | earlier_words)
            if both * total > shared * either:
                shared, total, closest = both, either, earlier
        if shared / total <= self.threshold:
            return None
        differing = own ^ content_words(closest, self)
        if any(map(_NUMBER_OR_PATH.search, differing)) != has_new_value:
            return None
        hundredths = (200 * shared + total) // (2 * total)  # rounded half up
        repeated = _passages_with(own - differing, label.text, self)
        return Finding(f"{hundredths / 100:.2f}", repeated, closest)


def _passages_with(stems: frozenset[str], text: str, settings: Overlap) -> tuple[str, ...]:
    """The words of the text, as it spells them, that have one of these stems."""
    passages = []
    for word, unspaced in _TOKEN.findall(text):
        if word and content_words(word, settings) & stems:
            passages.append(word.rstrip("."))
        pairs = ((i, i + 2) for i in range(len(unspaced)) if unspaced[i : i + 2] in stems)
        passages += split_at(unspaced, pairs)[1::2]
    return tuple(dict.fromkeys(passages))


@lru_cache(maxsize=8192)  # each label is compared with every later one in its chain
def content_words(text: str, settings: Overlap) -> frozenset[str]:
    """The stems of the text's words. Scripts without spaces give pairs of characters instead."""
    found: set[str] = set()
    stopwords = set(map(str.lower, settings.stopwords))
    for word, unspaced in _TOKEN.findall(unicodedata.normalize("NFC", text).lower()):
        word = word.rstrip(".")
        if unspaced:
            found.update(unspaced[i : i + 2] for i in range(max(1, len(unspaced) - 1)))
        elif word and word not in stopwords:
            found.add(_stem(word, settings))
    return frozenset(found)


def _stem(word: str, settings: Overlap) -> str:
    """LibreChat's rule rather than Snowball's, so that the scores equal those of its harness."""
    for suffix in settings.suffixes:
        if word.endswith(suffix) and len(word) - len(suffix) >= settings.min_stem:
            return word.removesuffix(suffix)
    return word
