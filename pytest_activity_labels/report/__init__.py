"""The reports: terminal, Markdown and HTML."""

import os
from pathlib import Path

from ..scoring.assessment import Assessment
from ..support.errors import UserError
from ..support.files import write_text
from . import html, markdown
from .prompts import write_prompts
from .terminal import Line, locations, summarize

__all__ = [
    "Line",
    "append_step_summary",
    "locations",
    "summarize",
    "write_prompts",
    "write_reports",
]


def write_reports(assessment: Assessment, folder: Path) -> list[Path]:
    reports = {"latest.md": markdown.render(assessment), "latest.html": html.render(assessment)}
    for name, text in reports.items():
        write_text(folder / name, text)
    return [folder / name for name in reports]


def append_step_summary(assessment: Assessment) -> None:
    """On GitHub Actions. It has no per-case tables, since a step's summary is limited to 1 MiB."""
    if target := os.environ.get("GITHUB_STEP_SUMMARY"):
        try:
            with Path(target).open("a", encoding="utf-8") as file:
                file.write(f"\n{markdown.summary(assessment)}")
        except OSError as error:
            raise UserError(f"can't append to GITHUB_STEP_SUMMARY: {error.strerror}") from None
