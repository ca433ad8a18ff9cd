"""results/latest.html: one file that works offline. The template is in page/."""

import base64
import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from ..checks.names import ANY
from ..scoring import stats
from ..scoring.assessment import Assessment
from ..scoring.sides import Pair, Side
from ..support.text import printable, word_diff
from . import tables
from .grid import Grid

PAGE = Path(__file__).with_name("page")
TOP_OPENERS = 4


@dataclass(frozen=True)
class Rate:
    value: float
    low: float
    high: float


def render(assessment: Assessment) -> str:
    script = (PAGE / "page.js").read_text(encoding="utf-8")
    raised = [
        f
        for f in assessment.measures.flags
        if any(row.counts[f].flagged for row in assessment.aggregates.values())
    ]
    page = (
        _environment()
        .get_template("page.html")
        .render(
            assessment=assessment,
            tables=tables,
            grid=Grid(assessment),
            raised=raised,
            rates={
                assessment.names[arm]: _rates(side, [ANY, *raised])
                for arm, side in assessment.sides.items()
            },
            top_openers=TOP_OPENERS,
            word_diff=word_diff,
            style=Markup((PAGE / "page.css").read_text(encoding="utf-8")),
            script=Markup(script),
            # The page's policy lets this script run, and no other.
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )
    return printable(page)


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(PAGE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=jinja2.FileSystemBytecodeCache(),  # compiling takes as long as a replay
    )


def _rates(side: Side, measures: list[str]) -> list[Rate]:
    rates = []
    for measure in measures if side.chains else []:
        chains = [
            (n, s.steps) for s in Pair(side, side).strata.get(measure, []) for n in s.ours
        ] or [(0, 1)]
        value = sum(count for count, _ in chains) / sum(steps for _, steps in chains)
        rates.append(Rate(value, *stats.rate_interval(chains)))
    return rates
