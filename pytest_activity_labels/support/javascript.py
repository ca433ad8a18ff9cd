"""Strings and values as JavaScript measures and prints them, since production is JavaScript."""

import json
import math
import re
from decimal import Decimal
from typing import Any

_SPACE = re.compile("[\t-\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]+")
_SURROGATE = re.compile("[\ud800-\udfff]")
_ENCODE = json.JSONEncoder(ensure_ascii=False).encode
_ARRAY_INDEX = re.compile("0|[1-9][0-9]{0,9}")


def length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def head(text: str, units: int) -> str:
    """The text's first `units` UTF-16 units, or one fewer if that would split a character."""
    text = text[:units]
    excess = length(text) - units
    end = len(text)
    while excess > 0:
        end -= 1
        excess -= length(text[end])
    return text[:end]


def collapse(text: str) -> str:
    """Trim the text, and replace each run of white space with one space."""
    return _SPACE.sub(" ", text).strip(" ")


def well_formed(text: str) -> str:
    """Replace lone surrogates, which JSON can carry and UTF-8 can't."""
    return _SURROGATE.sub("\ufffd", text)


def number(value: float) -> str:
    double = float(Decimal(value))  # through Decimal, a huge integer becomes infinity
    if not math.isfinite(double):
        return "null"
    digits = Decimal(repr(double)).normalize()
    if not digits:
        return "0"
    return format(digits, "f" if -7 < digits.adjusted() < 21 else "e")


def keys(mapping: dict[str, Any]) -> list[str]:
    """The keys in JavaScript's order: array indexes, ascending, then the rest as written."""
    indexes = {key for key in mapping if _ARRAY_INDEX.fullmatch(key) and int(key) < 2**32 - 1}
    return sorted(indexes, key=int) + [key for key in mapping if key not in indexes]


def stringify(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ",".join(f"{stringify(k)}:{stringify(value[k])}" for k in keys(value)) + "}"
    if isinstance(value, list | tuple):
        return "[" + ",".join(map(stringify, value)) + "]"
    if isinstance(value, int | float) and not isinstance(value, bool):
        return number(value)
    return _SURROGATE.sub(lambda half: ascii(half[0])[1:-1], _ENCODE(value))


def clip(text: str, limit: int) -> str:
    if length(text[: limit + 1]) > limit:
        text = head(text, limit - 1) + "…"
    return well_formed(text)
