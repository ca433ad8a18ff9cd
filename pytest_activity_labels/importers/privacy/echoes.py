"""Matches the output of `echo` and `printenv` to the variables that they print."""

import re
from collections.abc import Iterator

_MOST_ECHOES, _MOST_LINES = 50, 500  # that are compared with each other
_ECHO = re.compile(r"(?:\w*sh -\w*c )?echo ((?:[^|>`$]|\$\w++|\$\{\w+})*+)")
_PRINTENV = re.compile(r"(?:\w*sh -\w*c )?printenv((?: \w+)+)")
_SILENT = re.compile(r"(cd|source|export|set|\.) .*|")
_VARIABLE = re.compile(r"\$\{(\w+)}|\$(\w+)")


def printed_variables(
    statements: list[str], lines: list[str]
) -> tuple[list[tuple[str, str]], bool]:
    """Each variable with the value that it shows, and whether that explains every line."""
    templates = [template for statement in statements for template in _templates(statement.strip())]
    if len(templates) == len(lines) and None not in templates:
        pairs = zip(filter(None, templates), lines, strict=False)
        matched = [_values(template, line) for template, line in pairs]
        if None not in matched:
            return [pair for values in matched for pair in values or ()], True
    # Among other output, only an echo's own words show which line it wrote.
    worded = [t for t in templates if t and re.match(r"[^$]*\w[^$]*\$", t)][:_MOST_ECHOES]
    lines = lines[:_MOST_LINES]
    return [pair for t in worded for line in lines for pair in _values(t, line) or ()], False


def _templates(statement: str) -> Iterator[str | None]:
    """One for each line that a statement prints, or None if its output can't be foreseen."""
    if echo := _ECHO.fullmatch(statement):
        yield from filter(None, [re.sub("[\"']", "", echo[1]).strip()])
    elif printenv := _PRINTENV.fullmatch(statement):
        yield from (f"${name}" for name in printenv[1].split())
    elif not _SILENT.fullmatch(statement):
        yield None


def _values(template: str, line: str) -> list[tuple[str, str]] | None:
    first, *rest = _VARIABLE.sub(lambda found: f"\0{found[1] or found[2]}\0", template).split("\0")
    if not line.startswith(first):
        return None
    values, line = [], line[len(first) :]
    for name, after in zip(rest[::2], rest[1::2], strict=False):
        value, found, line = line.partition(after) if after else (line, "", "")
        if found != after:
            return None
        values.append((name, value))
    return values
