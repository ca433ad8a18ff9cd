"""latest.md and latest.html."""

import contextlib
from pathlib import Path

from ..scoring.assessment import Assessment
from ..support.errors import UserError
from ..support.files import write_text
from . import html, markdown

_NO_RESULTS = (
    "The latest run has no results: it stopped early, or it is still going. "
    "To see the run before it, use: activity-labels rescore"
)
_PLACEHOLDERS = {
    "latest.md": f"# Activity labels\n\n{_NO_RESULTS}\n",
    "latest.html": f'<!doctype html><html lang="en"><title>No results</title><p>{_NO_RESULTS}\n',
}


def write_reports(assessment: Assessment, folder: Path) -> list[Path]:
    reports = {"latest.md": markdown.render(assessment), "latest.html": html.render(assessment)}
    for name, text in reports.items():
        write_text(folder / name, text)
    return [folder / name for name in reports]


def withdraw_reports(folder: Path) -> None:
    """Call this when a run begins, so that if it stops, older reports don't pass for its own."""
    for name, text in _PLACEHOLDERS.items():
        if (folder / name).is_file():
            with contextlib.suppress(UserError):  # writing the real report will say why
                write_text(folder / name, text)
