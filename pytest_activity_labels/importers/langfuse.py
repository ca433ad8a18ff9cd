"""Langfuse's trace download, table export and blob export."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from ..corpus.label import label_in
from ..support.errors import UserError
from ..support.text import digest
from .messages import blocks_of, parts_of
from .parts import Captured, Part, Result, Source, Text, Thought, ToolCall, decoded, output_of
from .spool import Spool

TRACE = "langfuse-trace"

_LABEL_NAMES = ("steplabel", "librechat activity label")
_LABEL_TAG = re.compile(r"(?<![\w-])activity-label(?![\w-])")


def fields_of(row: dict[str, Any]) -> dict[str, Any]:
    """One spelling for camelCase, snake_case and a spreadsheet's headings."""
    return {re.sub("[ _]", "", key).lower(): value for key, value in row.items()}


def is_row(row: dict[str, Any]) -> bool:
    fields = fields_of(row)
    return (
        bool(fields.keys() & {"traceid", "tracename", "tracetags", "starttime"})
        or {"input", "output", "name"} <= fields.keys()
    )


def read_download(download: dict[str, Any], spool: Spool) -> None:
    trace = download["trace"] if isinstance(download.get("trace"), dict) else download
    shared = {
        "traceId": trace.get("id"),
        "traceName": trace.get("name"),
        "traceTags": trace.get("tags"),
        "traceMetadata": trace.get("metadata"),
    }
    for observation in download["observations"]:
        if isinstance(observation, dict):
            read_row(
                shared | {key: value for key, value in observation.items() if value is not None},
                spool,
            )


def read_row(row: dict[str, Any], spool: Spool) -> None:
    fields = fields_of(row)
    kind = str(fields.get("type") or "").strip().upper()
    trace = str(fields.get("traceid") or fields.get("id") or spool.file)
    if kind in ("GENERATION", "") and _is_label(fields):
        _read_label(fields, trace, spool)
        return
    if kind not in ("TOOL", "GENERATION"):
        spool.skipped["observations that are neither labels nor tool calls"] += 1
        return
    source = Source(TRACE, trace, f"the Langfuse trace {trace}")
    start, once = _time(fields, "starttime"), fields.get("id") and str(fields["id"])
    if kind == "TOOL":
        given, result = fields.get("input"), _result(fields)
        if given is None and result == Result(None):
            spool.skipped["tool calls whose input and output weren't exported"] += 1
            return
        span = start, _time(fields, "endtime") or start
        call = ToolCall("", str(fields.get("name") or ""), decoded(given), result, span=span)
        spool.add(source, call, position=start, once=once)
        return
    spool.remember(("generations", trace), True)
    output = decoded(fields.get("output"))
    reply = output if isinstance(output, dict) else {}
    said = parts_of(reply | {"role": "assistant", "content": _content(output)}, "")
    # The empty text marks the model's turn. It sorts after a call that began in the same moment.
    for index, part in enumerate([Text(""), *(p for p in said if isinstance(p, Text | Thought))]):
        spool.add(source, part, position=start + 0.0001, once=once and f"{once}/{index}")


def in_batches(source: Source, parts: Iterable[Part], spool: Spool) -> Iterator[Part]:
    """Calls are one batch until the model speaks again, and while they overlap in time."""
    if spool.recall(("labelled", source.key)):
        return  # its label requests are the steps
    has_turns = spool.recall(("generations", source.key))
    batch, busy_until, turned = 0, 0.0, True
    for part in parts:
        if not isinstance(part, ToolCall):
            turned = True
            yield part
            continue
        if part.span[0] >= busy_until and (turned or not has_turns):
            batch += 1
        busy_until, turned = max(busy_until, part.span[1]), False
        yield replace(part, batch=str(batch))


def _is_label(fields: dict[str, Any]) -> bool:
    names = [str(fields.get(key)).strip().lower() for key in ("name", "tracename")]
    tags = f"{fields.get('tracetags')} {fields.get('tags')}".lower()
    return any(name in _LABEL_NAMES for name in names) or bool(_LABEL_TAG.search(tags))


def _read_label(fields: dict[str, Any], trace: str, spool: Spool) -> None:
    prompt = _text(_prompt(decoded(fields.get("input"))))
    if not prompt.strip():
        spool.skipped["label generations whose input wasn't exported"] += 1
        return
    metadata: dict[str, Any] = {}
    for key in ("tracemetadata", "metadata"):
        if isinstance(found := decoded(fields.get(key)), dict):
            metadata |= fields_of(found)
    run, index = str(metadata.get("sourcerunid") or trace), str(metadata.get("activityindex"))
    position = (
        float(index)
        if index.isdecimal()
        else _time(fields, "starttime") or _time(fields, "timestamp")
    )
    failed = str(fields.get("level")).upper() == "ERROR"
    label = None if failed else label_in(_text(_content(decoded(fields.get("output")))))
    same = index if index.isdecimal() else position or fields.get("id")  # a retry is one step
    once = digest((same, prompt))
    source = Source("langfuse-run", run, f"the labels of the run {run}, from Langfuse")
    spool.add(source, Captured(prompt, label), position=position, once=once, wins=bool(label))
    spool.remember(("labelled", trace), True)


def _prompt(given: Any) -> Any:
    """The content of the last message, which is alone or follows the system message."""
    match given:
        case {"messages": list(messages)} | {"input": list(messages)}:
            return _prompt(messages)
        case [*_, {"role": _} | {"content": _} | {"kwargs": _} | list() as last]:
            return _prompt(last)
        case {"role": "system"}:
            return ""
    return _content(given)


def _content(message: Any) -> Any:
    """The content of a reply, in the shapes that SDKs trace."""
    match message:
        case {"content": content} | {"kwargs": {"content": content}} | {"text": str(content)}:
            return content
        case {"parts": list(parts)}:  # OpenTelemetry
            return [p | {"text": p.get("content")} for p in parts if isinstance(p, dict)]
        case (
            {"choices": [{"message": inner}, *_]}
            | {"output": [*_, inner]}
            | [*_, {"role": _} as inner]
        ):
            return _content(inner)
    return message


def _text(content: Any) -> str:
    blocks = (block for block in blocks_of(content) if isinstance(block, dict))
    return "".join(block["text"] for block in blocks if isinstance(block.get("text"), str))


def _result(fields: dict[str, Any]) -> Result:
    output = decoded(fields.get("output"))
    failed = str(fields.get("level")).strip().upper() == "ERROR"
    match output:
        case {"content": list(blocks)} if isinstance(output_of(blocks), str):  # MCP
            failed = failed or bool(output.get("isError") or output.get("is_error"))
            output = blocks
        case {"content": content, "tool_call_id": _}:  # LangChain
            failed = failed or output.get("status") == "error"
            output = content
    return Result((failed and fields.get("statusmessage")) or output_of(output), failed)


def _time(fields: dict[str, Any], key: str) -> float:
    written = str(fields.get(key) or "").strip().strip('"')
    if not written:
        return 0
    try:
        moment = datetime.fromisoformat(written)
    except ValueError:
        problem = f"`{written[:40]}` isn't a time like 2026-07-29T12:00:00.000Z"
        raise UserError(
            f"{problem}. Import the export as it came, not as a spreadsheet saved it."
        ) from None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
