"""The prompt for one label, byte for byte as production builds it."""

from collections.abc import Sequence

from ..support import javascript
from ..support.text import counted
from .batch import (
    CONTEXT_LIMIT,
    CUE,
    HEADING,
    PREVIOUS_HEADING,
    Batch,
    clip,
    reworded,
    without_previous,
)
from .cases import Step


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
