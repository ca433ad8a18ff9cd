"""The parts of a run, which every source is reduced to."""

import json
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Source:
    """One run or conversation."""

    kind: str  # starts the case's id
    key: str  # the same whenever this run is imported
    about: str


@dataclass(frozen=True)
class Human:
    """A person spoke. The words are left out, and what the agent said before no longer applies."""


@dataclass(frozen=True)
class Text:
    text: str


@dataclass(frozen=True)
class Thought:
    text: str


@dataclass(frozen=True)
class Result:
    output: Any
    failed: bool = False


@dataclass(frozen=True)
class ToolCall:
    batch: str  # neighbours with the same value are one batch
    name: str
    input: Any
    result: Result | None = None
    id: str = ""  # to look the result up by, where it comes on another line
    label: str | None = None  # what shipped for its batch
    span: tuple[float, float] = (0, 0)  # start and end, where batches are told apart by time


@dataclass(frozen=True)
class Captured:
    """A label request as production sent it."""

    prompt: str
    label: str | None
    id: str = ""


Part = Human | Text | Thought | ToolCall | Captured


def decoded(value: Any) -> Any:
    """What JSON text stands for, once or twice over. Other text, `3.10` included, stays."""
    for _ in range(2):
        if not (isinstance(value, str) and value.lstrip().startswith(("{", "[", '"'))):
            break
        try:
            value = json.loads(value)
        except (ValueError, RecursionError):
            break
    return value


def output_of(content: Any) -> Any:
    """A result's content blocks as text. Anything else is left as it is."""
    kinds = ("text", "image", "image_url", "audio", "document", "resource", "tool_reference")
    if not (isinstance(content, list) and content):
        return content
    if not all(isinstance(block, dict) and block.get("type") in kinds for block in content):
        return content
    return "\n".join(str(block.get("text", f"[{block['type']}]")) for block in content)
