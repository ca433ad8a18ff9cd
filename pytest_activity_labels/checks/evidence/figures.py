"""Whether a batch states a label's numbers, or a reader could fairly work them out from it."""

import contextlib
import itertools
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import cached_property, lru_cache
from http import HTTPStatus

import msgspec
from msgspec.structs import replace

from ...support import unique
from ..base import Batch
from ..words import text_of, unescaped
from .quantities import COUNT, IMPLIED_UNITS, MULTIPLE, SHARE, TIME, Quantity, quantities

_MONTHS = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec"
_MONTH = re.compile(rf"\b({_MONTHS})[a-z]{{0,6}}\W{{1,2}}\d")
_HASH = re.compile(r"\b(?=\d*[a-f])[\da-f]{7,}(-[\da-f]{4,})*\b")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_CLOCK = re.compile(r"(?<![\d:+-])(\d\d?):(\d\d)(?::(\d\d))?")
_DOTTED = re.compile(r"(?<!\d)\d+(?:\.\d+){2,}")
_DURATION = re.compile(r"\b(?:(\d{1,9})h ?)?(\d{1,9})m(?:in)? ?(?:(\d{1,9})(?:\.\d+)?s)?\b")
_LISTS = re.compile(r"\[[^][]*]?|\{[^{}]*}?")
_JSON_TOKEN = re.compile(r"""(?:"(?:[^"\\]|\\.)*+"?|'[^'\n]*+'|[\w.-]++)(?: ?:)?|[][{}]""")
_PRICE = re.compile(r"[$€£¥] ?\d|\d ?(?:USD|EUR|GBP|€)")
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)]) ", re.MULTILINE)
_SUM = re.compile(r"(?<![\d.])[\d.]++(?: ?\+ ?[\d.]++)+")
_HEADING = re.compile(r"\s*+(total \d.*|(?=.*[ ,;:|\t])[^\d\n]+|[A-Z_]+|.*\n[-+| ]+)\n")
_STATUSES = {status.phrase.lower(): status.value for status in HTTPStatus}
_SECONDS = ((TIME, 1.0),)
_SMALL_GROUP = 6  # in a group of up to this many numbers, any two may be compared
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


class Facts(msgspec.Struct, frozen=True, eq=False, dict=True):
    batch: Batch

    @cached_property
    def stated(self) -> list[Quantity]:
        text = _HASH.sub(" ", unescaped(text_of(self.batch)))
        found = list(quantities(_DOTTED.sub(" ", text)))
        found += quantities(" ".join(re.findall(r"(?<!\d)\d+(?=[,_]\d)|(?<=\d[,_])[\d.]+", text)))
        return found + list(map(Quantity, _implied_numbers(text)))

    @cached_property
    def versions(self) -> set[str]:
        """The major and major.minor of each version. A version may be shortened, not rounded."""
        parts = (dotted.split(".") for dotted in _DOTTED.findall(text_of(self.batch)))
        return {".".join(part[:size]) for part in parts for size in (1, 2)}

    @cached_property
    def counts(self) -> set[int]:
        """How many calls, lines and list items there are, and how many of them share a word."""
        calls = self.batch.calls
        outputs = [unescaped(call.output) for call in calls]
        groups = [[f"{call.name} {call.input} {call.failed} {call.output}" for call in calls]]
        for text in [*outputs, "\n".join(outputs), *(unescaped(call.input) for call in calls)]:
            groups += _listings(text)
        counts = {0, 1, len(calls) + self.batch.omitted}
        for call in calls:
            counts.update(_collection_sizes(call.output), _series_sizes(call.output))
            counts.update(_series_sizes(call.input))
        for items in groups:
            shared = Counter(word for item in items for word in set(re.findall(r"\w+", item)))
            counts |= {len(items), *(n for n in shared.values() if n > 1)}
        return counts

    @cached_property
    def derived(self) -> list[Quantity]:
        """Totals, differences and ratios, of numbers in one line, one column or under one key."""
        texts = [unescaped(f"{call.input}\n{call.output}") for call in self.batch.calls]
        whole = _HASH.sub(" ", "\n".join(texts))
        found = list(_durations(whole))
        found += [Quantity(1 - q.value / 100, ((SHARE, 1),)) for q in self.stated if q.noun == "%"]
        plain = _CLOCK.sub(" ", _DATE.sub(" ", _DOTTED.sub(" ", whole)))
        for reading in {plain, re.sub(r"(?<=\d),(?=\d{3})", " ", plain)}:  # 1,200 may be two cells
            for group in dict.fromkeys(map(tuple, _related_groups(reading))):
                found += _combinations(group)
        return unique(found)


@lru_cache(maxsize=1024)
def facts_of(batch: Batch) -> Facts:
    return Facts(batch)


def _implied_numbers(text: str) -> Iterator[int]:
    """Numbers written another way: March is 3, 15:00 is 3 pm, and Not Found is 404."""
    yield from (_MONTHS.split("|").index(month) + 1 for month in _MONTH.findall(text))
    yield from (int(hour) % 12 or 12 for hour, _, _ in _CLOCK.findall(text))
    lowered = text.lower().replace("_", " ")
    yield from (status for phrase, status in _STATUSES.items() if phrase in lowered)
    for seconds in re.findall(r"(?<!\d)(1\d{9})(?:\d{3})?(?!\d)", text):
        yield from datetime.fromtimestamp(int(seconds), UTC).timetuple()[:5]


