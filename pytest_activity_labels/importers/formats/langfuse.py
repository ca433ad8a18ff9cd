"""Langfuse's exports, with the generations in which LibreChat asked for a label."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

from ...suite.prompt import label_in, without_previous
from ...support import UserError
from ..events import AgentRun, Event, InputFile, LoggedBatch, Skipped, Text
from ..messages import events_of
from ..messages.envelopes import conversations_in, unwrapped
from ..values import decoded, objects_in
from . import traces
from .captured import batch_from_prompt, is_label_prompt
from .spans import Kind, Span, describe

NAME = "Langfuse's trace downloads, table exports and blob exports"

_KINDS: dict[str, Kind] = {"TOOL": "tool", "GENERATION": "model"}
_OLD_TRACE_NAME = "librechat activity label"
_OTHER_LABELS = ("reasoninglabel", "multisteplabel", "multisteplabelgeneration")
_REDACTED = re.compile(r"\W*(tool output )?redacted\W*|\[[^\]]*redacted[^\]]*]", re.IGNORECASE)


def recognises(row: Any) -> bool:
    match row:
        case {"observations": [dict(), *_] | []} | {"trace": {"observations": list()}}:
            return True
        case dict():
            keys = _fields(row).keys()
            is_traced = keys & {"traceid", "tracename", "tracetags", "starttime"}
            has_values = keys & {"input", "output", "type"} and not keys & {"messages", "role"}
            return bool(is_traced and has_values) or {"input", "output", "name"} <= keys
    return False


def read(row: Any, file: InputFile) -> Iterator[Any]:
    trace = row["trace"] if isinstance(row.get("trace"), dict) else row
    observations = objects_in(row.get("observations") or trace.get("observations"))
    if not any(each.get("input") or each.get("output") for each in observations):
        yield from _read_observation(_fields(trace), file)
    shared = {f"trace{key}": trace.get(key) for key in ("id", "name", "metadata")}
    for observation in observations:
        yield from _read_observation(shared | _fields(observation, keep_empty=False), file)


def _read_observation(fields: dict[str, Any], file: InputFile) -> Iterator[Any]:
    trace = str(fields.get("traceid") or fields.get("id") or file.name)
    run = AgentRun("langfuse-trace", trace, f"the Langfuse trace {trace}", arrange=traces.arrange)
    own, inherited = (_object(fields.get(key)) for key in ("metadata", "tracemetadata"))
    attributes = own | _object(own.get("attributes"))
    start = _time(fields, "starttime") or _time(fields, "timestamp")
    span = Span(
        id=str(fields.get("id") or ""),
        parent=str(fields.get("parentobservationid") or ""),
        kind=_KINDS.get(str(fields.get("type")).strip().upper(), "other"),
        start=start,
        end=_time(fields, "endtime") or start,
        is_agent=str(fields.get("type")).strip().upper() == "AGENT",
    )
    failed = str(fields.get("level")).strip().upper() == "ERROR"
    if is_batch_label(fields, _fields(attributes)):
        metadata = _fields(inherited | attributes)
        items = list(label_request(fields, metadata, trace, start, failed))
        yield from items
        if any(isinstance(item, AgentRun) for item in items):
            yield from (run, Span(span.id, span.parent, "label", start, start))
    elif is_other_label(fields):
        yield Skipped("reasoning and phase labels")
    else:
        error = str(fields.get("statusmessage") or "") if failed else None
        values = fields.get("input"), fields.get("output")
        yield run
        yield describe(span, str(fields.get("name") or ""), attributes, values, error)


def _fields(row: dict[str, Any], keep_empty: bool = True) -> dict[str, Any]:
    """Normalises keys, so that `traceId`, `trace_id` and `Trace ID` are all `traceid`."""
    kept = (item for item in row.items() if keep_empty or item[1] is not None)
    return {re.sub("[ _]", "", key).lower(): value for key, value in kept}


def _object(value: Any) -> dict[str, Any]:
    value = decoded(value)
    return value if isinstance(value, dict) else {}


def _time(fields: dict[str, Any], key: str) -> float:
    written = str(fields.get(key) or "").strip().strip('"')
    if not written:
        return 0
    try:
        moment = datetime.fromisoformat(written)
    except ValueError:
        if key == "timestamp":  # a trace's own row, which needn't be ordered
            return 0
        problem = f"`{written[:40]}` isn't a time like 2026-07-29T12:00:00.000Z"
        raise UserError(f"{problem}. Import it as it came, not from a spreadsheet.") from None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


class _LabelRequest(LoggedBatch):
    position: float = 0  # in its run
    attempt: str = ""  # the same for a request and its retries


def is_batch_label(fields: dict[str, Any], metadata: dict[str, Any]) -> bool:
    """Keys come in lower case, without underscores. Tags are no clue, as a trace has them all."""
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


def label_request(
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
