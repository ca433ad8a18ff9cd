"""Anthropic and OpenAI messages: request bodies, and the lines of a Claude Code transcript."""

import hashlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from .parts import Human, Part, Result, Source, Text, Thought, ToolCall, decoded, output_of
from .spool import Spool

SO_FAR = ("the messages so far",)  # of a file with one on each line


def read_conversation(messages: list[Any], spool: Spool) -> None:
    parts: list[Part] = []
    waiting: dict[str, int] = {}  # some servers reuse ids, so a result answers the latest call
    for index, message in enumerate(messages):
        for part in parts_of(message, batch=str(index)):
            if isinstance(part, ToolCall):
                waiting[part.id] = len(parts)
            parts.append(part)
        for call_id, result in results_of(message):
            if (place := waiting.pop(call_id, None)) is not None and isinstance(
                call := parts[place], ToolCall
            ):
                parts[place] = replace(call, result=result)
    first = next((part for part in parts if isinstance(part, ToolCall)), None)
    if first is None:
        spool.skipped["conversations with no tool call"] += 1
        return
    # A log holds each conversation again, longer each time. Its first call identifies it.
    source = Source("conversation", _digest(first), "a conversation")
    history = ""
    for part in parts:
        history = _digest((history, part))
        spool.add(source, part, once=history)


def read_message_line(message: dict[str, Any], spool: Spool) -> None:
    key, history = spool.recall(SO_FAR) or (_digest((spool.file, message)), "")
    history = _digest((history, message))
    spool.remember(SO_FAR, (key, history))
    for index, part in enumerate(parts_of(message, batch=history)):
        if isinstance(part, ToolCall):  # its id may come again
            spool.remember(("latest call", key, part.id), unique := f"{history}/{index}")
            part = replace(part, id=unique)
        spool.add(Source("conversation", key, "a conversation"), part, once=f"{history}/{index}")
    for call_id, result in results_of(message):
        spool.remember(("result", key, str(spool.recall(("latest call", key, call_id)))), result)


def read_transcript_line(line: dict[str, Any], spool: Spool) -> None:
    session, uuid = str(line.get("sessionId") or spool.file), line.get("uuid")
    source = Source("claude-code", session, f"the Claude Code session {session}")
    if line.get("isSidechain"):  # a subagent's run, interleaved with others
        agent = line.get("agentId") or spool.recall(("agent", str(line.get("parentUuid")))) or uuid
        spool.remember(("agent", str(uuid)), agent)
        source = Source(source.kind, f"{session}/{agent}", f"a subagent of {source.about}")
    message = line.get("message")
    if not isinstance(message, dict) or line.get("isMeta"):
        spool.skipped["transcript lines that aren't messages"] += 1
        return
    message = {"role": line.get("type")} | message
    for index, part in enumerate(parts_of(message, batch=str(message.get("id") or uuid))):
        spool.add(source, part, once=uuid and f"{uuid}/{index}")
    for call_id, result in results_of(message):
        spool.remember(("result", source.key, call_id), result)


def parts_of(message: Any, batch: str) -> Iterator[Part]:
    if not isinstance(message, dict):
        return
    if message.get("role") == "user" and not any(results_of(message)):
        yield Human()
    if message.get("role") != "assistant":
        return
    if isinstance(reasoning := message.get("reasoning_content") or message.get("reasoning"), str):
        yield Thought(reasoning)
    for block in [*blocks_of(message.get("content")), *blocks_of(message.get("tool_calls"))]:
        match block:
            case {"type": "text" | "output_text", "text": str(text)}:
                yield Text(text)
            case {"type": "thinking", "thinking": str(text)}:
                yield Thought(text)
            case {"type": "tool_use" | "server_tool_use" | "mcp_tool_use", "name": str(name)}:
                yield ToolCall(batch, name, block.get("input"), id=str(block.get("id")))
            case {"function": {"name": str(name)} as function}:
                yield ToolCall(
                    batch, name, decoded(function.get("arguments")), id=str(block.get("id"))
                )


def results_of(message: Any) -> Iterator[tuple[str, Result]]:
    match message:
        case {"role": "tool", "tool_call_id": call_id}:
            yield str(call_id), Result(output_of(message.get("content")))
        case {"content": list(blocks)}:
            for block in blocks:
                if isinstance(block, dict) and "tool_use_id" in block:
                    result = Result(output_of(block.get("content")), bool(block.get("is_error")))
                    yield str(block["tool_use_id"]), result


def blocks_of(content: Any) -> list[Any]:
    if isinstance(content, str):
        return [{"type": "text", "text": content}]
    return content if isinstance(content, list) else []


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()
