"""LibreChat's conversation export, and its harness's captured.json."""

import itertools
from collections.abc import Iterator
from typing import Any

from ..support.errors import UserError
from ..support.text import digest
from .parts import (
    Captured,
    Human,
    Part,
    Result,
    Source,
    Text,
    Thought,
    ToolCall,
    decoded,
    output_of,
)
from .spool import Spool

Message = dict[str, Any]


def read_captured(rows: list[Any], spool: Spool) -> None:
    steps = []
    for index, row in enumerate(rows):
        match row:
            case {"prompt": str(prompt)} if prompt.strip():
                label = row.get("productionLabel")
                steps.append(
                    Captured(
                        prompt, label if isinstance(label, str) else None, str(row.get("id") or "")
                    )
                )
            case _:
                raise UserError(f"[{index}] has no `prompt` text")
    key = digest([step.prompt for step in steps])
    for index, step in enumerate(steps):
        spool.add(Source("captured", key, "captured prompts"), step, once=str(index))


def read_export(export: dict[str, Any], spool: Spool) -> None:
    conversation = str(export.get("conversationId"))
    for branch, message, number in _by_branch(export.get("messagesTree") or export.get("messages")):
        about = (
            f"{'an earlier branch of ' if branch else ''}the LibreChat conversation {conversation}"
        )
        source = Source("librechat", conversation + branch, about)
        name = f"{message.get('messageId')}/{number}"
        for index, part in enumerate(_parts(message, name)):
            spool.add(source, part, once=f"{name}/{index}")


def _by_branch(listed: Any) -> Iterator[tuple[str, Message, int]]:
    """Messages in order. Where a reply was written again, the latest continues the main line."""
    messages = _messages(listed)
    ids = {str(message["messageId"]) for message in messages if "messageId" in message}
    children: dict[str, list[Message]] = {}
    for message in messages:
        parent = str(message.get("parentMessageId"))
        children.setdefault(parent if parent in ids else "", []).append(message)
    stack = [("", root) for root in reversed(children.pop("", []))]
    numbers = itertools.count()
    while stack:
        branch, message = stack.pop()
        yield branch, message, 0 if message.get("messageId") else next(numbers)
        replies = children.pop(str(message.get("messageId")), []) or _messages(
            message.get("children")
        )
        stack += [(f"/{reply.get('messageId') or next(numbers)}", reply) for reply in replies[:-1]]
        stack += [(branch, reply) for reply in replies[-1:]]


def _messages(value: Any) -> list[Message]:
    values = value if isinstance(value, list) else [value]
    return [message for message in values if isinstance(message, dict)]


def _parts(message: Message, name: str) -> Iterator[Part]:
    if message.get("isCreatedByUser"):
        yield Human()
        return
    # Calls that run side by side may have text between them, so they wait for their label.
    pending: list[dict[str, Any]] = []
    content = _messages(message.get("content"))
    last_label = max((i for i, part in enumerate(content) if _is_label(part)), default=-1)
    claimed = {str(call_id) for part in content if _is_label(part) for call_id in _ids(part)}
    for index, part in enumerate(content):
        kind, batch = part.get("type"), f"{name}/{index}"
        if kind == "tool_call" and isinstance(part.get("tool_call"), dict):
            pending.append(part["tool_call"])
            continue
        if _is_label(part):
            ids = set(map(str, _ids(part))) or {str(call.get("id")) for call in pending}
            own = [call for call in pending if str(call.get("id")) in ids]
            label = None if part.get("pending") else _value(part.get("activity_label"))
            yield from _calls(
                [c for c in pending if str(c.get("id")) not in ids | claimed], f"{batch}-", None
            )
            yield from _calls(own, batch, label)
            pending = [call for call in pending if str(call.get("id")) in claimed - ids]
        elif kind in ("text", "think") and (text := _value(part.get(kind))).strip():
            waits = [c for c in pending if index < last_label and str(c.get("id")) in claimed]
            yield from _calls([call for call in pending if call not in waits], batch, None)
            pending = waits
            yield Text(text) if kind == "text" else Thought(text)
    yield from _calls(pending, name, None)


def _is_label(part: dict[str, Any]) -> bool:
    return part.get("type") == "activity_label" and part.get("activity_label_type") != "phase"


def _ids(label: dict[str, Any]) -> list[Any]:
    ids = label.get("tool_call_ids")
    return ids if isinstance(ids, list) else []


def _calls(calls: list[dict[str, Any]], batch: str, label: str | None) -> Iterator[ToolCall]:
    for call in calls:
        if isinstance(call.get("function"), dict):  # the Assistants endpoint
            call = call["function"] | {"args": call["function"].get("arguments")}
        output = output_of(call.get("output"))
        failed = isinstance(output, str) and output.startswith(("Error processing tool", "Error:"))
        # A labelled batch had finished, so a call without output gave none.
        result = Result(output, failed) if output is not None or label else None
        yield ToolCall(
            batch, str(call.get("name") or ""), decoded(call.get("args")), result, label=label
        )


def _value(text: Any) -> str:
    text = text.get("value") if isinstance(text, dict) else text
    return text if isinstance(text, str) else ""
