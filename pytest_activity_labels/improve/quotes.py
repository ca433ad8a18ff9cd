"""Finds where a proposal quotes the corpus: a run of words, a name, a path or an id.

Texts are compared as bare words, so letter case, accents and punctuation hide nothing.
"""

import itertools
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

import regex

from ..checks.base import Batch
from ..checks.batch_text import unescaped, word_parts
from ..checks.evidence.identifiers import is_name
from ..checks.words import LETTER, UNSPACED, stem
from .vocabulary import FUNCTION_WORDS, INSTRUCTION_STEMS

# A shared run of words is a quote if it is long, or if it is shorter and says something.
LONG_RUN = 7
SHORT_RUN = 5
CONTENT_WORDS = 3
MOST_PARTS = 12  # of a name
LONGEST_NAME = 300

_WORD = regex.compile(rf"{UNSPACED}\p{{M}}*|{LETTER}+", regex.V1)
_UNSPACED = regex.compile(UNSPACED)
_TOKEN = regex.compile(r"/?\w+(?:[-./\\@:]+\w+)*")
_ID = regex.compile(r"(?=.*\d.*\d).{5,}|(?=.*\d)[\p{Lu}\d]{5,}|.*\w[_@]\w.*")
_CAMEL_CASE = regex.compile(r"\w*\p{Ll}\p{Lu}\w*")
_AS_CODE = regex.compile(r"\S*(?:\w[_./\\@]+\w|\p{Ll}\p{Lu})\S*")
_IN_LOWER_CASE = regex.compile(r"(?<![\w./\\@-])\p{Ll}+(?![\w/\\@]|[.-]\w)")
_CAPITALISED = r"(?<!\w)\p{Lu}\p{Ll}+(?!\w)"
# Two capitalised words, or one where no sentence starts: inside a sentence, or as a whole value.
_PROPER_NAME = regex.compile(
    rf"{_CAPITALISED} {_CAPITALISED}|(?<=[\p{{L}},] ){_CAPITALISED}"
    rf"|(?<=[\"'=]|: )(?:{_CAPITALISED}|\p{{Lu}}{{5,}})(?=[\"',;]|$)",
    regex.MULTILINE,
)
# In a script without capitals, only the key shows that a value is a name.
_NAMED_VALUE = regex.compile(
    r"(?i)(?:name|user|author|owner|customer|company|city)[\"']?: ?[\"']([^\"'\n]{2,40})[\"']"
)
_NO_BATCH = Batch("", (), ())


