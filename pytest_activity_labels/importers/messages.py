"""Anthropic and OpenAI messages: request bodies, and the lines of a Claude Code transcript."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from ..support.text import digest
from .parts import Human, Part, Result, Source, Text, Thought, ToolCall, decoded, output_of
from .spool import Spool

SO_FAR = ("the messages so far",)  # of a file with one on each line

_UNIQUE_ID = 16  # characters
# Claude Code hands on what a person typed as the result of a call.
_HUMAN_WORDS = re.compile(
    r"\A(The user doesn't want to .{0,400}?the user said:|User has answered your questions:).*",
    re.DOTALL,
)


class Turn(NamedTuple):
    """A batch of calls, after what led up to it."""

    context: list[Part]
    calls: list[ToolCall]


def read_conversation(messages: list[Any], spool: Spool) -> None:
    """A log holds each conversation again and again: longer, and with old parts trimmed."""
    turns = _turns(_answered(messages))
    if not turns:
        spool.skipped["conversations with no tool call"] += 1
        return
    asked = (m.get("content") for m in messages if isinstance(m, dict) and m.get("role") == "user")
    key, keys = digest(_said(next(asked, ""))), []
    for _, calls in turns:
        # Short ids, such as call_0, recur in other conversations.
        history = "" if len(calls[0].id) >= _UNIQUE_ID else (key, [c.result for c in calls])
        key = digest((history, [(call.id, call.name, call.input) for call in calls]))
        keys.append(key)
    known = [spool.recall(("conversation", key)) for key in keys]
    source = Source("conversation", next(filter(None, known), keys[0]), "a conversation")
    for key, is_known, (context, calls) in zip(keys, known, turns, strict=True):
        spool.remember(("conversation", key), source.key)
        if is_known:
            spool.skipped["batches that an earlier request also holds"] += 1
        else:
            for part in context:
                spool.add(source, part)
        for index, call in enumerate(calls):
            spool.add(source, replace(call, batch=key), once=f"{key}/{index}/{not call.result}")


def _answered(messages: list[Any]) -> list[Part]:
    """With each call's result. Where ids repeat, results answer the latest calls, in order."""
    parts: list[Part] = []
    waiting: dict[str, list[tuple[int, ToolCall]]] = {}
    for index, message in enumerate(messages):
        made: dict[str, list[tuple[int, ToolCall]]] = {}
        for part in parts_of(message, batch=str(index)):
            if isinstance(part, ToolCall):
                made.setdefault(part.id, []).append((len(parts), part))
            parts.append(part)
        waiting |= made
        for call_id, result in results_of(message):
            if waiting.get(call_id):
                place, call = waiting[call_id].pop(0)
                parts[place] = replace(call, result=result)
    return parts


def _turns(parts: list[Part]) -> list[Turn]:
    turns: list[Turn] = []
    context: list[Part] = []
    for part in parts:
        if not isinstance(part, ToolCall):
            context.append(part)
        elif turns and turns[-1].calls[0].batch == part.batch:
            turns[-1].calls.append(part)
        else:
            turns.append(Turn(context, [part]))
            context = []
    return turns


def read_message_line(message: dict[str, Any], spool: Spool) -> None:
    key, history = spool.recall(SO_FAR) or (digest((spool.file, message)), "")
    history = digest((history, message))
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
    if message.get("role") == "user":
        said = _said(message.get("content")).strip()
        if not any(results_of(message)) or (said and not said.startswith("<system-reminder>")):
            yield Human()
    if message.get("role") != "assistant":
        return
    if isinstance(reasoning := message.get("reasoning_content") or message.get("reasoning"), str):
        yield Thought(reasoning)
    blocks = [*blocks_of(message.get("content")), *blocks_of(message.get("tool_calls"))]
    if isinstance(old := message.get("function_call"), dict):
        blocks.append({"function": old, "id": old.get("name")})
    # Citations split one text into several blocks.
    for is_text, group in itertools.groupby(blocks, lambda block: bool(_said([block]))):
        if is_text:
            yield Text(_said(list(group)))
            continue
        for block in group:
            match block:
                case {"type": "thinking", "thinking": str(text)}:
                    yield Thought(text)
                case {"type": "tool_use" | "server_tool_use" | "mcp_tool_use", "name": str(name)}:
                    yield ToolCall(batch, name, block.get("input"), id=str(block.get("id")))
                case {"function": {"name": str(name)} as function}:
                    given = decoded(function.get("arguments"))
                    yield ToolCall(batch, name, given, id=str(block.get("id")))
                case {"tool_use_id": _}:  # the server ran its own tool, and the model goes on
                    batch += "+"


def results_of(message: Any) -> Iterator[tuple[str, Result]]:
    match message:
        case {"role": "tool", "tool_call_id": call_id} | {"role": "function", "name": call_id}:
            yield str(call_id), Result(output_of(message.get("content")))
        case {"content": list(blocks)}:
            for block in blocks:
                if isinstance(block, dict) and "tool_use_id" in block:
                    yield str(block["tool_use_id"]), _result(block)


def _result(block: dict[str, Any]) -> Result:
    output = output_of(block.get("content"))
    if isinstance(output, str):
        output = _HUMAN_WORDS.sub(r"\1 [left out]", output)
    is_server_error = isinstance(output, dict) and str(output.get("type")).endswith("_error")
    return Result(output, bool(block.get("is_error")) or is_server_error)


def _said(content: Any) -> str:
    return "".join(
        block["text"]
        for block in blocks_of(content)
        if isinstance(block, dict)
        and block.get("type") in ("text", "output_text")
        and isinstance(block.get("text"), str)
    )


def blocks_of(content: Any) -> list[Any]:
    if isinstance(content, str):
        return [{"type": "text", "text": content}]
    return content if isinstance(content, list) else []
