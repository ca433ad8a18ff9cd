"""The label in a model's reply, as production reads it."""

import json
import re

from ..support import javascript
from .batch import clip

MAX_LENGTH = 200

_OUTER_QUOTES = re.compile(r"""\A["']|["']\Z""")
_CODE_FENCE = re.compile(r"```(?:json)?(.*)```", re.DOTALL | re.IGNORECASE)


def label_in(text: str) -> str:
    return clip(_OUTER_QUOTES.sub("", javascript.collapse(text)).strip(" "), MAX_LENGTH)


def label_in_json(text: str, field: str) -> str:
    """The text of a field, or of a nested one such as `result.label`. Raises ValueError."""
    fenced = _CODE_FENCE.fullmatch(text.strip())
    try:
        value = json.loads(fenced[1] if fenced else text)
    except (ValueError, RecursionError):
        raise ValueError("the reply isn't valid JSON") from None
    for key in [field] if isinstance(value, dict) and field in value else field.split("."):
        if not isinstance(value, dict) or key not in value:
            raise ValueError(f"the reply's JSON has no field `{field}`")
        value = value[key]
    if not isinstance(value, str):
        raise ValueError(f"the reply's field `{field}` isn't text")
    return clip(javascript.collapse(value), MAX_LENGTH)
