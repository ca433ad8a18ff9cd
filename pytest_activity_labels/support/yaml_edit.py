"""Changes a YAML file's data by splicing its text, so that all the rest stays as it was typed.

Round-trip libraries lose comments or change other values here: see docs/architecture.md.
"""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec
import yaml

from . import yaml_text
from .errors import UserError
from .file_changes import styled_like
from .files import read_text, relative_path

WIDTH = 100

_MERGE = "<<"
_MISSING = object()


def editable(path: Path) -> dict[str, Any]:
    """The file's data, with each alias as a separate copy. YAML's scalars are all text."""
    text = read_text(path)
    return json.loads(text if _is_json(path) else json.dumps(yaml_text.parse(text))) or {}


def edited(path: Path, wanted: dict[str, Any], notes: Mapping[str, str] | None = None) -> bytes:
    """The file's content, changed to hold `wanted`. The result is parsed again as a check.

    `notes` has comments to leave in the place of top-level keys that are removed.
    """
    if wanted == editable(path):
        return path.read_bytes()
    if _is_json(path):
        return styled_like(path, json.dumps(wanted, indent=2, ensure_ascii=False) + "\n")
    try:
        text = _Editor(read_text(path)).edit(wanted, notes or {})
        if _comparable(yaml_text.parse(text) or {}) == _comparable(wanted):
            return styled_like(path, text)
    except yaml.YAMLError:
        pass
    raise UserError(
        f"{relative_path(path)} has a layout that can't be edited safely, so nothing was changed. "
        "Write it with one `key: value` on each line, and try again."
    )


def _is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def _comparable(value: Any) -> Any:
    """Drop final line breaks: a block scalar that ends the file gains one if a key follows."""
    if isinstance(value, dict):
        return {key: _comparable(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_comparable, value))
    return value.rstrip("\n") if isinstance(value, str) else value