class Quotable:
    """The texts of some cases. What `allowed` says, such as the starting instruction, is free."""

    def __init__(self, texts: Iterable[str], allowed: str) -> None:
        # JSON's escapes and Windows' paths both use backslashes, so both readings are kept.
        own = dict.fromkeys(_visible(form) for text in texts for form in (text, unescaped(text)))
        text = "\n".join(own)
        self._corpus = "|".join(map(_searchable, own))
        self._allowed = _searchable(allowed)
        self._scripts = set(map(_script, _words(allowed))) | {"LATIN", "DIGIT"}
        self._ordinary = INSTRUCTION_STEMS | set(map(stem, _words(allowed)))
        self._ordinary |= {stem(_bare(word)) for word in set(_IN_LOWER_CASE.findall(text))}

        # Each name's letters and digits, and whether it is distinctive however it is written.
        self._names: dict[str, bool] = {}
        for token in set(_code_names(text)):
            self._names["".join(_words(token))] = self._is_distinctive(token)
        proper = [*_PROPER_NAME.findall(text, overlapped=True), *_NAMED_VALUE.findall(text)]
        for name in set(proper):
            if len(key := "".join(_words(name))) > 2 - bool(_UNSPACED.match(name)):
                self._names[key] = self._names.get(key) or self._is_distinctive(name)

    def quotes_in(self, proposal: str) -> list[str]:
        """Returns the passages as the proposal has them."""
        text = _visible(proposal)
        found = list(_WORD.finditer(text))
        words = [_bare(word[0]) for word in found]
        spans: list[list[int]] = []
        for start in range(len(words)):
            for end in self._ends_of_quotes(text, found, words, start):
                if spans and start < spans[-1][1]:
                    spans[-1][1] = max(spans[-1][1], end)
                else:
                    spans.append([start, end])
        passages = (text[found[start].start() : found[end - 1].end()] for start, end in spans)
        return list(dict.fromkeys(passages))

    def _ends_of_quotes(
        self, text: str, found: list[regex.Match[str]], words: list[str], start: int
    ) -> Iterator[int]:
        is_shared = True
        for end in range(start + 1, len(words) + 1):
            run = words[start:end]
            passage = f" {' '.join(run)} "
            is_shared = is_shared and passage in self._corpus
            if not is_shared and len(run) > MOST_PARTS:
                return
            if passage in self._allowed:
                continue
            if is_shared and self._is_telling(run):
                yield end
                is_shared = False  # the runs that start at the next words cover the rest
            elif (is_distinctive := self._names.get("".join(run))) is not None:
                written = text[found[start].start() : found[end - 1].end()]
                is_run_together = len(run) == 1 and not self._is_ordinary(run[0])
                if is_distinctive or is_run_together or _AS_CODE.fullmatch(written):
                    yield end

    def _is_telling(self, run: list[str]) -> bool:
        """Whether a run of words is unlikely to be in both texts by chance."""
        length = sum(map(_share_of_word, run))
        if length >= 1 and not self._scripts.intersection(map(_script, run)):
            return True  # the instruction is in another script, so this came from a batch
        content = sum(_share_of_word(word) for word in run if word not in FUNCTION_WORDS)
        return length >= LONG_RUN or (length >= SHORT_RUN and content >= CONTENT_WORDS)

    def _is_distinctive(self, name: str) -> bool:
        """`tool_name` and "Not Found" aren't, since an instruction may well use those words."""
        parts = [_bare(part) for part in word_parts(name)]
        if self._is_ordinary("".join(parts)):
            return False
        is_path = len(regex.findall(r"[/\\@]", name)) > 1
        is_serial = name.isalnum() and sum(map(str.isdigit, name)) > 1
        return is_path or is_serial or not all(map(self._is_ordinary, parts))

    def _is_ordinary(self, word: str) -> bool:
        return len(word) == 1 or word in FUNCTION_WORDS or stem(word) in self._ordinary


def _code_names(text: str) -> Iterator[str]:
    """Yields identifiers, ids and paths, and those of their pieces that are names too."""
    for token in set(_TOKEN.findall(text)):
        if len(token) > LONGEST_NAME:
            continue
        folders, members = regex.split(r"[/\\:@]+", token), regex.split(r"[/\\:@.]+", token)
        if token.count("/") > 1:  # with one slash, it may be prose such as "and/or"
            yield token
            yield from map("/".join, itertools.pairwise(filter(None, folders)))
        for name in {token, *folders, *members, ".".join(folders[-1].split(".")[-2:])}:
            is_code = name.count("-") > 1 or _ID.fullmatch(name) or _CAMEL_CASE.fullmatch(name)
            if len(name) > 4 and (is_code or is_name(name, _NO_BATCH)):
                yield name


def _visible(text: str) -> str:
    return regex.sub(r"\p{Cf}", "", unicodedata.normalize("NFKC", text))


@lru_cache(maxsize=65536)
def _bare(word: str) -> str:
    """Without capitals or accents."""
    return regex.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word.casefold()))


def _words(text: str) -> list[str]:
    return list(map(_bare, _WORD.findall(_visible(text))))


def _searchable(text: str) -> str:
    return f" {' '.join(_words(text))} "


def _script(word: str) -> str:
    return unicodedata.name(word[:1] or " ", "").partition(" ")[0]


def _share_of_word(word: str) -> float:
    """In a script without spaces, each character is split off, and a word has several."""
    if not _UNSPACED.match(word):
        return 1
    return 0.5 if _script(word) == "CJK" else 0.25
