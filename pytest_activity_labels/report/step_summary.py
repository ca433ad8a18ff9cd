"""The summary of a step on GitHub Actions: what the reviewer of a pull request needs."""

import os
from collections.abc import Iterable
from pathlib import Path

from ..scoring.assessment import Assessment
from ..support.errors import UserError
from ..support.text import counted
from . import markdown
from .markup import join

MAX_BYTES = 1_000_000  # GitHub drops a summary of over 1 MiB altogether
_ROOM_FOR_NOTICE = 200


def append_step_summary(assessment: Assessment) -> None:
    if target := os.environ.get("GITHUB_STEP_SUMMARY"):
        try:
            with Path(target).open("ab") as file:
                file.write(f"\n{render(assessment, MAX_BYTES - file.tell())}".encode())
        except OSError as error:
            raise UserError(f"can't append to GITHUB_STEP_SUMMARY: {error.strerror}") from None


def render(assessment: Assessment, room: int) -> str:
    """The changed labels get the room that the other sections leave."""
    share, regression = room // 8, assessment.regression
    verdicts = _fitted(markdown.verdicts(assessment), share)
    verdicts += _fitted(markdown.new_cases(assessment, regression) if regression else (), share)
    wordings = _fitted(markdown.wordings(regression) if regression else (), share)
    closing = _fitted(markdown.gates(assessment), share) + _fitted(
        markdown.rates(assessment), share
    )
    room -= _size(join([*verdicts, *wordings, *closing]))
    labels = _fitted(markdown.changed_labels(assessment, regression) if regression else (), room)
    return join([*verdicts, *wordings, *labels, *closing])


def _fitted(blocks: Iterable[str], room: int) -> list[str]:
    """Fits the blocks in `room` bytes. A table may lose rows, but no other block is cut."""
    kept, lines_cut = [], 0
    room -= _ROOM_FOR_NOTICE
    for block in filter(None, blocks):
        pieces = block.split("\n") if block.startswith("| ") else [block]
        fitting = []
        for piece in pieces:
            if _size(piece) + 2 > room:
                break
            room -= _size(piece) + 2
            fitting.append(piece)
        kept.append("\n".join(fitting))
        lines_cut += sum(piece.count("\n") + 1 for piece in pieces[len(fitting) :])
    if lines_cut:
        kept.append(
            f"*Left out to stay within GitHub's size limit: {counted(lines_cut, 'line')} of this "
            "section. `results/latest.md` has them all.*"
        )
    return kept


def _size(text: str) -> int:
    return len(text.encode())
