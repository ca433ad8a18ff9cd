"""The rows of a JSON, JSONL or CSV file, told apart by content and read as a stream."""

import csv
import itertools
import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TextIO

from ..support.errors import UserError
from ..support.files import relative_path

MAX_BYTES = 100_000_000  # of one line, or of a JSON document that spans lines
_HEADER_WITHIN = 20  # lines

Line = tuple[int, str]
Row = tuple[str, Any]  # its place, and its value


def read_rows(path: Path, advance: Callable[[int], object]) -> Iterator[Row]:
    """`advance` is told how many bytes were read."""
    name = relative_path(path)
    try:
        # As Latin-1 the bytes stay as they are, and any kind of line end splits them.
        with path.open(encoding="latin-1", newline="") as file:
            lines = itertools.dropwhile(
                lambda line: not line[1].strip(), _lines(file, name, advance)
            )
            first = next(lines, None)
            if first is None:
                raise UserError(f"{name}: the file is empty")
            read = _json_rows if first[1].lstrip().startswith(("{", "[")) else _csv_rows
            yield from read(first, lines, name)
    except OSError as error:
        raise UserError(f"{name}: {error.strerror}") from None


def _lines(file: TextIO, name: str, advance: Callable[[int], object]) -> Iterator[Line]:
    for number, raw in enumerate(iter(lambda: file.readline(MAX_BYTES + 1), ""), 1):
        if len(raw) > MAX_BYTES:
            raise _too_large(name, number)
        advance(len(raw))
        try:
            yield number, raw.encode("latin-1").decode("utf-8-sig")
        except UnicodeDecodeError:
            problem = "not UTF-8 text. Save it as UTF-8, or unpack it if it is an archive."
            raise UserError(f"{name}:{number}: {problem}") from None


def _json_rows(first: Line, rest: Iterator[Line], name: str) -> Iterator[Row]:
    try:
        yield f"{name}:{first[0]}", _parse(*first, name)
    except UserError as broken:  # not one value to a line, so one value in all
        pieces, size = [first[1]], 0
        for _, text in rest:
            if len(pieces) == 1 and text.startswith('{"') and first[1].startswith('{"'):
                raise broken from None  # JSONL after all
            pieces.append(text)
            if (size := size + len(text)) > MAX_BYTES:
                raise _too_large(name, first[0]) from None
        yield name, _parse(first[0], "".join(pieces), name)
    for number, text in rest:
        if text.strip():
            yield f"{name}:{number}", _parse(number, text, name)


def _parse(number: int, text: str, name: str) -> Any:
    try:
        return json.loads(text.rstrip())
    except json.JSONDecodeError as error:
        place = f"{name}:{number + error.lineno - 1}:{error.colno}"
        raise UserError(f"{place}: not valid JSON: {error.msg.removesuffix(' at')}") from None
    except (RecursionError, ValueError):
        problem = "nested deeper than about 900 levels, or holds a number of over 4,300 digits"
        raise UserError(f"{name}:{number}: {problem}") from None


def _csv_rows(first: Line, rest: Iterator[Line], name: str) -> Iterator[Row]:
    start, header, delimiter = _find_header(itertools.chain([first], rest), name)
    csv.field_size_limit(MAX_BYTES)
    reader = csv.reader(
        (text for _, text in rest), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    place = f"{name}:{start + 1}"
    try:
        for fields in reader:
            if any(field.strip() for field in fields):
                if any(header[len(fields) :]) or any(fields[len(header) :]):
                    raise UserError(
                        f"{place}: the row has {len(fields)} fields, and the header {len(header)}"
                    )
                yield (
                    place,
                    {key: value or None for key, value in zip(header, fields, strict=False)},
                )
            place = f"{name}:{start + reader.line_num + 1}"
    except csv.Error as error:
        raise UserError(f"{place}: not valid CSV: {error}") from None


def _find_header(lines: Iterable[Line], name: str) -> tuple[int, list[str], str]:
    """Past any title lines, and with whichever separator gives the columns that are needed."""
    for number, text in itertools.islice(lines, _HEADER_WITHIN):
        if text.startswith(("{", "[")):
            raise UserError(f"{name}:{number}: JSON starts here. Delete the text above it.")
        for delimiter in ",;\t|":
            header = [cell.strip().strip('"').strip().lower() for cell in text.split(delimiter)]
            if {"input", "output"} <= set(header):
                return number, header, delimiter
            if {"sender", "text"} <= set(header):
                raise UserError(
                    f"{name}: LibreChat's CSV export holds no tool calls. Export as JSON."
                )
    raise UserError(
        f"{name}: nothing to import. It isn't JSON or JSONL, nor a Langfuse CSV export with the "
        "columns `input` and `output`."
    )


def _too_large(name: str, line: int) -> UserError:
    limit = f"{MAX_BYTES // 10**6} MB"
    return UserError(
        f"{name}:{line}: one JSON value is over the limit of {limit}. Export as JSONL."
    )
