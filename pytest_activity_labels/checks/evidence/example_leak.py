"""`example-leak`."""

import re
from dataclasses import replace
from functools import lru_cache

from ...support.documents import Strict
from ..base import Finding, Label
from ..english import is_english
from ..overlap import Overlap, content_words
from . import batch_text
from .ungrounded import Ungrounded

REPEATED = 0.7  # of the example's words, in the label
BORNE_OUT = 0.5  # of the repeated words, in the batch

_WORDS = Overlap()
_UNGROUNDED = Ungrounded()
_QUOTED = re.compile(
    r"""["“„«`]([^"“”„«»`\n]{8,200})["”“»`]|(?<!\w)['‘]((?:[^'‘’\n]|(?<=\w)['’](?=\w)){8,200})['’]"""
)
_LISTED = re.compile(
    r"(?:^[ \t]*(?:[-*•>]|\d+[.)])[ \t]|[:;|>→])[ \t]*([A-Z][^\"“`\n:;|<]{8,120})(?=$|[;|<])",
    re.MULTILINE,
)


class ExampleLeak(Strict, frozen=True):
    """Repeats an example from the instruction, and the batch doesn't bear it out."""

    def __call__(self, label: Label) -> Finding | None:
        text = batch_text.text_of(label.batch)
        own = content_words(label.text, _WORDS)
        for example, theirs in _examples(label.instruction):
            if len(own & theirs) >= REPEATED * len(theirs) and is_english(label.text):
                repeated = [w for w in label.text.split() if content_words(w, _WORDS) & theirs]
                if repeated and not _is_borne_out(label, example, repeated, text):
                    start = label.text.index(repeated[0])
                    end = label.text.rindex(repeated[-1]) + len(repeated[-1])
                    return Finding(words=(label.text[start:end],), source=example)
        return None


def _is_borne_out(label: Label, example: str, repeated: list[str], text: str) -> bool:
    if _UNGROUNDED(replace(label, text=" ".join(repeated))):
        return False
    figures, example_figures = (set(re.findall(r"\d+", text)) for text in (label.text, example))
    if figures and example_figures - figures and not _UNGROUNDED(label):
        return True  # the example's shape, with this batch's figures
    verb = content_words(example.split()[0], _WORDS)  # which fits almost any batch
    claims = [word for word in repeated if not content_words(word, _WORDS) <= verb]
    known = batch_text.roots(text)
    return sum(batch_text.roots(word) <= known for word in claims) >= BORNE_OUT * len(claims)


@lru_cache
def _examples(instruction: str) -> list[tuple[str, frozenset[str]]]:
    passages = [found[1] or found[2] for found in _QUOTED.finditer(instruction)]
    passages += _LISTED.findall(instruction)
    examples = [(text.strip(), content_words(text, _WORDS)) for text in passages]
    return [(text, words) for text, words in examples if len(words) > 1 and len(text.split()) > 2]
