"""`redundant`: a label that adds nothing to a recent one, in whatever words."""

import math
import re
from typing import Annotated

from msgspec import Meta

from ..support.documents import Strict
from .base import Finding, Label, NotApplicable
from .english import is_english, is_english_label
from .entailment import Inference, infer

RECENT = 3

# An opening such as "Confirmed that" only tells how the agent learned the fact that follows.
_ATTRIBUTION = re.compile(
    r"(?:.*?\b(?:confirms|verifies|agrees"
    r"|(?:also|likewise|still) (?:shows|reports|finds|lists|says))"
    r"|(?:re-?)?(?:confirmed|verified|found|discovered|determined|learned|noted))"
    r"(?: that)? (?=\S+ \S)",
    re.IGNORECASE,
)


class Redundant(Strict, frozen=True):
    """Adds nothing to one of the last three labels, in whatever words."""

    threshold: Annotated[float, Meta(ge=0, le=1)] = 0.5

    def __call__(self, label: Label) -> Finding | None:
        if not is_english_label(label):
            raise NotApplicable
        recent = list(filter(is_english, label.earlier[-RECENT:]))
        scores = zip(map(_score, infer(recent, _claim(label.text))), recent, strict=True)
        score, closest = max(scores, default=(0, ""))
        return Finding(words=(label.text,), source=closest) if score > self.threshold else None


def _claim(label: str) -> str:
    attribution = _ATTRIBUTION.match(label)
    claim = label[attribution.end() :] if attribution else label
    return claim[:1].upper() + claim[1:]


def _score(inference: Inference) -> float:
    """A logistic regression, fitted to benchmarks/labelled/meaning.tune.yaml.

    The model seldom finds a reworded repeat entailed, so a low chance of contradiction counts too.
    """
    margin = inference.entailment - inference.neutral
    return 1 / (1 + math.exp(1.44 - 0.62 * margin + 0.66 * inference.contradiction))
