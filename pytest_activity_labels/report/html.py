"""results/latest.html: one file that works offline. The templates are in page/."""

import base64
import hashlib
from functools import cache
from pathlib import Path
from urllib.parse import urlencode

import jinja2
from markupsafe import Markup

from ..judge.exam import MUST_CATCH, MUST_PASS
from ..scoring.assessment import Assessment
from ..scoring.gates import overall_status
from ..scoring.measures import Count
from ..support.diff import shortened, word_diff
from ..support.text import counted, printable
from . import notes, regression, tables, verdicts
from .answers import answers
from .cost_chart import cost_chart
from .gates import detail, gates_by_arm
from .grid import Grid
from .rate_tables import RateTables

PAGE = Path(__file__).with_name("page")
THEME = PAGE / "theme.css"


def render(assessment: Assessment) -> str:
    script = (PAGE / "page.js").read_text(encoding="utf-8")
    page = (
        _environment()
        .get_template("page.html")
        .render(
            assessment=assessment,
            names=assessment.names,
            answers=answers(assessment),
            rates=RateTables(assessment),
            chart=cost_chart(assessment),
            gates=gates_by_arm(assessment),
            gate_state=overall_status(assessment.gates),
            headline=notes.headline_of(assessment),
            notes=notes.notes(assessment),
            grid=Grid(assessment),
            must_catch=MUST_CATCH,
            must_pass=MUST_PASS,
            style=Markup(
                "".join(path.read_text(encoding="utf-8") for path in (THEME, PAGE / "page.css"))
            ),
            script=Markup(script),
            # The page's policy lets this script run, and no other.
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )
    return printable(page)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(PAGE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=jinja2.FileSystemBytecodeCache(),  # compiling takes as long as a replay
    )
    environment.globals.update(
        tables=tables,
        verdicts=verdicts,
        regression_words=regression,
        detail=detail,
        counted=counted,
        view=_view,
        shares=_shares,
        word_diff=word_diff,
        shortened=shortened,
    )
    environment.filters["percent"] = tables.percent
    return environment


def _view(**settings: str | list[str]) -> str:
    """A link to a view of the page, in the form that its script reads."""
    return f"#{urlencode(settings, doseq=True)}"


def _shares(count: Count) -> str:
    """The style of a bar, which draws errors apart from flags."""
    flagged, total = (100 * number // count.steps for number in (count.flagged, count.total))
    return f"--flagged:{flagged}%;--all:{total}%"
