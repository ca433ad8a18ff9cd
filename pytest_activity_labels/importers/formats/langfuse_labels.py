"""The generations in which LibreChat asked for a label, as Langfuse traced them.

Fields and metadata come with their names in lower case and without underscores.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from ...suite.batch import without_previous
from ...suite.prompt import label_in
from ..events import AgentRun, Event, LoggedBatch, Skipped, Text
from ..messages import events_of
from ..messages.envelopes import conversations_in, unwrapped
from ..prompts import batch_from_prompt, is_label_prompt
from ..values import decoded

_OLD_TRACE_NAME = "librechat activity label"
_OTHER_LABELS = ("reasoninglabel", "multisteplabel", "multisteplabelgeneration")
_REDACTED = re.compile(r"\W*(tool output )?redacted\W*|\[[^\]]*redacted[^\]]*]", re.IGNORECASE)


class _LabelRequest(LoggedBatch):
    position: float = 0  # in its run
    attempt: str = ""  # the same for a request and its retries


def is_batch_label(fields: dict[str, Any], metadata: dict[str, Any]) -> bool:
    """Tags are ignored here, since a trace has the tags of all its observations."""
    if _lower(fields.get("type")) not in ("generation", "") or is_other_label(fields):
        return False
    if _lower(fields.get("name")) == "steplabel":
        return True
    names = _lower(fields.get("name")), _lower(fields.get("tracename"))
    may_be_label = (
        _OLD_TRACE_NAME in names
        or _lower(metadata.get("librechat.sdk.operation")) == "steplabel"
        or "activityindex" in metadata
    )
    return may_be_label and is_label_prompt(_last_text(fields.get("input")))


def is_other_label(fields: dict[str, Any]) -> bool:
    return _lower(fields.get("name")) in _OTHER_LABELS


def read(
    fields: dict[str, Any], metadata: dict[str, Any], trace: str, start: float, failed: bool
) -> Iterator[AgentRun | LoggedBatch | Skipped]:
    prompt = _last_text(fields.get("input"))
    if not without_previous(prompt).strip():
        yield Skipped("label generations whose input wasn't exported")
        return
    batch = batch_from_prompt(prompt, None)
    outputs = [call.result.output for call in batch.calls if call.result]
    label = "" if failed else label_in(_last_text(fields.get("output")))
    # A custom redaction text is recognised because it also replaces a result in the prompt.
    if _REDACTED.fullmatch(label) or (label in outputs and not label[:1].isalnum() and label):
        label = ""
        yield Skipped("production labels, since the trace was redacted")
    elif any(map(_REDACTED.fullmatch, outputs)):
        yield Skipped("results in label prompts, since the trace was redacted")
    key, index = str(metadata.get("sourcerunid") or trace), str(metadata.get("activityindex"))
    description = f"the labels of the run {key} in Langfuse"
    yield AgentRun("langfuse-run", key, description, arrange=_in_order)
    position = float(index) if index.isdecimal() else start
    attempt = index if index.isdecimal() else str(start or fields.get("id"))
    yield _LabelRequest(
        batch.calls, batch.intent, [], label, batch.prompt, position=position, attempt=attempt
    )


def _in_order(requests: Iterable[_LabelRequest]) -> Iterator[Iterable[Event]]:
    """A request that was retried is one step, with the label that it got in the end."""
    kept: dict[tuple[str, str | None], _LabelRequest] = {}
    for request in requests:
        if request.label or (request.attempt, request.prompt) not in kept:
            kept[request.attempt, request.prompt] = request
    yield sorted(kept.values(), key=lambda request: request.position)


def _last_text(value: Any) -> str:
    """The text of a prompt or a reply: alone, or the last of some messages."""
    value = decoded(value)
    messages = [unwrapped(m) for found in conversations_in(value) for m in found]
    spoken = [message for message in messages if message and message["role"] != "system"]
    if messages and not spoken:
        return ""
    if spoken:
        message = spoken[-1]
    else:
        last = value[-1] if isinstance(value, list) and value else value
        has_content = isinstance(last, dict) and ("content" in last or "kwargs" in last)
        message = last if has_content else {"content": value}
        if isinstance(message.get("kwargs"), dict):
            message = message["kwargs"]
    events = events_of({"content": None} | message | {"role": "assistant"})
    return "".join(event.text for event in events if isinstance(event, Text))


def _lower(value: Any) -> str:
    return str(value or "").strip().lower()
