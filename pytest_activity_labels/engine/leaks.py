"""The second net for secrets: private values that the judge found in imported cases."""

import re
from collections.abc import Collection, Iterable
from typing import Any, TypeVar

import msgspec

from ..checks.words import text_of, unescaped
from ..recording.run import Record
from ..suite import Case, Suite
from ..suite.cases import DATA_KEYS
from ..suite.tags import KEEPS_PERSONAL_DATA, KEEPS_SECRETS, NOT_PRIVATE

MASK = "[MASKED]"
SHORTEST = 3  # characters

T = TypeVar("T")

# What the importer puts in place of a value. A token keeps the words around its random part.
_STAND_IN = re.compile(
    r"""\[MASKED] | \[left[ ]out] | (Name|someone|Town)\d+ | person\d+(@|%40)example\.com
      | \d+[ ]Example[ ]Street | 19[01]\d-01-01 | (?<![^\W_])[jkqvxz379]{3,}(?![^\W_])
      | \+?(\d{1,3}\W*)?(5\W*){3,}0\W*1\W*\d\W*\d | ([a-z]{2}00|\d)?(\W*9){2,}(\W*0){2}(\W*\d){2}
      | .*[jkqvxz379]{8}.*""",
    re.IGNORECASE | re.VERBOSE,
)
# One token that is no name, e-mail address, date or long number, or else a passphrase.
_CREDENTIAL = re.compile(r"\d{4,8}|(?!\S+@\S+\.\w+\Z|[\d\W]+\Z|[A-Z][^\W\d_A-Z]+\Z)\S+|[a-z ]+")
_NAMES = ("variant", "model", "caseId", "stepId", "id")  # of fields that records are matched by


def leaks_in(records: Iterable[Record], suite: Suite) -> dict[str, set[str]]:
    """Returns the values by case. Each is in its batch, and is none of our stand-ins."""
    found: dict[str, set[str]] = {}
    for record in records:
        for claimed in record.judgement.private if record.judgement else ():
            case, value = suite.cases[record.case_id], claimed.removesuffix("…")
            text = "\n".join(map(text_of, suite.batches(case.id)))
            rest, stand_ins = _STAND_IN.subn("", value)
            is_masked = not re.search(r"[^\W\d_]{2}" if stand_ins else r"\w", rest)
            is_there = pattern_of([value]).search(f"{text}\n{unescaped(text)}")
            if len(value) >= SHORTEST and is_there and not is_masked and is_guarded(case, value):
                found.setdefault(case.id, set()).add(value)
    return found


def is_guarded(case: Case, value: str) -> bool:
    """Whether the user meant such a value to be masked in this case."""
    tags = {tag.casefold() for tag in case.tags}
    if not case.is_imported or tags & {NOT_PRIVATE, KEEPS_SECRETS}:
        return False
    return KEEPS_PERSONAL_DATA not in tags or bool(_CREDENTIAL.fullmatch(value))


def pattern_of(values: Collection[str]) -> re.Pattern[str]:
    """Matches each value as it is and as JSON spells it, but not a short one inside a word."""
    forms = {form for value in values for form in (value, unescaped(value))}
    for _ in range(2):
        forms |= {msgspec.json.encode(form).decode()[1:-1] for form in forms}
    whole = r"(?:(?<![A-Za-z\d])|(?<=\\[nrt])){}(?![A-Za-z\d])"
    longest_first = sorted(forms, key=len, reverse=True)
    return re.compile(
        "|".join((whole if len(f) < 8 else "{}").format(re.escape(f)) for f in longest_first)
    )


def without(values: Collection[str], thing: T) -> T:
    """Returns a copy of a run or a case, with these values masked in all its texts."""
    pattern = pattern_of(values)

    def masked(data: Any, is_input: bool = False) -> Any:
        if isinstance(data, dict):
            if is_input:
                return {masked(key): masked(item, is_input) for key, item in data.items()}
            return data | {k: masked(v, k in DATA_KEYS) for k, v in data.items() if k not in _NAMES}
        if isinstance(data, list | tuple):
            return [masked(item, is_input) for item in data]
        is_text = isinstance(data, str) or (is_input and isinstance(data, int | float))
        return pattern.sub(MASK, str(data)) if is_text and pattern.search(str(data)) else data

    return msgspec.convert(masked(msgspec.to_builtins(thing)), type(thing))
