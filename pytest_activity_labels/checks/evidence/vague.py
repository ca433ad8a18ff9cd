"""`vague`: a label that says nothing particular to its batch."""

import re

from ...support.documents import Strict
from ..base import Finding, Label, NotApplicable
from ..batch_text import has_stem, stems_in, text_of
from ..english import is_english_label
from .specifics import content_stems, names_and_numbers, specific_stems

# One word of the batch doesn't make "Retrieved some order information" specific.
_INDEFINITE = re.compile(r"\b(some|something|things|stuff|various)\b", re.IGNORECASE)
_PLAIN_RESULT = re.compile(r"\b(no|not|none|nothing|empty|pass(es|ed)|clean(ly)?)\b", re.IGNORECASE)
_EMPTY_OUTPUT = re.compile(r"\W*(\Z|(no|none|null|0)\b)", re.IGNORECASE)


class Vague(Strict, frozen=True):
    """Would fit any batch: it has no name, no number and no particular word of this one."""

    def __call__(self, label: Label) -> Finding | None:
        batch = label.batch
        if not is_english_label(label):
            raise NotApplicable
        text = text_of(batch)
        shared = sum(has_stem(text, stem) for stem in specific_stems(label.text))
        if shared >= (2 if _INDEFINITE.search(label.text) else 1):
            return None
        if names_and_numbers(label.text):
            return None  # if the batch lacks them, the label is false rather than vague
        # "All checks passed" and "Found no matches" are results, in general words.
        if _PLAIN_RESULT.search(label.text) and (
            not content_stems(label.text).isdisjoint(stems_in(text))
            or any(_EMPTY_OUTPUT.match(call.output) for call in batch.calls)
        ):
            return None
        return Finding()
