"""Finds the values in a text that have a name: settings, options, JSON, XML and table cells."""

import re
from collections.abc import Iterator
from functools import lru_cache

import regex
from msgspec import Struct

_QUOTED = r"""\"(?P<double>[^"\n]{1,2000})"|['`](?P<single>[^'`\n]{1,2000})['`]"""
_VALUE = rf"""(?:{_QUOTED}|["']?(?=(?P<bare>\S)))"""
# The name is read backwards from the sign, which is much faster than trying every word.
_SIGN = regex.compile(
    r"=>|[:?]=|<-(?= )|(?<![=!<>])=(?!=)|(?<!:):(?![:/])|[：是は]| (?:is|ist|lautet|est|es|é):? "
    # A literal that a name falls back on or is compared with, and a shell variable's default.
    r"""|(?:\|\||\?\?|\?:| or|[=!]==?|(?<=\)) \{|\.(?:unwrap_or|orElse)\()(?= ?["'])|:-(?=\w)"""
    r"|(?<=\b[Bb]orn) (?:on )?|(?<=\b[Nn]o)\. |(?<=\bnumber) (?=[A-Z\d])"
)
_NAME_BACKWARDS = re.compile(
    r"""(?: [\w&?]{1,12} :| ?]\d*\[|]\w{1,9}=fer\[)?"""  # a type, a size or a page's [ref=]
    r"""[\s*\])"']*\.?([^\W\d][\w./-]*(?: [\w'-]+){0,3}|\d\d?[\w./-]+)"""
)
_AFTER_SIGN = re.compile(rf"""\**[ \t]*(?:[|>]-?\n[ \t]+|\[\s*(?=["']))?{_VALUE}""")
_NEXT = re.compile(rf""",\s*(?:{_QUOTED})(?=\s*[,\]])""")  # a further item of a list
_OTHER_SPELLINGS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        # --name value, ENV NAME value, and a line or a phrase such as `password "value"`
        rf"(?: --?|ENV |set |^[ \t]*(?=\S+[ \t]+\S+\r?$)|\b(?=\w+ (?:to )?[\"']))"
        rf"(?P<name>[A-Za-z][\w-]{{1,80}})[ \t]+(?:to )?(?![-=:])(?={_VALUE})",
        # A name and its value, lined up in two columns.
        r"^(?P<name>[A-Za-z]\w{1,40}) {2,40}(?P<double>\S+(?: \S+){1,8})[ \r]{0,9}$",
        # define("NAME", "value")
        rf"""\( ?["']\W?(?P<name>[\w.-]{{1,80}})["'], ?(?:default=)?(?=["']){_VALUE} ?\)""",
        # A Terraform variable's default, and an entry of a property list.
        rf"""variable "(?P<name>[\w-]{{1,80}})" \{{[^{{}}]{{0,300}}?default *= *(?="){_VALUE}""",
        r"<key>(?P<name>[\w -]{1,80})</key>\s*<string>(?P<double>[^<\n]{1,2000})</",
        # A setting whose name and value are fields of their own, and an XML element.
        rf"""(?i:name|key) ?["']?[:=] *["']?(?P<name>[\w./-]{{1,80}})["'\s,]+"""
        rf"""(?:Type ?": *"\w+ ?",[ "]*)?(?i:value) ?["']?[:=] *{_VALUE}""",
        r"<(?P<name>[\w-]{1,80})>(?P<double>[^<\n]{1,2000})</",
        # A label and its value in neighbouring HTML elements.
        r">(?P<name>[^\W\d][\w '’.-]{1,40}):? ?</(?:dt|t[hd]|label|span|div|b|strong)>\s{0,80}"
        r"(?:<(?:dd|td|span|div)\b[^<>]{0,200}>){0,2}(?P<double>[^<\s][^<\n]{0,300})(?=<)",
    )
]
_HEADING = re.compile(r"([^\W\d][\w.-]*( \w+){0,2})?")
_LIST = re.compile(r"""[\[(]((?:"[^"\n]{0,300}"|'[^'\n]{0,300}'|[^\[\](){}"']){3,2000}+)[\])]""")
_ITEM = re.compile(r"""(?:\A|,)\s*(?:["`]([^"`\n]*)["`]|'([^'\n]*)'|([^,]*))""")
_BEFORE_ROW = re.compile(r"""(?i)\s*values\s*|,\s*(["']+(rows|data|values) ?["']:\s*\[\s*)?""")


