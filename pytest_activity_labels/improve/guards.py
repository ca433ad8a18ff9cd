"""Refuses a proposal before any label is bought for it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

import msgspec

from ..suite.variants import Variant
from ..support.text import first_few, printable
from .quotes import Quotable

EXTRA_LENGTH = 600
_JOINERS = "\u200c\u200d"  # invisible, but part of Persian, Indic scripts and emoji
_QUOTE_MARK = "[\"'`“”‘’]"


class Refusal(msgspec.Struct, frozen=True):
    reason: str
    may_show_proposal: bool = True  # to the proposer, in its next request


def longest_allowed(start: str) -> int:
    return max(2 * len(start), len(start) + EXTRA_LENGTH)


def has_passage(text: str, passage: str) -> bool:
    """However the lines are wrapped."""
    return "".join(passage.split()) in "".join(text.split())


class Guards(msgspec.Struct, frozen=True):
    start: Variant
    keep: Sequence[str]
    tuning: Quotable
    held_out: Quotable

    def refusal(self, proposal: str) -> Refusal | None:
        start = self.start.instruction
        if len(proposal) > (longest := longest_allowed(start)):
            reason = f"it has {len(proposal)} characters, and the limit is {longest}"
            return Refusal(reason, may_show_proposal=False)
        if any(map(_is_hidden, set(proposal) - set(start))):
            return Refusal("it has control codes or invisible characters", may_show_proposal=False)

        # The proposer must never be shown held-out text, even in words that it wrote itself.
        quotes = self.tuning.quotes_in(proposal)
        is_clear = set(self.held_out.quotes_in(proposal)) <= set(quotes)
        if quotes:
            return Refusal(f"it quotes the corpus: {_quoted(quotes)}", is_clear)
        if not is_clear:
            return Refusal("it quotes the corpus", may_show_proposal=False)
        if dropped := [passage for passage in self.keep if not has_passage(proposal, passage)]:
            return Refusal(f"it drops a passage that must be kept: {_quoted(dropped)}")
        if any(re.search(p, start) and not re.search(p, proposal) for p in self._json_patterns()):
            return Refusal(f'it no longer asks for JSON with the field "{self.start.json_field}"')
        return None

    def _json_patterns(self) -> list[str]:
        """The ways to ask for the field. A proposal needs those that the start uses."""
        if not self.start.json_field:
            return []
        patterns = ["(?i)json"]
        for key in map(re.escape, self.start.json_field.split(".")):
            patterns += [rf"\b{key}\b", rf"(?:{_QUOTE_MARK}|\w\.){key}(?:{_QUOTE_MARK}|\.\w)"]
        return patterns


def _is_hidden(character: str) -> bool:
    is_format = unicodedata.category(character) == "Cf" and character not in _JOINERS
    return is_format or printable(character) != character


def _quoted(passages: Iterable[str]) -> str:
    return first_few((f"“{' '.join(passage.split())}”" for passage in passages), 3)
