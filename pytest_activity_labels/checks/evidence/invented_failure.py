"""The part of `ungrounded` that finds a failure which the batch doesn't show."""

import re

from ...corpus.batch import Batch
from .error_bodies import error_of
from .masked_failure import FAILURE_WORD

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
