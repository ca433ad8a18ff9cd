"""Markdown in which untrusted text stays text."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ..support.text import printable
from .tables import Table

# Everything that GitHub could read as markup, a link, an emoji, a mention or mathematics.
_SPECIAL = re.compile(
    r"[\\`*\[\]<>|~&@]|^#|#$|^[+-](?= )|\$(?=.*\$)"
    r"|_(?:(?<![^\W_]_)|(?![^\W_]))"  # inside a word it is plain
    r"|:(?=//|[\w+-]+:)|\.(?<=www\.)"
)


@lru_cache(maxsize=1024)  # most cells of a table repeat
def escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", printable(text).replace("\n", " "))


def join(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def fenced(text: str, language: str) -> str:
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", text)))
    return f"{fence}{language}\n{printable(text)}\n{fence}"


def bullets(texts: Iterable[str]) -> str:
    return "\n".join(f"- {escape(text)}" for text in texts)


def table(content: Table) -> str:
    if not content.rows:
        return ""
    rule = [
        "---" if index < content.text_columns else "---:" for index in range(len(content.header))
    ]
    rows = [map(escape, content.header), rule, *(map(escape, row) for row in content.rows)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
