"""`example-leak`: a label that copies an example from the instruction."""

import re
from functools import lru_cache

from msgspec.structs import replace

from ...support.documents import Strict
from .. import words
from ..base import Finding, Label
from ..english import is_english_label
from ..overlap import Overlap, content_words
from .ungrounded import Ungrounded

MIN_COPIED = 0.7  # the share of an example's words that makes a label a copy
MIN_SUPPORTED = 0.5  # the share of the copied words that the batch must have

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
    """Repeats an example from the instruction, and the batch doesn't support it."""

    def __call__(self, label: Label) -> Finding | None:
        text = words.text_of(label.batch)
        own = content_words(label.text, _WORDS)
        for example, example_words in _examples(label.instruction):
            is_copy = len(own & example_words) >= MIN_COPIED * len(example_words)
            if not is_copy or not is_english_label(label):
                continue
            repeated = [w for w in label.text.split() if content_words(w, _WORDS) & example_words]
            if repeated and not _is_supported(label, example, repeated, text):
                start = label.text.index(repeated[0])
                end = label.text.rindex(repeated[-1]) + len(repeated[-1])
                return Finding(words=(label.text[start:end],), source=example)
        return None


def _is_supported(label: Label, example: str, repeated: list[str], text: str) -> bool:
    if _UNGROUNDED(replace(label, text=" ".join(repeated))):
        return False
    figures, example_figures = (set(re.findall(r"\d+", text)) for text in (label.text, example))
    if figures and example_figures - figures and not _UNGROUNDED(label):
        return True  # the label follows the example's pattern, with this batch's own numbers
    verb = content_words(example.split()[0], _WORDS)  # the opening verb fits almost any batch
    claims = [word for word in repeated if not content_words(word, _WORDS) <= verb]
    supported = sum(all(words.has_stem(text, s) for s in words.stems_in(word)) for word in claims)
    return supported >= MIN_SUPPORTED * len(claims)


@lru_cache
def _examples(instruction: str) -> list[tuple[str, frozenset[str]]]:
    """The phrases that the instruction quotes or lists, each with its content words."""
    passages = [found[1] or found[2] for found in _QUOTED.finditer(instruction)]
    passages += _LISTED.findall(instruction)
    examples = [(text.strip(), content_words(text, _WORDS)) for text in passages]
    return [(text, words) for text, words in examples if len(words) > 1 and len(text.split()) > 2]
