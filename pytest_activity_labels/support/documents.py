"""The YAML and JSON files that users edit, with errors that give the file and the place."""

import json
import re
from collections import Counter
from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from . import yaml_text
from .errors import UserError
from .files import read_text, relative_path
from .text import listed

T = TypeVar("T")
Place = tuple[str | int, ...]


class Strict(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The base class for values from a user's file. An unknown key is an error."""


class Document(msgspec.Struct, frozen=True):
    path: Path
    text: str
    data: Any

    @classmethod
    def read(
        cls, path: Path, data_keys: Collection[str] = (), *, any_number: bool = False
    ) -> "Document":
        text = read_text(path)
        if path.suffix.lower() != ".json":
            return cls(path, text, _parse_yaml(path, text, data_keys, any_number))
        return cls(path, text, _parse_json(path, text))

    def convert(self, kind: type[T], *place: str | int) -> T:
        """Convert the value at a path of keys and indexes to `kind`, or raise UserError."""
        value = self.data
        for part in place:
            value = value[part]
        try:
            return msgspec.convert({} if value is None else value, kind, strict=False)
        except msgspec.ValidationError as error:
            problem, _, where = str(error).partition(" - at `$")
            inner = [key or int(index) for key, index in re.findall(r"\.([\w-]+)|\[(\d+)]", where)]
            if unknown := re.fullmatch("Object contains unknown field `(.*)`", problem, re.DOTALL):
                problem = f"unknown key. The keys here are: {listed(_keys_at(kind, inner))}"
                inner.append(unknown[1])
            raise self.error(_plain_words(problem), *place, *inner) from None

    def error(self, problem: str, *place: str | int) -> UserError:
        return UserError(f"{self.where(*place)}: {problem}{_pasting_hint(self.text)}")

    def where(self, *place: str | int) -> str:
        trail = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in place)
        line = self._line(place)
        file = f"{relative_path(self.path)}:{line}" if line else relative_path(self.path)
        return f"{file}: {trail.removeprefix('.')}" if trail else file

    def _line(self, place: Place) -> int | None:
        try:
            node = next(yaml.compose_all(self.text, yaml_text.Loader), None)
        except yaml.YAMLError:  # JSON that isn't also YAML
            return None
        start = node
        for part in place:
            if isinstance(node, yaml.SequenceNode) and isinstance(part, int):
                start = node = node.value[part]
            elif isinstance(node, yaml.MappingNode):
                pairs = {key.value: (key, value) for key, value in node.value}
                start, node = pairs.get(part, (start, None))
        return start.start_mark.line + 1 if start else None


def check_name(name: str) -> None:
    """Raise ValueError for a name that couldn't be typed in a comma-separated option."""
    if not 0 < len(name) <= 200 or name != name.strip() or "," in name or not name.isprintable():
        raise ValueError(
            f"{name[:200]!r} can't be a name. Use 1 to 200 printable characters, "
            "with no comma and no space at either end"
        )


def _unique_keys(path: Path, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise UserError(f"{relative_path(path)}: the key `{key}` is repeated")
    return mapping


def depth_of(value: Any) -> int:
    """How many lists and mappings are nested in it. It needs no recursion."""
    depth, level = 0, [value]
    while level := [inner for inner in level if isinstance(inner, dict | list)]:
        level = [item for own in level for item in (own.values() if isinstance(own, dict) else own)]
        depth += 1
    return depth


def _parse_json(path: Path, text: str) -> Any:
    name = relative_path(path)
    try:
        data = json.loads(text, object_pairs_hook=partial(_unique_keys, path))
        if depth_of(data) <= yaml_text.MAX_DEPTH:
            return data
    except json.JSONDecodeError as error:
        raise UserError(f"{name}:{error.lineno}: not valid JSON: {error.msg}") from None
    except ValueError:
        raise UserError(f"{name}: holds a number with too many digits") from None
    except RecursionError:
        pass
    raise UserError(f"{name}: nested deeper than the limit of {yaml_text.MAX_DEPTH} levels")


def _parse_yaml(path: Path, text: str, data_keys: Collection[str], any_number: bool) -> Any:
    try:
        return yaml_text.parse(text, data_keys, any_number=any_number)
    except yaml.MarkedYAMLError as error:
        row = error.problem_mark.line if error.problem_mark else 0
        tabbed = re.match(" *\t", "\n".join(text.split("\n")[row : row + 1]))
        problem = "indented with a tab. YAML needs spaces" if tabbed else error.problem
        place = f"{relative_path(path)}:{row + 1}"
        raise UserError(f"{place}: {problem}{_pasting_hint(text)}") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        raise UserError(
            f"{relative_path(path)}:{line}: YAML can't hold the character U+{error.character:04X}. "
            f'Write it as "\\u{error.character:04x}", inside double quotes.'
        ) from None


def _pasting_hint(text: str) -> str:
    """Name a Markdown fence or a no-break space, which come with text copied from a web page."""
    found = re.search(r"^(```| *(-|(- )?[\w-]+:)?\xa0)", text, re.MULTILINE)
    if not found:
        return ""
    what = "a Markdown fence" if found[0] == "```" else "a no-break space in place of a space"
    line = text.count("\n", 0, found.start()) + 1
    return f" (line {line} has {what})"


def _keys_at(kind: Any, place: list[Any]) -> list[str]:
    info: Any = msgspec.inspect.type_info(kind)
    for part in [*place, None]:
        if isinstance(info, msgspec.inspect.UnionType):
            info = next(t for t in info.types if hasattr(t, "fields") or hasattr(t, "item_type"))
        if isinstance(part, int):
            info = info.item_type
        elif part:
            info = next(field.type for field in info.fields if field.encode_name == part)
    return [field.encode_name for field in info.fields]


def _plain_words(problem: str) -> str:
    problem = problem.replace("Object missing required field", "missing the key")
    if not problem.startswith("Expected"):
        return problem
    words = {"str": "text", "array": "list", "object": "mapping"}
    return re.sub(r"\b(str|array|object)\b", lambda kind: words[kind[0]], problem)
