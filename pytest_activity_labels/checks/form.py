"""Checks on how a reply is written. Each class holds a check's settings, and is called with it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Annotated

import regex
from msgspec import Meta

from ..support.documents import Strict
from . import words
from .base import Finding, Label
from .english import VERBS
from .words import calls_of, text_of

Count = Annotated[int, Meta(ge=0)]

_MARKDOWN = re.compile(r"[*`]+|^#+|\[[^][]*]\((?:[^()\s]*\))?")
_WORD_CHARACTER = regex.compile(f"[{words.LETTER}_]", regex.V1)
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
# Tools are often named after a plain word, which a label may use in its usual sense.
_MORE_VERBS = """
think list view browse click type scroll navigate select plan task answer reply note patch commit
test print translate transfer refund
"""
_ORDINARY_WORDS = VERBS.union(_MORE_VERBS.split())
_BEFORE_A_TOOL = re.compile(r"\b(with|using|via|through|used?|ran|called|invoked) \Z", re.I)
_ENDS_A_PHRASE = re.compile(r"\W*\Z|[,;:]| (to|on|in|for|and|at|over|twice|again)\b", re.I)
_AFTER_A_TOOL = re.compile(r"[`(]| (tool|command|call|function)s?\b", re.I)
CONTROL_TOKEN = re.compile(
    r"<[|｜][^<>]{1,40}[|｜]>|</?(s|eos|bos|pad|(start|end)_of_\w+|think(ing)?)>|\[/?INST]"
    r"|<</?SYS>>"
)
_REFUSAL = re.compile(
    r"""\A\W*( (i['’]?m[ ]|i[ ]am[ ])?(so[ ]|very[ ])?(sorry|afraid)\b(?=[,.!]|[ ](but|i)\b)
          | (my[ ])?apologies | i[ ]apologi[sz]e | (could|can|would)[ ]you\b
          | please[ ](provide|share|give|send|specify|paste)
          | (unable[ ]to|cannot|can['’]t)[ ](help|assist|comply|fulfil
              |(write|generate|provide)[ ]an?[ ](label|title|header|caption))
          | lo[ ]siento | désolée? | es[ ]tut[ ]mir[ ]leid | entschuldig | mi[ ]dispiace | desculpe
          | извините | 很?抱歉 | 对不起 | 申し訳 | 죄송 )
      | \bI([ ](cannot|can[ ]not|can['’]?t|won['’]t|will[ ]not|must[ ]decline|need[ ]more)
            | (['’]m|[ ]am)[ ](unable|not[ ](able|allowed|permitted|comfortable))
            | [ ](don['’]t|do[ ]not)[ ](have|see) | [ ]have[ ]no)\b
      | \bas[ ]an?[ ](ai|(large[ ])?language[ ]model)\b(?=,|[ ](i|model|assistant|language)\b)
      | \b(no[ ]puedo|je[ ]ne[ ]peux[ ]pas|ich[ ]kann[ ](\w+[ ]){0,3}nicht|(non|não)[ ]posso)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_WRAPPER = re.compile(
    r"""\A[\W_]*(sure|certainly|of[ ]course|okay)[,.!:]
      | \A[\W_]*here(['’]s|[ ]is|[ ]are)\b[^:]{0,80}:
      | \A[\W_]*((the|an?|my)[ ])?((short|suggested|activity|batch|final|new|next)[ ])?
            (title|label|header|heading|headline|caption|summary|answer|assistant)
            ([ ](is|would[ ]be))?[*_"]{0,2}[ ]?[:：]
      | \A(```|[{\[]\s*["'{]|\{\s*\w+:) | \A([-•*–·+]|\d{1,2}[.)])(?=[ ]) | \A•
      | \A[“‘«„「][^“”«»「」]*[”’»“」][.!]?\Z""",
    re.IGNORECASE | re.VERBOSE,
)
_OUTER_TAG = re.compile(r"\A</?[\w:-]+>|</[\w:-]+>\W?\Z")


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

    def __call__(self, label: Label) -> Finding | None:
        start = len(label.text.rstrip(self.marks))
        return _marking(label, [(start, len(label.text))] if start < len(label.text) else [])


class Quote(Strict, frozen=True):
    """Starts or ends with a quote or a backtick."""

    marks: str = "\"'`"

    def __call__(self, label: Label) -> Finding | None:
        ends = sorted({0, len(label.text) - 1}) if label.text else []
        return _marking(label, [(end, end + 1) for end in ends if label.text[end] in self.marks])


class Markdown(Strict, frozen=True):
    """Has Markdown, which the UI doesn't render."""

    def __call__(self, label: Label) -> Finding | None:
        return _marking(label, [found.span() for found in _MARKDOWN.finditer(label.text)])


class Opener(Strict, frozen=True):
    """Opens with a verb that says nothing of the outcome."""

    words: tuple[str, ...] = ("ran", "used", "executed", "called", "invoked", "performed")

    def __call__(self, label: Label) -> Finding | None:
        found = re.match(rf"({_any_of(self.words)})(?![\w-])", label.text, re.IGNORECASE)
        return Finding(words=(found[0],)) if found and self.words else None


class ToolEcho(Strict, frozen=True):
    """Names a tool of the batch."""

    exempt_length: Count = 3

    def __call__(self, label: Label) -> Finding | None:
        calls_of(label.batch)  # raises NotApplicable if the tools' names are unknown
        lowered = label.text.lower()
        for tool in label.batch.tools:
            for spelling in _spellings(tool, self.exempt_length):
                if spelling not in lowered:
                    continue
                for found in _whole_words(spelling, label.text):
                    if spelling not in _ORDINARY_WORDS or _is_used_as_a_name(found):
                        return Finding(tool, (found[0],), spans=(found.span(),))
        return None


class CountEcho(Strict, frozen=True):
    """Counts the calls, which the UI already shows."""

    numbers: tuple[str, ...] = tuple(_NUMBERS.split())
    nouns: tuple[str, ...] = ("tool", "tools", "command", "commands", "call", "calls")

    def __call__(self, label: Label) -> Finding | None:
        number = rf"\d+|{_any_of(self.numbers)}" if self.numbers else r"\d+"
        found = re.search(rf"\b({number})\s+({_any_of(self.nouns)})\b", label.text, re.IGNORECASE)
        return Finding(words=(found[0],)) if found and self.nouns else None


def _marking(label: Label, spans: list[tuple[int, int]]) -> Finding | None:
    marked = tuple(label.text[start:end] for start, end in spans)
    return Finding(words=marked, spans=tuple(spans)) if spans else None


def _is_used_as_a_name(word: re.Match[str]) -> bool:
    """True for "with edit", "the edit tool" or a capital mid-sentence, not for "Read the log"."""
    text, (start, end) = word.string, word.span()
    before = text[max(0, start - 10) : start]
    if word[0][0].isupper() and re.search(r"\w \Z", before) and not words.is_headline(text):
        return True
    return bool(
        _AFTER_A_TOOL.match(text, end)
        or (_BEFORE_A_TOOL.search(before) and _ENDS_A_PHRASE.match(text, end))
    )


def _whole_words(name: str, text: str) -> Iterator[re.Match[str]]:
    for found in re.finditer(re.escape(name), text, re.IGNORECASE):
        start, end = found.span()
        if not _WORD_CHARACTER.search(text[max(0, start - 1) : start] + text[end : end + 1]):
            yield found


@cache
def _any_of(texts: tuple[str, ...]) -> str:
    return "|".join(map(re.escape, texts))


def _spellings(tool: str, exempt_length: int) -> tuple[str, ...]:
    """The tool's name with and without its `server__` prefix, with underscores or with spaces."""
    names = [name for name in (tool, tool.rpartition("__")[2]) if len(name) > exempt_length]
    spaced = [" ".join(name.replace("_", " ").split()) for name in names]
    return tuple(dict.fromkeys(name.lower() for name in names + spaced if name))


class Refusal(Strict, frozen=True):
    """Declines to write a label, or asks for more."""

    def __call__(self, label: Label) -> Finding | None:
        return _first(label, _REFUSAL)


class Wrapper(Strict, frozen=True):
    """Has a preamble, a tag, a control token, JSON, a bullet or curly quotes around it."""

    def __call__(self, label: Label) -> Finding | None:
        return _first(label, _WRAPPER) or _first(label, CONTROL_TOKEN, _OUTER_TAG, is_quotable=True)


def _first(label: Label, *patterns: re.Pattern[str], is_quotable: bool = False) -> Finding | None:
    """A tag that the batch has too `is_quotable`, since the label may be about it."""
    batch = text_of(label.known_batch) if is_quotable and label.known_batch else ""
    for found in (found for pattern in patterns for found in pattern.finditer(label.text)):
        if found[0] not in batch:
            return Finding(words=(found[0],), spans=(found.span(),))
    return None
