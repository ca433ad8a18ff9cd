"""`redundant`: a label that adds nothing to a recent one, in whatever words."""

import math
import re
from typing import Annotated

from msgspec import Meta

from ..support.documents import Strict
from .base import Finding, Label
from .english import is_english, is_foreign
from .entailment import Inference, infer

RECENT = 3

# How the agent came to know a thing is no part of what the label says.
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
        recent = [text for text in label.earlier[-RECENT:] if _in_english(text, label.text)]
        scores = zip(map(_score, infer(recent, _claim(label.text))), recent, strict=True)
        score, closest = max(scores, default=(0, ""))
        return Finding(words=(label.text,), source=closest) if score > self.threshold else None


def _in_english(*labels: str) -> bool:
    return any(map(is_english, labels)) and not any(map(is_foreign, labels))


def _claim(label: str) -> str:
    attribution = _ATTRIBUTION.match(label)
    claim = label[attribution.end() :] if attribution else label
    return claim[:1].upper() + claim[1:]


def _score(inference: Inference) -> float:
    """A logistic regression, fitted to benchmarks/labelled/meaning.tune.yaml.

    A reworded repeat is seldom entailed outright, but it is far less apt to contradict.
    """
    leaning = inference.entailment - inference.neutral
    return 1 / (1 + math.exp(1.44 - 0.62 * leaning + 0.66 * inference.contradiction))
