"""Finds messages inside whatever a framework or a logger wrapped them in."""

import re
from collections.abc import Iterator
from typing import Any

from ..values import decoded
from . import responses

_ROLES = {
    name: role
    for role, names in {
        "user": "user human",
        "assistant": "assistant agent ai model gemini chatbot",
        "tool": "tool function toolresult ipython functionexecutionresult",
        "system": "system developer",
    }.items()
    for name in names.split()
}
_CLASS_SUFFIX = re.compile(r"(message)?(chunk)?\Z")
# AutoGen 0.2 and AG2 log a chat from the person's side, so their words have the assistant's role.
_PERSON = re.compile(r"(user|human)([_ -]?proxy\w*)?|admin", re.IGNORECASE)
_CONTENT = {"content", "parts", "blocks", "tool_calls", "toolCalls", "function_call"}
_WRAPPERS = ("message", "raw_item", "rawItem", "item", "payload", "data", "content")
_MAX_DEPTH = 8


def unwrapped(value: Any) -> dict[str, Any] | None:
    """The message that a value is or wraps, with one spelling for its `role`.

    The role is user, assistant, tool or system, or `item` for a part that stands by itself.
    """
    if not isinstance(value, dict):
        return None
    if "role" in value and not _CONTENT.isdisjoint(value):
        if isinstance(content := value.get("content"), dict):
            if value["role"] == "tool" and _is_tool_definition(content):
                return _with_role(value, "system")
            if value["role"] != "tool" and "parts" in content:  # Mastra
                value = value | {"parts": content["parts"]}
        is_proxy = value["role"] == "assistant" and _PERSON.fullmatch(str(value.get("name")))
        return _with_role(value, "user" if is_proxy and not _has_calls(value) else value["role"])
    match value:
        case {"id": [*_, name], "kwargs": dict(fields)}:  # LangChain's dumps
            return _with_role(fields, fields.get("role", name))
        case {"type": name, "data": {"content": _} as fields} if _role(name):  # LangChain too
            return _with_role(fields, name)
        case {"kind": "request" | "response" as kind, "parts": list()}:  # Pydantic AI
            return _with_role(value, "user" if kind == "request" else "assistant")
        case {"info": {"role": role} as info, "parts": list(parts)}:  # OpenCode
            return _with_role(info | {"parts": parts}, role)
        case {"type": name, "content": _} if _role(name) and "tool_use_id" not in value:
            return _with_role(value, name)  # LangChain, AutoGen, Gemini CLI
        # In AutoGen's teams a person may have any name, but only a model's text has a usage.
        case {"type": "TextMessage", "source": _}:
            return _with_role(value, "assistant" if value.get("models_usage") else "user")
        case {"type": "ThoughtEvent" | "ToolCallRequestEvent", "source": _}:
            return _with_role(value, "assistant")
        case {"type": "ToolCallExecutionEvent"}:
            return _with_role(value, "tool")
        case {"type": str()} if responses.is_item(value):
            return value | {"role": "item"}
    return next(filter(None, (unwrapped(value.get(key)) for key in _WRAPPERS)), None)


def conversations_in(value: Any, depth: int = 0) -> Iterator[list[Any]]:
    """Every list of messages in a value. The messages' own content isn't searched."""
    value = decoded(value)
    if isinstance(value, list) and any(map(unwrapped, value)):
        yield value
    elif unwrapped(value) and "messages" not in value:
        yield [value]
    elif isinstance(value, dict | list) and depth < _MAX_DEPTH:
        for inner in value.values() if isinstance(value, dict) else value:
            if isinstance(inner, dict | list | str):
                yield from conversations_in(inner, depth + 1)


def _role(name: Any) -> str | None:
    name = str(name).lower()
    return _ROLES.get(name) or _ROLES.get(_CLASS_SUFFIX.sub("", name).rpartition(".")[2])


def _with_role(message: dict[str, Any], name: Any) -> dict[str, Any]:
    return message | {"role": _role(name) or "system"}


def _has_calls(message: dict[str, Any]) -> bool:
    return bool(message.get("tool_calls") or message.get("function_call"))


def _is_tool_definition(content: dict[str, Any]) -> bool:
    """Langfuse's LangChain handler lists the tools on offer as messages."""
    return content.get("type") == "function" or "input_schema" in content
