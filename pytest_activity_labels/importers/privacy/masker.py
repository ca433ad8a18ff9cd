"""Masks the secrets and the personal data of one run."""

import itertools
import re
import shlex
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import Any

from msgspec import Struct, structs

from .fields import NamedValue, are_headings, named_values, snake_case
from .people import CODE_WORDS, introduced_names, other_spellings, person_in
from .personal import personal_data_in
from .places import secret_places
from .secrets import could_be_secret, secrets_in
from .stand_ins import NAME, SECRET, TOKEN, PrivateValue, stand_in
from .tokens import suspicious_tokens

_PREFIX = 8  # characters by which a secret is recognised after it was cut
_ARGUMENTS = 100  # the longest list that is read as a command
_LONGEST_CACHED = 2000  # characters. A longer text seldom recurs
# JSON inside text hides line ends and quotes behind backslashes, and terminals add colours.
_ESCAPES = re.compile(r"""\\[nrt]|\\(?=["'])|\x1b\[[\d;]*[mK]""")
_WORD_START = r"(?:(?<![A-Za-z\dÀ-ɏ])|(?<=\\[nt])|(?<=\A-p))"
_WORD_END = r"(?![A-Za-z\dÀ-ɏ])"


class Surroundings(Struct, frozen=True):
    """What is known about a value from outside it."""

    command: str = ""  # the input of its call
    revealed: Collection[str] = ()  # the secrets that this input gives away
    field: str = ""  # the name that it is stored under
    record: str = ""  # the names of its tool, or of the fields above and beside it
    is_identifier: bool = False  # and so no secret, however random it looks
    keep: int = 10**9  # the number of characters that are wanted


class Masker:
    """Use `value` and `text` on all of a run first, and then `repeats` on what they returned."""

    def __init__(self, personal: bool = True) -> None:
        self._masks_personal = personal
        self._found: dict[str, tuple[str, str]] = {}  # the kind and identity, by original
        self._numbers: dict[str, dict[str, int]] = {}  # of the stand-ins, by kind and identity
        self.stand_ins: dict[str, tuple[str, int]] = {}  # the kind and number, by stand-in

    def value(self, value: Any, around: Surroundings) -> Any:
        if isinstance(value, dict):
            record = " ".join([around.field or around.record, *itertools.islice(value, 50)])
            return {
                self.text(key): self.value(
                    item, structs.replace(around, field=_field_name(key, value), record=record)
                )
                for key, item in value.items()
            }
        if isinstance(value, list):
            return self._list(value, around)
        if type(value) not in (str, int):
            return value
        masked = self.text(str(value), around)
        return value if masked == str(value) else masked

    def _list(self, items: list[Any], around: Surroundings) -> list[Any]:
        """A list may be a table whose first row names the columns, or a command's arguments."""
        if items and are_headings(names := items[0]) and all(isinstance(r, list) for r in items):
            record = " ".join(names[:50])
            columns = [structs.replace(around, field=name, record=record) for name in names]
            return [self.value(names, around)] + [
                list(map(self.value, row, itertools.chain(columns, itertools.repeat(around))))
                for row in items[1:]
            ]
        if len(items) <= _ARGUMENTS and all(isinstance(item, str) for item in items):
            line = shlex.join(item[:300] for item in items)
            secrets = filter(could_be_secret, (line[a:b] for a, b in secret_places(line)))
            around = structs.replace(around, revealed={*around.revealed, *secrets})
        return [
            self.value(item, structs.replace(around, field=_option(before) or around.field))
            for before, item in itertools.pairwise([None, *items])
        ]

    def text(self, text: str, around: Surroundings | None = None) -> str:
        """Masks a text, and returns its first `around.keep` characters."""
        around = around or Surroundings()
        scan = _scan if len(text) < _LONGEST_CACHED else _scan.__wrapped__
        plain, named, secrets = scan(text, around.field)
        spans = [*secrets, *(span for one in around.revealed for span in _occurrences(one, text))]
        found = [PrivateValue(start, end, SECRET, "") for start, end in spans]
        end = around.keep + sum(end - start for start, end in spans)
        others: list[PrivateValue] = []
        if self._masks_personal:
            others += personal_data_in(text[:end], named)
            others += introduced_names(plain[:end])
            others += (value for field in named for value in person_in(field, plain, around.record))
        searched = "" if around.is_identifier else plain[:end]
        tokens = suspicious_tokens(searched, around.field, around.command)
        # Where values overlap, a known secret comes first and a mere guess last.
        for values in (others, [PrivateValue(a, b, TOKEN, text[a:b]) for a, b in tokens]):
            taken = {index for value in found for index in range(value.start, value.end)}
            for value in values:
                free = [index for index in range(value.start, value.end) if index not in taken]
                if len(free) == value.end - value.start or (value.kind == TOKEN and len(free) > 11):
                    found.append(structs.replace(value, start=free[0], end=free[-1] + 1))
        for value in found:
            original = text[value.start : value.end]
            if known := self._found.get(original):  # perhaps as another spelling of a value
                value.identity = known[1] if known[0] == value.kind else value.identity
            for spelling in (original, *other_spellings(value.kind, original)):
                self._found.setdefault(spelling, (value.kind, value.identity))
        return self._replaced(text, found)[: around.keep]

    def repeats(self, text: str) -> str:
        """Masks the values that were found elsewhere in the run, wherever this text has them."""
        found: list[PrivateValue] = []
        lowered = text.lower()
        for original, (kind, identity) in self._found.items():
            if original[:_PREFIX].lower() in lowered:
                spans = _repeats(original, kind, text)
                found += (PrivateValue(start, end, kind, identity) for start, end in spans)
        return self._replaced(text, found)

    def _replaced(self, text: str, found: Iterable[PrivateValue]) -> str:
        merged: list[PrivateValue] = []
        for value in sorted(found, key=lambda value: (value.start, -value.end)):
            if merged and value.start < merged[-1].end:
                merged[-1].end = max(merged[-1].end, value.end)
            else:
                merged.append(value)
        pieces, done = [], 0
        for value in merged:
            numbers = self._numbers.setdefault(value.kind, {})
            number = numbers.setdefault(value.identity, len(numbers) + 1)
            new = stand_in(value.kind, text[value.start : value.end], number)
            self.stand_ins[new] = value.kind, number
            pieces += [text[done : value.start], new]
            done = value.end
        return "".join([*pieces, text[done:]])


