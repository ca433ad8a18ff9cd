"""Masks the secrets of one case."""

import itertools
import re
from collections.abc import Callable
from typing import Any

from ..support.text import split_at
from .detection import is_secret, secrets_in

MASK = "[MASKED]"

_START = 8  # characters by which a secret is known again


class Masker:
    """A secret found in one place is masked wherever else it occurs, unless it may be a word."""

    def __init__(self) -> None:
        self._known: set[str] = set()

    def value(self, value: Any, name: str = "") -> Any:
        """Text or data. The name of a value's field may be all that gives it away."""
        if isinstance(value, dict):
            return {
                self.text(key): self.value(item, _name_of(key, value))
                for key, item in value.items()
            }
        if isinstance(value, list):  # perhaps a command's arguments
            return [
                self.value(item, before if isinstance(before, str) and before[:2] == "--" else name)
                for before, item in itertools.pairwise([None, *value])
            ]
        if type(value) in (str, int) and is_secret(name, str(value)):
            self._known.add(str(value))
            return MASK
        return self.text(value) if isinstance(value, str) else value

    def text(self, text: str) -> str:
        spans = list(secrets_in(text))
        self._known.update(text[start:end] for start, end in spans)
        return MASK.join(split_at(text, spans)[::2])

    def for_repeats(self) -> Callable[[str], str]:
        """A function that masks all that has been found so far, also where a text was cut in it."""
        by_start: dict[str, list[str]] = {}
        for secret in sorted(self._known, key=len, reverse=True):
            if len(secret) >= _START and not (secret.isalpha() and len(secret) < 12):
                by_start.setdefault(secret[:_START], []).append(secret)
        starts = re.compile(f"(?=({'|'.join(map(re.escape, by_start))}))")

        def masked(text: str) -> str:
            pieces, done = [], 0
            for found in starts.finditer(text):
                for secret in by_start[found[1]] if found.start() >= done else ():
                    there = text[found.start() : found.start() + len(secret)].removesuffix("…")
                    if secret.startswith(there):
                        pieces += [text[done : found.start()], MASK]
                        done = found.start() + len(there)
                        break
            return "".join([*pieces, text[done:]])

        return masked if by_start else str


def _name_of(key: str, fields: dict[str, Any]) -> str:
    """A field's own, or the one beside it, as in {"name": "DB_PASSWORD", "value": ...}."""
    if key.lower() not in ("value", "text"):
        return key
    names = (str(v) for k, v in fields.items() if k.lower() in ("name", "key", "element"))
    return next(names, key).removesuffix(" field")