def _listings(text: str) -> Iterator[list[str]]:
    """Each way to read the text as a list: by lines, objects, separators or words."""
    lines = [line for line in text.splitlines() if re.search(r"\w", line)]
    yield lines
    if _HEADING.match(text):
        yield lines[1:]
    yield re.findall(r"\{[^{}]*", text)
    for listing in [*lines, *_LISTS.findall(text)]:
        yield re.split(r"(?<=})\s*,|,(?![^{]{0,600}})" if listing[0] == "[" else "[,;]", listing)
    if len(lines) == 1 and not text.startswith(("{", "[")):
        yield text.split()


def _collection_sizes(text: str) -> Iterator[int]:
    """The length of each JSON list at any depth, and of each object whose values are alike.

    The text is scanned and not parsed, because the prompt may have clipped it.
    """
    unclosed: list[tuple[str, list[str]]] = []  # a bracket, and the kinds of the values inside it
    closed = []
    for token in _JSON_TOKEN.findall(text):
        if token in "]}":
            closed += unclosed[-1:]
            del unclosed[-1:]
        elif not token.endswith(":"):
            if unclosed:
                unclosed[-1][1].append(token[0] if token[0] in "[{\"'" else "number")
            if token in "[{":
                unclosed.append((token, []))
    for bracket, kinds in closed + unclosed:
        if bracket == "[" or set(kinds) in ({"number"}, {"{"}, {"["}):
            yield len(kinds)


def _series_sizes(text: str) -> Iterator[int]:
    """How many prices, operands, bullets, paragraphs or items of a sentence the text has."""
    text = unescaped(text)
    yield len(_PRICE.findall(text))
    yield len(_BULLET.findall(text))
    yield len(re.split(r"\n\s*\n", text.strip()))
    yield from (terms.count("+") + 1 for terms in _SUM.findall(text))
    for line in text.splitlines():
        if re.search(r" (and|or) | \| ", line):
            yield len(re.split(r",? (?:and|or) |, | \| ", line.strip("| ")))


def _related_groups(text: str) -> Iterator[list[Quantity]]:
    """Groups of numbers that share a line, a column or a key, and all of them if they are few."""
    everything: list[Quantity] = []
    parts: dict[object, list[Quantity]] = {}
    for number, line in enumerate(re.split(r"\n|(?<=}),", text)):
        found = [q for q in quantities(line) if not line[q.start - 1 : q.start].isalpha()]
        everything += found
        for index, quantity in enumerate(found):
            before = re.findall(r"[A-Za-z]+", line[max(0, quantity.start - 30) : quantity.start])
            for part in (number, ("column", len(found) - index), ("key", *before[-1:])):
                parts.setdefault(part, []).append(quantity)
    if len(everything) <= _SMALL_GROUP:
        yield everything
    yield from (group for group in parts.values() if len(group) > 1)


def _combinations(group: Sequence[Quantity]) -> Iterator[Quantity]:
    """The group's total and mean, and the sums, differences and ratios of its pairs."""
    if not group:
        return
    total = sum(quantity.value for quantity in group)
    yield replace(group[0], value=total)
    yield replace(group[0], value=total / len(group))
    is_small = len(group) <= _SMALL_GROUP
    pairs = itertools.combinations(group, 2) if is_small else itertools.pairwise(group)
    for first, second in pairs:
        low, high = sorted((first.value, (second.in_unit_of(first) or [second.value])[0]))
        yield replace(first, value=high + low)
        yield replace(first, value=high - low)
        if low:
            yield Quantity(high / low, ((MULTIPLE, 1),))
            shares = (low / high, 1 - low / high, high / low - 1, low / (low + high))
            yield from (Quantity(share, ((SHARE, 1),)) for share in (*shares, 1 - shares[-1]))


def _durations(text: str) -> Iterator[Quantity]:
    """Durations written as 1h 5m or 01:05:00, and those between two times or two dates."""
    clocks, days = [], []
    for hours, minutes, seconds in _DURATION.findall(text):
        yield Quantity(3600 * int(hours or 0) + 60 * int(minutes) + int(seconds or 0), _SECONDS)
    for hours, minutes, seconds in _CLOCK.findall(text):
        clocks.append(3600 * int(hours) + 60 * int(minutes) + int(seconds or 0))
        yield Quantity(clocks[-1], _SECONDS)
    for date in _DATE.findall(text):
        with contextlib.suppress(ValueError):
            days.append(86400 * datetime.fromisoformat(date).toordinal())
    for moments in (clocks, days):
        for start, end in itertools.pairwise(moments + moments[:1]):
            yield Quantity(abs(end - start), _SECONDS)


def unsupported_figures(label: str, batch: Batch) -> list[str]:
    unsupported = _unsupported(label, batch)
    with_commas = _THOUSANDS_SPACE.sub(",", label)
    if unsupported and with_commas != label and not _unsupported(with_commas, batch):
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
        is_near = is_hedged and abs(off) <= HEDGED_TOLERANCE * value
        if (rounds and not is_guess) or (is_close and (rounds or is_round)) or is_near:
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
