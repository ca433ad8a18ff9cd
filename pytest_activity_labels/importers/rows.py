"""The rows of a JSON, JSONL or CSV file, gzipped or not, read as a stream."""

import csv
import gzip
import io
import itertools
import json
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TextIO

from ..support import UserError, relative_path

MAX_BYTES = 100_000_000  # of one line, or of a JSON document that spans lines, once unpacked
_HEADER_WITHIN = 20  # lines
_ROWS_PER_PROGRESS_REPORT = 100
_GZIP = b"\x1f\x8b"
_NOT_UTF8 = re.compile("[\udc80-\udcff]")  # what surrogateescape makes of invalid bytes
_SPACE = re.compile(r"\s*")

NumberedLine = tuple[int, str]
PlacedRow = tuple[str, Any]  # a place such as `log.jsonl:7`, and the value there


class UnknownFormat(UserError):
    pass


class _InvalidJson(UserError):
    pass


def read_rows(
    path: Path, advance: Callable[[int], object], broken_lines: list[int]
) -> Iterator[PlacedRow]:
    """Tells `advance` how many bytes were read, and adds invalid lines to `broken_lines`."""
    name = relative_path(path)
    try:
        with path.open("rb") as raw:
            unpacked = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(_GZIP) else raw
            text = io.TextIOWrapper(unpacked, "utf-8", "surrogateescape", newline="")
            lines = itertools.dropwhile(lambda line: not line[1].strip(), _lines(text, name))
            if not (first := next(lines, None)):
                return
            if first[1].lstrip().startswith(("{", "[")):
                rows = _json_rows(first, lines, name, broken_lines)
            else:
                rows = _csv_rows(first, lines, name)
            done = 0
            for count, row in enumerate(rows):
                yield row
                if count % _ROWS_PER_PROGRESS_REPORT == 0 and raw.seekable():
                    advance(raw.tell() - done)
                    done = raw.tell()
            if raw.seekable():
                advance(raw.tell() - done)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise UserError(f"{name}: the gzip file is damaged or cut short: {error}") from None
    except OSError as error:
        raise UserError(f"{name}: {error.strerror}") from None


def _lines(file: TextIO, name: str) -> Iterator[NumberedLine]:
    for number, text in enumerate(iter(lambda: file.readline(MAX_BYTES + 1), ""), 1):
        if len(text) > MAX_BYTES:
            raise _too_large(name, number)
        yield number, text.removeprefix("\ufeff")  # concatenated files have several BOMs


def _json_rows(
    first: NumberedLine, rest: Iterator[NumberedLine], name: str, broken: list[int]
) -> Iterator[PlacedRow]:
    """Reads JSONL, or JSON documents that span lines."""
    opening = [first]
    if not _is_json(first[1]):
        opening += itertools.islice((line for line in rest if line[1].strip()), 1)
        # If two lines each start an object, this is JSONL whose first line was cut short.
        if not (len(opening) == 2 and all(text.startswith('{"') for _, text in opening)):
            yield from _documents(itertools.chain(opening, rest), name)
            return
    for number, text in itertools.chain(opening, rest):
        try:
            if text.strip():
                yield f"{name}:{number}", _parse(text, 0, number, name, whole=True)[0]
        except _InvalidJson:
            broken.append(number)


def _documents(lines: Iterator[NumberedLine], name: str) -> Iterator[PlacedRow]:
    first, text = next(lines)
    buffer, last = io.StringIO(), first
    buffer.write(text)
    for number, text in lines:
        buffer.write("\n" * (number - last - 1) + text)  # keeps the line numbers right
        last = number
        if buffer.tell() > MAX_BYTES:
            raise _too_large(name, first)
    text, end = buffer.getvalue().rstrip(), 0
    buffer.close()
    while end < len(text):
        value, end = _parse(text, end, first, name, whole=False)
        yield name, value


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _parse(text: str, start: int, line: int, name: str, *, whole: bool) -> tuple[Any, int]:
    """The value at `start`, and where it ends."""
    try:
        if whole:
            value, end = json.loads(text), len(text)
        else:
            space = _SPACE.match(text, start)
            value, end = json.JSONDecoder().raw_decode(text, space.end() if space else start)
    except json.JSONDecodeError as error:
        place = f"{name}:{line + error.lineno - 1}:{error.colno}"
        raise _InvalidJson(f"{place}: not valid JSON: {error.msg.removesuffix(' at')}") from None
    except (RecursionError, ValueError):
        problem = "nested deeper than about 900 levels, or holds a number of over 4,300 digits"
        raise UserError(f"{name}:{line}: {problem}") from None
    if not text.isascii() and (bad := _NOT_UTF8.search(text, start, end)):
        _checked((line + text.count("\n", 0, bad.start()), bad[0]), name)
    return value, end


def _csv_rows(first: NumberedLine, rest: Iterator[NumberedLine], name: str) -> Iterator[PlacedRow]:
    start, header, delimiter = _find_header(itertools.chain([first], rest), name)
    csv.field_size_limit(MAX_BYTES)
    lines = (_checked(line, name) for line in rest)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    place = f"{name}:{start + 1}"
    try:
        for fields in reader:
            if any(field.strip() for field in fields):
                if any(header[len(fields) :]) or any(fields[len(header) :]):
                    problem = f"the row has {len(fields)} fields, and the header {len(header)}"
                    raise UserError(f"{place}: {problem}")
                yield place, {key: cell or None for key, cell in zip(header, fields, strict=False)}
            place = f"{name}:{start + reader.line_num + 1}"
    except csv.Error as error:
        raise UserError(f"{place}: not valid CSV: {error}") from None


def _find_header(lines: Iterable[NumberedLine], name: str) -> tuple[int, list[str], str]:
    """Skips title lines, and returns the header's line number, its columns and the separator."""
    for number, text in itertools.islice(lines, _HEADER_WITHIN):
        _checked((number, text), name)
        if text.startswith(("{", "[")):
            raise UserError(f"{name}:{number}: JSON starts here. Delete the text above it.")
        for delimiter in ",;\t|":
            header = [cell.strip().strip('"').strip().lower() for cell in text.split(delimiter)]
            if {"input", "output"} <= set(header):
                return number, header, delimiter
            if {"sender", "text"} <= set(header):
                raise UserError(f"{name}: LibreChat's CSV holds no tool calls. Export as JSON.")
    raise UnknownFormat(
        f"{name}: nothing to import. It isn't JSON or JSONL, nor a CSV file with the columns "
        "`input` and `output`."
    )


def _checked(line: NumberedLine, name: str) -> str:
    number, text = line
    if not text.isascii() and _NOT_UTF8.search(text):
        problem = "not UTF-8 text. Save it as UTF-8, or unpack it if it is an archive."
        raise UserError(f"{name}:{number}: {problem}")
    return text


def _too_large(name: str, line: int) -> UserError:
    problem = f"one JSON value is over the limit of {MAX_BYTES // 10**6} MB"
    return UserError(f"{name}:{line}: {problem}. Export as JSONL.")
