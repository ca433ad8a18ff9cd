"""Finds the numbers in a text, in digits or in words, with their units."""

import re
from collections.abc import Iterator

import msgspec

_ONES = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen"
    "|sixteen|seventeen|eighteen|nineteen"
)
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
SPELLED_NUMBERS = {word: value for value, word in enumerate(_ONES.split("|"))} | {
    word: 10 * value for value, word in enumerate(_TENS.split("|"), 2)
}

SIZE, TIME, SHARE, LENGTH, MASS = "size", "time", "share", "length", "mass"
MULTIPLE, COUNT = "multiple", "count"

Scale = tuple[str, float]  # what a unit measures, and its size in the base unit


def _sizes(power: int) -> list[Scale]:
    return [(SIZE, 1000.0**power), (SIZE, 1024.0**power)]


_UNITS: dict[str, list[Scale]] = {
    "b byte": [(SIZE, 1)],
    "k kb ki kib kilobyte": _sizes(1),
    "m mb mi mib megabyte": _sizes(2),
    "g gb gi gib gig gigabyte": _sizes(3),
    "t tb ti tib terabyte": _sizes(4),
    "ns nanosecond": [(TIME, 1e-9)],
    "us µs microsecond": [(TIME, 1e-6)],
    "ms millisecond": [(TIME, 1e-3)],
    "s sec second": [(TIME, 1)],
    "m min minute": [(TIME, 60)],
    "h hr hour": [(TIME, 3600)],
    "d day night": [(TIME, 86400)],
    "w wk week": [(TIME, 7 * 86400)],
    "mo month": [(TIME, 30 * 86400)],
    "y yr year": [(TIME, 365 * 86400)],
    "% percent pct point": [(SHARE, 0.01)],
    "x × fold": [(MULTIPLE, 1)],
    "k thousand": [(COUNT, 1e3)],
    "m million": [(COUNT, 1e6), (COUNT, 1e-3)],  # or thousandths of a core
    "b bn billion": [(COUNT, 1e9)],
    "hundred": [(COUNT, 100)],
    "dozen": [(COUNT, 12)],
    "cent": [(COUNT, 0.01)],
    "cm": [(LENGTH, 0.01)],
    "m meter metre": [(LENGTH, 1)],
    "km kilometer kilometre": [(LENGTH, 1000)],
    "mi mile": [(LENGTH, 1609.34)],
    "ft feet foot": [(LENGTH, 0.3048)],
    "g gram": [(MASS, 1)],
    "kg kilo kilogram": [(MASS, 1000)],
    "lb pound": [(MASS, 453.592)],
}
_SCALES: dict[str, list[Scale]] = {}
for _names, _scales in _UNITS.items():
    for _name in _names.split():
        _SCALES.setdefault(_name, []).extend(_scales)
for _name in ("w", "wh", "hz", "bps", "bit"):
    for _power, _prefix in enumerate(["", "k", "m", "g", "t"]):
        _SCALES.setdefault(_prefix + _name, []).append((_name, 1000.0**_power))

# The units that a bare number may be in, as multiples of the base unit.
IMPLIED_UNITS: dict[str, list[float]] = {
    SIZE: [1, 1e3, 1e6, 1024, 1024**2],
    TIME: [1e-9, 1e-6, 1e-3, 1, 60, 3600, 86400],
    LENGTH: [1, 1000],
    MASS: [1, 1000],
}

_NUMBER = re.compile(
    r"(?<!\d)(?<!\d\.)(?!(?<=\w)\.)(?P<digits>\d{1,3}(?:[,_]\d{3}){1,6}(?!\d)(?:\.\d{1,20})?"
    r"|\d{0,20}\.?\d{1,20}(?:e[+-]?\d\d?\b)?)"
    r"(?=(?:[ -]?(?P<unit>[%×]|[^\W\d_]+))?)"
    rf"|\b(?=[zotfsen])(?P<word>(?:{_TENS})(?:-(?:{_ONES}))?|{_ONES})\b"
    r"(?=[ -](?P<word_unit>[a-z]+))?",
    re.IGNORECASE,
)
_UNIT_IN_KEY = re.compile(r"(?:_|(?<=[a-z])(?=[A-Z]))(?i:(ms|seconds|bytes|[kmg]b))[\"' :=]+\Z")


class Quantity(msgspec.Struct, frozen=True, gc=False):
    value: float
    scales: tuple[Scale, ...] = ()  # what its unit may mean: "m" is minutes, metres or millions
    step: float = 1  # its precision: 0.1 for 2.5
    start: int = 0
    end: int = 0
    noun: str = ""  # the word that follows

    def in_unit_of(self, other: "Quantity") -> list[float]:
        """This value in the other's unit, for each meaning of the units that allows it."""
        return [
            self.value * own / target
            for kind, target in other.scales
            for own_kind, own in self.scales
            if kind == own_kind
        ]


def _scales_of(unit: str) -> tuple[Scale, ...]:
    return tuple(_SCALES.get(unit) or _SCALES.get(unit.removesuffix("s")) or ())


def quantities(text: str) -> Iterator[Quantity]:
    for found in _NUMBER.finditer(text):
        noun = (found["unit"] or found["word_unit"] or "").lower()
        named = _UNIT_IN_KEY.search(text, max(0, found.start() - 20), found.start())
        scales = _scales_of(noun) or _scales_of(named[1].lower() if named else "")
        if found["word"]:
            value = float(sum(SPELLED_NUMBERS[w] for w in found["word"].lower().split("-")))
            step = 1.0
        else:
            value = float(re.sub("[,_]", "", found["digits"]))
            step = 10.0 ** -len(found["digits"].partition(".")[2])
        yield Quantity(value, scales, step, found.start(), found.end(), noun)
