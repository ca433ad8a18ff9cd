"""Writes latest.md, latest.html, and the summary of a step on GitHub Actions."""

import base64
import contextlib
import hashlib
import os
from functools import cache, partial
from pathlib import Path

import jinja2
from markupsafe import Markup

from ..scoring import Assessment
from ..support import UserError, printable, write_text
from ..support.diff import shortened, word_diff
from . import markdown
from .grid import Grid
from .outline import Detail, Outline
from .phrases import link_to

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
PAGE = Path(__file__).with_name("page")
THEME = PAGE / "theme.css"


def write_reports(outline: Outline, assessment: Assessment, folder: Path) -> list[Path]:
    texts = {"latest.md": markdown.render(outline), "latest.html": render(outline, assessment)}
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


def render(outline: Outline, assessment: Assessment) -> str:
    script = (PAGE / "page.js").read_text(encoding="utf-8")
    style = "".join(path.read_text(encoding="utf-8") for path in (THEME, PAGE / "page.css"))
    page = _template().render(
        outline=outline,
        assessment=assessment,
        grid=Grid(assessment),
        style=Markup(style),
        script=Markup(script),
        # The page's Content-Security-Policy allows only the script with this hash.
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return printable(page)


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(PAGE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=jinja2.FileSystemBytecodeCache(),  # compiling the templates is slow
    )
    environment.globals.update(link_to=link_to, word_diff=word_diff, shortened=shortened)
    environment.filters["shown"] = partial(Detail.FULL.shown, with_links=True)
    environment.filters["kind"] = lambda block: type(block).__name__
    return environment.get_template("page.html")