class _Node(msgspec.Struct):
    event: Any
    start: int
    end: int
    children: list["_Node"] = []  # of a mapping: key, value, key, …

    @property
    def is_flow(self) -> bool:
        return bool(getattr(self.event, "flow_style", False))

    @property
    def entries(self) -> list[tuple["_Node", "_Node"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    def scalars(self) -> Iterator["_Node"]:
        if isinstance(self.event, yaml.ScalarEvent):
            yield self
        for child in self.children:
            yield from child.scalars()


class _Editor:
    """Compares each node with the value that it should hold, and collects the text to replace."""

    def __init__(self, text: str) -> None:
        self.text = text if text.endswith("\n") or not text else text + "\n"
        self.splices: list[tuple[int, int, str]] = []  # start, end, new text
        self.anchors: dict[str, Any] = {}  # each anchor's value after the edit

    def edit(self, wanted: dict[str, Any], notes: Mapping[str, str]) -> str:
        events = yaml.parse(self.text, yaml.BaseLoader)
        first = next((e for e in events if isinstance(e, yaml.MappingStartEvent)), None)
        if first is None:
            return self.text + _dump(wanted) + "\n"
        if (top := self._node(first, events)).is_flow:
            return self.text[: top.start] + _dump(wanted) + self.text[top.end :]
        self._mapping(top, wanted, notes)
        pieces, done = [], 0
        for start, end, new in sorted(self.splices, key=lambda splice: splice[:2]):
            pieces += [self.text[done:start], new]
            done = max(done, end)
        return "".join(pieces) + self.text[done:]

    def _node(self, event: Any, events: Iterator[Any]) -> _Node:
        node = _Node(event, event.start_mark.index, event.end_mark.index)
        if isinstance(event, yaml.CollectionStartEvent):
            while not isinstance(inner := next(events), yaml.CollectionEndEvent):
                node.children.append(self._node(inner, events))
            last: Any = inner.end_mark
            node.end = last.index if node.is_flow else node.children[-1].end
        else:  # PyYAML counts the blank lines after a block scalar as part of it
            node.end = node.start + len(self.text[node.start : node.end].rstrip())
        return node

    def _value(self, node: _Node, wanted: Any, parent: _Node) -> None:
        event, anchor = node.event, node.event.anchor
        if isinstance(event, yaml.AliasEvent):
            if anchor in self.anchors:
                if self.anchors[anchor] != wanted:
                    self._replace(node, wanted, parent, anchor=None)
                return
            self._replace(node, wanted, parent, anchor)  # the removed anchor moves to this alias
        elif _can_be_spliced(node, wanted):
            self._mapping(node, wanted, {})
        elif isinstance(event, yaml.SequenceStartEvent) and _is_list_of(len(node.children), wanted):
            for child, item in zip(node.children, wanted, strict=True):
                self._value(child, item, node)
        elif _comparable(_scalar(node)) != _comparable(wanted):
            self._replace(node, wanted, parent, anchor)
        if anchor:
            self.anchors[anchor] = wanted

    def _mapping(self, node: _Node, wanted: dict[str, Any], notes: Mapping[str, str]) -> None:
        own = {key.event.value: value for key, value in node.entries}
        merged = self._merged(own[_MERGE], wanted) if _MERGE in own else None
        added = {
            name: value
            for name, value in wanted.items()
            if name not in own and (merged or {}).get(name, _MISSING) != value
        }
        removed = []
        for key, value in node.entries:
            name, successor = key.event.value, next(iter(added), "")
            if name in wanted:
                self._value(value, wanted[name], node)
            elif name == _MERGE and merged is not None:
                pass
            elif isinstance(_scalar(value), str) and isinstance(added.get(successor), str):
                # Rename the key in place, as when `from: a` becomes `file: a.txt`.
                self.splices.append((key.start, key.end, _inline(successor)))
                self._value(value, added.pop(successor), node)
            else:
                removed.append((key, value))

        # A removed entry's comments stay.
        indent = " " * self._indent(node)
        for key, value in removed:
            start, end = self._line_start(key.start), self._line_end(value.end) + 1
            comments = self._comments(start, end, [key, value])
            if key.event.value in notes:
                comments.append(f"# {notes[key.event.value]}")
            self.splices.append((start, end, "".join(f"{indent}{c}\n" for c in comments)))
        if added:
            end = self._line_end(node.end) + 1
            lines = _dump(added).split("\n")
            self.splices.append((end, end, "".join(f"{indent}{line}\n" for line in lines)))

    def _merged(self, node: _Node, wanted: dict[str, Any]) -> dict[str, Any] | None:
        """The keys that `<<` merges after the edit, or None if plain keys must replace it."""
        merged: dict[str, Any] = {}
        is_list = isinstance(node.event, yaml.SequenceStartEvent)
        for source in node.children if is_list else [node]:
            value = self.anchors.get(source.event.anchor)
            if not isinstance(value, dict):
                return None
            merged = value | merged
        return merged if merged.keys() <= wanted.keys() else None

    def _replace(self, node: _Node, wanted: Any, parent: _Node, anchor: str | None) -> None:
        """Write a new value over the node, and keep the comments that were in or after it."""
        end, indent = self._line_end(node.end), " " * self._indent(parent)
        if parent.is_flow:
            new = f" {_inline(wanted)}"
            end = node.end
        else:
            head, *lines = _dump({"k": wanted}).removeprefix("k:").split("\n")
            comments = self._comments(node.start, end, [node])
            if isinstance(wanted, list):
                indent += "  "
            elif isinstance(wanted, str) and comments and head[1] not in "|>":
                head, lines = f" {_inline(wanted)}", []  # a comment would cut wrapped text short
            if comments and not self.text[node.end : end].strip().endswith(comments[0]):
                head += f" {comments.pop(0)}"
            elif comments:
                head += self.text[node.end : end]
                comments.pop()
            new = "\n".join([head, *(indent + line if line else "" for line in lines + comments)])
        new = f" &{anchor}{new}" if anchor else new
        line_start = self._line_start(node.start)
        before = self.text[line_start : node.start].rstrip(" ")
        if not before:  # the value has a line of its own, below its key
            new = new[1:] if new.startswith("\n") else f"{indent} {new}"
        self.splices.append((line_start + len(before), end, new))

    def _comments(self, start: int, end: int, nodes: list[_Node]) -> list[str]:
        """The comments between two positions. A `#` inside a scalar doesn't start one."""
        outside = []
        for scalar in (scalar for node in nodes for scalar in node.scalars()):
            is_block = scalar.event.style in ("|", ">")  # its first line may hold a comment
            outside.append(
                self.text[start : self._line_end(scalar.start) if is_block else scalar.start]
            )
            start = scalar.end
        return re.findall("#.*", "\n".join([*outside, self.text[start:end]]))

    def _indent(self, collection: _Node) -> int:
        """The column of a block's keys or dashes."""
        if isinstance(collection.event, yaml.MappingStartEvent):
            return int(collection.children[0].event.start_mark.column)
        first = collection.children[0].start
        line = self.text[self._line_start(first) : first]
        return len(line) - len(line.lstrip())

    def _line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def _line_end(self, index: int) -> int:
        return self.text.index("\n", index)


def _can_be_spliced(node: _Node, wanted: Any) -> bool:
    """A mapping in braces is written anew if its keys change."""
    if not (isinstance(node.event, yaml.MappingStartEvent) and isinstance(wanted, dict) and wanted):
        return False
    return not node.is_flow or {key.event.value for key, _ in node.entries} == wanted.keys()


def _is_list_of(length: int, value: Any) -> bool:
    return isinstance(value, list) and len(value) == length


def _scalar(node: _Node) -> Any:
    """The value of a scalar or of `{}`. Any other node gives _MISSING."""
    event = node.event
    if isinstance(event, yaml.MappingStartEvent) and not node.children:
        return {}
    if not isinstance(event, yaml.ScalarEvent):
        return _MISSING
    return event.value if event.style or event.tag else _plain(event.value)


def _plain(text: str) -> str | None:
    return None if text in ("", "~", "null") else text


class _TextDumper(yaml.SafeDumper):
    """Leaves text such as `10` unquoted, since `yaml_text` reads every scalar as text anyway."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        if kind is yaml.ScalarNode and _plain(value) and value != _MERGE:
            return self.DEFAULT_SCALAR_TAG
        return super().resolve(kind, value, implicit)

    def text(self, text: str) -> Any:
        style = None
        if not text.isprintable():
            is_block = text == text.strip() and text.replace("\n", "").isprintable()
            style = "|" if is_block else '"'
        return self.represent_scalar(self.DEFAULT_SCALAR_TAG, text, style)


_TextDumper.add_representer(str, _TextDumper.text)


def _dump(value: Any, *, flow: bool = False) -> str:
    return yaml.dump(
        value,
        Dumper=_TextDumper,
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=flow,
        width=10**9 if flow else WIDTH - 20,  # leave room for the indent
    ).removesuffix("\n")


def _inline(value: Any) -> str:
    return _dump([value], flow=True)[1:-1]
