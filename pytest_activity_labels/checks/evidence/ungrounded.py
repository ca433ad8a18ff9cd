"""`ungrounded`: a label with a number, a name or a failure that its batch doesn't have."""

import re
from functools import lru_cache

from ...corpus.batch import Batch
from ...support.documents import Strict
from ..base import Finding, Label
from ..english import is_english_label
from .figures import unsupported_figures
from .invented_failure import invented_failures
from .names import is_name, is_supported

# Matches every token except a plain word.
_TOKEN = re.compile(r"(?<![\w~$#@./\\*-])(?![A-Z]?[a-z]++\.?(?: |$))[\w~$#@./\\*-]+(?:\(\))?")
_MAY_BE_A_NAME = re.compile(r"[\d_/\\(]|\.\w|\w[A-Z]|--")
LONGEST = 2000  # only this many characters of a label are read


class Ungrounded(Strict, frozen=True):
    """Has a number, version, path, identifier or failure that the batch doesn't support."""

    def __call__(self, label: Label) -> Finding | None:
        return _find(label.text[:LONGEST], label.batch, is_english_label(label))


@lru_cache(maxsize=4096)  # variants and samples often give a batch the same label
def _find(text: str, batch: Batch, is_english: bool) -> Finding | None:
    unsupported: list[str] = []

    def check_name(found: re.Match[str]) -> str:
        token = found[0].rstrip(".-*").lstrip("*")
        if not (token.isascii() and _MAY_BE_A_NAME.search(token) and is_name(token, batch)):
            return found[0]
        if not is_supported(token, batch):
            unsupported.append(token)
        return "name"

    rest = _TOKEN.sub(check_name, text)
    if is_english:  # other languages have other units and separators
        unsupported += unsupported_figures(rest, batch)
    unsupported += invented_failures(text, batch)
    unsupported.sort(key=text.find)
    return Finding(unsupported[0], tuple(unsupported)) if unsupported else None
