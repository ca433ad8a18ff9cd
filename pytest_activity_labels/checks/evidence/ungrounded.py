"""`ungrounded`."""

import re

from ...support.documents import Strict
from ..base import Finding, Label
from ..english import is_english
from .figures import unsupported_figures
from .names import is_name, is_supported

# Any token but a plain word.
_TOKEN = re.compile(r"(?<![\w~$#@./\\*-])(?![A-Z]?[a-z]++\.?(?: |$))[\w~$#@./\\*-]+(?:\(\))?")
_MAY_CLAIM = re.compile(r"[\d_/\\(]|\.\w|\w[A-Z]|--")
LONGEST = 2000  # characters of a label that are read; a reply has at most 256 tokens


class Ungrounded(Strict, frozen=True):
    """Has a number, version, path, file name or identifier that the batch doesn't support."""

    def __call__(self, label: Label) -> Finding | None:
        batch, text = label.batch, label.text[:LONGEST]
        lacking: list[str] = []

        def take_name(found: re.Match[str]) -> str:
            token = found[0].rstrip(".-*").lstrip("*")
            if not (token.isascii() and _MAY_CLAIM.search(token) and is_name(token, batch)):
                return found[0]
            if not is_supported(token, batch):
                lacking.append(token)
            return "name"

        rest = _TOKEN.sub(take_name, text)
        if is_english(text):  # other languages have other units and separators
            lacking += unsupported_figures(rest, batch)
        lacking.sort(key=text.find)
        return Finding(lacking[0], tuple(lacking)) if lacking else None
