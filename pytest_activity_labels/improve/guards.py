"""Refuses a proposal before any label is bought for it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

import msgspec

from ..suite.batch import HEADING, PREVIOUS_HEADING
from ..suite.variants import Variant
from ..support.text import first_few, printable, unique
from .goal import Goal, has_passage
from .quotes import Quotable

EXTRA_LENGTH = 600
_JOINERS = "\u200c\u200d"  # invisible, but part of Persian, Indic scripts and emoji
# Such as {{language}}, {max_words}, ${name}, $NAME, {% if %}, %(name)s, %s, <<name>> or [[name]].
_PLACEHOLDER = re.compile(
    r"\{\{[^{}\n\"]{1,80}}}+|\{%[^\n]{1,200}?%}|[$#]?\{[\w.]*(?:![rs])?(?::[^{}\s]{0,20})?}|\$[A-Za-z_]\w+"
    r"|%(?:\(\w+\)|\d\$)?[sd]\b|%[A-Z_]{3,}%|<<\w+>>|\[\[\w+]]|<[A-Z_]{3,}>|__[A-Z_]+__"
)


class Refusal(msgspec.Struct, frozen=True):
    reason: str
    may_show_proposal: bool = True  # to the proposer, in its next request


def longest_allowed(start: str) -> int:
    return max(2 * len(start), len(start) + EXTRA_LENGTH)


def placeholders(text: str) -> list[str]:
    """The parts of an instruction that the product fills in."""
    return unique(_PLACEHOLDER.findall(text))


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

        tuning, held_out = (
            Quotable(texts(own), allowed) for own in (goal.split.tuning, goal.split.held_out)
        )
        return cls(start, goal.options.keep, tuning, held_out)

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
