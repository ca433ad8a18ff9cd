"""`ungrounded`: a label with a number, a name or a failure that its batch doesn't have."""

import re
from functools import lru_cache

from ...support.documents import Strict
from ..base import Batch, Finding, Label
from ..english import is_english_label
from ..replies import CONTROL_TOKEN
from .error_bodies import error_of
from .figures import unsupported_figures
from .identifiers import is_name, is_supported
from .masked_failure import FAILURE_WORD

# Matches every token except a plain word.
_TOKEN = re.compile(r"(?<![\w~$#@./\\*-])(?![A-Z]?[a-z]++\.?(?: |$))[\w~$#@./\\*-]+(?:\(\))?")
_MAY_BE_A_NAME = re.compile(r"[\d_/\\(]|\.\w|\w[A-Z]|--")
LONGEST = 2000  # only this many characters of a label are read
# A search or a test can come to nothing without any error, so those verbs are left out.
_CLAIMS_FAILURE = re.compile(
    r"(failed to|unable to|could not|couldn['’]t)(?= )"
    r"(?! (find|locat|identif|determin|detect|match|reproduc|confirm|verif|prove|rule|reach|meet))",
    re.IGNORECASE,
)
# Without a word of failure, an output may still deny, come back empty or end with a bad status.
_MAY_BE_FAILURE = re.compile(
    r"\b(no(?! output)|not|cannot|unable|false|sorry)\b|n['’]t\b|\b(exit|code|status)\D{0,9}[1-9]"
    r"|\A\W*(\[]|\{}|null|none|0)\W*\Z|[^\x00-\x7f…→\u2010-\u206f\u2500-\u257f]",
    re.IGNORECASE,
)


class Ungrounded(Strict, frozen=True):
    """Has a number, version, path, identifier or failure that the batch doesn't support."""

    def __call__(self, label: Label) -> Finding | None:
        text = CONTROL_TOKEN.sub(lambda found: " " * len(found[0]), label.text[:LONGEST])
        return _find(text, label.batch, is_english_label(label))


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


def invented_failures(text: str, batch: Batch) -> list[str]:
    """The label's opening, if it says that the action failed and no call gives a sign of that."""
    claim = _CLAIMS_FAILURE.match(text)
    if not claim or batch.omitted or not batch.calls:
        return []
    may_have_failed = any(
        error_of(call) is not None
        or FAILURE_WORD.search(call.output)
        or _MAY_BE_FAILURE.search(call.output)
        for call in batch.calls
    )
    return [] if may_have_failed else [claim[0]]
