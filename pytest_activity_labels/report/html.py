"""results/latest.html: one file that works offline. The templates are in page/."""

import base64
import hashlib
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import NamedTuple

import jinja2
from markupsafe import Markup

from ..checks.names import ERRORS
from ..scoring.assessment import Assessment
from ..suite.exam import MUST_CATCH, MUST_PASS, Score
from ..support.diff import shortened, word_diff
from ..support.text import counted, printable
from . import notes, regression, tables
from .changes import ChangeList
from .cost_chart import cost_chart
from .first_screen import FirstScreen
from .gates import detail, gates_by_arm
from .grid import Grid, link_to
from .rate_tables import TITLES, RateTables

PAGE = Path(__file__).with_name("page")
THEME = PAGE / "theme.css"


class ExamPart(NamedTuple):
    title: str
    right: int
    asked: int
    needed: Fraction

    @property
    def status(self) -> str:
        return "passed" if self.right >= self.needed * self.asked else "failed"


def render(assessment: Assessment) -> str:
    script = (PAGE / "page.js").read_text(encoding="utf-8")
    grid, rates, changes = Grid(assessment), RateTables(assessment), ChangeList(assessment)
    judge = assessment.run.judge
    page = (
        _environment()
        .get_template("page.html")
        .render(
            assessment=assessment,
            names=assessment.names,
            first=FirstScreen(assessment, rates, grid, changes),
            grid=grid,
            rates=rates,
            changes=changes,
            chart=cost_chart(assessment, rates),
            gates=gates_by_arm(assessment),
            errors=sum(own.counts[ERRORS].errors for own in assessment.aggregates.values()),
            exam_parts=_exam_parts(judge.exam) if judge else [],
            headline=notes.headline_of(assessment),
            style=Markup(
                "".join(path.read_text(encoding="utf-8") for path in (THEME, PAGE / "page.css"))
            ),
            script=Markup(script),
            # The page's Content-Security-Policy allows only the script with this hash.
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
        bytecode_cache=jinja2.FileSystemBytecodeCache(),  # compiling the templates is slow
    )
    environment.globals.update(
        tables=tables,
        titles=TITLES,
        regression_words=regression,
        detail=detail,
        counted=counted,
        link_to=link_to,
        word_diff=word_diff,
        shortened=shortened,
    )
    environment.filters["percent"] = tables.percent
    return environment


def _exam_parts(exam: Score) -> list[ExamPart]:
    if exam.missing:
        return []
    return [
        ExamPart("Untrue labels caught", exam.caught, exam.untrue, MUST_CATCH),
        ExamPart("Good labels passed", exam.cleared, exam.good, MUST_PASS),
    ]
