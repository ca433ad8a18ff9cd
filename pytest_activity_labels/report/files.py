"""Writes latest.md, latest.html, and the summary of a step on GitHub Actions."""

import contextlib
import os
from pathlib import Path

from ..scoring.assessment import Assessment
from ..support.errors import UserError
from ..support.files import write_text
from . import html, markdown
from .outline import Detail, Outline

MOST_SUMMARY_BYTES = 1_000_000  # GitHub drops a summary of over 1 MiB altogether
MOST_SUMMARY_QUOTES = 500  # in each list
_CUT = b"\n\n*The rest is left out, for GitHub's size limit. `results/latest.md` has it all.*\n"
_NO_RESULTS = (
    "The latest run has no results: it stopped early, or it is still going. "
    "To see the run before it, use: activity-labels rescore"
)
_PLACEHOLDERS = {
    "latest.md": f"# Activity labels\n\n{_NO_RESULTS}\n",
    "latest.html": f'<!doctype html><html lang="en"><title>No results</title><p>{_NO_RESULTS}\n',
}


def write_reports(outline: Outline, assessment: Assessment, folder: Path) -> list[Path]:
    texts = {"latest.md": markdown.render(outline), "latest.html": html.render(outline, assessment)}
    for name, text in texts.items():
        write_text(folder / name, text)
    return [folder / name for name in texts]


def withdraw_reports(folder: Path) -> None:
    """Call this when a run begins, so that if it stops, older reports don't pass for its own."""
    for name, text in _PLACEHOLDERS.items():
        if (folder / name).is_file():
            with contextlib.suppress(UserError):  # writing the real report will say why
                write_text(folder / name, text)


def append_step_summary(outline: Outline) -> None:
    if not (target := os.environ.get("GITHUB_STEP_SUMMARY")):
        return
    text = f"\n{markdown.render(outline, Detail.VERBOSE, MOST_SUMMARY_QUOTES)}".encode()
    try:
        with Path(target).open("ab") as file:
            room = max(0, MOST_SUMMARY_BYTES - file.tell())
            file.write(text if len(text) <= room else text[:room].rpartition(b"\n")[0] + _CUT)
    except OSError as error:
        raise UserError(f"can't append to GITHUB_STEP_SUMMARY: {error.strerror}") from None
