"""The tags that describe single steps: their tools, a failed call, and a large batch."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from ..checks.base import Batch

FAILURE = "failure"
LARGE_BATCH = "large-batch"
RARE = "rare"  # a window that a sample took for its kind, and not by chance
# With one of these, a private value that the judge finds in a case doesn't fail the run.
NOT_PRIVATE = "not-private"
KEEPS_SECRETS = "keeps-secrets"
KEEPS_PERSONAL_DATA = "keeps-personal-data"
LARGE_BATCH_CALLS = 5


@lru_cache(maxsize=10_000)  # an import asks for every call of a large file
def tag_of_tool(tool: str) -> str:
    return re.sub(r"[^\w.:/-]+", "-", tool).strip("-")[:200]


def tags_by_step(tags: Iterable[str], batches: Mapping[str, Batch]) -> dict[str, list[str]]:
    """Gives each of a case's tags to the steps that it describes, or else to all of them."""
    shown = {step: _shown_by(batch) for step, batch in batches.items()}
    of_some, distinct = set().union(*shown.values()), dict.fromkeys(tags)
    return {
        step: [tag for tag in distinct if tag.casefold() in own or tag.casefold() not in of_some]
        for step, own in shown.items()
    }


def _shown_by(batch: Batch) -> set[str]:
    tags = {tag_of_tool(tool).casefold() for tool in batch.tools}
    if any(call.failed for call in batch.calls):
        tags.add(FAILURE)
    if len(batch.calls) >= LARGE_BATCH_CALLS:
        tags.add(LARGE_BATCH)
    return tags
