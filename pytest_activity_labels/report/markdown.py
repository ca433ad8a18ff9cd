"""Renders an outline as Markdown in which untrusted text stays text."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from ..support import printable
from .outline import Answer, Block, Command, Detail, Diff, Outline, Quotes, Section, Table, Text
from .phrases import labelled, step_name

# Everything that GitHub could read as markup, a link, an emoji, a mention or mathematics.
_SPECIAL = re.compile(
    r"[\\`*\[\]<>|~&@]|^#|#$|^[+-](?= )|\$(?=.*\$)"
    r"|_(?:(?<![^\W_]_)|(?![^\W_]))"  # inside a word it is plain
    r"|:(?=//|[\w+-]+:)|\.(?<=www\.)"
)
_SENTENCE_END = re.compile(r"\n|(?<=[.!?]) +|(?<=[。！？])")


def render(outline: Outline, detail: Detail = Detail.FULL, most_quotes: int | None = None) -> str:
    def parts(blocks: Iterable[Block], level: int) -> Iterator[str]:
        heading = "#" * level
        for block in detail.shown(blocks):
            match block:
                case Answer():
                    yield f"{heading} {escape(block.title)}: {block.verdict}"
                    yield escape(block.reason)
                    yield from parts(block.blocks, level + 1)
                case Section():
                    yield f"{heading} {escape(block.title)}"
                    yield from parts(block.blocks, level + 1)
                case Text():
                    yield escape(block.text)
                case Command():
                    yield f"{block.lead}\n\n{fenced(block.command, 'sh')}"
                case Diff():
                    yield f"{escape(block.title)}:\n\n{_diff(block)}"
                case Table():
                    yield f"**{escape(block.title)}**" if block.title else ""
                    rows = ([str(cell) for cell in row] for row in block.rows)
                    yield _table(block.header, rows, block.text_columns)
                case Quotes():
                    yield f"**{escape(block.title)}**" if block.title else ""
                    yield from _quotes(block, most_quotes)

    body = parts([outline.missing, *outline.findings], 2)
    return "\n\n".join(filter(None, ["# Activity labels", escape(outline.headline), *body])) + "\n"


@lru_cache(maxsize=1024)  # most cells of a table repeat
def escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", printable(text).replace("\n", " ").strip())


def fenced(text: str, language: str) -> str:
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", text)))
    return f"{fence}{language}\n{printable(text)}\n{fence}"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int) -> str:
    rule = ["---" if index < text_columns else "---:" for index in range(len(header))]
    lines = [map(escape, header), rule, *(map(escape, row) for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _quotes(quotes: Quotes, most: int | None) -> Iterator[str]:
    rows = []
    for quote in quotes.rows[:most]:
        step = step_name(next(filter(None, quote.records)))
        labels = (labelled(record) if record else "" for record in quote.records)
        rows.append([f"{step} ({quote.remark})" if quote.remark else step, *labels])
    yield _table(["step", *quotes.header], rows, 1 + len(quotes.header))
    if left_out := len(quotes.rows) - len(rows):
        yield f"*Left out here: {left_out} more. `results/latest.md` has them all.*"


def _diff(diff: Diff) -> str:
    """An instruction is often one long paragraph, so it is compared sentence by sentence."""
    if diff.is_whole:
        return fenced(diff.after, "text")
    if diff.before.split() == diff.after.split():
        return "Only its spaces or line breaks changed."
    before, after = (_SENTENCE_END.split(text) for text in (diff.before, diff.after))
    lines = list(difflib.unified_diff(before, after, n=1))[3:]  # past the headers
    return fenced("\n".join(" …" if line.startswith("@@") else line for line in lines), "diff")
