"""Says how a request differs from the one that was recorded."""

from functools import lru_cache

from ..providers.api import Request
from ..providers.apis import APIS
from ..support.diff import as_text, shortened, word_diff
from ..support.text import listed
from .cassettes import Exchange

_CONTEXT = 40  # characters shown on each side of a change
_LONGEST_DIFF = 600


def describe_change(old: Exchange, api: str, new: Request) -> str:
    if old.api != api:
        return f"the API changed from {old.api} to {api}"
    texts = zip(
        ("instruction", "prompt"), (old.instruction, old.prompt), APIS[api].texts(new), strict=True
    )
    changes = [
        f"the {name} changed only in its spaces or line breaks"
        if before.split() == after.split()
        else f"the {name} changed\n  {_diff(before, after)}"
        for name, before, after in texts
        if before != after
    ]
    keys = [key for key in old.request | new if old.request.get(key) != new.get(key)]
    return "\n".join(changes) or f"the request changed in {listed(keys)}"


@lru_cache(maxsize=64)  # every chain of a variant meets the same change of instruction
def _diff(old: str, new: str) -> str:
    diff = as_text(shortened(word_diff(old, new), _CONTEXT)).replace("\n", "\\n")
    return diff if len(diff) <= _LONGEST_DIFF else diff[:_LONGEST_DIFF] + "…"
