"""The prompt for one label, and the label in its reply, byte for byte as in production."""

import json
import re
from collections.abc import Sequence

from ..checks.base import Batch
from ..support import javascript
from ..support.javascript import clip
from ..support.text import counted
from .batch import CONTEXT_LIMIT, CUE, HEADING, PREVIOUS_HEADING, reworded, without_previous
from .cases import Step

MAX_LENGTH = 200

_OUTER_QUOTES = re.compile(r"""\A["']|["']\Z""")
_CODE_FENCE = re.compile(r"```(?:json)?(.*)```", re.DOTALL | re.IGNORECASE)


def build_prompt(
    step: Step, batch: Batch, earlier: Sequence[str], heading: str | None, cue: str | None
) -> str:
    """A heading or cue of None means LibreChat's default, or a captured prompt's own."""
    sections = [_previous(earlier)]
    if step.verbatim is not None:
        sections.append(reworded(without_previous(step.verbatim), heading, cue))
    else:
        calls = _calls(batch, HEADING if heading is None else heading)
        sections += [batch.context, calls, CUE if cue is None else cue]
    return "\n\n".join(filter(None, sections))


def _previous(earlier: Sequence[str]) -> str:
    labels = filter(None, (clip(javascript.collapse(label), CONTEXT_LIMIT) for label in earlier))
    lines = [f"- {label}" for label in labels]
    return "\n".join([PREVIOUS_HEADING, *lines]) if lines else ""


def _calls(batch: Batch, heading: str) -> str:
    lines = [
        f"- {call.name}({call.input}) → {'ERROR: ' if call.failed else ''}{call.output}"
        for call in batch.calls
    ]
    if batch.omitted:
        lines.append(f"- …and {counted(batch.omitted, 'more tool call')}")
    return "\n".join(filter(None, [heading, *lines])) if lines else ""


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
