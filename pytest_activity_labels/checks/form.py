"""Checks on a label's form. Each is its settings and a call."""

import re
from functools import cache
from typing import Annotated

import regex
from msgspec import Meta

from ..support.documents import Strict
from . import words
from .base import Finding, Label

Count = Annotated[int, Meta(ge=0)]

_MARKDOWN = re.compile(r"[*`]|^#|\[[^][]*]\(")
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"


class Length(Strict, frozen=True):
    """Too few or too many words."""

    min: Count = 4
    max: Count = 9

    def __post_init__(self) -> None:
        if self.min > self.max:
            raise ValueError(f"`min` is {self.min}, which is over `max`, {self.max}")

    def __call__(self, label: Label) -> str | None:
        count = len(words.split(label.text))
        if self.min <= count <= self.max or words.is_unspaced(label.text):
            return None
        return str(count)


class Punctuation(Strict, frozen=True):
    """Ends in a punctuation mark."""

    marks: str = ".!?,;:。．｡！？，、､；：؟،؛۔।॥။។།"

    def __call__(self, label: Label) -> bool:
        return label.text.endswith(tuple(self.marks))


class Quote(Strict, frozen=True):
    """Starts or ends with a quote or a backtick."""

    marks: str = "\"'`"

    def __call__(self, label: Label) -> bool:
        return label.text.startswith(tuple(self.marks)) or label.text.endswith(tuple(self.marks))


class Markdown(Strict, frozen=True):
    """Has Markdown, which the header shows as it is."""

    def __call__(self, label: Label) -> bool:
        return bool(_MARKDOWN.search(label.text))


class Opener(Strict, frozen=True):
    """Opens with a verb that says nothing of the outcome."""

    words: tuple[str, ...] = ("ran", "used", "executed", "called", "invoked", "performed")

    def __call__(self, label: Label) -> Finding | None:
        found = _opening(self.words).match(label.text) if self.words else None
        return Finding(words=(found[0],)) if found else None


class ToolEcho(Strict, frozen=True):
    """Names a tool of the batch."""

    exempt_length: Count = 3

    def __call__(self, label: Label) -> Finding | None:
        lowered = label.text.lower()
        for tool in label.batch.tools:
            for spelling in _spellings(tool, self.exempt_length):
                if spelling in lowered and (found := _whole_word(spelling).search(label.text)):
                    return Finding(tool, (found[0],))
        return None


class CountEcho(Strict, frozen=True):
    """Counts the calls, which the UI already shows."""

    numbers: tuple[str, ...] = tuple(_NUMBERS.split())
    nouns: tuple[str, ...] = ("tool", "tools", "command", "commands", "call", "calls")

    def __call__(self, label: Label) -> Finding | None:
        found = _counting(self.numbers, self.nouns).search(label.text) if self.nouns else None
        return Finding(words=(found[0],)) if found else None


@cache
def _opening(openers: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"({'|'.join(map(re.escape, openers))})(?![\w-])", re.IGNORECASE)


@cache
def _counting(numbers: tuple[str, ...], nouns: tuple[str, ...]) -> re.Pattern[str]:
    number = "|".join([r"\d+", *map(re.escape, numbers)])
    return re.compile(rf"\b({number})\s+({'|'.join(map(re.escape, nouns))})\b", re.IGNORECASE)


@cache
def _spellings(tool: str, exempt_length: int) -> tuple[str, ...]:
    names = [name for name in (tool, tool.rpartition("__")[2]) if len(name) > exempt_length]
    spaced = [" ".join(name.replace("_", " ").split()) for name in names]
    return tuple(dict.fromkeys(name.lower() for name in names + spaced if name))


@cache
def _whole_word(name: str) -> regex.Pattern[str]:
    edge = f"[{words.LETTER}_]"
    return regex.compile(f"(?<!{edge}){regex.escape(name)}(?!{edge})", regex.V1 | regex.IGNORECASE)
