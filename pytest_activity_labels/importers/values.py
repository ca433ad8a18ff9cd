"""Unwraps the tool inputs and outputs in logs, and tells errors from results."""

import json
import re
from typing import Any

from ..checks.base import Call
from ..checks.evidence.error_bodies import error_of
from ..suite.prompt import summary_of
from ..support import javascript

_TEXT_BLOCKS = ("text", "input_text", "output_text")
_OTHER_BLOCKS = re.compile(
    r"(input_)?(image|audio|file)([_-](url|data))?|document|media|resource(_link)?|tool_reference"
)
_LAYOUT = str.maketrans("", "", " \t\r\n\"'\\")
_SEARCHED = 2000  # characters of an input


def decoded(value: Any) -> Any:
    """Parses JSON text, even if it was encoded twice. Other text, such as `3.10`, is unchanged."""
    for _ in range(2):
        if not (isinstance(value, str) and value.lstrip().startswith(("{", "[", '"'))):
            break
        try:
            value = json.loads(value)
        except (ValueError, RecursionError):
            break
    return value


def first_of(fields: dict[str, Any], *keys: str) -> Any:
    """The value of a field that goes by several names."""
    for key in keys:
        if fields.get(key) is not None:
            return fields[key]
    return None


def objects_in(value: Any) -> list[dict[str, Any]]:
    values = value if isinstance(value, list) else [value]
    return [item for item in values if isinstance(item, dict)]


def output_of(content: Any) -> Any:
    """A result's content blocks as text. Anything else is left as it is."""
    if not (isinstance(content, list) and content):
        return content
    texts = []
    for block in content:
        match block:
            case {"type": kind, "text": str(text)} if kind in _TEXT_BLOCKS:
                texts.append(text)
            case {"type": str(kind)} if _OTHER_BLOCKS.fullmatch(kind):
                texts.append(f"[{kind}]")
            case _:
                return content
    return "\n".join(texts)


def reports_error(tool: str, given: Any, output: Any) -> bool:
    """Guesses whether a call failed, for formats that don't record it, as the checks do."""
    text = output if isinstance(output, str) else javascript.stringify(output)
    return error_of(Call(tool, as_text(given, _SEARCHED)[:_SEARCHED], text)) is not None


def as_text(value: Any, limit: int) -> str:
    """A value as a prompt would show it, before it is clipped."""
    if value is None or isinstance(value, str):
        return value or ""
    return summary_of(value, limit) or javascript.stringify(value)


def without_layout(text: str) -> str:
    """Drops spacing and quoting, in which two logs of the same call may differ."""
    return text.translate(_LAYOUT)
