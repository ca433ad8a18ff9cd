"""YAML in which text stays as typed: `no`, `3.10` and `010` are not a boolean and numbers."""

import contextlib
import re
from collections.abc import Collection, Iterator
from typing import Any

import yaml

from . import javascript

MAX_DEPTH = 100
MAX_VALUES = 2_000_000

Loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader

_OTHER_BREAKS = re.compile("[\r\x85\u2028\u2029\ufeff]")
_NUMBER = re.compile(r"-?[0-9]{1,30}(\.[0-9]+)?(?P<exponent>e[+-][0-9]+)?")


class _Bare(str):
    """A scalar written without quotes."""


def parse(text: str, data_keys: Collection[str] = (), *, any_number: bool = False) -> Any:
    """Parse YAML into mappings, lists, strings and None. Raises yaml.YAMLError.

    Under `data_keys`, an unquoted scalar becomes a boolean or a number if that would print just as
    it was typed. `any_number` also converts those that wouldn't, such as `1.0` and `True`.
    """

    def settle(value: Any, is_data: bool) -> Any:
        if isinstance(value, dict):
            return {key: settle(item, is_data or key in data_keys) for key, item in value.items()}
        if isinstance(value, list):
            return [settle(item, is_data) for item in value]
        if isinstance(value, _Bare):
            return _typed(str(value), any_number) if is_data else str(value)
        return value

    builder = _Builder(iter(Loader(text).get_event, None), _Bare if data_keys else str)
    return settle(builder.document(), False) if data_keys else builder.document()


def dump(value: Any, *, sort_keys: bool = False) -> str:
    """YAML that is easy to read, and that `parse` reads back as the same data."""
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=sort_keys, width=100)


class _Dumper(yaml.CSafeDumper if yaml.__with_libyaml__ else yaml.SafeDumper):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def text(self, text: str) -> Any:
        style = "|" if "\n" in text else None
        if _OTHER_BREAKS.search(text):
            style = '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def number(self, number: float) -> Any:
        written = javascript.number(number)
        return self.represent_scalar(self.resolve(yaml.ScalarNode, written, (True, False)), written)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(int, _Dumper.number)
_Dumper.add_representer(float, _Dumper.number)
_Dumper.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(rf"{_NUMBER.pattern}\Z"), list("-0123456789")
)


def _typed(value: str, any_number: bool) -> Any:
    if any_number and value.lower() in ("true", "false"):
        value = value.lower()
    if any_number and re.fullmatch(r"-?\d{0,30}\.\d+|-?[\d.]{1,30}e-?\d\d?", value):
        with contextlib.suppress(ValueError):
            return float(value)
    if value in ("true", "false"):
        return value == "true"
    numeric = _NUMBER.fullmatch(value)
    if numeric and (numeric["exponent"] or javascript.number(float(value)) == value):
        return int(value) if value.lstrip("-").isdigit() else float(value)
    return value


def _refuse(event: Any, problem: str) -> yaml.YAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)


class _Builder:
    """Builds data from parser events. PyYAML's own loader allows repeated keys and any size."""

    def __init__(self, events: Iterator[Any], bare: type[str]) -> None:
        self.events = events
        self.bare = bare
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # value, size, height
        self.size = 0
        self.deepest = 0

    def document(self) -> Any:
        documents: list[Any] = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self.value(next(self.events), 0)
                if value is not None and documents:
                    raise _refuse(event, "a second document starts here. Use one list instead")
                if value is not None:
                    documents.append(value)
        return documents[0] if documents else None

    def value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise _refuse(event, f"`*{event.anchor}` names no anchor. Put text in quotes")
            value, size, height = self.anchors[event.anchor]
            self.count(event, size, depth + height)
            return value
        if event.anchor:
            anchor, event.anchor = event.anchor, None
            size_before, deepest_before, self.deepest = self.size, self.deepest, depth
            value = self.value(event, depth)
            self.anchors[anchor] = value, self.size - size_before, self.deepest - depth
            self.deepest = max(self.deepest, deepest_before)
            return value
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise _refuse(event, f"the tag `{event.tag}` isn't supported. Put text in quotes")
        self.count(event, 1, depth)
        if kind is yaml.ScalarEvent:
            if event.style or event.tag:
                return event.value
            return None if event.value in ("", "~", "null") else self.bare(event.value)
        return self.mapping(depth + 1) if kind is yaml.MappingStartEvent else self.items(depth + 1)

    def items(self, depth: int) -> list[Any]:
        items = []
        while type(event := next(self.events)) is not yaml.SequenceEndEvent:
            items.append(self.value(event, depth))
        return items

    def mapping(self, depth: int) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        while type(event := next(self.events)) is yaml.ScalarEvent:
            if (key := event.value) in own:
                raise _refuse(event, f"the key `{key}` is repeated")
            value = self.value(next(self.events), depth)
            if key != "<<" or event.style:
                own[key] = value
                continue
            for source in value if isinstance(value, list) else [value]:
                if not isinstance(source, dict):
                    raise _refuse(event, "`<<` merges mappings only")
                merged = source | merged
        if type(event) is not yaml.MappingEndEvent:
            raise _refuse(event, "a key must be text. Put text that starts with { in quotes")
        return merged | own if merged else own

    def count(self, event: Any, size: int, depth: int) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise _refuse(event, f"nested deeper than the limit of {MAX_DEPTH} levels")
        if self.size > MAX_VALUES:
            raise _refuse(event, f"more than the limit of {MAX_VALUES:,} values, aliases included")
