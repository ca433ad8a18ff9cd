"""The numbers that a batch states, and those that a reader could fairly work out from it."""

import contextlib
import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property, lru_cache
from http import HTTPStatus

from msgspec.structs import replace

from ...corpus.batch import Batch
from .batch_text import text_of, unescaped
from .quantities import MULTIPLE, SHARE, TIME, Quantity, quantities

_MONTHS = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec"
_MONTH = re.compile(rf"\b({_MONTHS})[a-z]{{0,6}}\W{{1,2}}\d")
_HASH = re.compile(r"\b(?=\d*[a-f])[\da-f]{7,}(-[\da-f]{4,})*\b")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_CLOCK = re.compile(r"(?<![\d:+-])(\d\d?):(\d\d)(?::(\d\d))?")
_DOTTED = re.compile(r"(?<!\d)\d+(?:\.\d+){2,}")
_COMPOUND = re.compile(r"\b(?:(\d{1,9})h ?)?(\d{1,9})m(?:in)? ?(?:(\d{1,9})(?:\.\d+)?s)?\b")
_LISTS = re.compile(r"\[[^][]*]?|\{[^{}]*}?")
_HEADING = re.compile(r"\s*+(total \d.*|(?=.*[ ,;:|\t])[^\d\n]+|[A-Z_]+|.*\n[-+| ]+)\n")
_STATUSES = {status.phrase.lower(): status.value for status in HTTPStatus}
_SECONDS = ((TIME, 1.0),)
_FEW = 6  # numbers, of which any two may be related


@dataclass(frozen=True, eq=False)
class Facts:
    batch: Batch

    @cached_property
    def stated(self) -> list[Quantity]:
        text = _HASH.sub(" ", unescaped(text_of(self.batch)))
        found = list(quantities(_DOTTED.sub(" ", text)))
        found += quantities(" ".join(re.findall(r"(?<!\d)\d+(?=[,_]\d)|(?<=\d[,_])[\d.]+", text)))
        return found + list(map(Quantity, _respelled(text)))

    @cached_property
    def versions(self) -> set[str]:
        """The starts of each version, which unlike a number can't be rounded."""
        parts = (dotted.split(".") for dotted in _DOTTED.findall(text_of(self.batch)))
        return {".".join(part[:size]) for part in parts for size in (1, 2)}

    @cached_property
    def counts(self) -> set[int]:
        """Of calls, lines and list items, and of those among them that share a word."""
        calls = self.batch.calls
        outputs = [unescaped(call.output) for call in calls]
        groups = [[f"{call.name} {call.input} {call.failed} {call.output}" for call in calls]]
        for text in [*outputs, "\n".join(outputs), *(unescaped(call.input) for call in calls)]:
            groups += _listings(text)
        counts = {0, 1, len(calls) + self.batch.omitted}
        for items in groups:
            shared = Counter(word for item in items for word in set(re.findall(r"\w+", item)))
            counts |= {len(items), *(n for n in shared.values() if n > 1)}
        return counts

    @cached_property
    def derived(self) -> list[Quantity]:
        """Totals, differences and ratios, of numbers that stand together or play the same part."""
        texts = [unescaped(f"{call.input}\n{call.output}") for call in self.batch.calls]
        whole = _HASH.sub(" ", "\n".join(texts))
        found = list(_durations(whole))
        found += [Quantity(1 - q.value / 100, ((SHARE, 1),)) for q in self.stated if q.noun == "%"]
        plain = _CLOCK.sub(" ", _DATE.sub(" ", _DOTTED.sub(" ", whole)))
        for reading in {plain, re.sub(r"(?<=\d),(?=\d{3})", " ", plain)}:  # thousands, or CSV
            for group in dict.fromkeys(map(tuple, _related(reading))):
                found += _combined(group)
        return list(dict.fromkeys(found))


@lru_cache(maxsize=1024)
def facts_of(batch: Batch) -> Facts:
    return Facts(batch)


def _respelled(text: str) -> Iterator[int]:
    """March is 3, 15:00 is 3 pm, Not Found is 404, and a Unix time is a date."""
    yield from (_MONTHS.split("|").index(month) + 1 for month in _MONTH.findall(text))
    yield from (int(hour) % 12 or 12 for hour, _, _ in _CLOCK.findall(text))
    lowered = text.lower().replace("_", " ")
    yield from (status for phrase, status in _STATUSES.items() if phrase in lowered)
    for seconds in re.findall(r"(?<!\d)(1\d{9})(?:\d{3})?(?!\d)", text):
        yield from datetime.fromtimestamp(int(seconds), UTC).timetuple()[:5]


def _listings(text: str) -> Iterator[list[str]]:
    lines = [line for line in text.splitlines() if re.search(r"\w", line)]
    yield lines
    if _HEADING.match(text):
        yield lines[1:]
    yield re.findall(r"\{[^{}]*", text)
    for listing in [*lines, *_LISTS.findall(text)]:
        yield re.split(r"(?<=})\s*,|,(?![^{]{0,600}})" if listing[0] == "[" else "[,;]", listing)
    if len(lines) == 1 and not text.startswith(("{", "[")):
        yield text.split()


def _related(text: str) -> Iterator[list[Quantity]]:
    everything: list[Quantity] = []
    parts: dict[object, list[Quantity]] = {}
    for number, line in enumerate(re.split(r"\n|(?<=}),", text)):
        found = [q for q in quantities(line) if not line[q.start - 1 : q.start].isalpha()]
        everything += found
        for index, quantity in enumerate(found):
            before = re.findall(r"[A-Za-z]+", line[max(0, quantity.start - 30) : quantity.start])
            for part in (number, ("column", len(found) - index), ("key", *before[-1:])):
                parts.setdefault(part, []).append(quantity)
    yield from [everything] if len(everything) <= _FEW else []
    yield from (group for group in parts.values() if len(group) > 1)


def _combined(group: Sequence[Quantity]) -> Iterator[Quantity]:
    if not group:
        return
    total = sum(quantity.value for quantity in group)
    yield replace(group[0], value=total)
    yield replace(group[0], value=total / len(group))
    pairs = itertools.combinations(group, 2) if len(group) <= _FEW else itertools.pairwise(group)
    for first, second in pairs:
        low, high = sorted((first.value, (second.in_unit_of(first) or [second.value])[0]))
        yield replace(first, value=high + low)
        yield replace(first, value=high - low)
        if low:
            yield Quantity(high / low, ((MULTIPLE, 1),))
            shares = (low / high, 1 - low / high, high / low - 1, low / (low + high))
            yield from (Quantity(share, ((SHARE, 1),)) for share in (*shares, 1 - shares[-1]))


def _durations(text: str) -> Iterator[Quantity]:
    """As 1h 5m or 01:05:00 gives one, and between two times or two dates."""
    clocks, days = [], []
    for hours, minutes, seconds in _COMPOUND.findall(text):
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