@lru_cache(maxsize=2048)
def _scan(text: str, field: str) -> tuple[str, list[NamedValue], list[tuple[int, int]]]:
    """Returns the text without escapes, its named values, and where its known secrets are."""
    plain = _ESCAPES.sub(_unescaped, text)
    plain = plain.replace('""', ' "') if '\\"' in text else plain
    named = [NamedValue(snake_case(field), 0, text), *named_values(plain)]
    return plain, named, list(secrets_in(plain, named))


def _repeats(original: str, kind: str, text: str) -> Iterator[tuple[int, int]]:
    """Where a value recurs. A secret that could be a word or a count isn't searched for."""
    if kind == NAME:  # in lower case, a name may be a word, unless it is part of an id
        word = re.escape(original)
        capitals = original.upper() if len(original) > 3 else original  # MIA is also an airport
        forms = f"{word}|{re.escape(original.title())}|{re.escape(capitals)}"
        in_id = rf"(?i:(?<=\w[._]){word}|{word}(?=[._]\w))"
        if original.lower() in CODE_WORDS:
            forms = rf"(?<![\w.]){re.escape(original.title())}(?![\w]|\.\w)"
        else:
            forms += f"|{in_id}"
        pattern = rf"{_WORD_START}(?:{forms})(?![A-Za-zÀ-ɏ(])"
        yield from (found.span() for found in re.finditer(pattern, text))
    elif kind not in (SECRET, TOKEN):
        yield from _occurrences(original, text) if len(original) > 2 else ()
    elif len(original) < 6 or (original.isalpha() and len(original) < 12):
        return
    elif len(original) < _PREFIX:
        yield from _occurrences(original, text)
    else:
        for found in re.finditer(re.escape(original[:_PREFIX]), text):
            there = text[found.start() : found.start() + len(original)].removesuffix("…")
            if original.startswith(there):  # its end may have been cut off
                yield found.start(), found.start() + len(there)


def _occurrences(word: str, text: str) -> Iterator[tuple[int, int]]:
    return (found.span() for found in re.finditer(_WORD_START + re.escape(word) + _WORD_END, text))


def _unescaped(found: re.Match[str]) -> str:
    """The replacement has the same length, so that positions in the text don't move."""
    if found[0].startswith("\x1b"):
        return " " * len(found[0])
    return " \n" if len(found[0]) == 2 else '"'


def _option(argument: Any) -> str:
    return argument if isinstance(argument, str) and argument.startswith("--") else ""


def _field_name(key: str, fields: dict[str, Any]) -> str:
    """A field's own name, or the one beside it, as in {"name": "DB_PASSWORD", "value": ...}."""
    if key.lower() not in ("value", "text"):
        return key
    beside = ("name", "key", "element", "selector", "label")
    return next((str(value) for other, value in fields.items() if other.lower() in beside), key)
