"""Langfuse's trace download, table export and blob export."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from ...support.errors import UserError
from ..events import AgentRun, InputFile, Skipped
from ..values import decoded, objects_in
from . import langfuse_labels, traces
from .spans import Kind, Span, describe

NAME = "Langfuse's trace downloads, table exports and blob exports"

_KINDS: dict[str, Kind] = {"TOOL": "tool", "GENERATION": "model"}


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
    if langfuse_labels.is_batch_label(fields, _fields(attributes)):
        metadata = _fields(inherited | attributes)
        items = list(langfuse_labels.read(fields, metadata, trace, start, failed))
        yield from items
        if any(isinstance(item, AgentRun) for item in items):
            yield from (run, Span(span.id, span.parent, "label", start, start))
    elif langfuse_labels.is_other_label(fields):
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