class NamedValue(Struct):
    name: str  # in snake_case
    start: int
    value: str  # without quotes, this is the rest of the line
    is_delimited: bool = True  # by quotes, tags or a table's separators
    heading: str = ""  # the first line of its table


def named_values(text: str) -> Iterator[NamedValue]:
    for sign in _SIGN.finditer(text):
        name = _NAME_BACKWARDS.match(text[max(0, sign.start() - 80) : sign.start()][::-1])
        if name and (found := _AFTER_SIGN.match(text, sign.end())):
            yield _named(name[1][::-1], found)
            while "[" in text[sign.end() : sign.end() + 3] and (
                found := _NEXT.match(text, found.end())
            ):
                yield _named(name[1][::-1], found)
    for pattern in _OTHER_SPELLINGS:
        yield from (_named(found["name"], found) for found in pattern.finditer(text))
    yield from _cells(text)
    yield from _listed_cells(text)


@lru_cache(maxsize=10_000)
def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", "_", name).lower().strip("_")


def _named(name: str, found: re.Match[str]) -> NamedValue:
    group = "double" if found["double"] else "single" if found["single"] else "bare"
    start, is_quoted = found.start(group), group != "bare"
    value = found[group] if is_quoted else found.string[start : start + 300].partition("\n")[0]
    return NamedValue(snake_case(name), start, value.rstrip(), is_quoted)


def _cells(text: str) -> Iterator[NamedValue]:
    """Reads CSV and printed tables, whose heading must be within the first three lines."""
    lines = list(re.finditer(r"^[^\w\n]*\w[^\r\n]*", text, re.MULTILINE))
    for number, first in enumerate(lines[:-1][:3]):
        for separator in (r"[|│]", ",", "\t", ";", "  "):
            if not re.search(separator, f" {first[0]}"):
                continue
            names = [cell for _, cell in _split(first, separator)]
            is_code = separator in ",;" and ", " in first[0]
            if is_code or sum(map(bool, names)) < 2 or not all(map(_HEADING.fullmatch, names)):
                continue
            for line in lines[number + 1 :]:
                row = _split(line, separator)
                if separator == "  " and first[0][0] == " " and len(row) == len(names) + 1:
                    del row[0]  # a data frame's index has no heading
                if len(row) == len(names):
                    for name, (start, cell) in zip(names, row, strict=True):
                        yield NamedValue(snake_case(name), start, cell, heading=first[0])


def _listed_cells(text: str) -> Iterator[NamedValue]:
    """Reads rows that are lists under a list of headings, as in a sheet's range or an INSERT."""
    names: list[str] = []
    heading, end = "", 0
    for row in _LIST.finditer(text):
        items = [
            (item.start(item.lastindex or 0), item[item.lastindex or 0].strip())
            for item in _ITEM.finditer(row[1])
        ]
        if len(items) == len(names) and _BEFORE_ROW.fullmatch(text, end, row.start()):
            for name, (start, cell) in zip(names, items, strict=True):
                yield NamedValue(snake_case(name), row.start(1) + start, cell, heading=heading)
        else:
            heading, names = row[1], [cell for _, cell in items]
            names = names if are_headings(names) else []
        end = row.end()


def are_headings(row: object) -> bool:
    return (
        isinstance(row, list)
        and len(row) > 1
        and all(isinstance(cell, str) and _HEADING.fullmatch(cell) for cell in row)
    )


def _split(line: re.Match[str], separator: str) -> list[tuple[int, str]]:
    """Returns each cell with its place in the text. A quoted cell may hold the separator."""
    cell = rf'(?:\A|{separator}) *(?:"([^"]*)"(?={separator}|\Z)|((?:(?!{separator}).)*))'
    cells = re.finditer(cell, f" {line[0]}")
    return [
        (line.start() + c.start(c.lastindex or 0) - 1, (c[1] or c[2] or "").rstrip()) for c in cells
    ]
