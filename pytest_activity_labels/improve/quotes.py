"""Finds where a proposal quotes the corpus: a run of words, a name, a path or an id."""

import unicodedata
from collections.abc import Iterable

import regex

from ..checks.batch_text import unescaped
from ..checks.evidence.specifics import specific_stems
from ..checks.words import LETTER, UNSPACED

# A run of this many words is a quote, if this many of them are particular to a subject.
RUN, PARTICULAR = 5, 3

_WORD = regex.compile(rf"{UNSPACED}|{LETTER}+", regex.V1)
_TOKEN = regex.compile(r"\w+(?:[-./\\@]+\w+)*")
_CODE = regex.compile(r"(?=.{5})(.*(\w[_@]\w|\w\w\.\w\w|\p{Ll}\p{Lu}|\d.*\d|/.+/).*)")
# A capitalised word where no sentence starts: inside one, or as a whole value.
_NAME = regex.compile(r"""(?<=[\p{L},] |: ?["'])\p{Lu}\p{L}{2,}(?![\w-])""")


class Quotable:
    """The texts of some cases. What `allowed` says, such as the starting instruction, is free."""

    def __init__(self, texts: Iterable[str], allowed: str) -> None:
        # JSON's escapes and Windows' paths both use backslashes, so both readings are kept.
        own = {_visible(form) for text in texts for form in (text, unescaped(text))}
        self._corpus, self._allowed = "|".join(map(_searchable, own)), _searchable(allowed)
        text = "\n".join(own)
        tokens = {part for t in _TOKEN.findall(text) for part in (t, *regex.split(r"[/\\.]", t))}
        tokens.update(token.rpartition("/")[2] for token in _TOKEN.findall(text))
        self._code = {token.casefold() for token in tokens if _CODE.fullmatch(token)}
        names = {name for name in _NAME.findall(text) if name.lower() not in tokens}
        self._names = set(filter(specific_stems, names))

    def quotes_in(self, proposal: str) -> list[str]:
        text = _visible(proposal)
        found = [t for t in _TOKEN.findall(text) if t.casefold() in self._code or t in self._names]
        words = _searchable(text).split()
        for start in range(len(words) - RUN + 1):
            run = words[start : start + RUN]
            is_shared = f" {' '.join(run)} " in self._corpus
            if is_shared and sum(bool(specific_stems(word)) for word in run) >= PARTICULAR:
                found.append(" ".join(run))
        return [quote for quote in dict.fromkeys(found) if _searchable(quote) not in self._allowed]


def _visible(text: str) -> str:
    return regex.sub(r"\p{Cf}", "", unicodedata.normalize("NFKC", text))


def _searchable(text: str) -> str:
    """Bare words, so that letter case and punctuation hide nothing."""
    return f" {' '.join(_WORD.findall(text.casefold()))} "
