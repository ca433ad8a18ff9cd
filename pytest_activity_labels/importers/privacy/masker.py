"""Masks the secrets and the personal data of one case."""

import itertools
import re
from collections import Counter
from collections.abc import Callable, Collection
from typing import Any

from ...support.text import split_at
from .personal import personal_data_in, stand_in
from .secrets import is_secret, secrets_in

MASK = "[MASKED]"
SECRET = "secret"

_NAMES_THAT_ARE_WORDS = ("will", "mark", "max", "min", "bill", "may", "grant", "page", "art", "can")
_PREFIX = 8  # characters by which a secret is recognised again


class Masker:
    """A value found in one place is masked wherever else it occurs, unless it may be a word."""

    def __init__(self, personal: bool = True) -> None:
        self._masks_personal = personal
        self._secrets: set[str] = set()
        self._numbers: dict[str, dict[str, int]] = {}  # of the stand-ins, by kind and identity
        self._stand_ins: dict[str, tuple[str, str, str]] = {}  # with kind and identity, by original

    def value(
        self, value: Any, revealed: Collection[str] = (), field: str = "", keep: int | None = None
    ) -> Any:
        """Masks text or data. The name of a value's field may be all that gives it away."""
        if isinstance(value, dict):
            return {
                self.text(key): self.value(item, revealed, _field_name(key, value), keep)
                for key, item in value.items()
            }
        if isinstance(value, list):  # perhaps a command's arguments
            return [
                self.value(item, revealed, _option(before) or field, keep)
                for before, item in itertools.pairwise([None, *value])
            ]
        if type(value) not in (str, int):
            return value
        if is_secret(field, str(value)):
            self._secrets.add(str(value))
            return MASK
        if isinstance(value, str):
            return self.text(value, revealed, field, keep)
        masked = self._without_personal_data(str(value), field)
        return value if masked == str(value) else masked

    def text(
        self, text: str, revealed: Collection[str] = (), field: str = "", keep: int | None = None
    ) -> str:
        """Masks a text, and returns about its first `keep` characters."""
        return self._without_personal_data(self.secrets(text, revealed)[:keep], field)

    def secrets(self, text: str, revealed: Collection[str] = ()) -> str:
        """Masks only secrets. `revealed` holds those that the rest of the call gave away."""
        spans = list(secrets_in(text))
        for secret in revealed:
            if secret in text:
                whole = rf"(?:(?<!\w)|(?<=\\[nt])){re.escape(secret)}(?!\w)"
                spans += (found.span() for found in re.finditer(whole, text))
        self._secrets.update(text[start:end] for start, end in spans)
        return MASK.join(split_at(text, spans)[::2])

    def for_repeats(self) -> Callable[[str], str]:
        """A function that masks all that has been found so far, even where it was clipped."""
        by_prefix: dict[str, list[str]] = {}
        for secret in sorted(self._secrets, key=len, reverse=True):
            is_word = secret.isalpha() and len(secret) < 12
            if len(secret) >= _PREFIX and not is_word:
                by_prefix.setdefault(secret[:_PREFIX], []).append(secret)
        prefixes = re.compile(f"(?=({'|'.join(map(re.escape, by_prefix))}))")
        short = {s: MASK for s in self._secrets if len(s) < _PREFIX and _is_unlike_a_word(s)}
        replacements = short | {
            original: new
            for original, (new, _, _) in self._stand_ins.items()
            if len(original) > 2 and original.lower() not in _NAMES_THAT_ARE_WORDS
        }
        longest_first = sorted(replacements, key=len, reverse=True)
        choices = "|".join(map(re.escape, longest_first))
        originals = re.compile(rf"(?:(?<![\w.])|(?<=\\[nt]))(?:{choices})(?!\w)")

        def masked(text: str) -> str:
            pieces, done = [], 0
            for found in prefixes.finditer(text) if by_prefix else ():
                for secret in by_prefix[found[1]] if found.start() >= done else ():
                    there = text[found.start() : found.start() + len(secret)].removesuffix("…")
                    if secret.startswith(there):
                        pieces += [text[done : found.start()], MASK]
                        done = found.start() + len(there)
                        break
            text = "".join([*pieces, text[done:]])
            return (
                originals.sub(lambda found: replacements[found[0]], text) if replacements else text
            )

        return masked

    def count(self, text: str) -> Counter[str]:
        """By kind: the secrets masked in the finished text, and the people's values replaced."""
        used = {(kind, identity) for new, kind, identity in self._stand_ins.values() if new in text}
        return Counter({SECRET: text.count(MASK)}) + Counter(kind for kind, _ in sorted(used))

    def _without_personal_data(self, text: str, field: str) -> str:
        if not self._masks_personal:
            return text
        pieces, done = [], 0
        for start, end, kind, identity in sorted(personal_data_in(text, field)):
            if start >= done:
                numbers, original = self._numbers.setdefault(kind, {}), text[start:end]
                new = stand_in(kind, original, numbers.setdefault(identity, len(numbers) + 1))
                self._stand_ins[original] = new, kind, identity
                pieces += [text[done:start], new]
                done = end
        return "".join([*pieces, text[done:]])


def _option(argument: Any) -> str:
    return argument if isinstance(argument, str) and argument.startswith("--") else ""


def _is_unlike_a_word(secret: str) -> bool:
    return len(secret) >= 6 and not secret.isalpha() and not secret.isdigit()


def _field_name(key: str, fields: dict[str, Any]) -> str:
    """A field's own name, or the one beside it, as in {"name": "DB_PASSWORD", "value": ...}."""
    if key.lower() not in ("value", "text"):
        return key
    beside = ("name", "key", "element", "selector", "label")
    names = (str(value) for other, value in fields.items() if other.lower() in beside)
    return next(names, key).removesuffix(" field").rstrip("\"']")
