"""Renders an outline as one page that works offline. The templates are in page/."""

import base64
import hashlib
from functools import cache, partial
from pathlib import Path

import jinja2
from markupsafe import Markup

from ..scoring.assessment import Assessment
from ..support.diff import shortened, word_diff
from ..support.text import printable
from .grid import Grid
from .outline import Detail, Outline, shown
from .phrases import link_to

PAGE = Path(__file__).with_name("page")
THEME = PAGE / "theme.css"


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
    environment.filters["shown"] = partial(shown, detail=Detail.FULL, with_links=True)
    environment.filters["kind"] = lambda block: type(block).__name__
    return environment.get_template("page.html")
