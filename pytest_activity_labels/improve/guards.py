"""Refuses a proposal before any label is bought for it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

import msgspec
import regex

from ..checks.evidence.vague import specific_stems
from ..checks.words import LETTER, UNSPACED, unescaped
from ..suite import Variant
from ..suite.prompt import HEADING, PREVIOUS_HEADING
from ..support import first_few, printable, unique
from .goal import Goal, has_passage

EXTRA_LENGTH = 600
_JOINERS = "\u200c\u200d"  # invisible, but part of Persian, Indic scripts and emoji
# Such as {{language}}, {max_words}, ${name}, $NAME, {% if %}, %(name)s, %s, <<name>> or [[name]].
_PLACEHOLDER = re.compile(
    r"\{\{[^{}\n\"]{1,80}}}+|\{%[^\n]{1,200}?%}|[$#]?\{[\w.]*(?:![rs])?(?::[^{}\s]{0,20})?}|\$[A-Za-z_]\w+"
    r"|%(?:\(\w+\)|\d\$)?[sd]\b|%[A-Z_]{3,}%|<<\w+>>|\[\[\w+]]|<[A-Z_]{3,}>|__[A-Z_]+__"
)
# A run of this many words is a quote, if this many of them are particular to a subject.
RUN, PARTICULAR = 5, 3

_WORD = regex.compile(rf"{UNSPACED}|{LETTER}+", regex.V1)
_TOKEN = regex.compile(r"\w+(?:[-./\\@]+\w+)*")
_CODE = regex.compile(r"(?=.{5})(.*(\w[_@]\w|\w\w\.\w\w|\p{Ll}\p{Lu}|\d.*\d|/.+/).*)")
# A capitalised word where no sentence starts: inside one, or as a whole value.
_NAME = regex.compile(r"""(?<=[\p{L},] |: ?["'])\p{Lu}\p{L}{2,}(?![\w-])""")


class Refusal(msgspec.Struct, frozen=True):
    reason: str
    may_show_proposal: bool = True  # to the proposer, in its next request


def longest_allowed(start: str) -> int:
    return max(2 * len(start), len(start) + EXTRA_LENGTH)


def placeholders(text: str) -> list[str]:
    """The parts of an instruction that the product fills in."""
    return unique(_PLACEHOLDER.findall(text))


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


class Guards(msgspec.Struct, frozen=True):
    start: Variant
    keep: Sequence[str]
    tuning: Quotable
    held_out: Quotable

    @classmethod
    def of(cls, goal: Goal) -> "Guards":
        suite, start = goal.suite, goal.start
        # An instruction may refer to the fixed parts of the prompt.
        fixed = [HEADING, PREVIOUS_HEADING, start.heading, start.cue]
        allowed = "\n".join(filter(None, [start.instruction, start.json_field, *fixed]))

        def texts(cases: Iterable[str]) -> Iterator[str]:
            for case in cases:
                for step, batch in zip(suite.cases[case].steps, suite.batches(case), strict=True):
                    yield from (case, batch.context, step.production_label or "")
                    yield from (text for c in batch.calls for text in (c.name, c.input, c.output))

        halves = goal.split.tuning, goal.split.held_out
        return cls(start, goal.options.keep, *(Quotable(texts(own), allowed) for own in halves))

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
        if (own := placeholders(start)) and (changed := {*own} ^ {*placeholders(proposal)}):
            return Refusal(f"it drops or adds a placeholder: {_quoted(sorted(changed))}")
        field = self.start.json_field
        asking = ["json", *(form for key in field.lower().split(".") for form in (key, f'"{key}"'))]
        if field and any(w in start.lower() and w not in proposal.lower() for w in asking):
            return Refusal(f'it no longer asks for JSON with the field "{field}"')
        return None


def _is_hidden(character: str) -> bool:
    is_format = unicodedata.category(character) == "Cf" and character not in _JOINERS
    return is_format or printable(character) != character


def _quoted(passages: Iterable[str]) -> str:
    return first_few((f"“{' '.join(passage.split())}”" for passage in passages), 3)


def _visible(text: str) -> str:
    return regex.sub(r"\p{Cf}", "", unicodedata.normalize("NFKC", text))


def _searchable(text: str) -> str:
    """Bare words, so that letter case and punctuation hide nothing."""
    return f" {' '.join(_WORD.findall(text.casefold()))} "
