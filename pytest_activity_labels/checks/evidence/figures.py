"""Whether the batch supports a label's numbers."""

import math
import re
from collections.abc import Iterator

from ..base import Batch
from .facts import Facts, facts_of
from .quantities import COUNT, IMPLIED_UNITS, SHARE, Quantity, quantities

TOLERANCE = 0.05  # how far a round or converted number may be off
HEDGED_TOLERANCE = 0.2  # how far a number after a word such as "about" may be off

_LARGE = 1e9  # a number this large is not a count of kilobytes or days
_HEDGE = re.compile(
    r"(\b(about|around|roughly|approx\w*|near(ly)?|almost|over|under|above|below|than|past|within)"
    r" |[~≈<>])\W?\Z",
    re.IGNORECASE,
)
_THOUSANDS_SPACE = re.compile(r"(?<=\d)[ '\u2009\u202f](?=\d{3}\b)")
_PER_TIME = re.compile(
    r" ?\w*(/| per | an? )(s|sec|min|h|hr|hour|day|mo|y|yr|year)(ond|ute|nth)?\b"
)
_FILTER = re.compile(r"\b(over|under|above|below|than|past|since|before|after|of|top|overdue)\b")
_IN_A_NAME = re.compile(r"[A-Za-z_]-?\Z|[A-Za-z]{2}/\Z")  # S3, UTF-8, HTTP/2
_IDIOM = re.compile(
    r"\d+ ?°|2fa|[23]d\b|[345]g\b|[45]xx|24/7|1:1|\d+(st|nd|rd|th)-|(32|64)-bit", re.I
)


def unsupported_figures(label: str, batch: Batch) -> list[str]:
    unsupported = _unsupported(label, batch)
    if (
        unsupported
        and _THOUSANDS_SPACE.search(label)
        and not _unsupported(_THOUSANDS_SPACE.sub(",", label), batch)
    ):
        return []  # the space was a thousands separator
    return unsupported


def _unsupported(label: str, batch: Batch) -> list[str]:
    unsupported, idiom_end = [], 0
    for claim in quantities(label):
        before = label[max(0, claim.start - 3) : claim.start]
        if idiom := _IDIOM.match(label, claim.start):
            idiom_end = idiom.end()
        if claim.start < idiom_end or _IN_A_NAME.search(before):
            continue
        if not _is_supported(claim, label, facts_of(batch)):
            attached = re.match(r"%|[A-Za-z]*", label[claim.end :])
            unsupported.append(label[claim.start : claim.end] + (attached[0] if attached else ""))
    return unsupported


def _is_supported(claim: Quantity, label: str, facts: Facts) -> bool:
    if label[claim.start : claim.end] in facts.versions:
        return True
    if claim.step == 1 and (not claim.scales or claim.noun.endswith(("days", "weeks", "months"))):
        if claim.value in facts.counts:
            return True
        if _FILTER.search(label) and claim.value <= max(facts.counts):
            return True  # we can't check a count of the items that meet a condition
    if claim.scales[:1] == ((SHARE, 0.01),) and claim.value in (0, 100):
        return True  # 0% and 100% mean none and all
    if _PER_TIME.match(label, claim.end) and any(
        math.isclose(fact.value * factor, claim.value, rel_tol=TOLERANCE)
        for fact in facts.stated
        for periods in (12, 24, 60, 3600)
        for factor in (periods, 1 / periods)
    ):
        return True
    is_hedged = bool(_HEDGE.search(label, max(0, claim.start - 16), claim.start))
    is_hedged = is_hedged or label.startswith("+", claim.end)
    return any(_agrees(claim, fact, is_hedged) for fact in facts.stated) or any(
        _agrees(claim, fact, is_hedged) for fact in facts.derived
    )


def _agrees(claim: Quantity, fact: Quantity, is_hedged: bool) -> bool:
    for value, is_guess in _conversions(fact, claim):
        if not math.isfinite(value):
            continue
        off = value - claim.value
        rounds = -claim.step / 2 - 1e-9 <= off < claim.step - 1e-9  # rounded or truncated
        is_close = abs(off) <= TOLERANCE * value
        is_round = claim.value % 10 == 0 and claim.value >= 100 and _rounds_to(value, claim.value)
        if (
            (rounds and (is_close or not is_guess))
            or (is_round and is_close)
            or (is_hedged and abs(off) <= HEDGED_TOLERANCE * value)
        ):
            return True
    return False


def _rounds_to(value: float, round_number: float) -> bool:
    place = 10 ** (len(digits := str(int(round_number))) - len(digits.rstrip("0")))
    return bool(-place / 2 <= value - round_number < place)


def _conversions(fact: Quantity, claim: Quantity) -> Iterator[tuple[float, bool]]:
    """Each value of the fact in the claim's unit, and whether the fact's unit was guessed."""
    if converted := fact.in_unit_of(claim):
        yield from ((value, False) for value in converted)
        return
    if not (fact.end == 0 and fact.scales):  # a derived ratio or duration needs its unit
        yield fact.value, False
    if not fact.scales:
        for kind, claim_unit in claim.scales:
            implied = (u for u in IMPLIED_UNITS.get(kind, [1]) if u <= 1 or fact.value < _LARGE)
            yield from ((fact.value * fact_unit / claim_unit, True) for fact_unit in implied)
        if fact.value < 1:
            yield fact.value * 100, True  # a score out of 100
        if claim.step < 1 or fact.value % 100 == 0:
            yield fact.value / 100, True  # from cents
    if not claim.scales:
        yield from ((fact.value * size, False) for kind, size in fact.scales if kind == COUNT)
