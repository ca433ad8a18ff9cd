"""Extras are fields that are sent with a request, but that aren't part of its recording.

They ask for structured output, for caching or for a higher token limit. None changes the question,
so none makes a recording stale, and a call goes on without those that its server rejects.
"""

import re

from .api import LIMIT_NAMES, Request
from .failure import Action, CallFailed

_SCHEMA = "response.?format|output.?(config|format)|schema|structured|grammar|guided"
_LIMIT = r"max\w*.?tokens|(output|completion) tokens|context.?(length|window|size)|too large"
# The words by which a server's error names each extra.
_NAMED_BY = {
    "response_format": _SCHEMA,
    "output_config": _SCHEMA,
    "system": r"cach(e|ing)|\bsystem\b",
    **dict.fromkeys(LIMIT_NAMES, _LIMIT),
}


def rejected_extras(extras: Request, failure: CallFailed, *, have_worked: bool) -> list[str]:
    """Returns the keys to leave out of the next attempt, or none if no extra is to blame.

    `have_worked` says that the server has already answered a request with these extras.
    """
    if failure.status not in (400, 404, 413, 422, 500, 501):
        return []
    said = str(failure)
    if named := [key for key in extras if re.search(_NAMED_BY[key], said, re.IGNORECASE)]:
        return named
    # Many servers don't say what they reject, so the extras are left out one by one.
    may_be_any = failure.status in (400, 422, 501) and failure.action is not Action.STOP_RUN
    return list(extras)[:1] if may_be_any and not have_worked else []
